import { range, windows } from "../base/lists.ts";
import type { Random } from "../base/random.ts";
import { quoted } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import { reject, wholeNumber } from "../notation/field.ts";
import { itemClue, spotOf } from "../puzzle/clues.ts";
import type { LineLook } from "../puzzle/figure.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { cellPathsAt, comparisonsAt, readPoint } from "./read-lists.ts";

export { listAt, readPoint } from "./read-lists.ts";

type Pair = readonly [number, number];

/** Pairs of adjacent cells, the smaller first. */
export const inequalities: ClueKey<readonly Pair[]> = {
  keys: ["less"],
  syntax: "a list such as [r1c1<r1c2], of adjacent cells",
  read: (file, { grid }) =>
    comparisonsAt(file, "less", "r1c1<r1c2").map(({ item, sides }) => {
      const [smaller, larger] = sides.map((name) => readPoint(item, grid, name));
      if (grid.edgeBetween(smaller, larger) < 0)
        reject(item, `${grid.name(smaller)} and ${grid.name(larger)} are not adjacent.`);
      return [smaller, larger];
    }),
  write: (pairs, { grid }) =>
    listUnder(
      "less",
      pairs.map((pair) => signName(grid, pair)),
    ),
  figures: (pairs) => pairs.map(([smaller, larger]) => ({ shape: "less", smaller, larger })),
  editing: { kind: "signs" },
  setting: {
    start: () => [],
    clues: (pairs, { grid }) => pairs.map((pair) => signClue(grid, pair)),
    offers: (_, { grid }) => grid.edges.map(([from, to]) => [signClue(grid, [from, to]), signClue(grid, [to, from])]),
  },
};

const signName = (grid: Grid, pair: Pair): string => pair.map((cell) => grid.name(cell)).join("<");

function signClue(grid: Grid, pair: Pair): Clue<readonly Pair[]> {
  const clue = itemClue(grid, pair, `the sign ${signName(grid, pair)}`, { cells: pair }, (other) =>
    other.every((cell) => pair.includes(cell)),
  );
  return {
    ...clue,
    addTo: (pairs) => clue.addTo(pairs)?.toSorted((a, b) => grid.edgeBetween(...a) - grid.edgeBetween(...b)),
  };
}

/** A partial order of the numbers 1 to N. */
export interface Poset {
  readonly edges: readonly Pair[];
  /** By number: those to which a path leads rightward from it. */
  readonly above: readonly ReadonlySet<number>[];
}

export const poset: ClueKey<Poset> = {
  keys: ["order"],
  syntax: "the edges of the diagram, left end first, such as [1<3, 3<2]",
  read(file, { grid }) {
    const above = range(grid.width + 1).map(() => new Set<number>());
    const edges = comparisonsAt(file, "order", "1<3").map(({ item, sides }): Pair => {
      const [left, right] = sides.map((text) => {
        const value = wholeNumber(text) ?? 0;
        return value >= 1 && value <= grid.width
          ? value
          : reject(item, `${quoted(text)} is not a number from 1 to ${grid.width}.`);
      });
      if (left === right || above[right].has(left)) {
        reject(
          item,
          `${left}<${right} closes a cycle${left === right ? "" : `: a path already leads from ${right} to ${left}`}.`,
        );
      }
      if (!above[left].has(right)) extend(above, left, right);
      return [left, right];
    });
    return { edges, above };
  },
  write: ({ edges }) =>
    listUnder(
      "order",
      edges.map((edge) => edge.join("<")),
    ),
  figures: ({ edges }, { grid }) => [{ shape: "diagram", size: grid.width, edges }],
  editing: { kind: "diagram" },
  setting: { start: ({ grid }, random) => randomPoset(grid.width, random) },
};

function extend(above: readonly Set<number>[], left: number, right: number): void {
  for (const [value, reached] of above.entries()) {
    if (value === left || reached.has(left)) for (const later of [right, ...above[right]]) reached.add(later);
  }
}

/** `edges` must hold no cycle. */
export function posetOf(size: number, edges: readonly Pair[]): Poset {
  const above = range(size + 1).map(() => new Set<number>());
  for (const [left, right] of edges) extend(above, left, right);
  return { edges, above };
}

/** Each number hangs on one or two earlier ones, and no edge is implied by the others. */
function randomPoset(size: number, random: Random): Poset {
  const order = random.shuffled(range(size).map((i) => i + 1));
  const above = range(size + 1).map(() => new Set<number>());
  const edges: Pair[] = [];
  for (const [i, right] of order.entries()) {
    const near = order.slice(Math.max(0, i - 3), i).reverse();
    const chosen = random.shuffled(near).slice(0, random.int(1, 2));
    for (const left of near.filter((value) => chosen.includes(value))) {
      if (above[left].has(right)) continue;
      extend(above, left, right);
      edges.push([left, right]);
    }
  }
  return { edges, above };
}

/** Lines through cells, each from its bulb on, if it has one. A step goes to any of the eight neighbours. */
export function bulbLines(key: string, look: LineLook = "bulb"): ClueKey<readonly (readonly number[])[]> {
  return {
    keys: [key],
    syntax: `a list of lines, each the cells that it passes${look === "plain" ? "" : ` from the ${look === "bulb" ? look : "circle"} on`}, such as r1c1 r1c2 r2c3`,
    read: (file, { grid }) => cellPathsAt(file, key, grid),
    write: (lines, { grid }) =>
      listUnder(
        key,
        lines.map((cells) => cells.map((cell) => grid.name(cell)).join(" ")),
      ),
    figures: (lines) => lines.map((cells) => ({ shape: "bulb-line", cells, look })),
    editing: { kind: "bulb-lines", look },
    setting: {
      start: () => [],
      clues: (lines, { grid }) => lines.map((cells) => lineClue(grid, cells)),
      offers: (_, puzzle, random) =>
        puzzle.grid.points.map((bulb) =>
          range(LINES_TRIED_FROM_A_CELL)
            .map(() => wander(puzzle.grid, bulb, random))
            .filter((cells) => cells.length >= SHORTEST_LINE)
            .map((cells) => lineClue(puzzle.grid, cells)),
        ),
    },
  };
}

const LINES_TRIED_FROM_A_CELL = 6;
const SHORTEST_LINE = 4;

/** A line that never comes back beside itself, so that it is easy to follow. */
function wander(grid: Grid, bulb: number, random: Random): number[] {
  const cells = [bulb];
  for (let steps = random.int(SHORTEST_LINE, Math.max(SHORTEST_LINE, grid.width)); steps > 0; steps--) {
    const last = cells[cells.length - 1];
    const onward = [...grid.touching(last), ...grid.neighbours(last)].filter(
      (next) => !cells.includes(next) && grid.neighbours(next).every((near) => near === last || !cells.includes(near)),
    );
    if (onward.length > 0) cells.push(random.pick(onward));
  }
  return cells;
}

function lineClue(grid: Grid, cells: readonly number[]): Clue<readonly (readonly number[])[]> {
  const name = `the line ${cells.map((cell) => grid.name(cell)).join(" ")}`;
  // Two steps with one middle are the diagonals of a block, which cross.
  const middles = (line: readonly number[]): string[] =>
    windows(line, 2).map((step) => spotOf(grid, { cells: step }).join());
  const meets = (other: readonly number[]): boolean =>
    other.some((cell) => cells.includes(cell)) || middles(other).some((middle) => middles(cells).includes(middle));
  return itemClue(grid, cells, name, { cells }, meets);
}

export const listUnder = (key: string, items: readonly string[]): Record<string, readonly string[]> =>
  items.length > 0 ? { [key]: items } : {};

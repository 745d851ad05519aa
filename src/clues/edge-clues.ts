// Clues that stand between two adjacent cells, which a file names as r1c1|r1c2.

import { quoted } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import { borderOf } from "../grid/place.ts";
import { asText, type Field, type MappingField, reject, wholeNumber } from "../notation/field.ts";
import { plainText } from "../notation/spelling.ts";
import { itemClue } from "../puzzle/clues.ts";
import type { ClueKey, Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Areas, areas, areasWithin, partsAreas } from "./areas.ts";
import { listAt, readPoint } from "./read-lists.ts";
import { inequalities, listUnder } from "./relations.ts";

/** The left or upper cell first. */
export type Pair = readonly [number, number];

export const pairName = (grid: Grid, cells: readonly number[]): string =>
  cells.map((cell) => grid.name(cell)).join("|");

const isSame = (a: Pair, b: Pair): boolean => a[0] === b[0] && a[1] === b[1];

/** The items of a list in the order of the grid's edges, each with what follows its `=`. */
function pairsAt(
  file: MappingField,
  key: string,
  grid: Grid,
  example: string,
): { item: Field; cells: Pair; value: string | undefined }[] {
  const items = listAt(file, key, `[${example}]`, /[,;]|(?<=\d)\s+(?=\w+\s*\|)/).map((item) => {
    const { text } = asText(item);
    const [, first, second, value] =
      /^(\w+)(?:\s*[|-]\s*|\s+)(\w+)(?:\s*=\s*(\S+))?$/.exec(plainText(text).trim()) ?? [];
    if (!first || example.includes("=") !== (value !== undefined))
      reject(item, `${quoted(text)} should look like ${example}.`);
    const [from, to] = [first, second].map((name) => readPoint(item, grid, name));
    const edge = grid.edgeBetween(from, to);
    if (edge < 0) reject(item, `${grid.name(from)} and ${grid.name(to)} are not adjacent.`);
    return { item, edge, cells: grid.edges[edge], value };
  });
  return items.sort((a, b) => a.edge - b.edge);
}

/** Borders that are drawn already, whether or not they close anything off. */
export const walls: ClueKey<readonly Pair[]> = {
  keys: ["walls"],
  syntax: "optional: a list of borders that are drawn already, each by the cells that it parts, such as [r1c1|r1c2]",
  read: (file, { grid }) => [...new Set(pairsAt(file, "walls", grid, "r1c1|r1c2").map(({ cells }) => cells))],
  write: (pairs, { grid }) =>
    listUnder(
      "walls",
      pairs.map((cells) => pairName(grid, cells)),
    ),
  figures: (pairs, { grid }) =>
    pairs.map((cells) => ({ shape: "line", segment: borderOf(grid, grid.edgeBetween(...cells)), role: "given" })),
  editing: { kind: "walls" },
  setting: {
    start: () => [],
    clues: (pairs, { grid }) =>
      pairs.map((cells) =>
        itemClue(grid, cells, `the wall ${pairName(grid, cells)}`, { cells }, (other) => isSame(other, cells)),
      ),
  },
};

export const takesWalls = ({ keys = [] }: Genre): boolean => keys.includes(walls);

/** The edges of the grid that have a wall: none, in a genre without walls. */
export const walledEdges = (puzzle: Puzzle): Set<number> =>
  new Set(takesWalls(puzzle.genre) ? puzzle.get(walls).map((cells) => puzzle.grid.edgeBetween(...cells)) : []);

export const withWalls = (puzzle: Puzzle, edges: Iterable<number>): Puzzle =>
  puzzle.with(
    walls,
    [...edges].sort((a, b) => a - b).map((edge) => puzzle.grid.edges[edge]),
  );

/** Whether an edge has a border: that of two areas, or a wall inside one. */
export function bordersOf(puzzle: Puzzle): (edge: number) => boolean {
  const [own, walled] = [puzzle.get(areas), walledEdges(puzzle)];
  return (edge) => walled.has(edge) || partsAreas(puzzle.grid, own, edge);
}

/** The areas as a picture shows them, in which a wall looks like any other border. */
const areasAsDrawn = (puzzle: Puzzle): Areas => areasWithin(puzzle.grid, bordersOf(puzzle));

/** Whether walls make one area look like two, which no drawing can tell apart. */
export const wallsCutAnArea = (puzzle: Puzzle): boolean =>
  takesWalls(puzzle.genre) &&
  puzzle.genre.keys?.some(({ editing, keys }) => editing?.kind === "areas" && keys[0] === areas.keys[0]) === true &&
  areasAsDrawn(puzzle).all.length > puzzle.get(areas).all.length;

export interface Difference {
  readonly cells: Pair;
  readonly value: number;
}

export const differences: ClueKey<readonly Difference[]> = {
  keys: ["differences"],
  syntax: "optional: a list such as [r1c1|r1c2=2], of adjacent cells and how far apart their numbers are",
  read(file, { grid }) {
    const items = pairsAt(file, "differences", grid, "r1c1|r1c2=2");
    return items.map(({ item, cells, value = "" }, i) => {
      if (items[i - 1]?.cells === cells) reject(item, `${pairName(grid, cells)} stands twice.`);
      return { cells, value: wholeNumber(value) ?? reject(item, `${quoted(value)} is not a whole number.`) };
    });
  },
  write: (all, { grid }) =>
    listUnder(
      "differences",
      all.map(({ cells, value }) => `${pairName(grid, cells)}=${value}`),
    ),
  figures(all, puzzle) {
    const { grid } = puzzle;
    const signs = puzzle.genre.keys?.some(({ keys }) => keys[0] === inequalities.keys[0])
      ? puzzle.get(inequalities)
      : [];
    const signed = new Set(signs.map((cells) => grid.edgeBetween(...cells)));
    return all.map(({ cells, value }) => ({
      shape: "between",
      cells,
      text: `${value}`,
      aside: signed.has(grid.edgeBetween(...cells)),
    }));
  },
  editing: { kind: "differences" },
  setting: {
    start: () => [],
    clues: (all, { grid }) =>
      all.map((own) => {
        const { cells, value } = own;
        const name = `the difference ${value} at ${pairName(grid, cells)}`;
        return itemClue(grid, own, name, { cells }, (other) => isSame(other.cells, cells));
      }),
  },
};

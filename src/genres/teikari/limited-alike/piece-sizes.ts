import { shading } from "../../../answers/shading.ts";
import { counted, listed } from "../../../base/words.ts";
import { areas } from "../../../clues/areas.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { atMost, type Count, countOf } from "../../../model/counts.ts";
import { sumBetween, type Term } from "../../../model/sums.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";

// A piece is the shaded part of an area, under the rules of `TREE`.

/** How many cells each piece has. Sizes above `toldUpTo` are not told apart. */
export interface PieceSizes {
  readonly toldUpTo: number;
  /** By area. */
  readonly counts: readonly Count[];
  is(area: number, size: number): Lit;
}

export function pieceSizes(limit: (puzzle: Puzzle) => number): Definition<PieceSizes> {
  return (puzzle, model) => {
    const { all } = puzzle.get(areas);
    const shaded = model.get(shading);
    const toldUpTo = limit(puzzle);
    const counts = all
      .map((cells) => cells.map((cell) => shaded[cell]))
      .map((lits) => countOf(model, lits, toldUpTo + 1));
    const exact: Lit[][] = all.map(() => []);
    const is = (area: number, size: number): Lit => {
      if (size > all[area].length) return FALSE;
      exact[area][size] ??= counts[area].is(size);
      return exact[area][size];
    };
    return { toldUpTo, counts, is };
  };
}

/** For a demand that at most `most` areas have `what`. `takers` says by area whether it does. */
export function noteTakers(
  puzzle: Puzzle,
  model: Encoding,
  takers: readonly Lit[],
  most: number,
  what: () => string,
): void {
  const say = (holds: (lit: Lit) => boolean, least: number, ending: string): string | undefined => {
    const names = puzzle
      .get(areas)
      .all.flatMap((cells, area) => (holds(takers[area]) ? puzzle.grid.name(cells[0]) : []));
    if (names.length < least) return undefined;
    const subject = names.length === 1 ? `The area at ${names[0]} has` : `The areas at ${listed(names)} each have`;
    return `${subject} ${what()}, ${ending}.`;
  };
  noteDetails(model, {
    demand: (holds) => say(holds, most, "and no other may"),
    breach: (holds) => say(holds, most + 1, `which only ${counted(most, "area")} may`),
  });
}

/** By area: the size that a number gives its piece. */
export function givenSizes(puzzle: Puzzle): Map<number, number> {
  const { indexAt } = puzzle.get(areas);
  return new Map([...numbersIn(puzzle)].map(([cell, size]) => [indexAt[cell], size]));
}

/** What follows, by counting that the search is bad at, when at most `quota(n)` pieces have n cells. */
export function countingShortcuts(
  puzzle: Puzzle,
  model: Encoding,
  sizes: PieceSizes,
  quota: (size: number) => number,
): void {
  const { counts, toldUpTo } = sizes;
  const given = givenSizes(puzzle);
  for (const [area, size] of given) if (size <= toldUpTo) model.require(sizes.is(area, size));
  const free = counts.filter((_, area) => !given.has(area));
  const taken = [...given.values()];
  let fewestShaded = taken.reduce((sum, size) => sum + size, 0);
  for (let size = 1, places = 0; places < free.length; size++) {
    fewestShaded += free.length - places;
    places += Math.max(0, quota(size) - taken.filter((other) => other === size).length);
    if (size > toldUpTo) continue;
    const small = free.map((count) => not(count.atLeast(size + 1)));
    atMost(model, small, places);
  }
  treeOfAtLeast(puzzle, model, fewestShaded);
}

/** With more room than this for each cell, a limit on waste costs more than it prunes. */
const MOST_WASTE_PER_CELL = 0.4;

/**
 * A tree has one edge fewer than cells. Counting the edges that the unshaded cells remove gives
 * 3 * unshaded = (height - 1) * (width - 1) + waste, where each side that an unshaded cell shares with the rim or
 * with another unshaded cell is one of waste. So a large tree can afford few such sides.
 */
function treeOfAtLeast({ grid }: Puzzle, model: Encoding, cells: number): void {
  const shaded = model.get(shading);
  const most = 3 * (grid.size - cells) - (grid.height - 1) * (grid.width - 1);
  if (most > MOST_WASTE_PER_CELL * grid.size) return;
  const waste: Term[] = [
    ...grid.points.map((cell) => ({ lit: not(shaded[cell]), weight: 4 - grid.neighbours(cell).length })),
    ...grid.edges.map(([from, to]) => ({ lit: not(model.or([shaded[from], shaded[to]])), weight: 1 })),
  ];
  sumBetween(model, waste, 0, most);
}

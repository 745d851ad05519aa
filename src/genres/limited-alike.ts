import { shading } from "../answers/shading.ts";
import { groupBy } from "../base/lists.ts";
import { counted } from "../base/words.ts";
import { blobs } from "../clues/area-layouts.ts";
import { areas, areasAs, isFirstOfArea } from "../clues/areas.ts";
import { number } from "../clues/tokens.ts";
import { atMost } from "../model/counts.ts";
import { sumBetween } from "../model/sums.ts";
import type { Board } from "../puzzle/board.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { countingShortcuts, pieceSizes } from "../rules/piece-sizes.ts";
import { frontiersOf, treeThroughAreas } from "../rules/shaded-tree.ts";
import { not } from "../sat/literal.ts";

/** Larger counts are compared as sums, so that a large area's model does not grow with the square of its cells. */
const USUAL_COUNTS = 32;

const sizes = pieceSizes((puzzle) => Math.max(USUAL_COUNTS, largestCrowdedCount(puzzle.get(areas).all)));

/** The largest n such that more than n areas have room for n shaded cells. */
function largestCrowdedCount(all: readonly (readonly number[])[]): number {
  const lengths = all.map((cells) => cells.length).sort((a, b) => b - a);
  return lengths.findLastIndex((length, i) => length >= i);
}

/** An area's count of shaded cells, once it has no open cell. */
function settledCount(board: Board, cells: readonly number[]): number | undefined {
  const { least, most } = board.get(shading).tally(cells);
  return least === most ? least : undefined;
}

const neighbourCounts: Rule = {
  id: "neighbour-counts",
  sentence: "Two areas that share a side have different numbers of shaded cells, even if those cells do not touch.",
  leansOn: ["area-filled"],
  *check(puzzle, board) {
    const { grid } = puzzle;
    const { all } = puzzle.get(areas);
    const counts = all.map((cells) => settledCount(board, cells));
    for (const { first, second } of frontiersOf(puzzle)) {
      const count = counts[first];
      if (count === undefined || count !== counts[second]) continue;
      const message = `The areas at ${grid.name(all[first][0])} and ${grid.name(all[second][0])} share a side, and both have ${counted(count, "shaded cell")}.`;
      yield { at: { cells: [...all[first], ...all[second]] }, message };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { all } = puzzle.get(areas);
    const shaded = model.get(shading);
    const { is, counts, toldUpTo } = model.shared(sizes);
    const terms = (area: number, weight: number) => all[area].map((cell) => ({ lit: shaded[cell], weight }));
    for (const { first, second } of frontiersOf(puzzle)) {
      model.because(() => ({
        at: { cells: [...all[first], ...all[second]] },
        message: `The areas at ${grid.name(all[first][0])} and ${grid.name(all[second][0])} need different numbers of shaded cells.`,
      }));
      const most = Math.min(all[first].length, all[second].length);
      for (let size = 1; size <= Math.min(most, toldUpTo); size++) model.forbid([is(first, size), is(second, size)]);
      if (most <= toldUpTo) continue;
      const difference = [...terms(first, 1), ...terms(second, -1)];
      const [more, fewer] = model.bools(2);
      model.clause([more, fewer, ...[first, second].map((area) => not(counts[area].atLeast(toldUpTo + 1)))]);
      model.when(more, () => sumBetween(model, difference, 1, grid.size));
      model.when(fewer, () => sumBetween(model, difference, -grid.size, -1));
    }
  },
};

const countLimit: Rule = {
  id: "count-limit",
  sentence: "At most one area has 1 shaded cell, at most two have 2, at most three have 3, and so on.",
  *check(puzzle, board) {
    for (const [count, alike] of groupBy(puzzle.get(areas).all, (cells) => settledCount(board, cells))) {
      if (!count || alike.length <= count) continue;
      const message = `${alike.length} areas have ${counted(count, "shaded cell")}, but only ${count} may.`;
      yield { at: { cells: alike.flat() }, message };
    }
  },
  encode(puzzle, model) {
    const { all } = puzzle.get(areas);
    const told = model.shared(sizes);
    for (let size = 1; size <= largestCrowdedCount(all); size++) {
      model.because(() => ({
        at: {},
        message: `At most ${counted(size, "area")} may have ${counted(size, "shaded cell")}.`,
      }));
      const alike = all.map((_, area) => told.is(area, size));
      atMost(model, alike, size);
    }
    model.shortcut(() => countingShortcuts(puzzle, model, told, (size) => size));
  },
};

export const limitedAlike: Genre = {
  id: "limited-alike",
  name: "Limited Alike",
  inventor: "Arvi Teikari, with Martin Ender",
  grid: [number],
  keys: [areasAs(blobs((grid) => grid.size / (2.5 + grid.height / 2)))],
  answer: [shading],
  rules: [...treeThroughAreas, neighbourCounts, countLimit],
  recipe: { isPlaceForClue: isFirstOfArea, plainRules: treeThroughAreas },
  example: `
    grid: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
    regions: |
      a a b b b b
      c a a a a a
      c d a e e e
      c d a a e e
      c d f e e g
      c c f f h h`,
};

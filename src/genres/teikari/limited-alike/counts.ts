import { shading } from "../../../answers/shading.ts";
import { range } from "../../../base/lists.ts";
import { counted } from "../../../base/words.ts";
import { areas } from "../../../clues/areas.ts";
import { atMost } from "../../../model/counts.ts";
import { sumBetween } from "../../../model/sums.ts";
import type { Lemma, Strategy } from "../../../rules/tuning.ts";
import { not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import { countingShortcuts, noteTakers, pieceSizes } from "./piece-sizes.ts";
import { AREA_FILLED, frontiersOf, TREE } from "./tree.ts";

/** Larger counts are compared as sums, so that a large area's model does not grow with the square of its cells. */
const USUAL_COUNTS = 32;

const sizes = pieceSizes((puzzle) => Math.max(USUAL_COUNTS, largestCrowdedCount(puzzle.get(areas).all)));

/** The largest n such that more than n areas have room for n shaded cells. */
function largestCrowdedCount(all: readonly (readonly number[])[]): number {
  const lengths = all.map((cells) => cells.length).sort((a, b) => b - a);
  return lengths.findLastIndex((length, i) => length >= i);
}

export const neighbourCounts: Strategy = {
  of: ruleOf("limited-alike", "neighbour-counts"),
  needs: [AREA_FILLED],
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
      noteDetails(model, {
        demand(holds) {
          for (const [one, other] of [
            [first, second],
            [second, first],
          ]) {
            const size = range(Math.min(all[one].length, toldUpTo) + 1).find(
              (n) => holds(counts[one].atLeast(n)) && holds(not(counts[one].atLeast(n + 1))),
            );
            if (size)
              return `The area at ${grid.name(all[one][0])} has ${counted(size, "shaded cell")}, so its neighbour at ${grid.name(all[other][0])} needs another number.`;
          }
          return undefined;
        },
        breach: () =>
          `The neighbouring areas at ${grid.name(all[first][0])} and ${grid.name(all[second][0])} get equally many shaded cells.`,
      });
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

export const countLimit: Strategy = {
  of: ruleOf("limited-alike", "count-limit"),
  encode(puzzle, model) {
    const { all } = puzzle.get(areas);
    const told = model.shared(sizes);
    for (let size = 1; size <= largestCrowdedCount(all); size++) {
      model.because(() => ({
        at: {},
        message: `At most ${counted(size, "area")} may have ${counted(size, "shaded cell")}.`,
      }));
      const alike = all.map((_, area) => told.is(area, size));
      noteTakers(puzzle, model, alike, size, () => counted(size, "shaded cell"));
      atMost(model, alike, size);
    }
  },
};

export const fewSmallPieces: Lemma = {
  needs: [...TREE, ruleOf("limited-alike", "count-limit")],
  encode: (puzzle, model) => countingShortcuts(puzzle, model, model.shared(sizes), (size) => size),
};

// Cages without a repeated number, each with its sum in its first cell.
import { areasFrom } from "../../clues/area-layouts.ts";
import { areas } from "../../clues/areas.ts";
import { solvedAtRandom } from "../layout.ts";
import type { Draft, Setter } from "../setter.ts";
import { type Design, done, dressedIn, withTokens } from "./design.ts";
import { carved, carvedAlike, type Parts, pickedNear } from "./parts.ts";
import { valuesOf } from "./values.ts";

const SIZES = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4];
const EASY_SIZES = [2, 2, 2, 2, 2, 2, 2, 3];
const LARGEST_CAGE = 5;

/** Cuts `cells` into new cages, beside those that are `kept`. */
function caged(setter: Setter, draft: Draft, cells: readonly number[], kept: Parts): Draft {
  const { grid, random, recipe } = setter;
  const isEasy = recipe.difficulty === "easy";
  const values = valuesOf(draft);
  const suits = (cage: readonly number[], cell: number): boolean =>
    cage.length < (isEasy ? 2 + random.int(0, 1) : LARGEST_CAGE) &&
    cage.every((other) => values[other] !== values[cell]);
  const carve = setter.symmetry ? carvedAlike : carved;
  const cages = areasFrom(grid, [
    ...kept,
    ...carve(setter, cells, () => random.pick(isEasy ? EASY_SIZES : SIZES), suits),
  ]);
  return withTokens(dressedIn(draft, draft.puzzle.with(areas, cages)), (cell) => {
    const cage = cages.all[cages.indexAt[cell]];
    return cage[0] === cell ? cage.reduce((sum, own) => sum + values[own], 0) : ".";
  });
}

export const cagesWithSums: Design = {
  home: "killer-sudoku",
  needs: ["cages", "cage-sum"],
  late: ["cages", "cage-sum"],
  lays: ["number"],
  hasFixedPlaces: true,
  *start(setter, blank) {
    const draft = yield* solvedAtRandom(setter, blank);
    return draft && caged(setter, draft, setter.grid.points, []);
  },
  vary(setter, draft, cell) {
    const [near, rest] = pickedNear(setter, draft.puzzle.get(areas).all, cell, setter.random.int(1, 3));
    const cells = new Set(near.flat().flatMap((each) => setter.orbit(each)));
    const kept = rest.filter(([first]) => !cells.has(first));
    return done(caged(setter, draft, [...cells], kept));
  },
  dullness: ({ puzzle }) => (3 * puzzle.get(areas).all.filter(({ length }) => length === 1).length) / puzzle.grid.size,
};

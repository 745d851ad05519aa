// The ways in which a sketch can be changed at a spot.
import type { Task } from "../../base/budget.ts";
import { type Board, carried } from "../../puzzle/board.ts";
import { cellsNear } from "../../puzzle/clues.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Spot } from "../../puzzle/recipe.ts";
import type { Draft } from "../setter.ts";
import { changesAt, type Sketch } from "./dress.ts";
import type { Finisher } from "./finisher.ts";
import { redrawingsFor } from "./redraw.ts";

export interface Occasion {
  readonly sketch: Sketch;
  /** Other solutions of it. */
  readonly rivals: readonly Board[];
  readonly spot: Spot;
  isNear(spot: Spot): boolean;
}

/** The result may break the rules, and its clues near the spot are yet to be read off. */
export type Change = (finisher: Finisher, occasion: Occasion) => Task<Draft | undefined>;

const EDITS_COMPARED = 10;
const RIVALS_HEEDED = 4;

/** The same solution with other clues, which rule out other solutions if they can. */
const editing: Change = function* (finisher, { sketch, rivals, spot }) {
  const { random } = finisher;
  const heeded = random.shuffled(rivals).slice(0, RIVALS_HEEDED);
  let [best, fewest]: [Puzzle | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (let left = EDITS_COMPARED; left > 0 && fewest >= 1; left--) {
    for (const puzzle of changesAt(finisher, sketch, spot)) {
      const isAlive = (solution: Board): boolean => finisher.suiting({ ...sketch, solution }, puzzle) !== undefined;
      // One that breaks the rules may yet be mended by a second change.
      const rank = (isAlive(sketch.solution) ? heeded.filter(isAlive).length : heeded.length - 0.5) + random.fraction();
      if (rank < fewest) [best, fewest] = [puzzle, rank];
      if (--left <= 0 || fewest < 1) break;
    }
    yield;
  }
  const solution = best && carried(sketch.solution, sketch.puzzle, best);
  return best && solution && { puzzle: best, solution };
};

/** What a design has made, with the draft's own clues put back. Undefined if the brief rules it out. */
export function briefed({ brief, grid, genre }: Finisher, made: Draft): Draft | undefined {
  const { draft, free, undrawn } = brief;
  const fixedKeys = (genre.keys ?? []).filter((key) => !key.setting?.offers && !undrawn.includes(key));
  let puzzle = fixedKeys.reduce((rest, key) => rest.with(key, draft.get(key)), made.puzzle);
  for (const cell of grid.points)
    if (!free.has(cell) && puzzle.tokens[cell] !== draft.tokens[cell])
      puzzle = puzzle.withToken(cell, draft.tokens[cell]);
  const solution = carried(made.solution, made.puzzle, puzzle);
  return brief.keepsKeyClues(puzzle) && solution && (!brief.hasSolution || brief.solutionOn(puzzle)?.equals(solution))
    ? { puzzle, solution }
    : undefined;
}

/** A design knows changes that suit its rules, but nothing of the brief. */
const designing: Change = function* (finisher, { sketch, spot }) {
  const { grid, random, recipe } = finisher;
  const near = cellsNear(grid, spot, 1);
  if (!recipe.design || !sketch.keepsRules || near.length === 0) return undefined;
  const changed = yield* recipe.design.vary(finisher, sketch, random.pick(near));
  const draft = changed && briefed(finisher, changed);
  return draft && finisher.suiting(draft, draft.puzzle);
};

/** A design that heeds the draft has made its layout whole, and other changes would only spoil that. */
export const changesFor = (finisher: Finisher): Change[] =>
  finisher.plan.keepsToDesign
    ? [designing]
    : [
        editing,
        ...(finisher.recipe.design ? [designing, designing] : []),
        ...(finisher.brief.hasSolution ? [] : redrawingsFor(finisher)),
      ];

// The other way round: the solution comes first, and the clues and areas are changed until they suit it.
import type { Task } from "../base/budget.ts";
import { outsideSpot } from "../clues/outside.ts";
import type { Grid } from "../grid/grid.ts";
import { SIDES } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import { spotOf, spotOfCell } from "../puzzle/clues.ts";
import type { Spot } from "../puzzle/recipe.ts";
import { type Fault, faultsOf } from "./distance.ts";
import { Editor } from "./edits.ts";
import type { Draft, Setter } from "./setter.ts";

/** How much worse a change may be and still be taken now and then. */
const WARMTH = 0.22;
/** Fitting is given up after so many changes that did not bring it nearer. */
export const PATIENCE_OF_FITTING = 150;

export function spotsOf(grid: Grid, at: Place): Spot[] {
  const outside = (at.clues ?? []).flatMap((name): Spot[] => {
    const side = SIDES.find((each) => name.startsWith(`${each}:`));
    return side ? [outsideSpot(grid, side, Number(name.split(":")[1]) - 1)] : [];
  });
  if (outside.length > 0) return outside;
  const isEverywhere = [at.cells, at.dots, at.edges].every((part) => !part?.length);
  const cells = (isEverywhere ? grid.points : (at.cells ?? [])).map((cell) => spotOfCell(grid, cell));
  // A mark may lie between two cells.
  return cells.length > 2 ? cells : [...cells, spotOf(grid, at), spotOf(grid, at)];
}

export const totalOf = (faults: readonly Fault[]): number => faults.reduce((sum, { distance }) => sum + distance, 0);

/** A draft whose solution may break some rules. */
export interface Attempted {
  readonly draft: Draft;
  readonly distance: number;
  /** Where it does. */
  readonly spots: readonly Spot[];
}

/** The nearest that changes to the clues come to letting the solution keep all the rules. */
export function* nearestFit(
  setter: Setter,
  start: Draft,
  patience: number,
  editor = new Editor(setter, start),
): Task<Attempted> {
  const { random, grid, budget, genre, recipe } = setter;
  const faultsIn = (draft: Draft): Fault[] => budget.covering(() => faultsOf(draft, recipe.looseRules ?? genre.rules));
  let [draft, faults] = [start, faultsIn(start)];
  let best = { draft, faults };
  for (let left = patience; left > 0 && faults.length > 0; left--) {
    const changed = editor.edited(draft, spotsOf(grid, random.pick(faults).at));
    if (!changed) continue;
    yield;
    const after = faultsIn(changed);
    if (totalOf(after) > totalOf(faults) - WARMTH * Math.log(1 - random.fraction())) continue;
    [draft, faults] = [changed, after];
    if (totalOf(faults) < totalOf(best.faults)) [best, left] = [{ draft, faults }, patience];
  }
  return {
    draft: best.draft,
    distance: totalOf(best.faults),
    spots: best.faults.flatMap(({ at }) => spotsOf(grid, at)),
  };
}

/** The draft with clues that let its solution keep all the rules, if they are found. */
export function* fitted(setter: Setter, start: Draft, patience: number, editor?: Editor): Task<Draft | undefined> {
  const { draft, distance } = yield* nearestFit(setter, start, patience, editor);
  return distance === 0 ? setter.keeping(draft, draft.puzzle) : undefined;
}

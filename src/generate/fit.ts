// The other way round: the solution comes first, and the clues and areas are changed until they suit it.
import type { Task } from "../base/budget.ts";
import { SIDES } from "../grid/grid.ts";
import { outsideSpot } from "../clues/outside.ts";
import type { Grid } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import type { Board } from "../puzzle/board.ts";
import { keyClues, spotOf, spotOfCell, withoutClues } from "../puzzle/clues.ts";
import type { Spot } from "../puzzle/recipe.ts";
import { type Fault, faultsOf } from "./distance.ts";
import { Editor } from "./edits.ts";
import { markSpots, rivalOf } from "./questions.ts";
import { filled } from "./read-off.ts";
import type { Draft, Setter } from "./setter.ts";

/** How much worse a change may be and still be taken now and then. */
const WARMTH = 0.22;
/** Fitting is given up after so many changes that did not bring it nearer. */
export const PATIENCE_OF_FITTING = 250;

const editorOf = (setter: Setter, { puzzle, solution }: Draft): Editor =>
  new Editor(setter, { puzzle: withoutClues(puzzle, keyClues(puzzle)), solution });

function spotsOf(grid: Grid, at: Place): Spot[] {
  const outside = (at.clues ?? []).flatMap((name): Spot[] => {
    const side = SIDES.find((each) => name.startsWith(`${each}:`));
    return side ? [outsideSpot(grid, side, Number(name.split(":")[1]) - 1)] : [];
  });
  if (outside.length > 0) return outside;
  const cells = (at.cells ?? []).map((cell) => spotOfCell(grid, cell));
  // A mark may lie between two cells.
  return cells.length > 2 ? cells : [...cells, spotOf(grid, at), spotOf(grid, at)];
}

const totalOf = (faults: readonly Fault[]): number => faults.reduce((sum, { distance }) => sum + distance, 0);

/** The draft with clues that let its solution keep all the rules, if they are found. */
export function* fitted(
  setter: Setter,
  start: Draft,
  patience: number,
  editor = editorOf(setter, start),
): Task<Draft | undefined> {
  const { random, grid, budget, genre, recipe } = setter;
  const faultsIn = (draft: Draft): Fault[] => budget.covering(() => faultsOf(draft, recipe.looseRules ?? genre.rules));
  let [draft, faults] = [start, faultsIn(start)];
  let least = totalOf(faults);
  for (let left = patience; left > 0 && faults.length > 0; left--) {
    const changed = editor.edited(draft, spotsOf(grid, random.pick(faults).at));
    if (!changed) continue;
    yield;
    const after = faultsIn(changed);
    if (totalOf(after) > totalOf(faults) - WARMTH * Math.log(1 - random.fraction())) continue;
    [draft, faults] = [changed, after];
    if (totalOf(faults) < least) [least, left] = [totalOf(faults), patience];
  }
  return faults.length === 0 ? setter.keeping(draft, draft.puzzle) : undefined;
}

const RIVALS_KEPT = 10;
const EDITS_FOR_A_RIVAL = 60;
const PATIENCE_AFTER_AN_EDIT = 8;
const MOST_SETBACKS = 6;

/**
 * Changes the clues so that one other solution after another breaks the rules, while the draft's keeps them. Where that
 * fails, the other becomes the draft's. The result may still have several.
 */
export function* cornered(setter: Setter, start: Draft): Task<Draft> {
  let draft = start;
  let rivals: Draft[] = [];
  for (let round = 0, setbacks = 0; round < setter.grid.size && setbacks < MOST_SETBACKS; round++) {
    const solution = yield* rivalOf(setter, draft);
    if (typeof solution === "string") break;
    const rival = { puzzle: draft.puzzle, solution };
    const changed = yield* without(setter, draft, rival, rivals);
    rivals = [changed ? rival : draft, ...rivals].slice(0, RIVALS_KEPT);
    if (!changed) setbacks++;
    draft = changed ?? (yield* filled(setter, rival));
  }
  return draft;
}

function differences({ puzzle, solution }: Draft, other: Board): Spot[] {
  const [own, others] = [solution, other].map(({ views }) => views.flatMap(({ marks }) => [...marks]));
  return [...own.keys()].filter((index) => own[index] !== others[index]).map(markSpots(puzzle));
}

/** A change that rules out the rival, and lets as few of the earlier ones back in as it can. */
function* without(setter: Setter, start: Draft, rival: Draft, earlier: readonly Draft[]): Task<Draft | undefined> {
  const [editor, spots] = [editorOf(setter, start), differences(start, rival.solution)];
  const revived = ({ puzzle }: Draft, most: number): number =>
    earlier.reduce((count, other) => (count < most && setter.keeping(other, puzzle) ? count + 1 : count), 0);
  let [draft, fewest] = [start, Number.POSITIVE_INFINITY];
  let best: Draft | undefined;
  for (let tries = 0; tries < (best ? EDITS_FOR_A_RIVAL / 3 : EDITS_FOR_A_RIVAL) && fewest > 0; tries++) {
    const edited = editor.edited(draft, spots);
    const changed =
      edited &&
      (setter.recipe.looseRules
        ? yield* fitted(setter, edited, PATIENCE_AFTER_AN_EDIT, editor)
        : setter.keeping(edited, edited.puzzle));
    yield;
    if (!changed) continue;
    if (!setter.keeping(rival, changed.puzzle)) {
      const count = revived(changed, fewest);
      if (count < fewest) [best, fewest] = [changed, count];
    } else if (!best && !isBarer(changed, draft) && revived(changed, 1) === 0) draft = changed;
  }
  return best;
}

const isBarer = (a: Draft, b: Draft): boolean => {
  const count = ({ puzzle }: Draft): number => puzzle.tokens.filter((token) => token !== ".").length + keyClues(puzzle).length;
  return count(a) < count(b);
};

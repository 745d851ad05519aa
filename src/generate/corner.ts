// Rules out other solutions one by one, by changing the clues and areas round the solution that is meant.
import type { Task } from "../base/budget.ts";
import type { Board } from "../puzzle/board.ts";
import { keyClues } from "../puzzle/clues.ts";
import type { Spot } from "../puzzle/recipe.ts";
import { Editor } from "./edits.ts";
import { fitted } from "./fit.ts";
import { markSpots, rivalOf } from "./questions.ts";
import { filled } from "./read-off.ts";
import type { Draft, Setter } from "./setter.ts";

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
    const changed = yield* barring(setter, draft, rival, rivals);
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
export function* barring(
  setter: Setter,
  start: Draft,
  rival: Draft,
  earlier: readonly Draft[],
): Task<Draft | undefined> {
  const [editor, spots] = [new Editor(setter, start), differences(start, rival.solution)];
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
  const count = ({ puzzle }: Draft): number =>
    puzzle.tokens.filter((token) => token !== ".").length + keyClues(puzzle).length;
  return count(a) < count(b);
};

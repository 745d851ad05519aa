// One try at a draft: a first solution, clues round it, changes until it is the only one, and then the difficulty.
import type { Budget, Task } from "../../base/budget.ts";
import type { Random } from "../../base/random.ts";
import { spotOfCell } from "../../puzzle/clues.ts";
import type { Spot } from "../../puzzle/recipe.ts";
import type { Chooser } from "../chooser.ts";
import type { Draft } from "../setter.ts";
import { type Judged, printBandOf, tuned } from "../tune.ts";
import type { Brief, Wishes } from "./brief.ts";
import { briefed } from "./changes.ts";
import { dressed, type Sketch } from "./dress.ts";
import { Finisher } from "./finisher.ts";
import { type Approach, approachFor } from "./plans.ts";
import { deadEndAt, type Proof } from "./proof.ts";
import { drawn, withNeededClues } from "./redraw.ts";
import { isSound, Search, type Standing } from "./search.ts";
import type { Misses } from "./unfinished.ts";

/** What all the tries at one draft share. */
export interface Tries {
  readonly wishes: Wishes;
  readonly random: Random;
  readonly budget: Budget;
  readonly chooser: Chooser;
  readonly misses: Misses;
  /** Hears of each puzzle that has one solution. */
  onUnique(finisher: Finisher, verdict: Judged): Task<void>;
}

const DRAWINGS_TRIED = 6;
const PATIENCE_OF_DRESSING = 20;
const PATIENCE_ROUND_A_SOLUTION = 100;
const PATIENCE_FOR_DIFFICULTY = 10;
const PATIENCE_AFTER_A_SHAKE = 15;

function* firstDraft(finisher: Finisher, { start, isDesigned, standIn, plenty }: Approach): Task<Draft | undefined> {
  const { brief, recipe } = finisher;
  const design = isDesigned ? recipe.design : undefined;
  if (brief.hasSolution) {
    const puzzle = withNeededClues(finisher, start);
    const solution = brief.solutionOn(puzzle);
    const laid = solution && design?.round?.(finisher, { puzzle, solution });
    return (laid && briefed(finisher, laid)) ?? (solution && { puzzle, solution });
  }
  for (let left = DRAWINGS_TRIED; left > 0; left--) {
    const made = yield* design ? design.start(finisher, start) : drawn(finisher, start, standIn, plenty);
    const draft = made && design ? briefed(finisher, made) : made;
    if (draft) return draft;
  }
  return undefined;
}

/** Thins the clues of a sound puzzle, and changes it while that brings it nearer to the difficulty. */
function* tune(tries: Tries, finisher: Finisher, search: Search, start: Standing): Task<void> {
  const { grid, random } = finisher;
  const band = printBandOf(tries.wishes.difficulty);
  let best: { full: Standing; verdict: Judged } | undefined;
  let full: Standing | undefined = start;
  for (let left = PATIENCE_FOR_DIFFICULTY; left > 0; left--) {
    if (full && isSound(full)) {
      const verdict: Judged = yield* tuned(finisher, full.sketch, band, false);
      yield* tries.onUnique(finisher, verdict);
      if (verdict.fit === "right") return;
      if (best && verdict.miss < best.verdict.miss) left = PATIENCE_FOR_DIFFICULTY;
      if (!best || verdict.miss <= best.verdict.miss) best = { full, verdict };
    }
    if (!best) return;
    const spot: Spot =
      best.verdict.fit === "too hard" ? best.verdict.stuckAt : spotOfCell(grid, random.pick(grid.points));
    const shaken: Sketch | undefined = yield* search.shaken(best.full, spot);
    full = shaken && (yield* search.settled(shaken, PATIENCE_AFTER_A_SHAKE));
  }
}

/** The result is a proof that no try can succeed, if this one comes upon it. */
export function* attempt(tries: Tries, brief: Brief): Task<Proof | undefined> {
  const { wishes, random, budget, chooser, misses } = tries;
  const approach = approachFor(brief, wishes, chooser, random);
  // While clues are looked for, all means are used. They are thinned as the genre's recipe has it.
  const finisher = new Finisher(brief, random, budget, { ...approach.plan, isGuess: true });
  const first = yield* firstDraft(finisher, approach);
  if (!first) return void chooser.learn(0, 0.3);
  const patience = brief.hasSolution ? PATIENCE_ROUND_A_SOLUTION : PATIENCE_OF_DRESSING;
  const search = new Search(finisher, misses.note);
  const standing = yield* search.settled(
    yield* dressed(finisher, first, () => true, patience),
    30 + brief.draft.grid.size,
  );
  const { distance } = standing.sketch;
  chooser.learn(isSound(standing) ? 1 : distance > 0 ? 0.1 / (1 + distance) : 0.5);
  if (!isSound(standing)) return yield* deadEndAt(finisher, standing);
  yield* tune(tries, new Finisher(brief, random, budget, approach.plan), search, standing);
  return undefined;
}

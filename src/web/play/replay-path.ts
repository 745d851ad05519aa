// The steps of a whole solution, as the replay shows them. It runs in the worker.

import type { Budget, Task } from "../../base/budget.ts";
import { type Frame, framesOf } from "../../draw/frames.ts";
import { explain } from "../../explain/path.ts";
import type { Fact } from "../../explain/premises.ts";
import { type Difficulty, difficultyOf } from "../../explain/rating.ts";
import { startOf } from "../../explain/start.ts";
import type { TechniqueId } from "../../explain/techniques.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { orElse } from "../../solve/session.ts";
import type { Verdict } from "../../solve/solve.ts";
import { blankSheet } from "./sheet.ts";
import { staleCandidates } from "./stale-candidates.ts";

export interface ReplayPath {
  /** `open` where clues are pending, and nothing more follows without them. */
  readonly verdict: Verdict | "open";
  readonly hiddenRule?: string;
  readonly steps: readonly {
    readonly technique: TechniqueId;
    readonly difficulty: Difficulty;
    readonly weight: number;
    readonly frames: readonly Frame[];
    /** What it leaves on the board. */
    readonly move: readonly Fact[];
  }[];
  /** By layer, if it is the only one. */
  readonly solution?: readonly Int8Array[];
}

export function* replayPath(puzzle: Puzzle, budget: Budget): Task<ReplayPath> {
  const { verdict, restriction, steps, board } = yield* explain(puzzle, budget);
  const moves = steps.map(({ conclusions }) => conclusions);
  function* findStale(): Task<Fact[][]> {
    const hasCandidates = puzzle.genre.answer.some(({ values }) => values);
    if (!hasCandidates) return [];
    return yield* staleCandidates(yield* startOf(puzzle, budget), blankSheet(puzzle).marks, moves, budget);
  }
  const stale = yield* orElse(findStale(), () => []);
  const isOpen = puzzle.pending !== undefined && (verdict === "unique" || verdict === "multiple");
  return {
    verdict: isOpen ? "open" : verdict,
    hiddenRule: restriction?.sentence,
    steps: steps.map((step, i) => ({
      technique: step.technique,
      difficulty: difficultyOf(step.weight),
      weight: step.weight,
      frames: framesOf(puzzle, step),
      move: [...moves[i], ...(stale[i] ?? [])],
    })),
    solution: verdict === "unique" && !isOpen ? board.views.map(({ marks }) => marks) : undefined,
  };
}

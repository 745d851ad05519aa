// What a draft comes to while more clues will come: what follows whatever they are, and how it fares without them.
import type { Budget, Task } from "../base/budget.ts";
import { type Clash, solveWithClash } from "../explain/clash.ts";
import type { Board } from "../puzzle/board.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Deduced, deduce } from "../solve/deduce.ts";
import { type Solved, solve, type Verdict } from "../solve/solve.ts";
import { hasPlaces, withCluesToCome } from "./more-clues.ts";

/** `open`: no clash was found, which does not prove that the draft can be finished. `none`: no further clue can help. */
export type DraftVerdict = Exclude<Verdict, "multiple"> | "open";

export interface Outlook {
  readonly verdict: DraftVerdict;
  /** The puzzle whose marks `forced` has. */
  readonly awaiting: Puzzle;
  readonly forced?: Board;
  /** `forced` is all that was to be found. */
  readonly isComplete: boolean;
  readonly clash?: Clash;
  /** With no further clue. */
  readonly asItStands: Solved;
}

export interface OutlookListeners {
  onForced?(awaiting: Puzzle): (board: () => Board) => void;
  /** Hears all that follows, which may be known long before the verdict as it stands. */
  onDeduced?(awaiting: Puzzle, forced: Board): void;
  onSolved?(asItStands: Solved): void;
}

/** A task that is taken a step at a time, with the time that it has had. */
class Runner<Result> {
  milliseconds = 0;
  result: Result | undefined;

  constructor(private readonly task: Task<Result>) {}

  step(): Result | undefined {
    const start = performance.now();
    const { done, value } = this.task.next();
    this.milliseconds += performance.now() - start;
    if (done) this.result = value;
    return this.result;
  }
}

export function* outlookOf(puzzle: Puzzle, budget: Budget, listeners: OutlookListeners = {}): Task<Outlook> {
  const awaiting = withCluesToCome(puzzle);
  const deducing = new Runner<Deduced>(deduce(awaiting, budget, listeners.onForced?.(awaiting)));
  const solving = new Runner<Solved>(solve(puzzle, budget));
  // Either may take far longer than the other, so they take turns.
  while (!deducing.result || !solving.result) {
    if (!deducing.result && (solving.result || deducing.milliseconds < solving.milliseconds)) {
      const deduced = deducing.step();
      if (deduced?.forced && deduced.verdict !== "timeout") listeners.onDeduced?.(awaiting, deduced.forced);
    } else {
      const solved = solving.step();
      if (solved) listeners.onSolved?.(solved);
    }
    // A clash waits for nothing. Without places, the puzzle as it stands is among those that it rules out.
    if (deducing.result?.verdict === "none")
      solving.result ??= { verdict: hasPlaces(puzzle) ? "timeout" : "none", solutions: [] };
    yield;
  }
  const [{ verdict, forced }, asItStands] = [deducing.result, solving.result];
  const known = { awaiting, forced, asItStands, isComplete: verdict !== "timeout" };
  if (verdict === "none") return { ...known, verdict, clash: (yield* solveWithClash(awaiting, budget)).clash };
  if (asItStands.verdict === "unique" && !hasPlaces(puzzle)) return { ...known, verdict: "unique" };
  return { ...known, verdict: verdict === "timeout" || asItStands.verdict === "timeout" ? "timeout" : "open" };
}

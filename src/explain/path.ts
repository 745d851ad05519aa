import type { Budget, Task } from "../base/budget.ts";
import { Board, startingMarks } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { orElse } from "../solve/session.ts";
import type { Verdict } from "../solve/solve.ts";
import { Premises } from "./premises.ts";
import { type Rating, ratingOf } from "./rating.ts";
import { type Ceiling, Reasoner, type Step } from "./reasoner.ts";
import { type Start, startOf } from "./start.ts";
import { type ToldStep, tell } from "./wording.ts";

export interface Explained {
  readonly verdict: Verdict;
  /** As far as they go: to the solution, to where the puzzle is ambiguous, or to where time ran out. */
  readonly steps: readonly ToldStep[];
  /** The marks that the steps arrive at. */
  readonly board: Board;
  readonly restriction?: Candidate;
}

export function* explain(puzzle: Puzzle, budget: Budget): Task<Explained> {
  const steps: ToldStep[] = [];
  const marks = startingMarks(puzzle);
  let restriction: Candidate | undefined;
  function* walk(): Task<Verdict> {
    const start = yield* startOf(puzzle, budget);
    restriction = start.restriction;
    if (start.verdict === "none") return "none";
    const premises = yield* Premises.of(start.puzzle, budget);
    // Wording asks the solver questions too. With a model of its own it leaves the path as `rate` finds it.
    const forWording = yield* Premises.of(start.puzzle, budget);
    const reasoner = new Reasoner(premises, marks, start.solutions);
    for (let step = yield* reasoner.next(); step; step = yield* reasoner.next()) {
      steps.push(yield* tell(start.puzzle, forWording, step));
      for (const { layer, mark, value } of step.conclusions) marks[layer][mark] = value;
    }
    return start.verdict;
  }
  const verdict = yield* orElse<Verdict>(walk(), () => "timeout");
  return { verdict, steps, board: Board.of(puzzle, marks), restriction };
}

/** The steps to a solution, without words. Under a ceiling they may end early, with the step that is too heavy. */
export function* stepsOf(
  { puzzle, solutions }: Pick<Start, "puzzle" | "solutions">,
  budget: Budget,
  ceiling?: Ceiling,
): Task<{ steps: Step[]; finished: boolean }> {
  const premises = yield* Premises.of(puzzle, budget);
  const reasoner = new Reasoner(premises, startingMarks(puzzle), solutions, ceiling);
  const steps: Step[] = [];
  for (let step = yield* reasoner.next(); step; step = yield* reasoner.next()) {
    steps.push(step);
    if (ceiling && step.weight > ceiling.weight) return { steps, finished: false };
  }
  return { steps, finished: reasoner.finished };
}

export interface Rated {
  readonly verdict: Verdict;
  /** Only a puzzle with one solution has a rating. */
  readonly rating?: Rating;
  readonly steps: readonly Step[];
}

export function* rate(puzzle: Puzzle, budget: Budget): Task<Rated> {
  function* walk(): Task<Rated> {
    const start = yield* startOf(puzzle, budget);
    if (start.verdict !== "unique") return { verdict: start.verdict, steps: [] };
    const { steps } = yield* stepsOf(start, budget);
    return { verdict: "unique", rating: ratingOf(steps), steps };
  }
  return yield* orElse(walk(), () => ({ verdict: "timeout", steps: [] }));
}

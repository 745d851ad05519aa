import type { Budget, Task } from "../base/budget.ts";
import { Board, startingMarks } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import { NO } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { orElse } from "../solve/session.ts";
import type { Verdict } from "../solve/solve.ts";
import { effortOf } from "./effort.ts";
import { Premises } from "./premises.ts";
import { difficultyOf, type Rating, weightOfAll } from "./rating.ts";
import { type Ceiling, Reasoner, type Step } from "./reasoner.ts";
import { type Start, startOf } from "./start.ts";
import { Teller, type ToldStep } from "./tell/teller.ts";

export interface Explained {
  readonly verdict: Verdict;
  /** As far as they go: to the solution, to where the puzzle is ambiguous, or to where time ran out. */
  readonly steps: readonly ToldStep[];
  /** The marks that the steps arrive at. */
  readonly board: Board;
  readonly restriction?: Candidate;
}

/** A reasoner that starts from some marks, by default none. */
export function* reasonerFor(
  { puzzle, solutions }: Pick<Start, "puzzle" | "solutions">,
  budget: Budget,
  marks: readonly Int8Array[] = startingMarks(puzzle),
  ceiling?: Ceiling,
): Task<Reasoner> {
  return new Reasoner(yield* Premises.of(puzzle, budget, { tagsLayers: true }), marks, solutions, ceiling);
}

export function* explain(puzzle: Puzzle, budget: Budget): Task<Explained> {
  const steps: ToldStep[] = [];
  let restriction: Candidate | undefined;
  let reasoner: Reasoner | undefined;
  function* walk(): Task<Verdict> {
    const start = yield* startOf(puzzle, budget);
    restriction = start.restriction;
    if (start.verdict === "none") return "none";
    const own = yield* reasonerFor(start, budget);
    reasoner = own;
    const teller = yield* Teller.of(start.puzzle, own.position, budget);
    const isDone = (): boolean => start.verdict === "unique" && own.position.left === 0;
    for (let step = yield* own.next(isDone); step; step = yield* own.next(isDone)) steps.push(yield* teller.tell(step));
    return start.verdict;
  }
  const verdict = yield* orElse<Verdict>(walk(), () => "timeout");
  const marks = reasoner?.position.marks ?? startingMarks(puzzle);
  // With the whole answer drawn, a player rules out no more.
  const board = Board.of(puzzle, verdict === "unique" ? marks.map((layer) => layer.map((mark) => mark || NO)) : marks);
  return { verdict, steps, board, restriction };
}

export interface Path {
  readonly steps: readonly Step[];
  readonly finished: boolean;
  /** Its last step broke the ceiling. */
  readonly isCut?: boolean;
  readonly reasoner: Reasoner;
}

/** For a path that is finished. */
export function* ratingOf({ steps, reasoner }: Path, budget: Budget): Task<Rating> {
  return { difficulty: difficultyOf(weightOfAll(steps)), effort: yield* effortOf(reasoner, budget) };
}

/** The steps to a puzzle's one solution, without words, from some marks or none. Under a ceiling they may end early. */
export function* stepsOf(
  start: Pick<Start, "puzzle" | "solutions">,
  budget: Budget,
  ceiling?: Ceiling,
  marks?: readonly Int8Array[],
): Task<Path> {
  const reasoner = yield* reasonerFor(start, budget, marks, ceiling);
  const steps: Step[] = [];
  const isDone = (): boolean => reasoner.position.left === 0;
  let teller: Teller | undefined;
  function* isTooLong(step: Step): Task<boolean> {
    if (ceiling?.links === undefined || step.technique !== "what-if") return false;
    const [{ links }] = step.leads;
    if (ceiling.isHasty && links !== undefined) return links > ceiling.links;
    teller ??= yield* Teller.of(start.puzzle, reasoner.position, budget);
    return yield* teller.isLonger(step, ceiling.links);
  }
  for (let step = yield* reasoner.next(isDone); step; step = yield* reasoner.next(isDone)) {
    steps.push(step);
    if (ceiling && (weightOfAll(steps) > ceiling.weight || (yield* isTooLong(step))))
      return { steps, finished: false, isCut: true, reasoner };
  }
  return { steps, finished: isDone(), reasoner };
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
    const path = yield* stepsOf(start, budget);
    return { verdict: "unique", rating: yield* ratingOf(path, budget), steps: path.steps };
  }
  return yield* orElse(walk(), () => ({ verdict: "timeout", steps: [] }));
}

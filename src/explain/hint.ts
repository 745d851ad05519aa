import type { Budget, Task } from "../base/budget.ts";
import type { Place } from "../grid/place.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import { NO } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { finishedAnswer } from "../solve/check.ts";
import { orElse } from "../solve/session.ts";
import { factsOn, type Mistakes, sayMistakes, solutionsKeeping } from "./mistakes.ts";
import { reasonerFor } from "./path.ts";
import { boardWith, type Fact, Premises } from "./premises.ts";
import { startOf } from "./start.ts";
import { placeOfFacts } from "./tell/mark-words.ts";
import { Teller, type ToldStep } from "./tell/teller.ts";

interface Mistake {
  readonly status: "mistake";
  readonly text: string;
  readonly at: Place;
  /** Marks that no solution has, or failing those, that no solution has together. */
  readonly wrong: readonly Fact[];
  /** The rule that the marks break as they stand, if they break one. */
  readonly rule?: string;
}

export type Hinted = { readonly board: Board; readonly restriction?: Candidate } & (
  | { readonly status: "step"; readonly step: ToldStep }
  | Mistake
  /** `ambiguous` means that several solutions are left, and nothing more is forced. */
  | { readonly status: "solved" | "ambiguous" | "none" | "timeout" }
);

/** The easiest next step from the puzzle's `progress`, or the mistake in it. */
export function* hint(given: Puzzle, budget: Budget): Task<Hinted> {
  const board = given.attached.progress ?? boardWith(given, []);
  const marks = board.views.map((view) => view.marks);
  function* find(): Task<Hinted> {
    const start = yield* startOf(given, budget);
    const { puzzle, restriction } = start;
    const common = { board, restriction };
    if (start.verdict === "none") return { ...common, status: "none" };
    if (finishedAnswer(puzzle, board)) return { ...common, status: "solved" };
    const solutions = yield* solutionsKeeping(start, factsOn(marks), budget);
    if ("wrong" in solutions) return { ...common, ...mistake(puzzle, board, solutions) };
    const next = yield* nextStep(puzzle, marks, solutions, budget);
    // All that can be missing from the one solution then is what the clues say of their own cells.
    if (!next) return { ...common, status: start.verdict === "unique" ? "solved" : "ambiguous" };
    return { restriction, board: boardWith(puzzle, next.passed, board), status: "step", step: next.step };
  }
  return yield* orElse(find(), () => ({ board, status: "timeout" }));
}

/**
 * The easiest step that is worth telling, with the marks that were passed on the way to it: those that restate a clue,
 * and those that the player has noted in a way of their own. `solutions` agree with `marks`.
 */
export function* nextStep(
  puzzle: Puzzle,
  marks: readonly Int8Array[],
  solutions: readonly Board[],
  budget: Budget,
  isNoted = (_: Fact): boolean => false,
): Task<{ step: ToldStep; passed: readonly Fact[] } | undefined> {
  const reasoner = yield* reasonerFor({ puzzle, solutions }, budget, marks);
  const { position } = reasoner;
  const passed = position.premises.factsOf([...position.givens]);
  let step = yield* reasoner.next();
  for (; step?.conclusions.every(isNoted); step = yield* reasoner.next()) passed.push(...step.conclusions);
  return step && { step: yield* (yield* Teller.of(puzzle, position, budget)).tell(step), passed };
}

/** All that single uses of rules rule out, given some marks that hold no mistake. */
export function* obviousNotes(puzzle: Puzzle, marks: readonly Int8Array[], budget: Budget): Task<Fact[]> {
  const premises = yield* Premises.of(puzzle, budget);
  const notes = premises.markLits.filter((lit) => premises.factOf(lit)?.value === NO);
  const found = premises.model.solver.lookAhead([premises.litsOf(marks), premises.switches], (ahead) =>
    notes.filter((lit) => ahead.timeOf(lit) >= 0 && (ahead.support(lit) ?? []).filter(premises.isSwitch).length <= 1),
  );
  return premises.factsOf(found ?? []).filter(({ layer, mark }) => marks[layer][mark] !== NO);
}

function mistake(puzzle: Puzzle, board: Board, mistakes: Mistakes<Fact>): Mistake {
  const { wrong } = mistakes;
  const broken = firstViolation(puzzle, board);
  const text = sayMistakes(puzzle, mistakes, broken);
  return { status: "mistake", text, wrong, at: placeOfFacts(puzzle, wrong), rule: broken?.rule };
}

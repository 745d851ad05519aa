import type { Place } from "../grid/place.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import { NO } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { uncapitalised } from "../puzzle/words.ts";
import type { Budget, Task } from "../sat/budget.ts";
import type { Lit } from "../sat/literal.ts";
import { finishedAnswer } from "../solve/check.ts";
import { orElse, Session } from "../solve/session.ts";
import { boardWith, type Fact, Premises } from "./premises.ts";
import { Reasoner, type Step } from "./reasoner.ts";
import { type Start, startOf } from "./start.ts";
import { placeOfFacts, sayFacts, type ToldStep, tell } from "./wording.ts";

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
    const solutions = yield* solutionsBeyond(start, board, budget);
    if ("status" in solutions) return { ...common, ...solutions };
    const premises = yield* Premises.of(puzzle, budget);
    const reasoner = new Reasoner(premises, marks, solutions);
    const evident: Step[] = [];
    let step = yield* reasoner.next();
    for (; step && isEvident(puzzle, step); step = yield* reasoner.next()) evident.push(step);
    const taken = step ? evident.flatMap(({ conclusions }) => conclusions) : [];
    step ??= evident.at(0);
    if (!step) return { ...common, status: "ambiguous" };
    return {
      restriction,
      board: boardWith(puzzle, taken, board),
      status: "step",
      step: yield* tell(puzzle, premises, step),
    };
  }
  return yield* orElse(find(), () => ({ board, status: "timeout" }));
}

/** Whether a step only reads a clue for its own cell: it is unshaded, no line enters it, it holds its number. */
function isEvident(puzzle: Puzzle, { uses, earlier, conclusions }: Step): boolean {
  const [cell, ...others] = uses.length === 1 && earlier.length === 0 ? (uses[0].remark().at.cells ?? []) : [];
  if (cell === undefined || others.length > 0 || !puzzle.hasClue(cell)) return false;
  return conclusions.every((fact) => {
    const { cells = [], edges = [] } = placeOfFacts(puzzle, [fact]);
    return (
      cells.includes(cell) ||
      (fact.value === NO && edges.some(({ on, from, to }) => on === "cells" && [from, to].includes(cell)))
    );
  });
}

/** The puzzle's `progress`, which must hold no mistake, with all that single uses of rules rule out. */
export function* withObviousNotes(given: Puzzle, budget: Budget): Task<Board> {
  const { puzzle } = yield* startOf(given, budget);
  const board = given.attached.progress ?? boardWith(puzzle, []);
  const premises = yield* Premises.of(puzzle, budget);
  const known = premises.litsOf(board.views.map(({ marks }) => marks));
  const notes = premises.markLits.filter((lit) => premises.factOf(lit)?.value === NO);
  const found = premises.model.solver.lookAhead([known, premises.switches], (ahead) =>
    notes.filter((lit) => ahead.timeOf(lit) >= 0 && (ahead.support(lit) ?? []).filter(premises.isSwitch).length <= 1),
  );
  return boardWith(puzzle, premises.factsOf(found ?? []), board);
}

/** The marks of `board` that a solution has the other way. */
function conflictsWith(board: Board, solution: Board): Fact[] {
  return board.views.flatMap(({ marks }, layer) =>
    [...marks.entries()]
      .filter(([mark, value]) => value === -solution.views[layer].marks[mark])
      .map(([mark, value]) => ({ layer, mark, value })),
  );
}

/** Solutions that keep the player's marks, or the mistake that leaves none. */
function* solutionsBeyond(start: Start, board: Board, budget: Budget): Task<readonly Board[] | Mistake> {
  const { puzzle, verdict, solutions } = start;
  const agreeing = solutions.filter((solution) => conflictsWith(board, solution).length === 0);
  if (agreeing.length > 0) return agreeing;
  const [nearest] = solutions.map((solution) => conflictsWith(board, solution)).sort((a, b) => a.length - b.length);
  if (verdict === "unique") return mistake(puzzle, board, nearest, solutions.length === 1);
  const session = yield* Session.open(puzzle, budget);
  const litOf = ({ layer, mark, value }: Fact): Lit => session.model.marks[layer][mark] ^ Number(value < 0);
  const solutionWith = (facts: readonly Fact[]): Task<Board | undefined> => session.next(facts.map(litOf));
  let facts = board.views.flatMap(({ marks }, layer) =>
    [...marks.entries()].flatMap(([mark, value]) => (value ? { layer, mark, value } : [])),
  );
  const other = yield* solutionWith(facts);
  if (other) return [other];
  const wrong: Fact[] = [];
  for (const fact of nearest) if (!(yield* solutionWith([fact]))) wrong.push(fact);
  if (wrong.length > 0) return mistake(puzzle, board, wrong, true);
  for (const fact of facts) {
    const rest = facts.filter((kept) => kept !== fact);
    if (!(yield* solutionWith(rest))) facts = rest;
  }
  return mistake(puzzle, board, facts, false);
}

function mistake(puzzle: Puzzle, board: Board, wrong: readonly Fact[], eachWrong: boolean): Mistake {
  const broken = firstViolation(puzzle, board);
  const claim = sayFacts(puzzle, wrong);
  const verdict = eachWrong
    ? `You have marked that ${claim}, which is wrong.`
    : `You have marked that ${claim}, which no solution has together with your other marks.`;
  const text = broken ? `${verdict} As it stands, ${uncapitalised(broken.message)}` : verdict;
  return { status: "mistake", text, wrong, at: placeOfFacts(puzzle, wrong), rule: broken?.rule };
}

// Holds the solver's solutions of one puzzle against the checkers'.
import type { Budget, Task } from "../base/budget.ts";
import type { Random } from "../base/random.ts";
import { quoted } from "../base/words.ts";
import { type Board, firstViolation, startingMarks } from "../puzzle/board.ts";
import { gapBetween, spotOf } from "../puzzle/clues.ts";
import { Encoding } from "../puzzle/encoding.ts";
import { OPEN, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Lit, not } from "../sat/literal.ts";
import { boardOf, bruteForce, type Marks, openMarks } from "./brute-force.ts";

const MOST_STEPS = 1500;
const MOST_OPEN_FOR_BLIND = 9;
/** How many marks of a solution are opened again, where a whole grid has too many boards. */
const PATCH = 22;
/** A patch of the whole grid would be given up just as the grid was. */
const LARGEST_SHARE_IN_PATCH = 0.6;
const SOLUTIONS_THINNED = 3;
const SHARES_OPENED = [0.1, 0.4, 0.8];

export interface Disagreement {
  /** The solver misses a solution, or gives a wrong one, or a checker faults a part of a solution. */
  readonly kind: "missed" | "allowed" | "faulted";
  readonly puzzle: Puzzle;
  readonly board: Board;
  /** The rules that are to blame, as far as that can be told. */
  readonly rules: readonly string[];
  readonly message: string;
}

export interface Comparison {
  /** How many solutions both sides found. Undefined if there were too many boards to try. */
  readonly solutions?: number;
  readonly disagreement?: Disagreement;
}

export interface Trial {
  readonly random: Random;
  readonly budget: Budget;
  /** Hears each rule that rejects a board. */
  readonly onBroken?: (rule: string) => void;
}

const marksOf = ({ views }: Board): Marks => views.map(({ marks }) => marks);
const keyOf = (board: Board): string => marksOf(board).join(";");

const litsOf = (model: Encoding, marks: Marks): Lit[] =>
  model.marks.flatMap((lits, layer) =>
    lits.flatMap((lit, mark) => (marks[layer][mark] === OPEN ? [] : marks[layer][mark] === YES ? lit : not(lit))),
  );

function* solved(model: Encoding, assumptions: readonly Lit[]): Task<Board | undefined> {
  const outcome = yield* model.solver.solving({ assumptions });
  if (outcome.status === "unknown") throw model.solver.exhaustion();
  return outcome.status === "sat" ? model.boardOf(outcome.values) : undefined;
}

/** The puzzle's rules must all be known. With `only`, just that full board is compared. Running out of budget throws. */
export function* compare(puzzle: Puzzle, trial: Trial, only?: Board): Task<Comparison> {
  const { random, budget, onBroken } = trial;
  const search = (marks: Marks): Board[] | undefined => {
    const isBlind = openMarks(marks).length <= MOST_OPEN_FOR_BLIND;
    return budget.covering(() => bruteForce(puzzle, MOST_STEPS, marks, { isBlind, onBroken }));
  };
  const model = yield* Encoding.of(puzzle, budget);
  let start: Marks = only ? marksOf(only) : startingMarks(puzzle);
  let expected = search(start);
  if (!expected) {
    for (const lit of model.marks.flat()) model.solver.prefer(random.chance(0.5) ? lit : not(lit));
    const first = yield* solved(model, []);
    if (!first) return {};
    start = withPatchOpen(puzzle, first, random);
    expected = search(start);
    if (!expected) return {};
  }

  const unfound = new Map(expected.map((board) => [keyOf(board), board]));
  const assumptions = litsOf(model, start);
  for (let board = yield* solved(model, assumptions); board; board = yield* solved(model, assumptions)) {
    if (!unfound.delete(keyOf(board))) return { disagreement: unexpected(puzzle, board, start, budget) };
    model.clause(litsOf(model, marksOf(board)).map(not));
  }
  for (const board of unfound.values()) return { disagreement: yield* missed(puzzle, board, budget) };
  const parts = random
    .shuffled(expected)
    .slice(0, SOLUTIONS_THINNED)
    .flatMap((board) => SHARES_OPENED.map((share) => opened(puzzle, board, () => random.chance(share))));
  return { solutions: expected.length, disagreement: firstFaulted(puzzle, parts, budget) };
}

function opened(puzzle: Puzzle, board: Board, opens: (layer: number, mark: number) => boolean): Marks {
  const given = startingMarks(puzzle);
  return marksOf(board).map((marks, layer) =>
    marks.map((value, mark) => given[layer][mark] || (opens(layer, mark) ? OPEN : value)),
  );
}

function withPatchOpen(puzzle: Puzzle, board: Board, random: Random): Marks {
  const sets = puzzle.genre.answer.map((layer) => layer.marks(puzzle));
  const all = random
    .shuffled(openMarks(startingMarks(puzzle)))
    .map(([layer, mark]) => ({ name: `${layer} ${mark}`, spot: spotOf(puzzle.grid, sets[layer].place(mark)) }));
  const nearest = all.toSorted((a, b) => gapBetween(a.spot, all[0].spot) - gapBetween(b.spot, all[0].spot));
  const patch = new Set(
    nearest.slice(0, Math.min(PATCH, Math.ceil(LARGEST_SHARE_IN_PATCH * all.length))).map(({ name }) => name),
  );
  return opened(puzzle, board, (layer, mark) => patch.has(`${layer} ${mark}`));
}

/** Each of `parts` can be completed. */
function firstFaulted(puzzle: Puzzle, parts: readonly Marks[], budget: Budget): Disagreement | undefined {
  for (const marks of parts) {
    const board = boardOf(puzzle, marks);
    const violation = budget.covering(() => firstViolation(puzzle, board));
    if (!violation) continue;
    const message = `The checker of ${quoted(violation.rule)} faults a half-filled board that can be completed: ${violation.message}`;
    return { kind: "faulted", puzzle, board, rules: [violation.rule], message };
  }
  return undefined;
}

/** A solver's solution that brute force lacks is wrong, or else was cut off on the way to it. */
function unexpected(puzzle: Puzzle, board: Board, start: Marks, budget: Budget): Disagreement {
  const violation = budget.covering(() => firstViolation(puzzle, board));
  if (violation) {
    const message = `The encoding allows an answer that the checker of ${quoted(violation.rule)} rejects: ${violation.message}`;
    return { kind: "allowed", puzzle, board, rules: [violation.rule], message };
  }
  const marks = start.map((layer) => layer.slice());
  const way = openMarks(start).map(([layer, mark]) => {
    const before = marks.map((own) => own.slice());
    marks[layer][mark] = board.views[layer].marks[mark];
    return before;
  });
  const message = "The checkers judge one board now this way and now that.";
  return firstFaulted(puzzle, way, budget) ?? { kind: "faulted", puzzle, board, rules: [], message };
}

/** The model with reasons tells which demands shut a solution out. */
function* missed(puzzle: Puzzle, board: Board, budget: Budget): Task<Disagreement> {
  const model = yield* Encoding.of(puzzle, budget, true);
  const assumptions = [...litsOf(model, marksOf(board)), ...model.uses.map(({ enabled }) => enabled)];
  const outcome = yield* model.solver.solving({ assumptions });
  const uses = outcome.status === "unsat" ? model.uses.filter(({ enabled }) => outcome.core.includes(enabled)) : [];
  const rules = [...new Set(uses.map(({ rule }) => rule.id))];
  const blame =
    uses.length > 0
      ? `The encoding of ${rules.map(quoted).join(" with ")} shuts it out, where it says: ${uses[0].remark().message}`
      : "A shortcut or a shared definition shuts it out.";
  return {
    kind: "missed",
    puzzle,
    board,
    rules,
    message: `The solver misses a solution that the checkers accept. ${blame}`,
  };
}

// Reasons why no clues can finish a draft. Each holds for every puzzle that its brief allows.
import type { Budget, Task } from "../../base/budget.ts";
import { closesCell } from "../../clues/tokens.ts";
import { solveWithClash } from "../../explain/clash.ts";
import type { Place } from "../../grid/place.ts";
import { isStated } from "../../language/rule.ts";
import type { Clause } from "../../language/statement.ts";
import { holdsTerm, type Term } from "../../language/term.ts";
import { type Board, firstViolation } from "../../puzzle/board.ts";
import { Encoding } from "../../puzzle/encoding.ts";
import type { Remark } from "../../puzzle/genre.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Session } from "../../solve/session.ts";
import { ask, litsOf, patienceFor } from "../questions.ts";
import { clausesOf, isHidden } from "../survey.ts";
import type { Brief } from "./brief.ts";
import type { Finisher } from "./finisher.ts";
import type { Standing } from "./search.ts";
import { canListNumbers, tokensForProof } from "./tokens.ts";

export interface Proof {
  readonly reason: string;
  readonly at: Place;
}

/** Demands that clash whatever is added. */
export function* clashIn(brief: Brief, budget: Budget): Task<Proof | undefined> {
  const open = brief.undrawn.length === 0 ? brief.awaiting(brief.draft, [...brief.free]) : undefined;
  if (!open) return undefined;
  const session = yield* Session.open(open, budget);
  if ((yield* ask(session, [], patienceFor(open))) === "none") {
    const { clash } = yield* solveWithClash(open, budget);
    return { reason: `It has no solution, whatever is added. ${clash?.text ?? ""}`.trim(), at: clash?.at ?? {} };
  }
  const solution = brief.solutionOn(open);
  if (!solution || (yield* ask(session, litsOf(session, solution), patienceFor(open))) !== "none") return undefined;
  const fault = budget.covering(() => firstViolation(open, solution)) ?? (yield* demandsBroken(open, solution, budget));
  return { reason: `Its solution breaks a rule, whatever is added. ${fault.message}`.trim(), at: fault.at };
}

const MOST_DEMANDS_TOLD = 3;

/** For a board that no checker can judge yet, since its fault rests on clues to come. */
function* demandsBroken(open: Puzzle, { views }: Board, budget: Budget): Task<Remark> {
  const { solver, uses } = yield* Encoding.of(open, budget, true, { marks: views.map(({ marks }) => marks) });
  const outcome = yield* solver.solving({
    assumptions: uses.map(({ enabled }) => enabled),
    conflicts: patienceFor(open),
  });
  const core = outcome.status === "unsat" ? uses.filter(({ enabled }) => outcome.core.includes(enabled)) : [];
  const remarks = core.slice(0, MOST_DEMANDS_TOLD).map(({ remark }) => remark());
  const demands = [...new Set(remarks.map(({ message }) => message))].join(" ");
  return { message: demands && `It fails this: ${demands}`, at: joinPlaces(remarks.map(({ at }) => at)) };
}

/** Whether a clause reads no clue but that of its own place. */
function readsOwnClue({ places, place, variable, holds }: Clause): boolean {
  const readsBeyond = (root: Term, slot?: number): boolean =>
    holdsTerm(root, ({ lookup, args: [at] }) => {
      if (lookup?.reads === undefined) return false;
      return lookup.reads !== "token" || at.op !== "slot" || at.n !== slot;
    });
  const [list, test] = places.op === "where" ? places.args : [places];
  const own = [holds, ...(variable ? [variable.list] : [])];
  return (
    !readsBeyond(list) && !(test && readsBeyond(test, places.n)) && !own.some((root) => readsBeyond(root, place.n))
  );
}

/** Whether each clue is true of a board or not by itself, whatever the others are. */
function standAlone(puzzle: Puzzle): boolean {
  const { genre } = puzzle;
  return (
    !genre.images &&
    !genre.grid.some(closesCell) &&
    genre.answer.every(({ kind, valuesVary }) => kind !== "bridges" && kind !== "loops" && !valuesVary) &&
    (genre.keys ?? []).every(({ setting, editing }) => !setting?.offers || editing?.kind === "outside") &&
    genre.rules.every((rule) => isStated(rule) && !isHidden(genre, rule) && clausesOf(genre, rule).every(readsOwnClue))
  );
}

/** For a solution that is fixed: a cell with no true clue, or another solution that no clue tells from it. */
export function* deadEndAt(finisher: Finisher, { sketch, rivals }: Standing): Task<Proof | undefined> {
  const { brief, grid } = finisher;
  if (
    !brief.hasSolution ||
    brief.undrawn.length > 0 ||
    !sketch.keepsRules ||
    !standAlone(sketch.puzzle) ||
    !canListNumbers(brief)
  )
    return undefined;
  const solves = (solution: Board, puzzle: Puzzle): boolean =>
    finisher.suiting({ ...sketch, solution }, puzzle) !== undefined;
  let alike = rivals;
  for (const { cell, choices } of tokensForProof(brief, sketch)) {
    const truths = choices().filter((puzzle) => solves(sketch.solution, puzzle));
    if (truths.length === 0 && cell !== undefined)
      return {
        reason: `No clue that is allowed at ${grid.name(cell)} is true of its solution.`,
        at: { cells: [cell] },
      };
    alike = alike.filter((rival) => truths.every((puzzle) => solves(rival, puzzle)));
    if (alike.length === 0 && sketch.distance === 0) return undefined;
    finisher.budget.check();
    yield;
  }
  if (alike.length === 0) return undefined;
  return { reason: "Every clue that is allowed and true of its solution is also true of another one.", at: {} };
}

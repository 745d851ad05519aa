// Tries every choice of clues, where they are few. That alone can prove that none leaves one solution.
import type { Budget, Task } from "../../base/budget.ts";
import { pointImages } from "../../grid/symmetry.ts";
import { firstViolation } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Session } from "../../solve/session.ts";
import { solve } from "../../solve/solve.ts";
import { ask, litsOf, patienceFor } from "../questions.ts";
import type { Draft } from "../setter.ts";
import type { Brief } from "./brief.ts";
import { everyToken } from "./tokens.ts";

/** With more, the choices are too many unless a solution narrows them. */
const MOST_FREE_CELLS = 16;

/** Whether the choices can be listed, and are few enough to start on. */
export const isExhaustible = (brief: Brief): boolean =>
  brief.undrawn.length === 0 &&
  (brief.hasSolution || brief.free.size <= MOST_FREE_CELLS) &&
  !brief.draft.genre.keys?.some(({ setting }) => setting?.offers) &&
  (brief.free.size === 0 || everyToken(brief) !== undefined);

/** Hands each puzzle that has one solution to `take`, until that is content. False if it never was. */
export function* exhausted(brief: Brief, budget: Budget, take: (draft: Draft) => Task<boolean>): Task<boolean> {
  const { draft, due, symmetry } = brief;
  const tokens = everyToken(brief) ?? [];
  const images = (symmetry && pointImages(draft.grid, symmetry)) ?? draft.grid.points;
  function* mayLeadOn(puzzle: Puzzle, rest: readonly number[]): Task<boolean> {
    const open = brief.awaiting(puzzle, rest);
    if (!open) return true;
    const solution = brief.solutionOn(open);
    if (solution && budget.covering(() => firstViolation(open, solution))) return false;
    const session = yield* Session.open(open, budget);
    return (yield* ask(session, solution ? litsOf(session, solution) : [], patienceFor(puzzle))) !== "none";
  }
  function* whole(puzzle: Puzzle): Task<boolean> {
    const meant = brief.solutionOn(puzzle);
    if (brief.hasSolution && (!meant || budget.covering(() => firstViolation(puzzle, meant)))) return false;
    const { verdict, solutions } = yield* solve(puzzle, budget);
    if (verdict === "timeout") throw budget.exhaustion();
    return verdict === "unique" && (yield* take({ puzzle, solution: meant ?? solutions[0] }));
  }
  function* from(puzzle: Puzzle, cells: readonly number[]): Task<boolean> {
    const [cell, ...rest] = cells;
    if (cell === undefined) return yield* whole(puzzle);
    const twins = [images[cell], images.indexOf(cell)].filter((twin) => twin !== cell && !rest.includes(twin));
    for (const token of due.has(cell) ? tokens : [".", ...tokens]) {
      budget.check();
      yield;
      if (twins.some((twin) => puzzle.hasClue(twin) === (token === "."))) continue;
      const next = puzzle.withToken(cell, token);
      if ((rest.length === 0 || (yield* mayLeadOn(next, rest))) && (yield* from(next, rest))) return true;
    }
    return false;
  }
  return yield* from(draft, [...brief.free]);
}

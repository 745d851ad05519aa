// Scattered clues seldom leave a solution under some rules. A design makes the solution first, and lays the clues round it.
import type { Task } from "../../base/budget.ts";
import type { Symmetry } from "../../grid/symmetry.ts";
import { Board, firstViolation } from "../../puzzle/board.ts";
import { gapBetween, spotOfCell } from "../../puzzle/clues.ts";
import { NO, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Recipe } from "../../puzzle/recipe.ts";
import type { Request } from "../generate.ts";
import { solutionNear } from "../moves.ts";
import type { Draft, Setter } from "../setter.ts";

export type Wish = Omit<Request, "seed" | "symmetry"> & { readonly symmetry?: Symmetry };

/** Like a strategy, it serves every genre that has the rules which it needs. Its drafts are checked by the caller. */
export interface Design {
  /** The shipped genre in whose terms the rest is given. A genre must have its layer, its keys and the kinds in `lays`. */
  readonly home: string;
  /** The ids of the rules that it rests on. */
  readonly needs: readonly string[];
  /** Those of them that call for clues, and are left out while a solution is drawn. */
  readonly late?: readonly string[];
  /** The names of the kinds of token that it lays, none of which is taken out again. */
  readonly lays?: readonly string[];
  /** The solution settles where its clues stand, so it is not used under a symmetry. */
  readonly isLopsided?: boolean;
  /** Its clues stand where the genre has them, whatever the symmetry. */
  readonly hasFixedPlaces?: boolean;
  /** Its `start` keeps to the clues and places that it is given. */
  readonly heedsDraft?: boolean;
  readonly taste?: Recipe;
  /** In place of the usual number of fruitless changes for a difficulty, where a new start does more good. */
  readonly patience?: number;
  /** Whether its own clues can do, so that the genre's other kinds are left out. */
  suffices?(request: Wish): boolean;
  start(setter: Setter, blank: Puzzle): Task<Draft | undefined>;
  /** Lays its clues round a solution that a setter has drawn. */
  round?(setter: Setter, draft: Draft): Draft | undefined;
  /** A small change near a cell, to the clues or to the solution too. */
  vary(setter: Setter, draft: Draft, cell: number): Task<Draft | undefined>;
  /** The same solution with a clue in the cell that tells less. */
  loosened?(setter: Setter, draft: Draft, cell: number): Draft | undefined;
  /** How dull the clues look, as a share of the cells that might as well be in doubt. */
  dullness?(draft: Draft): number;
}

/** For a step that needs no solver. */
export function* done<Result>(result: Result): Task<Result> {
  yield;
  return result;
}

export const marksOf = ({ solution }: Draft): Int8Array => solution.views[0].marks;

export function draftWith(puzzle: Puzzle, isMade: (mark: number) => boolean): Draft {
  const { count } = puzzle.genre.answer[0].marks(puzzle);
  const marks = Int8Array.from({ length: count }, (_, mark) => (isMade(mark) ? YES : NO));
  return { puzzle, solution: Board.of(puzzle, [marks]) };
}

/** The same marks under other clues. */
export const dressedIn = (draft: Draft, puzzle: Puzzle): Draft => ({
  puzzle,
  solution: Board.of(puzzle, [marksOf(draft)]),
});

/** The draft with a token for each cell. */
export const withTokens = (draft: Draft, tokenAt: (cell: number) => string | number): Draft =>
  dressedIn(
    draft,
    draft.puzzle.grid.points.reduce((puzzle, cell) => {
      const token = `${tokenAt(cell)}`;
      return token === puzzle.tokens[cell] ? puzzle : puzzle.withToken(cell, token);
    }, draft.puzzle),
  );

/** A sketch knows nothing of a twist's rules. If it breaks one, the solver looks for the nearest solution that does not. */
export function* approved(setter: Setter, sketch: Draft): Task<Draft> {
  const { puzzle, solution } = sketch;
  if (!setter.budget.covering(() => firstViolation(setter.unclued(puzzle), solution))) return sketch;
  return { puzzle, solution: (yield* solutionNear(setter, sketch, puzzle, () => true, false)) ?? solution };
}

const REACH_OF_REDRAWING = 1.5;

/** Another solution of `bare`, which differs near the cell and as little as can be elsewhere. */
export function* redrawn(setter: Setter, draft: Draft, bare: Puzzle, cell: number): Task<Draft | undefined> {
  const centre = spotOfCell(setter.grid, cell);
  const solution = yield* solutionNear(
    setter,
    draft,
    bare,
    (spot) => gapBetween(centre, spot) <= REACH_OF_REDRAWING,
    true,
  );
  return solution && { puzzle: bare, solution };
}

export const withoutTokens = (draft: Draft): Draft => withTokens(draft, () => ".");

import type { Budget } from "../../base/budget.ts";
import type { Random } from "../../base/random.ts";
import { Board } from "../../puzzle/board.ts";
import { cluesOf, spotOfCell } from "../../puzzle/clues.ts";
import type { TokenKind } from "../../puzzle/genre.ts";
import { kindOf, type Puzzle } from "../../puzzle/puzzle.ts";
import type { Clue, Spot } from "../../puzzle/recipe.ts";
import type { Plan } from "../plan.ts";
import { type Draft, Setter } from "../setter.ts";
import { isVague } from "../survey.ts";
import type { Brief } from "./brief.ts";
import { numbersIn } from "./values.ts";

/** The tokens that hold a place and tell as little as can be, such as `?`, `#` or `?/?`. */
function blanksOf(kinds: readonly TokenKind[]): string[] {
  return kinds.flatMap((kind) => {
    const tokens = new Set(kind.parts || isVague(kind) ? kind.samples : []);
    for (const token of tokens) for (const vaguer of kind.vaguer?.(token) ?? []) tokens.add(vaguer);
    return [...tokens].filter((token) => !/[\dA-Z]/.test(token) && kind.read(token) !== undefined);
  });
}

export interface DraftPlan extends Plan {
  /** A solution is drawn as if any clue could still come to the empty cells. */
  readonly awaitsClues?: boolean;
  readonly keepsToDesign?: boolean;
}

/** A setter that is bound by a brief. The generator's steps keep to it, since it refuses any change that does not. */
export class Finisher extends Setter {
  readonly blanks: readonly string[];
  /** The kinds that may be added to cells. */
  readonly kinds: readonly TokenKind[];

  constructor(
    readonly brief: Brief,
    random: Random,
    budget: Budget,
    readonly plan: DraftPlan,
  ) {
    const { genre, grid } = brief.draft;
    super(genre, grid, random, budget, brief.symmetry, true, plan);
    const seeds = this.seeds.flatMap(({ tokens, becomes }) => (becomes ? tokens : []));
    this.blanks = [...new Set([...seeds, ...blanksOf(genre.grid)])];
    this.kinds = genre.grid.filter((kind) => kind.parts || kind.samples.some((token) => this.mayStay(token)));
  }

  /** Whether a new token may stand in the finished puzzle. A blank may only where the genre's custom has it. */
  mayStay(token: string): boolean {
    const { values } = this.brief;
    if (values) return this.brief.allows(token);
    const seeding = this.seeds.find(({ tokens }) => tokens.includes(token));
    return seeding ? !seeding.alwaysReplaced : !token.includes("?");
  }

  override keeping(draft: Draft, changed: Puzzle | undefined): Draft | undefined {
    return changed && this.admits(draft.puzzle, changed) ? super.keeping(draft, changed) : undefined;
  }

  /** Like `keeping`, for a puzzle that need not keep to the brief. */
  suiting(draft: Draft, changed: Puzzle): Draft | undefined {
    return super.keeping(draft, changed);
  }

  override unclued(puzzle: Puzzle): Puzzle {
    const { brief, plan } = this;
    const empty = plan.awaitsClues ? [...brief.free].filter((cell) => !puzzle.hasClue(cell)) : [];
    return (empty.length > 0 ? brief.awaiting(puzzle, empty) : undefined) ?? super.unclued(puzzle);
  }

  /** A solution with clues to come may leave a cell out, which then has no clue yet. */
  override draftOf(puzzle: Puzzle, solution: Board): Draft {
    const marks = solution.views.map((view) => view.marks);
    return super.draftOf(puzzle, this.plan.awaitsClues ? Board.of(puzzle, marks) : solution);
  }

  override isLaid(puzzle: Puzzle, clue: Clue): boolean {
    const cell = cellOf(puzzle, clue);
    const isKept = cell === undefined ? this.brief.keptNames.has(clue.name) : !this.isSpare(cell);
    return isKept || super.isLaid(puzzle, clue);
  }

  override mayHoldClue(puzzle: Puzzle, cell: number): boolean {
    return this.brief.due.has(cell) || (this.brief.free.has(cell) && super.mayHoldClue(puzzle, cell));
  }

  /** Whether a cell may have a clue or not. */
  isSpare(cell: number): boolean {
    return this.brief.free.has(cell) && !this.brief.due.has(cell);
  }

  /** Where a puzzle lacks a clue, or has one that may not stay. */
  lacks(puzzle: Puzzle): Spot[] {
    const { free, due } = this.brief;
    const unfinished = [...free].filter((cell) =>
      puzzle.hasClue(cell) ? !this.mayStay(puzzle.tokens[cell]) : due.has(cell),
    );
    const spots = [
      ...unfinished.map((cell) => spotOfCell(this.grid, cell)),
      ...this.brief.strayKeyClues(puzzle).map(({ spot }) => spot),
    ];
    if (!this.symmetry) return spots;
    const clues = cluesOf(puzzle);
    const taken = new Set([...spots, ...clues.map(({ spot }) => spot)].map(String));
    return [...spots, ...clues.flatMap((clue) => this.twinSpots(clue).filter((spot) => !taken.has(`${spot}`)))];
  }

  private admits(before: Puzzle, after: Puzzle): boolean {
    const { brief } = this;
    // A place is meant to show a value, unless the puzzle would then be too easy.
    const mayHide = (cell: number): boolean => this.isSpare(cell) || (this.plan.difficulty ?? "easy") !== "easy";
    const isAdmitted = (token: string, cell: number): boolean => {
      const old = before.tokens[cell];
      if (token === old || token === ".") return token === old || this.isSpare(cell);
      const hides = numbersIn(token).length < numbersIn(old).length && this.mayStay(old);
      return brief.free.has(cell) && this.mayStay(token) && (!hides || mayHide(cell));
    };
    if (before.tokens !== after.tokens && !after.tokens.every(isAdmitted)) return false;
    const hasSameKeys = (this.genre.keys ?? []).every((key) => before.get(key) === after.get(key));
    return (
      hasSameKeys ||
      (brief.keepsKeyClues(after) && brief.strayKeyClues(after).length <= brief.strayKeyClues(before).length)
    );
  }
}

/** The cell of a clue that is a token of the grid. */
function cellOf({ genre, tokens }: Puzzle, { at, token }: Clue): number | undefined {
  const [cell, other] = at.cells ?? [];
  return other === undefined && token !== undefined && token === tokens[cell] && kindOf(genre, token)
    ? cell
    : undefined;
}

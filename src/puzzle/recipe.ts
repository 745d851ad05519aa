import type { Task } from "../base/budget.ts";
import type { Random } from "../base/random.ts";
import type { Grid } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import type { Symmetry } from "../grid/symmetry.ts";
import type { Board } from "./board.ts";
import type { FindSolutions, Genre, Rule, TokenKind } from "./genre.ts";
import type { Puzzle } from "./puzzle.ts";

/** A position in half cells from the top left corner of the grid, so that the middle of r1c1 is [1, 1]. */
export type Spot = readonly [row: number, column: number];

/** One clue that can be put into, or taken out of, a puzzle or the value of one of its keys. */
export interface Clue<Holder = Puzzle> {
  /** Such as "the 3 at r2c4". */
  readonly name: string;
  /** As a file has it, for a clue in a cell or outside the grid. */
  readonly token?: string;
  readonly at: Place;
  readonly spot: Spot;
  /** Undefined if its place is taken. */
  addTo(holder: Holder): Holder | undefined;
  removeFrom(holder: Holder): Holder;
}

/** What a setter may do with a key. The rules' checkers say which offers are true of a solution. */
export interface KeySetting<Value> {
  /** `start` knows nothing of the genre, so the generator tries other values too where it has no recipe. */
  readonly isGuess?: boolean;
  /** The value that a new puzzle starts with. */
  start(puzzle: Puzzle, random: Random): Value;
  clues?(value: Value, puzzle: Puzzle): Clue<Value>[];
  /** Clues that might be added, in lists of which at most one is wanted. */
  offers?(value: Value, puzzle: Puzzle, random: Random): Clue<Value>[][];
  /** A small change near a cell, for a key that shapes the solution. */
  vary?(value: Value, puzzle: Puzzle, cell: number, random: Random): Value | undefined;
}

/** Clues that shape a solution, and so are laid out before there is one. */
export interface Seeding {
  readonly tokens: readonly string[];
  /** The share of the cells that get one. */
  readonly share: number;
  /** Cells that get one before any are scattered. */
  alwaysAt?(grid: Grid): readonly number[];
  /** They are scattered so as not to touch even at a corner, even if there are then too few. */
  readonly staysApart?: boolean;
  /** The kinds that may replace one, to say more about the solution. */
  readonly becomes?: readonly TokenKind[];
  /** A finished puzzle never shows one that could have been replaced. */
  readonly alwaysReplaced?: boolean;
  /** They only get a solution started, and from then on are clues like those that are read off it. */
  readonly onlyToStart?: boolean;
}

/** What a recipe's last step may call on. */
export interface FinishingContext {
  readonly random: Random;
  readonly findSolutions: FindSolutions;
  /** A puzzle of another size that shares this one's keys, with its solution, if one is found. */
  make(like: Puzzle, height: number, width: number): Task<{ puzzle: Puzzle; solution: Board } | undefined>;
}

/** What the generator needs to know beyond the rules. Every part is optional. */
export interface Recipe {
  /** The side of the grid at which the genre is usually set. By default 7. */
  readonly side?: number;
  /** The symmetry that its layouts have by custom. By default that of its base, or else none. */
  readonly symmetry?: Symmetry;
  /** By default a tenth of the cells are blocked, in a genre that has `#`. */
  readonly seeds?: readonly Seeding[];
  /** The kinds that are read off a solution into empty cells. By default all that are no seeds and replace none. */
  readonly readOff?: readonly TokenKind[];
  /** Whether a cell is the usual place for a clue. By default all are. A symmetric layout takes any. */
  isPlaceForClue?(puzzle: Puzzle, cell: number): boolean;
  /** A clue stands above every column and left of every row, needed or not, and none on the other sides. */
  readonly hasMargins?: boolean;
  /** Thinning alone seldom makes a hard puzzle, so clues are then swapped for others. */
  readonly swapsClues?: boolean;
  /** Most of its unique puzzles need a long what-if, so a draft is changed until short steps solve it, not just until it is unique. */
  readonly repairsBySteps?: boolean;
  /** No part of a clue is left out or shown as `?`. */
  readonly tellsAll?: boolean;
  /** The share of the first answer layer's marks that a good solution makes. */
  readonly fullness?: number;
  /** What else is dull or ugly about a solution, as a number to keep low. One counts as much as one mark too many. */
  flaws?(solution: Board): number;
  /** The rules less the genre's own idea. A puzzle that these alone make unique does not show the genre. */
  readonly plainRules?: readonly Rule[];
  /** For an idea such as "every 3 is given": solutions are found under `plainRules`, and this adds the clues that they need. */
  withDueClues?(puzzle: Puzzle, solution: Board): Puzzle;
  /** For a genre whose sparse puzzles are hopeless for people: how hard to try for a clue's removal, from 0 to 1. */
  readonly thinning?: number;
  /** Why there can be no puzzle of this size, if there cannot. */
  refuses?(grid: Grid): string | undefined;
  /** For a genre whose layouts must be symmetric: the puzzle set up for one symmetry. */
  withSymmetry?(puzzle: Puzzle, symmetry: Symmetry): Puzzle;
  /** Whether a finished puzzle is a fair sample of the genre. */
  accepts?(puzzle: Puzzle, solution: Board): boolean;
  /** Completes a puzzle that has its one solution, or gives it up. */
  finish?(puzzle: Puzzle, context: FinishingContext): Task<Puzzle | undefined>;
}

const USUAL_SIDE = 7;

/** The side of a new puzzle, unless another is asked for. A twist has that of its base. */
export const usualSide = ({ recipe, source }: Genre): number =>
  recipe?.side ?? (source?.base ? usualSide(source.base) : USUAL_SIDE);

/** The symmetry of a new puzzle, unless another or none is asked for. A twist has that of its base. */
export const usualSymmetry = ({ recipe, source }: Genre): Symmetry | undefined =>
  recipe?.symmetry ?? (source?.base && usualSymmetry(source.base));

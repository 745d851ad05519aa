import type { Task } from "../base/budget.ts";
import type { Grid } from "../grid/grid.ts";
import type { Direction, PointKind } from "../grid/lattice.ts";
import type { Place } from "../grid/place.ts";
import type { Written } from "../notation/data.ts";
import type { Field, MappingField } from "../notation/field.ts";
import type { Lit } from "../sat/literal.ts";
import type { Board } from "./board.ts";
import type { Encoding } from "./encoding.ts";
import type { Figure, Icon, LineLook } from "./figure.ts";
import type { MarkSet } from "./marks.ts";
import type { Puzzle } from "./puzzle.ts";
import type { KeySetting, Recipe } from "./recipe.ts";

/** A sentence about a place: how a rule is broken there, or what it demands there. */
export interface Remark {
  readonly at: Place;
  readonly message: string;
  /** What a hint may call the place, such as "row 3". */
  readonly subject?: string;
  /** For a demand: how a hint may say that it is broken, where the board does not show that yet. */
  readonly fault?: string;
}

export interface Rule {
  readonly id: string;
  /** For the rule sheet. */
  readonly sentence: string;
  /** The same with a puzzle's settings filled in. */
  sentenceOn?(puzzle: Puzzle): string;
  /** Other rules that the encoding takes for granted, and that a reason drawn from it must name too. */
  readonly leansOn?: readonly string[];
  /** The key whose clues alone it speaks of. A variant that lacks the key need not have the rule. */
  readonly about?: ClueKey;
  /** For a rule in code: no further clue can take a demand away. */
  readonly lasts?: boolean;
  /** Its encoding demands only what holds whatever clues are `pending`. Then a rule with neither this nor `lasts` is left out. */
  readonly heedsPending?: boolean;
  /** What is broken whatever the open marks become. On a full board that is everything that is broken. */
  check(puzzle: Puzzle, board: Board): Iterable<Remark>;
  /** Adds the constraints. Each group of them follows a `model.because`, which words and places it. */
  encode(puzzle: Puzzle, model: Encoding): void;
}

/** What one token tells the rules. A part that the token lacks, or shows as `?`, is absent. */
export interface ClueParts {
  readonly letter?: string;
  readonly arrow?: Direction;
  readonly arrows?: readonly Direction[];
  /** A list such as 1/2/?, in which a ? is undefined. */
  readonly numbers?: readonly (number | undefined)[];
  /** `number`, or another name that a pattern gives a number. */
  readonly [name: string]: string | number | readonly (number | undefined)[] | undefined;
}

/** How the tokens of a kind come apart, and are put together. */
export interface TokenParts<Value> {
  readonly names: readonly string[];
  of(value: Value): ClueParts;
  /** The token with these parts, if there is one. */
  write(parts: ClueParts): string | undefined;
}

/** A kind of clue that stands in a cell of `grid`. */
export interface TokenKind<Value = unknown> {
  /** Kinds with one id are read as one, so that a shared rule finds numbers of any range. */
  readonly id: string;
  /** The word by which rules know its cells. */
  readonly name?: string;
  readonly parts?: TokenParts<Value>;
  readonly syntax: string;
  readonly meaning: string;
  /** Some of its tokens, to suggest in place of a mistyped one and to try in tests. */
  readonly samples: readonly string[];
  /** The tokens worth trying in place of `current`, when reading clues off a solution. By default `samples`. */
  sharper?(current: string, grid: Grid): readonly string[];
  /** Tokens that say less than this one. Those that a genre lacks are passed over. */
  vaguer?(token: string): readonly string[];
  /** Its letters only tell kinds of thing apart, so a drawing may show any symbols for them. */
  readonly isAnySymbol?: boolean;
  /** Its cell is no part of the answer's board, like a blocked one. */
  readonly takesNoAnswer?: boolean;
  read(token: string): Value | undefined;
  figure(cell: number, value: Value): Figure;
}

export type KeyEditing =
  | { readonly kind: "areas"; readonly dashed?: boolean }
  | { readonly kind: "signs" | "diagram" | "segments" | "example" }
  | { readonly kind: "walls" | "differences" }
  | { readonly kind: "outside"; readonly tokens: readonly TokenKind[] }
  | { readonly kind: "bulb-lines"; readonly look?: LineLook }
  | { readonly kind: "pairs"; readonly outside: boolean; readonly numbered: boolean }
  /** Without a size they are cages of any size. */
  | { readonly kind: "pieces"; readonly size?: number }
  | { readonly kind: "number"; readonly caption: string; readonly least: number; readonly optional?: boolean }
  | { readonly kind: "choice"; readonly caption: string; readonly choices: readonly string[] }
  | { readonly kind: "text"; readonly caption: string; readonly suggestions?: readonly string[] };

export type { Written };

/** A kind of clue that has keys of its own in the file. */
export interface ClueKey<Value = unknown> {
  readonly keys: readonly string[];
  readonly syntax: string;
  /** `puzzle` already holds the grid, and the keys that the genre lists before this one. */
  read(file: MappingField, puzzle: Puzzle): Value;
  /** The keys as a file holds them. Those with nothing to say are left out. */
  write?(value: Value, puzzle: Puzzle): Readonly<Record<string, Written | undefined>>;
  figures(value: Value, puzzle: Puzzle): Iterable<Figure>;
  /** Whether a solver must not be shown the value. */
  isSecret?(puzzle: Puzzle): boolean;
  /** The value is the puzzle's answer, which a link holds only on request. */
  readonly isAnswer?: boolean;
  readonly setting?: KeySetting<Value>;
  /** How a setter changes it in the editor. Without this, as text. */
  readonly editing?: KeyEditing;
}

/** One layer of a board. `marks` holds YES, NO or OPEN for each mark. */
export interface LayerView {
  readonly marks: Int8Array;
}

/** An answer layer as a file holds it. */
export type WrittenLayer = string | readonly string[] | Readonly<Record<string, string>>;

/** How an answer key is read off a full layer. */
export interface KeyFamily<View extends LayerView> {
  /** For the rule sheet. */
  readonly sentence: string;
  /** What a marked line runs through. Absent if the key is read from the whole grid. */
  readonly along?: PointKind;
  read(view: View, points: readonly number[]): string;
}

/** What a player does to make an answer layer's marks. It settles the look of the grid too. */
export type AnswerKind =
  | "cells"
  | "numbers"
  | "options"
  | "cell-lines"
  | "dot-lines"
  | "regions"
  /** Regions that can also be written as their sizes. */
  | "sized-regions"
  | "bridges"
  | "hops"
  | "polygons"
  | "loops"
  | "reply";

/** A kind of answer. Checkers see it as a `View`, and encodings as `Variables`. */
export interface AnswerLayer<View extends LayerView = LayerView, Variables = unknown> {
  readonly name: string;
  readonly kind: AnswerKind;
  readonly syntax: string;
  /** The other layers settle it, so a player may leave it out. */
  readonly implied?: boolean;
  /** Drawn on a copy of the grid of its own. */
  readonly ownGrid?: boolean;
  readonly key?: KeyFamily<View>;
  /** What a layer of `cells` puts in them, if that is not shading. */
  readonly object?: Icon;
  /** A layer of `cells` in which every cell takes a stone: black for its mark, and white for none. */
  readonly hasStones?: boolean;
  /** For numbers and symbols: what a cell may hold, in the order of its marks, and whether it may hold none. */
  values?(puzzle: Puzzle): readonly (string | number)[];
  readonly mayBeEmpty?: boolean;
  /** Its `values` are worked out from the clues. */
  readonly valuesVary?: boolean;
  marks(puzzle: Puzzle): MarkSet;
  view(puzzle: Puzzle, marks: Int8Array): View;
  /** `lits` has one literal for each mark. */
  declare(puzzle: Puzzle, model: Encoding, lits: readonly Lit[]): Variables;
  /** What marks cannot express, such as half a line, is no bad input: the view keeps it for a rule to report. */
  read(puzzle: Puzzle, field: Field): View;
  /** For marks that depend on the clues: a draft with stand-ins for those that its written answer needs and it lacks. */
  withStandIns?(draft: Puzzle, field: Field): Puzzle;
  /** What keeps a view from being an answer under any rules, such as a cell without its number. */
  flaws?(view: View): Iterable<Remark>;
  write(view: View): WrittenLayer;
  figures(view: View): Iterable<Figure>;
}

/** One way to complete a puzzle whose rules are partly hidden. */
export interface Candidate {
  readonly name: string;
  readonly sentence: string;
  readonly puzzle: Puzzle;
  /** Where the wrong answers that come with the puzzle break the hidden rule. */
  readonly breaches: readonly Breach[];
}

/** A place where a wrong answer to a puzzle's example breaks a rule. */
export interface Breach extends Remark {
  /** Which of the wrong answers, from 1. */
  readonly wrong: number;
  readonly example: Puzzle;
  readonly board: Board;
  /** The setter's caption. */
  readonly note?: string;
}

/** Up to `limit` solutions of a puzzle that needs no resolving. */
export type FindSolutions = (puzzle: Puzzle, limit: number) => Task<Board[]>;

export interface Tuning {
  /** One for each of the genre's, with its id. */
  readonly rules: readonly Rule[];
  /** They add constraints that follow from the rules, and only save time. */
  readonly lemmas: readonly Rule["encode"][];
}

export interface GenreSource {
  /** Its genre file as plain data, or for a twist the keys of its puzzle's file that state it. */
  readonly file: Readonly<Record<string, Written>>;
  /** What that builds on: a shipped genre, or one in code. */
  readonly base?: Genre;
  /** Every copy of Gridwright has it, so a puzzle need only name it. */
  readonly isShipped: boolean;
}

export interface Genre {
  readonly id: string;
  readonly name: string;
  /** Other names that people know it by. */
  readonly aliases?: readonly string[];
  /** Who invented the genre, as far as that is known. */
  readonly inventor: string;
  /** The clues that `grid` may hold, besides `.` for none. */
  readonly grid: readonly TokenKind[];
  readonly square?: boolean;
  /** The puzzle has no cells, and its file no `grid`. */
  readonly gridless?: boolean;
  readonly keys?: readonly ClueKey[];
  readonly answer: readonly AnswerLayer[];
  /** Layers that must exist, and are no part of the answer. */
  readonly hidden?: readonly AnswerLayer[];
  readonly rules: readonly Rule[];
  /** The quickest encodings that are sound in the company of the genre's rules. */
  tuning?(genre: Genre): Tuning;
  /** Throws an InputError for a puzzle on which the rules would cost too much. */
  vet?(puzzle: Puzzle): void;
  /** For a genre that is written in the rule language. */
  readonly source?: GenreSource;
  /** What a solver needs to know besides the rules. */
  readonly note?: string;
  /** What was chosen where the inventor's text leaves room. */
  readonly readings?: readonly string[];
  /** A small puzzle with one solution: a puzzle file less its `genre`, as text or as plain data. */
  readonly example?: string | GenreSource["file"];
  readonly recipe?: Recipe;
  /** What a picture of an answer shows beyond its layers. */
  adornments?(puzzle: Puzzle, board: Board): Iterable<Figure>;
  /** Works out which rules apply. It gives at least one candidate, or throws an InputError. */
  resolve?(puzzle: Puzzle, findSolutions: FindSolutions): Task<Candidate[]>;
  /** For a genre that is sound with several solutions: all that count as the same as this one, itself first. */
  images?(puzzle: Puzzle, solution: Board): Board[];
  /** A warning to go with the verdict `unique`, given the solution's images. */
  caveat?(images: readonly Board[]): string | undefined;
}

import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type Lookup, type Plain, type Term, type Type, term } from "../term.ts";

/** `list` and `any` take more than one type. A `condition` is judged anew at each place that the word asks about. */
export type Parameter = Type | "list" | "any" | "condition";

/** What a word may call on while it builds its term. */
export interface Builder {
  /** A variable for the items of a list. */
  itemOf(list: Term): Term;
  /** The word's condition at a place. */
  condition(at: Term): Term;
  /** An expression of the built-in words, at a place. */
  phrase(text: string, at: Term, variables?: Readonly<Record<string, Term>>): Term;
  /** An expression from the genre file, about the whole grid. */
  expression(text: string): Term;
  refuse(cause: string): never;
}

/** One meaning of a word. A word may have several, which differ in what they take. */
export interface Word {
  readonly name: string;
  readonly takes: readonly Parameter[];
  /** Its first argument may be left out, and is then the place that is being spoken of. */
  readonly isPlaced?: boolean;
  /** For the manual and the editor. A word without it is not offered. */
  readonly means?: string;
  build(args: readonly Term[], builder: Builder): Term;
}

/** A signature such as `ray(cell, direction)`. A first parameter that is a place or a list may be left out. */
export function signed(signature: string): Pick<Word, "name" | "takes" | "isPlaced"> {
  const [name, ...takes] = signature.split(/[(), ]+/).filter(Boolean);
  return { name, takes: takes as Parameter[], isPlaced: /^(cell|edge|dot|list|any|.*\[\])$/.test(takes[0] ?? "") };
}

export const builtWord = (signature: string, means: string | undefined, build: Word["build"]): Word => ({
  ...signed(signature),
  means,
  build,
});

/** A word that the puzzle alone answers. Only numbers that it takes may depend on the answer. */
export function lookupWord(
  signature: string,
  gives: Type,
  means: string | undefined,
  value: (puzzle: Puzzle, ...args: never[]) => Plain,
  more: Partial<Lookup> = {},
): Word {
  const lookup: Lookup = { id: signature, value, ...more };
  return builtWord(signature, means, (args, { refuse }) => {
    const canVary = (gives === "number" || gives === "truth") && args.every(({ type }) => type === "number");
    if (!canVary && !args.every(({ isFixed }) => isFixed))
      refuse("needs something that the puzzle settles, and this depends on the answer.");
    return term("lookup", gives, args, { lookup });
  });
}

/** A word that stands for an expression, in which `a`, `b` and `c` are its arguments and `meets` is its condition. */
export function phraseWord(signature: string, means: string | undefined, text: string): Word {
  return builtWord(signature, means, (args, { phrase }) =>
    phrase(text, args[0], Object.fromEntries(args.map((arg, i) => ["abc"[i], arg]))),
  );
}

/** For a `Lookup`: a list of at most these lengths, from the outside in. */
export const upTo = (lengths: (puzzle: Puzzle) => number[]): Partial<Lookup> => ({
  bound: (puzzle) => [...lengths(puzzle), 0],
});
export const few = (length: number): Partial<Lookup> => upTo(() => [length]);
export const oneLine = upTo(({ grid }) => [Math.max(grid.height, grid.width)]);

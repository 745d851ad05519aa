// The tree that the interpreters run. Words that are defined by other words are written out by then.

import type { Board } from "../puzzle/board.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { AnswerLayer, Rule, TokenKind } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Lit } from "../sat/literal.ts";
import { type Direct, directOf } from "./direct.ts";
import type { Property } from "./shapes/property.ts";

/** A `shape` is a set of cells that may be turned and mirrored, and a `pose` one that may only be moved. */
type Scalar = "truth" | "number" | "direction" | "cell" | "edge" | "dot" | "shape" | "pose";
export type Type = Scalar | `${string}[]`;

export const listOf = (type: Type): Type => `${type}[]`;
export const isList = (type: string): boolean => type.endsWith("[]");
export const itemOf = (type: Type): Type => type.slice(0, -2) as Type;
export const isPlace = (type: string): boolean => ["cell", "edge", "dot", "direction"].includes(type);

/**
 * A value that the puzzle alone settles. Undefined is a missing number or place. An edge is a side of a cell, and the
 * places outside the grid are cells that come after its own.
 */
export type Plain = number | boolean | undefined | readonly Plain[];

/** A function of the puzzle: its geometry, its clues, or arithmetic. It never gets a missing value. */
export interface Lookup {
  readonly id: string;
  value(puzzle: Puzzle, ...args: never[]): Plain;
  /** Which clues it reads: the token of its place, those under a key, or the tokens of some cells about its place. */
  readonly reads?: "token" | "key" | ((puzzle: Puzzle, place: number) => readonly number[]);
  /** For a condition on a token: whether it holds for all the tokens of a kind, or for none. Undefined if for some. */
  ofKind?(kind: TokenKind): boolean | undefined;
  /** It gives marks of a layer, which makes room for pending clues by itself. */
  readonly findsMarks?: boolean;
  /** It gives sets of cells, each of which still contains one of its sets after more clues have come. */
  readonly narrows?: boolean;
  /** It takes places outside the grid too. */
  readonly outside?: boolean;
  /** It gives the cells or the edges round a cell, of which the last may meet the first. */
  readonly isRing?: boolean;
  /** Bounds its result from those of its arguments: a list's length, then its items', and last a number's size. */
  bound?(puzzle: Puzzle, ...args: readonly (readonly number[])[]): number[];
  /** For a list that may be empty: whether there is one. */
  readonly presence?: Lookup;
}

/** What holds groups together. `member` and `link` speak of the point or the edge in `slot`. */
export interface Grouping {
  readonly key: string;
  readonly on: "cells" | "corners" | "dots";
  readonly slot: number;
  readonly member: Term;
  /** Without it, any two members that meet are linked. */
  readonly link?: Term;
  /** Two adjacent cells of one group are always linked. */
  readonly isDivision: boolean;
}

/** A test of the shapes of one or two sets of cells. */
export interface ShapeTest {
  readonly id: string;
  readonly property?: Property;
  holds(puzzle: Puzzle, ...sets: readonly (readonly number[])[]): boolean;
}

/** A number that a layer in code has at a cell. */
export interface Reading {
  readonly id: string;
  on(puzzle: Puzzle, board: Board, cell: number): number | undefined | "open";
  /** At most one of the literals is true, and none if the number is missing. */
  options(puzzle: Puzzle, model: Encoding, cell: number): { value: number; lit: Lit }[];
}

export type Structure = Pick<Rule, "id" | "check" | "encode">;

interface Details {
  /** A constant, or the slot of a variable. */
  readonly n?: number;
  readonly lookup?: Lookup;
  readonly layer?: AnswerLayer;
  readonly grouping?: Grouping;
  /** The name of a hidden number. Its arguments are its key, its least value and perhaps its greatest. */
  readonly unknown?: string;
  readonly test?: ShapeTest;
  readonly reading?: Reading;
  /** A demand on a whole layer, such as one loop. */
  readonly structure?: Structure;
  /** The two lists that it says are equal, for an encoder that knows a better way than its arguments. */
  readonly equates?: readonly Term[];
}

/** Those that bind the variable in slot `n`: to each item of their first argument, for their second. */
const BINDERS = ["map", "where", "until", "stretches"] as const;

export type Op =
  | (typeof BINDERS)[number]
  | ("constant" | "slot" | "lookup" | "mark" | "visited" | "value" | "reading" | "unknown")
  | ("not" | "and" | "or" | "choose" | "present" | "one-if")
  | ("equal" | "differ" | "less" | "add" | "negate")
  | ("list" | "join" | "unique" | "reversed" | "pairs" | "item" | "capacity" | "contains")
  | ("any" | "count" | "sum" | "product" | "max" | "different" | "distinct" | "records")
  | ("group" | "groups" | "together" | "shape" | "connected" | "structure");

export interface Term extends Details {
  readonly op: Op;
  readonly type: Type;
  readonly args: readonly Term[];
  readonly n: number;
  /** What the puzzle alone settles: which items a list has, then the same for those items, and last the values. */
  readonly known: readonly boolean[];
  readonly isFixed: boolean;
  /** The slots that it reads and does not bind. */
  readonly free: readonly number[];
  /** How many terms it has when it is written out. */
  readonly size: number;
  readonly direct: Direct | undefined;
}

const depthOf = (type: Type): number => (type.length - type.replaceAll("[]", "").length) / 2;

/** Places are always known, so only which of them a list has can be open. */
export function knownAs(type: Type, isFixed: boolean): boolean[] {
  const lists = Array<boolean>(depthOf(type)).fill(isFixed);
  return [...lists, isFixed || isPlace(type.replaceAll("[]", ""))];
}

function knownOf(op: Op, type: Type, args: readonly Term[]): readonly boolean[] {
  const [first, second] = args;
  const [has = true, ...items] = first?.known ?? [];
  switch (op) {
    case "map":
      return [has, ...second.known];
    case "where":
    case "until":
      return [has && second.isFixed, ...items];
    case "stretches":
      return [has && second.isFixed, has && second.isFixed, ...items];
    case "join":
      return [has && items[0], ...items.slice(1)];
    case "pairs":
      return [has, true, ...items];
    case "reversed":
    case "unique":
      return first.known;
    case "list":
      return [true, ...first.known.map((_, depth) => args.every(({ known }) => known[depth]))];
    case "item":
      return has && second.isFixed ? items : knownAs(type, false);
    case "capacity":
      return [true];
    default: {
      const isOpen = [
        "mark",
        "visited",
        "value",
        "reading",
        "unknown",
        "group",
        "groups",
        "together",
        "connected",
        "structure",
      ].includes(op);
      return knownAs(type, !isOpen && args.every(({ isFixed }) => isFixed));
    }
  }
}

export function term(
  op: Op,
  type: Type,
  args: readonly Term[] = [],
  details: Details = {},
  known?: readonly boolean[],
): Term {
  const { n = 0, lookup, layer, grouping, unknown, test, reading, structure, equates } = details;
  const binds = BINDERS.some((binder) => binder === op);
  const slots =
    op === "slot" ? [n] : args.flatMap(({ free }, i) => free.filter((slot) => !(binds && i > 0 && slot === n)));
  const own = known ?? knownOf(op, type, args);
  const size = args.reduce((sum, arg) => sum + arg.size, 1 + (grouping?.member.size ?? 0));
  // All terms have one shape, which keeps the interpreters quick.
  const [isFixed, free] = [own.every(Boolean), [...new Set(slots)]];
  const direct = isFixed ? directOf({ op, type, args, n, lookup, free }) : undefined;
  return {
    op,
    type,
    args,
    n,
    known: own,
    isFixed,
    free,
    size,
    direct,
    lookup,
    layer,
    grouping,
    unknown,
    test,
    reading,
    structure,
    equates,
  };
}

/** NaN stands for a missing number. */
export const constant = (type: Type, n: number): Term => term("constant", type, [], { n });
export const truth = (holds: boolean): Term => constant("truth", Number(holds));
export const negation = (inner: Term): Term => (inner.op === "not" ? inner.args[0] : term("not", "truth", [inner]));
export const junction = (op: "and" | "or", parts: readonly Term[]): Term =>
  term(
    op,
    "truth",
    parts.flatMap((part) => (part.op === op && !part.equates ? part.args : [part])),
  );

/** A text that is equal for two terms just when they say the same in the same way, whatever their variables are called. */
export function keyOf(root: Term, slots: number[] = []): string {
  const { op, args, n, lookup, layer, grouping, unknown, test, reading, structure } = root;
  const isSlot = op === "slot" || BINDERS.some((binder) => binder === op);
  if (isSlot && !slots.includes(n)) slots.push(n);
  const details = [
    isSlot ? slots.indexOf(n) : n,
    lookup?.id,
    layer?.name,
    grouping?.key,
    unknown,
    test?.id,
    reading?.id,
    structure?.id,
  ];
  return `${op}:${details.join(":")}(${args.map((arg) => keyOf(arg, slots))})`;
}

/** Whether a term, or any within it, passes a test. */
export function holdsTerm(root: Term, test: (term: Term) => boolean): boolean {
  const { args, grouping } = root;
  const inner = [...args, grouping?.member, grouping?.link];
  return test(root) || inner.some((part) => part !== undefined && holdsTerm(part, test));
}

/** The result of a lookup on plain values. With a missing one it is missing too, or false, or empty. */
export function lookUp({ lookup, type, args }: Term, puzzle: Puzzle, values: readonly Plain[]): Plain {
  let isMissing = !lookup;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value === undefined || (args[i].type === "cell" && Number(value) >= puzzle.grid.size && !lookup?.outside))
      isMissing = true;
  }
  const result = isMissing ? undefined : lookup?.value(puzzle, ...(values as never[]));
  return result ?? (type === "truth" ? false : isList(type) ? [] : undefined);
}

/** Remembers the values of terms that speak of at most one variable. */
export class Memo<Value> {
  private readonly byTerm = new Map<Term, Map<Value | undefined, Value>>();

  constructor(private readonly slots: readonly Value[]) {}

  of(term: Term, compute: (term: Term) => Value): Value {
    if (term.free.length > 1) return compute(term);
    const key = term.free.length > 0 ? this.slots[term.free[0]] : undefined;
    const known = this.byTerm.get(term) ?? new Map<Value | undefined, Value>();
    if (known.size === 0) this.byTerm.set(term, known);
    if (!known.has(key)) known.set(key, compute(term));
    return known.get(key) as Value;
  }
}

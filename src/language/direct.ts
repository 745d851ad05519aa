// Much of what a rule works out only finds places and reads clues. Each such term is made a function once, which spares
// both interpreters most of their steps. Nothing here knows of a board or a model.
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Lookup, Op, Plain, Term } from "./term.ts";

export type Direct = (puzzle: Puzzle, slots: unknown[]) => Plain;

type Shape = Pick<Term, "op" | "type" | "args" | "n" | "lookup" | "free">;
type Items = readonly Plain[];

const EMPTY: Items = [];

const missingOf = ({ type }: Shape): Plain => (type === "truth" ? false : type.endsWith("[]") ? EMPTY : undefined);

function ofLookup(shape: Shape, [first, second]: readonly Direct[]): Direct | undefined {
  const { value, outside } = shape.lookup as Lookup;
  const [{ args }, missing] = [shape, missingOf(shape)];
  const call = value as (puzzle: Puzzle, a?: Plain, b?: Plain) => Plain;
  const [needsCell, secondNeedsCell] = args.map(({ type }) => type === "cell" && !outside);
  if (args.length > 2 || args.some(({ type }) => type === "truth")) return undefined;
  if (!first) return (puzzle) => call(puzzle) ?? missing;
  const slot = args[0].op === "slot" ? args[0].n : -1;
  return (puzzle, slots) => {
    const a = slot >= 0 ? (slots[slot] as Plain) : first(puzzle, slots);
    if (a === undefined || (needsCell && (a as number) >= puzzle.grid.size)) return missing;
    if (!second) return call(puzzle, a) ?? missing;
    const b = second(puzzle, slots);
    if (b === undefined || (secondNeedsCell && (b as number) >= puzzle.grid.size)) return missing;
    return call(puzzle, a, b) ?? missing;
  };
}

/** `and` if `decisive` is false, and `or` if it is true. */
const ofJunction =
  (decisive: boolean) =>
  (_: Shape, ways: readonly Direct[]): Direct =>
  (puzzle, slots) => {
    for (let i = 0; i < ways.length; i++) if (ways[i](puzzle, slots) === decisive) return decisive;
    return !decisive;
  };

/** `where`, or `until`, which ends at the first item that meets the condition. */
function ofChoice({ op, n }: Shape, [list, body]: readonly Direct[]): Direct {
  const isWanted = op === "where";
  return (puzzle, slots) => {
    const items = list(puzzle, slots) as Items;
    const kept: Plain[] = [];
    for (let i = 0; i < items.length; i++) {
      slots[n] = items[i];
      if (body(puzzle, slots) === isWanted) kept.push(items[i]);
      else if (!isWanted) break;
    }
    return kept;
  };
}

function ofMap({ type, n }: Shape, [list, body]: readonly Direct[]): Direct {
  const keepsMissing = type === "number[]";
  return (puzzle, slots) => {
    const items = list(puzzle, slots) as Items;
    const results: Plain[] = [];
    for (let i = 0; i < items.length; i++) {
      slots[n] = items[i];
      const result = body(puzzle, slots);
      if (result !== undefined || keepsMissing) results.push(result);
    }
    return results;
  };
}

/** `any` or `count`. A list of conditions has no function of its own, since each interpreter has its own truths. */
function ofTally({ op, args: [conditions] }: Shape): Direct | undefined {
  const [list, body] = conditions.op === "map" ? conditions.args.map(({ direct }) => direct) : [];
  if (!list || !body) return undefined;
  const [isAny, { n }] = [op === "any", conditions];
  return (puzzle, slots) => {
    const items = list(puzzle, slots) as Items;
    let count = 0;
    for (let i = 0; i < items.length && !(isAny && count > 0); i++) {
      slots[n] = items[i];
      if (body(puzzle, slots)) count++;
    }
    return isAny ? count > 0 : count;
  };
}

function ofStretches({ n, args: [{ lookup }] }: Shape, [list, body]: readonly Direct[]): Direct | undefined {
  if (lookup?.isRing) return undefined;
  return (puzzle, slots) => {
    const stretches: Plain[][] = [];
    let stretch: Plain[] = [];
    for (const item of list(puzzle, slots) as Items) {
      slots[n] = item;
      if (!body(puzzle, slots)) stretch = stretch.length > 0 ? [] : stretch;
      else if (stretch.push(item) === 1) stretches.push(stretch);
    }
    return stretches;
  };
}

function ofItem(shape: Shape, [list, position]: readonly Direct[]): Direct {
  const missing = missingOf(shape);
  return (puzzle, slots) => (list(puzzle, slots) as Items)[Number(position(puzzle, slots)) - 1] ?? missing;
}

function ofJoin(_: Shape, [lists]: readonly Direct[]): Direct {
  return (puzzle, slots) => {
    const all: Plain[] = [];
    for (const list of lists(puzzle, slots) as Items[]) for (let i = 0; i < list.length; i++) all.push(list[i]);
    return all;
  };
}

/** An operation that needs only the values of its one or two arguments. */
const ofValues =
  <A, B>(apply: (a: A, b: B) => Plain) =>
  (_: Shape, [first, second]: readonly Direct[]): Direct =>
  (puzzle, slots) =>
    apply(first(puzzle, slots) as A, second?.(puzzle, slots) as B);

type Num = number | undefined;

const MAKERS: Partial<Record<Op, (shape: Shape, ways: readonly Direct[]) => Direct | undefined>> = {
  ...{ lookup: ofLookup, item: ofItem, map: ofMap, where: ofChoice, until: ofChoice, stretches: ofStretches },
  ...{ join: ofJoin, and: ofJunction(false), or: ofJunction(true) },
  not:
    (_, [inner]) =>
    (puzzle, slots) =>
      !inner(puzzle, slots),
  equal:
    (_, [first, second]) =>
    (puzzle, slots) => {
      const a = first(puzzle, slots);
      return a !== undefined && a === second(puzzle, slots);
    },
  list:
    ({ type }, ways) =>
    (puzzle, slots) =>
      ways.map((way) => way(puzzle, slots)).filter((item) => item !== undefined || type === "number[]"),
  present: ofValues((a: Num) => a !== undefined),
  differ: ofValues((a: Num, b: Num) => a !== undefined && b !== undefined && a !== b),
  less: ofValues((a: Num, b: Num) => Number(a) < Number(b)),
  add: ofValues((a: Num, b: Num) => (a === undefined || b === undefined ? undefined : a + b)),
  contains: ofValues((list: Items, place: Plain) => list.includes(place)),
  reversed: ofValues((list: Items) => list.toReversed()),
  unique: ofValues((list: Items) => [...new Set(list)]),
  distinct: ofValues((list: Num[]) => [...new Set(list)].filter((item) => item !== undefined).sort((a, b) => a - b)),
};

/** The model and the checkers of one puzzle ask for the same sets, so the latest puzzle's are kept. */
let latest: { puzzle: Puzzle; results: Map<Direct, Map<unknown, Plain>> } | undefined;

function remembering(way: Direct, [slot]: readonly number[]): Direct {
  return (puzzle, slots) => {
    if (latest?.puzzle !== puzzle) latest = { puzzle, results: new Map() };
    const known = latest.results.get(way) ?? new Map<unknown, Plain>();
    if (known.size === 0) latest.results.set(way, known);
    const key = slot === undefined ? undefined : slots[slot];
    const result = known.get(key);
    if (result !== undefined) return result;
    const found = way(puzzle, slots);
    known.set(key, found);
    return found;
  };
}

const COSTLY: readonly Op[] = ["join", "distinct", "any", "count", "where"];

/** For a term that the puzzle settles. Undefined if it or a part of it is left to the interpreters. */
export function directOf(shape: Shape): Direct | undefined {
  const { op, type, args, n, free } = shape;
  if (type.startsWith("truth[") || (type === "truth" && op === "slot")) return undefined;
  if (op === "slot") return (_, slots) => slots[n] as Plain;
  if (op === "constant") {
    const value = type === "truth" ? n > 0 : Number.isNaN(n) ? undefined : n;
    return () => value;
  }
  const ways = args.flatMap(({ direct }) => direct ?? []);
  const isTally = op === "any" || op === "count";
  const way = isTally ? ofTally(shape) : ways.length === args.length ? MAKERS[op]?.(shape, ways) : undefined;
  return way && free.length <= 1 && COSTLY.includes(op) ? remembering(way, free) : way;
}

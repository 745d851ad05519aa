// Bounds on what a rule takes to check and to encode, worked out before anything is built.
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clause, Statement } from "./statement.ts";
import { isList, lookUp, type Plain, type Term } from "./term.ts";
import { valuesOf } from "./words/layers.ts";

/** In steps, each about one term worked out or one clause made. */
export const MOST_STEPS = 30_000_000;

/** How long a list can be, then its items, and last how large a number can be. */
type Bound = readonly number[];

const widest = (bounds: readonly Bound[]): Bound =>
  bounds.reduce((a, b) => b.map((size, i) => Math.max(size, a[i] ?? 0)), []);

function boundOfValue(value: Plain, depth: number): Bound {
  if (depth === 0) return [Math.abs(Number(value ?? 0))];
  const items = value as readonly Plain[];
  return [items.length, ...widest([Array(depth).fill(0), ...items.map((item) => boundOfValue(item, depth - 1))])];
}

export class Estimate {
  steps = 0;
  /** The largest number that has come up. */
  largest = 0;
  private readonly slots: Bound[] = [];
  /** Terms without variables are worked out once, and so are groups. */
  private readonly once = new Map<Term | string, Bound>();

  constructor(
    private readonly puzzle: Puzzle,
    /** The greatest value of a hidden number that is given no range. */
    private readonly hidden: number,
  ) {}

  add(clause: Clause): void {
    const { places, place, variable, holds, hint = [], fault = [] } = clause;
    let times = this.bind(place.n, this.bound(places, 1));
    if (variable) times *= this.bind(variable.slot.n, this.bound(variable.list, times));
    for (const root of [holds, ...hint, ...fault])
      if (typeof root === "object" && "op" in root) this.bound(root, times);
  }

  /** Counts the steps for working a term out so many times. */
  bound(term: Term, times: number): Bound {
    this.steps += times;
    const isOnce = term.free.length === 0 && term.args.length > 0 && term.op !== "lookup";
    const bound =
      this.once.get(term) ?? this.compute(term, isOnce && ["any", "count", "sum", "max"].includes(term.op) ? 1 : times);
    if (term.free.length === 0 && (term.args.length === 0 || term.type === "number")) this.once.set(term, bound);
    if (term.type === "number") this.largest = Math.max(this.largest, bound[0]);
    return bound;
  }

  private bind(slot: number, [length, ...item]: Bound): number {
    this.slots[slot] = item;
    return length;
  }

  private compute(term: Term, times: number): Bound {
    const { op, args, n, grouping } = term;
    const { grid } = this.puzzle;
    const spend = (steps: number): void => {
      this.steps += times * steps;
    };
    if (op === "map" || op === "where" || op === "until" || op === "stretches") {
      const list = this.bound(args[0], times);
      // What is asked of each cell of a group is worked out once for all groups.
      const isShared =
        !args[0].known[0] && op === "map" && args[1].free.every((slot) => slot === n) && this.isGroup(args[0]);
      const body = this.bound(args[1], (isShared ? 1 : times) * this.bind(n, list));
      spend(op === "stretches" ? list[0] ** 2 : list[0]);
      return op === "map" ? [list[0], ...body] : op === "stretches" ? [list[0], ...list] : list;
    }
    if (grouping && !this.once.has(grouping.key)) {
      this.once.set(grouping.key, []);
      this.slots[grouping.slot] = [0];
      for (const part of [grouping.member, grouping.link]) if (part) this.bound(part, 2 * grid.dots.size);
    }
    const bounds = args.map((arg) => this.bound(arg, times));
    const [[length = 0, size = 0] = [], other = [0]] = bounds;
    const isOpen = !term.isFixed;
    switch (op) {
      case "slot":
        return this.slots[n];
      case "constant":
        return [Math.abs(n) || 0];
      case "lookup":
        return this.lookedUp(term, bounds, spend);
      case "value":
        return [Math.max(0, ...(term.layer ? valuesOf(term.layer, this.puzzle) : []))];
      case "reading":
        return [grid.size];
      case "unknown":
        return [Math.max(other[0], bounds[2]?.[0] ?? this.hidden)];
      case "choose":
        return widest(bounds.slice(1));
      case "equal":
      case "differ":
      case "less":
        if (!args[0].isFixed && !args[1].isFixed) spend(2 * Math.min(length, other[0]));
        return [1];
      case "add":
        if (!args[0].isFixed && !args[1].isFixed)
          spend(Math.min(length, other[0]) * Math.min(length + other[0], USUAL_LEVELS));
        return [length + other[0]];
      case "negate":
      case "reversed":
        return bounds[0];
      case "list":
        return [args.length, ...widest(bounds)];
      case "join":
        spend(length * size);
        return [length * size, ...bounds[0].slice(2)];
      case "unique":
        return [Math.min(length, 2 * grid.dots.size), 0];
      case "pairs":
        spend(length ** 2);
        return [length ** 2 / 2, 2, ...bounds[0].slice(1)];
      case "item":
        spend(args[0].known[0] && args[1].isFixed ? 1 : length * (size + other[0]));
        return bounds[0].slice(1);
      case "count":
      case "capacity":
        spend(length);
        return [length];
      case "sum":
        spend(
          isOpen && !this.isGroup(args[0])
            ? length * size * Math.min(length * size, USUAL_LEVELS)
            : length * (isOpen ? size : 1),
        );
        return [length * size];
      case "product":
        if (isOpen && args[0].op === "map" && args[0].args[1].op === "count") spend(length * size * USUAL_LEVELS);
        else spend(isOpen ? Math.min(Math.max(2, size) ** length, (length + 1) ** size * size ** 2) : length);
        return [Math.max(1, size) ** length];
      case "max":
      case "different":
      case "distinct":
      case "records":
        spend(length * (isOpen ? size + 1 : 1));
        return op === "distinct"
          ? [isOpen ? 2 * size + 1 : length, size]
          : op === "records"
            ? [length, 1]
            : [op === "max" ? size : 1];
      case "group":
        return [grid.dots.size, 0];
      case "groups":
        return [grid.dots.size, grid.dots.size, 0];
      default:
        spend(isList(args[0]?.type ?? "") ? length : 0);
        return [1];
    }
  }

  private isGroup({ op, args, known }: Term): boolean {
    return (
      op === "group" ||
      (op === "slot" && !known[0]) ||
      (op === "item" && !known[0]) ||
      ((op === "map" || op === "where") && this.isGroup(args[0]))
    );
  }

  private lookedUp(term: Term, bounds: readonly Bound[], spend: (steps: number) => void): Bound {
    const { puzzle } = this;
    const depth = term.known.length - 1;
    if (!term.isFixed) spend(bounds.reduce((cases, [size], i) => cases * (term.args[i].isFixed ? 1 : size + 1), 1));
    const usual = (): Bound =>
      term.args.length === 0
        ? boundOfValue(lookUp(term, puzzle, []), depth)
        : [...Array(depth).fill(puzzle.grid.size), 1];
    const bound = term.lookup?.bound?.(puzzle, ...bounds) ?? usual();
    // A list has to be made, and one that is given has to be read.
    const lists = [bound, ...bounds].map((sizes) => sizes.slice(0, -1).reduce((all, size) => all * size, 1));
    if (term.args.length > 0 || term.lookup?.bound)
      spend(Math.max(...lists) + (term.lookup?.id.startsWith("prime") ? Math.sqrt(bounds[0][0]) : 0));
    return bound;
  }
}

/** A sum makes clauses only for the totals that are asked about, which are seldom more than this. */
const USUAL_LEVELS = 30;
/** Letters may need this many values that nothing else can be. */
const SPARE_VALUES = 27;

/** The greatest value that a hidden number needs: a little more than any that it could be compared with. */
export const largestNeeded = (puzzle: Puzzle, statements: readonly Statement[]): number =>
  largestIn(puzzle, statements) + SPARE_VALUES;

/** The greatest number that comes up in some rules, or the count of cells. */
export function largestIn(puzzle: Puzzle, statements: readonly Statement[]): number {
  const estimate = new Estimate(puzzle, 0);
  for (const { clauses } of statements) for (const clause of clauses) estimate.add(clause);
  return Math.max(estimate.largest, puzzle.grid.size);
}

import { FALSE, type Lit, not, TRUE } from "../sat/literal.ts";
import type { Model } from "./model.ts";
import { sumBetween } from "./sums.ts";

const MOST_DIRECT_CLAUSES = 60;
/** Where the model takes limits, one of those is cheaper than more clauses than this. */
const FEW_CLAUSES = 16;
/** A shorter count has few partial sums worth learning about. */
const LONGEST_UNCOUNTED = 8;
/** A running count gives the solver partial sums to learn about, which is worth its size up to here. */
const MOST_COUNTER_STATES = 3000;

export const exactly = (model: Model, lits: readonly Lit[], count: number): void => between(model, lits, count, count);
export const atMost = (model: Model, lits: readonly Lit[], count: number): void => between(model, lits, 0, count);
export const atLeast = (model: Model, lits: readonly Lit[], count: number): void =>
  between(model, lits, count, Number.POSITIVE_INFINITY);

/** Between `least` and `most` of `lits` are true. */
export function between(model: Model, lits: readonly Lit[], least: number, most: number): void {
  model.note(() => ({ kind: "count", lits, least, most }));
  const open: Lit[] = [];
  let settled = 0;
  for (let i = 0; i < lits.length; i++) {
    const value = model.solver.fixedValue(lits[i]);
    if (value === 0) open.push(lits[i]);
    else if (value > 0) settled++;
  }
  const size = open.length;
  let low = Math.max(0, least - settled);
  let high = Math.min(size, most - settled);
  if (low > high) {
    model.clause([]);
    return;
  }
  const mostClauses = model.takesLimits ? FEW_CLAUSES : MOST_DIRECT_CLAUSES;
  if (low > 0 && isSmall(size, size - low + 1, mostClauses)) {
    someOfEvery(model, open, size - low + 1);
    low = 0;
  }
  if (high < size && isSmall(size, high + 1, mostClauses)) {
    someOfEvery(model, open.map(not), high + 1);
    high = size;
  }
  if (low === 0 && high === size) return;
  const fitsCounter = Math.max(low * (size - low), high * (size - high)) <= Math.max(size, MOST_COUNTER_STATES);
  if (model.takesLimits) {
    if (low > 0) model.limit(open.map(not), size - low);
    if (high < size) model.limit(open, high);
    if (fitsCounter && size > LONGEST_UNCOUNTED) model.onceHard(() => boundedCounter(model, open, low, high));
  } else if (fitsCounter) boundedCounter(model, open, low, high);
  else {
    const terms = open.map((lit) => ({ lit, weight: 1 }));
    sumBetween(model, terms, low, high);
  }
}

/** A count in unary: `atLeast(n)` is a literal. It can tell counts apart up to the cap that it was made with. */
export class Count {
  constructor(
    private readonly model: Model,
    private readonly reached: readonly Lit[],
    private readonly cap: number,
  ) {}

  atLeast(count: number): Lit {
    if (count > this.cap) throw new RangeError(`a count capped at ${this.cap} was asked about ${count}`);
    return count <= 0 ? TRUE : (this.reached[count - 1] ?? FALSE);
  }

  /** A new definition at each call. It needs a cap above `count`. */
  is(count: number): Lit {
    return this.model.and([this.atLeast(count), not(this.atLeast(count + 1))]);
  }

  /** The count with one more literal added. */
  plus(lit: Lit): Count {
    const { model, reached, cap } = this;
    if (model.isFalse(lit)) return this;
    if (model.isTrue(lit)) return new Count(model, [TRUE, ...reached].slice(0, cap), cap);
    const next: Lit[] = [];
    for (let count = 1; count <= Math.min(cap, reached.length + 1); count++) {
      const state = model.bool();
      carry((lits) => model.solver.addClause(lits), this.atLeast(count - 1), this.atLeast(count), lit, state);
      next.push(state);
    }
    return new Count(model, next, cap);
  }
}

/** How many of `lits` are true. Its size is their number times `cap`. */
export function countOf(model: Model, lits: readonly Lit[], cap = Number.POSITIVE_INFINITY): Count {
  return lits.reduce((count, lit) => count.plus(lit), new Count(model, [], cap));
}

/** `state` is true just when the count had got there `already`, or was `oneShort` and `lit` is true. */
function carry(add: (lits: Lit[]) => void, oneShort: Lit, already: Lit, lit: Lit, state: Lit): void {
  add([not(already), state]);
  add([not(oneShort), not(lit), state]);
  add([not(state), oneShort]);
  add([not(state), already, lit]);
}

/** A running count with only those states that can decide whether it ends between `low` and `high`. */
function boundedCounter(model: Model, lits: readonly Lit[], low: number, high: number): void {
  const size = lits.length;
  const top = high < size ? high + 1 : low;
  const bottom = low > 0 ? low : high + 1;
  const add = (clause: Lit[]): void => model.clause(clause);
  const states: Lit[] = [TRUE];
  for (let count = 1; count <= top; count++) states.push(FALSE);
  for (let taken = 1; taken <= size; taken++) {
    const left = size - taken;
    for (let count = Math.min(top, taken); count >= Math.max(1, bottom - left); count--) {
      const state = count > high ? FALSE : count + left <= low ? TRUE : model.bool();
      carry(add, states[count - 1], states[count], lits[taken - 1], state);
      states[count] = state;
    }
  }
}

/** Whether there are few enough ways to choose `chosen` of `size` to give each its own clause. */
function isSmall(size: number, chosen: number, most: number): boolean {
  let ways = 1;
  for (let i = 1; i <= Math.min(chosen, size - chosen) && ways <= Math.max(size, most); i++) {
    ways = (ways * (size - i + 1)) / i;
  }
  return chosen === 1 || ways <= most;
}

/** Among any `chosen` of `lits`, one is true. */
function someOfEvery(model: Model, lits: readonly Lit[], chosen: number): void {
  if (chosen === lits.length) {
    model.clause(lits);
    return;
  }
  const clause = lits.slice(0, chosen);
  const fill = (slot: number, from: number): void => {
    for (let i = from; i <= lits.length - chosen + slot; i++) {
      clause[slot] = lits[i];
      if (slot + 1 === chosen) model.clause(clause);
      else fill(slot + 1, i + 1);
    }
  };
  fill(0, 0);
}

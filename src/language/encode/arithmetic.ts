import { groupBy } from "../../base/lists.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import { Amount, amountOf, type Num, numberOf, oneOf, presenceOf, type Table } from "./amount.ts";
import type { Gates } from "./gates.ts";

function shifted(gates: Gates, amount: Amount, by: number): Num {
  const { is, values, bits } = amount.source;
  if (by === 0) return amount;
  return numberOf(gates, amount.least + by, amount.most + by, amount.present, {
    atLeast: (value) => amount.atLeast(value - by),
    is: is && ((value) => is(value - by)),
    values: values?.map((value) => value + by),
    bits,
  });
}

export function add(gates: Gates, a: Num, b: Num): Num {
  if (a === undefined || b === undefined) return undefined;
  if (typeof a === "number") return typeof b === "number" ? a + b : shifted(gates, b, a);
  if (typeof b === "number") return shifted(gates, a, b);
  const [few, other] = a.values.length <= b.values.length ? [a, b] : [b, a];
  const atLeast = (total: number): Lit => {
    const enough = gates.model.bool();
    for (const part of few.values) {
      if (total - part <= other.most) gates.define([not(few.atLeast(part)), not(other.atLeast(total - part)), enough]);
      if (total - part <= other.least) break;
      if (total - part <= other.most + 1 || few.source.values)
        gates.define([few.atLeast(part + 1), other.atLeast(total - part), not(enough)]);
    }
    return enough;
  };
  const bits = a.source.bits && b.source.bits && [...a.source.bits, ...b.source.bits];
  return numberOf(gates, a.least + b.least, a.most + b.most, gates.both(a.present, b.present), { atLeast, bits });
}

export function negate(gates: Gates, value: Num): Num {
  if (!(value instanceof Amount)) return value === undefined ? undefined : 0 - value;
  const { is, values, bits } = value.source;
  return numberOf(gates, 0 - value.most, 0 - value.least, value.present, {
    atLeast: (least) => not(value.atLeast(1 - least)),
    is: is && ((wanted) => is(0 - wanted)),
    values: values?.map((each) => 0 - each).reverse(),
    bits: bits?.map(not),
  });
}

export function choose(gates: Gates, condition: Lit, yes: Num, no: Num): Num {
  if (condition <= FALSE) return condition === TRUE ? yes : no;
  const [a, b] = [amountOf(gates, yes ?? no), amountOf(gates, no ?? yes)];
  const isSparse = [a, b].every(({ least, most, source }) => source.values || least === most);
  return numberOf(
    gates,
    Math.min(a.least, b.least),
    Math.max(a.most, b.most),
    gates.choose(condition, presenceOf(yes), presenceOf(no)),
    {
      atLeast: (value) => gates.choose(condition, a.atLeast(value), b.atLeast(value)),
      is:
        a === b && a.source.is
          ? (value) => gates.both(yes === undefined ? not(condition) : no === undefined ? condition : TRUE, a.is(value))
          : undefined,
      values: isSparse ? [...new Set([...a.values, ...b.values])].sort((x, y) => x - y) : undefined,
    },
  );
}

/** The number where it is there, and otherwise `neutral`. */
export function orElse(gates: Gates, value: Num, neutral: number): Num {
  if (!(value instanceof Amount) || value.present === TRUE) return value ?? neutral;
  const sure = new Amount(gates, value.least, value.most, TRUE, {
    atLeast: (least) => value.atLeast(least),
    values: value.source.values,
  });
  return choose(gates, value.present, sure, neutral);
}

/** Folds numbers in a balanced tree, which keeps a sum's clauses few. */
function folded(numbers: readonly Num[], combine: (a: Num, b: Num) => Num): Num {
  const middle = numbers.length >> 1;
  return middle === 0
    ? numbers[0]
    : combine(folded(numbers.slice(0, middle), combine), folded(numbers.slice(middle), combine));
}

export const sum = (gates: Gates, numbers: readonly Num[]): Num =>
  folded([0, ...numbers.map((value) => orElse(gates, value, 0))], (a, b) => add(gates, a, b));

export function count(gates: Gates, lits: readonly Lit[]): Num {
  const bits: Lit[] = [];
  let sure = 0;
  for (const lit of lits) {
    const value = gates.model.solver.fixedValue(lit);
    if (value === 0) bits.push(lit);
    else if (value > 0) sure++;
  }
  let total: Amount | undefined;
  const atLeast = (value: number): Lit => {
    if (value === sure + 1 || value === sure + bits.length)
      return value === sure + 1 ? gates.or(bits) : gates.and(bits);
    total ??= amountOf(
      gates,
      sum(
        gates,
        bits.map((lit) => new Amount(gates, 0, 1, TRUE, { atLeast: () => lit })),
      ),
    );
    return total.atLeast(value - sure);
  };
  return numberOf(gates, sure, sure + bits.length, TRUE, { atLeast, bits });
}

export function max(gates: Gates, numbers: readonly Num[]): Num {
  const amounts = numbers.filter((value) => value !== undefined).map((value) => amountOf(gates, value));
  const highest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const sure = amounts.filter(({ present }) => present === TRUE);
  const least =
    sure.length > 0 ? highest(sure.map((each) => each.least)) : -highest(amounts.map((each) => -each.least));
  return numberOf(
    gates,
    least + 0,
    highest(amounts.map(({ most }) => most)),
    gates.or(amounts.map(({ present }) => present)),
    {
      atLeast: (value) => gates.or(amounts.map((each) => gates.both(each.present, each.atLeast(value)))),
    },
  );
}

/** Every choice of values, with the result. */
function casesOf(gates: Gates, { inputs, apply }: Table): { values: number[]; result: number | undefined }[] {
  const all = inputs.reduce(
    (starts: number[][], input) => starts.flatMap((start) => input.values.map((value) => [...start, value])),
    [[]],
  );
  return all.map((values) => {
    gates.model.tick();
    return { values, result: apply(values) };
  });
}

export function tabulated(gates: Gates, table: Table): Num {
  const byResult = groupBy(casesOf(gates, table), ({ result }) => result);
  const values = [...byResult.keys()].filter((value) => value !== undefined).sort((a, b) => a - b);
  const lits = new Map<number, Lit>();
  const is = (result: number): Lit => {
    const cases = byResult.get(result) ?? [];
    const lit =
      lits.get(result) ??
      gates.or(cases.map((each) => gates.and(each.values.map((value, i) => table.inputs[i].is(value)))));
    lits.set(result, lit);
    return lit;
  };
  const present = byResult.has(undefined)
    ? gates.or(values.map(is))
    : gates.and(table.inputs.map((input) => input.present));
  return oneOf(gates, values, is, present, table);
}

/** Of two numbers that are there and not negative. Like a sum, it makes clauses only for what it is asked. */
function multiplied(gates: Gates, a: Amount, b: Amount): Num {
  const [few, other] = a.most <= b.most ? [a, b] : [b, a];
  const atLeast = (total: number): Lit => {
    const enough = gates.model.bool();
    gates.define([few.atLeast(1), not(enough)]);
    for (let part = Math.max(1, few.least); ; part++) {
      const rest = other.atLeast(Math.ceil(total / part));
      const isLast = part >= few.most || part >= total;
      gates.define([not(few.atLeast(part)), not(rest), enough]);
      gates.define([isLast ? FALSE : few.atLeast(part + 1), rest, not(enough)]);
      if (isLast) return enough;
    }
  };
  return numberOf(gates, a.least * b.least, a.most * b.most, TRUE, { atLeast });
}

export function product(gates: Gates, numbers: readonly Num[]): Num {
  const factors = numbers.map((value) => amountOf(gates, orElse(gates, value, 1)));
  const areCounts =
    factors.every(({ least }) => least >= 0) &&
    factors.some(({ least, most, source }) => most > least && !source.values);
  return folded([1, ...factors], (first, second) => {
    const [a, b] = [amountOf(gates, first), amountOf(gates, second)];
    return areCounts ? multiplied(gates, a, b) : tabulated(gates, { inputs: [a, b], apply: ([x, y]) => x * y + 0 });
  });
}

/** Clauses, each to follow `unless`, which say that `large` is at least `gap` more than `small`. */
export function* orderClauses(small: Amount, large: Amount, gap: number): Generator<Lit[]> {
  const top = Math.min(small.most, Math.max(small.least, large.most - gap + 1));
  const from = Math.max(small.least, large.least - gap + 1);
  if (large.least === large.most) yield [not(small.atLeast(large.most - gap + 1))];
  else for (let value = from; value <= top; value++) yield [not(small.atLeast(value)), large.atLeast(value + gap)];
}

export function less(gates: Gates, a: Num, b: Num): Lit {
  const present = gates.both(presenceOf(a), presenceOf(b));
  if (a === undefined || b === undefined) return FALSE;
  if (typeof a === "number") return gates.both(present, amountOf(gates, b).atLeast(a + 1));
  if (typeof b === "number") return gates.both(present, not(a.atLeast(b)));
  if (a.most < b.least || a.least >= b.most) return a.most < b.least ? present : FALSE;
  const holds = gates.model.bool();
  for (const clause of orderClauses(a, b, 1)) gates.define([not(holds), ...clause]);
  for (const clause of orderClauses(b, a, 0)) gates.define([holds, ...clause]);
  return gates.both(present, holds);
}

export function equal(gates: Gates, a: Num, b: Num): Lit {
  if (a === undefined || b === undefined) return FALSE;
  if (typeof a === "number") return typeof b === "number" ? (a === b ? TRUE : FALSE) : b.is(a);
  if (typeof b === "number") return a.is(b);
  const [few, other] = a.most - a.least <= b.most - b.least ? [a, b] : [b, a];
  if (few.most < other.least || other.most < few.least) return FALSE;
  const holds = gates.model.bool();
  gates.define([not(holds), few.present]);
  for (const value of few.values) {
    gates.define([not(few.is(value)), not(other.is(value)), holds]);
    gates.define([not(holds), not(few.is(value)), other.is(value)]);
    gates.define([not(holds), not(other.is(value)), few.is(value)]);
  }
  return holds;
}

export const differ = (gates: Gates, a: Num, b: Num): Lit =>
  gates.and([presenceOf(a), presenceOf(b), not(equal(gates, a, b))]);

/** By value: the literals of the numbers that can take it. */
export function takers(gates: Gates, numbers: readonly Num[]): [value: number, lits: Lit[]][] {
  const options = numbers.flatMap((number) => {
    const amount = amountOf(gates, number);
    return number === undefined ? [] : amount.values.map((value) => ({ value, lit: amount.is(value) }));
  });
  return [...groupBy(options, ({ value }) => value)]
    .sort(([a], [b]) => a - b)
    .map(([value, own]) => [value, own.map(({ lit }) => lit)]);
}

import { pairs } from "../../base/lists.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import { amountOf, type Num, numberOf, presenceOf } from "./amount.ts";
import * as arithmetic from "./arithmetic.ts";
import type { Gates } from "./gates.ts";
import type { GroupList } from "./groups.ts";

/** A list whose items each have a literal that says whether they belong. */
export class Selection {
  constructor(
    readonly items: readonly Value[],
    readonly present: readonly Lit[],
    /** An item belongs only if all before it do. */
    readonly isPrefix = false,
  ) {}
}

export type List = readonly Value[] | Selection;
/** A truth is a literal. */
export type Value = Num | List | GroupList;

export const itemsOf = (list: List): readonly Value[] => (list instanceof Selection ? list.items : list);
export const presenceAt = (list: List, i: number): Lit => (list instanceof Selection ? list.present[i] : TRUE);

export function listWith({ model }: Gates, items: readonly Value[], present: readonly Lit[], isPrefix = false): List {
  const kept = present.some((lit) => model.isFalse(lit))
    ? [...present.keys()].filter((i) => !model.isFalse(present[i]))
    : undefined;
  const [own, lits] = kept ? [kept.map((i) => items[i]), kept.map((i) => present[i])] : [items, present];
  return lits.every((lit) => model.isTrue(lit)) ? own : new Selection(own, lits, isPrefix);
}

export const truthsOf = (gates: Gates, list: List): readonly Lit[] =>
  list instanceof Selection ? list.items.map((item, i) => gates.both(list.present[i], item as Lit)) : (list as Lit[]);

/** Each is missing where it does not belong. */
export const numbersOf = (gates: Gates, list: List): Num[] =>
  itemsOf(list).map((item, i) => arithmetic.choose(gates, presenceAt(list, i), item as Num, undefined));

export function count(gates: Gates, list: List): Num {
  if (!(list instanceof Selection && list.isPrefix && list.items.every((item) => item === TRUE)))
    return arithmetic.count(gates, truthsOf(gates, list));
  const { present } = list;
  const sure = present.findLastIndex((lit) => gates.model.isTrue(lit)) + 1;
  return numberOf(gates, sure, present.length, TRUE, { atLeast: (length) => present[length - 1] });
}

export function records(gates: Gates, list: List): List {
  let highest: Num;
  return numbersOf(gates, list).map((value) => {
    const isRecord = gates.both(
      presenceOf(value),
      gates.either(not(presenceOf(highest)), arithmetic.less(gates, highest, value)),
    );
    highest = arithmetic.max(gates, [highest, value]);
    return isRecord;
  });
}

export function different(gates: Gates, list: List): Lit {
  const repeats = arithmetic
    .takers(gates, numbersOf(gates, list))
    .map(([, lits]) => amountOf(gates, arithmetic.count(gates, lits)).atLeast(2));
  return not(gates.or(repeats));
}

export function distinct(gates: Gates, list: List): List {
  const all = arithmetic.takers(gates, numbersOf(gates, list));
  return listWith(
    gates,
    all.map(([value]) => value),
    all.map(([, lits]) => gates.or(lits)),
  );
}

export function join(gates: Gates, lists: List, spelt: (value: Value) => List): List {
  const entries = itemsOf(lists)
    .map(spelt)
    .flatMap((list, i) =>
      itemsOf(list).map((item, j) => ({ item, lit: gates.both(presenceAt(lists, i), presenceAt(list, j)) })),
    );
  return listWith(
    gates,
    entries.map(({ item }) => item),
    entries.map(({ lit }) => lit),
  );
}

export function unique(gates: Gates, list: List): List {
  const earlier = new Map<Value, Lit>();
  const firsts = itemsOf(list).map((place, i) => {
    const [before, lit] = [earlier.get(place) ?? FALSE, presenceAt(list, i)];
    earlier.set(place, gates.either(before, lit));
    return gates.both(lit, not(before));
  });
  return listWith(gates, itemsOf(list), firsts);
}

export const reversed = (_: Gates, list: List): List =>
  list instanceof Selection ? new Selection(list.items.toReversed(), list.present.toReversed()) : list.toReversed();

export function allPairs(gates: Gates, list: List): List {
  const both = [...pairs(itemsOf(list).map((item, i) => ({ item, lit: presenceAt(list, i) })))];
  return listWith(
    gates,
    both.map(([a, b]) => [a.item, b.item]),
    both.map(([a, b]) => gates.both(a.lit, b.lit)),
  );
}

const ranks = new WeakMap<Selection, Num[]>();

/** For each item: whether it is the one at a position from 1. */
export function picks(gates: Gates, list: List, position: Num): Lit[] {
  if (!(list instanceof Selection)) return list.map((_, i) => arithmetic.equal(gates, position, i + 1));
  let before: Num = 0;
  const counts =
    ranks.get(list) ??
    list.present.map((lit) => {
      before = arithmetic.add(gates, before, arithmetic.count(gates, [lit]));
      return before;
    });
  ranks.set(list, counts);
  return list.present.map((lit, i) => gates.both(lit, arithmetic.equal(gates, counts[i], position)));
}

/** `before` gives the index of the item that each follows, or -1. */
export function stretches(
  gates: Gates,
  items: readonly Value[],
  holds: readonly Lit[],
  before: readonly number[],
): List {
  const starts = holds.map((lit, i) => gates.both(lit, before[i] < 0 ? TRUE : not(holds[before[i]])));
  if (items.length > 0 && !before.includes(-1)) starts[0] = gates.either(starts[0], gates.and(holds));
  const stretchFrom = (start: number): List => {
    const [indexes, present] = [[start], [TRUE]];
    for (
      let next = (start + 1) % items.length;
      next !== start && before[next] === indexes.at(-1);
      next = (next + 1) % items.length
    ) {
      if (gates.model.isFalse(holds[next])) break;
      indexes.push(next);
      present.push(gates.both(present[present.length - 1], holds[next]));
    }
    return listWith(
      gates,
      indexes.map((i) => items[i]),
      present,
      true,
    );
  };
  return listWith(
    gates,
    starts.map((lit, start) => (gates.model.isFalse(lit) ? [] : stretchFrom(start))),
    starts,
  );
}

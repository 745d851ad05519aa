import { pairs } from "../../base/lists.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import {
  allows,
  between,
  Doubtful,
  equal,
  itemsOf,
  type List,
  leastOf,
  less,
  listWith,
  mostOf,
  type Num,
  oneOf,
  optionsOf,
  presenceAt,
  presenceOf,
  truthOf,
  type Value,
} from "./values.ts";

/** A number of a list, missing where it does not belong to it. */
function numberAt(list: List, i: number): Num {
  const value = itemsOf(list)[i] as Num;
  return presenceAt(list, i) === YES || value === undefined ? value : between(leastOf(value), mostOf(value), OPEN);
}

const numbersOf = (list: List): Num[] =>
  itemsOf(list)
    .map((_, i) => numberAt(list, i))
    .filter((value) => value !== undefined);
const truthAt = (list: List, i: number): number => Math.min(presenceAt(list, i), itemsOf(list)[i] as number);

export function any(list: List): number {
  let best = NO;
  for (let i = 0; i < itemsOf(list).length && best !== YES; i++) best = Math.max(best, truthAt(list, i));
  return best;
}

export function count(list: List): Num {
  let [least, most] = [0, 0];
  for (let i = 0; i < itemsOf(list).length; i++) {
    const holds = truthAt(list, i);
    if (holds === YES) least++;
    if (holds !== NO) most++;
  }
  return between(least, most);
}

/** What a number adds or multiplies by, given what stands in for a missing one. */
const orElse = (value: Num, neutral: number): Num =>
  presenceOf(value) === YES ? value : oneOf([between(leastOf(value), mostOf(value)), neutral]);

export function sum(list: List): Num {
  let [least, most] = [0, 0];
  for (const value of numbersOf(list)) {
    least += leastOf(orElse(value, 0));
    most += mostOf(orElse(value, 0));
  }
  return between(least, most);
}

export function product(list: List): Num {
  return numbersOf(list).reduce((total: Num, value) => {
    const factor = orElse(value, 1);
    return oneOf(
      [leastOf(total), mostOf(total)].flatMap((end) => [end * leastOf(factor) + 0, end * mostOf(factor) + 0]),
    );
  }, 1);
}

function larger(a: Num, b: Num): Num {
  if (a === undefined || b === undefined) return a ?? b;
  const sure = [a, b].filter((value) => presenceOf(value) === YES).map(leastOf);
  const least = sure.length > 0 ? Math.max(...sure) : Math.min(leastOf(a), leastOf(b));
  return between(least, Math.max(mostOf(a), mostOf(b)), sure.length > 0 ? YES : OPEN);
}

export const max = (list: List): Num => numbersOf(list).reduce(larger, undefined);

export function records(list: List): List {
  let highest: Num;
  return numbersOf(list).map((value) => {
    const isRecord = Math.min(presenceOf(value), Math.max(0 - presenceOf(highest), less(highest, value)));
    highest = larger(highest, value);
    return isRecord;
  });
}

export function different(list: List): number {
  const numbers = numbersOf(list);
  const sure = numbers.filter((value) => typeof value === "number");
  return new Set(sure).size < sure.length ? NO : sure.length === numbers.length ? YES : OPEN;
}

export function distinct(list: List): List {
  const numbers = numbersOf(list);
  const values = [...new Set(numbers.flatMap(optionsOf))].filter((value) => value !== undefined).sort((a, b) => a - b);
  const takers = (value: number): Num[] => numbers.filter((number) => allows(number, value));
  return listWith(
    values,
    values.map((value) => any(takers(value).map((number) => equal(number, value)))),
  );
}

export function join(lists: List): List {
  const [items, present]: [Value[], number[]] = [[], []];
  for (const [i, list] of (itemsOf(lists) as List[]).entries()) {
    for (const [j, item] of itemsOf(list).entries()) {
      items.push(item);
      present.push(Math.min(presenceAt(lists, i), presenceAt(list, j)));
    }
  }
  return listWith(items, present);
}

/** A place stays where it first belongs to the list. */
export function unique(list: List): List {
  const seen = new Map<Value, number>();
  const present = itemsOf(list).map((place, i) => {
    const before = seen.get(place) ?? NO;
    seen.set(place, Math.max(before, presenceAt(list, i)));
    return Math.min(presenceAt(list, i), 0 - before);
  });
  return listWith(itemsOf(list), present);
}

export const reversed = (list: List): List =>
  list instanceof Doubtful ? new Doubtful(list.items.toReversed(), list.present.toReversed()) : list.toReversed();

export function allPairs(list: List): List {
  const indexes = [...pairs([...itemsOf(list).keys()])];
  return listWith(
    indexes.map((both) => both.map((i) => itemsOf(list)[i])),
    indexes.map(([i, j]) => Math.min(presenceAt(list, i), presenceAt(list, j))),
  );
}

export const contains = (list: List, place: Value): number =>
  !(list instanceof Doubtful)
    ? truthOf(list.includes(place))
    : itemsOf(list).reduce(
        (best: number, item, i) => (item === place ? Math.max(best, presenceAt(list, i)) : best),
        NO,
      );

/** The items that may stand at a position from 1, and undefined if the list may be too short. */
export function candidatesAt(list: List, position: Num): Value[] {
  const found: Value[] = [];
  let [fewest, most] = [0, 0];
  for (const [i, item] of itemsOf(list).entries()) {
    if (position !== undefined && fewest < mostOf(position) && ++most >= leastOf(position)) found.push(item);
    if (presenceAt(list, i) === YES) fewest++;
  }
  const isSure = presenceOf(position) === YES && leastOf(position) >= 1 && mostOf(position) <= fewest;
  return isSure ? found : [...found, undefined];
}

/** `before` gives the index of the item that each follows, or -1. */
export function stretches(items: readonly Value[], holds: readonly number[], before: readonly number[]): List {
  const isWholeRing = before.includes(-1) ? NO : holds.reduce((a, b) => Math.min(a, b), YES);
  const starts = holds.map((mark, i) =>
    Math.max(Math.min(mark, 0 - (holds[before[i]] ?? NO)), i === 0 ? isWholeRing : NO),
  );
  const stretchFrom = (start: number): List => {
    const [cells, present]: [Value[], number[]] = [[items[start]], [YES]];
    for (let i = start, going = YES; cells.length < items.length && before[(i + 1) % items.length] === i; ) {
      i = (i + 1) % items.length;
      going = Math.min(going, holds[i]);
      if (going === NO) break;
      cells.push(items[i]);
      present.push(going);
    }
    return listWith(cells, present);
  };
  return listWith(
    starts.map((mark, i) => (mark === NO ? [] : stretchFrom(i))),
    starts,
  );
}

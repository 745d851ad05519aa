// What is known of an expression on a board that may be half filled. A truth is YES, NO or OPEN.
import { NO, OPEN, YES } from "../../puzzle/marks.ts";

/** A number that the open marks leave in doubt. */
export class Span {
  constructor(
    readonly least: number,
    readonly most: number,
    /** YES, or OPEN if it may turn out to be missing. */
    readonly present: number,
    /** For one with gaps. */
    readonly allows?: (value: number) => boolean,
  ) {}
}

/** A list of which some items may turn out not to belong. */
export class Doubtful {
  constructor(
    readonly items: readonly Value[],
    readonly present: readonly number[],
  ) {}
}

export type Num = number | undefined | Span;
export type List = readonly Value[] | Doubtful;
export type Value = Num | List;

export const truthOf = (holds: boolean): number => (holds ? YES : NO);
export const itemsOf = (list: List): readonly Value[] => (list instanceof Doubtful ? list.items : list);
export const presenceAt = (list: List, i: number): number => (list instanceof Doubtful ? list.present[i] : YES);

export const presenceOf = (value: Num): number =>
  value instanceof Span ? value.present : truthOf(value !== undefined);
export const leastOf = (value: Num): number => (value instanceof Span ? value.least : (value ?? 0));
export const mostOf = (value: Num): number => (value instanceof Span ? value.most : (value ?? 0));

export function allows(value: Num, wanted: number): boolean {
  if (!(value instanceof Span)) return value === wanted;
  return value.least <= wanted && wanted <= value.most && value.allows?.(wanted) !== false;
}

export function between(least: number, most: number, present = YES): Num {
  if (present === NO || least > most) return undefined;
  return least === most && present === YES ? least : new Span(least, most, present);
}

/** One of some numbers. */
export function oneOf(options: readonly Num[]): Num {
  const there = options.filter((option) => option !== undefined);
  const isSure = options.every((option) => presenceOf(option) === YES);
  const least = there.reduce((low: number, option) => Math.min(low, leastOf(option)), Number.POSITIVE_INFINITY);
  const most = there.reduce((high: number, option) => Math.max(high, mostOf(option)), Number.NEGATIVE_INFINITY);
  return between(least, most, isSure ? YES : OPEN);
}

/** Leaves out the items that are known not to belong. */
export function listWith(items: readonly Value[], present: readonly number[]): List {
  if (!present.includes(NO)) return present.includes(OPEN) ? new Doubtful(items, present) : items;
  return listWith(
    items.filter((_, i) => present[i] !== NO),
    present.filter((mark) => mark !== NO),
  );
}

/** A comparison with a missing number is false. */
const ifPresent = (a: Num, b: Num, holds: number): number => Math.min(presenceOf(a), presenceOf(b), holds);

function sameValue(a: Num, b: Num): number {
  const [low, high] = [Math.max(leastOf(a), leastOf(b)), Math.min(mostOf(a), mostOf(b))];
  if (low > high || (low === high && !(allows(a, low) && allows(b, low)))) return NO;
  return leastOf(a) === mostOf(a) && leastOf(b) === mostOf(b) ? YES : OPEN;
}

export const equal = (a: Num, b: Num): number =>
  typeof a === "number" && typeof b === "number" ? truthOf(a === b) : ifPresent(a, b, sameValue(a, b));
export const differ = (a: Num, b: Num): number => ifPresent(a, b, 0 - sameValue(a, b));
export const less = (a: Num, b: Num): number =>
  ifPresent(a, b, mostOf(a) < leastOf(b) ? YES : leastOf(a) >= mostOf(b) ? NO : OPEN);

export const add = (a: Num, b: Num): Num =>
  between(leastOf(a) + leastOf(b), mostOf(a) + mostOf(b), Math.min(presenceOf(a), presenceOf(b)));
export const negate = (a: Num): Num => between(0 - mostOf(a), 0 - leastOf(a), presenceOf(a));

/** The values that a number may take, and undefined if it may be missing. */
export function optionsOf(value: Num): (number | undefined)[] {
  if (!(value instanceof Span)) return [value];
  const options: (number | undefined)[] = value.present === YES ? [] : [undefined];
  for (let option = value.least; option <= value.most; option++) if (allows(value, option)) options.push(option);
  return options;
}

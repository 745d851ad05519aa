// What is worth trying in the slots of a pattern. Each result has a text for each slot.

import { range } from "../base/lists.ts";
import type { Slot, SlotType } from "./pattern-syntax.ts";
import { ARROWS, CAPITALS } from "./tokens.ts";

type Texts = readonly string[];

const MOST_OFFERS = 320;
const LARGEST_LIST_SUM = 10;

function sortedLists(least: number, sum: number, length: number): number[][] {
  if (length === 0) return [];
  return range(sum + 1)
    .slice(least)
    .flatMap((first) => [[first], ...sortedLists(first, sum - first, length - 1).map((rest) => [first, ...rest])]);
}

function choicesOf(type: SlotType, numbers: Texts): Texts {
  if (type === "number") return numbers;
  if (type === "letter") return [...CAPITALS];
  if (type === "arrow") return [...ARROWS];
  // The fullest come first, since a part of a true set of arrows may be true as well.
  if (type === "arrows") return range(15).map((i) => [...ARROWS].filter((_, way) => ((15 - i) >> way) & 1).join(""));
  const sumOf = (list: readonly number[]): number => list.reduce((sum, item) => sum + item, 0);
  const lists = sortedLists(1, LARGEST_LIST_SUM, 4).sort((a, b) => sumOf(a) - sumOf(b));
  return ["0", ...lists.map((list) => list.join("/"))];
}

/** Whole tokens, with the longest lists of choices cut short until they are few enough. */
export function wholeOffers(slots: readonly Slot[], numbers: Texts): Texts[] {
  const choices = slots.map(({ type }) => [...choicesOf(type, numbers)]);
  const canBeCut = choices.filter((_, i) => !slots[i].type.startsWith("arrow"));
  while (choices.reduce((count, { length }) => count * length, 1) > MOST_OFFERS)
    canBeCut.reduce((longest, own) => (own.length >= longest.length ? own : longest)).pop();
  return choices.reduce<Texts[]>((heads, own) => heads.flatMap((head) => own.map((text) => [...head, text])), [[]]);
}

/** Each way to tell one more of a token's numbers. */
export function fillings(slots: readonly Slot[], texts: Texts, numbers: Texts): Texts[] {
  return texts.flatMap((text, i) => {
    if (text !== "" && !text.includes("?")) return [];
    const told = slots[i].type === "numbers" ? numbers.slice(1) : numbers;
    return told.map((value) => texts.with(i, text.replace(/\?|^$/, value)));
  });
}

/** Each way to hide one of a token's numbers. */
export function hidings(slots: readonly Slot[], texts: Texts, unknown: string): Texts[] {
  return texts.flatMap((text, i) => {
    // An empty list has no number, and a ? would say that it has one.
    const items = slots[i].type === "numbers" && text === "0" ? [] : text.split("/");
    return items.flatMap((item, j) => (/^\d/.test(item) ? [texts.with(i, items.with(j, unknown).join("/"))] : []));
  });
}

const SAMPLES: Readonly<Record<SlotType, Texts>> = {
  number: ["1", "0", "2", "3", "?", "4", "?", "1"],
  letter: ["A", "B", "C"],
  arrow: [...ARROWS],
  arrows: ["^", ">v", "<", "^v<", ">", "v", "^>v<"],
  numbers: ["1", "2", "1/1", "0", "1/2/?", "3", "?"],
};

export const sampleTexts = (slots: readonly Slot[]): Texts[] =>
  range(8).map((i) => slots.map(({ type }, j) => SAMPLES[type][(i + 2 * j) % SAMPLES[type].length]));

// Patterns such as {number}{arrows} may come from a link, so all that they can say is bounded here.

import { InputError } from "../base/errors.ts";
import { quoted } from "../base/words.ts";

export type SlotType = "number" | "letter" | "arrow" | "arrows" | "numbers";

/** A placeholder, with the literal characters that follow it. */
export interface Slot {
  readonly name: string;
  readonly type: SlotType;
  readonly after: string;
}

export interface Pattern {
  /** The literal characters before the first placeholder. */
  readonly prefix: string;
  readonly slots: readonly Slot[];
  /** Has a group for each slot. */
  readonly form: RegExp;
}

const LONGEST_PATTERN = 60;
const MOST_SLOTS = 4;
const LONGEST_LITERAL = 3;

const NUMBER = "(?:\\d{1,6}|\\?)";
/** For each type: its form, a character that it starts with, and those that could go on with it. */
const TYPES: Readonly<Record<SlotType, readonly [form: string, start: string, onward: string]>> = {
  number: [NUMBER, "0", "0"],
  letter: ["[A-Z]", "A", ""],
  arrow: ["[>v<^]", ">", ""],
  arrows: ["[>v<^]{1,4}", ">", "^>v<"],
  numbers: [`${NUMBER}(?:/${NUMBER}){0,63}`, "0", "0/"],
};

const escaped = (literal: string): string => literal.replace(/\W/g, "\\$&");

/** With `optional`, a number may be left out. */
export function parsePattern(text: string, optional: boolean): Pattern {
  const refuse = (cause: string): never => {
    throw new InputError(`the pattern ${quoted(text)} ${cause}.`);
  };
  if (text.length > LONGEST_PATTERN) refuse(`is longer than ${LONGEST_PATTERN} characters`);
  const [prefix, ...rest] = text.split(/\{([^{}]*)\}/);
  const slots = rest.flatMap((name, i): Slot | [] =>
    i % 2 ? [] : { name, type: Object.hasOwn(TYPES, name) ? (name as SlotType) : "number", after: rest[i + 1] },
  );
  for (const literal of [prefix, ...slots.map(({ after }) => after)]) {
    if (/[{}]/.test(literal)) refuse("has a brace without its partner");
    // Numbers are made of some of these, and rows are cut into cells at the others.
    const [odd] = /[^!-~]|[\d?.,;"]/u.exec(literal) ?? [];
    if (odd) refuse(`cannot hold ${quoted(odd)}`);
    if (literal.length > LONGEST_LITERAL) refuse(`has more than ${LONGEST_LITERAL} fixed characters in a row`);
  }
  if (slots.length === 0) refuse("needs a part in braces, such as {number}");
  if (slots.length > MOST_SLOTS) refuse(`has more than ${MOST_SLOTS} parts`);
  for (const [i, { name, type, after }] of slots.entries()) {
    if (!/^[a-z]+(-[a-z]+)*$/.test(name) || name in {})
      refuse(`cannot call a part ${quoted(name)}. Use a word in small letters`);
    if (slots.findIndex((other) => other.name === name) < i) refuse(`has {${name}} twice`);
    const next = after[0] ?? (slots[i + 1] && TYPES[slots[i + 1].type][1]);
    if (next && TYPES[type][2].includes(next))
      refuse(`does not show where {${name}} ends. Put a sign such as + after it`);
  }
  if (optional && (slots.length < 2 || slots.some(({ type }) => type !== "number")))
    refuse("can have optional numbers only if it has several numbers and no other part");
  const groups = slots.map(({ type, after }) => `(${TYPES[type][0]}${optional ? "?" : ""})${escaped(after)}`);
  return { prefix, slots, form: new RegExp(`^${escaped(prefix)}${groups.join("")}$`) };
}

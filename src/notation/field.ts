import { KeyFault } from "../base/errors.ts";
import { capitalised, listed, quoted, suggestion } from "../base/words.ts";
import { normalKey, plainText } from "./spelling.ts";

export { normalKey };

/** A value of a puzzle file as it was written, with no types guessed. It is plain data, so threads can pass it. */
export type Field = TextField | ListField | MappingField;

interface Located {
  /** The key that leads here, for messages. */
  readonly key: string;
  readonly line: number;
}

export interface SourceLine {
  readonly text: string;
  readonly line: number;
}

export interface Comment extends SourceLine {
  /** Nothing stands before it on its line. */
  readonly alone: boolean;
  /** How many spaces stand before it. A tab counts as two. */
  readonly gap: number;
  /** It stands where the value could go on: on its last line, or indented on the next. */
  readonly adjoins: boolean;
}

export interface TextField extends Located {
  readonly kind: "text";
  readonly text: string;
  /** Each line of the text is a line of the file, starting at `line`. */
  readonly block?: boolean;
  /** Written below a `>`. */
  readonly folded?: boolean;
  /** From 1: where its first line starts, and for a block each line. */
  readonly column?: number;
  /** Written without quotes or a bar. */
  readonly bare?: boolean;
  /** Its lines as they stand in the file, where YAML joined them or trimmed tabs off them. */
  readonly typed?: readonly SourceLine[];
  /** The comments beside it, which may have been meant as cells. */
  readonly comments?: readonly Comment[];
}

export interface ListField extends Located {
  readonly kind: "list";
  readonly items: readonly Field[];
  /** Written in square brackets, where a comma parts items. */
  readonly bracketed?: boolean;
  readonly comments?: readonly Comment[];
}

export interface MappingField extends Located {
  readonly kind: "mapping";
  /** Outside `meta`, the keys are in their normal form. */
  readonly entries: ReadonlyMap<string, Field>;
  /** By key: the line on which the key itself stands. */
  readonly keyLines: ReadonlyMap<string, number>;
  /** Likewise the key as it was typed. */
  readonly typedKeys?: ReadonlyMap<string, string>;
  /** Likewise its column, from 1. */
  readonly keyColumns?: ReadonlyMap<string, number>;
}

export function reject(field: Located, cause: string, line = field.line): never {
  throw new KeyFault(field.key ? `${field.key}: ${cause}` : cause, capitalised(cause), line, field.key);
}

const isEmpty = (field: Field): boolean => field.kind === "text" && field.text.trim() === "";

export function asText(field: Field): TextField {
  return field.kind === "text" ? field : reject(field, `text belongs here, not a ${field.kind}.`);
}

/** More than any grid has places. It keeps a long text from being split into a list that fills the memory. */
export const MOST_ITEMS = 200_000;

export function splitText(field: Field, text: string, separator: RegExp | string): string[] {
  const parts = text.split(separator, MOST_ITEMS + 1);
  return parts.length > MOST_ITEMS ? reject(field, `it has more than ${MOST_ITEMS} parts, which is the limit.`) : parts;
}

export function linesOf(field: TextField): readonly SourceLine[] {
  const { text, line, block, typed } = field;
  return typed ?? splitText(field, text, "\n").map((row, i) => ({ text: row, line: block ? line + i : line }));
}

/** The items of a list. Text will do for one, with a line end or `separator` between its items. */
export function asItems(field: Field, example: string, separator = /[,;]/): readonly Field[] {
  if (field.kind === "list") return field.items;
  if (field.kind === "mapping") return reject(field, `a list belongs here, such as ${example}.`);
  const items: Field[] = [];
  for (const { text, line } of linesOf(field)) {
    for (const part of splitText(field, plainText(text), separator)) {
      if (part.trim()) items.push({ kind: "text", key: field.key, line, text: part.trim() });
    }
    if (items.length > MOST_ITEMS) reject(field, `it has more than ${MOST_ITEMS} items, which is the limit.`);
  }
  return items;
}

/** A mapping with none but the `known` keys. */
export function asMapping(field: Field, known: readonly string[]): MappingField {
  if (field.kind !== "mapping") return reject(field, `a mapping belongs here, with ${listed(known.map(quoted))}.`);
  for (const [key, line] of field.keyLines) {
    if (known.some((name) => normalKey(name) === key)) continue;
    const nearest = suggestion(key, known) || `${suggestion(key, known, 100)} The keys here are ${listed(known)}.`;
    reject(field, `unknown key ${quoted(key)}.${nearest}`, line);
  }
  return field;
}

/** The value of a key, unless it is absent or left empty. */
export function optional(mapping: MappingField, key: string): Field | undefined {
  const field = mapping.entries.get(normalKey(key));
  return field && !isEmpty(field) ? field : undefined;
}

export function required(mapping: MappingField, key: string): Field {
  return mapping.entries.get(normalKey(key)) ?? reject(mapping, `the key ${quoted(key)} is missing.`);
}

export const LARGEST_NUMBER = 999_999;

export function wholeNumber(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= LARGEST_NUMBER ? Number(text) : undefined;
}

export function asNumber(field: Field, least: number): number {
  const text = plainText(asText(field).text).trim();
  // Programs that know only floats write 4.0. With three zeros the dot could part thousands.
  const value = wholeNumber(text.replace(/\.00?$/, ""));
  if (value !== undefined && value >= least) return value;
  return reject(field, `${quoted(text)} is not a whole number from ${least} to ${LARGEST_NUMBER}.`);
}

export function asChoice<Choice extends string>(field: Field, choices: readonly Choice[]): Choice {
  const text = asText(field).text.trim();
  const choice = choices.find((known) => normalKey(known) === normalKey(text));
  return choice ?? reject(field, `${quoted(text)} is not one of ${listed(choices, "or")}.${suggestion(text, choices)}`);
}

import { listed, quoted, suggestion } from "./words.ts";

/** Something in a puzzle file that cannot be used, with the place where it stands. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    message: string,
    readonly line?: number,
    readonly file?: string,
  ) {
    super(message);
  }
}

/** A value of a puzzle file as it was written, with no types guessed. It is plain data, so threads can pass it. */
export type Field = TextField | ListField | MappingField;

interface Located {
  /** The key that leads here, for messages. */
  readonly key: string;
  readonly line: number;
}

export interface TextField extends Located {
  readonly kind: "text";
  readonly text: string;
  /** Each line of the text is a line of the file, starting at `line`. */
  readonly block?: boolean;
  /** YAML joined several lines of the file into one. */
  readonly folded?: boolean;
  /** A comment that stands right after the text, where it may have been meant as cells. */
  readonly comment?: { readonly text: string; readonly line: number };
}

export interface ListField extends Located {
  readonly kind: "list";
  readonly items: readonly Field[];
  /** Written in square brackets, where a comma parts items. */
  readonly bracketed?: boolean;
}

export interface MappingField extends Located {
  readonly kind: "mapping";
  readonly entries: ReadonlyMap<string, Field>;
  /** By key: the line on which the key itself stands. */
  readonly keyLines: ReadonlyMap<string, number>;
}

export function reject(field: Located, cause: string, line = field.line): never {
  throw new InputError(field.key ? `${field.key}: ${cause}` : cause, line);
}

const isEmpty = (field: Field): boolean => field.kind === "text" && field.text.trim() === "";

export function asText(field: Field): TextField {
  return field.kind === "text" ? field : reject(field, `text belongs here, not a ${field.kind}.`);
}

export function asItems(field: Field, example: string): readonly Field[] {
  if (field.kind === "list") return field.items;
  return isEmpty(field) ? [] : reject(field, `a list belongs here, such as ${example}.`);
}

/** A mapping with none but the `known` keys. */
export function asMapping(field: Field, known: readonly string[]): MappingField {
  if (field.kind !== "mapping") return reject(field, `a mapping belongs here, with ${listed(known.map(quoted))}.`);
  for (const [key, line] of field.keyLines) {
    if (known.includes(key)) continue;
    const nearest = suggestion(key, known) || `${suggestion(key, known, 100)} The keys here are ${listed(known)}.`;
    reject(field, `unknown key ${quoted(key)}.${nearest}`, line);
  }
  return field;
}

/** The value of a key, unless it is absent or left empty. */
export function optional(mapping: MappingField, key: string): Field | undefined {
  const field = mapping.entries.get(key);
  return field && !isEmpty(field) ? field : undefined;
}

export function required(mapping: MappingField, key: string): Field {
  return mapping.entries.get(key) ?? reject(mapping, `the key ${quoted(key)} is missing.`);
}

export const LARGEST_NUMBER = 999_999;

export function wholeNumber(text: string): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= LARGEST_NUMBER ? Number(text) : undefined;
}

export function asNumber(field: Field, least: number): number {
  const text = asText(field).text.trim();
  const value = wholeNumber(text);
  if (value !== undefined && value >= least) return value;
  return reject(field, `${quoted(text)} is not a whole number from ${least} to ${LARGEST_NUMBER}.`);
}

export function asChoice<Choice extends string>(field: Field, choices: readonly Choice[]): Choice {
  const text = asText(field).text.trim();
  const choice = choices.find((known) => known === text.toLowerCase());
  return choice ?? reject(field, `${quoted(text)} is not one of ${listed(choices, "or")}.${suggestion(text, choices)}`);
}

import { InputError } from "../base/errors.ts";
import { asText, type Field, linesOf, type TextField } from "../notation/field.ts";
import { Mistake } from "./syntax.ts";

/** An expression with the place in its file where it stands. */
export interface Passage {
  readonly text: string;
  readonly field: TextField;
  /** The text was made from the field, so offsets into it mean nothing there. */
  readonly isDerived?: boolean;
}

export function passageOf(whole: Field): Passage {
  const field = asText(whole);
  return {
    field,
    text: linesOf(field)
      .map(({ text }) => text)
      .join("\n"),
  };
}

export function errorIn({ text, field, isDerived }: Passage, cause: string, at = 0): InputError {
  const before = text.slice(0, isDerived ? 0 : at).split("\n");
  const { line } = linesOf(field)[before.length - 1] ?? field;
  const start = before.length === 1 || field.block ? field.column : 1;
  const column = field.column && start && start + before[before.length - 1].length;
  return new InputError(`${field.key}: ${cause}`, line, undefined, column);
}

/** Turns a mistake in a passage into an error with its line and column. */
export function within<Result>(passage: Passage, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    error.blame?.();
    throw errorIn(passage, error.message, error.at);
  }
}

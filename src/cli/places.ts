// Where a mistake stands, as editors and terminals know it: `file:line:column`.
import { InputError } from "../base/errors.ts";

export const placeOf = (file: string, line: number | undefined, column: number | undefined): string =>
  [file, line, line && column].filter(Boolean).join(":");

/** An InputError whose message starts with its place. Any other error stays as it is. */
export function placed(error: unknown, fileRead: string, start?: number): unknown {
  if (!(error instanceof InputError)) return error;
  const { message, file = fileRead, line = start, column } = error;
  return new InputError(`${placeOf(file, line, column)}: ${message}`, line, file, column);
}

/** The fields that JSON has for a mistake in rules, beside its message. */
export const placeFields = (error: unknown, file?: string): object =>
  error instanceof InputError && error.column
    ? { file: error.file ?? file, line: error.line, column: error.column }
    : {};

import { InputError } from "../base/errors.ts";

const MEGABYTE = 1_000_000;

/** In bytes, or in characters for a text that never was a file. */
export const LARGEST_FILE = 10 * MEGABYTE;
/** In characters. */
export const LARGEST_DOCUMENT = 2 * MEGABYTE;
export const MOST_DOCUMENTS = 50_000;
export const DEEPEST_NESTING = 32;
export const MOST_ALIASES = 1000;
/** In one document. The YAML parser needs some 200 bytes for each, and more for a value. */
export const MOST_SYMBOLS = 400_000;
export const MOST_LINES = 200_000;
/** In a whole file, with its aliases expanded. */
export const MOST_VALUES = 500_000;

export function checkSize(size: number): void {
  if (size > LARGEST_FILE) throw new InputError(`It is too large: the limit is ${LARGEST_FILE / MEGABYTE} MB.`);
}

export const tooMany = (what: string, limit: number, line?: number): InputError =>
  new InputError(`There are too many ${what}: the limit is ${limit.toLocaleString("en")}.`, line);

export const tooDeep = (line: number): InputError =>
  new InputError(`This is nested more than ${DEEPEST_NESTING} deep.`, line);

import { InputError } from "../puzzle/field.ts";

const MEGABYTE = 1_000_000;

/** In bytes, or in characters for a text that never was a file. */
export const LARGEST_FILE = 10 * MEGABYTE;

export function checkSize(size: number): void {
  if (size > LARGEST_FILE) throw new InputError(`It is too large: the limit is ${LARGEST_FILE / MEGABYTE} MB.`);
}

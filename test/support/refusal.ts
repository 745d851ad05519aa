import { InputError, parse } from "../../src/index.ts";

/** Why a text is refused, after the number of the line. */
export function refusal(text) {
  try {
    parse(text);
  } catch (error) {
    if (error instanceof InputError) return `${error.line}: ${error.message}`;
    throw error;
  }
  return "accepted";
}

import { spentResource } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { messageOf, quoted } from "../base/words.ts";
import type { Genre, Rule } from "./genre.ts";

/** A fault in the code of a genre's rules, as opposed to one in a puzzle. */
export class RuleFault extends Error {
  override readonly name = "RuleFault";

  constructor(
    readonly genre: string,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

/** What to throw in place of an error that came out of a rule's code. */
export function blamed(error: unknown, genre: Genre, rule: Rule): unknown {
  if (error instanceof InputError || error instanceof RuleFault || spentResource(error)) return error;
  return new RuleFault(genre.id, `The rule ${quoted(rule.id)} of ${genre.id} failed: ${messageOf(error)}`, error);
}

export function blaming<Result>(genre: Genre, rule: Rule, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw blamed(error, genre, rule);
  }
}

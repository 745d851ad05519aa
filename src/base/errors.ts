import { messageOf } from "./words.ts";

/** Something in a puzzle file that cannot be used, with the place where it stands. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    message: string,
    readonly line?: number,
    readonly file?: string,
    readonly column?: number,
  ) {
    super(message);
  }
}

/** A fault that players and setters meet too, who know nothing of a file's keys. `plain` is their wording. */
export class KeyFault extends InputError {
  constructor(
    message: string,
    readonly plain: string,
    line?: number,
    readonly key?: string,
  ) {
    super(message, line);
  }
}

export const plainMessage = (error: unknown): string => (error instanceof KeyFault ? error.plain : messageOf(error));

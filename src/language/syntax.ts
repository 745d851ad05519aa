/** An expression as it was written. `at` and `end` are offsets into its text. */
export interface Syntax {
  /** `number`, `letter`, `word`, `list`, `for`, `two`, or an operator such as `and`, `in` or `<=`. */
  readonly kind: string;
  /** A word, a variable, or the digits of a number. */
  readonly name: string;
  readonly args: readonly Syntax[];
  readonly at: number;
  readonly end: number;
}

/** Something wrong in an expression, at an offset into its text. */
export class Mistake extends Error {
  /** For one within a definition: throws it as an error at its own place. */
  blame?: () => never;

  constructor(
    message: string,
    readonly at: number,
  ) {
    super(message);
  }
}

export const isBareWord = ({ kind, args }: Syntax): boolean => kind === "word" && args.length === 0;

export const mentions = (syntax: Syntax, names: readonly string[]): boolean =>
  (syntax.kind === "word" && names.includes(syntax.name)) || syntax.args.some((arg) => mentions(arg, names));

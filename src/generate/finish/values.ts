// The values to which the new clues of a draft are limited.
import { InputError } from "../../base/errors.ts";
import { listed, quoted } from "../../base/words.ts";
import { wholeNumber } from "../../notation/field.ts";
import { meantToken, plainText } from "../../notation/spelling.ts";
import type { Genre, TokenKind } from "../../puzzle/genre.ts";

export const numbersIn = (token: string): string[] => token.match(/\d+/g) ?? [];

/** The kinds of clue in cells, and those outside the grid. */
const allKinds = ({ grid, keys = [] }: Genre): TokenKind[] => [
  ...grid,
  ...keys.flatMap(({ editing }) => (editing?.kind === "outside" ? editing.tokens : [])),
];

/** The tokens of a kind that have a number in place of each of a sample's. */
export const withNumber = (kind: TokenKind, number: string): string[] =>
  [...new Set(kind.samples.map((sample) => sample.replace(/\d+/g, number)))].filter(
    (token) => numbersIn(token).length > 0 && kind.read(token) !== undefined,
  );

/** A list as people type it, with commas, semicolons or spaces. */
export const splitValues = (text: string): string[] =>
  plainText(text)
    .split(/[\s,;]+/)
    .filter(Boolean);

/** Each value as a file would have it: a number, or a whole clue. Throws an InputError for one that is neither. */
export function readValues(genre: Genre, typed: readonly (string | number)[]): Set<string> {
  const kinds = allKinds(genre);
  const isToken = (token: string): boolean => kinds.some((kind) => kind.read(token) !== undefined);
  if (typed.length === 0) throw new InputError("The list of values is empty.");
  return new Set(
    typed.map((item) => {
      const text = `${item}`.trim();
      const number = wholeNumber(text)?.toString();
      if (number && kinds.some((kind) => withNumber(kind, number).length > 0)) return number;
      const token = meantToken(text, isToken);
      if (token && token !== ".") return token;
      const known = listed([...new Set(kinds.map(({ syntax }) => syntax))], "or");
      const takes = known ? `which takes ${known}` : "whose clues have no values";
      throw new InputError(`The value ${quoted(text)} is no clue of ${genre.name}, ${takes}.`);
    }),
  );
}

/** Whether a token is one of the values, or has numbers that all are. */
export function isAmong(values: ReadonlySet<string>, token: string): boolean {
  const numbers = numbersIn(token);
  return values.has(token) || (numbers.length > 0 && numbers.every((number) => values.has(number)));
}

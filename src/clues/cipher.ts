import { InputError } from "../base/errors.ts";
import { quoted } from "../base/words.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { ClueParts, TokenKind } from "../puzzle/genre.ts";
import { CAPITALS } from "./tokens.ts";

export interface Enciphered<Value> {
  readonly letter: string;
  /** The plain token's value, with a stand-in for its number. */
  readonly plain: Value;
}

/** No other part of a token is likely to be this number, so it shows where the letter belongs. */
const RARE_NUMBER = 987_654;
const MOST_OFFERS = 400;
const MOST_FORMS = 40;

export const canBeEnciphered = ({ parts }: TokenKind): boolean =>
  parts?.names.includes("number") === true && !parts.names.includes("letter");

/** A kind's tokens with a capital letter in place of the number, such as `A`, `B>` or `oC`. */
export function enciphered<Value>(kind: TokenKind<Value>): TokenKind<Enciphered<Value>> {
  const { parts } = kind;
  if (!parts || !canBeEnciphered(kind))
    throw new InputError(`The clue ${quoted(kind.name ?? kind.syntax)} needs a number and no letter to be enciphered.`);
  const partsOf = (token: string): ClueParts => {
    const value = kind.read(token);
    return value === undefined ? {} : parts.of(value);
  };
  const usual = kind.samples.map(partsOf).find(({ number }) => number !== undefined) ?? {};
  const standIn = parts.write({ ...usual, number: RARE_NUMBER }) ? RARE_NUMBER : Number(usual.number);
  const write = ({ letter = "", ...rest }: ClueParts): string | undefined =>
    /^[A-Z]$/.test(letter) ? parts.write({ ...rest, number: standIn })?.replace(`${standIn}`, letter) : undefined;
  const formsOf = (tokens: readonly string[], letter: string): string[] => [
    ...new Set(tokens.flatMap((token) => write({ ...partsOf(token), letter }) ?? [])),
  ];
  const read = (token: string): Enciphered<Value> | undefined => {
    // A pattern may have a few capitals of its own.
    for (const { 0: letter, index } of token.slice(0, 400).matchAll(/(?<!\d)[A-Z](?!\d)/g)) {
      const plain = kind.read(token.slice(0, index) + standIn + token.slice(index + 1));
      if (plain !== undefined && parts.of(plain).number === standIn) return { letter, plain };
    }
    return undefined;
  };
  const samples = [..."ABC"].flatMap((letter) => formsOf(kind.samples, letter).slice(0, 4));
  return {
    id: `enciphered ${kind.id}`,
    name: kind.name,
    syntax: samples[0],
    meaning: `${kind.meaning}, with a capital letter in place of the number`,
    samples,
    takesNoAnswer: kind.takesNoAnswer,
    parts: {
      names: parts.names.map((name) => (name === "number" ? "letter" : name)),
      of({ letter, plain }) {
        const { number: _, ...rest } = parts.of(plain);
        return { ...rest, letter };
      },
      write,
    },
    sharper(current, grid) {
      if (read(current)) return [];
      const tokens = kind.sharper?.(".", grid) ?? kind.samples;
      // Tokens that differ only in their number have one form.
      const forms = formsOf(tokens, "A")
        .slice(0, MOST_FORMS)
        .flatMap((form) => read(form) ?? []);
      return [...CAPITALS]
        .flatMap((letter) => forms.flatMap(({ plain }) => write({ ...parts.of(plain), letter }) ?? []))
        .slice(0, MOST_OFFERS);
    },
    read,
    figure: (cell, { letter, plain }): Figure =>
      JSON.parse(JSON.stringify(kind.figure(cell, plain)), (_, part: unknown) =>
        typeof part === "string" ? part.replace(`${standIn}`, letter) : part,
      ),
  };
}

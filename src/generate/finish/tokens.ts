// The tokens that are worth trying in a cell of a draft.
import { range } from "../../base/lists.ts";
import { holding, type OutsidePlace, tokenAt } from "../../clues/outside.ts";
import { readsOffAll } from "../../language/read-off.ts";
import type { TokenKind } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { largestClue } from "../../setting/site.ts";
import { measured } from "../offers.ts";
import type { Draft } from "../setter.ts";
import type { Brief } from "./brief.ts";
import type { Finisher } from "./finisher.ts";
import { withNumber } from "./values.ts";

/** A kind's usual tokens, and those with the values that the brief names. */
function tokensOf({ draft, values = new Set() }: Brief, kind: TokenKind): string[] {
  const named = [...values].flatMap((value) => (/^\d+$/.test(value) ? withNumber(kind, value) : value));
  const tokens = new Set([...named, ...(kind.sharper?.(".", draft.grid) ?? []), ...kind.samples]);
  return [...tokens].filter((token) => kind.read(token) !== undefined);
}

const usual = new WeakMap<Finisher, Map<TokenKind, string[]>>();

function usualTokens(finisher: Finisher, kind: TokenKind): string[] {
  const known = usual.get(finisher) ?? new Map<TokenKind, string[]>();
  const tokens = known.get(kind) ?? tokensOf(finisher.brief, kind).filter((token) => finisher.mayStay(token));
  usual.set(finisher, known.set(kind, tokens));
  return tokens;
}

/** Any token that may stay. Small numbers are likelier, since more solutions allow them. */
export function someToken(finisher: Finisher): string | undefined {
  const { random, kinds } = finisher;
  const lists = kinds.map((kind) => usualTokens(finisher, kind)).filter(({ length }) => length > 0);
  if (lists.length === 0) return undefined;
  const tokens = random.pick(lists);
  const [a, b] = [random.pick(tokens), random.pick(tokens)];
  return Number.parseInt(b, 10) < Number.parseInt(a, 10) && !finisher.brief.values ? b : a;
}

const measuredAt = (kind: TokenKind, { puzzle, solution }: Draft, cell: number): string[] =>
  measured(kind, solution, cell, (sample) => puzzle.withToken(cell, sample));

/** Those that may stay and may be true of the draft's solution, the likeliest first. */
export function likelyTokens(finisher: Finisher, draft: Draft, cell: number): string[] {
  const { random, genre, kinds, blanks } = finisher;
  const own = random.shuffled(kinds).map((kind) => ({ kind, tokens: measuredAt(kind, draft, cell) }));
  const others = own.flatMap(({ kind, tokens }) =>
    tokens.length > 0 && readsOffAll(genre, kind)
      ? tokens.flatMap((token) => kind.vaguer?.(token) ?? [])
      : usualTokens(finisher, kind),
  );
  const tokens = new Set([...own.flatMap(({ tokens }) => tokens), ...random.shuffled(others), ...blanks]);
  return [...tokens]
    .filter((token) => finisher.mayStay(token) && token !== draft.puzzle.tokens[cell])
    .sort((a, b) => Number(blanks.includes(a)) - Number(blanks.includes(b)));
}

/** A list, or a token with two numbers, has too many values to list. */
const isListable = ({ parts }: TokenKind): boolean =>
  !parts || ["number", "letter", "number,arrow"].includes(parts.names.join());

/** The largest number that a proof tries. A rule may take one number from a clue, and compare the rest with another. */
export const largestListed = ({ draft }: Brief): number => 2 * largestClue(draft);

/** Beyond it the numbers are too many to try. */
const MOST_NUMBERS = 2000;

export const canListNumbers = (brief: Brief): boolean =>
  brief.values !== undefined || largestListed(brief) <= MOST_NUMBERS;

const listedTokens = (brief: Brief, kind: TokenKind): string[] => [
  ...range(brief.values ? 0 : largestListed(brief) + 1).flatMap((number) => withNumber(kind, `${number}`)),
  ...tokensOf(brief, kind),
];

/** All that the brief allows in a cell, if they can be listed. */
export function everyToken(brief: Brief): string[] | undefined {
  const { grid: kinds } = brief.draft.genre;
  if (!kinds.every(isListable) || !canListNumbers(brief)) return undefined;
  return [...new Set(kinds.flatMap((kind) => listedTokens(brief, kind)))].filter((token) => brief.allows(token));
}

/** For each place that may get a clue: the puzzle with each clue there that could be true of the draft's solution. */
export function* tokensForProof(
  brief: Brief,
  { puzzle, solution }: Draft,
): Generator<{ cell?: number; choices(): Puzzle[] }> {
  const { genre, grid } = puzzle;
  const allowed = (kinds: readonly TokenKind[], place: number, put: (token: string) => Puzzle): Puzzle[] => {
    const tokens = kinds.flatMap((kind) => [...measured(kind, solution, place, put), ...listedTokens(brief, kind)]);
    return [...new Set(tokens)].filter((token) => brief.allows(token)).map(put);
  };
  for (const cell of brief.free) {
    const put = (token: string): Puzzle => puzzle.withToken(cell, token);
    yield { cell, choices: () => [...(brief.due.has(cell) ? [] : [put(".")]), ...allowed(genre.grid, cell, put)] };
  }
  for (const key of genre.keys ?? []) {
    const { editing } = key;
    if (editing?.kind !== "outside") continue;
    const places = puzzle.get(key) as readonly OutsidePlace[];
    for (const [i, place] of places.entries()) {
      const put = (token?: string): Puzzle => puzzle.with(key, places.with(i, holding(place, token)));
      const isFree = !tokenAt((brief.draft.get(key) as readonly OutsidePlace[])[i]);
      if (isFree) yield { choices: () => [put(), ...allowed(editing.tokens, grid.size + i, put)] };
    }
  }
}

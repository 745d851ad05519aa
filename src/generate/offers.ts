// The clues that are worth trying at a place, the likeliest first.
import { holding, type OutsidePlace, outsideClue, tokenAt } from "../clues/outside.ts";
import { readOff, readsOffAll } from "../language/read-off.ts";
import { keyClue } from "../puzzle/clues.ts";
import type { ClueKey, TokenKind } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue } from "../puzzle/recipe.ts";
import type { Draft, Setter } from "./setter.ts";
import { isCipher, isVague } from "./survey.ts";

/** The kinds that may stand in place of a token. */
function successors(setter: Setter, token: string): readonly TokenKind[] {
  const kinds = token === "." ? setter.readOff : (setter.seedingOf(token)?.becomes ?? []);
  return setter.recipe.isGuess ? inOrder(setter, kinds) : kinds;
}

/** Any kind may come first, so that a puzzle shows them all. */
function inOrder({ random, recipe }: Setter, kinds: readonly TokenKind[]): TokenKind[] {
  const rank = (kind: TokenKind): number => (isVague(kind) ? 2 : recipe.enciphers && isCipher(kind) ? 0 : 1);
  return random.shuffled(kinds).sort((a, b) => rank(a) - rank(b));
}

/** In a random order, but with 0 and the numbers above the grid's width last. */
function mixed({ random, grid }: Setter, tokens: readonly string[]): string[] {
  const isOdd = (token: string): number => Number(token === "0" || Number(token) > Math.max(grid.height, grid.width));
  return random.shuffled(tokens).sort((a, b) => isOdd(a) - isOdd(b));
}

/** A measure may depend on an arrow, and then there are few enough tokens to try. */
const isMeasured = ({ parts }: TokenKind): boolean =>
  parts?.names.every((name) => !/^(arrows?|letter)$/.test(name)) === true;

/** The tokens of a kind whose numbers are those that the rules compare them with. `put` sets a token in the place. */
export function measured(
  kind: TokenKind,
  solution: Draft["solution"],
  place: number,
  put: (token: string) => Puzzle,
): string[] {
  const { parts } = kind;
  if (!parts || !isMeasured(kind)) return [];
  const found = readOff(put(kind.samples[0]), solution, place);
  const most = Math.max(0, ...parts.names.map((name) => found.get(name)?.length ?? 0));
  return Array.from({ length: most }, (_, i) => {
    const own = parts.names.map((name) => [name, found.get(name)?.at(i) ?? found.get(name)?.at(0)] as const);
    // A sum of no cells is better left out, where it can be.
    const told = own.length > 1 ? own.filter(([, value]) => value !== 0) : own;
    const short = told.length > 0 ? parts.write(Object.fromEntries(told)) : undefined;
    const mayOmit = !parts.write({})?.includes("?");
    return (mayOmit ? short : parts.write(Object.fromEntries(own))) || [];
  }).flat();
}

/** The tokens that would say more than the one in a cell, or than `token` there. */
export function sharperTokens(
  setter: Setter,
  { puzzle, solution }: Draft,
  cell: number,
  token = puzzle.tokens[cell],
): string[] {
  const isBare = token === "." || setter.seedingOf(token)?.tokens.includes(token) === true;
  return successors(setter, token).flatMap((kind) => {
    // A letter says no more than the number that it stands for, nor that number more than the letter.
    if (setter.recipe.isGuess && !isBare && kind.read(token) === undefined) return [];
    const usual = kind.sharper?.(token, setter.grid) ?? (isBare ? kind.samples : []);
    const own = isBare ? measured(kind, solution, cell, (sample) => puzzle.withToken(cell, sample)) : [];
    // A recipe keeps to the usual values, but several numbers are offered one by one.
    if (!setter.recipe.isGuess)
      return [...new Set([...own.filter((each) => usual.includes(each) || kind.parts?.names.length !== 1), ...usual])];
    // Several numbers have too many combinations to try.
    if (isMeasured(kind) && (kind.parts?.names.length ?? 0) > 1 && readsOffAll(setter.genre, kind)) return own;
    // Letters are used up from A on, and the fullest sets of arrows come first.
    const isOrdered = kind.parts?.names.some((name) => name === "letter" || name === "arrows");
    return [...new Set([...own, ...(isOrdered ? usual : mixed(setter, usual))])];
  });
}

const isInMargin = ({ side }: OutsidePlace): boolean => side === "top" || side === "left";

/** The puzzle with the clue that the rules measure above each column and left of each row. */
export function withMargins({ puzzle, solution }: Draft): Puzzle {
  const key = puzzle.genre.keys?.find(({ editing }) => editing?.kind === "outside");
  if (key?.editing?.kind !== "outside") return puzzle;
  const [kind] = key.editing.tokens;
  const places = (puzzle.get(key) as readonly OutsidePlace[]).map((place, i) =>
    isInMargin(place) ? holding(place, measured(kind, solution, puzzle.grid.size + i, () => puzzle).at(0)) : place,
  );
  return puzzle.with(key, places);
}

/** What could be added under a key, in lists of which at most one is wanted. */
export function keyOffers(setter: Setter, { puzzle, solution }: Draft, key: ClueKey): (() => Clue[])[] {
  const { grid, random, recipe } = setter;
  if (!(recipe.isGuess || recipe.hasMargins) || key.editing?.kind !== "outside")
    return (key.setting?.offers?.(puzzle.get(key), puzzle, random) ?? []).map(
      (rivals) => () => rivals.map((clue) => keyClue(key, clue)),
    );
  const { tokens: kinds } = key.editing;
  return (puzzle.get(key) as readonly OutsidePlace[]).flatMap((place, i) => {
    const clueOf = (token: string): Clue => keyClue(key, outsideClue(grid, place, token));
    const tokensOf = (kind: TokenKind): string[] => [
      ...measured(kind, solution, grid.size + i, (sample) => clueOf(sample).addTo(puzzle) ?? puzzle),
      ...(kind.parts?.names.includes("letter")
        ? (kind.sharper?.(".", grid) ?? kind.samples)
        : random.shuffled(kind.sharper?.(".", grid) ?? kind.samples)),
    ];
    return tokenAt(place) || (recipe.hasMargins && !isInMargin(place))
      ? []
      : () => [...new Set(inOrder(setter, kinds).flatMap(tokensOf))].map(clueOf);
  });
}

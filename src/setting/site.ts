// A site for one clue: a cell, or a place outside the grid, which are numbered on from the cells.
import { InputError } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { quoted } from "../base/words.ts";
import { type OutsidePlace, outsideClue } from "../clues/outside.ts";
import { outsideAt, tokenAt } from "../clues/parts.ts";
import { LARGEST_SUM } from "../clues/tokens.ts";
import type { Place } from "../grid/place.ts";
import { largestIn } from "../language/cost.ts";
import { isStated, statementIn } from "../language/rule.ts";
import { keyClue } from "../puzzle/clues.ts";
import type { ClueKey, TokenKind } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

const MOST_OF_A_KIND = 400;

const outsideKey = ({ genre }: Puzzle): ClueKey<readonly OutsidePlace[]> | undefined =>
  genre.keys?.find(({ editing }) => editing?.kind === "outside") as ClueKey<readonly OutsidePlace[]> | undefined;

const kindsAt = (puzzle: Puzzle, site: number): readonly TokenKind[] =>
  site < puzzle.grid.size ? puzzle.genre.grid : (outsideAt(puzzle, site)?.kinds ?? []);

/** Those that can take a clue. */
export function sitesOf(puzzle: Puzzle): number[] {
  const key = outsideKey(puzzle);
  return range(puzzle.grid.size + (key ? puzzle.get(key).length : 0)).filter(
    (site) => kindsAt(puzzle, site).length > 0,
  );
}

export const placeOfSite = (puzzle: Puzzle, site: number): Place =>
  site < puzzle.grid.size ? { cells: [site] } : { clues: outsideAt(puzzle, site)?.at.clues };

/** Such as `r2c3` or `top:3`. */
export const nameOfSite = (puzzle: Puzzle, site: number): string =>
  placeOfSite(puzzle, site).clues?.[0] ?? puzzle.grid.name(site);

export function siteNamed(puzzle: Puzzle, name: string): number {
  const sites = sitesOf(puzzle);
  const site = sites.find((each) => nameOfSite(puzzle, each) === name.trim().toLowerCase());
  if (site !== undefined) return site;
  if (sites.length === 0) throw new InputError(`${puzzle.genre.name} has no clues in cells or outside the grid.`);
  const [first, last] = [sites[0], sites[sites.length - 1]].map((each) => nameOfSite(puzzle, each));
  throw new InputError(`${quoted(name)} is no place for a clue in this puzzle. They run from ${first} to ${last}.`);
}

/** The token takes the place of what was there, a draft's `*` included. */
export function withClueAt(puzzle: Puzzle, site: number, token: string): Puzzle {
  const [key, outside] = [outsideKey(puzzle), outsideAt(puzzle, site)];
  if (key && outside) return keyClue(key, outsideClue(puzzle.grid, outside, token)).addTo(puzzle) ?? puzzle;
  return puzzle.withToken(site, token).attach({ places: puzzle.attached.places?.filter((cell) => cell !== site) });
}

/** No rule measures more, so a larger number can hardly be a clue. */
export function largestClue(puzzle: Puzzle): number {
  const { genre } = puzzle;
  const statements = genre.rules.filter(isStated).map(({ text }) => statementIn(genre, text));
  return Math.max(LARGEST_SUM, largestIn(puzzle, statements));
}

/** The lists of so many runs that fit into a line. */
function* runsWithin(length: number, count: number): Generator<number[]> {
  if (count === 0) yield [];
  for (let first = 1; count > 0 && first <= length - 2 * (count - 1); first++)
    for (const rest of runsWithin(length - first - 1, count - 1)) yield [first, ...rest];
}

function tokensOfKind(puzzle: Puzzle, site: number, kind: TokenKind): readonly string[] {
  const [{ grid }, { parts }, line] = [puzzle, kind, outsideAt(puzzle, site)?.cells];
  if (parts?.names.join() === "number") {
    const most = Math.min(MOST_OF_A_KIND, largestClue(puzzle));
    return range(most + 1).flatMap((number) => parts.write({ number }) ?? []);
  }
  if (line && parts?.names.join() === "numbers") {
    const lists: number[][] = [];
    for (let count = 0; count <= line.length && lists.length < MOST_OF_A_KIND; count++)
      for (const runs of runsWithin(line.length, count)) if (lists.push(runs) >= MOST_OF_A_KIND) break;
    return lists.flatMap((numbers) => parts.write({ numbers }) ?? []);
  }
  // Of a clue with several numbers, one that is half told can be completed in every way.
  const current = tokenAt(puzzle, site) ?? ".";
  const completed = kind.read(current) === undefined ? [] : (kind.sharper?.(current, grid) ?? []);
  const told = (token: string): number => token.match(/\d+/g)?.length ?? 0;
  const usual = (kind.sharper?.(".", grid) ?? kind.samples).toSorted(
    (a, b) => told(a) - told(b) || a.localeCompare(b, "en", { numeric: true }),
  );
  return [...completed, ...usual];
}

/** The clues that are worth trying at a site. */
export function tokensToTry(puzzle: Puzzle, site: number): string[] {
  const lists = kindsAt(puzzle, site).map((kind) => tokensOfKind(puzzle, site, kind));
  // A lone sign should not wait for all the numbers.
  return [...new Set(lists.sort((a, b) => Number(a.length > 1) - Number(b.length > 1)).flat())];
}

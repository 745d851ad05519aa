import { InputError } from "../../../base/errors.ts";
import { listed, quoted, someOf } from "../../../base/words.ts";
import { GENRES } from "../../../genres/index.ts";
import { Grid } from "../../../grid/grid.ts";
import { writeTable } from "../../../notation/table.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { kindOf } from "../../../puzzle/puzzle.ts";
import { findGenre } from "../../genre-file.ts";
import type { PuzzleFile } from "../../write.ts";
import { checkSides, type LinkReader, type Reading, refined } from "../reading.ts";
import type { Clues } from "./clues.ts";
import { checkFlags, extraAsked, twistFor } from "./flags.ts";
import { FORMATS, type Format, placesIn, tellsRules } from "./formats.ts";
import { Body } from "./sections.ts";

const QUERY = /^([a-z][a-z\d_-]*)(\/v:[^/]*)?(?:\/([a-z]+))?(?:\/(\d+)\/(\d+)(?:\/(.*))?)?\/*$/is;

/** A quote, a bracket of HTML, a space or a sign beyond ASCII, perhaps escaped: the link has ended before it. */
const BEYOND_THE_LINK = /^\/*(?:["'<>\s]|\P{ASCII}|%(?:2[027]|3[CE]|0[9AD]|[C-F][\dA-F]%))/iu;

/** The part that holds the puzzle, without options, tracking tails or the escapes that mail programs add. */
function queryOf(link: string): string {
  const parts = link
    .slice(link.indexOf("?") + 1)
    .replace(/%(2[4ABF]|3[AD]|40)/gi, decodeURIComponent)
    .split(/[&?#]/);
  return parts.find((part) => !/^\w+=/.test(part)) ?? "";
}

export function formatOf(id: string): Format {
  const format = FORMATS.find(({ ids }) => ids.includes(id.toLowerCase().replace(/_(edit|play)$/, "")));
  if (format) return format;
  const known = listed(FORMATS.map(({ ids }) => ids[0]).sort());
  throw new InputError(`Gridwright lacks puzz.link's genre ${quoted(id)}. It reads ${known}.`);
}

export const baseOf = (format: Format): Genre => findGenre(format.genre, GENRES);

export const genreFor = (format: Format, { genres, genre }: Reading): Genre =>
  refined(findGenre(format.genre, genres), genre);

/** Our grid for one of theirs. */
export function gridOf({ margin = 0 }: Format, height: number, width: number): Grid {
  checkSides(height, width);
  checkSides(height + margin, width + margin);
  return Grid.of(height + margin, width + margin);
}

export const readPuzzlink: LinkReader = (link, reading) => {
  const { sayHow, warn, unread } = reading;
  const [, id = "", variant, flags = "", width, height, clues = ""] = QUERY.exec(queryOf(link)) ?? [];
  if (!width) {
    throw new InputError(
      FORMATS.some(({ ids }) => ids.includes(id.split("_")[0].toLowerCase()))
        ? "This link names a genre, but has no grid. It may have been cut short."
        : "This link holds no puzzle that can be read. Those of puzz.link, Penpa+ and Gridwright do.",
    );
  }
  const format = formatOf(id);
  const grid = gridOf(format, Number(height), Number(width));
  const genre = genreFor(format, reading);
  checkFlags(flags, format);
  const lacksRule = "The link is marked as a variant (v:), and does not hold its rule.";
  if (variant && !reading.genre) unread(`${lacksRule} It would be read as plain ${genre.name}. ${sayHow("genre")}`);
  else if (variant && genre.id === format.genre) warn(`${lacksRule} It is read as plain ${genre.name}.`);

  const body = new Body(clues.slice(0, clues.search(/(?<!\/)\/*$/)));
  const isBlank = body.rest === "";
  const read = format.read(body, grid, flags);
  if (body.isShort && !isBlank) unread("The link ends before its grid does, so it may have been cut short.");
  // The end of the sentence that a link stood in is no clue.
  if (body.rest && !BEYOND_THE_LINK.test(body.rest))
    (/^[.,;:!)\]]+$/.test(body.rest) ? warn : unread)(`Left out, as it follows the last cell: ${quoted(body.rest)}.`);
  return fileFrom(read, flags, grid, format, genre, reading);
};

/** The clues that the genre has, as a puzzle file. The others are reported. */
export function fileFrom(
  { tokens, keys = {}, strays = [], fault }: Clues,
  flags: string,
  grid: Grid,
  format: Format,
  genre: Genre,
  { supplied, sayHow, warn, unread }: Reading,
): PuzzleFile {
  const leftOut = (what: string): string => `Left out, as ${genre.name} has no such clue: ${what}.`;
  const odd = new Set(grid.points.filter((cell) => tokens[cell] !== "." && !kindOf(genre, tokens[cell])));
  const base = baseOf(format);
  const extra = extraAsked(flags, { tokens, keys }, format);
  // An extra rule may speak of borders.
  const idle = (genre === base && format.idle?.filter((clue) => clue !== "walls" || !extra)) || [];
  if (fault) unread(fault);
  const lost = [...odd].filter((cell) => !idle.includes(tokens[cell]));
  if (lost.length > 0) unread(leftOut(someOf(lost.map((cell) => `the ${tokens[cell]} at ${grid.name(cell)}`))));
  // These say nothing under the plain rules, but a variant may give them a meaning.
  if (strays.length > 0) (genre.id === format.genre ? warn : unread)(leftOut(someOf(strays)));
  const known = [...(genre.keys ?? []).flatMap((key) => key.keys), extra?.clue];
  for (const [name, value] of Object.entries(keys)) {
    const items = [value].flat().map(String);
    if (!known.includes(name) && !idle.includes(name) && items.length > 0)
      unread(leftOut(`the ${name} ${someOf(items)}`));
  }
  for (const key of genre.keys ?? []) {
    const [name] = key.keys;
    if (!tellsRules(key) && !placesIn(format).includes(name) && !supplied.has(name))
      unread(`A puzz.link link has no place for ${quoted(name)}. ${sayHow(name)}`);
  }
  // Whatever else it says, a clue keeps its cell out of Yajilin's loop, and is a wall in Akari.
  const bare = kindOf(genre, "#") ? "#" : ".";
  return {
    genre: genre.id,
    grid: writeTable(grid, (cell) => (odd.has(cell) ? bare : tokens[cell])),
    ...Object.fromEntries(Object.entries(keys).filter(([name]) => known.includes(name))),
    ...(extra && twistFor(extra, genre, base)),
  };
}

import { Grid } from "../../../grid/grid.ts";
import { InputError } from "../../../puzzle/field.ts";
import { kindOf } from "../../../puzzle/puzzle.ts";
import { writeTable } from "../../../puzzle/table.ts";
import { listed, quoted, someOf } from "../../../puzzle/words.ts";
import { findGenre } from "../../puzzle-file.ts";
import { checkSides, type LinkReader, refined } from "../reading.ts";
import { FORMATS, type Format, tellsRules } from "./formats.ts";
import { Body } from "./sections.ts";

const QUERY = /^([a-z][a-z\d_-]*)(\/v:[^/]*)?(?:\/([a-z]+))?(?:\/(\d+)\/(\d+)(?:\/(.*))?)?\/*$/is;

/** The part that holds the puzzle, without options, tracking tails or the escapes that mail programs add. */
function queryOf(link: string): string {
  const parts = link
    .slice(link.indexOf("?") + 1)
    .replace(/%(2[4ABF]|3[AD]|40)/gi, decodeURIComponent)
    .split(/[&?#]/);
  return parts.find((part) => !/^\w+=/.test(part)) ?? "";
}

function checkFlags(flags: string, { ruleFlags = {}, lookFlag }: Format): void {
  const flag = [...flags].find((each) => each !== lookFlag);
  if (!flag) return;
  const meaning = ruleFlags[flag] ? `adds a rule that Gridwright lacks: ${ruleFlags[flag]}` : "may change the rules";
  throw new InputError(`The link's flag ${quoted(flag)} ${meaning}.`);
}

export const readPuzzlink: LinkReader = (link, { genres, genre: named, supplied, sayHow, warn }) => {
  const [, id, variant, flags = "", width, height, clues = ""] = QUERY.exec(queryOf(link)) ?? [];
  const format = FORMATS.find(({ ids }) => ids.includes(id?.toLowerCase().replace(/_(edit|play)$/, "")));
  if (!format && !width)
    throw new InputError("This link holds no puzzle that can be read. Those of puzz.link, Penpa+ and Gridwright do.");
  if (!format) {
    const known = listed(FORMATS.map(({ ids }) => ids[0]).sort());
    throw new InputError(`Gridwright lacks puzz.link's genre ${quoted(id)}. It reads ${known}.`);
  }
  if (!width) throw new InputError("This link names a genre, but has no grid. It may have been cut short.");
  checkFlags(flags, format);
  checkSides(Number(height), Number(width));
  const base = findGenre(format.genre, genres);
  const genre = refined(base, named);
  if (variant && genre === base)
    warn(`The link is marked as a variant, whose rule it does not hold. It is read as plain ${base.name}.`);

  const grid = Grid.of(Number(height), Number(width));
  const body = new Body(clues.slice(0, clues.search(/(?<!\/)\/*$/)));
  const isBlank = body.rest === "";
  const leaveOut = (what: string): void => warn(`Left out, as ${genre.name} has no such clue: ${what}.`);
  const { tokens, keys } = format.read(body, grid, leaveOut);
  if (body.isShort && !isBlank) warn("The link ends before its grid does, so it may have been cut short.");
  if (body.rest) warn(`Left out, as it follows the last cell: ${quoted(body.rest)}.`);

  const odd = new Set(grid.points.filter((cell) => tokens[cell] !== "." && !kindOf(genre, tokens[cell])));
  if (odd.size > 0) leaveOut(someOf([...odd].map((cell) => `the ${tokens[cell]} at ${grid.name(cell)}`)));
  for (const key of genre.keys ?? []) {
    const [name] = key.keys;
    if (!tellsRules(key) && !format.keys?.includes(name) && !supplied.has(name))
      warn(`A puzz.link link has no place for ${quoted(name)}. ${sayHow(name)}`);
  }
  // Whatever else it says, a clue keeps its cell out of Yajilin's loop.
  const bare = kindOf(genre, "#") ? "#" : ".";
  return { genre: genre.id, grid: writeTable(grid, (cell) => (odd.has(cell) ? bare : tokens[cell])), ...keys };
};

import { InputError } from "../../../base/errors.ts";
import { quoted, someOf } from "../../../base/words.ts";
import type { ClueKey, Genre } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { publicFile } from "../../link.ts";
import { checkEdgeClues, isVariant, omissions, type WrittenLink } from "../reading.ts";
import { ruleFor } from "./flags.ts";
import { type ExtraRule, FORMATS, placesIn, tellsRules } from "./formats.ts";
import { baseOf } from "./read.ts";

const areSame = (a: readonly unknown[] = [], b: readonly unknown[] = []): boolean =>
  a.length === b.length && a.every((item) => b.includes(item));

/** Whether a genre is `base` with no more than an extra rule that it has. A note may hold a rule in words. */
function addsOnly(genre: Genre, base: Genre, extra: ExtraRule | undefined): boolean {
  const added = extra && ruleFor(extra, genre, base);
  return (
    areSame(
      genre.rules.filter((rule) => rule !== added),
      base.rules.filter(({ id }) => id !== extra?.id),
    ) &&
    areSame(
      genre.keys?.filter(({ keys }) => keys[0] !== extra?.clue),
      base.keys,
    ) &&
    areSame(genre.grid, base.grid) &&
    areSame(genre.hidden, base.hidden) &&
    genre.note === base.note
  );
}

const CLUE_NAMES: Readonly<Record<string, string>> = {
  outside: "numbers outside the grid",
  diagram: "a diagram",
  "bulb-lines": "lines with bulbs",
  segments: "given lines",
};
function sayClues({ editing, keys }: ClueKey, lacking: readonly string[]): string {
  if (editing?.kind === "number") return `the number under ${quoted(keys[0])}`;
  const isPart = editing?.kind === "outside" && !lacking.includes("top") && !lacking.includes("left");
  return editing && !isPart ? (CLUE_NAMES[editing.kind] ?? editing.kind) : `the clues under ${quoted(lacking[0])}`;
}

/** A link that would lack a clue is refused, since it would be another puzzle. */
export function writePuzzlink(puzzle: Puzzle): WrittenLink {
  const { genre, grid, tokens } = puzzle;
  const refuse = (what: string): never => {
    throw new InputError(`A puzz.link link cannot hold ${what}. A Penpa+ link can.`);
  };
  const format = FORMATS.find((each) => isVariant(genre, baseOf(each))) ?? refuse(`a puzzle of ${genre.name}`);
  checkEdgeClues(puzzle);
  const odd = grid.points.filter((cell) => puzzle.hasClue(cell) && !format.holds(tokens[cell]));
  if (odd.length > 0) refuse(someOf(odd.map((cell) => `the ${tokens[cell]} at ${grid.name(cell)}`)));

  const { extras = [], margin = 0 } = format;
  const base = baseOf(format);
  const extra = extras.find((each) => ruleFor(each, genre, base));
  const isPlain = addsOnly(genre, base, extra);
  const warnings = isPlain
    ? []
    : [`puzz.link lacks ${genre.name}. The link is marked as a variant of ${base.name}, and does not hold its rule.`];
  const file = publicFile(puzzle);
  const isLacking = (key: string): boolean => key in file && !placesIn(format).includes(key);
  const lacking = (genre.keys ?? []).filter(({ keys }) => keys.some(isLacking));
  const clues = lacking.find((key) => !tellsRules(key) || base.keys?.includes(key));
  if (clues) refuse(sayClues(clues, clues.keys.filter(isLacking)));
  for (const { token, rule } of extras.filter((each) => each !== extra)) {
    if (token && tokens.includes(token))
      warnings.push(`puzz.link has another rule for a ${token}, and may accept more answers: ${rule.says}`);
  }
  warnings.push(...omissions(puzzle, "puzz.link link", lacking));
  const flags = [extra?.letter, format.lookFlag].join("");
  const options = [isPlain ? [] : "v:", flags || []].flat();
  const query = [
    format.ids[0],
    ...options,
    grid.width - margin,
    grid.height - margin,
    format.write(puzzle, refuse),
  ].join("/");
  // Link shorteners drop a last character that is no letter or digit.
  const ending = /[a-z\d/]$/i.test(query) ? "" : "/";
  return { link: `https://${format.host ?? "puzz.link"}/p?${query}${ending}`, warnings };
}

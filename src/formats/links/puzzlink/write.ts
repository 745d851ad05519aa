import { InputError } from "../../../base/errors.ts";
import { quoted, someOf } from "../../../base/words.ts";
import type { ClueKey, Genre, Rule } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { publicFile } from "../../link.ts";
import { checkEdgeClues, isVariant, omissions, type WrittenLink } from "../reading.ts";
import { flaggedRule } from "./flags.ts";
import { FORMATS, tellsRules } from "./formats.ts";
import { baseOf } from "./read.ts";

const areSame = (a: readonly unknown[] = [], b: readonly unknown[] = []): boolean =>
  a.length === b.length && a.every((item) => b.includes(item));

/** Whether a genre is `base` with no more than `added`. A note may hold a rule in words. */
function addsOnly(genre: Genre, base: Genre, added: Rule | undefined): boolean {
  const rest = genre.rules.filter((rule) => rule !== added);
  const parts = ["grid", "keys", "hidden"] as const;
  return (
    areSame(rest, base.rules) && parts.every((part) => areSame(genre[part], base[part])) && genre.note === base.note
  );
}

const CLUE_NAMES: Readonly<Record<string, string>> = {
  outside: "numbers outside the grid",
  diagram: "a diagram",
  "bulb-lines": "lines with bulbs",
  segments: "given lines",
};
const sayClues = ({ editing, keys }: ClueKey): string =>
  editing ? (CLUE_NAMES[editing.kind] ?? editing.kind) : `the clues under ${quoted(keys[0])}`;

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

  const base = baseOf(format);
  const flagged = flaggedRule(genre, base, format);
  const isPlain = addsOnly(genre, base, flagged);
  const warnings = isPlain
    ? []
    : [`puzz.link lacks ${genre.name}. The link is marked as a variant of ${base.name}, and does not hold its rule.`];
  const file = publicFile(puzzle);
  const lacking = (genre.keys ?? []).filter(({ keys }) =>
    keys.some((key) => key in file && !format.keys?.includes(key)),
  );
  const clues = lacking.find((key) => !tellsRules(key));
  if (clues) refuse(sayClues(clues));
  warnings.push(...omissions(puzzle, "puzz.link", lacking));
  const flags = [flagged && format.ruleFlag?.letter, format.lookFlag].join("");
  const options = [isPlain ? [] : "v:", flags || []].flat();
  const query = [format.ids[0], ...options, grid.width, grid.height, format.write(puzzle, refuse)].join("/");
  // Link shorteners drop a last character that is no letter or digit.
  const ending = /[a-z\d/]$/.test(query) ? "" : "/";
  return { link: `https://${format.host ?? "puzz.link"}/p?${query}${ending}`, warnings };
}

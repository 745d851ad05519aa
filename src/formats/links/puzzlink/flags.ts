// The rules that puzz.link adds for a flag or for an unusual clue, as twists.
import { InputError } from "../../../base/errors.ts";
import { quoted } from "../../../base/words.ts";
import type { Genre, GenreSource, Rule } from "../../../puzzle/genre.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { twistOf } from "../../genre-file.ts";
import type { Clues } from "./clues.ts";
import type { ExtraRule, Format } from "./formats.ts";

const keysOf = ({ id, rule, clue }: ExtraRule): GenreSource["file"] => ({
  ...(clue && { clues: { [clue]: clue } }),
  rules: { [id]: rule },
});

/** The genre's rule that demands what an extra rule does, whatever its id and its words. */
export function ruleFor(extra: ExtraRule, genre: Genre, base: Genre): Rule | undefined {
  if (genre === base) return undefined;
  const twist = twistOf(base, keysOf(extra));
  const [rule] = twist.rules.filter(({ id }) => id === extra.id);
  return ruleLike(genre, () => ({ genre: twist, rule }));
}

/** Refuses a flag that is not known. */
export function checkFlags(flags: string, { extras = [], lookFlag, layoutFlags }: Format): void {
  const known = [lookFlag, layoutFlags, ...extras.map(({ letter }) => letter)].join("");
  const odd = [...flags].find((flag) => !known.includes(flag));
  if (odd) throw new InputError(`The link's flag ${quoted(odd)} may change the rules.`);
}

/** The first extra rule that a link's flags or clues ask for. */
export const extraAsked = (flags: string, { tokens, keys = {} }: Clues, { extras }: Format): ExtraRule | undefined =>
  extras?.find(
    ({ letter, token, clue }) =>
      (letter && flags.includes(letter)) ||
      (token && tokens.includes(token)) ||
      (clue && [keys[clue] ?? []].flat().length > 0),
  );

/** The keys of a puzzle file that add a rule to `genre`. */
export function twistFor(extra: ExtraRule, genre: Genre, base: Genre): GenreSource["file"] {
  if (ruleFor(extra, genre, base)) return {};
  // It must not take the place of a rule of the user's.
  const isTaken = genre.rules.some((rule) => rule.id === extra.id && !base.rules.includes(rule));
  const added = isTaken ? { ...extra, id: `${extra.id}-by-flag` } : extra;
  return { name: `${genre.name} (${extra.name})`, ...keysOf(added) };
}

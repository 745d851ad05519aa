// puzz.link's flags for extra rules, as twists.
import { InputError } from "../../../base/errors.ts";
import { quoted } from "../../../base/words.ts";
import type { Genre, GenreSource, Rule } from "../../../puzzle/genre.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { twistOf } from "../../genre-file.ts";
import type { Format, RuleFlag } from "./formats.ts";

const keysOf = ({ id, rule }: RuleFlag): GenreSource["file"] => ({ rules: { [id]: rule } });

/** The genre's rule that demands what the format's flag does, whatever its id and its words. */
export function flaggedRule(genre: Genre, base: Genre, { ruleFlag }: Format): Rule | undefined {
  if (!ruleFlag) return undefined;
  const flagged = twistOf(base, keysOf(ruleFlag));
  return ruleLike(genre, () => ({ genre: flagged, rule: flagged.rules[flagged.rules.length - 1] }));
}

/** The keys of a puzzle file that add the rule of a link's flags to `genre`. A flag that is not known is refused. */
export function twistOfFlags(flags: string, format: Format, genre: Genre, base: Genre): GenreSource["file"] {
  const { ruleFlag, lookFlag } = format;
  const odd = [...flags].find((flag) => flag !== lookFlag && flag !== ruleFlag?.letter);
  if (odd) throw new InputError(`The link's flag ${quoted(odd)} may change the rules.`);
  if (!ruleFlag || !flags.includes(ruleFlag.letter) || flaggedRule(genre, base, format)) return {};
  // It must not take the place of a rule of the user's.
  const isTaken = genre.rules.some(({ id }) => id === ruleFlag.id);
  const added = isTaken ? { ...ruleFlag, id: `${ruleFlag.id}-by-flag` } : ruleFlag;
  return { name: `${genre.name} (${ruleFlag.name})`, ...keysOf(added) };
}

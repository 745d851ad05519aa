import { regions } from "../../../answers/regions.ts";
import { InputError } from "../../../base/errors.ts";
import { listed } from "../../../base/words.ts";
import { asText, optional, reject } from "../../../notation/field.ts";
import type { ClueKey, Rule } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { example } from "./example.ts";
import { NAMED } from "./named.ts";
import { encodeRestriction, type Restriction } from "./restriction.ts";
import { readRestriction } from "./syntax.ts";

export const variant: ClueKey<Restriction | undefined> = {
  keys: ["variant"],
  syntax: `optional: ${listed(
    NAMED.map(({ name }) => name),
    "or",
  )}; or a phrase such as "every snake" or "adjacent never same-parity" (docs/restrictions.md has them all)`,
  read(file) {
    const field = optional(file, "variant");
    if (!field) return undefined;
    const { text } = asText(field);
    try {
      return readRestriction(text);
    } catch (error) {
      if (error instanceof InputError) reject(field, error.message);
      throw error;
    }
  },
  write: (restriction) => (restriction ? { variant: restriction.name } : {}),
  isSecret: (puzzle) => puzzle.get(example) !== undefined,
  // With one number in each region no clue could be added to a solution, or taken from it.
  setting: { start: (_, random) => random.pick(NAMED.filter(({ name }) => name !== "one-clue")) },
  editing: { kind: "text", caption: "Restriction", suggestions: NAMED.map(({ name }) => name) },
  figures: (restriction) =>
    restriction ? [{ shape: "caption", text: `Restriction: ${restriction.name}\n${restriction.sentence}` }] : [],
};

function restrictionOf(puzzle: Puzzle): Restriction {
  const restriction = puzzle.get(variant);
  if (!restriction) throw new Error("the puzzle must be resolved before its rules are used");
  return restriction;
}

export const variantRule: Rule = {
  id: "variant",
  sentence: "One more restriction holds. It is named, or else it is the one that leaves the example a single solution.",
  check: (puzzle, board) => restrictionOf(puzzle).check(puzzle, board.get(regions)),
  encode: (puzzle, model) => encodeRestriction(restrictionOf(puzzle), puzzle, model),
};

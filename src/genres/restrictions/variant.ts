import { regions } from "../../layers/regions.ts";
import { asChoice, optional } from "../../puzzle/field.ts";
import type { ClueKey, Rule } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { listed } from "../../puzzle/words.ts";
import { NAMED } from "./named.ts";
import { encodeRestriction, type Restriction } from "./restriction.ts";

const NAMES = NAMED.map(({ name }) => name);

export const variant: ClueKey<Restriction | undefined> = {
  keys: ["variant"],
  syntax: `optional: ${listed(NAMES, "or")}`,
  read(file) {
    const field = optional(file, "variant");
    return field && NAMED[NAMES.indexOf(asChoice(field, NAMES))];
  },
  figures: (restriction) => (restriction ? [{ shape: "caption", text: `Variant: ${restriction.name}` }] : []),
};

function restrictionOf(puzzle: Puzzle): Restriction {
  const restriction = puzzle.get(variant);
  if (!restriction) throw new Error("the puzzle must be resolved before its rules are used");
  return restriction;
}

export const variantRule: Rule = {
  id: "variant",
  sentence: "One more restriction holds. It is named, or else it is the one that leaves the example a single solution.",
  leansOn: ["partition", "equal-apart"],
  check: (puzzle, board) => restrictionOf(puzzle).check(puzzle, board.get(regions)),
  encode: (puzzle, model) => encodeRestriction(restrictionOf(puzzle), puzzle, model),
};

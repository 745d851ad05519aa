// The JSON Schema of genre files. It knows their shape and offers phrases, and leaves expressions to the reader.

import { LAYER_PHRASES } from "../../src/answers/declare.ts";
import { CLUE_PHRASES } from "../../src/clues/declare.ts";
import { GENRES } from "../../src/genres/index.ts";
import { LINE_LOOKS, LOOKS, PAIR_MARKS } from "../../src/puzzle/figure.ts";
import { CATALOGUE } from "../../src/rules/catalogue.ts";
import { GENRE_FORMAT } from "../../src/rules/compile/keys.ts";
import { DISGUISES } from "../../src/rules/compile/unknowns.ts";
import { DRAFT, listOf, mapping, matching, shared, text, told, wholeNumber, withAny, yesOrNo } from "./schema-parts.ts";

const ID = matching("[a-z0-9]+(?:-[a-z0-9]+)*");
const expression = { type: ["string", "number", "boolean"] };
const blank = { type: "null" };
const offering = (examples) => ({ type: "string", examples });
const phraseFrom = (phrases) => offering(phrases.map(({ phrase }) => phrase));
const declaration = (phrases, details) => ({
  anyOf: [phraseFrom(phrases), blank, mapping({ is: phraseFrom(phrases), ...details }, ["is"])],
});

/** A list, or names with commas between them, will do where no name needs a value. */
function byName(value) {
  const named = { type: "object", additionalProperties: shared(value) };
  return { anyOf: [named, { type: "string" }, listOf({ anyOf: [{ type: "string" }, named] })] };
}

const DEMAND = {
  each: told("The places at which it must hold, such as row, column.", { anyOf: [expression, listOf(expression)] }),
  for: told("A variable and its values, such as n in values.", expression),
  holds: told("What must be true.", expression),
  hint: told("How a hint words the demand at one place.", text),
  fault: told("How a breach is worded.", text),
  obvious: told("Hints take it for granted.", yesOrNo),
};
const listedRule = offering([...CATALOGUE.keys()]);
const rule = {
  ...mapping({
    says: told("The sentence of the rule sheet.", text),
    use: told("A rule of the catalogue, with its parameters in brackets.", listedRule),
    layer: told("The layer that it speaks of, where there are several.", { type: "string" }),
    parts: told("Several demands under one sentence.", { ...listOf(mapping(DEMAND, ["holds"])), minItems: 1 }),
    off: told("It need not hold, but other rules can ask about it.", yesOrNo),
    ...DEMAND,
  }),
  dependencies: {
    each: ["holds"],
    use: { not: withAny(["parts", ...Object.keys(DEMAND)]) },
    parts: { not: withAny(Object.keys(DEMAND)) },
  },
};

const PROPERTIES = {
  format: told("The version of the file format.", wholeNumber(1, GENRE_FORMAT)),
  genre: told("The id by which puzzles name the genre.", ID),
  base: told("The genre that it builds on.", offering(GENRES.map(({ id }) => id))),
  inventor: text,
  readings: told("What was chosen where the rules leave room.", { anyOf: [listOf(text), text] }),
  square: told("Whether the grid must be square.", yesOrNo),
  answer: told("The layers that a solver fills in.", byName("layer")),
  name: told("The printed name.", text),
  note: told("What a solver needs to know besides the rules.", text),
  clues: told("The kinds of clue, by name.", byName("clue")),
  hidden: told("Layers and numbers that must exist, and are no part of the answer.", byName("layer")),
  define: told("Names for expressions.", { type: "object", additionalProperties: expression }),
  numbers: told("How the numbers are disguised.", phraseFrom(DISGUISES)),
  without: told("The ids of the rules to drop.", { anyOf: [listOf(ID), { type: "string" }] }),
  rules: told("The rules, by id.", byName("rule")),
  "also-called": told("Other names that people know it by.", { anyOf: [listOf(text), text] }),
  example: told('A small puzzle with one solution: a puzzle file less its "genre".', { type: "object" }),
};

export const genreSchema = {
  $schema: DRAFT,
  title: "Gridwright genre",
  ...mapping(PROPERTIES, ["genre"]),
  ...withAny(["base", "answer"]),
  definitions: {
    clue: declaration(CLUE_PHRASES, {
      look: { ...text, examples: [...new Set([...LOOKS, ...PAIR_MARKS, ...LINE_LOOKS, "dashed"])] },
      means: text,
      shows: text,
    }),
    layer: declaration(LAYER_PHRASES, { means: text }),
    rule: { anyOf: [listedRule, expression, blank, rule] },
  },
};

/** For a puzzle file that has these keys too. */
export const genreKeys = (keys) =>
  Object.fromEntries(keys.map((key) => [key, { $ref: `genre.schema.json#/properties/${key}` }]));

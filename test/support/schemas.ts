// The JSON Schemas for editors, which `npm run docs` writes to schema/. They describe files in their clean form.

import { InputError } from "../../src/base/errors.ts";
import { CONTEST_FORMAT } from "../../src/contest/contest-file.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { FORMAT_VERSION } from "../../src/formats/write.ts";
import { readDocuments } from "../../src/formats/yaml.ts";
import { GENRES } from "../../src/genres/index.ts";
import { kindOf } from "../../src/puzzle/puzzle.ts";
import { LONGEST_SIDE, readClues } from "../../src/puzzle/read.ts";
import { GENRE_KEYS, TWIST_KEYS } from "../../src/rules/compile/keys.ts";
import { genreKeys } from "./genre-schema.ts";
import {
  DRAFT,
  listOf,
  mapping,
  matching,
  shared,
  text,
  told,
  when,
  wholeNumber,
  withAny,
  yesOrNo,
} from "./schema-parts.ts";

const CELL = "r\\d+c\\d+";
const DOT = "\\d+,\\d+";

const rows = (items) => ({ type: ["string", "number", "array"], items, maxItems: LONGEST_SIDE + 1 });

const COMMON = {
  format: told("The version of the file format.", wholeNumber(1, FORMAT_VERSION)),
  id: told("A name by which scripts and contests find the puzzle.", text),
  title: text,
  author: text,
  source: text,
  meta: told("Anything of your own. It is kept and never interpreted.", { type: "object" }),
  key: told("The lines marked for the answer key, such as [r2, c5].", listOf(matching("(?:[a-z-]+:)?[rc]\\d+"))),
};

const DEFINITIONS = {
  line: rows({ type: ["string", "number", "null"] }),
  layer: rows(shared("line")),
  dots: matching(`${DOT}(?: +${DOT})+`),
  marks: mapping({ yes: listOf({ type: "string" }), no: listOf({ type: "string" }) }),
};

/** By the kind of a key's `editing`. */
const KEYS = {
  areas: () => shared("layer"),
  pieces: () => shared("layer"),
  outside: () => shared("line"),
  signs: () => listOf(matching(`${CELL}(?: *[<>] *${CELL})+`)),
  walls: () => listOf(matching(`${CELL} *\\| *${CELL}`)),
  differences: () => listOf(matching(`${CELL} *\\| *${CELL} *= *\\d+`)),
  diagram: () => listOf(matching("\\d+(?: *[<>] *\\d+)+")),
  "bulb-lines": () => listOf(matching(`${CELL}(?: +${CELL})*`)),
  segments: () => listOf(shared("dots")),
  number: ({ least }) => wholeNumber(least),
  choice: ({ choices }) => ({ enum: choices }),
  text: ({ suggestions }) => ({ ...text, examples: suggestions }),
  example(_, genre) {
    const marked = mapping({ regions: shared("layer"), marks: shared("line"), note: text }, ["regions"]);
    const wrong = listOf({ anyOf: [shared("layer"), marked] });
    return mapping({ grid: gridOf(genre), solution: shared("layer"), wrong }, ["grid", "solution"]);
  },
};

/** By kind. The others are layers. */
const ANSWERS = {
  polygons: listOf(shared("dots")),
  loops: { type: "object", propertyNames: matching("[A-Z]"), additionalProperties: shared("dots") },
  reply: text,
};

function gridOf(genre) {
  const sampled = genre.grid.flatMap(({ samples }) => samples).join("");
  const signs = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i))
    .filter((sign) => kindOf(genre, sign) || (/\d/.test(sign) ? /\d/.test(sampled) : sampled.includes(sign)))
    .join("");
  const tokens = [".: an empty cell", ...genre.grid.map(({ syntax, meaning }) => `${syntax}: ${meaning}`)];
  return {
    description: `The clues, one line a row, below "grid: |".\n${tokens.join("\n")}`,
    allOf: [shared("layer")],
    pattern: `^[\\s.,;_${signs.replace(/[\\\]^-]/g, "\\$&")}-]*$`,
  };
}

/** Whether the reader misses the key when the genre's example lacks it. */
function isRequired(genre, key) {
  const [{ root }] = readDocuments(exampleFile(genre));
  try {
    readClues(genre, { ...root, entries: new Map([...root.entries].filter(([name]) => name !== key)) });
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

function fileOf(genre) {
  const own = (genre.keys ?? []).flatMap(({ keys, syntax, editing }) =>
    keys.map((key) => [key, told(syntax, KEYS[editing.kind](editing, genre))]),
  );
  const clues = Object.fromEntries([...(genre.gridless ? [] : [["grid", gridOf(genre)]]), ...own]);
  const layers = (schemaOf) => Object.fromEntries(genre.answer.map((layer) => [layer.name, schemaOf(layer)]));
  const answer = layers(({ kind, syntax }) => told(syntax, ANSWERS[kind] ?? shared("layer")));
  const properties = {
    ...Object.fromEntries(["genre", ...Object.keys(COMMON), ...TWIST_KEYS].map((key) => [key, true])),
    ...clues,
    solution: told("A whole answer.", mapping(answer, Object.keys(answer))),
    progress: told("The marks that are made, and those that are ruled out.", mapping(layers(() => shared("marks")))),
  };
  return mapping(
    properties,
    Object.keys(clues).filter((key) => isRequired(genre, key)),
  );
}

const namesOf = ({ id, name, aliases = [] }) => [id, name, ...aliases];

const isCalled = (names) => ({ properties: { genre: { enum: names } }, required: ["genre"] });
const statesGenre = { anyOf: [{ required: ["base"] }, { required: ["answer"], not: { required: ["question"] } }] };
/** With these, only the reader knows the tokens and the keys. */
const changesClues = withAny(["clues", "numbers"]);

export const puzzleSchema = {
  $schema: DRAFT,
  title: "Gridwright puzzle",
  type: "object",
  properties: {
    genre: told("The genre's id or printed name.", { type: "string" }),
    ...COMMON,
    ...genreKeys(TWIST_KEYS),
  },
  required: ["genre"],
  ...when(
    statesGenre,
    { properties: { ...genreKeys(GENRE_KEYS), grid: shared("layer") }, required: ["grid"] },
    {
      ...isCalled(GENRES.flatMap(namesOf)),
      ...when(
        changesClues,
        { properties: { grid: shared("layer") }, required: ["grid"] },
        { allOf: GENRES.map((genre) => when(isCalled(namesOf(genre)), fileOf(genre))) },
      ),
    },
  ),
  definitions: DEFINITIONS,
};

export const source = (more, required) => ({
  ...mapping(
    {
      file: told("A puzzle file, relative to this one.", { type: "string" }),
      id: told("Which puzzle of the file, if it holds several.", text),
      puzzle: told("The puzzle itself, in place of a file.", { type: "object" }),
      ...more,
    },
    required,
  ),
  oneOf: [{ required: ["file"] }, { required: ["puzzle"] }],
});
const moment = { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\d[T ]+\\d\\d?:\\d\\d.*(?:Z|UTC|GMT|[+-][\\d:]+)$" };

export const genreFiles = told(
  "Genre files that the puzzles need, each as a path or in place.",
  listOf({ anyOf: [{ type: "string" }, { $ref: "genre.schema.json" }] }),
);
const prose = told("From format 2 on, this is Markdown.", text);

const CONTEST = {
  format: told("The version of the contest format.", wholeNumber(1, CONTEST_FORMAT)),
  title: text,
  author: text,
  introduction: prose,
  opens: told("When entrants may first start, such as 2027-11-06 09:00 +01:00.", moment),
  closes: told("When the contest ends, such as 2027-11-08 21:00 UTC.", moment),
  minutes: told("The time that each entrant has.", wholeNumber(1)),
  ladder: told("What a puzzle is worth after each wrong key, in per cent.", listOf(wholeNumber(0, 100))),
  bonus: told("Points for each minute left, once every puzzle is finished.", wholeNumber(0)),
  "bonus-counts": told("Whether the bonus counts whole minutes or seconds.", { enum: ["minutes", "seconds"] }),
  registration: told("Who may enter.", { enum: ["open", "invitation"] }),
  "genre-files": genreFiles,
  genres: told("Notes for the instruction booklet, by the id or the name of a genre or a twist.", {
    type: "object",
    additionalProperties: mapping({
      background: prose,
      example: shared("source"),
      practice: shared("source"),
      secret: told("The instruction booklet leaves its rules out.", yesOrNo),
    }),
  }),
  puzzles: { ...listOf(source({ points: wholeNumber(0) }, ["points"])), minItems: 1 },
};

export const contestSchema = {
  $schema: DRAFT,
  title: "Gridwright contest",
  ...mapping(CONTEST, ["title", "opens", "closes", "minutes", "puzzles"]),
  // Only the reader knows the genres of the genre files.
  ...when(
    { not: withAny(["genre-files"]) },
    {
      properties: {
        puzzles: listOf(shared("known")),
        genres: { additionalProperties: { properties: { example: shared("known"), practice: shared("known") } } },
      },
    },
  ),
  definitions: { source: source(), known: { properties: { puzzle: { $ref: "puzzle.schema.json" } } } },
};

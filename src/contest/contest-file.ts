import { InputError } from "../base/errors.ts";
import { quoted } from "../base/words.ts";
import { carriesRules, findGenre, isCalled, rulesKey } from "../formats/genre-file.ts";
import { markdownAt } from "../formats/markdown.ts";
import { readGenreFiles, readSource, SOURCE_KEYS, type Surroundings } from "../formats/named-files.ts";
import type { SourceDocument } from "../formats/yaml.ts";
import {
  asChoice,
  asItems,
  asMapping,
  asNumber,
  asText,
  type Field,
  type MappingField,
  optional,
  reject,
  required,
} from "../notation/field.ts";
import { type Passage, plainPassage } from "../notation/passage.ts";
import { proseAt } from "../notation/prose.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { asYesOrNo } from "../rules/compile/keys.ts";
import type { Contest, ContestPuzzle, GenreNotes, Terms } from "./contest.ts";
import { readMoment } from "./moments.ts";

export const CONTEST_FORMAT = 2;
/** Before this format prose is plain, so that a `*` or a `#` in an older file stays what it was. */
const FIRST_WITH_MARKDOWN = 2;
const LOOKS_LIKE_MARKDOWN = /\*\*\S.*\*\*|\]\(https?:|(?<!\S)\*\p{L}[^*]*\p{L}\*|^\s*- .*\n\s*- /mu;
const MOST_PUZZLES = 500;
const USUAL_LADDER = [90, 70, 40, 0];

export const CONTEST_KEYS = [
  "format",
  "title",
  "author",
  "introduction",
  "opens",
  "closes",
  "minutes",
  "ladder",
  "bonus",
  "bonus-counts",
  "registration",
  "genre-files",
  "genres",
  "puzzles",
];

/** An InputError from here has `file` set if the fault lies in a puzzle file. */
export function readContest(documents: readonly SourceDocument[], outer: Surroundings): Contest {
  const [document, second] = documents;
  if (!document) throw new InputError("There is no contest in it.");
  if ("problem" in document) throw new InputError(document.problem, document.line, undefined, document.column);
  if (document.root.kind === "mapping") {
    if (document.root.entries.has("genre"))
      reject(document.root, 'This is a puzzle. "gridwright contest init" makes a contest file to start from.');
    const version = optional(document.root, "format");
    if (version && asNumber(version, 1) > CONTEST_FORMAT)
      reject(version, `this Gridwright reads contests up to format ${CONTEST_FORMAT}. Upgrade Gridwright to open it.`);
  }
  if (second) throw new InputError("A contest file holds one document, and a second starts here.", second.line);
  const file = asMapping(document.root, CONTEST_KEYS);
  const registration = optional(file, "registration");
  const genres = readGenreFiles(optional(file, "genre-files"), outer);
  const around = { ...outer, genres: [...genres, ...outer.genres] };
  const puzzles = readItems(required(file, "puzzles"), around);
  const format = optional(file, "format");
  const plainTexts: string[] = [];
  const passageAt: PassageReader = (mapping, key) => {
    const text = textOf(mapping, key);
    if (text === undefined) return undefined;
    if (format && asNumber(format, 1) >= FIRST_WITH_MARKDOWN) return markdownAt(mapping, key);
    plainTexts.push(text);
    return plainPassage(text);
  };
  return {
    title: textOf(file, "title") ?? reject(file, 'the key "title" is missing or empty.'),
    author: textOf(file, "author"),
    introduction: passageAt(file, "introduction"),
    introductionText: textOf(file, "introduction"),
    ...readTerms(file),
    registration: registration ? asChoice(registration, ["open", "invitation"]) : "open",
    puzzles,
    genres,
    notes: readNotes(optional(file, "genres"), puzzles, around, passageAt),
    hasStrayMarkdown: plainTexts.some((text) => LOOKS_LIKE_MARKDOWN.test(text)),
  };
}

type PassageReader = (mapping: MappingField, key: string) => Passage | undefined;

const textOf = (mapping: MappingField, key: string): string | undefined => proseAt(mapping, key)?.trim();

function readTerms(file: MappingField): Terms {
  const [opens, closes] = ["opens", "closes"].map((key) => readMoment(required(file, key)));
  if (closes <= opens) reject(required(file, "closes"), 'it must come after "opens".');
  const [ladder, bonus, bonusCounts] = ["ladder", "bonus", "bonus-counts"].map((key) => optional(file, key));
  return {
    opens,
    closes,
    minutes: asNumber(required(file, "minutes"), 1),
    ladder: ladder ? readLadder(ladder) : USUAL_LADDER,
    bonus: bonus ? asNumber(bonus, 0) : 0,
    bonusCounts: bonusCounts ? asChoice(bonusCounts, ["minutes", "seconds"]) : "minutes",
  };
}

function readLadder(field: Field): number[] {
  const steps = asItems(field, "[90, 70, 40, 0]").map((item) =>
    asNumber({ ...asText(item), text: asText(item).text.replace(/\s*%\s*$/, "") }, 0),
  );
  if (steps.length === 0) reject(field, "it needs a step. [100] means that wrong keys cost nothing.");
  if (steps.some((step, i) => step > (steps[i - 1] ?? 100)))
    reject(field, "each step is the per cent that is left, so it is at most 100 and at most the step before.");
  return steps;
}

function readItems(field: Field, around: Surroundings): ContestPuzzle[] {
  const items = asItems(field, "[{file: first.yaml, points: 30}]");
  if (items.length === 0 || items.length > MOST_PUZZLES) reject(field, `a contest has 1 to ${MOST_PUZZLES} puzzles.`);
  return items.map((item, i) => {
    const mapping = asMapping(item, ["points", ...SOURCE_KEYS]);
    return { number: i + 1, points: asNumber(required(mapping, "points"), 0), ...readSource(mapping, around) };
  });
}

function readNotes(
  field: Field | undefined,
  puzzles: readonly ContestPuzzle[],
  around: Surroundings,
  passageAt: PassageReader,
): Map<string, GenreNotes> {
  if (!field) return new Map();
  if (field.kind !== "mapping") return reject(field, "a mapping belongs here, from genres to their notes.");
  return new Map(
    [...field.entries].map(([name, entry]) => {
      const genre = usedGenre(name, field, puzzles, around.genres);
      const notes = asMapping(entry, ["background", "example", "practice", "secret"]);
      const puzzleOf = (key: string): Puzzle | undefined => {
        const source = optional(notes, key);
        if (!source) return undefined;
        const { puzzle } = readSource(asMapping(source, SOURCE_KEYS), around);
        if (rulesKey(puzzle.genre) === rulesKey(genre)) return puzzle;
        const cause = puzzle.genre.name === genre.name ? "with other rules than the contest's" : `not a ${genre.name}`;
        return reject(source, `this is a ${puzzle.genre.name}, ${cause}.`);
      };
      const background = passageAt(notes, "background");
      const [example, practice] = ["example", "practice"].map(puzzleOf);
      const isSecret = asYesOrNo(optional(notes, "secret"));
      if (isSecret && (example || practice))
        reject(entry, 'with "secret", give no "example" or "practice": they would show the rules.');
      return [rulesKey(genre), { background, example, practice, isSecret }];
    }),
  );
}

function usedGenre(
  name: string,
  field: MappingField,
  puzzles: readonly ContestPuzzle[],
  genres: readonly Genre[],
): Genre {
  try {
    const used = [...new Map(puzzles.map(({ puzzle: { genre } }) => [rulesKey(genre), genre])).values()];
    const called = used.filter((genre) => isCalled(genre, name));
    // A twist has the id of its base, which means the base where both are used.
    const plain = called.filter((genre) => !carriesRules(genre) || genres.includes(genre));
    const [genre, rival] = plain.length === 1 ? plain : called;
    if (rival)
      throw new InputError(
        `Puzzles with different rules go by ${quoted(name)}. Give each twist a "name", and use that here.`,
      );
    if (genre) return genre;
    throw new InputError(`No puzzle of the contest is a ${findGenre(name, [...genres, ...used]).name}.`);
  } catch (error) {
    if (error instanceof InputError) reject(field, error.message, field.keyLines.get(name));
    throw error;
  }
}

import { InputError } from "../base/errors.ts";
import { quoted, suggestion } from "../base/words.ts";
import { carriesRules, findGenre, isCalled, rulesKey } from "../formats/genre-file.ts";
import { genresIn, idOf, readPuzzle } from "../formats/puzzle-file.ts";
import { parsed, type SourceDocument } from "../formats/yaml.ts";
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
import { proseAt } from "../notation/prose.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { asYesOrNo } from "../rules/compile/keys.ts";
import type { Contest, ContestPuzzle, GenreNotes, Terms } from "./contest.ts";
import { readMoment } from "./moments.ts";

export const CONTEST_FORMAT = 1;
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

export interface Surroundings {
  /** The contest file's name, for messages. */
  readonly name: string;
  readonly genres: readonly Genre[];
  /** A puzzle file that the contest names. Throws an InputError if it cannot be read. */
  open(path: string): { readonly name: string; readonly documents: readonly SourceDocument[] };
}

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
  return {
    title: textOf(file, "title") ?? reject(file, 'the key "title" is missing or empty.'),
    author: textOf(file, "author"),
    introduction: textOf(file, "introduction"),
    ...readTerms(file),
    registration: registration ? asChoice(registration, ["open", "invitation"]) : "open",
    puzzles,
    genres,
    notes: readNotes(optional(file, "genres"), puzzles, around),
  };
}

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

/** Each is a path, or a genre file in place, and may build on those before it. */
function readGenreFiles(field: Field | undefined, around: Surroundings): Genre[] {
  const genres: Genre[] = [];
  for (const item of field ? (field.kind === "mapping" ? [field] : asItems(field, "[my-genre.yaml]")) : []) {
    const inPlace = { name: around.name, documents: [{ line: item.line, root: item, meta: undefined }] };
    const { name, documents } = item.kind === "mapping" ? inPlace : openFile(item, around);
    for (const genre of inFile(name, undefined, () => genresIn(documents, [...genres, ...around.genres]))) {
      if (genres.some(({ id }) => id === genre.id)) reject(item, `the genre ${quoted(genre.id)} is stated twice.`);
      genres.push(genre);
    }
  }
  return genres;
}

function inFile<Result>(name: string, start: number | undefined, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, error.line ?? start, name, error.column) : error;
  }
}

function readItems(field: Field, around: Surroundings): ContestPuzzle[] {
  const items = asItems(field, "[{file: first.yaml, points: 30}]");
  if (items.length === 0 || items.length > MOST_PUZZLES) reject(field, `a contest has 1 to ${MOST_PUZZLES} puzzles.`);
  return items.map((item, i) => {
    const mapping = asMapping(item, ["points", "file", "id", "puzzle"]);
    return { number: i + 1, points: asNumber(required(mapping, "points"), 0), ...readSource(mapping, around) };
  });
}

/** The puzzle that a mapping names by `file` and perhaps `id`, or holds as `puzzle`. */
function readSource(mapping: MappingField, around: Surroundings): Pick<ContestPuzzle, "puzzle" | "place" | "written"> {
  const [file, inline] = [optional(mapping, "file"), optional(mapping, "puzzle")];
  if (inline && (file || mapping.entries.has("id"))) reject(mapping, 'with "puzzle", give no "file" or "id".');
  if (inline) {
    const puzzle = readPuzzle({ line: inline.line, root: inline, meta: undefined }, around.genres);
    return { puzzle, place: `${around.name}:${inline.line}`, written: { file: around.name, root: inline } };
  }
  if (!file) return reject(mapping, 'give "file" with the path of a puzzle file, or "puzzle" with the puzzle itself.');
  const { name, documents } = openFile(file, around);
  const document = pick(documents, mapping, name);
  return inFile(name, document.line, () => {
    const written = { file: name, root: parsed(document).root };
    return { puzzle: readPuzzle(document, around.genres), place: `${name}:${document.line}`, written };
  });
}

function openFile(field: Field, around: Surroundings): ReturnType<Surroundings["open"]> {
  const path = asText(field).text.trim();
  try {
    // A contest written on Windows must run on any server.
    return around.open(path.replaceAll("\\", "/"));
  } catch (error) {
    if (error instanceof InputError) reject(field, `${path}: ${error.message}`);
    throw error;
  }
}

function pick(documents: readonly SourceDocument[], mapping: MappingField, name: string): SourceDocument {
  const named = optional(mapping, "id");
  const id = named && asText(named).text.trim();
  const matching = documents.filter((document) => id === undefined || idOf(document) === id);
  if (matching.length === 1) return matching[0];
  const broken = documents.find((document) => "problem" in document);
  if (broken) return broken;
  if (id === undefined) return reject(mapping, `${name} holds ${documents.length} puzzles. Give "id" to name one.`);
  const ids = documents.flatMap((document) => idOf(document) ?? []);
  const advice = matching.length === 0 ? suggestion(id, ids) : "";
  return reject(mapping, `${name} has ${matching.length || "no"} puzzles with the id ${quoted(id)}.${advice}`);
}

function readNotes(
  field: Field | undefined,
  puzzles: readonly ContestPuzzle[],
  around: Surroundings,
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
        const { puzzle } = readSource(asMapping(source, ["file", "id", "puzzle"]), around);
        if (rulesKey(puzzle.genre) === rulesKey(genre)) return puzzle;
        const cause = puzzle.genre.name === genre.name ? "with other rules than the contest's" : `not a ${genre.name}`;
        return reject(source, `this is a ${puzzle.genre.name}, ${cause}.`);
      };
      const background = textOf(notes, "background");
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

import { InputError, KeyFault } from "../base/errors.ts";
import { quoted, suggestion } from "../base/words.ts";
import {
  asMapping,
  asNumber,
  asText,
  type Field,
  type MappingField,
  normalKey,
  optional,
  reject,
  required,
} from "../notation/field.ts";
import { proseAt } from "../notation/prose.ts";
import type { Genre } from "../puzzle/genre.ts";
import { readKeyLines } from "../puzzle/key-lines.ts";
import { readProgress } from "../puzzle/progress.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { readAnswer, readClues } from "../puzzle/read.ts";
import { readDocuments, type SourceDocument } from "./yaml.ts";

export const FORMAT_VERSION = 1;

const COMMON_KEYS = ["genre", "format", "id", "title", "author", "source", "meta", "key", "solution", "progress"];

/** The genre with this id or printed name, in any letter case. */
export function findGenre(name: string, genres: readonly Genre[]): Genre {
  const plain = (text: string): string => normalKey(text).replace(/[-'’]/g, "");
  const wanted = plain(name);
  const genre =
    genres.find(({ id }) => id === name) ??
    genres.find((known) => plain(known.id) === wanted || plain(known.name) === wanted);
  if (genre) return genre;
  const ids = genres.map(({ id }) => id);
  const cause = `There is no genre ${quoted(name)}.`;
  throw new KeyFault(
    cause + (suggestion(normalKey(name), ids) || ' "gridwright genres" lists them.'),
    `${cause} It may be that of a plug-in which this page has not loaded.`,
  );
}

export const isContest = (document: SourceDocument): boolean =>
  "root" in document &&
  document.root.kind === "mapping" &&
  document.root.entries.has("puzzles") &&
  !document.root.entries.has("genre");

export function readPuzzle(document: SourceDocument, genres: readonly Genre[]): Puzzle {
  if ("problem" in document) throw new InputError(document.problem, document.line);
  const { root, meta } = document;
  if (root.kind === "text" && /^\/[/*]/.test(root.text)) reject(root, "A comment starts with #.");
  if (root.kind !== "mapping") reject(root, 'A puzzle is a mapping with the keys "genre" and "grid".');
  if (isContest(document)) reject(root, 'This is a contest file. "gridwright contest check" proves its puzzles.');
  const version = optional(root, "format");
  if (version && asNumber(version, 1) > FORMAT_VERSION) {
    reject(
      version,
      `this file has format ${asText(version).text}, and this Gridwright reads up to ${FORMAT_VERSION}. Upgrade Gridwright to open it.`,
    );
  }
  const genre = readGenre(root, genres);
  const file = asMapping(root, [
    ...COMMON_KEYS,
    ...(genre.gridless ? [] : ["grid"]),
    ...(genre.keys ?? []).flatMap(({ keys }) => keys),
  ]);
  const puzzle = readClues(genre, file);
  const read = <Value>(key: string, reader: (field: Field) => Value): Value | undefined => {
    const field = optional(file, key);
    return field && reader(field);
  };
  return puzzle.attach({
    id: read("id", (field) => asText(field).text),
    title: proseAt(file, "title"),
    author: proseAt(file, "author"),
    source: proseAt(file, "source"),
    meta: read("meta", (field) => (field.kind === "mapping" ? meta : reject(field, "a mapping belongs here."))),
    key: read("key", (field) => readKeyLines(puzzle, field)),
    solution: read("solution", (field) => readAnswer(puzzle, field)),
    progress: read("progress", (field) => readProgress(puzzle, field)),
  });
}

/** All the puzzles of a text. The first that cannot be read throws. */
export function readPuzzles(text: string, genres: readonly Genre[]): Puzzle[] {
  return readDocuments(text).map((document) => readPuzzle(document, genres));
}

/** A document's `id`, even if the rest of it cannot be read. */
export function idOf(document: SourceDocument): string | undefined {
  const id = "root" in document && document.root.kind === "mapping" ? optional(document.root, "id") : undefined;
  return id?.kind === "text" ? id.text : undefined;
}

/** A genre's example as a whole file. */
export function exampleFile(genre: Genre): string {
  const lines = genre.example.split("\n").filter((line) => line.trim());
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return `genre: ${genre.id}\n${lines.map((line) => `${line.slice(indent)}\n`).join("")}`;
}

function readGenre(root: MappingField, genres: readonly Genre[]): Genre {
  if (!root.entries.has("genre")) {
    const misspelt = [...root.keyLines].find(([key]) => suggestion(key, ["genre"]));
    if (misspelt) reject(root, `unknown key ${quoted(misspelt[0])}. Did you mean "genre"?`, misspelt[1]);
  }
  const field = asText(required(root, "genre"));
  try {
    return findGenre(field.text, genres);
  } catch (error) {
    throw error instanceof KeyFault ? new KeyFault(error.message, error.plain, field.line) : error;
  }
}

// The puzzles and genres that a contest or a collection names by their paths, or holds in place.

import { InputError } from "../base/errors.ts";
import { quoted, suggestion } from "../base/words.ts";
import { asItems, asText, type Field, type MappingField, optional, reject } from "../notation/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { genresIn, idOf, readPuzzle } from "./puzzle-file.ts";
import { parsed, type SourceDocument } from "./yaml.ts";

export interface Surroundings {
  /** The name of the file that is being read, for messages. */
  readonly name: string;
  readonly genres: readonly Genre[];
  /** A file that it names. Throws an InputError if it cannot be read. */
  open(path: string): { readonly name: string; readonly documents: readonly SourceDocument[] };
}

export interface PlacedPuzzle {
  readonly puzzle: Puzzle;
  /** Its file and line, for messages. */
  readonly place: string;
  /** The file that it stands in, and what stands there. */
  readonly written: { readonly file: string; readonly root: Field };
}

export const SOURCE_KEYS = ["file", "id", "puzzle"];

/** Each is a path, or a genre file in place, and may build on those before it. */
export function readGenreFiles(field: Field | undefined, around: Surroundings): Genre[] {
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

/** The puzzle that a mapping names by `file` and perhaps `id`, or holds as `puzzle`. */
export function readSource(mapping: MappingField, around: Surroundings): PlacedPuzzle {
  const [file, inline] = [optional(mapping, "file"), optional(mapping, "puzzle")];
  if (inline && (file || mapping.entries.has("id"))) reject(mapping, 'with "puzzle", give no "file" or "id".');
  if (inline) {
    const puzzle = readPuzzle({ line: inline.line, root: inline, meta: undefined }, around.genres);
    return { puzzle, place: `${around.name}:${inline.line}`, written: { file: around.name, root: inline } };
  }
  if (!file) return reject(mapping, 'give "file" with the path of a puzzle file, or "puzzle" with the puzzle itself.');
  const { name, documents } = openFile(file, around);
  return puzzleIn(name, pick(documents, mapping, name), around);
}

/** Like `readSource`, but a file without an `id` gives all of its puzzles. */
export function readSources(mapping: MappingField, around: Surroundings): PlacedPuzzle[] {
  const file = optional(mapping, "file");
  if (!file || optional(mapping, "id") || optional(mapping, "puzzle")) return [readSource(mapping, around)];
  const { name, documents } = openFile(file, around);
  if (documents.length === 0) reject(file, `${name} holds no puzzle.`);
  return documents.map((document) => puzzleIn(name, document, around));
}

const puzzleIn = (name: string, document: SourceDocument, { genres }: Surroundings): PlacedPuzzle =>
  inFile(name, document.line, () => {
    const written = { file: name, root: parsed(document).root };
    return { puzzle: readPuzzle(document, genres), place: `${name}:${document.line}`, written };
  });

function openFile(field: Field, around: Surroundings): ReturnType<Surroundings["open"]> {
  const path = asText(field).text.trim();
  try {
    // A file written on Windows must work on any machine.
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

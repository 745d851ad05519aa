import { InputError } from "../base/errors.ts";
import { asMapping, asNumber, asText, type Field, optional, reject } from "../notation/field.ts";
import { proseAt } from "../notation/prose.ts";
import type { Genre } from "../puzzle/genre.ts";
import { readKeyLines } from "../puzzle/key-lines.ts";
import { readProgress } from "../puzzle/progress.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type ReadOptions, readAnswer, readClues, withCluesFor } from "../puzzle/read.ts";
import { PUZZLE_KEYS } from "../rules/compile/keys.ts";
import { carriesRules, genreKeysOf, genreOfPuzzle, isGenreFile, readGenre } from "./genre-file.ts";
import { locating } from "./locate.ts";
import { FORMAT_VERSION, yamlOf } from "./write.ts";
import { type ParsedDocument, parsed, readDocuments, type SourceDocument } from "./yaml.ts";

export const isContest = (document: SourceDocument): boolean =>
  "root" in document &&
  document.root.kind === "mapping" &&
  document.root.entries.has("puzzles") &&
  !document.root.entries.has("genre");

/** It is known by any of several keys, so that one with a mistake in it still gets the right message. */
export function isCollection(document: SourceDocument): boolean {
  if (!("root" in document) || document.root.kind !== "mapping") return false;
  const { entries } = document.root;
  const hasAny = (...keys: string[]): boolean => keys.some((key) => entries.has(key));
  if (hasAny("grid", "question", "opens", "closes", "minutes")) return false;
  return hasAny("genres", "subtitle", "version", "picture", "marks", "introduction");
}

export function readPuzzle(document: SourceDocument, genres: readonly Genre[], options?: ReadOptions): Puzzle {
  const { root, meta } = parsed(document);
  if (root.kind === "text" && /^\/[/*]/.test(root.text)) reject(root, "A comment starts with #.");
  if (root.kind !== "mapping") reject(root, 'A puzzle is a mapping with the keys "genre" and "grid".');
  if (isCollection(document)) reject(root, 'This is a collection. "gridwright booklet" proves and prints its puzzles.');
  if (isContest(document)) reject(root, 'This is a contest file. "gridwright contest check" proves its puzzles.');
  if (isGenreFile(document))
    reject(root, 'This is a genre file, and holds no "grid". Give it to --plugin, or name its genre in a puzzle.');
  const version = optional(root, "format");
  if (version && asNumber(version, 1) > FORMAT_VERSION) {
    reject(
      version,
      `this file has format ${asText(version).text}, and this Gridwright reads up to ${FORMAT_VERSION}. Upgrade Gridwright to open it.`,
    );
  }
  const genre = genreOfPuzzle(root, genres);
  const known = [
    ...PUZZLE_KEYS,
    ...genreKeysOf(root),
    ...(genre.gridless ? [] : ["grid"]),
    ...(genre.keys ?? []).flatMap(({ keys }) => keys),
  ];
  const file = carriesRules(genre) ? locating(root, () => asMapping(root, known)) : asMapping(root, known);
  const puzzle = readClues(genre, file, options);
  locating(root, () => genre.vet?.(puzzle));
  // A layer's range of numbers may depend on the puzzle, and make no sense.
  for (const layer of genre.answer) layer.values?.(puzzle);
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
    solution: read("solution", (field) => readAnswer(options?.isDraft ? withCluesFor(puzzle, field) : puzzle, field)),
    progress: read("progress", (field) => readProgress(puzzle, field)),
  });
}

/** All the puzzles of a text. The first that cannot be read throws. */
export function readPuzzles(text: string, genres: readonly Genre[], options?: ReadOptions): Puzzle[] {
  return readDocuments(text).map((document) => readPuzzle(document, genres, options));
}

/** A document's `id`, even if the rest of it cannot be read. */
export function idOf(document: SourceDocument): string | undefined {
  const id = "root" in document && document.root.kind === "mapping" ? optional(document.root, "id") : undefined;
  return id?.kind === "text" ? id.text : undefined;
}

/** A genre's example as a whole file, if it has one. */
export function exampleFile({ id, example }: Genre): string | undefined {
  if (typeof example !== "string") return example && yamlOf({ genre: id, ...example });
  const lines = example.split("\n").filter((line) => line.trim());
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return `genre: ${id}\n${lines.map((line) => `${line.slice(indent)}\n`).join("")}`;
}

export function examplePuzzle(genre: Genre): Puzzle | undefined {
  const file = exampleFile(genre);
  return file === undefined ? undefined : readPuzzles(file, [genre])[0];
}

/** The example in a genre file, as a puzzle of the genre `id` with the lines that it has there. */
export function exampleIn(document: SourceDocument, id: string): ParsedDocument | undefined {
  const example =
    "root" in document && document.root.kind === "mapping" ? optional(document.root, "example") : undefined;
  if (example?.kind !== "mapping") return undefined;
  const { line } = example;
  const entries = new Map(example.entries).set("genre", { kind: "text", key: "genre", line, text: id });
  return { line, root: { ...example, entries }, meta: undefined };
}

/** The genre of each document, which may build on those before it. A fault in an example throws too. */
export function genresIn(documents: readonly SourceDocument[], known: readonly Genre[]): Genre[] {
  if (documents.length === 0) throw new InputError("There is no genre in it.");
  const genres: Genre[] = [];
  for (const document of documents) {
    const genre = readGenre(document, [...genres, ...known]);
    const example = exampleIn(document, genre.id);
    if (example) locating(example.root, () => readPuzzle(example, [genre]));
    genres.push(genre);
  }
  return genres;
}

/** The genres of a genre file. */
export const readGenres = (text: string, known: readonly Genre[]): Genre[] => genresIn(readDocuments(text), known);

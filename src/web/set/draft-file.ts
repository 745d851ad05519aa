// A draft as a puzzle file. Settings stand as they were typed, so that no command takes the file for another puzzle.
// What is drawn and does not count yet goes into `meta`, which every command passes over.

import { InputError, KeyFault } from "../../base/errors.ts";
import { counted } from "../../base/words.ts";
import { genreOfPuzzle, rulesKey } from "../../formats/genre-file.ts";
import { examplePuzzle, readPuzzle } from "../../formats/puzzle-file.ts";
import { fileOf, jsonOf, type PuzzleFile } from "../../formats/write.ts";
import { type ParsedDocument, readDocuments, type SourceDocument } from "../../formats/yaml.ts";
import type { Example } from "../../genres/koswara/mysterious-fillomino/example.ts";
import type { Grid } from "../../grid/grid.ts";
import { nameSegment, segmentOf } from "../../grid/place.ts";
import { fieldOf } from "../../notation/data.ts";
import { type Field, type MappingField, normalKey } from "../../notation/field.ts";
import type { Answer } from "../../puzzle/board.ts";
import type { ClueKey, Genre } from "../../puzzle/genre.ts";
import { YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { bordersOn, type Draft, draftOf, isSetting, keyOfKind, orElse, withBorders, withSetting } from "./draft.ts";
import { answersOf, bordersOf, looseIn, withAnswers } from "./example.ts";
import { withMeantSolution } from "./meant-solution.ts";
import { hasUnappliedRules } from "./rules/rules-text.ts";

const META_KEY = "gridwright-draft";
const MORE_CLUES = "more-clues";
const VERSION = 1;
const STAND_IN = 9;

/** Borders are named by the cells that they part. `example` has a list for each answer, the right one first. */
interface Unfinished {
  readonly borders: readonly string[];
  readonly piece: readonly string[];
  readonly example: readonly (readonly string[])[];
}

const exampleKeyOf = ({ genre }: Puzzle): ClueKey<Example | undefined> | undefined => keyOfKind(genre, "example");

function unfinishedIn({ puzzle, loose, growing = [] }: Draft): Unfinished {
  const named = (grid: Grid, edges: Iterable<number>): string[] =>
    [...edges].sort((a, b) => a - b).map((edge) => nameSegment(grid, segmentOf(grid, edge)));
  const key = exampleKeyOf(puzzle);
  const example = key && puzzle.get(key);
  return {
    borders: named(puzzle.grid, loose),
    piece: growing.map((cell) => puzzle.grid.name(cell)),
    example: example ? answersOf(example).map((answer) => named(answer.grid, looseIn(answer))) : [],
  };
}

/** A sentence for each thing that is drawn, and is no part of the puzzle yet. */
export function sayUnfinished(draft: Draft): string[] {
  const { borders, piece, example } = unfinishedIn(draft);
  const ignored = ({ length }: readonly string[], whose: string): string | false =>
    length > 0 && `Not counted yet: ${counted(length, "border")}${whose} with the same area on both sides.`;
  return [
    hasUnappliedRules(draft) && "Not counted yet: what you have typed under Rules. The rules before that apply.",
    ignored(borders, ""),
    ignored(example.flat(), " of the example"),
    piece.length > 0 && "Not counted yet: a piece that is not whole.",
  ].filter((sentence) => sentence !== false);
}

export function fileOfDraft(draft: Draft): PuzzleFile {
  const parts = Object.entries(unfinishedIn(draft)).filter(([, names]) => names.flat().length > 0);
  const file = { ...fileOf(draft.puzzle), ...draft.typed };
  const { rulesText: rules, moreClues, meant } = draft;
  const keepsRules = rules !== undefined && (/(^|\s)#/.test(rules) || hasUnappliedRules(draft));
  if (parts.length === 0 && !keepsRules && !moreClues && !meant) return file;
  const unfinished = {
    version: VERSION,
    ...Object.fromEntries(parts),
    ...(keepsRules && { rules }),
    ...(moreClues && { [MORE_CLUES]: true }),
    ...(meant && { solution: meant }),
  };
  return { ...file, meta: { ...(draft.puzzle.attached.meta as object), [META_KEY]: unfinished } };
}

/** Only the clues, so that a new title does not start the solver again. */
export function cluesText(draft: Draft): string {
  const { id, title, author, source, meta, key, ...clues } = fileOfDraft(draft);
  return jsonOf(clues);
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Names that are not on the grid are passed over: the file may have been changed by hand since. */
const cellsIn = (grid: Grid, names: unknown): number[] =>
  listIn(names)
    .map((name) => grid.named(`${name}`) ?? -1)
    .filter((cell) => cell >= 0);

const edgesIn = (grid: Grid, names: unknown): number[] =>
  listIn(names)
    .map((name) => cellsIn(grid, `${name}`.split(" ")))
    .map((cells) => (cells.length === 2 ? grid.edgeBetween(cells[0], cells[1]) : -1))
    .filter((edge) => edge >= 0);

function withUnfinished(given: Puzzle): Draft {
  const { [META_KEY]: held, ...meta } = (given.attached.meta ?? {}) as Record<string, Record<string, unknown>>;
  if (!held) return draftOf(given);
  if (Number(held.version) > VERSION)
    throw new InputError("This draft was saved by a later Gridwright. Upgrade to open it.");
  let puzzle = given.attach({ meta: Object.keys(meta).length > 0 ? meta : undefined });
  const key = exampleKeyOf(puzzle);
  const example = key && puzzle.get(key);
  if (example) {
    const whole = withAnswers(example, ({ grid, marks }, i) => {
      const loose = edgesIn(grid, listIn(held.example)[i]);
      return bordersOf(example.puzzle, (edge) => marks[edge] === YES || loose.includes(edge));
    });
    puzzle = puzzle.with(key, whole);
  }
  const rulesText = typeof held.rules === "string" ? held.rules : undefined;
  const moreClues = `${held[MORE_CLUES]}` === "true" || undefined;
  const meant = held.solution instanceof Object ? (held.solution as Answer) : undefined;
  const draft = { ...draftOf(puzzle), growing: cellsIn(puzzle.grid, held.piece), rulesText, moreClues, meant };
  const loose = edgesIn(puzzle.grid, held.borders);
  return loose.length > 0 ? withBorders(draft, new Set([...bordersOn(draft), ...loose])) : draft;
}

function replaced(
  document: ParsedDocument,
  root: MappingField,
  name: string,
  field: Field | undefined,
): ParsedDocument {
  const entries = new Map([...root.entries].filter(([key]) => key !== name));
  return { ...document, root: { ...root, entries: field ? entries.set(name, field) : entries } };
}

/** What stands in for a setting that cannot be read: no choice, what an example has, or the least number. */
function standIn(genre: Genre, { keys: [name], editing }: ClueKey): Field | undefined {
  if (editing?.kind === "choice") return undefined;
  const example = examplePuzzle(genre) ?? (genre.source?.base && examplePuzzle(genre.source.base));
  const value =
    (example && fileOf(example)[name]) ?? (editing?.kind === "number" ? Math.max(editing.least, STAND_IN) : undefined);
  return value === undefined ? undefined : fieldOf(value, name);
}

/** Rules that cost too much for its grid must not lock a draft away. The solver refuses them, and the verdict says so. */
function readUnvetted(document: SourceDocument, genres: readonly Genre[]): Puzzle {
  try {
    return readPuzzle(document, genres, { isDraft: true });
  } catch (error) {
    if ("problem" in document || document.root.kind !== "mapping") throw error;
    const genre = orElse(
      () => genreOfPuzzle(document.root as MappingField, genres),
      () => undefined,
    );
    if (!genre?.vet) throw error;
    const unvetted = { ...genre, vet: undefined };
    return readPuzzle(document, [...genres.filter((other) => rulesKey(other) !== rulesKey(genre)), unvetted], {
      isDraft: true,
    });
  }
}

/** Like a puzzle, but a setting that cannot be read is left in its field for the setter to mend. */
export function readDraft(document: SourceDocument, genres: readonly Genre[], setAside: readonly string[] = []): Draft {
  try {
    return withMeantSolution(withUnfinished(readUnvetted(document, genres)));
  } catch (error) {
    const name = error instanceof KeyFault ? error.key : undefined;
    if (!name || setAside.includes(name) || "problem" in document || document.root.kind !== "mapping") throw error;
    const { root } = document;
    const field = root.entries.get(name);
    const genre = name === "genre" ? undefined : genreOfPuzzle(root, genres);
    const key = genre?.keys?.find((each) => isSetting(each) && normalKey(each.keys[0]) === name);
    if (!genre || !key || field?.kind !== "text") throw error;
    const rest = readDraft(replaced(document, root, name, standIn(genre, key)), genres, [...setAside, name]);
    const draft = withSetting(rest, key, field.text);
    // Then the text was sound, and the fault lies in how the file holds it.
    if (key.editing?.kind !== "choice" && !(key.keys[0] in draft.typed)) throw error;
    return draft;
  }
}

export const draftOfFile = (file: PuzzleFile, genres: readonly Genre[]): Draft =>
  readDraft(readDocuments(jsonOf(file))[0], genres);

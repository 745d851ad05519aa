import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments } from "yaml";
import { readPuzzles } from "../src/formats/puzzle-file.ts";
import { GENRES } from "../src/genres/index.ts";
import type { Genre } from "../src/puzzle/genre.ts";
import type { Puzzle } from "../src/puzzle/puzzle.ts";

/** A puzzle file as plain data. */
export interface PuzzleFile {
  readonly genre: string;
  readonly grid: string;
  readonly [key: string]: unknown;
}

export interface Settings {
  readonly genres: readonly Genre[];
  /** Each holds finished puzzles, in one file for each genre, named after it. */
  readonly folders: readonly string[];
  readonly seconds: number;
}

export function finishedPuzzles(
  { folders }: Settings,
  genre: Genre,
  mostCells = Number.POSITIVE_INFINITY,
): PuzzleFile[] {
  return folders
    .map((folder) => join(folder, `${genre.id}.yaml`))
    .filter(existsSync)
    .flatMap((path) =>
      parseAllDocuments(readFileSync(path, "utf8")).map((document) => document.toJS() as PuzzleFile | null),
    )
    .filter((file) => file !== null)
    .filter((file) => cellsOf(file) <= mostCells)
    .map(({ solution: _solution, meta: _meta, key: _key, ...clues }) => clues);
}

export const puzzleOf = (file: PuzzleFile): Puzzle => readPuzzles(JSON.stringify(file), GENRES)[0];
export const streamOf = (files: readonly PuzzleFile[]): string =>
  files.map((file) => `---\n${JSON.stringify(file)}\n`).join("");

export const rowsOf = (layer: string): string[][] =>
  layer
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
export const cellsOf = (file: PuzzleFile): number => rowsOf(file.grid).flat().length;

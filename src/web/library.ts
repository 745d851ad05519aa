import { exampleFile, readPuzzles } from "../formats/puzzle-file.ts";
import type { PuzzleFile } from "../formats/write.ts";
import { GENRES } from "../genres/index.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

let files: Readonly<Record<string, readonly PuzzleFile[] | undefined>> = {};

/** Without the shipped puzzles the site still works, with each genre's own example. */
export async function loadLibrary(): Promise<void> {
  files = await fetch("puzzles.json")
    .then((response) => response.json())
    .catch(() => ({}));
}

/** A plug-in that takes a built-in genre's id has rules of its own, which those puzzles were not made for. */
const filesOf = (genre: Genre): readonly PuzzleFile[] => (GENRES.includes(genre) && files[genre.id]) || [];

const read = (genre: Genre, file: PuzzleFile): Puzzle => readPuzzles(JSON.stringify(file), [genre])[0];

/** It has its solution only if it is a shipped one. */
export function exampleOf(genre: Genre): Puzzle {
  const file = filesOf(genre).at(0);
  return file ? read(genre, file) : readPuzzles(exampleFile(genre), [genre])[0];
}

export const shippedFiles = (genre: Genre): readonly PuzzleFile[] => filesOf(genre).slice(1);
export const shippedPuzzles = (genre: Genre): Puzzle[] => shippedFiles(genre).map((file) => read(genre, file));

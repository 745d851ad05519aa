import { exampleFile, readPuzzles } from "../formats/puzzle-file.ts";
import type { PuzzleFile } from "../formats/write.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

let files: Readonly<Record<string, readonly PuzzleFile[] | undefined>> = {};

/** Without the shipped puzzles the site still works, with each genre's own example. */
export async function loadLibrary(): Promise<void> {
  files = await fetch("puzzles.json")
    .then((response) => response.json())
    .catch(() => ({}));
}

const read = (genre: Genre, file: PuzzleFile): Puzzle => readPuzzles(JSON.stringify(file), [genre])[0];

/** It has its solution only if it is a shipped one. */
export function exampleOf(genre: Genre): Puzzle {
  const file = files[genre.id]?.[0];
  return file ? read(genre, file) : readPuzzles(exampleFile(genre), [genre])[0];
}

export const shippedFiles = (genre: Genre): readonly PuzzleFile[] => files[genre.id]?.slice(1) ?? [];
export const shippedPuzzles = (genre: Genre): Puzzle[] => shippedFiles(genre).map((file) => read(genre, file));

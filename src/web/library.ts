import { examplePuzzle, readPuzzles } from "../formats/puzzle-file.ts";
import type { PuzzleFile } from "../formats/write.ts";
import { GENRES } from "../genres/index.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { shippedFiles } from "./gallery/shipped-files.ts";

/** A twist or a plug-in with a built-in genre's id has rules of its own, which those puzzles were not made for. */
const filesOf = (genre: Genre): readonly PuzzleFile[] => (GENRES.includes(genre) ? shippedFiles(genre.id) : []);

const read = (genre: Genre, file: PuzzleFile): Puzzle => readPuzzles(JSON.stringify(file), [genre])[0];

/** It has its solution only if it is a shipped one. */
export function exampleOf(genre: Genre): Puzzle | undefined {
  const file = filesOf(genre).at(0);
  return file ? read(genre, file) : examplePuzzle(genre);
}

export const shippedPuzzles = (genre: Genre): Puzzle[] =>
  filesOf(genre)
    .slice(1)
    .map((file) => read(genre, file));

import { payloadOf, publicFile } from "../../formats/link.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type Game, gameNamed, nameOfFile, saveGame } from "../store/saved-games.ts";
import { savedSheet } from "./saved-sheet.ts";
import { blankSheet } from "./sheet.ts";

export const nameOf = (puzzle: Puzzle): string => nameOfFile(publicFile(puzzle, { withAnswer: true }));

export const newGame = (puzzle: Puzzle): Game => ({
  genre: puzzle.genre.id,
  payload: payloadOf(puzzle, { withAnswer: true }),
  sheet: savedSheet(puzzle, blankSheet(puzzle)),
  seconds: 0,
  solved: false,
  savedAt: Date.now(),
});

/** For a puzzle that exists nowhere else. */
export function keepPuzzle(puzzle: Puzzle): void {
  if (!gameNamed(nameOf(puzzle))) saveGame(nameOf(puzzle), newGame(puzzle));
}

import { rulesFileOf } from "../../formats/genre-file.ts";
import { payloadOf, publicFile } from "../../formats/link.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { allGenres } from "../genres.ts";
import { allGames, type Game, gameNamed, nameOfFile, saveGame } from "../store/saved-games.ts";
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

/** A genre's games, with those of its twists and of its earlier rules. If its id is another's too, only those of these rules. */
export function gamesOf(genre: Genre): ReturnType<typeof allGames> {
  const games = allGames().filter(({ value }) => value.genre === genre.id);
  if (!allGenres().some((other) => other.id === genre.id && other !== genre)) return games;
  const rules = Object.entries(rulesFileOf(genre)).map(([key, value]) => nameOfFile({ [key]: value }).slice(1, -1));
  return games.filter(({ name }) => rules.every((part) => name.includes(part)));
}

/** For a puzzle that exists nowhere else. */
export function keepPuzzle(puzzle: Puzzle): void {
  if (!gameNamed(nameOf(puzzle))) saveGame(nameOf(puzzle), newGame(puzzle));
}

import type { PuzzleFile } from "../../formats/write.ts";
import type { SavedSheet } from "../play/saved-sheet.ts";
import { latestFirst, load, save } from "./storage.ts";

/** The time of one attempt. It stops for good when that is solved. */
export interface Clock {
  readonly seconds: number;
  readonly solved: boolean;
}

/** Its clock is that of its sheet's attempt. */
export interface Game extends Clock {
  /** The id under which it is listed. A twist has that of its base. */
  readonly genre: string;
  /** The puzzle, as its link holds it. */
  readonly payload: string;
  /** Absent once the answer has been forgotten to make room. */
  readonly sheet?: SavedSheet;
  /** Sheets that gave way to this one in an import or a migration, and that Undo leads to. */
  readonly earlier?: readonly SavedSheet[];
  /** The best time in which it was ever solved. */
  readonly record?: number;
  readonly savedAt: number;
}

const NO_PART_OF_THE_CLUES = ["format", "id", "title", "author", "source", "key", "meta", "solution", "progress"];

/** A game is filed under its clues and any rules of its own, so that it is found again by whatever link the puzzle is opened. */
export function nameOfFile(file: PuzzleFile): string {
  const clues = Object.entries(file).filter(([key]) => !NO_PART_OF_THE_CLUES.includes(key));
  return JSON.stringify(clues.sort(([a], [b]) => (a < b ? -1 : 1))).replace(/ +/g, " ");
}

export const gameNamed = (name: string): Game | undefined => load<Game>("play", name);

export const saveGame = (name: string, game: Game): void => save("play", name, game);

export const allGames = (): { name: string; value: Game }[] => latestFirst("play");

export function bestTime(...times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

export const solvedWithAnswers = (): { name: string; value: Game }[] =>
  allGames().filter(({ value }) => value.solved && value.sheet);

/** Keeps that they were solved, and how fast. */
export function forgetSolved(): void {
  for (const { name, value } of solvedWithAnswers()) saveGame(name, { ...value, sheet: undefined, earlier: undefined });
}

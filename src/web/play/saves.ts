import { payloadOf, publicFile } from "../../formats/link.ts";
import type { PuzzleFile } from "../../formats/write.ts";
import { fieldOf } from "../../formats/yaml.ts";
import { type Progress, readProgress, writeProgress } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { everything, load, save } from "../storage.ts";
import { blankSheet, boardOf, type Sheet } from "./sheet.ts";

/** Marks and cells go by their names, which outlast any change to how they are numbered. */
export interface SavedSheet {
  readonly progress: Progress;
  readonly sizes: Readonly<Record<string, number>>;
  readonly pencil: Readonly<Record<string, readonly number[]>>;
  readonly reply: string;
  readonly beforeTrial?: SavedSheet;
}

export interface Game {
  readonly genre: string;
  /** The puzzle, as its link holds it. */
  readonly payload: string;
  /** Absent once the answer has been forgotten to make room. */
  readonly sheet?: SavedSheet;
  readonly seconds: number;
  readonly solved: boolean;
  readonly savedAt: number;
}

const NO_PART_OF_THE_CLUES = ["format", "id", "title", "author", "source", "key", "meta", "solution", "progress"];

/** A game is filed under its clues, so that it is found again by whatever link the puzzle is opened. */
export function nameOfFile(file: PuzzleFile): string {
  const clues = Object.entries(file).filter(([key]) => !NO_PART_OF_THE_CLUES.includes(key));
  return JSON.stringify(clues.sort(([a], [b]) => (a < b ? -1 : 1))).replace(/ +/g, " ");
}

export const nameOf = (puzzle: Puzzle): string => nameOfFile(publicFile(puzzle, { withAnswer: true }));
export const gameNamed = (name: string): Game | undefined => load<Game>("play", name);

export function savedSheet(puzzle: Puzzle, sheet: Sheet): SavedSheet {
  const byName = <Value>(map: ReadonlyMap<number, Value>): Record<string, Value> =>
    Object.fromEntries([...map].map(([cell, value]) => [puzzle.grid.name(cell), value]));
  return {
    progress: writeProgress(puzzle, boardOf(puzzle, sheet)),
    sizes: byName(sheet.sizes),
    pencil: byName(sheet.pencil),
    reply: sheet.reply,
    beforeTrial: sheet.beforeTrial && savedSheet(puzzle, sheet.beforeTrial),
  };
}

export const marksFrom = (puzzle: Puzzle, progress: Progress): Int8Array[] =>
  readProgress(puzzle, fieldOf(progress)).views.map(({ marks }) => marks);

export function sheetFrom(puzzle: Puzzle, saved: SavedSheet | undefined): Sheet {
  if (!saved) return blankSheet(puzzle);
  const byCell = <Value>(record: Readonly<Record<string, Value>>): Map<number, Value> =>
    new Map(Object.entries(record).map(([name, value]) => [puzzle.grid.named(name) ?? -1, value]));
  return {
    marks: marksFrom(puzzle, saved.progress),
    sizes: byCell(saved.sizes),
    pencil: byCell(saved.pencil),
    reply: saved.reply,
    beforeTrial: saved.beforeTrial && sheetFrom(puzzle, saved.beforeTrial),
  };
}

/** The way to save games of one puzzle. */
export function saverOf(puzzle: Puzzle): (sheet: Sheet, seconds: number, solved: boolean) => void {
  const [name, payload] = [nameOf(puzzle), payloadOf(puzzle, { withAnswer: true })];
  return (sheet, seconds, solved) => {
    const game: Game = {
      genre: puzzle.genre.id,
      payload,
      sheet: savedSheet(puzzle, sheet),
      seconds,
      solved,
      savedAt: Date.now(),
    };
    save("play", name, game);
  };
}

/** Keeps that they were solved, and how fast. Returns how many answers were forgotten. */
export function forgetSolved(): number {
  const solved = everything<Game>("play").filter(({ value }) => value.solved && value.sheet);
  for (const { name, value } of solved) save("play", name, { ...value, sheet: undefined });
  return solved.length;
}

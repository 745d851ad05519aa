import { fieldOf } from "../../notation/data.ts";
import { type Progress, readProgress, writeProgress } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { blankSheet, boardOf, type Sheet } from "./sheet.ts";

/** Marks and cells go by their names, which outlast any change to how they are numbered. */
export interface SavedSheet {
  readonly progress: Progress;
  readonly sizes: Readonly<Record<string, number>>;
  readonly pencil: Readonly<Record<string, readonly number[]>>;
  readonly centre?: Readonly<Record<string, readonly number[]>>;
  readonly reply: string;
  readonly beforeTrial?: SavedSheet;
  readonly attempt?: number;
}

export function savedSheet(puzzle: Puzzle, sheet: Sheet): SavedSheet {
  const byName = <Value>(map: ReadonlyMap<number, Value>): Record<string, Value> =>
    Object.fromEntries([...map].map(([cell, value]) => [puzzle.grid.name(cell), value]));
  return {
    progress: writeProgress(puzzle, boardOf(puzzle, sheet)),
    sizes: byName(sheet.sizes),
    pencil: byName(sheet.pencil),
    ...(sheet.centre?.size && { centre: byName(sheet.centre) }),
    reply: sheet.reply,
    beforeTrial: sheet.beforeTrial && savedSheet(puzzle, sheet.beforeTrial),
    attempt: sheet.attempt,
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
    ...(saved.centre && { centre: byCell(saved.centre) }),
    reply: saved.reply,
    beforeTrial: saved.beforeTrial && sheetFrom(puzzle, saved.beforeTrial),
    attempt: saved.attempt,
  };
}

export const countMarks = ({ progress, sizes, pencil, centre = {}, reply }: SavedSheet): number =>
  [
    ...Object.values(progress).flatMap(({ yes, no }) => [yes, no]),
    Object.keys(sizes),
    Object.keys(pencil),
    Object.keys(centre),
    reply,
  ].reduce((sum, { length }) => sum + length, 0);

export const sheetCodec = (puzzle: Puzzle): { read(saved: SavedSheet): Sheet; write(sheet: Sheet): SavedSheet } => ({
  read: (saved) => sheetFrom(puzzle, saved),
  write: (sheet) => savedSheet(puzzle, sheet),
});

import type { PuzzleView } from "../../contest/views.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import { jsonOf } from "../../formats/write.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { allGenres } from "../genres.ts";
import { type SavedSheet, sheetCodec, sheetFrom } from "../play/saved-sheet.ts";
import type { Sheet } from "../play/sheet.ts";
import { SavedHistory } from "../store/saved-history.ts";
import { load, save } from "../store/storage.ts";
import { ownName } from "./state.ts";

/** Undefined for a puzzle without a grid. */
export const puzzleOf = ({ file }: PuzzleView): Puzzle | undefined => file && readPuzzles(jsonOf(file), allGenres())[0];

export const savedGrid = (number: number): SavedSheet | undefined =>
  load<{ sheet: SavedSheet }>("contest", ownName(number))?.sheet;

/** The marks on a puzzle, which the browser keeps for each contest and entrant. */
export const historyOf = (puzzle: Puzzle, number: number): SavedHistory<Sheet, SavedSheet> =>
  new SavedHistory([sheetFrom(puzzle, savedGrid(number))], {
    ...sheetCodec(puzzle),
    load: () => savedGrid(number),
    save: (sheet) => save("contest", ownName(number), { sheet }),
  });

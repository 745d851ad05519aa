import { keyOf } from "../../contest/keys.ts";
import { Board } from "../../puzzle/board.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { EITHER_WAY, marksOf } from "../play/judge.ts";
import { blankSheet, type Sheet } from "../play/sheet.ts";

/**
 * The parts of the key that a sheet shows, right or wrong. No rule is consulted, since a key that changed once the
 * grid was solved would be a check without a penalty.
 */
export function keyOfSheet(puzzle: Puzzle, sheet: Sheet): string[] {
  const blank = blankSheet(puzzle).marks;
  const full = marksOf(puzzle, sheet).map((layer, i) => {
    const hasMade = (value: number): boolean => layer.some((mark, j) => mark === value && blank[i][j] === OPEN);
    // A player who has only linked cells, or only dotted them, means the rest to be borders, or shaded.
    const rest = EITHER_WAY.includes(puzzle.genre.answer[i].kind) && hasMade(NO) && !hasMade(YES) ? YES : NO;
    return layer.map((mark) => mark || rest);
  });
  return keyOf(puzzle, Board.of(puzzle, full), puzzle.attached.key ?? []).split(", ");
}

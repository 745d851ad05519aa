import { keyOf } from "../../contest/keys.ts";
import { Board } from "../../puzzle/board.ts";
import { NO, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { filledWith, hasMade, marksAbsences, marksOf } from "../play/notation.ts";
import type { Sheet } from "../play/sheet.ts";

/**
 * The parts of the key that a sheet shows, right or wrong. The marks are not judged, since a key that changed once the
 * grid was solved would be a check without a penalty.
 */
export function keyOfSheet(puzzle: Puzzle, sheet: Sheet): string[] {
  const marks = marksOf(puzzle, sheet);
  // A player who has only linked cells, or only dotted them, means the rest to be borders, or shaded.
  const rest = marksAbsences(puzzle, marks) && !hasMade(puzzle, marks, YES) ? YES : NO;
  const full = marks.map((layer, i) => (i === 0 ? filledWith(puzzle, marks, rest) : layer.map((mark) => mark || NO)));
  return keyOf(puzzle, Board.of(puzzle, full), puzzle.attached.key ?? []).split(", ");
}

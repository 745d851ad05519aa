// A player's own way of marking, as the marks that the rules speak of.
import { EQUAL_APART, SIZE } from "../../genres/classics/fillomino/region-sizes.ts";
import { Board, firstViolation } from "../../puzzle/board.ts";
import type { AnswerKind } from "../../puzzle/genre.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { ruleLike } from "../../rules/tuning.ts";
import { blankSheet, type Sheet } from "./sheet.ts";

/** In these a player may mark what is absent in place of what is there: the links, or the unshaded cells. */
const EITHER_WAY: readonly AnswerKind[] = ["cells", "regions", "sized-regions"];

/** The size that a clue gives its region, or NaN. In a twist a number may lie, or tell something else. */
export const givenSize = ({ genre, tokens }: Puzzle, cell: number): number =>
  ruleLike(genre, SIZE) ? Number(tokens[cell]) : Number.NaN;

/** The size that the player or the puzzle has put in a cell, or NaN. */
export const sizeAt = (puzzle: Puzzle, { sizes }: Sheet, cell: number): number =>
  sizes.get(cell) ?? givenSize(puzzle, cell);

/** The marks, with the borders and links that follow from the sizes written. */
export function marksOf(puzzle: Puzzle, sheet: Sheet): Int8Array[] {
  const { grid, genre } = puzzle;
  return sheet.marks.map((layer, i) =>
    genre.answer[i].kind !== "sized-regions" || sheet.sizes.size === 0
      ? layer
      : layer.map((mark, edge) => {
          const [one, other] = grid.edges[edge].map((cell) => sizeAt(puzzle, sheet, cell));
          if (mark !== OPEN || Number.isNaN(one + other)) return mark;
          return one !== other ? YES : ruleLike(genre, EQUAL_APART) ? NO : OPEN;
        }),
  );
}

/** Whether the first layer has a mark with this value that the puzzle does not give. */
export function hasMade(puzzle: Puzzle, [marks]: readonly Int8Array[], value: number): boolean {
  const [blank] = blankSheet(puzzle).marks;
  return marks.some((mark, i) => mark === value && blank[i] === OPEN);
}

export const marksAbsences = (puzzle: Puzzle, marks: readonly Int8Array[]): boolean =>
  EITHER_WAY.includes(puzzle.genre.answer[0].kind) && hasMade(puzzle, marks, NO);

const clearCluesOf = new WeakMap<Puzzle, ReadonlySet<number>>();

/** The cells whose clue keeps them unshaded whatever else is marked. Nobody dots those. */
function clearClues(puzzle: Puzzle): ReadonlySet<number> {
  const { genre, grid } = puzzle;
  const find = (): number[] => {
    const { marks } = blankSheet(puzzle);
    const isForbidden = (cell: number): boolean =>
      firstViolation(puzzle, Board.of(puzzle, marks.with(0, marks[0].with(cell, YES)))) !== undefined;
    return grid.points.filter((cell) => puzzle.hasClue(cell) && isForbidden(cell));
  };
  const cells = clearCluesOf.get(puzzle) ?? new Set(genre.answer[0].kind === "cells" ? find() : []);
  clearCluesOf.set(puzzle, cells);
  return cells;
}

/** The first layer, with `rest` for all that is open. */
export const filledWith = (puzzle: Puzzle, [marks]: readonly Int8Array[], rest: number): Int8Array =>
  marks.map((mark, i) => mark || (rest === YES && clearClues(puzzle).has(i) ? NO : rest));

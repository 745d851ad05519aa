import { dotLines } from "../answers/lines.ts";
import { markedPieces } from "../clues/areas.ts";
import { countOf, exactly } from "../model/counts.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Tally } from "../puzzle/marks.ts";
import { sideNumber, slitherlink } from "./slitherlink.ts";

const pieces = markedPieces("pieces", 4);
const COUNTS = [0, 1, 2, 3];

/** Whether the cells can take the counts from `count` up, one each. */
function canTakeCounts(cells: readonly Tally[], count = 0): boolean {
  return (
    cells.length === 0 || cells.some((cell, i) => cell.allows(count) && canTakeCounts(cells.toSpliced(i, 1), count + 1))
  );
}

const tetromino: Rule = {
  id: "tetromino",
  sentence: "The four cells of a marked piece have 0, 1, 2 and 3 sides on the loop, in some order.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    for (const cells of puzzle.get(pieces).all) {
      if (canTakeCounts(cells.map((cell) => board.get(dotLines).tally(grid.sides(cell))))) continue;
      yield {
        at: { cells },
        message: `The cells of the piece at ${grid.name(cells[0])} do not have 0, 1, 2 and 3 sides on the loop.`,
      };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { drawn } = model.get(dotLines);
    for (const cells of puzzle.get(pieces).all) {
      model.because(() => ({
        at: { cells },
        message: `The cells of the piece at ${grid.name(cells[0])} have 0, 1, 2 and 3 sides on the loop.`,
      }));
      const takes = cells.map((cell) => {
        const sides = grid.sides(cell).map((side) => drawn[side]);
        const found = countOf(model, sides);
        const lits = COUNTS.map((count) => found.is(count));
        for (const count of COUNTS) model.when(lits[count], () => exactly(model, sides, count));
        exactly(model, lits, 1);
        return lits;
      });
      for (const count of COUNTS) {
        const takers = takes.map((lits) => lits[count]);
        exactly(model, takers, 1);
      }
    }
  },
};

export const tetrominoSlitherlink: Genre = {
  ...slitherlink,
  id: "tetromino-slitherlink",
  name: "Tetromino Slitherlink",
  inventor: "Ivan Koswara, with the shapes shown as Nikolai Beluhov did",
  grid: [sideNumber],
  keys: [pieces],
  rules: [...slitherlink.rules, tetromino],
  recipe: { ...slitherlink.recipe, plainRules: slitherlink.rules },
  example: `
    grid: |
      . . 0 . 0
      . . . . 2
      . . . . 2
      . . 1 . 2
    pieces: |
      . . . . .
      . b . a .
      . b a a a
      . b b . .`,
};

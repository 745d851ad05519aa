import { dotLines } from "../answers/lines.ts";
import { counted } from "../base/words.ts";
import { number, numberToken, unknownNumber } from "../clues/tokens.ts";
import { exactly } from "../model/counts.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { loop } from "../rules/loop.ts";

export const sideNumber = numberToken({ most: 4 });

const sideCount: Rule = {
  id: "side-count",
  sentence: "A number tells how many sides of its cell are on the loop.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    for (const [cell, count] of puzzle.clues(number)) {
      const found = board.get(dotLines).tally(grid.sides(cell));
      if (found.allows(count)) continue;
      const message = `The loop takes ${found.against(count)} of the sides of the ${count} at ${grid.name(cell)}.`;
      yield { at: { cells: [cell] }, message };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { drawn } = model.get(dotLines);
    for (const [cell, count] of puzzle.clues(number)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The ${count} at ${grid.name(cell)} has exactly ${counted(count, "side")} on the loop.`,
      }));
      const sides = grid.sides(cell).map((side) => drawn[side]);
      exactly(model, sides, count);
    }
  },
};

export const slitherlink: Genre = {
  id: "slitherlink",
  name: "Slitherlink",
  inventor: "Nikoli",
  grid: [sideNumber, unknownNumber],
  answer: [dotLines],
  rules: [loop(dotLines), sideCount],
  recipe: { readOff: [sideNumber], fullness: 0.5 },
  example: `
    grid: |
      1 . . . .
      . . 3 . .
      0 0 . . .
      . . 3 . .
      . . . 3 .`,
};

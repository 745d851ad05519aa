import { numbers } from "../answers/choices.ts";
import { outside } from "../clues/outside.ts";
import { countOf } from "../model/counts.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { countSeen, seenAlong, skyscrapers } from "./skyscrapers.ts";

const allThrees: Rule = {
  id: "all-threes",
  sentence: "Every 3 is given: from a place outside that has no number, on any side, the count seen is not 3.",
  *check(puzzle, board) {
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      const { least, most } = countSeen(board.get(numbers), cells);
      if (clue === undefined && least === 3 && most === 3) yield { at, message: `The empty place ${where} sees 3.` };
    }
  },
  encode(puzzle, model) {
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      if (clue !== undefined) continue;
      model.because(() => ({ at, message: `The empty place ${where} does not see exactly 3.` }));
      const seen = countOf(model, seenAlong(model, model.get(numbers), cells), 4);
      model.implies(seen.atLeast(3), seen.atLeast(4));
    }
  },
};

export const all3Skyscrapers: Genre = {
  ...skyscrapers,
  id: "all-3-skyscrapers",
  name: "All-3 Skyscrapers",
  inventor: "Ivan Koswara, with Puzzlers Club",
  rules: [...skyscrapers.rules, allThrees],
  recipe: {
    plainRules: skyscrapers.rules,
    withDueClues(puzzle, solution) {
      const isThree = (cells: readonly number[]): boolean => countSeen(solution.get(numbers), cells).least === 3;
      const places = puzzle.get(outside).map((place) => (isThree(place.cells) ? { ...place, clue: 3 } : place));
      return puzzle.with(outside, places);
    },
    accepts: (puzzle) => puzzle.get(outside).some(({ clue }) => clue === 3),
  },
  example: `
    grid: |
      . . . .
      . . . .
      . . . .
      . . . .
    top: . . 3 .
    bottom: 3 . . .
    right: . . 3 .`,
};

import { numbers } from "../layers/choices.ts";
import { inequalities } from "../layers/relations.ts";
import { number } from "../layers/tokens.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { NO } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { givens, latin } from "../rules/latin.ts";
import { not } from "../sat/literal.ts";

/** The signs hold, under some meaning of "less". `relation` words it, as in "r1c1 must be less than r1c2". */
export function inequality(
  sentence: string,
  relation: string,
  isLess: (puzzle: Puzzle, a: number, b: number) => boolean,
): Rule {
  const demand = ({ grid }: Puzzle, [smaller, larger]: readonly number[]): string =>
    `The number at ${grid.name(smaller)} must ${relation} the one at ${grid.name(larger)}.`;
  return {
    id: "inequality",
    sentence,
    *check(puzzle, board) {
      const filled = board.get(numbers);
      for (const cells of puzzle.get(inequalities)) {
        const [smaller, larger] = cells.map((cell) =>
          filled.at(cell) === undefined
            ? filled.options.filter((value) => filled.mark(cell, value) !== NO)
            : filled.chosen(cell),
        );
        if (smaller.length === 0 || larger.length === 0) continue;
        if (!smaller.some((a) => larger.some((b) => isLess(puzzle, a, b))))
          yield { at: { cells }, message: demand(puzzle, cells) };
      }
    },
    encode(puzzle, model) {
      const { is, options } = model.get(numbers);
      for (const cells of puzzle.get(inequalities)) {
        const [smaller, larger] = cells;
        model.because(() => ({ at: { cells }, message: demand(puzzle, cells) }));
        for (const a of options) {
          model.clause([not(is(smaller, a)), ...options.filter((b) => isLess(puzzle, a, b)).map((b) => is(larger, b))]);
          model.clause([not(is(larger, a)), ...options.filter((b) => isLess(puzzle, b, a)).map((b) => is(smaller, b))]);
        }
      }
    },
  };
}

export const futoshiki: Genre = {
  id: "futoshiki",
  name: "Futoshiki",
  inventor: "Tamaki Seto",
  grid: [number],
  square: true,
  keys: [inequalities],
  answer: [numbers],
  rules: [
    givens,
    latin,
    inequality("A sign between two cells points at the smaller number.", "be less than", (_, a, b) => a < b),
  ],
  example: `
    grid: |
      2 . 4 .
      . 1 . .
      . . . .
      . . . .
    less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]`,
};

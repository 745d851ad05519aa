import { type Choices, numbers } from "../answers/choices.ts";
import { differences } from "../clues/edge-clues.ts";
import { inequalities } from "../clues/relations.ts";
import { number } from "../clues/tokens.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { NO } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { givens, latin } from "../rules/latin.ts";
import { not } from "../sat/literal.ts";

/** Two cells whose numbers must fit together. */
interface Link {
  readonly cells: readonly number[];
  fits(first: number, second: number): boolean;
  demand(): string;
}

const stillPossible = (filled: Choices<number>, cell: number): readonly number[] =>
  filled.at(cell) === undefined
    ? filled.options.filter((value) => filled.mark(cell, value) !== NO)
    : filled.chosen(cell);

function linkedNumbers(id: string, sentence: string, linksOf: (puzzle: Puzzle) => Link[]): Rule {
  return {
    id,
    sentence,
    *check(puzzle, board) {
      for (const { cells, fits, demand } of linksOf(puzzle)) {
        const [firsts, seconds] = cells.map((cell) => stillPossible(board.get(numbers), cell));
        if (firsts.length === 0 || seconds.length === 0) continue;
        if (!firsts.some((a) => seconds.some((b) => fits(a, b)))) yield { at: { cells }, message: demand() };
      }
    },
    encode(puzzle, model) {
      const { is, options } = model.get(numbers);
      for (const { cells, fits, demand } of linksOf(puzzle)) {
        const [first, second] = cells;
        model.because(() => ({ at: { cells }, message: demand() }));
        for (const a of options) {
          model.clause([not(is(first, a)), ...options.filter((b) => fits(a, b)).map((b) => is(second, b))]);
          model.clause([not(is(second, a)), ...options.filter((b) => fits(b, a)).map((b) => is(first, b))]);
        }
      }
    },
  };
}

/** The signs hold, under some meaning of "less". `relation` words it, as in "r1c1 must be less than r1c2". */
export const inequality = (
  sentence: string,
  relation: string,
  isLess: (puzzle: Puzzle, a: number, b: number) => boolean,
): Rule =>
  linkedNumbers("inequality", sentence, (puzzle) =>
    puzzle.get(inequalities).map((cells) => ({
      cells,
      fits: (a, b) => isLess(puzzle, a, b),
      demand: () =>
        `The number at ${puzzle.grid.name(cells[0])} must ${relation} the one at ${puzzle.grid.name(cells[1])}.`,
    })),
  );

export const plainSigns = inequality(
  "A sign between two cells points at the smaller number.",
  "be less than",
  (_, a, b) => a < b,
);

const difference: Rule = {
  ...linkedNumbers(
    "difference",
    "Where a number stands between two cells, it is the difference of their numbers.",
    (puzzle) =>
      puzzle.get(differences).map(({ cells, value }) => ({
        cells,
        fits: (a, b) => Math.abs(a - b) === value,
        demand: () =>
          `The numbers at ${puzzle.grid.name(cells[0])} and ${puzzle.grid.name(cells[1])} must differ by ${value}.`,
      })),
  ),
  about: differences,
};

export const futoshiki: Genre = {
  id: "futoshiki",
  name: "Futoshiki",
  inventor: "Tamaki Seto",
  grid: [number],
  square: true,
  keys: [inequalities, differences],
  answer: [numbers],
  rules: [givens, latin, plainSigns, difference],
  example: `
    grid: |
      2 . 4 .
      . 1 . .
      . . . .
      . . . .
    less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]`,
};

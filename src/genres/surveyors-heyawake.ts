import { shading } from "../answers/shading.ts";
import { groupBy } from "../base/lists.ts";
import { areas } from "../clues/areas.ts";
import { number } from "../clues/tokens.ts";
import { exactly } from "../model/counts.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { apart, whiteConnected } from "../rules/shading.ts";
import { not } from "../sat/literal.ts";
import { heyawake, twoRooms } from "./heyawake.ts";

interface NumberedRoom {
  readonly cells: readonly number[];
  readonly clues: readonly { readonly count: number; readonly block: readonly number[] }[];
}

function numberedRooms(puzzle: Puzzle): NumberedRoom[] {
  const { all, indexAt } = puzzle.get(areas);
  return [...groupBy(puzzle.clues(number), ([cell]) => all[indexAt[cell]])].map(([cells, clues]) => ({
    cells,
    clues: clues.map(([cell, count]) => ({ count, block: [cell, ...puzzle.grid.touching(cell)] })),
  }));
}

const surveyors: Rule = {
  id: "surveyors",
  sentence:
    "In a room with numbers, one of them counts the room's shaded cells. Each of the others counts the shaded cells in the 3x3 block centred on it, across room borders too.",
  *check(puzzle, board) {
    const shaded = board.get(shading);
    for (const { cells, clues } of numberedRooms(puzzle)) {
      const misfits = clues.filter(({ block, count }) => !shaded.tally(block).allows(count));
      const counters = misfits.length > 0 ? misfits : clues;
      if (misfits.length < 2 && counters.some(({ count }) => shaded.tally(cells).allows(count))) continue;
      const fault =
        misfits.length > 1
          ? "more than one number misses its 3x3 block"
          : "no number is left to count the room rightly";
      yield { at: { cells }, message: `In the room at ${puzzle.grid.name(cells[0])}, ${fault}.` };
    }
  },
  encode(puzzle, model) {
    const shaded = model.get(shading);
    const litsOf = (cells: readonly number[]): number[] => cells.map((cell) => shaded[cell]);
    for (const { cells, clues } of numberedRooms(puzzle)) {
      if (cells.some((cell) => model.doubtful.has(cell))) continue;
      model.because(() => ({
        at: { cells },
        message: `One number of the room at ${puzzle.grid.name(cells[0])} counts that room, and any other its 3x3 block.`,
      }));
      const countsRoom = model.bools(clues.length);
      exactly(model, countsRoom, 1);
      for (const [i, { block, count }] of clues.entries()) {
        model.when(countsRoom[i], () => exactly(model, litsOf(cells), count));
        model.when(not(countsRoom[i]), () => exactly(model, litsOf(block), count));
      }
    }
  },
};

export const surveyorsHeyawake: Genre = {
  ...heyawake,
  id: "surveyors-heyawake",
  name: "Surveyors Heyawake",
  inventor: "Ivan Koswara",
  grid: [number],
  rules: [apart, whiteConnected, twoRooms, surveyors],
  recipe: { fullness: 0.28, plainRules: heyawake.rules },
  example: `
    grid: |
      . . . . .
      . 2 . . .
      0 . . . .
      . . . 2 .
      . . . . 1
    regions: |
      a a a a a
      b b a a b
      c b b b b
      c c d b b
      d d d d d`,
};

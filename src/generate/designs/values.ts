import type { Choices } from "../../answers/choices.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Draft } from "../setter.ts";
import { draftWith } from "./design.ts";

/** By cell, for a layer of numbers. An empty cell has 0. */
export const valuesOf = ({ puzzle, solution }: Draft): number[] =>
  puzzle.grid.points.map((cell) => (solution.views[0] as Choices<number>).at(cell) ?? 0);

export const optionsOf = (puzzle: Puzzle): number[] => (puzzle.genre.answer[0].values?.(puzzle) ?? []).map(Number);

export function draftWithValues(puzzle: Puzzle, values: readonly number[]): Draft {
  const options = optionsOf(puzzle);
  const { length } = options;
  return draftWith(puzzle, (mark) => values[Math.floor(mark / length)] === options[mark % length]);
}

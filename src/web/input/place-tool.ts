import { PLACE, type Puzzle } from "../../puzzle/puzzle.ts";
import { withPlaces } from "../set/draft.ts";
import { cellsOn, ERASE, nearest, type Tool } from "./tool.ts";

const isPlace = ({ attached }: Puzzle, cell: number): boolean => attached.places?.includes(cell) === true;

const without = (puzzle: Puzzle, cells: readonly number[]): Puzzle =>
  withPlaces(
    puzzle,
    puzzle.attached.places?.filter((cell) => !cells.includes(cell)),
  );

/** The first cell settles whether they are marked or cleared. */
function toggled(puzzle: Puzzle, cells: readonly number[], isErasing: boolean): Puzzle {
  const next =
    isErasing || isPlace(puzzle, cells[0])
      ? without(puzzle, cells)
      : withPlaces(puzzle, [...(puzzle.attached.places ?? []), ...cells]);
  return `${next.attached.places}` === `${puzzle.attached.places}` ? puzzle : next;
}

/** Marks empty cells as places for clues, with a tap or a stroke. */
export const placeTool: Tool<Puzzle> = {
  tap: (puzzle, at, second) => toggled(puzzle, [nearest(puzzle.grid, at)], second),
  drag: (puzzle, path, second) => toggled(puzzle, cellsOn(puzzle.grid, path), second),
};

/** Beside the tools for clues: `*` is typed over a clue and erased like one. */
export const placeKeys: Tool<Puzzle> = {
  tap(puzzle, at, second) {
    const cell = nearest(puzzle.grid, at);
    return second && isPlace(puzzle, cell) ? without(puzzle, [cell]) : undefined;
  },
  type(puzzle, { at, key }) {
    const cell = nearest(puzzle.grid, at);
    if (key === PLACE && cell >= 0) return toggled(puzzle.withToken(cell, "."), [cell], false);
    return (key === ERASE || key === ".") && isPlace(puzzle, cell) ? without(puzzle, [cell]) : undefined;
  },
};

import { ARROWS } from "../../clues/tokens.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { densely, nearest, type Tool } from "./tool.ts";
import { keysFor, tokenTyped, typist } from "./typing.ts";

/** The clues that are one fixed sign, and so can be put down with a tap. */
export const stampsOf = (genre: Genre): string[] => [
  ...new Set(
    genre.grid
      .filter(({ samples }) => samples.length === 1 || samples.every(({ length }) => length === 1))
      .flatMap(({ samples }) => samples.filter((token) => !/\d/.test(token))),
  ),
];

/** Every character that the genre's tokens are made of. */
export const keypadOf = (genre: Genre): string[] => keysFor(genre.grid);

/** Puts clues in cells: typed, or with a tap or a stroke if there is a `stamp`. */
export function tokenTool(genre: Genre, stamp: string | undefined): Tool<Puzzle> {
  const typed = typist(genre.grid, 2);
  const stamped = (puzzle: Puzzle, cells: readonly number[], second: boolean): Puzzle | undefined => {
    if (cells.length === 0 || (!stamp && !second)) return undefined;
    const token = !stamp || second || puzzle.tokens[cells[0]] === stamp ? "." : stamp;
    return cells.reduce((rest, cell) => (rest.tokens[cell] === token ? rest : rest.withToken(cell, token)), puzzle);
  };
  return {
    tap: (puzzle, at, second) =>
      stamped(
        puzzle,
        [nearest(puzzle.grid, at)].filter((cell) => cell >= 0),
        second,
      ),
    drag: (puzzle, path, second) =>
      stamped(
        puzzle,
        [...densely(path)].map((at) => nearest(puzzle.grid, at)).filter((cell) => cell >= 0),
        second,
      ),
    push(puzzle, at, direction) {
      const cell = nearest(puzzle.grid, at);
      const token = cell < 0 ? undefined : tokenTyped(genre.grid, puzzle.tokens[cell], ARROWS[direction]);
      return token?.endsWith(ARROWS[direction]) ? puzzle.withToken(cell, token) : undefined;
    },
    type(puzzle, press) {
      const cell = nearest(puzzle.grid, press.at);
      const token = cell < 0 ? undefined : typed(puzzle.tokens[cell], press);
      return token === undefined ? undefined : puzzle.withToken(cell, token);
    },
  };
}

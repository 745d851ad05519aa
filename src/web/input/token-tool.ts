import type { Genre } from "../../puzzle/genre.ts";
import { kindOf, type Puzzle } from "../../puzzle/puzzle.ts";
import { DIGITS, densely, ERASE, nearest, type Press, type Tool } from "./tool.ts";

const NUMBER = /\d+|\?/;
const ARROWS = "^>v<";

const samplesOf = (genre: Genre): string[] => genre.grid.flatMap(({ samples }) => samples);

/** The clues that are one fixed sign, and so can be put down with a tap. */
export const stampsOf = (genre: Genre): string[] => [
  ...new Set(samplesOf(genre).filter((token) => token.length === 1 && !/\d/.test(token))),
];

/** Every character that the genre's tokens are made of. */
export function keypadOf(genre: Genre): string[] {
  const characters = new Set(samplesOf(genre).join(""));
  const letters = [..."ABCDEF"].filter((letter) => characters.has("A") && kindOf(genre, letter));
  return [...new Set([...(DIGITS.some((digit) => characters.has(digit)) ? DIGITS : []), ...letters, ...characters])];
}

/**
 * The token that a key makes of a cell's. A token of several parts, such as 2> or 5/1, is completed from the one that
 * is there or from a sample, so that the cell is valid after every key.
 */
function tokenTyped(genre: Genre, before: string, typed: string): string | undefined {
  const patterns = [before, ...samplesOf(genre)];
  const [, head = "", number = ""] = /^(.*?)(\d+|\?)$/.exec(typed) ?? [];
  const guesses = [
    ...(head === "" && number && before.length > 1 ? [before.replace(NUMBER, number)] : []),
    typed,
    typed.toUpperCase(),
    typed.toLowerCase(),
    `${typed}?`,
    ...(head === "" && number
      ? patterns.filter((token) => NUMBER.test(token)).map((token) => token.replace(NUMBER, number))
      : []),
    ...(ARROWS.includes(typed) ? patterns.map((token) => token.slice(0, -1) + typed) : []),
  ];
  return guesses.find((token) => kindOf(genre, token));
}

/** Puts clues in cells: typed, or with a tap or a stroke if there is a `stamp`. */
export function tokenTool(genre: Genre, stamp: string | undefined): Tool<Puzzle> {
  let typed = "";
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
      const token = cell < 0 ? undefined : tokenTyped(genre, puzzle.tokens[cell], ARROWS[direction]);
      return token?.endsWith(ARROWS[direction]) ? puzzle.withToken(cell, token) : undefined;
    },
    type(puzzle, { key, at, staysPut, continues }: Press) {
      const cell = nearest(puzzle.grid, at);
      if (cell < 0) return undefined;
      if (key === ERASE || key === ".") return puzzle.withToken(cell, ".");
      const before = puzzle.tokens[cell];
      // A late digit starts its number afresh, and leaves the parts before that.
      const text = (continues || !/\d/.test(key) ? typed : typed.replace(/\d+$/, "")) + key;
      const longer = staysPut && !/\d{3}$|^0\d/.test(text) ? tokenTyped(genre, before, text) : undefined;
      typed = longer ? text : key;
      const token = longer ?? tokenTyped(genre, before, key);
      return token === undefined ? undefined : puzzle.withToken(cell, token);
    },
  };
}

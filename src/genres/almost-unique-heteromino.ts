import { regions } from "../answers/regions.ts";
import { choiceSetting } from "../clues/settings.ts";
import { blocked } from "../clues/tokens.ts";
import { pointImages, SYMMETRIES, type Symmetry } from "../grid/symmetry.ts";
import { reject, required } from "../notation/field.ts";
import { Board } from "../puzzle/board.ts";
import type { ClueKey, Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { heteromino } from "./heteromino.ts";

/** Why the grid lacks a symmetry, if it does. */
function asymmetry(puzzle: Puzzle, symmetry: Symmetry): string | undefined {
  const images = pointImages(puzzle.grid, symmetry);
  if (!images) return "it is not square";
  const walls = puzzle.clues(blocked);
  const lone = [...walls.keys()].find((cell) => !walls.has(images[cell]));
  return lone === undefined
    ? undefined
    : `${puzzle.grid.name(lone)} is blocked, but ${puzzle.grid.name(images[lone])} is not`;
}

const anySymmetry = choiceSetting("symmetry", "Symmetry", SYMMETRIES);
const symmetry: ClueKey<Symmetry | undefined> = {
  ...anySymmetry,
  syntax: `${anySymmetry.syntax}. Without it, all the symmetries of the grid count`,
  read(file, puzzle) {
    const named = anySymmetry.read(file, puzzle);
    const fault = named && asymmetry(puzzle, named);
    return fault ? reject(required(file, "symmetry"), `the grid has no ${named} symmetry: ${fault}.`) : named;
  },
};

function images(puzzle: Puzzle, solution: Board): Board[] {
  const { grid } = puzzle;
  const named = puzzle.get(symmetry);
  const symmetries = named ? [named] : SYMMETRIES.filter((candidate) => !asymmetry(puzzle, candidate));
  const moves = symmetries.map((each) => pointImages(grid, each) ?? grid.points);
  const orbit = [solution];
  for (const board of orbit) {
    const { marks } = board.get(regions);
    for (const move of moves) {
      const moved = Int8Array.from(grid.edges, ([from, to]) => marks[grid.edgeBetween(move[from], move[to])]);
      const image = Board.of(puzzle, [moved]);
      if (!orbit.some((known) => known.equals(image))) orbit.push(image);
    }
  }
  return orbit;
}

export const almostUniqueHeteromino: Genre = {
  ...heteromino,
  id: "almost-unique-heteromino",
  name: "Almost-Unique Heteromino",
  inventor: "Ivan Koswara",
  note: "The grid is symmetric and its solutions are not: the symmetry turns each into the others. Any one of them is right.",
  keys: [symmetry],
  images,
  caveat: (images) =>
    images.length > 1 ? undefined : "The only solution is symmetric itself, so the puzzle is not almost-unique.",
  recipe: { ...heteromino.recipe, withSymmetry: (puzzle, chosen) => puzzle.with(symmetry, chosen) },
  example: `
    grid: |
      . . . . . .
      . . # # . .
      . # . . # .
      . . . . . .
      . . . . . .
      . # . . # .
    symmetry: left-right`,
};

import { regions } from "../../../answers/regions.ts";
import { choiceSetting } from "../../../clues/settings.ts";
import { blocked } from "../../../clues/tokens.ts";
import type { Symmetry } from "../../../grid/symmetry.ts";
import { pointImages, SYMMETRIES } from "../../../grid/symmetry.ts";
import { reject, required } from "../../../notation/field.ts";
import { Board, firstViolation } from "../../../puzzle/board.ts";
import type { ClueKey, Genre } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";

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

export const symmetry: ClueKey<Symmetry | undefined> = {
  ...anySymmetry,
  syntax: `${anySymmetry.syntax}. Without it, all the symmetries of the grid count`,
  read(file, puzzle) {
    const named = anySymmetry.read(file, puzzle);
    const fault = named && asymmetry(puzzle, named);
    return fault ? reject(required(file, "symmetry"), `the grid has no ${named} symmetry: ${fault}.`) : named;
  },
};

export function images(puzzle: Puzzle, solution: Board): Board[] {
  const { grid, genre } = puzzle;
  if (genre.answer.length > 1 || genre.answer[0].name !== regions.name || !genre.answer[0].kind.endsWith("regions"))
    return [solution];
  const named = puzzle.get(symmetry);
  const symmetries = named ? [named] : SYMMETRIES.filter((candidate) => !asymmetry(puzzle, candidate));
  const moves = symmetries.map((each) => pointImages(grid, each) ?? grid.points);
  const orbit = [solution];
  for (const board of orbit) {
    const { marks } = board.get(regions);
    for (const move of moves) {
      const moved = Int8Array.from(grid.edges, ([from, to]) => marks[grid.edgeBetween(move[from], move[to])]);
      const image = Board.of(puzzle, [moved]);
      // A twist may treat the two sides differently.
      const isSound = (): boolean => genre.source?.isShipped === true || !firstViolation(puzzle, image);
      if (!orbit.some((known) => known.equals(image)) && isSound()) orbit.push(image);
    }
  }
  return orbit;
}

export const caveat: Genre["caveat"] = (all) =>
  all.length > 1 ? undefined : "The only solution is symmetric itself, so the puzzle is not almost-unique.";

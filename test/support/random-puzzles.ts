import { Random } from "../../src/base/random.ts";
import { Grid } from "../../src/grid/grid.ts";
import { blankPuzzle } from "../../src/verify/random-puzzles.ts";
import { DIAGONAL, fill, gridOf, LEFT_RIGHT } from "./files.ts";

const MAKERS = Object.assign({}, ...Object.values(import.meta.glob("./keys/*.ts", { eager: true, import: "default" })));

function makerOf({ keys: [name] }) {
  if (!MAKERS[name]) throw new Error(`test/support/keys has no entry for "${name}"`);
  return MAKERS[name];
}

/** The values of a square genre may need a wider grid, as those from 1 to `width - 2` do. */
function gridFor(genre, height, width) {
  if (!genre.square) return Grid.of(height, width);
  const grid = Grid.of(height, height);
  return height >= 4 || blankPuzzle(genre, grid, new Random("")) ? grid : gridFor(genre, height + 1, width);
}

/** A puzzle file with `tokenAt`'s clues in the grid, and random ones under the genre's other keys. */
export function fileWith(genre, random, height, width, tokenAt) {
  const grid = gridFor(genre, height, width);
  const file = { grid: fill(grid, tokenAt) };
  for (const key of genre.keys ?? []) Object.assign(file, makerOf(key).make(random, grid, file, key));
  return file;
}

export function randomFile(genre, random, height, width) {
  const density = genre.grid.length > 0 ? random.pick([0.1, 0.2, 0.3, 0.6]) : 0;
  return fileWith(genre, random, height, width, () =>
    random.chance(density) ? random.pick(random.pick(genre.grid).samples) : ".",
  );
}

/** Mirrorings to make one after another. A clue that speaks of what lies to its right has no image from left to right. */
export const mirrorsOf = (genre) =>
  genre.grid.some(({ parts }) => parts?.names.includes("across")) ? [DIAGONAL] : [DIAGONAL, LEFT_RIGHT, DIAGONAL];

export function mirrored(genre, file, mirror) {
  const moved = (genre.keys ?? []).map((key) => makerOf(key).move?.(file, mirror, gridOf(file)));
  return Object.assign({}, file, { grid: mirror.layer(file.grid) }, ...moved);
}

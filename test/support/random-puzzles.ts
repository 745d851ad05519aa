import { Grid } from "../../src/grid/grid.ts";
import { fill, gridOf } from "./files.ts";

const KEYS = Object.assign({}, ...Object.values(import.meta.glob("./keys/*.ts", { eager: true, import: "default" })));

function keysOf(genre) {
  return (genre.keys ?? []).map(({ keys: [name] }) => {
    if (!KEYS[name]) throw new Error(`test/support/keys has no entry for "${name}"`);
    return KEYS[name];
  });
}

/** A puzzle file with `tokenAt`'s clues in the grid, and random ones under the genre's other keys. */
export function fileWith(genre, random, height, width, tokenAt) {
  const grid = Grid.of(height, genre.square ? height : width);
  const file = { grid: fill(grid, tokenAt) };
  for (const key of keysOf(genre)) Object.assign(file, key.make(random, grid, file));
  return file;
}

export function randomFile(genre, random, height, width) {
  const density = genre.grid.length > 0 ? random.pick([0.1, 0.2, 0.3, 0.6]) : 0;
  return fileWith(genre, random, height, width, () =>
    random.chance(density) ? random.pick(random.pick(genre.grid).samples) : ".",
  );
}

export function mirrored(genre, file, mirror) {
  const moved = keysOf(genre).map((key) => key.move?.(file, mirror, gridOf(file)));
  return Object.assign({}, file, { grid: mirror.layer(file.grid) }, ...moved);
}

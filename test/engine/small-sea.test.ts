import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { Grid } from "../../src/grid/grid.ts";
import { count } from "../../src/solve/count.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 1);

/** The islands that a sea leaves, each with its size in one of its cells. */
function puzzleWith(random, grid, sea) {
  const islands = grid.groups((cell) => !sea.includes(cell));
  const clues = new Map(islands.map((cells) => [random.pick(cells), cells.length]));
  const rows = grid.rows.map((row) => row.map((cell) => clues.get(cell) ?? ".").join(" "));
  return readPuzzles(JSON.stringify({ genre: "nurikabe", grid: `${rows.join("\n")}\n` }), GENRES)[0];
}

function puzzleWithSmallSea(random) {
  const grid = Grid.of(...random.shuffled([random.int(1, 4), random.int(3, 5)]));
  const sea = [random.pick(grid.points)];
  for (let step = 0; step < 12 && sea.length + 1 <= grid.size / 3; step++) {
    const next = random.pick(grid.neighbours(random.pick(sea.slice(-2))));
    if (!sea.includes(next)) sea.push(next);
  }
  return puzzleWith(random, grid, sea);
}

/** A sea that is no more than a ring round a rectangle, perhaps less a corner, and a cell or two besides. */
function puzzleWithRing(random) {
  const grid = Grid.of(random.int(3, 5), random.int(4, 5));
  const [height, width] = [random.int(1, grid.height - 2), random.int(1, grid.width - 2)];
  const corner = grid.at(random.int(1, grid.height - 1 - height), random.int(1, grid.width - 1 - width));
  const inside = range(height).flatMap((row) => range(width).map((column) => grid.offset(corner, row, column)));
  const gap = random.chance(0.7) ? grid.offset(corner, -1, -1) : -1;
  const ring = inside.flatMap((cell) => grid.touching(cell)).filter((cell) => cell !== gap && !inside.includes(cell));
  const more = range(random.pick([0, 0, 1, 2])).map(() => random.pick(grid.neighbours(random.pick(ring))));
  return puzzleWith(random, grid, [...ring, ...more]);
}

test.each([
  ["a small sea", puzzleWithSmallSea],
  ["inland islands", puzzleWithRing],
])("the bound on %s loses no Nurikabe solution", (_, puzzleFor) => {
  const counts = range(40 * ROUNDS).map((seed) => {
    const puzzle = puzzleFor(new Random(`${process.env.SEED ?? "sea"} ${seed}`));
    const expected = bruteForce(puzzle, Number.POSITIVE_INFINITY).length;
    expect(finish(count(puzzle, 10_000, new Budget())).count).toBe(expected);
    return expected;
  });
  expect(counts.filter((found) => found > 0).length).toBeGreaterThan(20);
});

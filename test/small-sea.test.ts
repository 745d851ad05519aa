import { expect, test } from "vitest";
import { readPuzzles } from "../src/formats/puzzle-file.ts";
import { GENRES } from "../src/genres/index.ts";
import { Grid } from "../src/grid/grid.ts";
import { range } from "../src/grid/lists.ts";
import { Random } from "../src/grid/random.ts";
import { Budget, finish } from "../src/sat/budget.ts";
import { count } from "../src/solve/count.ts";
import { bruteForce } from "./support/brute-force.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 1);

/** The islands that a random small sea leaves, each with its size in one of its cells. */
function puzzleWithSmallSea(random) {
  const grid = Grid.of(...random.shuffled([random.int(1, 4), random.int(3, 5)]));
  const sea = [random.pick(grid.points)];
  for (let step = 0; step < 12 && sea.length + 1 <= grid.size / 3; step++) {
    const next = random.pick(grid.neighbours(random.pick(sea.slice(-2))));
    if (!sea.includes(next)) sea.push(next);
  }
  const islands = grid.groups((cell) => !sea.includes(cell));
  const clues = new Map(islands.map((cells) => [random.pick(cells), cells.length]));
  const rows = grid.rows.map((row) => row.map((cell) => clues.get(cell) ?? ".").join(" "));
  return readPuzzles(JSON.stringify({ genre: "nurikabe", grid: `${rows.join("\n")}\n` }), GENRES)[0];
}

test("the bound on a small sea loses no Nurikabe solution", () => {
  const counts = range(40 * ROUNDS).map((seed) => {
    const puzzle = puzzleWithSmallSea(new Random(`${process.env.SEED ?? "sea"} ${seed}`));
    const expected = bruteForce(puzzle, Number.POSITIVE_INFINITY).length;
    expect(finish(count(puzzle, 10_000, new Budget())).count).toBe(expected);
    return expected;
  });
  expect(counts.filter((found) => found > 1).length).toBeGreaterThan(10);
});

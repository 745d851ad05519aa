import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { solveWithClash } from "../../src/explain/clash.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { Grid } from "../../src/grid/grid.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { fill, show } from "../support/files.ts";
import KEYS from "../support/keys/common.ts";
import { ROUNDS, SEED, solutionsOf } from "../support/solving.ts";

const read = (file) => readPuzzles(JSON.stringify(file), GENRES)[0];

test("a Sudoku with one border out of place is refuted at once, at that box", () => {
  const grid = Grid.of(9, 9);
  const boxOf = (cell) => `b${Math.floor(grid.row(cell) / 3)}${Math.floor(grid.column(cell) / 3)}`;
  const puzzle = read({
    genre: "sudoku",
    grid: fill(grid, () => "."),
    regions: fill(grid, (cell) => boxOf(cell === grid.at(1, 3) ? 0 : cell)),
  });
  expect(finish(Encoding.of(puzzle, new Budget())).solver.refuted).toBe(true);
  expect(finish(solveWithClash(puzzle, new Budget())).clash.text).toMatch(
    /The (10 cells from r1c1 on are too many|8 cells from r1c4 on are too few) for 9 values/,
  );
});

test("counting the cells of a place loses no solution", () => {
  const seen = { solvable: 0, misfit: 0 };
  for (let round = 0; round < 250 * ROUNDS; round++) {
    const random = new Random(`pigeonholes ${SEED} ${round}`);
    const grid = Grid.of(2, random.int(2, 3));
    const demand = `${random.pick(["=", "=", "<=", "<"])} ${random.pick(["1", "1", "2", "n", "n - 1"])}`;
    const places = {
      each: random.pick(["area", "row", "cell where value = 1"]),
      for: `n in ${random.pick(["values", "values", "[1, 2]", "[1, 1]", "distinct(number in grid)"])}`,
    };
    const set = places.each.startsWith("cell") ? " in touching" : "";
    const file = {
      genre: "random",
      clues: { number: "number", wall: "blocked", regions: "areas" },
      answer: `numbers from 1 to ${random.int(2, 3)}${random.chance(0.3) ? " or empty" : ""}`,
      grid: fill(grid, () => random.pick([".", ".", ".", ".", "#", "1", "2"])),
      ...KEYS.regions.make(random, grid),
    };
    // The second wording says the same, in a form that is not recognised.
    const [counted, plain] = ["value = n", "value >= n and value <= n"].map((condition) =>
      read({ ...file, rules: { random: { ...places, holds: `count((${condition})${set}) ${demand}` } } }),
    );
    const { length } = solutionsOf(plain, 30);
    expect(solutionsOf(counted, 30), `${show(file)} ${JSON.stringify(places)} ${demand}`).toHaveLength(length);
    const { uses } = finish(Encoding.of(counted, new Budget(), true));
    if (uses.some(({ remark }) => / too (many|few) for /.test(remark().message))) seen.misfit++;
    if (length > 0) seen.solvable++;
  }
  expect(Math.min(seen.solvable, seen.misfit)).toBeGreaterThan(25);
});

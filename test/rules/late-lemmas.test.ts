// The lemmas that wait for a hard search, held against the plain encodings on mid-size grids.
import { afterEach, expect, test, vi } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { shipped } from "../../src/genres/patterns.ts";
import "../../src/genres/index.ts";
import { Grid } from "../../src/grid/grid.ts";
import { Session } from "../../src/solve/session.ts";
import { fill, puzzleOf, show } from "../support/files.ts";
import { buildEarly, keysOf, ROUNDS, SEED, solutionsOf } from "../support/solving.ts";

const MOST_SOLUTIONS = 60;

afterEach(() => vi.restoreAllMocks());

/** One large area, with a few small ones cut out of it, and a number in some of those. */
function layoutOf(random) {
  const grid = Grid.of(...random.shuffled([random.int(2, 6), random.int(6, 7)]));
  const cut = new Set(
    range(random.int(0, 4)).flatMap(() => grid.within(random.pick(grid.points), random.int(0, 1), () => true)),
  );
  const areas = [true, false]
    .flatMap((isCut) => grid.groups((cell) => cut.has(cell) === isCut))
    .sort((a, b) => b.length - a.length);
  const numbers = new Map(
    areas.filter(() => random.chance(0.7)).map((cells) => [cells[0], Math.ceil(cells.length / 4)]),
  );
  const regions = fill(grid, (cell) => `a${areas.findIndex((cells) => cells.includes(cell))}`);
  return {
    size: areas[0].length,
    fileWith: (count) => ({
      regions,
      grid: fill(grid, (cell) => `${cell === areas[0][0] ? count : (numbers.get(cell) ?? ".")}`),
    }),
  };
}

test.each([
  ["heyawake", 0.25, ["two-rooms"]],
  ["aqre", 0.65, []],
])("%s: the bound on crowded areas loses no solution", (id, share, without) => {
  let tightest = 0;
  for (let round = 0; round < 25 * ROUNDS; round++) {
    const random = new Random(`${id} crowded ${SEED} ${round}`);
    buildEarly(round % 4);
    const { size, fileWith } = layoutOf(random);
    for (let count = Math.floor(share * size), found = 1; found > 0; count++) {
      const file = { genre: id, without, ...fileWith(count) };
      const puzzle = puzzleOf(shipped(id), file);
      const [tuned, plain] = [puzzle, puzzleOf({ ...puzzle.genre, tuning: undefined }, fileWith(count))].map((each) =>
        keysOf(solutionsOf(each, MOST_SOLUTIONS)),
      );
      found = plain.length;
      expect(tuned.length, show(file)).toBe(found);
      if (found === 0 || found === MOST_SOLUTIONS) continue;
      expect(tuned, show(file)).toEqual(plain);
      tightest++;
    }
  }
  expect(tightest).toBeGreaterThan(8);
});

test.each([
  ["heyawake", 49],
  ["aqre", 109],
])("%s: a 12x12 area with %i shaded cells is soon seen to be too full", (id, count) => {
  const grid = Grid.of(12, 12);
  const file = {
    genre: id,
    grid: fill(grid, (cell) => (cell === 0 ? `${count}` : ".")),
    regions: fill(grid, () => "a"),
  };
  const { model } = finish(Session.open(puzzleOf(shipped(id), file), new Budget()));
  expect(model.solver.solve({ conflicts: 2000 }).status).toBe("unsat");
});

/** The numbers of a random shading, of which one may be wrong. */
function plantedKurotto(random) {
  const grid = Grid.of(random.int(4, 6), random.int(5, 7));
  const shaded = grid.points.map(() => random.chance(0.5));
  const masses = grid.groups((cell) => shaded[cell]);
  const sumAt = (cell) =>
    masses.filter((mass) => grid.neighbours(cell).some((next) => mass.includes(next))).flat().length;
  return fill(grid, (cell) => (shaded[cell] || random.chance(0.15) ? "." : sumAt(cell) + Number(random.chance(0.01))));
}

/** Random regions, some with holes, of which most clues hide the size. */
function plantedPlots(random) {
  const grid = Grid.of(random.int(4, 5), random.int(4, 5));
  const isDark = grid.points.map(() => random.chance(random.pick([0.1, 0.3])));
  const plots = [true, false].flatMap((colour) => grid.groups((cell) => isDark[cell] === colour));
  const cornersOf = (plot) =>
    grid.blocks().filter((block) => block.filter((cell) => plot.includes(cell)).length === 3).length;
  const clues = new Map(
    plots.map((plot) => [
      random.pick(plot),
      `${plot.length < 4 || random.chance(0.3) ? plot.length : "?"}/${cornersOf(plot)}`,
    ]),
  );
  return fill(grid, (cell) => clues.get(cell) ?? ".");
}

test.each([
  ["kurotto", "the sizes of masses", plantedKurotto],
  ["plot-twist", "the counts of corners", plantedPlots],
])("%s: %s lose no solution", (id, _, planted) => {
  const genre = shipped(id);
  let exact = 0;
  for (let round = 0; round < 40 * ROUNDS; round++) {
    buildEarly(round % 3);
    const file = { grid: planted(new Random(`${id} ${SEED} ${round}`)) };
    const [tuned, plain] = [genre, { ...genre, tuning: undefined }].map((each) =>
      keysOf(solutionsOf(puzzleOf(each, file), MOST_SOLUTIONS)),
    );
    expect(tuned.length, show(file)).toBe(plain.length);
    if (plain.length === 0 || plain.length === MOST_SOLUTIONS) continue;
    expect(tuned, show(file)).toEqual(plain);
    exact++;
  }
  expect(exact).toBeGreaterThan(20);
});

// Some forms of rule have an encoding of their own. The puzzles here are read off a solution, so that they have one.
import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { groupBy, range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { Grid } from "../../src/grid/grid.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { Puzzle } from "../../src/puzzle/puzzle.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { compare } from "../../src/verify/compare.ts";
import { fill, show } from "../support/files.ts";

const ROUNDS = 6 * Number(process.env.ROUNDS ?? 1);
const MOST_SOLUTIONS = 300;

const read = (file) => readPuzzles(JSON.stringify(file), GENRES)[0];
const empty = (grid) => fill(grid, () => ".");

/** Areas of about this many cells. */
function divided(grid, random, size) {
  const owner = [...grid.points];
  const cellsOf = (cell) => grid.points.filter((other) => owner[other] === owner[cell]);
  for (const [from, to] of random.shuffled(grid.edges)) {
    if (Math.min(cellsOf(from).length, cellsOf(to).length) >= size) continue;
    for (const cell of cellsOf(from)) owner[cell] = owner[to];
  }
  return [...groupBy(grid.points, (cell) => owner[cell]).values()];
}

function cutUp(grid, random, top = 0, left = 0, height = grid.height, width = grid.width) {
  if (height * width <= random.int(1, 6))
    return [range(height * width).map((i) => grid.at(top + Math.floor(i / width), left + (i % width)))];
  const isLevel = width === 1 || (height > 1 && random.chance(0.5));
  const at = random.int(1, (isLevel ? height : width) - 1);
  return isLevel
    ? [...cutUp(grid, random, top, left, at, width), ...cutUp(grid, random, top + at, left, height - at, width)]
    : [...cutUp(grid, random, top, left, height, at), ...cutUp(grid, random, top, left + at, height, width - at)];
}

const withClues = (grid, clues) => fill(grid, (cell) => new Map(clues).get(cell) ?? ".");

const BY_STRATEGY = {
  shikaku(random) {
    const grid = Grid.of(random.int(3, 5), 5);
    const clues = cutUp(grid, random).map((cells) => [random.pick(cells), random.chance(0.4) ? "?" : cells.length]);
    return { grid: withClues(grid, clues) };
  },
  araf(random) {
    const grid = Grid.of(random.int(3, 4), random.int(4, 5));
    const clues = divided(grid, random, 2).flatMap((cells) => {
      const [small, large] = random.shuffled(cells);
      return [
        [small, Math.max(0, cells.length - random.int(1, 2))],
        [large, cells.length + random.int(1, 3)],
      ];
    });
    return { grid: withClues(grid, clues) };
  },
  doppelblock(random) {
    const side = random.int(4, 5);
    const [rows, columns] = [0, 1].map(() => random.shuffled(range(side)));
    const line = (shift, order) => order.map((i) => Math.max(0, ((i + shift) % side) - 1));
    const between = (values) => values.slice(values.indexOf(0), values.lastIndexOf(0)).reduce((a, b) => a + b);
    const sums = (own, other) => own.map((i) => (random.chance(0.8) ? between(line(i, other)) : ".")).join(" ");
    const [level, upright] = [random.pick(["left", "right"]), random.pick(["top", "bottom"])];
    return { grid: empty(Grid.of(side, side)), [level]: sums(rows, columns), [upright]: sums(columns, rows) };
  },
  "yin-yang": (random) => ({ grid: empty(Grid.of(random.int(1, 4), random.int(1, 5))) }),
  cave: (random) => ({ grid: withClues(Grid.of(3, 3), [[random.int(0, 8), "?"]]) }),
};

test.each(Object.keys(BY_STRATEGY))("the tuned rules of %s have the solutions of the plain ones", (genre) => {
  const random = new Random(genre);
  const solutionsOf = (puzzle) =>
    finish(findSolutions(puzzle, MOST_SOLUTIONS, new Budget())).map(({ views }) => views[0].marks.join());
  let compared = 0;
  for (const _ of range(ROUNDS)) {
    const file = { genre, ...BY_STRATEGY[genre](random) };
    const puzzle = read(file);
    const untuned = Puzzle.of({ ...puzzle.genre, tuning: undefined }, puzzle.grid, puzzle.tokens);
    const [tuned, plain] = [
      puzzle,
      puzzle.genre.keys.reduce((all, key) => all.with(key, puzzle.get(key)), untuned),
    ].map(solutionsOf);
    expect(tuned.length, show(file)).toBe(plain.length);
    if (plain.length < MOST_SOLUTIONS) expect(tuned.sort(), show(file)).toEqual(plain.sort());
    if (plain.length > 0 && plain.length < MOST_SOLUTIONS) compared++;
  }
  expect(compared).toBeGreaterThan(ROUNDS / 2);
});

const PIECE = { each: "area", holds: "count(shaded) = 3 and connected(shaded)" };
const shapes = (sign) => ({
  each: "two adjacent areas",
  holds: `shape(first where shaded) ${sign} shape(second where shaded)`,
});
const runs = (holds) => ({ each: "outside numbers", holds });

test.each([
  ["pieces that differ", { piece: PIECE, shapes: shapes("!=") }],
  ["pieces that are alike", { piece: PIECE, shapes: shapes("=") }],
  ["pieces in some areas", { piece: { ...PIECE, each: "area where shaded(first)" }, shapes: shapes("!=") }],
  ["a count of other cells", { piece: { ...PIECE, holds: "count(unshaded) = 2 and connected(shaded)" } }],
  ["runs", { runs: runs("runs(shaded in line) = numbers") }],
  ["runs on a condition", { runs: runs("if shaded(first(line)) then numbers = runs(unshaded in line)") }],
  ["runs that are denied", { runs: runs("runs(shaded in line) != numbers") }],
  ["runs round a ring", { runs: { each: "cell where not rim", holds: "runs(shaded in ring) = (3, 2)" } }],
])("the solver finds just what the checker accepts, with %s", (name, rules) => {
  const random = new Random(name);
  const clues = { regions: "areas", outside: "outside lists" };
  let solvable = 0;
  for (const _ of range(ROUNDS)) {
    const grid = Grid.of(3, 3);
    const areas = divided(grid, random, 3);
    const lists = () => range(3).map(() => random.pick([".", ".", ".", "0", "1", "2", "1/1", "?", "?/1", "3"]));
    const file = {
      ...{ genre: "forms", clues, answer: "shading", rules, grid: empty(grid) },
      regions: fill(grid, (cell) => areas.findIndex((cells) => cells.includes(cell)) + 1),
      [random.pick(["top", "left", "right", "bottom"])]: lists().join(" "),
    };
    const { solutions, disagreement } = finish(compare(read(file), { random, budget: new Budget() }));
    expect(disagreement?.message, show(file)).toBeUndefined();
    if (solutions > 0) solvable++;
  }
  expect(solvable).toBeGreaterThan(0);
});

test.each([
  ["akari", "sat"],
  ["kakuro", "unsat"],
])("an empty 14x14 %s does not lead the search into counting pigeons", (genre, status) => {
  const model = finish(Encoding.of(read({ genre, grid: empty(Grid.of(14, 14)) }), new Budget()));
  expect(model.solver.solve({ conflicts: 2000 }).status).toBe(status);
});

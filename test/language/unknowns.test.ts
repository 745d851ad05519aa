// What is hidden is held against the same thing spelt out.
import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { Grid } from "../../src/grid/grid.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { fill, show } from "../support/files.ts";

const SEED = process.env.SEED ?? "";
const ROUNDS = 6 * Number(process.env.ROUNDS ?? 1);

const read = (file) => readPuzzles(JSON.stringify(file), GENRES)[0];
const keysOf = (boards) => [...new Set(boards.map(({ views }) => views[0].marks.join()))].sort();
const solutionsOf = (file) => finish(findSolutions(read(file), 5000, new Budget()));
const choices = (options, count) =>
  range(count).reduce((all) => all.flatMap((start) => options.map((option) => [...start, option])), [[]]);

function expectSolutions(file, wanted) {
  const found = solutionsOf(file);
  expect(found.length, show(file)).toBe(keysOf(wanted).length);
  expect(keysOf(found), show(file)).toEqual(keysOf(wanted));
  expect(keysOf(bruteForce(read(file), 20_000)), show(file)).toEqual(keysOf(wanted));
  return found.length;
}

/** Whether some true numbers go with the printed ones. */
const DISGUISES = {
  "off by 1": (shown, real) => shown.every((value, i) => Math.abs(value - real[i]) === 1),
  "all lie": (shown, real) => shown.every((value, i) => value !== real[i]),
  "1 liar": (shown, real) => shown.filter((value, i) => value !== real[i]).length === 1,
  cipher: (shown, real) => shown.every((a, i) => shown.every((b, j) => (a === b) === (real[i] === real[j]))),
};
const NUMBERED = { nurikabe: 6, fillomino: 6, kurotto: 6, slitherlink: 4 };

test.each(Object.keys(DISGUISES).flatMap((numbers) => Object.keys(NUMBERED).map((genre) => [genre, numbers])))(
  "%s with numbers: %s has the solutions of all the plain puzzles that it could stand for",
  (genre, numbers) => {
    const random = new Random(`${genre} ${numbers} ${SEED}`);
    const grid = Grid.of(2, genre === "slitherlink" ? 2 : 3);
    let solutions = 0;
    for (let round = 0; round < ROUNDS || (solutions === 0 && round < 5 * ROUNDS); round++) {
      const cells = random.shuffled(grid.points).slice(0, 2);
      const shown = cells.map(() => (numbers === "cipher" ? random.pick(["A", "B"]) : random.int(1, 3)));
      const gridWith = (tokens) => fill(grid, (cell) => tokens[cells.indexOf(cell)] ?? ".");
      const plain = choices(range(NUMBERED[genre] + 1), 2).filter((real) => DISGUISES[numbers](shown, real));
      const wanted = plain.flatMap((real) => solutionsOf({ genre, grid: gridWith(real) }));
      solutions += expectSolutions({ genre, numbers, grid: gridWith(shown) }, wanted);
    }
    expect(solutions).toBeGreaterThan(0);
  },
);

test.each([
  ["lines", { each: "cell", holds: "size(linked) = (if shaded then 1 else 0)" }],
  ["regions", { each: "region", holds: "count(shaded) = 1 and size = 2" }],
  ["numbers from 1 to 2", { each: "two adjacent cells", holds: "(value(first) = value(second)) = any(shaded)" }],
])("a hidden layer of %s counts like an answer that is not looked at", (phrase, rule) => {
  const file = { genre: "hidden", rules: { rule }, grid: ". . .\n. . .\n" };
  const shown = solutionsOf({ ...file, answer: { shading: "shading", more: phrase } });
  const count = expectSolutions({ ...file, answer: "shading", hidden: { more: phrase } }, shown);
  expect(count).toBeGreaterThan(1);
  expect(count).toBeLessThan(shown.length);
});

test.each([
  ["number", range(7)],
  ["number from 2 to 3", [2, 3]],
])("a hidden %s counts like every setting in turn", (phrase, values) => {
  const rules = { rule: { each: "group of shaded", holds: "size = quota" } };
  const file = { genre: "hidden", answer: "shading", rules, grid: ". . .\n. . .\n" };
  const wanted = values.flatMap((quota) => solutionsOf({ ...file, clues: { quota: "setting" }, quota }));
  expect(expectSolutions({ ...file, hidden: { quota: phrase } }, wanted)).toBeGreaterThan(1);
});

test("a rule's truth at a place can be counted", () => {
  const grid = "3 1\n2 2\n";
  const rules = { liars: { each: "row", holds: "count(breaks(side-count)) = 1" } };
  const wanted = solutionsOf({ genre: "slitherlink", numbers: "one liar in each row", grid });
  expect(expectSolutions({ genre: "slitherlink", without: ["side-count"], rules, grid }, wanted)).toBeGreaterThan(0);
});

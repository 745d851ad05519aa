// `solve` tries a twist's base first. It must tell just what the whole model does.
import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import "../../src/genres/index.ts";
import { shipped } from "../../src/genres/patterns.ts";
import { solutionsByBase } from "../../src/solve/base-first.ts";
import { solve } from "../../src/solve/solve.ts";
import { show } from "../support/files.ts";
import { keysOf, known, likelySolvable, ROUNDS, SEED, solutionsOf } from "../support/solving.ts";

const ADDED = [
  ["nurikabe", { each: "row", holds: "count(shaded) < 4" }],
  ["heyawake", { holds: "count(shaded) is even" }],
  ["slitherlink", { holds: "count(inside) > 4" }],
  ["fillomino", { each: "region", holds: "size < 7" }],
  ["tents", { each: "row", holds: "count(tent) < 2" }],
];

test.each(ADDED)("%s with an added rule has the verdict of its whole model", (id, added) => {
  const [genre, random] = [shipped(id), new Random(`${id} added ${SEED}`)];
  const isByBase = new Set();
  for (let round = 0; round < 40 * ROUNDS; round++) {
    const file = { ...likelySolvable(genre, random, [3, 4], 1 + (round % 6)).file, rules: { added } };
    const puzzle = known(genre, file);
    const [{ verdict, solutions }, expected] = [finish(solve(puzzle, new Budget())), solutionsOf(puzzle, 2)];
    expect(verdict, show(file)).toBe(["none", "unique", "multiple"][expected.length]);
    if (verdict === "unique") expect(keysOf(solutions), show(file)).toEqual(keysOf(expected));
    isByBase.add(finish(solutionsByBase(puzzle, new Budget())) !== undefined);
  }
  expect(isByBase.size).toBe(2);
});

test.each([
  { without: ["no-2x2"] },
  { numbers: "off by 1" },
  { rules: { size: "count(shaded) > 0", other: "count(shaded) > 0" } },
])("a twist with %j is not taken for its base with more rules", (change) => {
  const genre = shipped("nurikabe");
  const file = { genre: genre.id, ...genre.example, rules: { a: "any(shaded)", b: "any(unshaded)" }, ...change };
  expect(finish(solutionsByBase(known(genre, file), new Budget()))).toBeUndefined();
});

import { expect, test } from "vitest";
import { Budget, OutOfBudget } from "../../src/base/budget.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";

test.each(["every path", "three-colours"])("a spent budget ends the check of %s", (variant) => {
  // Each of the four regions touches the three others.
  const solution = { regions: "a a a a\na b c a\na d d a\na a a a\n" };
  const file = { genre: "mysterious-fillomino", variant, grid: ". . . .\n".repeat(4), solution };
  const [puzzle] = readPuzzles(JSON.stringify(file), GENRES);
  const rule = puzzle.genre.rules.find(({ id }) => id === "variant");
  const check = () => [...rule.check(puzzle, puzzle.attached.solution)];
  expect(check).not.toThrow();
  expect(() => new Budget(0).covering(check)).toThrow(OutOfBudget);
});

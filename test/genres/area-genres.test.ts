import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { InputError } from "../../src/base/errors.ts";
import { Random } from "../../src/base/random.ts";
import { Grid } from "../../src/grid/grid.ts";
import { violations } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { not } from "../../src/sat/literal.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { fill, puzzleOf, shippedGenre, show } from "../support/files.ts";
import { randomFile } from "../support/random-puzzles.ts";

const cornerMeeting = shippedGenre("corner-meeting");
const limitedAlike = shippedGenre("limited-alike");
const litsalike = shippedGenre("litsalike");
const plotTwist = shippedGenre("plot-twist");

const countOf = (genre, file, limit) => finish(findSolutions(puzzleOf(genre, file), limit, new Budget())).length;
const brokenRules = (genre, file) => {
  const puzzle = puzzleOf(genre, file);
  return [...new Set([...violations(puzzle, puzzle.attached.solution)].map(({ rule }) => rule))];
};

/** The model that explains takes no shortcut. */
function countWithoutShortcuts(genre, file, limit) {
  const model = finish(Encoding.of(puzzleOf(genre, file), new Budget(), true));
  for (const { enabled } of model.uses) model.require(enabled);
  for (let count = 0; ; count++) {
    const { values } = model.solver.solve();
    if (!values || count === limit) return count;
    model.clause(model.marks[0].map((lit) => (values[lit] > 0 ? not(lit) : lit)));
  }
}

test.each([limitedAlike, litsalike, cornerMeeting, plotTwist])("the shortcuts of $id lose no solution", (genre) => {
  const random = new Random(genre.id);
  for (let solvable = 0; solvable < 6; ) {
    const file = randomFile(genre, random, 4, 5);
    const count = countWithoutShortcuts(genre, file, 300);
    expect(countOf(genre, file, 300), show(file)).toBe(count);
    if (count > 0 && count < 300) solvable++;
  }
});

describe("large areas", () => {
  /** One row, cut into two areas, with a number in each. */
  const strip = (length, left, right) => {
    const grid = Grid.of(1, 2 * length);
    return {
      grid: fill(grid, (cell) => (cell === 0 ? left : cell === length ? right : ".")),
      regions: fill(grid, (cell) => (cell < length ? "a" : "b")),
    };
  };

  test.each([limitedAlike, litsalike])("$id tells long pieces apart", (genre) => {
    expect(countOf(genre, strip(40, 36, 36), 5)).toBe(0);
    expect(countOf(genre, strip(40, 36, "."), 100)).toBe(39);
  });

  test("LITSalike fills two areas of 50 with pieces of one size", () => {
    const grid = Grid.of(10, 10);
    const file = {
      grid: fill(grid, (cell) => (cell % 50 === 0 ? 30 : ".")),
      regions: fill(grid, (cell) => (cell < 50 ? "a" : "b")),
    };
    expect(countOf(litsalike, file, 2)).toBe(2);
  });
});

test("one circle takes a whole large grid", () => {
  expect(countOf(cornerMeeting, { grid: fill(Grid.of(16, 16), (cell) => (cell === 40 ? "o" : ".")) }, 2)).toBe(1);
});

test("a ring is more than four cells, and may have nothing inside", () => {
  const blank = { grid: ". . .\n. . .\n. . .", regions: "a a a\na a a\na a a" };
  const broken = (shading) => brokenRules(litsalike, { ...blank, solution: { shading } });
  expect(broken("# # #\n# . #\n# # #")).toEqual(["no-cycle"]);
  expect(broken("# # #\n# . #\n# # .")).toEqual([]);
  expect(broken("# # .\n# # #\n. # #")).toEqual(["no-2x2"]);
  expect(broken("# # .\n# # .\n# # .")).toEqual(["no-2x2", "no-cycle"]);
});

test("a region may have a hole", () => {
  expect(countOf(plotTwist, { grid: "8/4 . .\n. ?/? .\n. . ." }, 2)).toBe(1);
  const ring = { grid: "o1 . 1\n. o4 .\n1 . 1", solution: { regions: "1 1 1\n1 2 1\n1 1 1" } };
  expect(brokenRules(cornerMeeting, ring)).toEqual([]);
});

test.each([
  [plotTwist, "5"],
  [plotTwist, "5/"],
  [plotTwist, "5/1/1"],
  [plotTwist, "-1/0"],
  [cornerMeeting, "o-1"],
  [cornerMeeting, "3o"],
])("a malformed clue is refused (%#)", (genre, token) => {
  expect(() => puzzleOf(genre, { grid: `. .\n${token} .` })).toThrow(InputError);
});

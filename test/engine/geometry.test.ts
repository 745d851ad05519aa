import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { pairs, range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { pictureOf } from "../../src/draw/picture.ts";
import { drawInTerminal } from "../../src/draw/terminal.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { trapezoidsAround } from "../../src/genres/teikari/unrectangles/trapezoids.ts";
import { Grid } from "../../src/grid/grid.ts";
import {
  cellsCut,
  cellsOf,
  cross,
  isConvex,
  isSlanted,
  normalForm,
  sidesOf,
  sideVectors,
  stepsIn,
  twiceArea,
  vectorOf,
} from "../../src/grid/plane.ts";
import { stepsAtAnySlant } from "../../src/grid/steps.ts";
import { violations } from "../../src/puzzle/board.ts";
import { solve } from "../../src/solve/solve.ts";
import { shippedGenre } from "../support/files.ts";

const fieldTrespass = shippedGenre("field-trespass");
const triangleField = shippedGenre("triangle-field");
const unrectangles = shippedGenre("unrectangles");

const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const read = (text) => readPuzzles(text, [triangleField, unrectangles, fieldTrespass])[0];
const brokenBy = (text) => {
  const puzzle = read(text);
  const board = puzzle.attached.solution ?? puzzle.attached.progress;
  return [...violations(puzzle, board)].map(({ rule, message }) => `${rule}: ${message}`);
};

/** For each side of a clockwise convex polygon, how far each corner of a cell lies on its inner side. */
const depths = (grid, polygon, cell) =>
  sidesOf(polygon).map(([from, to]) =>
    grid.corners(cell).map((dot) => cross(vectorOf(grid.dots, from, to), vectorOf(grid.dots, from, dot))),
  );

/** Every convex figure of four dots, in normal form. */
function quadrilaterals({ dots }) {
  return [...pairs(dots.points)].flatMap(([first, third]) =>
    range(dots.size ** 2)
      .map((both) => [first, Math.floor(both / dots.size), third, both % dots.size])
      .filter((corners) => corners[1] > first && corners[3] > first && isConvex(dots, corners)),
  );
}

describe("the plane", () => {
  const grid = Grid.of(3, 4);
  const { dots } = grid;
  const figures = quadrilaterals(grid);

  test("a convex figure holds or cuts just the cells that no side or bound keeps out", () => {
    for (const polygon of figures) {
      const [rows, columns] = [polygon.map((dot) => dots.row(dot)), polygon.map((dot) => dots.column(dot))];
      const within = (at, ends) => at >= Math.min(...ends) && at < Math.max(...ends);
      const reached = grid.points.filter(
        (cell) =>
          within(grid.row(cell), rows) &&
          within(grid.column(cell), columns) &&
          depths(grid, polygon, cell).every((side) => Math.max(...side) > 0),
      );
      const held = reached.filter((cell) => Math.min(...depths(grid, polygon, cell).flat()) >= 0);
      const { whole, cut } = cellsOf(grid, polygon);
      expect([sorted(whole), sorted([...whole, ...cut])], `${polygon}`).toEqual([held, reached]);
    }
  });

  test("a figure has one normal form, however it is written", () => {
    expect(normalForm(dots, [2, 1, 0, 5, 10, 6, 2])).toEqual([0, 2, 10]);
    expect(twiceArea(dots, [0, 2, 10])).toBe(4);
  });

  test("the search for trapezoids finds just those that trying all four dots finds", () => {
    const random = new Random("trapezoids");
    const all = figures.filter((polygon) => sideVectors(dots, polygon).filter(isSlanted).length === 1);
    let total = 0;
    for (let round = 0; round < 60; round++) {
      const [home, ...others] = random.shuffled(grid.points).slice(0, random.int(1, 3));
      const size = random.chance(0.5) ? random.int(2, 9) : undefined;
      const tell = (corners, { whole, cut }) => `${normalForm(dots, corners)} ${sorted(whole)} ${sorted(cut)}`;
      const expected = all.filter((polygon) => {
        const { whole, cut } = cellsOf(grid, polygon);
        const reached = [...whole, ...cut];
        return (
          whole.includes(home) &&
          !others.some((cell) => reached.includes(cell)) &&
          reached.length === (size ?? reached.length)
        );
      });
      const found = [];
      trapezoidsAround(
        grid,
        { home, size, avoids: (cell) => others.includes(cell), tick() {} },
        ({ corners, cells }) => {
          expect(isConvex(dots, corners) && isSlanted(vectorOf(dots, corners[0], corners[1]))).toBe(true);
          found.push(tell(corners, cells()));
        },
      );
      expect(found.sort()).toEqual(expected.map((polygon) => tell(polygon, cellsOf(grid, polygon))).sort());
      total += found.length;
    }
    expect(total).toBeGreaterThan(500);
  });
});

describe("steps at any slant", () => {
  test("they are all the segments without a dot or a blocked cell in the way", () => {
    const random = new Random("steps");
    for (let round = 0; round < 40; round++) {
      const grid = Grid.of(random.int(1, 9), random.int(1, 9));
      const blocked = grid.points.map(() => random.chance(0.05 * (round % 5)));
      const expected = [...pairs(grid.dots.points)].filter(
        ([from, to]) => stepsIn(grid.dots, from, to) === 1 && !cellsCut(grid, from, to).some((cell) => blocked[cell]),
      );
      expect(stepsAtAnySlant(grid, (cell) => blocked[cell]).edges).toEqual(expected);
    }
  });

  test("where they are too many, an answer is still checked, and nothing is claimed by the solver", () => {
    const rows = range(40).map((row) =>
      range(40)
        .map((column) => (row === 20 && column % 39 === 0 ? "?" : "."))
        .join(" "),
    );
    const text = JSON.stringify({
      genre: "unrectangles",
      grid: rows.join("\n"),
      solution: { polygons: ["0,0 0,1 40,38 40,0", "0,1 0,40 40,40 40,38"] },
    });
    expect(brokenBy(text)).toEqual([]);
    expect(finish(solve(read(text), new Budget())).verdict).toBe("timeout");
  });
});

const TRIANGLES = "genre: triangle-field\ngrid: |\n  . .\n  . .\n";
const STRIP = "genre: unrectangles\ngrid: 2 . 2\n";
const FIELD = "genre: field-trespass\ngrid: |\n  . . .\n  . A .\n  . . .\n";
const OCTAGON = "0,1 0,2 1,3 2,3 3,2 3,1 2,0 1,0";
const listing = (...polygons) => `solution: ${JSON.stringify({ polygons })}`;

describe("lists of dots", () => {
  test.each([
    [`${TRIANGLES}given: [0,0 2,2]`, /holds commas.*block list/, 5],
    [`${TRIANGLES}given:\n  - 0,0 1,1\n  - [0,0 2,2]`, /holds commas/, 7],
    [`${TRIANGLES}given:\n  - 0,0 1,2`, /not level, upright or at 45 degrees/, 6],
    [`${TRIANGLES}given:\n  - 1,1 1,1`, /two different dots/, 6],
    [`${TRIANGLES}given:\n  - 0,0 3,3`, /3,3 lies outside the grid/, 6],
    [`${STRIP}solution:\n  polygons: [0,0 0,1 1,2 1,0]`, /holds commas/, 4],
    [`${STRIP}solution:\n  polygons:\n    - 0,0 r1c1 1,2`, /"r1c1" is not the name of a dot/, 5],
    [`${FIELD}solution:\n  loops:\n    A: [${OCTAGON}]`, /holds commas/, 8],
    [`${FIELD}solution:\n  loops: {A: ${OCTAGON}}`, /holds commas/, 7],
    [`${FIELD}solution:\n  loops:\n    ab: ${OCTAGON}`, /not a letter/, 8],
  ])("%j is refused", (text, message, line) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ message: expect.stringMatching(message), line }));
  });

  test("any start, direction and order do, and are written back in one way", () => {
    const text = STRIP + listing("1,3 0,3 0,2 0,1 1,2", "1,2 1,0 0,0 0,1");
    expect(brokenBy(text)).toEqual([]);
    expect(read(text).attached.solution.write()).toEqual({ polygons: ["0,0 0,1 1,2 1,0", "0,1 0,3 1,3 1,2"] });
    expect(read(`${FIELD}solution: {loops: {A: "2,3 1,3 0,2 0,1 1,0 2,0 3,1 3,2"}}`).attached.solution.write()).toEqual(
      {
        loops: { A: OCTAGON },
      },
    );
  });

  test.each([
    [STRIP + listing("0,0 0,1 1,2 1,0", "0,1 0,3 1,3 1,2", "0,1 0,3 1,3 1,2"), /^trapezoids: .*overlap/],
    [STRIP + listing("0,0 0,1 1,2 1,0"), /^trapezoids: .*gap/],
    [STRIP + listing("0,0 0,1 1,2 1,0", "0,1 0,4 1,4 1,2"), /^trapezoids: .*leaves the grid/],
    [STRIP + listing("0,0 0,1 1,2 1,0", "0,1 0,3 1,3 1,2", "0,0 0,3"), /^trapezoids: .*not the outline/],
    [STRIP + listing("0,0 0,1 1,3 1,0", "0,1 0,3 1,3"), /^one-clue: .*cuts the clue at r1c3/],
    [TRIANGLES + listing("0,0 0,2 2,1", "0,0 2,1 2,0", "0,2 2,2 2,1"), /^triangles: .*is no right triangle/],
    [`${TRIANGLES}progress: {polygons: {yes: ["0,0 1,1", "0,1 1,0"]}}`, /^triangles: .*cross where there is no dot/],
    [`${FIELD}solution: {loops: {A: "${OCTAGON} ${OCTAGON}"}}`, /^loops: .*runs along itself/],
    [`${FIELD}solution: {loops: {A: "0,0 1,3 3,1"}}`, /^loops: .*not level, upright/],
    [`${FIELD}solution: {loops: {A: "${OCTAGON}", X: "${OCTAGON}"}}`, /^loops: .*of X belongs to no letter/],
    [`${FIELD}solution: {loops: {}}`, /^loops: There is no loop for A/],
  ])("%j breaks a rule and is no bad input", (text, message) => {
    expect(brokenBy(text)).toContainEqual(expect.stringMatching(message));
  });
});

describe("slants in the terminal", () => {
  const drawn = (text) => {
    const puzzle = read(text);
    const picture = pictureOf(puzzle, puzzle.attached.solution ?? puzzle.attached.progress);
    return drawInTerminal([picture], { paint: (_, run) => run, columns: 80 });
  };

  test("two crossing diagonals look like neither alone", () => {
    const marked = (...yes) => drawn(`${TRIANGLES}progress: ${JSON.stringify({ polygons: { yes } })}`);
    expect(new Set([marked(), marked("0,0 1,1"), marked("0,1 1,0"), marked("0,0 1,1", "0,1 1,0")]).size).toBe(4);
  });

  test("a long slant is drawn along its length", () => {
    const picture = drawn(`genre: unrectangles\ngrid: "? . . . ?"\nprogress: {polygons: {yes: ["0,1 1,4"]}}`);
    expect(picture).toMatch(/[⠁-⣿]{3}/);
    expect(picture.match(/[⠁-⣿]/g).length).toBeGreaterThan(4);
  });

  test("a loop carries its letter", () => {
    expect(drawn(`${FIELD}solution: {loops: {A: "${OCTAGON}"}}`)).toContain("━a━");
  });
});

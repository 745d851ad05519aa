// What words mean, on one board each. The random rules show only that the interpreters agree.
import { expect, test } from "vitest";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { violations } from "../../src/puzzle/board.ts";

const BOARDS = {
  shading: {
    answer: "shading",
    grid: "1 . . .\n. . . .\n. . 3 .\n",
    solution: { shading: ". # # .\n# . # #\n# # . .\n" },
  },
  numbers: {
    answer: "numbers from 1 to 9 or empty",
    grid: ". . . . .\n. . . . .\n",
    solution: { numbers: "3 1 4 2 9\n3 3 # 2 5\n" },
  },
  symbols: { answer: "one of + - nw", grid: ". . .\n", solution: { symbols: "+ - nw\n" } },
  triangles: { answer: "one of nw ne se sw or empty", grid: ". .\n. .\n", solution: { symbols: "nw .\nsw se\n" } },
  bridges: { answer: "bridges", grid: "3 . 2\n. . .\n1 . .\n", solution: { bridges: "ees . ww\n. . .\nn . .\n" } },
  lines: {
    answer: "lines",
    grid: ". . . .\n. . . .\n. . . .\n",
    solution: { lines: "es ew ew sw\nns . es nw\nne ew nw .\n" },
  },
};

function holds(board, text) {
  const file = { genre: "words", clues: { number: "number" }, ...BOARDS[board], rules: { rule: { holds: text } } };
  const [puzzle] = readPuzzles(JSON.stringify(file), []);
  return [...violations(puzzle, puzzle.attached.solution)].length === 0;
}

test.each([
  ["shading", "count(shaded in ray(cell(2, 2), d) for d in directions) = 5"],
  ["shading", "count(shaded(cell(a, b)) for a in 1 to 2 for b in a to 3) = 3"],
  ["shading", "no((shaded in here) in (ray(cell(3, 2), east), ray(cell(1, 3), east)))"],
  ["shading", "(runs(shaded in ring) of cell(2, 2)) fits (3, 3)"],
  ["shading", "size(masses(cell(2, 2), shaded)) = 7"],
  ["shading", "(size in once(group(shaded) in neighbours(cell(2, 2)))) fits (3, 4)"],
  ["shading", "product(size in once(group(shaded) in neighbours(cell(2, 2)))) = 12"],
  ["shading", "shape-letter(group(cell(1, 2), shaded)) = S"],
  ["shading", "ell(group(cell(2, 1), shaded))"],
  ["shading", "count(touching-groups(shaded)) = 1"],
  ["shading", "size(sight(cell(3, 3), shaded)) = 1"],
  ["shading", "ray(cell(1, 1), south, east) = (cell(2, 2), cell(3, 3))"],
  ["shading", "size(diagonal-sight(cell(2, 2), shaded)) = 2"],
  ["shading", "(shaded in row(cell(1, 1))) = reversed(shaded in row(cell(1, 1)))"],
  ["shading", "count(number in (1, 2) in grid) = 1"],
  ["numbers", "visible-ones(value in row(cell(1, 1))) = (3, 4, 9)"],
  ["numbers", "sum(value in take(row(cell(1, 1)), value(cell(1, 1)))) = 8"],
  ["numbers", "sum(value in amid(row(cell(1, 1)), value in (1, 9))) = 6"],
  ["numbers", "(sum(value) in stretches(value in row(cell(2, 1)))) = (6, 7)"],
  ["numbers", "size(linked-group(cell(1, 1), difference(value in cells) = 0 and all(value in cells))) = 3"],
  ["numbers", "not value(cell(2, 3)) != 1"],
  ["symbols", '(value in grid) = ("+", "-", nw)'],
  ["triangles", "count(dark-side(north) in grid) = 1 and count(clear-side(east) in grid) = 3"],
  ["triangles", "all(value(quadrant(d, south)) = sw for d in dots where not rim(d))"],
  ["bridges", "(bridge-count in grid where clue) = (3, 2, 1)"],
  ["bridges", "count(doubled in edges) = 2 and count(drawn in edges) = 4 and straight(cell(2, 1))"],
  ["lines", "size(segment(side(cell(1, 2), east))) = 3"],
  ["lines", "leg(cell(1, 2), east) = 2"],
  ["lines", "ring-passes(cell(2, 2)) = 8"],
  ["lines", "ring-passes(cell(3, 4)) = 3"],
  ["lines", "ring-passes(cell(2, 3)) fits (4, 2)"],
  ["lines", "count(inside) = 1"],
])("on the %s, %s", (board, text) => {
  expect([holds(board, text), holds(board, `not (${text})`)]).toEqual([true, false]);
});

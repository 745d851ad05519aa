import { expect, test } from "vitest";
import { writeSudokuLine } from "../../src/formats/links/sudoku-lines.ts";
import { parse } from "../../src/index.ts";
import { read } from "../support/links.ts";
import { refusal } from "../support/refusal.ts";

const cells = Array.from({ length: 81 }, (_, i) => ((3 * Math.floor(i / 9) + Math.floor(i / 27) + i) % 9) + 1);
const SOLVED = cells.join("");
const LINE = cells.map((digit, i) => ((i * i) % 7 < 2 ? digit : ".")).join("");
const ROWS = LINE.match(/.{9}/g);
const GRID = ROWS.map((row) => `${[...row].join(" ")}\n`).join("");
const ZEROS = LINE.replaceAll(".", "0");

test.each([
  LINE,
  `\uFEFF ${ZEROS}\r\n`,
  LINE.replaceAll(".", "-"),
  [...ZEROS].join(" "),
  ROWS.join(" "),
  `# from: me\n${LINE}  # the first\n`,
  `quizzes,solutions\n${ZEROS},${SOLVED}\n`,
  GRID,
  `Grid 01\n${ZEROS.match(/.{9}/g).join("\n")}\n`,
  ROWS.map((row, i) => `${i % 3 ? "" : "+---+---+---+\n"}|${row.match(/.../g).join("|")}|\n`).join(""),
])("%j is a Sudoku", (text) => expect(read(text)).toEqual({ genre: "sudoku", grid: GRID, warnings: [] }));

test("a file may hold many, and each is written as its line", () => {
  const lines = parse(`${LINE}\n\n${SOLVED}\n${GRID}`).map((puzzle) => writeSudokuLine(puzzle).link);
  expect(lines).toEqual([LINE, SOLVED, LINE]);
});

test("a rating after the cells gets a warning", () => {
  expect(read(`${LINE} ED=7.2`)).toMatchObject({ grid: GRID, warnings: [expect.stringMatching(/"ED=7.2"/)] });
});

test.each([
  [`${LINE}\n${LINE.slice(1)}`, /^2: .*has 80 cells/],
  [`12q${LINE.slice(3)}`, /cell 3 is "q"/],
  [`${LINE} ${"111222333".repeat(9)}`, /only in part.*follows the last cell/],
  [`Diagonal Sudoku\n${LINE}`, /names a variant/],
  [`11${GRID.slice(3).replaceAll(" ", "")}`, /If this is a grid alone/],
  [`1........\n${".........\n".repeat(8)}`, /If this is a grid alone/],
])("%j is refused", (text, cause) => expect(refusal(text)).toMatch(cause));

test("the genre that the user names decides", () => {
  expect(read(GRID, { genre: "hitori" })).toMatchObject({ genre: "hitori", grid: GRID });
  expect(read(`100000000\n${"000000000\n".repeat(8)}`, { genre: "sudoku" }).grid).toMatch(/^1 \. \./);
});

test.each([
  { genre: "sudoku", grid: ". . . .\n".repeat(4) },
  { genre: "sudoku", grid: GRID, regions: [..."abcdefghi"].map((label) => `${label.repeat(9)}\n`).join("") },
  { genre: "sudoku", grid: GRID, without: ["boxes"] },
  { genre: "hitori", grid: GRID },
])("no line is written for case %#", (file) => {
  expect(() => writeSudokuLine(parse(JSON.stringify(file))[0])).toThrow(/only a plain 9x9 Sudoku/);
});

import { expect, test } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { GENRES } from "../../src/genres/index.ts";
import { YES } from "../../src/puzzle/marks.ts";
import { markNames } from "../../src/puzzle/progress.ts";
import { run } from "../../src/solve/run.ts";
import { keyOfSheet } from "../../src/web/contest/sheet-key.ts";
import { answerKits, rivalLayers } from "../../src/web/input/answer-kits.ts";
import { firstResult } from "../../src/web/input/tool.ts";
import { review } from "../../src/web/play/coach.ts";
import { judge } from "../../src/web/play/judge.ts";
import { savedSheet, sheetFrom } from "../../src/web/play/saved-sheet.ts";
import { blankSheet, boardOf, candidatesAt } from "../../src/web/play/sheet.ts";
import { sheetPicture } from "../../src/web/play/sheet-picture.ts";
import { declared, SAMPLES, typedOn } from "../support/declared.ts";
import { puzzleOf } from "../support/files.ts";
import { stroked } from "../support/random-strokes.ts";

const puzzleWith = (answer, file) => puzzleOf(declared({ wall: "blocked" }, answer), { grid: ". # .\n", ...file });
const made = (puzzle, sheet) => Object.values(markNames(puzzle, boardOf(puzzle, sheet), YES)).flat();
const typed = (puzzle, sheet, column, keys, second) =>
  typedOn(puzzle.grid, answerKits(puzzle, "")[0], sheet, { row: 0.5, column: column + 0.5 }, keys, second);
const tapped = (puzzle, sheet, row, column, layer = "") =>
  firstResult(answerKits(puzzle, layer)[0], (tool) => tool.tap?.(sheet, { row, column }, false));

test.each([
  ["numbers from 0 to 9", "0", "0"],
  ["numbers from 1 to 12", "12", "12"],
  ["numbers from 1 to 12", "13", "3"],
  ["numbers from 10 to 20", "15", "15"],
  ["one of A B C", "b", "B"],
  ["one of red rose", "rose", "rose"],
  ["one of red rose", ["red"], "red"],
])("in %s, the keys %s write %s", (marks, keys, value) => {
  const puzzle = puzzleWith({ marks });
  expect(answerKits(puzzle, "")[0].keypad).toContain(value);
  expect(made(puzzle, typed(puzzle, blankSheet(puzzle), 0, keys))).toEqual([`r1c1=${value}`]);
  expect(made(puzzle, typed(puzzle, blankSheet(puzzle), 1, keys))).toEqual([]);
});

test("candidates count from the start of the range", () => {
  const puzzle = puzzleWith({ marks: "numbers from 5 to 9" });
  expect(candidatesAt(puzzle, typed(puzzle, blankSheet(puzzle), 2, "59", true), 2)).toEqual([5, 9]);
});

test("a cell can be marked as holding no number", () => {
  const puzzle = puzzleWith({ marks: "numbers from 1 to 2 or empty" });
  const sheet = typed(puzzle, blankSheet(puzzle), 0, ["1", "Black"]);
  expect(made(puzzle, sheet)).toEqual([]);
  expect(sheetPicture(puzzle, sheet).panels[0].figures).toContainEqual({ shape: "fill", cell: 0, tone: "shaded" });
  expect(typed(puzzle, sheet, 0, ".").marks).toEqual(blankSheet(puzzle).marks);
});

test("a letter in a cell is given, and a sum in its corner is not", () => {
  expect(made(SAMPLES.outsiders, blankSheet(SAMPLES.outsiders))).toEqual(["r1c1=A"]);
  expect(made(SAMPLES.killer, blankSheet(SAMPLES.killer))).toEqual([]);
});

test("a tap near a corner blackens that half", () => {
  const puzzle = SAMPLES.shakashaka;
  const sheet = tapped(puzzle, blankSheet(puzzle), 0.8, 1.2);
  expect(made(puzzle, sheet)).toEqual(["r1c2=sw"]);
  expect(made(puzzle, tapped(puzzle, sheet, 0.8, 1.2))).toEqual([]);
});

test("a player chooses between layers that take the same strokes", () => {
  const puzzle = puzzleWith({ shade: "shading", stars: "star" });
  const sheet = tapped(puzzle, blankSheet(puzzle), 0.5, 0.5, "stars");
  expect(markNames(puzzle, boardOf(puzzle, sheet), YES)).toEqual({ shade: [], stars: ["r1c1"] });
  expect(GENRES.filter((genre) => rivalLayers(genre).length > 0).map(({ id }) => id)).toEqual([]);
});

test("sizes can be written in regions of any name", async () => {
  const puzzle = puzzleWith({ rooms: "sized regions" });
  const sheet = typed(puzzle, blankSheet(puzzle), 0, "2");
  expect(judge([puzzle], sheet)).toMatchObject({ status: "broken", violations: [{ rule: "size" }] });
  expect(await run(review(puzzle, sheet, new Budget(10_000)))).toMatchObject({ status: "mistake" });
});

test("a sheet has a key once the open cells of its marked lines are filled", () => {
  const puzzle = puzzleWith({ marks: "numbers from 1 to 9" }, { key: ["r1"] });
  const half = typed(puzzle, blankSheet(puzzle), 2, "9");
  expect(keyOfSheet(puzzle, half)).toEqual({ doubt: expect.stringMatching(/has an empty cell/) });
  expect(keyOfSheet(puzzle, typed(puzzle, half, 0, "7"))).toEqual({ parts: ["709"] });
  const sparse = puzzleWith({ marks: "one of A B or empty" }, { key: ["r1"] });
  expect(keyOfSheet(sparse, typed(sparse, blankSheet(sparse), 2, "B"))).toEqual({
    parts: ["002"],
    doubt: expect.stringMatching(/as empty/),
  });
});

test.each(Object.entries(SAMPLES))("random strokes on %s keep the layer's shape, and are saved", (name, puzzle) => {
  const random = new Random(name);
  const [kit] = answerKits(puzzle, "");
  const seen = new Set();
  let sheet = blankSheet(puzzle);
  for (let stroke = 0; stroke < 200; stroke++) {
    sheet = stroked(kit, sheet, puzzle.grid, random);
    seen.add(made(puzzle, sheet).join());
    expect(judge([puzzle], sheet).status).not.toBe("broken");
    expect(sheetPicture(puzzle, sheetFrom(puzzle, savedSheet(puzzle, sheet)))).toEqual(sheetPicture(puzzle, sheet));
  }
  expect(seen.size).toBeGreaterThan(3);
});

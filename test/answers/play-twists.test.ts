import { expect, test } from "vitest";
import { parse } from "../../src/index.ts";
import { YES } from "../../src/puzzle/marks.ts";
import { judge } from "../../src/web/play/judge.ts";
import { blankSheet, Pad } from "../../src/web/play/sheet.ts";
import { sheetPicture } from "../../src/web/play/sheet-picture.ts";

const puzzleOf = (file) => parse(JSON.stringify(file))[0];
const withSizes = (puzzle, sizes) => ({
  ...blankSheet(puzzle),
  sizes: new Map(sizes.map((size, cell) => [cell, size])),
});

test.each([
  [{ name: "Renamed" }, false],
  [{ numbers: "all lie" }, true],
  [{ without: ["givens"] }, true],
])("a number in the grid of a Futoshiki with %j can be written over: %s", (twist, isFree) => {
  const puzzle = puzzleOf({ genre: "futoshiki", ...twist, grid: "1 .\n. .\n" });
  const pad = new Pad(puzzle, 0);
  expect(pad.isFree("r1c1=1")).toBe(isFree);
  const sheet = pad.put(blankSheet(puzzle), ["r1c1=2", "r1c2=1", "r2c1=1", "r2c2=2"], YES);
  expect(judge([puzzle], sheet).status).toBe(isFree ? "solved" : "broken");
  expect(sheetPicture(puzzle, sheet).panels[0].figures).toContainEqual(expect.objectContaining({ look: "corner" }));
});

test("a number that lies is not taken for its region's size", () => {
  const puzzle = puzzleOf({ genre: "fillomino", numbers: "off by 1", grid: ". . 2\n" });
  expect(judge([puzzle], withSizes(puzzle, [3, 3])).status).toBe("solved");
});

test("equal sizes are one region only where the rules say so", () => {
  const puzzle = puzzleOf({ genre: "fillomino", without: ["equal-apart"], grid: ". . . .\n" });
  expect(judge([puzzle], withSizes(puzzle, [2, 2, 2, 2])).status).toBe("unfinished");
});

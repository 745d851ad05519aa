import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { parse } from "../../src/index.ts";
import { answerKits } from "../../src/web/input/answer-kits.ts";
import { advise, review } from "../../src/web/play/coach.ts";
import { isAnnounced, judge } from "../../src/web/play/judge.ts";
import { savedSheet, sheetFrom } from "../../src/web/play/saved-sheet.ts";
import { blankSheet } from "../../src/web/play/sheet.ts";
import { sheetPicture } from "../../src/web/play/sheet-picture.ts";
import { spentClues } from "../../src/web/play/spent-clues.ts";
import { playerWith } from "../support/player.ts";

/** Rows are parted by |. */
function play(genre, rows, file = {}) {
  const [puzzle] = parse(JSON.stringify({ genre, grid: rows.replaceAll("|", "\n"), ...file }));
  const kits = answerKits(puzzle, "");
  const player = playerWith(() => kits, puzzle.grid, blankSheet(puzzle));
  return Object.assign(player, {
    puzzle,
    saved: () => savedSheet(puzzle, player.state),
    marks: () => Object.values(player.saved().progress)[0],
    figures: (name) => sheetPicture(puzzle, player.state).panels[0].figures.filter(({ shape }) => shape === name),
    spent: () => [...spentClues(puzzle)(player.state)].sort(),
    status() {
      const judgement = judge([puzzle], player.state);
      return judgement.status === "solved" && !isAnnounced(puzzle, player.state, judgement)
        ? "accepted"
        : judgement.status;
    },
  });
}

describe("bridges", () => {
  const hashi = () => play("hashi", "3 . . 2 | . . . . | 1 . . .");
  const counts = (player) => player.figures("span").map(({ bridges, most }) => `${bridges} of ${most}`);

  test.each([
    ["a stroke from an island", (player) => player.drag("r1c1 r1c2")],
    ["a stroke to the next", (player) => player.drag("r1c4 r1c1")],
    ["a tap between two", (player) => player.tap("r1c3")],
    ["Shift and an arrow", (player) => player.keys("Shift+ArrowRight")],
  ])("%s goes round one, two and none", (_, move) => {
    const player = hashi();
    expect([1, 2, 3].map(() => counts(move(player)))).toEqual([["1 of 2"], ["2 of 2"], []]);
  });

  test("a note rules out the next bridge, and a second note takes that back", () => {
    const player = hashi();
    const after = [true, true, false, true, true].map((second) => counts(player.tap("r2c1", second)).join());
    expect(after).toEqual(["0 of 0", "", "1 of 2", "1 of 1", "1 of 2"]);
  });

  test("a stroke goes on round an island, and back", () => {
    expect(hashi().drag("r3c1 r1c1 r1c4").marks().yes).toEqual(["r1c1 r1c4", "r1c1 r3c1"]);
    expect(hashi().drag("r1c1 r1c4 r1c1").marks().yes).toEqual([]);
  });

  test("one means at least one", () => {
    const player = hashi().tap("r1c2").tap("r2c1");
    const ask = (question) => finish(question(player.puzzle, player.state, new Budget())).status;
    expect([player.status(), ask(review), ask(advise), player.spent()]).toEqual([
      "unfinished",
      "right",
      "step",
      ["r3c1"],
    ]);
    expect(player.tap("r1c2").status()).toBe("solved");
  });
});

describe("values", () => {
  const sudoku = (side = 4) => play("sudoku", `1${" .".repeat(side - 1)}${`|${". ".repeat(side)}`.repeat(side - 1)}`);

  test("a note goes to all selected cells, and leaves them once all have it", () => {
    const player = sudoku().tap("r1c2").keys("Shift+2");
    expect(player.tap("r1c1").keys("Shift+ArrowRight Shift+ArrowRight Shift+2 Ctrl+4 Ctrl+3").saved()).toMatchObject({
      pencil: { r1c2: [2], r1c3: [2] },
      centre: { r1c2: [3, 4], r1c3: [3, 4] },
    });
    expect(sheetFrom(player.puzzle, player.saved())).toEqual(player.state);
    expect(player.keys("Shift+2").saved().pencil).toEqual({});
  });

  test("a number hides the notes, and Delete takes it before them", () => {
    const player = sudoku().tap("r2c2").keys("Ctrl+3 Shift+4");
    const notes = () =>
      [...player.figures("centre-marks"), ...player.figures("candidates").flatMap(({ values }) => values)].length;
    expect(["2", "Delete", "Delete"].map((key) => player.keys(key) && notes())).toEqual([0, 2, 0]);
  });

  test("letters stand for 10 and more", () =>
    expect(sudoku(16).tap("r1c2").keys("g ArrowRight Shift+A Shift+1").saved()).toMatchObject({
      progress: { numbers: { yes: ["r1c1=1", "r1c2=16"] } },
      pencil: { r1c3: [1, 10] },
    }));

  test.each(["Black", "Space"])("%s makes a cell black, and open again", (key) => {
    const player = play("doppelblock", ". . . | . . . | . . .");
    expect([1, 2].map(() => player.keys(key).figures("fill").length)).toEqual([1, 0]);
  });
});

describe("cells", () => {
  test("a stroke dots round tents and trees, and neither can be put on a tree", () => {
    const player = play("tents", ". . t .").tap("r1c2").tap("r1c3").drag("r1c1 r1c4");
    expect([player.marks().yes, player.figures("fill").map(({ cell }) => cell)]).toEqual([["r1c2"], [0, 3]]);
  });

  test("dots alone are accepted, but not announced", () => {
    const player = play("akari", ". 1 # .").tap("r1c1");
    expect(player.figures("light")).toHaveLength(1);
    expect(player.tap("r1c4").status()).toBe("solved");
    expect(play("minesweeper", ". 1 .").tap("r1c1", true).status()).toBe("accepted");
  });

  test("stones go round, leave the given ones, and are announced once all are there", () => {
    const player = play("yin-yang", "b . . | . . w");
    expect([1, 2, 3].map(() => player.tap("r1c2").tap("r1c1").figures("circle").at(2)?.style)).toEqual([
      "black",
      "white",
      undefined,
    ]);
    expect(player.tap("r1c3", true).tap("r2c1").tap("r1c2").status()).toBe("accepted");
    expect(player.tap("r2c2", true).status()).toBe("solved");
  });

  test("a stroke passes over clues, and over every other cell where shaded ones keep apart", () => {
    expect(play("cave", ". 1 . .").drag("r1c1 r1c4").marks().yes).toEqual(["r1c1", "r1c3", "r1c4"]);
    expect(play("hitori", "1 1 1 1 | 2 3 4 5").drag("r1c1 r1c4").marks().yes).toEqual(["r1c1", "r1c3"]);
  });

  test("a tap in the middle of a cell, or a stroke, puts dots among triangles", () => {
    const player = play("shakashaka", ". . . .").tap([0.2, 1.2]).tap([0.55, 3.45]).drag("r1c1 r1c3");
    expect([player.marks().yes, player.figures("fill").map(({ cell }) => cell)]).toEqual([["r1c2=nw"], [0, 2, 3]]);
  });
});

describe("regions", () => {
  test.each(["r1c1 r2c2", "r1c1 r1c2 r2c2 r2c1"])("the stroke %s frames a rectangle", (stroke) =>
    expect(play("shikaku", "4 . 2 | . . .").tap([0.5, 1]).drag(stroke).status()).toBe("solved"),
  );

  test("links need not join every two cells of a region", () =>
    expect(play("araf", "3 . 1 | . 5 3").drag("r1c1 r1c2 r2c2 r2c1").drag("r1c3 r2c3").status()).toBe("solved"));
});

test.each([
  ["akari", ". 1 . | . . 0", {}, (player) => player.tap("r1c1"), ["r1c2"]],
  ["akari", ". . . | . . 0", {}, (player) => player.tap("r1c3", true).tap("r2c2", true), ["r2c3"]],
  ["tapa", "2 . | . .", {}, (player) => player.drag("r1c2 r2c2"), ["r1c1"]],
  ["nonogram", ". . . | . . .", { left: "1/1 2" }, (player) => player.tap("r1c1").tap("r1c3").tap("r2c1"), ["left:1"]],
  ["tents", "t . | . .", { top: "0 1" }, (player) => player.tap("r1c2"), ["top:2"]],
  [
    "kakuro",
    "# 4\\ 3\\ | \\3 . . | 5\\4 . . | # # #",
    {},
    (player) => player.tap("r3c2").keys("3 ArrowRight 1"),
    ["r3c1/1"],
  ],
  ["kakuro", "\\3 . .", {}, (player) => player.tap("r1c2").keys("3"), []],
  ["killer-sudoku", "3 . | 3 .", { regions: "a a\nb b" }, (player) => player.keys("1 ArrowRight 2"), ["r1c1"]],
  [
    "doppelblock",
    ". . . . | . . . . | . . . . | . . . .",
    { left: "2 1 . ." },
    (player) => player.keys("x ArrowRight 2 ArrowRight x ArrowDown x ArrowLeft ArrowLeft x"),
    ["left:1"],
  ],
  ["sudoku", "1 . | . .", {}, (player) => player.tap("r1c2").keys("2"), []],
  ["araf", "1 3 . | 3 . 5", {}, (player) => player.drag("r1c1 r1c2"), ["r1c1", "r1c2"]],
  ["shikaku", "2 . 4 | . . .", {}, (player) => player.drag("r1c1 r2c1"), ["r1c1", "r1c3"]],
])("%s %j greys the clues that are satisfied", (genre, rows, file, move, expected) =>
  expect(move(play(genre, rows, file)).spent()).toEqual(expected),
);

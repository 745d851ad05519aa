import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { regions } from "../../src/answers/regions.ts";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { pictureScene } from "../../src/draw/picture-scene.ts";
import { solveWithClash } from "../../src/explain/clash.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";
import { cluesOf } from "../../src/puzzle/clues.ts";
import { keySentence } from "../../src/puzzle/key-lines.ts";
import { NO, OPEN, YES } from "../../src/puzzle/marks.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { keyOfSheet } from "../../src/web/contest/sheet-key.ts";
import { answerKits, loopNames } from "../../src/web/input/answer-kits.ts";
import { advise, review, withObviousNotes } from "../../src/web/play/coach.ts";
import { isAnnounced, judge, readingsOf } from "../../src/web/play/judge.ts";
import { marksOf } from "../../src/web/play/notation.ts";
import { savedSheet, sheetFrom } from "../../src/web/play/saved-sheet.ts";
import { blankSheet } from "../../src/web/play/sheet.ts";
import { SHEET_OPTIONS, sheetPicture } from "../../src/web/play/sheet-picture.ts";
import { stroked } from "../support/random-strokes.ts";

const FILE_TERMS = /\d,\d|"|\bfile\b|\bvariant\b|\w:\w/i;
const WITH_GRIDS = GENRES.filter(({ gridless }) => !gridless);

const ask = (question, puzzle, sheet) => finish(question(puzzle, sheet, new Budget()));
const sceneOf = (puzzle, sheet) => JSON.stringify(pictureScene(sheetPicture(puzzle, sheet), SHEET_OPTIONS));
const puzzleOf = (file) => parse(JSON.stringify(file))[0];
const withMarks = (sheet, layer, change) => ({
  ...sheet,
  marks: sheet.marks.with(layer, sheet.marks[layer].map(change)),
});

async function exampleOf(genre) {
  const [puzzle] = parse(exampleFile(genre));
  const readings = await readingsOf(puzzle);
  return { puzzle, readings, solution: finish(findSolutions(readings[0], 1, new Budget()))[0] };
}

/** Follows hints to the end. Each has to change what is shown, and to speak as a player would. */
function followHints(puzzle, readings, start) {
  let sheet = start;
  while (judge(readings, sheet).status !== "solved") {
    const finding = ask(advise, puzzle, sheet);
    expect(finding.status).toBe("step");
    expect(finding.text).not.toMatch(FILE_TERMS);
    const after = sheetFrom(puzzle, finding.after);
    expect(sceneOf(puzzle, after) === sceneOf(puzzle, sheet), finding.text).toBe(false);
    sheet = after;
  }
  return sheet;
}

describe.each(WITH_GRIDS)("$id", (genre) => {
  test("its rules use no terms of a file", () => {
    const { rules, note = "", readings = [] } = genre;
    for (const text of [...rules.map(({ sentence }) => sentence), note, ...readings, keySentence(genre) ?? ""])
      expect(text).not.toMatch(FILE_TERMS);
  });

  test("hints lead from a half-done sheet to the solved signal", async () => {
    const { puzzle, readings, solution } = await exampleOf(genre);
    const random = new Random(genre.id);
    const sheet = solution.views.reduce(
      (rest, { marks }, layer) => withMarks(rest, layer, (given, i) => given || (random.chance(0.6) ? marks[i] : OPEN)),
      blankSheet(puzzle),
    );
    expect(ask(review, puzzle, sheet).status).toBe("right");
    followHints(puzzle, readings, sheet);
  });

  test("every stroke shows, and Check and Hint agree on it", async () => {
    const { puzzle, readings } = await exampleOf(genre);
    const random = new Random(genre.id);
    const claimsOf = (sheet) => JSON.stringify(savedSheet(puzzle, { ...sheet, marks: marksOf(puzzle, sheet) }));
    const loops = loopNames(puzzle);
    const kits = (loops.length > 0 ? loops : [""]).flatMap((loop) => answerKits(puzzle, loop));
    let sheet = blankSheet(puzzle);
    for (let stroke = 1; stroke <= 150; stroke++) {
      const before = sheet;
      sheet = stroked(random.pick(kits), sheet, puzzle.grid, random);
      if (claimsOf(sheet) !== claimsOf(before))
        expect(sceneOf(puzzle, sheet) === sceneOf(puzzle, before), `${claimsOf(before)}\n${claimsOf(sheet)}`).toBe(
          false,
        );
      if (stroke % 50 !== 6) continue;
      const judgement = judge(readings, sheet);
      const checked = judgement.status === "broken" ? judgement : ask(review, puzzle, sheet);
      const hinted = ask(advise, puzzle, sheet);
      expect(hinted.status).toBe(checked.status === "right" ? "step" : "mistake");
      for (const text of [hinted.text, ...(checked.violations ?? []).map(({ message }) => message)])
        expect(text).not.toMatch(FILE_TERMS);
      if (hinted.status === "mistake")
        expect(ask(review, puzzle, sheetFrom(puzzle, hinted.after)).status).toBe("right");
    }
  });
});

describe("sizes written in a Fillomino", () => {
  const puzzle = parse(readFileSync("puzzles/fillomino.yaml", "utf8")).find(
    ({ attached }) => attached.title === "Medium 1",
  );
  const solved = puzzle.attached.solution.get(regions);
  const blanks = puzzle.grid.points.filter((cell) => !puzzle.hasClue(cell));
  const right = new Map(blanks.map((cell) => [cell, solved.at(cell).cells.length]));
  const sheetWith = (sizes) => ({ ...blankSheet(puzzle), sizes: new Map(sizes) });

  test("a wrong one is noticed in any cell, and it alone is taken back", () => {
    for (const cell of blanks) {
      const others = [...right].filter(([other]) => other !== cell && (cell % 2 === 0 || other % 3 === 0));
      const finding = ask(advise, puzzle, sheetWith([...others, [cell, right.get(cell) + 3]]));
      expect(finding.text).toContain(
        `You have written ${right.get(cell) + 3} at ${puzzle.grid.name(cell)}, which is wrong.`,
      );
      expect(finding.after).toEqual(savedSheet(puzzle, sheetWith(others)));
    }
  });

  test("hints write sizes too, and leave no marks that the sizes imply", () => {
    const start = sheetWith([...right].slice(0, 1));
    const first = sheetFrom(puzzle, ask(withObviousNotes, puzzle, start));
    const { sizes } = followHints(puzzle, [puzzle], first);
    expect(sizes.size).toBeGreaterThan(blanks.length / 2);
    for (const [cell, size] of sizes) expect(size).toBe(right.get(cell));
    const [last] = [...right].slice(-1);
    const nearly = sheetWith([...right].filter(([cell]) => cell !== last[0]));
    const done = ask(advise, puzzle, nearly);
    expect(done.text).toContain(`Write ${last[1]} at ${puzzle.grid.name(last[0])}.`);
    expect(done.after).toEqual(savedSheet(puzzle, sheetWith(right)));
  });

  test("with several solutions, they are wrong just when no solution has them", () => {
    const open = puzzleOf({ genre: "fillomino", grid: "2 . .\n. . .\n. . 3" });
    const solutions = finish(findSolutions(open, 1000, new Budget())).map((board) => board.get(regions));
    const random = new Random("sizes");
    const outcomes = new Set();
    for (let round = 0; round < 60; round++) {
      const sizes = random
        .shuffled([1, 2, 3, 4, 5, 6, 7])
        .slice(0, 2)
        .map((cell) => [cell, random.int(1, 5)]);
      const fits = solutions.some((each) => sizes.every(([cell, size]) => each.at(cell).cells.length === size));
      const { status } = ask(review, open, { ...blankSheet(open), sizes: new Map(sizes) });
      expect(status, `${sizes}`).toBe(fits ? "right" : "mistake");
      outcomes.add(status);
    }
    expect(outcomes.size).toBe(2);
  });
});

test("hints pass over what the player's candidates show already", async () => {
  const { puzzle, readings, solution } = await exampleOf(GENRES.find(({ id }) => id === "futoshiki"));
  const pencil = new Map(puzzle.grid.points.map((cell) => [cell, [solution.views[0].at(cell), 1]]));
  expect(followHints(puzzle, readings, { ...blankSheet(puzzle), pencil }).pencil).toEqual(pencil);
});

// Objects and stones have habits of their own, in test/answers.
const SHADING_GENRES = WITH_GRIDS.filter(
  ({ answer: [{ kind, object, hasStones }] }) => kind === "cells" && !object && !hasStones,
);

describe.each(SHADING_GENRES)("the shading of $id", (genre) => {
  test("is announced with dots in every cell but the clues, and as dots alone", async () => {
    const { puzzle, readings, solution } = await exampleOf(genre);
    const [{ marks }] = solution.views;
    const sheetOf = (keeps) => withMarks(blankSheet(puzzle), 0, (_, cell) => (keeps(cell) ? marks[cell] : OPEN));
    const isSaid = (sheet) => {
      const judgement = judge(readings, sheet);
      return judgement.status === "solved" && isAnnounced(puzzle, sheet, judgement);
    };
    const undotted = puzzle.grid.points.find((cell) => marks[cell] === NO && !puzzle.hasClue(cell));
    expect(isSaid(sheetOf((cell) => marks[cell] === YES || !puzzle.hasClue(cell)))).toBe(true);
    expect(isSaid(sheetOf((cell) => marks[cell] === NO))).toBe(true);
    // In a grid full of clues, no cell needs a dot.
    expect(isSaid(sheetOf((cell) => cell !== undotted))).toBe(undotted === undefined);
    expect(isSaid(sheetOf((cell) => cell !== marks.indexOf(YES)))).toBe(false);
  });
});

test("dots alone need none on the clues, for the verdict or for a contest's key", () => {
  const puzzle = puzzleOf({ genre: "nurikabe", grid: "2 . .\n. . .\n3 . .", key: ["r1", "r3"] });
  const sheet = withMarks(blankSheet(puzzle), 0, (_, cell) => ([1, 7, 8].includes(cell) ? NO : OPEN));
  expect(judge([puzzle], sheet).status).toBe("solved");
  expect(keyOfSheet(puzzle, sheet).parts).toEqual(["21", "3"]);
});

test("a setter is told of given lines by their cells", () => {
  const puzzle = puzzleOf({ genre: "triangle-field", grid: "o .", given: ["0,0 1,1"] });
  expect(cluesOf(puzzle).map(({ name }) => name)).toContain("the line along the falling diagonal of r1c1");
  expect(finish(solveWithClash(puzzle, new Budget())).clash.text).not.toMatch(FILE_TERMS);
});

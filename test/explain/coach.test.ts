import { describe, expect, test } from "vitest";
import { regions } from "../../src/answers/regions.ts";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { framesOf } from "../../src/draw/frames.ts";
import { hasGhosts } from "../../src/draw/ghosts.ts";
import { pictureScene } from "../../src/draw/picture-scene.ts";
import { techniquePage } from "../../src/draw/technique-page.ts";
import { solveWithClash } from "../../src/explain/clash.ts";
import { factsOn } from "../../src/explain/mistakes.ts";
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
import { withFacts } from "../../src/web/play/moves.ts";
import { marksOf } from "../../src/web/play/notation.ts";
import { replayPath } from "../../src/web/play/replay-path.ts";
import { savedSheet, sheetFrom } from "../../src/web/play/saved-sheet.ts";
import { blankSheet, candidatesAt } from "../../src/web/play/sheet.ts";
import { framePicture, SHEET_OPTIONS, sheetPicture } from "../../src/web/play/sheet-picture.ts";
import { stroked } from "../support/random-strokes.ts";
import { sample } from "../support/samples.ts";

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
    expect(hasGhosts(framePicture(puzzle, sheet, finding.frames[0])), finding.text).toBe(true);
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

  test("ghosts take none of a player's colours, and show every mark that is made", async () => {
    const { puzzle, solution } = await exampleOf(genre);
    const sheet = blankSheet(puzzle);
    const sceneWith = (marks) =>
      pictureScene(framePicture(puzzle, sheet, { kind: "link", marks, look: { at: {} } }), SHEET_OPTIONS);
    const facts = factsOn(solution.views.map(({ marks }) => marks)).filter(
      ({ layer, mark }) => !sheet.marks[layer][mark],
    );
    const tonesOf = ({ groups }) => new Set(groups.flatMap(({ shapes }) => shapes.flatMap((s) => [s.fill, s.stroke])));
    const [before, after] = [sceneWith([]), sceneWith(facts)].map(tonesOf);
    expect(["answer", "second", "shade", "trial"].filter((tone) => after.has(tone) && !before.has(tone))).toEqual([]);
    const made = new Random(genre.id).shuffled(facts.filter(({ value }) => value === YES)).slice(0, 5);
    for (const fact of made) expect([...tonesOf(sceneWith([fact]))], JSON.stringify(fact)).toContain("ghost");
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
  const puzzle = sample("fillomino", "Medium 1");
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

test("a hint ends with the marks that only restate clues, where a twist has such", () => {
  const puzzle = puzzleOf({
    genre: "minesweeper",
    without: ["clear-clues"],
    rules: { mined: { says: "Every clue lies on a mine.", each: "clue", holds: "mine" } },
    grid: "3 .\n. .",
  });
  const sheet = withMarks(blankSheet(puzzle), 0, (_, cell) => (cell > 0 ? YES : OPEN));
  expect([...followHints(puzzle, [puzzle], sheet).marks[0]]).toEqual([YES, YES, YES, YES]);
});

describe("candidates that hints leave", () => {
  const { puzzle } = techniquePage("count-inside");

  test("lack what plainly stands in their row, column or box", () => {
    const after = sheetFrom(puzzle, ask(advise, puzzle, blankSheet(puzzle)).after);
    const noted = puzzle.grid.points
      .map((cell) => candidatesAt(puzzle, after, cell))
      .filter(({ length }) => length > 0);
    expect(noted).toEqual(Array(3).fill([2, 3, 4, 5, 6]));
    // With a 4 written in the same box, the next move tidies up after it.
    const written = withFacts(after, [{ layer: 0, mark: 6 * puzzle.grid.named("r2c6") + 3, value: YES }]);
    const next = sheetFrom(puzzle, ask(advise, puzzle, written).after);
    expect(candidatesAt(puzzle, next, puzzle.grid.named("r1c4"))).not.toContain(4);
  });

  test("are offered in full only while some are missing", () => {
    const noted = sheetFrom(puzzle, ask(withObviousNotes, puzzle, blankSheet(puzzle)));
    expect([blankSheet(puzzle), noted].map((sheet) => ask(advise, puzzle, sheet).lacksNotes)).toEqual([true, false]);
  });

  test("lose a number that the replay puts in their row, unless that fills a cell, which is a step", () => {
    const example = sample("futoshiki", "Medium 1");
    const { grid } = example;
    let [sheet, seen] = [blankSheet(example), 0];
    for (const { move } of finish(replayPath(example, new Budget())).steps) {
      sheet = withFacts(sheet, move);
      for (const row of grid.rows) {
        const isPlaced = (value) => row.some((cell) => sheet.marks[0][cell * grid.width + value - 1] === YES);
        const noted = row.map((cell) => candidatesAt(example, sheet, cell));
        if (noted.some((values) => values.filter((value) => !isPlaced(value)).length === 1)) continue;
        expect(noted.flat().filter(isPlaced)).toEqual([]);
        seen += noted.flat().length;
      }
    }
    expect(seen).toBeGreaterThan(0);
    expect(judge([example], sheet).status).toBe("solved");
  });
});

describe("the frames of a step", () => {
  const puzzle = puzzleOf({ genre: "akari", grid: ". . .\n. . ." });
  const lamp = (mark) => ({ layer: 0, mark, value: YES });
  const part = (text, cells, more) => ({ text, at: { cells }, marks: cells.map(lamp), ...more });
  const framesWith = (more) =>
    framesOf(puzzle, { text: "step", at: {}, conclusions: [lamp(5)], earlier: [], target: lamp(5), ...more });

  test("gather the marks of a what-if, and drop those of one within it", () => {
    const inner = [part("inner", [2]), part("inner breach", [3])];
    const chain = [part("suppose", [0]), part("so", [1], { chain: inner }), part("breach", [])];
    const told = ({ text, trail, marks, look }) => [
      text,
      trail.join(" "),
      marks.map(({ mark }) => mark),
      look.emphasis,
    ];
    expect(framesWith({ chain }).map(told)).toEqual([
      ["step", "", [5], undefined],
      ["suppose", "1,3", [0], undefined],
      ["inner", "2,3 1,2", [0, 2], undefined],
      ["inner breach", "2,3 2,2", [0, 2, 3], "error"],
      ["so", "2,3", [0, 1], undefined],
      ["breach", "3,3", [0, 1], "error"],
    ]);
  });

  test("show each way alone, and one that is ruled out in the colour of an error", () => {
    const ways = [part("good", [0], { isOut: false }), part("bad", [1], { isOut: true })];
    const [, ...frames] = framesWith({ ways });
    expect(frames.map(({ marks }) => marks)).toEqual([[lamp(0)], [lamp(1)]]);
    const scenes = frames.map((frame) => JSON.stringify(pictureScene(framePicture(puzzle, blankSheet(puzzle), frame))));
    expect(scenes.map((scene) => scene.match(/"(ghost|error)"/g))).toEqual([['"ghost"'], ['"error"']]);
    expect(framesWith({ ways: ways.slice(0, 1) })).toHaveLength(1);
  });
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

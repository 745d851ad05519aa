import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { explain as explainTask } from "../../src/explain/path.ts";
import { difficultyOf, weightOfAll } from "../../src/explain/rating.ts";
import { explain, hint, parse, rate } from "../../src/index.ts";
import { expectReadable, expectSound } from "../support/explanations.ts";
import { sample } from "../support/samples.ts";

const one = (file) => parse(JSON.stringify(file))[0];
const positions = parse(readFileSync("test/faults/techniques.yaml", "utf8"));
const marksOf = ({ marks }, value) => Object.values(marks).flatMap((layer) => layer[value]);

describe("what a person sees at once is one step of a technique", () => {
  test.each([
    ["adjacent-3s", "ways", ["2,2 3,2", "2,3 3,3", "2,4 3,4"], []],
    ["diagonal-3s", "counts-cover", ["2,2 2,3", "2,2 3,2", "3,4 4,4", "4,3 4,4"], []],
    ["3-2-2-3", "counts-cover", ["2,2 2,3", "2,2 3,2", "5,6 6,6", "6,5 6,6"], []],
    ["heyawake-corner-2-and-5-in-3x3", "ways", ["r4c4", "r4c6", "r5c5", "r6c4", "r6c6"], []],
    ["heyawake-corner-2-and-5-in-3x3", "ways", ["r1c1", "r2c2"], []],
    ["heyawake-3-in-2x3-on-wall", "ways", ["r1c4", "r2c3", "r2c5"], []],
    ["odd-room-heteromino", "neck", [], ["2,4 3,4"]],
    ["odd-room-bricklayer", "neck", [], ["2,5 3,5"]],
    ["hidden-pair", "set", [], ["r1c1=3", "r1c1=6", "r1c2=3", "r1c2=6"]],
  ])("%s", (id, technique, yes, no) => {
    const puzzle = positions.find(({ attached }) => attached.id === id);
    const { steps } = finish(explainTask(puzzle, new Budget()));
    expectSound(puzzle, steps);
    expectReadable(steps);
    const sets = puzzle.genre.answer.map((layer) => layer.marks(puzzle));
    const has = ({ conclusions }, names, wanted) =>
      names.every((name) =>
        conclusions.some(({ layer, mark, value }) => value === wanted && sets[layer].name(mark) === name),
      );
    expect(steps.find((step) => has(step, yes, 1) && has(step, no, -1))?.technique).toBe(technique);
  });
});

test("ways are shown, with those that a neighbour rules out", async () => {
  const { ways } = await hint(positions.find(({ attached }) => attached.id === "heyawake-3-in-2x3-on-wall"));
  expect(ways.map((way) => [marksOf(way, "yes"), way.out])).toEqual([
    [["r1c3", "r1c5", "r2c4"], true],
    [["r1c4", "r2c3", "r2c5"], false],
  ]);
  expect(ways[0].text).toMatch(/cut off/);
});

test("a genre of one's own gets the techniques from the forms of its rules", async () => {
  const { steps } = await explain(
    one({
      genre: "pegs",
      clues: { hole: "blocked" },
      answer: "dot",
      rules: { lines: { each: "row, column", holds: "count(dot) = 1" } },
      grid: ". . # #\n. . # #\n. . . .\n. . . .",
    }),
  );
  expect(steps.map((step) => [step.technique, marksOf(step, "no")])).toEqual([
    ["counts-cover", ["r3c1", "r3c2", "r4c1", "r4c2"]],
  ]);
});

describe("steps", () => {
  test("an easy Sudoku takes a step for each empty cell, and none for a given or a struck candidate", async () => {
    const puzzle = sample("sudoku", "Easy 2");
    const { steps } = await explain(puzzle);
    expect(steps).toHaveLength(puzzle.tokens.filter((token) => token === ".").length);
    for (const step of steps) expect([marksOf(step, "yes").length, marksOf(step, "no")]).toEqual([1, []]);
    expect(steps[0].reasons.map(({ rule }) => rule)).toContain("givens");
  });

  test.each(["Example", "Easy 1", "Medium 2"])(
    "Killer Sudoku's %s has a step for each cell, also under a sum",
    async (title) => {
      const puzzle = sample("killer-sudoku", title);
      const { steps } = await explain(puzzle);
      expect(steps.flatMap((step) => marksOf(step, "yes"))).toHaveLength(puzzle.grid.size);
    },
  );

  test("an easy Unrectangles draws a line at once", async () => {
    expect(marksOf(await hint(sample("unrectangles", "Easy 1")), "yes")).not.toEqual([]);
  });

  test("a cell that is left black is drawn whole", async () => {
    const puzzle = sample("doppelblock", "Easy 1");
    const struck = new Set((await explain(puzzle)).steps.flatMap((step) => marksOf(step, "no")));
    const { grid } = puzzle;
    const cells = puzzle.attached.solution.write().numbers.split(/\s+/);
    const black = grid.points.filter((cell) => cells[cell] === "#");
    // The last may be left to the player, once all numbers stand.
    const drawn = black.filter((cell) =>
      Array.from({ length: grid.width - 2 }, (_, i) => `${grid.name(cell)}=${i + 1}`).every((name) => struck.has(name)),
    );
    expect(drawn.length).toBeGreaterThan(black.length / 2);
  });

  test("the what-ifs of a hard puzzle are sound, and end at a rule", () => {
    const puzzle = sample("slitherlink", "Expert 1");
    const { steps } = finish(explainTask(puzzle, new Budget()));
    const chains = steps.flatMap(({ chain }) => (chain ? [chain] : []));
    expect(chains).not.toEqual([]);
    for (const chain of chains) expect(["loop", "side-count"]).toContain(chain.at(-1).rule);
    expectSound(puzzle, steps);
    expectReadable(steps);
  });

  test.each([
    ["surveyors-heyawake", "Medium 1", /the \d at r\dc\d counts the room/],
    ["abacus-kurotto", "Medium 2", /every abacus reads \d/],
    ["greener-grasses", "Medium 1", /has no letter that|holds just [A-Z]+/],
  ])("%s says the fact that matters", async (genre, name, fact) => {
    const { steps } = await explain(sample(genre, name));
    expect(steps.flatMap(({ text, ways = [] }) => [text, ...ways.map((way) => way.text)]).join(" ")).toMatch(fact);
  });
});

test("the same steps take more effort if each only opens the next", async () => {
  const row = (grid) => one({ genre: "minesweeper", grid });
  const [together, inTurn] = await Promise.all(
    [row("1 . 1 1 . 1 1 . 1"), row("1 . 1 . 1 . 1 . 1 . 1 .")].map((puzzle) => rate(puzzle)),
  );
  expect([together.difficulty, inTurn.difficulty]).toEqual(["easy", "easy"]);
  expect(inTurn.effort / inTurn.steps).toBeGreaterThan(together.effort / together.steps);
});

test("many hard steps make an expert puzzle, and many medium ones no hard one", () => {
  const rated = (count, weight) => difficultyOf(weightOfAll(Array(count).fill({ weight })));
  expect([rated(7, 10), rated(8, 10), rated(50, 9)]).toEqual(["hard", "expert", "medium"]);
});

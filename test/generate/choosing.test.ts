import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { stepsOf } from "../../src/explain/path.ts";
import { HEAVIEST } from "../../src/explain/rating.ts";
import { startOf } from "../../src/explain/start.ts";
import { linksIn } from "../../src/explain/tell/chain-words.ts";
import { readGenres } from "../../src/formats/puzzle-file.ts";
import { Meter } from "../../src/generate/meter.ts";
import { scoreOf } from "../../src/generate/score.ts";
import { GENRES } from "../../src/genres/index.ts";
import { explain, generate, parse, solve } from "../../src/index.ts";
import { gridwright } from "../support/command.ts";
import { sample } from "../support/samples.ts";
import { symmetriesOf } from "./looks.ts";

const stated = (file) => readGenres(JSON.stringify({ genre: "trial", ...file }), GENRES)[0];
const made = (genre, options = {}) => generate(genre, { width: 5, height: 5, seed: 1, candidates: 1, ...options });
const pathOf = (puzzle, ceiling = undefined) =>
  finish(stepsOf({ puzzle, solutions: [puzzle.attached.solution] }, new Budget(), ceiling));
const scored = (puzzle) => finish(scoreOf(pathOf(puzzle), new Budget()));
const longestChain = async (puzzle) => Math.max(...(await explain(puzzle)).steps.map(({ chain }) => linksIn(chain)));

describe("the symmetry of a genre's custom", () => {
  test.each(["slitherlink", "killer-sudoku", "kakuro"])(
    "is the default of %s, unless none is asked for",
    async (id) => {
      const size = { width: 6, height: 6, difficulty: "easy" };
      expect(symmetriesOf(await made(id, size))).toContain("half-turn");
      expect(symmetriesOf(await made(id, { ...size, symmetry: "none" }))).not.toContain("half-turn");
    },
  );

  test("passes to a twist", async () => {
    expect(symmetriesOf(await made(stated({ base: "slitherlink", numbers: "off by 1" })))).toContain("half-turn");
  });

  test("gives way where no puzzle has it, but never if it was asked for", async () => {
    // On an even grid, a half turn takes the clues in pairs.
    const [odd, size] = [stated({ base: "shikaku", rules: { one: "count(number) = 1" } }), { width: 2, height: 2 }];
    expect((await solve(await made(odd, size))).verdict).toBe("unique");
    await expect(made(odd, { ...size, symmetry: "half-turn" })).rejects.toThrow(/with half-turn symmetry was found/);
  });

  test.each([1, 2, 3])("keeps twins together where only one is of a twist's own kind (seed %i)", async (seed) => {
    const sheep = stated({
      base: "slitherlink",
      clues: { sheep: "symbol S" },
      rules: { sheep: { each: "sheep", holds: "inside" } },
    });
    const puzzle = await made(sheep, { width: 6, height: 6, seed });
    const { tokens } = puzzle;
    expect(symmetriesOf(puzzle)).toContain("half-turn");
    expect(tokens.some((token, cell) => token === "S" && /\d/.test(tokens.at(-1 - cell)))).toBe(true);
  });

  test("is left by --symmetry none", () => {
    const run = (...more) => parse(gridwright(["generate", "akari", "--size", "6", "--seed", "1", ...more]).stdout)[0];
    expect([run(), run("--symmetry", "none")].map((puzzle) => symmetriesOf(puzzle).includes("half-turn"))).toEqual([
      true,
      false,
    ]);
  });
});

test.each(["quarter-turn", "left-right", "diagonal"])("a Killer Sudoku's cages take %s symmetry", async (symmetry) => {
  expect(symmetriesOf(await made("killer-sudoku", { width: 6, height: 6, symmetry }))).toContain(symmetry);
});

describe("a long chain", () => {
  test("counts the links of the chains inside it", () => {
    expect(linksIn([{}, { chain: [{}, {}, {}] }, {}])).toBe(6);
  });

  test("ends a path under a limit of links, at the first step that has one", async () => {
    const puzzle = sample("slitherlink", "Expert 1");
    const first = (await explain(puzzle)).steps.findIndex(({ chain }) => linksIn(chain) > 10);
    const { steps, finished } = pathOf(puzzle, { weight: 99, conflicts: 999, links: 10 });
    expect([finished, steps.length]).toEqual([false, first + 1]);
  });

  test.each(["slitherlink", "limited-alike", "nodeloop"])(
    "stops a hasty solver of %s, who otherwise needs few steps",
    (id) => {
      const shipped = parse(readFileSync(`puzzles/${id}.yaml`, "utf8")).at(-1);
      const ceiling = { weight: 20, conflicts: 10, links: 10 };
      const [slow, hasty] = [false, true].map((isHasty) => pathOf(shipped, { ...ceiling, isHasty }));
      expect([slow.finished, hasty.finished]).toEqual([true, true]);
      expect(hasty.steps.length).toBeLessThan(slow.steps.length / 4);
      const { marks } = hasty.reasoner.position;
      const [solution] = shipped.attached.solution.views;
      expect(marks[0].filter((mark, i) => mark === -solution.marks[i])).toHaveLength(0);
      expect(pathOf(shipped, { ...ceiling, links: 2, isHasty: true }).finished).toBe(false);
    },
  );

  test("is in no new expert puzzle", async () => {
    const longest = await longestChain(await made("heyawake", { width: 7, height: 7, difficulty: "expert" }));
    expect(longest).toBeGreaterThan(2);
    expect(longest).toBeLessThanOrEqual(10);
  });
});

test("a ceiling does not bring a free choice forward, which would pass a medium puzzle as easy", () => {
  const grid = ". . . . #\n. . # . .\n. # # # .\n. . # . .\n. . . . #";
  const [puzzle] = parse(JSON.stringify({ genre: "almost-unique-heteromino", grid }));
  const start = finish(startOf(puzzle, new Budget()));
  const finishes = (weight) => finish(stepsOf(start, new Budget(), { weight, conflicts: 10 })).finished;
  expect([HEAVIEST.easy, HEAVIEST.medium].map(finishes)).toEqual([false, true]);
});

describe("the score of a path", () => {
  test("knows a crowded grid, and an easy puzzle with many steps", () => {
    const [crowded, long, short] = [
      ["corner-meeting", "Easy 2"],
      ["kakuro", "Easy 2"],
      ["nurikabe", "Easy 1"],
    ].map(([genre, title]) => scored(sample(genre, title)));
    expect(crowded.space).toBeLessThan(0.2);
    expect(long.brevity).toBeLessThan(0.5);
    expect(short).toMatchObject({ space: 1, brevity: 1, longestChain: 0 });
  });

  test("knows a puzzle that is over in two steps from one that goes on steadily", () => {
    expect(scored(sample("unrectangles", "Easy 1")).steadiness).toBeLessThan(0.6);
    expect(scored(sample("sudoku", "Easy 2")).steadiness).toBeGreaterThan(0.9);
  });

  test("knows a puzzle whose first step is its heaviest", () => {
    const path = pathOf(sample("slitherlink", "Hard 1"));
    const fromHard = { ...path, steps: path.steps.slice(path.steps.findIndex(({ weight }) => weight > 9)) };
    const [whole, abrupt] = [path, fromHard].map((each) => finish(scoreOf(each, new Budget())).opening);
    expect([whole > 0, abrupt]).toEqual([true, 0]);
  });

  test("knows how often the rule that a twist adds is a reason", async () => {
    const idle = await made(stated({ base: "kurotto", rules: { idle: "count(shaded) >= 0" } }), {
      width: 3,
      height: 3,
    });
    const ideas = [idle, sample("short-yajilin", "Easy 2"), sample("tetromino-slitherlink", "Easy 2")].map(
      (puzzle) => scored(puzzle).idea,
    );
    expect(ideas).toEqual([0, 1 / 3, 1]);
  });

  test("rises with the number of candidates", async () => {
    const totals = [];
    for (const candidates of [1, 6])
      totals.push(scored(await made("minesweeper", { difficulty: "easy", candidates })).total);
    expect(totals[1]).toBeGreaterThan(totals[0]);
  });
});

test("a meter gives up a task at its count of steps", () => {
  function* pausing(times) {
    for (let i = 0; i < times; i++) yield;
    return times;
  }
  const meter = new Meter();
  expect([finish(meter.run(pausing(3), () => 5)), finish(meter.run(pausing(9), () => 5)), meter.steps]).toEqual([
    3,
    undefined,
    6,
  ]);
});

test.each([0, 1.5])("%s candidates are refused", async (candidates) => {
  await expect(made("kurotto", { candidates })).rejects.toThrow(/candidates must be a whole number/);
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { faultsOf } from "../../scripts/puzzle-standard.mjs";
import { linksIn } from "../../src/explain/tell/chain-words.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { check, explain, generate, parse, rate, solve, stringify, tidy } from "../../src/index.ts";
import { usualSymmetry } from "../../src/puzzle/recipe.ts";
import { gridwright, stream } from "../support/command.ts";
import { LOOKS, symmetriesOf } from "./looks.ts";

const one = (file) => parse(JSON.stringify(file))[0];
const withGrids = GENRES.filter(({ gridless }) => !gridless);
const small = (genre, options = {}) =>
  generate(genre, { width: 6, height: 6, seed: process.env.SEED ?? 1, candidates: 1, timeout: 170, ...options });

/** A variant's puzzle as one of the classic genre, less the keys that only the variant has. */
const CLASSICS = {
  "surveyors-heyawake": ["heyawake"],
  "tetromino-slitherlink": ["slitherlink", "pieces"],
  "short-yajilin": ["yajilin"],
  "poset-futoshiki": ["futoshiki", "order"],
  "abacus-kurotto": ["kurotto", "abacus"],
  "all-3-skyscrapers": ["skyscrapers"],
  "mysterious-fillomino": ["fillomino", "example"],
  "no-touch-nurikabe": ["nurikabe"],
};

async function expectWorthSolving(puzzle) {
  const { id } = puzzle.genre;
  const report = await solve(puzzle);
  expect(report).toMatchObject({ verdict: "unique" });
  expect(report.warning).toBeUndefined();
  expect((await check(puzzle)).valid).toBe(true);
  expect(puzzle.tokens.filter((token) => token === "#").length).toBeLessThanOrEqual(puzzle.grid.size / 3);
  LOOKS[id]?.(fileOf(puzzle));
  if (report.candidates) expect(Object.keys(report.candidates)).toEqual([puzzle.attached.meta.restriction]);
  if (!CLASSICS[id]) return;
  const [genre, ownKey = "genre"] = CLASSICS[id];
  expect((await solve(one({ ...fileOf(puzzle), [ownKey]: undefined, genre }))).verdict).not.toBe("unique");
}

/** At 6x6 these take seconds to be rid of their long chains. */
const SLOW_TO_MAKE = ["snake-nest", "tetromino-slitherlink"];

test.each(withGrids)("a new $id has one solution, and needs the genre's own rule", async ({ id }) => {
  const puzzle = await small(id, SLOW_TO_MAKE.includes(id) ? { width: 5, height: 5 } : {});
  await expectWorthSolving(puzzle);
  const { difficulty, effort } = await rate(puzzle);
  expect(puzzle.attached.meta).toMatchObject({ difficulty, effort });
});

test("a new All-3 Skyscrapers has 3s outside", async () => {
  const { top = "", bottom = "", left = "", right = "" } = fileOf(await small("all-3-skyscrapers"));
  expect(top + bottom + left + right).toContain("3");
});

describe.each(withGrids)("the shipped $id puzzles", ({ id }) => {
  const puzzles = () => parse(readFileSync(`puzzles/${id}.yaml`, "utf8"));

  test("are an example and eight more, all different, from easy to expert", () => {
    const [example, ...rest] = puzzles();
    expect(example.attached.title).toBe("Example");
    expect(new Set(rest.map((puzzle) => JSON.stringify(puzzle.attached.solution.write()))).size).toBeGreaterThanOrEqual(
      8,
    );
    expect([...new Set(rest.map(({ attached }) => attached.meta.difficulty))]).toEqual([
      "easy",
      "medium",
      "hard",
      "expert",
    ]);
  });

  test("have the symmetry of their genre's custom, and room between their clues", () => {
    const all = puzzles();
    const lopsided = all.filter((puzzle) => usualSymmetry(puzzle.genre) && symmetriesOf(puzzle).length === 0);
    expect(lopsided.map(({ attached }) => attached.id)).toEqual([]);
    expect(all.flatMap((puzzle) => faultsOf(puzzle, puzzle.attached.meta.difficulty, []))).toEqual([]);
  });

  // `npm run puzzles` looks at the paths of all nine, which takes minutes.
  test.each(["easy", "medium", "expert"])("keep to the limits on steps and what-ifs when %s", async (difficulty) => {
    const all = puzzles();
    const puzzle = all.slice(2).find(({ attached }) => attached.meta.difficulty === difficulty) ?? all.at(-1);
    const { steps } = await explain(puzzle);
    expect(faultsOf(puzzle, puzzle.attached.meta.difficulty, steps)).toEqual([]);
  });

  test("are worth solving", async () => {
    for (const puzzle of puzzles()) await expectWorthSolving(puzzle);
  });
});

test("a seed gives one puzzle, and another seed another", async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map(async (seed) => (await small("heyawake", { seed })).attach({ id: undefined })),
  );
  expect(stringify(again)).toBe(stringify(first));
  expect(stringify(other)).not.toBe(stringify(first));
});

test.each(["easy", "medium", "hard", "expert"])("a puzzle asked to be %s is rated so", async (difficulty) => {
  for (const genre of ["slitherlink", "heteromino"])
    expect((await rate(await small(genre, { difficulty, width: 8, height: 7 }))).difficulty).toBe(difficulty);
});

test.each(["nonogram", "shikaku", "kakuro"])("%s, whose steps are nearly all ways, can be medium", async (genre) => {
  const puzzle = await small(genre, { difficulty: "medium", width: 10, height: 10 });
  expect((await rate(puzzle)).difficulty).toBe("medium");
});

test.each(["slitherlink", "nurikabe", "bricklayer"])("%s comes with a symmetric layout on request", async (genre) => {
  const { tokens, grid } = await small(genre, { symmetry: "half-turn", width: 7 });
  const taken = tokens.map((token) => token !== ".");
  expect([grid.height, grid.width]).toEqual([6, 7]);
  expect(taken.toReversed()).toEqual(taken);
});

test("a puzzle of no stated difficulty has no clue to spare, unless it would be too hard without", async () => {
  const puzzle = await small("kurotto", { symmetry: "none" });
  for (const { at, becomes = "." } of (await tidy(puzzle)).spare) {
    const cell = puzzle.grid.points.find((each) => puzzle.grid.name(each) === at.cells[0]);
    const { steps } = await explain(puzzle.withToken(cell, becomes));
    expect(Math.max(...steps.map(({ chain }) => linksIn(chain)))).toBeGreaterThan(10);
  }
  expect((await tidy(await small("minesweeper"))).spare).toEqual([]);
});

describe("the command", () => {
  const request = ["generate", "kurotto", "--size", "6x5", "--seed", "7", "--count", "3"];

  test("prints the same puzzles as YAML or JSON, on any number of threads", () => {
    const files = gridwright([...request, "--json", "--jobs", "1"]).json();
    expect(parse(gridwright([...request, "--jobs", "3"]).stdout).map(fileOf)).toEqual(files);
    expect(files.map(({ id }) => id)).toEqual([1, 2, 3].map((number) => `kurotto-6x5-7-${number}`));
  });

  test("makes a Sudoku 9x9 unless told otherwise", () => {
    const { stdout } = gridwright(["generate", "sudoku", "--seed", "1", "--difficulty", "easy"]);
    expect(parse(stdout)[0].grid).toMatchObject({ width: 9, height: 9 });
  });

  test("never prints one puzzle twice", () => {
    const { status, stderr, json } = gridwright(["generate", "futoshiki", "--size", "1x1", "--count", "2", "--json"]);
    expect([status, json().length, stderr]).toEqual([1, 1, expect.stringMatching(/same as an earlier one/)]);
  });

  test.each([
    [["skyscrapers", "--size", "5x4"], 2, /its grid is square/],
    [["star-battle", "--size", "8x6"], 2, /must be square/],
    [["kakuro", "--size", "2x9"], 2, /need 3 cells each way/],
    [["short-answer"], 2, /no grid/],
    [["kurotto", "--size", "big"], 2, /columns x rows/],
    [["kurotto", "--size", "2x2", "--difficulty", "expert"], 1, /No expert 2x2 Kurotto was found .* none was expert/],
    [["kurotto", "--size", "60x60", "--timeout", "0.2"], 3, /in the time allowed/],
  ])("%j ends with a clear message", (args, expected, message) => {
    const { status, stdout, stderr } = gridwright(["generate", ...args]);
    expect([status, stdout, stderr]).toEqual([expected, "", expect.stringMatching(message)]);
  });
});

describe("tidy", () => {
  test("lists the clues that could go, and those that can go together", async () => {
    const { spare } = await tidy(one({ genre: "futoshiki", grid: "1 2\n. .", less: ["r2c2<r2c1"] }));
    expect(spare.map(({ clue, together }) => [clue, together])).toEqual([
      ["the 1 at r1c1", true],
      ["the 2 at r1c2", true],
      ["the sign r2c2<r2c1", false],
    ]);
  });

  test("leaves the cell of an arrow grey", async () => {
    const { spare } = await tidy(one({ genre: "yajilin", grid: ". . .\n. 0^ .\n. . ." }));
    expect(spare).toContainEqual(expect.objectContaining({ clue: "the 0^ at r2c2" }));
    const walled = await tidy(one({ genre: "yajilin", grid: ". . 0^\n. . #" }));
    expect(walled.spare).toMatchObject([{ clue: "the 0^ at r1c3", becomes: "#" }]);
  });

  test("keeps the setter's own solution when it suggests clues", async () => {
    const solution = { numbers: "2 3 1\n1 2 3\n3 1 2\n" };
    const { suggestion } = await tidy(one({ genre: "skyscrapers", grid: ". . .\n. . .\n. . .", solution }));
    expect(suggestion.remove).toEqual([]);
    expect(await solve(one(suggestion.puzzle))).toEqual({ verdict: "unique", solution });
  });

  test.each([
    { genre: "nurikabe", grid: ". 2 . . 3\n. . . . .\n4 . . . .\n. . . . .\n. . . . 2" },
    { genre: "heteromino", grid: ". . . . . .\n".repeat(4) },
  ])("changes the clues of $genre, to which none can simply be added", async (file) => {
    const { verdict, suggestion } = await tidy(one(file));
    expect([verdict, (await solve(one(suggestion.puzzle))).verdict]).toEqual(["multiple", "unique"]);
  });

  test("speaks to people", () => {
    const { stdout } = gridwright(["tidy", "-"], { input: stream({ genre: "futoshiki", grid: ". .\n. ." }) });
    expect(stdout).toMatch(/To make it unique, add the /);
  });
});

import { expect, test } from "vitest";
import { readGenres } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { generate, parse, rate, solve, stringify, tidy } from "../../src/index.ts";
import { LOOKS } from "./looks.ts";

const stated = (file) => readGenres(JSON.stringify({ genre: "trial", ...file }), GENRES)[0];
const one = (file) => parse(JSON.stringify(file))[0];
const made = (genre, options = {}) =>
  generate(genre, { width: 6, height: 6, seed: process.env.SEED ?? 1, candidates: 1, timeout: 170, ...options });
const blank = (side) => `${". ".repeat(side)}\n`.repeat(side);

test.each([
  { base: "killer-sudoku", rules: { diagonals: "no-repeats(diagonals)" } },
  { base: "shikaku", rules: { differ: "sizes-differ" } },
  { base: "hashi", without: ["connected"] },
  { base: "tents", without: ["no-touch"] },
  { base: "nonogram", rules: { connected: "connected" } },
  { base: "kakuro", rules: { apart: { each: "two adjacent cells", holds: "not consecutive(value) or any(blocked)" } } },
])("a twist of $base looks like its base", async (file) => {
  const puzzle = await made(stated(file));
  expect((await solve(parse(stringify(puzzle))[0])).verdict).toBe("unique");
  LOOKS[file.base](fileOf(puzzle));
});

test("a genre of bridges that no design suits still gets islands", async () => {
  const rules = { odd: { each: "number", holds: "bridge-count + 1 = number" }, joined: { holds: "all-bridged" } };
  const puzzle = await made(stated({ clues: { number: "circled number" }, answer: "bridges", rules }), {
    width: 5,
    height: 5,
  });
  expect(fileOf(puzzle).solution.bridges).toMatch(/[nesw]/);
});

test.each(["limited-alike", "litsalike"])("%s gets a dense tree", async (genre) => {
  const { attached, grid } = await made(genre, { width: 8, height: 8 });
  const shaded = attached.solution.views[0].marks.filter((mark) => mark > 0);
  expect(shaded.length).toBeGreaterThan(0.6 * grid.size);
});

test("Greener Grasses leaves many cells without a letter", async () => {
  const { tokens } = await made("greener-grasses", { width: 8, height: 8 });
  expect(tokens.filter((token) => token === ".").length).toBeGreaterThan(tokens.length / 3);
});

test("a Sudoku with a prime side has boxes of any shape", async () => {
  const { regions } = fileOf(await made("sudoku", { width: 5, height: 5 }));
  expect(
    regions
      .trim()
      .split("\n")
      .map((row) => new Set(row.split(" ")).size),
  ).not.toEqual([1, 1, 1, 1, 1]);
});

test.each(["shikaku", "hashi"])("%s comes with a symmetric layout on request", async (genre) => {
  const taken = (await made(genre, { symmetry: "half-turn" })).tokens.map((token) => token !== ".");
  expect(taken.toReversed()).toEqual(taken);
});

test("a design meets a difficulty, with one puzzle for a seed", async () => {
  const [first, again] = [await made("kakuro", { difficulty: "easy" }), await made("kakuro", { difficulty: "easy" })];
  expect([stringify(again), (await rate(first)).difficulty]).toEqual([stringify(first), "easy"]);
});

test.each([
  { genre: "norinori", grid: blank(4), regions: "aabb\naabb\nccdd\nccdd" },
  { genre: "killer-sudoku", grid: blank(4), regions: "aabb\nccdd\neeff\ngghh" },
  { genre: "kakuro", grid: "# 10\\ 10\\\n\\10 . .\n\\10 . ." },
  { genre: "nonogram", grid: blank(2), top: "1 1", left: "1 1" },
  { genre: "hitori", grid: "1 2 3\n2 3 1\n3 1 2" },
  { genre: "shikaku", grid: "2 .\n. 2" },
])("tidy makes a $genre unique that no added clue could", async (file) => {
  const { verdict, suggestion } = await tidy(one(file));
  expect([verdict, (await solve(one(suggestion.puzzle))).verdict]).toEqual(["multiple", "unique"]);
});

import { expect, test } from "vitest";
import { LAYER_PHRASES } from "../../src/answers/declare.ts";
import { Budget } from "../../src/base/budget.ts";
import { keyOf } from "../../src/contest/keys.ts";
import { fieldOf } from "../../src/notation/data.ts";
import { carried, startingMarks, violations } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { markableLines } from "../../src/puzzle/key-lines.ts";
import { readAnswer } from "../../src/puzzle/read.ts";
import { count } from "../../src/solve/count.ts";
import { run } from "../../src/solve/run.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { declared, layerFrom, SAMPLES } from "../support/declared.ts";
import { puzzleOf } from "../support/files.ts";

const CLUES = { wall: "blocked", count: { is: "number", look: "black" }, max: "setting with default 3" };
const puzzleWith = (phrase, file) => puzzleOf(declared(CLUES, { marks: phrase }), { grid: ". #\n1 .\n", ...file });
const faultsOf = (puzzle, marks) =>
  [...violations(puzzle, readAnswer(puzzle, fieldOf({ marks })))].map(({ message }) => message);

test.each(LAYER_PHRASES)("$phrase declares a layer under any name", ({ phrase }) => {
  expect(layerFrom(phrase, "own").name).toBe("own");
});

test("a phrase has a word, and may say more at both ends", () =>
  expect(layerFrom("implied star on its own grid")).toMatchObject({ word: "star", implied: true, ownGrid: true }));

test.each([
  ["stars", /Did you mean "star"/],
  ["shading or empty", /no kind of answer/],
  ["one of A a", /"a" stands twice/],
  ["one of A #", /cannot be a symbol/],
])("%s is refused", (phrase, cause) => expect(() => layerFrom(phrase)).toThrow(cause));

test.each([
  ["numbers", 4],
  ["numbers from 0 to max", 16],
  ["numbers from 2 to max or empty", 9],
  ["one of A B C", 9],
  ["one of nw ne se sw or empty", 25],
  ["lamp", 4],
])("without rules, %s fills two open cells in %i ways", async (phrase, ways) => {
  const puzzle = puzzleWith(phrase);
  const boards = bruteForce(puzzle, 10_000);
  expect([boards.length, (await run(count(puzzle, 100, new Budget(10_000)))).count]).toEqual([ways, ways]);
  for (const board of boards) expect(readAnswer(puzzle, fieldOf(board.write())).equals(board)).toBe(true);
});

test.each([
  ["numbers from 1 to 3", "3 #\n# #\n", /^r2c2 must hold one number from 1 to 3/],
  ["numbers from 1 to 3", "3 2\n# 1\n", /^r1c2 is blocked/],
  ["numbers from 1 to 3 or empty", "4 #\n# #\n", /^r1c1 must hold one number from 1 to 3, or none/],
  ["one of A B", "A .\n. .\n", /^r2c2 must hold one of A or B/],
  ["star", ". .\n* .\n", /^r2c1 is blocked, and takes no star/],
])("%s finds the flaw in %j", (phrase, marks, flaw) =>
  expect(faultsOf(puzzleWith(phrase), marks)).toEqual([expect.stringMatching(flaw)]),
);

test("a cell that could be blocked need not hold a number", async () => {
  const staysEmpty = { id: "bare", sentence: "r1c1 is empty.", check: () => [] };
  const encode = (puzzle, model) => model.forbid([model.get(puzzle.genre.answer[0]).is(0, 1)]);
  const puzzle = puzzleOf(declared(CLUES, { marks: "numbers" }, [{ ...staysEmpty, encode }]), { grid: "." });
  const isRefuted = async (doubtful) =>
    (await run(Encoding.of(puzzle, new Budget(10_000), false, { doubtful: new Set(doubtful) }))).solver.refuted;
  expect([await isRefuted([]), await isRefuted([0])]).toEqual([true, false]);
});

test.each([0, 129])("a range from 1 to %i is refused", (max) =>
  expect(() => startingMarks(puzzleWith("numbers from 1 to max", { max }))).toThrow(/needs 1 to 128 whole numbers/),
);

test("an answer is carried over to another range, if it fits", () => {
  const [small, usual, large] = [2, 3, 5].map((max) => puzzleWith("numbers from 1 to max", { max }));
  const board = readAnswer(usual, fieldOf({ marks: "3 #\n# 1\n" }));
  expect(carried(board, usual, large).write()).toEqual({ marks: "3 #\n# 1\n" });
  expect(carried(board, usual, small)).toBeUndefined();
});

test.each([
  ["kakuro", "091"],
  ["outsiders", "301"],
  ["tents", "20"],
])("the key of %s is %s", (name, key) => {
  const puzzle = SAMPLES[name];
  expect(keyOf(puzzle, puzzle.attached.solution, markableLines(puzzle).slice(1, 2))).toBe(key);
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { Ledger } from "../../src/contest/ledger.ts";
import { rankingOf } from "../../src/contest/ranking.ts";
import { boxesOf, readTypedKey } from "../../src/contest/typed-key.ts";
import { parse } from "../../src/index.ts";
import { MINUTE, proven, samplePuzzle } from "../support/contest.ts";

let sample = {};
beforeAll(async () => {
  sample = await proven("sample-contest/contest.yaml");
});

const numberOf = (genre, points) =>
  sample.puzzles.find((item) => item.puzzle.genre.id === genre && item.points === points).number;

/** A contest in which entrants 1 to 3 start together. Times are counted from then. */
function sitting(changes = {}, start = sample.opens) {
  const ledger = new Ledger({ ...sample, ...changes });
  for (const entrant of [1, 2, 3]) {
    ledger.apply({ kind: "register", entrant, name: `E${entrant}`, country: "", at: 0 });
    ledger.apply({ kind: "start", entrant, at: start });
  }
  const enter = (puzzle, key, after = 0, entrant = 1) =>
    ledger.apply({ kind: "entry", entrant, puzzle, key, at: start + after });
  return {
    enter,
    rule: (ruling) => ledger.apply({ ...ruling, at: start }),
    solve: (puzzle, after = 0, entrant = 1) => enter(puzzle, sample.puzzles[puzzle - 1].keys[0], after, entrant),
    miss(puzzle, times) {
      for (let i = 0; i < times; i++) enter(puzzle, `wrong ${i}`);
    },
    solveAll(after, but = 0) {
      for (const { number, keys } of sample.puzzles) if (number !== but) enter(number, keys[0], after);
    },
    score: () => ledger.scoreOf(ledger.entrants.get(1)),
    ranks: () => rankingOf(ledger, start).entrants.map(({ id, rank }) => [id, rank]),
  };
}

describe("the ladder", () => {
  test.each([
    [0, 200],
    [1, 180],
    [2, 140],
    [3, 80],
    [4, 0],
    [9, 0],
  ])("%i wrong keys leave %i of 200 points", (mistakes, points) => {
    const [s, puzzle] = [sitting(), numberOf("abacus-kurotto", 200)];
    s.miss(puzzle, mistakes);
    expect([s.score().total, s.score().results[puzzle - 1].worth]).toEqual([0, points]);
    s.solve(puzzle, MINUTE);
    expect(s.score().total).toBe(points);
    expect(s.score().results[puzzle - 1].finished).toBe(MINUTE);
  });

  test("the same wrong key costs once, and nothing after the right one counts", () => {
    const s = sitting();
    for (const key of ["7", "7", "7"]) s.enter(25, key);
    s.solve(25, 1000);
    s.enter(25, "8", 2000);
    s.solve(25, 3000);
    expect(s.score()).toMatchObject({ total: 22.5, lastRight: 1000 });
  });
});

describe("the bonus", () => {
  const left = 114 * MINUTE + 1000;
  const withMistakes = (changes) => {
    const s = sitting(changes);
    s.miss(numberOf("abacus-kurotto", 200), 1);
    s.miss(numberOf("short-yajilin", 30), 4);
    return s;
  };

  test("counts whole minutes, with a puzzle finished at 0%", () => {
    const s = withMistakes();
    s.solveAll(left);
    expect(s.score()).toMatchObject({ bonus: 250, total: 2725 });
  });

  test("counts seconds if the organiser says so", () => {
    const s = withMistakes({ bonusCounts: "seconds" });
    s.solveAll(left);
    expect(s.score()).toMatchObject({ bonus: 274.58, total: 2749.58 });
  });

  test("needs the puzzle at 0% too, unless that is voided", () => {
    const [s, puzzle] = [withMistakes(), numberOf("short-yajilin", 30)];
    s.solveAll(left, puzzle);
    expect(s.score()).toMatchObject({ bonus: 0, total: 2475 });
    s.rule({ kind: "void", puzzle, voided: true });
    expect(s.score().total).toBe(2725);
    s.rule({ kind: "void", puzzle, voided: false });
    expect(s.score().total).toBe(2475);
  });

  test("counts to the window's end if that comes first", () => {
    const s = sitting({}, sample.closes - 30 * MINUTE);
    s.solveAll(20 * MINUTE);
    expect(s.score().bonus).toBe(250);
  });
});

describe("the deadline", () => {
  test.each([
    ["the duration", () => sample.opens, 125 * MINUTE],
    ["the window", () => sample.closes - 7 * MINUTE, 7 * MINUTE],
  ])("is set by %s, to the millisecond, and moved by granted time", (_, start, allowed) => {
    const s = sitting({}, start());
    s.solve(1, allowed - 1);
    s.solve(2, allowed);
    expect(s.score().total).toBe(70);
    s.rule({ kind: "grant", entrants: [1], seconds: 1 });
    expect(s.score().total).toBe(250);
  });
});

test("an Almost-Unique Heteromino takes the key of either solution, and no mixture", () => {
  const puzzle = numberOf("almost-unique-heteromino", 60);
  const { keys } = sample.puzzles[puzzle - 1];
  const [first, second] = keys.map((key) => key.split(", "));
  const mixture = [first[0], ...second.slice(1)].join(", ");
  expect(new Set([...keys, mixture]).size).toBe(3);
  const totals = [...keys, mixture].map((key) => {
    const s = sitting();
    s.enter(puzzle, key);
    return s.score().total;
  });
  expect(totals).toEqual([60, 60, 0]);
});

test("an accepted key counts from when it was sent, and spares the mistakes after it", () => {
  const s = sitting();
  for (const [i, key] of ["1", "2", "3"].entries()) s.enter(25, key, i);
  s.rule({ kind: "accept", puzzle: 25, key: "2", accepted: true });
  expect(s.score()).toMatchObject({ total: 22.5, lastRight: 1 });
  s.rule({ kind: "accept", puzzle: 25, key: "2", accepted: false });
  expect(s.score().total).toBe(0);
});

test("ties go to the earlier last right answer, and only the official are ranked", () => {
  const s = sitting();
  for (const [entrant, after] of [
    [1, 9000],
    [2, 5000],
    [3, 9000],
  ])
    s.solve(1, after, entrant);
  expect(s.ranks()).toEqual([
    [2, 1],
    [1, 2],
    [3, 2],
  ]);
  s.rule({ kind: "status", entrant: 2, status: "unofficial" });
  expect(s.ranks()).toEqual([
    [2, undefined],
    [1, 1],
    [3, 1],
  ]);
  s.rule({ kind: "status", entrant: 2, status: "disqualified" });
  expect(s.ranks()).toEqual([
    [1, 1],
    [3, 1],
    [2, undefined],
  ]);
});

describe("a typed key", () => {
  const puzzleNamed = (name) => parse(readFileSync(samplePuzzle(name), "utf8"))[0];
  const [shading, numbers, dynasty, question] = [
    "no-touch-nurikabe-1",
    "all-3-skyscrapers-1",
    "maximal-archipelago-1",
    "short-answer-1",
  ].map(puzzleNamed);

  test.each([["12,03"], [" 1 2 ; 0 3 "], ["１２，０３"], [["1 2", "０3\u00a0"]]])("is read from %j", (typed) =>
    expect(readTypedKey(shading, typed)).toBe("12, 03"),
  );

  test("is a number's shortest form, for a question", () =>
    expect(["0491", "４９１.0", "−4"].map((typed) => readTypedKey(question, typed))).toEqual(["491", "491", "-4"]));

  test("may have a decimal comma, unless that could part thousands", () => {
    const typed = ["0,5", ["-1,25"], ".5", "0,125"];
    expect(typed.map((each) => readTypedKey(question, each))).toEqual(["0.5", "-1.25", "0.5", "0.125"]);
    expect(() => readTypedKey(question, "2,525")).toThrow("Write 2525 or 2.525.");
  });

  test.each([
    [shading, "", /empty/],
    [shading, ["12", " "], /for "Row \d" is empty/],
    [shading, "12", /2 parts, and yours has 1/],
    [shading, "12, 3, 4", /yours has 3/],
    [shading, "12, 3a", /digits only/],
    [shading, "12, 11111111", /at most 7 digits/],
    [numbers, "1234, 12345", /has 5 digits, and yours has 4/],
    [dynasty, "12345", /has 6 digits/],
    [question, "many", /a number/],
  ])("is turned back if it cannot be one (%#)", (puzzle, typed, cause) =>
    expect(() => readTypedKey(puzzle, typed)).toThrow(cause),
  );

  test("is either turned back or has a part for each box, whatever is typed", () => {
    const typed = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[\d,; .-]{0,14}$/));
    const holds = (puzzle, text) => {
      try {
        return readTypedKey(puzzle, text).split(", ").length === boxesOf(puzzle).length;
      } catch (error) {
        return error.name === "InputError";
      }
    };
    fc.assert(fc.property(fc.constantFrom(shading, numbers, dynasty, question), typed, holds), {
      seed: 1,
      numRuns: 2000,
    });
  });
});

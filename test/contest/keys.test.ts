import { describe, expect, test } from "vitest";
import { keyOf } from "../../src/contest/keys.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { check, key, parse, solve } from "../../src/index.ts";
import { gridwright, stream } from "../support/command.ts";

const one = (file) => parse(JSON.stringify(file))[0];
const empty = (height, width) => `${". ".repeat(width)}\n`.repeat(height);

/** The key of a written answer, right or wrong. */
function keyOfWritten(file) {
  const puzzle = one(file);
  return keyOf(puzzle, puzzle.attached.solution, puzzle.attached.key ?? []);
}

test.each([
  ["123", { genre: "nurikabe", grid: empty(1, 6), key: ["r1"], solution: { shading: "# . . # # #" } }],
  ["2, 1", { genre: "kurotto", grid: empty(1, 12), key: ["r1", "C3"], solution: { shading: empty(1, 12) } }],
  ["212", { genre: "heteromino", grid: ". . # . . .", key: ["r1"], solution: { regions: "1 1 # 2 3 3" } }],
  ["0", { genre: "heteromino", grid: "# .", key: ["c1"], solution: { regions: "# 1" } }],
  ["21, 0", { genre: "signal-loop", grid: empty(1, 6), key: ["r1", "c1"], solution: { lines: "e ew w . e w" } }],
  ["2, 1", { genre: "slitherlink", grid: ". .", key: ["r0", "c2"], solution: { lines: "es ew sw\nne ew nw" } }],
  ["21", { genre: "futoshiki", grid: empty(2, 2), key: ["c2"], solution: { numbers: "1 2\n2 1" } }],
  [
    "002",
    { genre: "maximal-archipelago", grid: empty(3, 10), solution: { shading: ".........#\n..........\n.#.#......" } },
  ],
  ["14", { genre: "bunnyhop", grid: ". # .", key: ["r1"], solution: { hops: "n # w" } }],
  ["32", { genre: "triangle-field", grid: ".", key: ["r0"], solution: { polygons: ["0,0 0,1 1,1", "0,0 1,1 1,0"] } }],
  [
    "0220",
    {
      genre: "field-trespass",
      grid: "...\n.A.\n...",
      key: ["r0"],
      solution: { loops: { A: "0,1 0,2 1,3 2,3 3,2 3,1 2,0 1,0" } },
    },
  ],
])("the key %s, case %#", (expected, file) => expect(keyOfWritten(file)).toBe(expected));

test.each(GENRES)("the lines chosen for $id give the same key once they are marked", async (genre) => {
  const { keys, lines } = await key(parse(exampleFile(genre))[0]);
  expect(keys[0]).toMatch(/^\d+(, \d+)*$/);
  expect(await key(parse(`${exampleFile(genre)}key: ${JSON.stringify(lines)}`)[0])).toEqual({ keys, lines });
});

test("chosen lines catch near misses", async () => {
  const { chosen } = await key(parse(exampleFile(GENRES.find(({ id }) => id === "skyscrapers")))[0]);
  expect(chosen.nearMisses).toBeGreaterThan(0);
  expect(chosen.caught).toBeGreaterThan(chosen.nearMisses / 2);
});

test("each solution of an almost-unique puzzle has its key", async () => {
  const { keys } = await key(one({ genre: "almost-unique-heteromino", grid: empty(2, 3), key: ["r1", "r2"] }));
  expect(keys.sort()).toEqual(["12, 21", "21, 12"]);
});

test("there is no key without one right answer", async () => {
  const file = { genre: "nurikabe", grid: "2 .\n. .", key: ["r1"] };
  const multiple = { keys: [], verdict: "multiple", reason: expect.stringMatching(/more than one solution/) };
  const invalid = { keys: [], verdict: "invalid", reason: expect.stringMatching(/breaks the rule "one-clue"/) };
  expect(await key(one(file))).toEqual(multiple);
  expect(await key(one({ ...file, solution: { shading: "# #\n# #" } }))).toEqual(invalid);
  expect(await key(one({ ...file, solution: { shading: ". .\n# #" } }))).toEqual(multiple);
  expect((await key(one({ ...file, grid: "1 .\n. .", solution: { shading: ". #\n# #" } }))).keys).toEqual(["11"]);
});

test("a line that the grid lacks is bad input", () => {
  expect(() => one({ genre: "nurikabe", grid: "1 .", key: ["r2"] })).toThrow(/"r2" is no line of this grid/);
  expect(() => one({ genre: "linked-signals", grid: ". .", key: ["r1"] })).toThrow(/from signal:r1 to antisignal:c2/);
});

test("the command says which lines it chose", () => {
  const { status, stdout } = gridwright(["key", "-"], { input: stream({ genre: "nurikabe", grid: "1 .\n. ." }) });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/these were chosen[\s\S]*key: \[[rc]\d, [rc]\d\]/)]);
});

describe("Short Answer", () => {
  const file = { genre: "short-answer", question: "Six\x1b[2J times seven?", answer: "042.0" };

  test("gives the stored number, and says that it was not derived", async () => {
    expect(await solve(one(file))).toEqual({
      verdict: "unique",
      solution: { answer: "42" },
      warning: expect.stringMatching(/not derived/),
    });
    expect((await key(one(file))).keys).toEqual(["42"]);
  });

  test("takes the same number however it is written", async () => {
    const isRight = async (answer) => (await check(one({ ...file, solution: { answer } }))).valid;
    expect([await isRight("+42"), await isRight("42.5")]).toEqual([true, false]);
  });

  test("its question cannot drive the terminal", () => {
    expect(gridwright(["solve", "-"], { input: stream(file) }).stdout).toContain("Six [2J times seven?\nAnswer: 42");
  });
});

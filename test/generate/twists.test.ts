import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { linksIn } from "../../src/explain/tell/chain-words.ts";
import { examplePuzzle, readGenres } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { check, explain, generate, parse, rate, solve, stringify, tidy } from "../../src/index.ts";
import { folderWith, gridwright } from "../support/command.ts";

const genreOf = (text) => readGenres(text, GENRES)[0];
const stated = (file) => genreOf(JSON.stringify({ genre: "trial", ...file }));
const twist = (name) => genreOf(readFileSync(`examples/twists/${name}.yaml`, "utf8"));
const one = (file) => parse(JSON.stringify(file))[0];
const made = (genre, side = 5, options = {}) =>
  generate(genre, { width: side, height: side, seed: process.env.SEED ?? 1, candidates: 1, timeout: 170, ...options });

/** From its own file, with nothing installed. */
async function expectUnique(puzzle) {
  const [copy] = parse(stringify(puzzle));
  expect(await solve(copy)).toMatchObject({ verdict: "unique", solution: fileOf(puzzle).solution });
  expect((await check(copy)).valid).toBe(true);
  return copy;
}

/** What a puzzle of a twist has to show, beyond its one solution. */
const SHOWS = {
  "fillomino-cipher": { grid: /[A-Z]/ },
  "heyawake-either-clue": { grid: /\d/ },
  "number-in-order": { grid: /#/ },
  "skyscrapers-kropki": { "white-dots": /r\dc\d|top|bottom|left|right/, "black-dots": /r\dc\d|top|bottom|left|right/ },
  "slitherlink-sheep-wolves": { grid: /S.*W|W.*S/s },
  "star-battle-regionless": { grid: /#/ },
  "tapa-elimination": { grid: /\d\/\d/ },
  "yajilin-almost": { grid: /\d[\^>v<]{2}/ },
  "yajilin-myopia": { grid: /[\^>v<]/ },
};

describe.each(readdirSync("examples/twists").map((file) => file.replace(".yaml", "")))("%s", (name) => {
  test("is generated with its own clues, and explained to the end", async () => {
    const puzzle = await expectUnique(await made(twist(name)));
    for (const [key, clue] of Object.entries(SHOWS[name] ?? { grid: /\d/ }))
      expect(`${fileOf(puzzle)[key]}`).toMatch(clue);
    const { verdict, steps } = await explain(puzzle);
    expect([verdict, steps.length > 0]).toEqual(["unique", true]);
    expect(Math.max(...steps.map(({ chain }) => linksIn(chain)))).toBeLessThanOrEqual(10);
    expect(await rate(puzzle)).toMatchObject(puzzle.attached.meta);
  });

  test("has an example with one solution", async () => {
    expect((await solve(examplePuzzle(twist(name)))).verdict).toBe("unique");
  });
});

const STAR_BATTLE = {
  clues: { regions: "areas", stars: "setting" },
  answer: "star",
  rules: { quota: { each: "row, column, area", holds: "count(star) = stars" }, "no-touch": "no-touch(star)" },
};
const ALL_DOTS = {
  square: "yes",
  clues: { number: "number", dots: "pairs" },
  answer: "numbers",
  rules: {
    givens: "givens",
    latin: "latin",
    dots: { each: "two adjacent cells", holds: "marked = (difference(value(first), value(second)) = 1)" },
  },
};
const KAKURO = {
  clues: { blocked: "blocked", sums: { is: "token {down}\\{across} with optional numbers", look: "split" } },
  answer: "numbers from 1 to 9",
  rules: {
    repeats: { each: "run of open", holds: "different(value)" },
    down: { each: "down", holds: "sum(value in ray(south) until blocked) = down" },
    across: { each: "across", holds: "sum(value in ray(east) until blocked) = across" },
  },
};
const NONOGRAM = {
  clues: { outside: "outside lists" },
  answer: "shading",
  rules: { runs: { each: "outside numbers", holds: "runs(shaded in line) = numbers" } },
};

test.each([
  ["areas and a setting that must suit each other", STAR_BATTLE, 8],
  ["dots that must all be given", ALL_DOTS, 5],
  ["sums in blocked cells", KAKURO, 5],
  ["lists outside the grid", NONOGRAM, 6],
  ["numbers that are off by 1", { base: "nurikabe", numbers: "off by 1" }, 5],
  ["liars outside the grid", { base: "skyscrapers", numbers: "2 liars" }, 4],
  ["a cipher with arrows", { base: "yajilin", numbers: "cipher" }, 5],
])("a genre with %s needs no recipe", async (_, file, side) => {
  await expectUnique(await made(stated(file), side));
});

test("a puzzle needs the rule that its twist adds, and breaks the one that it drops", async () => {
  const asNurikabe = (puzzle) => {
    const { grid, solution } = fileOf(puzzle);
    return one({ genre: "nurikabe", grid, solution });
  };
  expect((await solve(asNurikabe(await made(twist("nurikabe-domino"), 6)))).verdict).toBe("multiple");
  expect((await check(asNurikabe(await made(stated({ base: "nurikabe", without: ["no-2x2"] }))))).valid).toBe(false);
});

test("a twist whose rule adds nothing still gets a puzzle", async () => {
  await expectUnique(await made(stated({ base: "kurotto", rules: { idle: "count(shaded) >= 0" } }), 4));
});

test("a seed gives one puzzle of a twist, at the difficulty and with the symmetry asked for", async () => {
  const options = { difficulty: "medium", symmetry: "half-turn" };
  const [first, again] = [await made(twist("turnaround"), 6, options), await made(twist("turnaround"), 6, options)];
  const taken = first.tokens.map((token) => token !== ".");
  expect([stringify(again), first.attached.meta.difficulty, taken.toReversed()]).toEqual([
    stringify(first),
    "medium",
    taken,
  ]);
});

describe("a request that is not met", () => {
  const shading = (rules, clues = undefined) => stated({ answer: "shading", clues, rules });

  test("names rules that no clue can reconcile", async () => {
    const rules = { "no-2x2": "no-2x2", apart: "apart", connected: "connected", two: "count(shaded) >= 2" };
    await expect(made(shading(rules, { number: "number" }), 4)).rejects.toMatchObject({
      emptyGrid: "none",
      message: expect.stringMatching(
        /^There is no 4x4 .*: "apart", "connected" and "two" cannot hold together\. No clue/,
      ),
    });
  });

  test("tells when no clue suits a solution", async () => {
    const rules = { one: "count(tree) = 1 and count(tree) = 2" };
    await expect(made(shading(rules, { tree: "symbol t" }), 1)).rejects.toMatchObject({
      stage: "clues",
      message: expect.stringMatching(/finding clues.* no solution on an empty grid.*"one".* Try /),
    });
  });

  test("tells when the solution cannot be made unique", async () => {
    await expect(made(shading({ apart: "apart" }), 2)).rejects.toMatchObject({
      stage: "uniqueness",
      emptyGrid: "some",
      message: expect.stringMatching(/making the solution unique.* do have a solution.* giving the genre some clues/),
    });
  });

  test("is refused at once if a rule costs too much", async () => {
    const costly = "all(all(all(any(shaded in a and b and c) for c in grid) for b in grid) for a in grid)";
    await expect(made(shading({ costly }), 20)).rejects.toThrow(/With the rule "costly", on a grid of 20x20/);
  });
});

describe("the command", () => {
  const TWISTED = "genre: nurikabe\nwithout: [no-2x2]\ngrid: |\n  2 .\n  . .\n";
  const run = (file, ...more) => gridwright(["generate", file, "--size", "5", "--seed", "1", "--json", ...more]);

  test("takes a genre file, and its puzzles open without it", () => {
    const { stdout } = run("examples/twists/turnaround.yaml");
    expect(gridwright(["solve", "-", "--json"], { input: stdout }).json()).toMatchObject([{ verdict: "unique" }]);
  });

  test("takes the rules of a puzzle file, on any number of threads", () => {
    const file = `${folderWith({ "mine.yaml": TWISTED })}/mine.yaml`;
    const files = run(file, "--count", "3", "--jobs", "1").json();
    expect(files).toMatchObject(Array(3).fill({ genre: "nurikabe", without: ["no-2x2"] }));
    expect(run(file, "--count", "3", "--jobs", "2").json()).toEqual(files);
  });

  test("points into a file that is wrong", () => {
    const { status, stderr } = run(`${folderWith({ "mine.yaml": TWISTED.replace("2x2", "2x3") })}/mine.yaml`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/mine\.yaml:2\b.*no rule "no-2x3"/)]);
  });
});

describe("tidy", () => {
  test.each([
    { genre: "slitherlink", numbers: "off by 1", grid: ". . . .\n. 2 . .\n. . . .\n. . . ." },
    {
      ...fileOf(examplePuzzle(twist("nurikabe-lovers"))),
      grid: ". . . . .\n. 2 . 3 .\n. . . . .\n. 3 . 2 .\n. . . . .",
    },
    {
      genre: "stars",
      ...STAR_BATTLE,
      stars: 1,
      grid: ". . . . .\n".repeat(5),
      regions: "aaaaa\nbbbbb\nccccc\nddddd\neeeee",
    },
  ])("makes a twist of $genre unique, in a file with its rules", async (file) => {
    const { verdict, suggestion } = await tidy(one(file));
    expect([verdict, (await solve(one(suggestion.puzzle))).verdict]).toEqual(["multiple", "unique"]);
    expect(one(suggestion.puzzle).genre).toBe(one(file).genre);
  });

  test("finds a clue that a twist does not need", async () => {
    const file = { genre: "slitherlink", numbers: "off by 1", grid: "2 4" };
    expect(await tidy(one(file))).toMatchObject({ verdict: "unique", spare: [{ clue: "the 2 at r1c1" }] });
  });
});

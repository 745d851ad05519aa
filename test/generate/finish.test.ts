import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { examplePuzzle, readGenres } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { Setter } from "../../src/generate/setter.ts";
import { GENRES } from "../../src/genres/index.ts";
import { pointImages } from "../../src/grid/symmetry.ts";
import { check, finish, generate, parse, rate, solve, stringify } from "../../src/index.ts";
import { cluesOf, keyClues, withoutClues } from "../../src/puzzle/clues.ts";
import { folderWith, gridwright, stream } from "../support/command.ts";
import { ROUNDS, SEED } from "../support/solving.ts";

const draftOf = (file) => parse(typeof file === "string" ? file : JSON.stringify(file), { drafts: true })[0];
const rows = (text) => `${text.replaceAll("|", "\n")}\n`;
const blank = (side) => `${". ".repeat(side)}\n`.repeat(side);
const namesOf = (puzzle) => cluesOf(puzzle).map(({ name }) => name);
const cluedCells = (puzzle) => puzzle.grid.points.filter((cell) => puzzle.hasClue(cell));
const failureOf = (draft, options = {}) =>
  finish(draftOf(draft), { seed: 1, ...options }).then(
    (puzzle) => expect.fail(`it was finished:\n${stringify(puzzle)}`),
    (error) => error,
  );

/** Finishes a draft, and holds the result to all that every finished draft promises. */
async function finished(draft, options = {}) {
  const [puzzle] = parse(stringify(await finish(draft, { seed: 1, candidates: 1, ...options })));
  expect((await solve(puzzle)).verdict).toBe("unique");
  expect((await check(puzzle)).valid).toBe(true);
  expect(namesOf(puzzle)).toEqual(expect.arrayContaining(namesOf(draft)));
  const { places } = draft.attached;
  if (places) expect(cluedCells(puzzle)).toEqual([...places, ...cluedCells(draft)].sort((a, b) => a - b));
  return puzzle;
}

const SOURCES = [
  ...GENRES.filter(({ gridless }) => !gridless).map((genre) => [genre.id, () => examplePuzzle(genre)]),
  ...readdirSync("examples/twists").map((name) => [
    name,
    () => examplePuzzle(readGenres(readFileSync(`examples/twists/${name}`, "utf8"), [])[0]),
  ]),
];

describe.each(SOURCES)("the example of %s", (_, exampleOf) => {
  const bareOf = (example) => withoutClues(example, cluesOf(example));
  const plain = (puzzle, more = {}) => draftOf({ ...fileOf(puzzle), solution: undefined, ...more });

  test("is finished from its solution alone", async () => {
    const example = exampleOf();
    const { solution } = await solve(example);
    const puzzle = await finished(plain(bareOf(example), { solution }));
    expect(puzzle.attached.solution.write()).toEqual(solution);
  });

  test("is finished from some of its clues, or with places for the rest", async () => {
    const example = exampleOf();
    const random = new Random(SEED);
    for (let round = 0; round < ROUNDS; round++) {
      // Its walls must have the symmetry that its file names.
      const going = cluesOf(example).filter(() => example.genre.images || random.chance(0.5));
      const draft = withoutClues(example, going);
      await finished(plain(draft));
      const places = cluedCells(example).filter((cell) => !draft.hasClue(cell));
      if (places.length > 0) await finished(plain(draft.attach({ places })));
    }
  });
});

describe("wishes", () => {
  test("values limit the new clues, and leave the draft's own alone", async () => {
    const draft = draftOf({ genre: "nurikabe", grid: rows("1 . . . .|. . . . .|. . . . .|. . . . .|. . . . .") });
    const { tokens } = await finished(draft, { values: [2, "5"] });
    expect(tokens.slice(1).filter((token) => !".25".includes(token))).toEqual([]);
    expect(tokens.filter((token) => token !== ".").length).toBeGreaterThan(1);
  });

  test("values reach arrows, whole clues and clues outside the grid, with no draft too", async () => {
    const made = (genre, side, values) =>
      generate(genre, { width: side, height: side, seed: 1, values, candidates: 1 });
    const tokensOf = (puzzle) => [...new Set(cluesOf(puzzle).map(({ token }) => token))].join("");
    expect(tokensOf(await made("yajilin", 6, [1]))).toMatch(/^(1[<>^v])+$/);
    expect(tokensOf(await made("masyu", 5, ["○"]))).toBe("w");
    expect(tokensOf(await made("nonogram", 5, [1, 2]))).toMatch(/^[12/]+$/);
    const towers = await made("skyscrapers", 4, [2, 3]);
    expect(tokensOf(towers)).toMatch(/^[23]+$/);
    expect(keyClues(towers).length).toBeGreaterThan(0);
  });

  test.each(["nurikabe", "slitherlink"])("a symmetry gives the clues of a %s their twins", async (genre) => {
    const draft = draftOf({ genre, grid: rows(". 2 . . .|. . . . .|. . . . .|. . . . .|. . . . .") });
    const puzzle = await finished(draft, { symmetry: "left-right" });
    const images = pointImages(puzzle.grid, "left-right");
    expect(puzzle.hasClue(3)).toBe(true);
    expect(cluedCells(puzzle).filter((cell) => !puzzle.hasClue(images[cell]))).toEqual([]);
  });

  test("a spot between cells has as many twins as a cell", () => {
    const { genre, grid } = draftOf({ genre: "unrectangles", grid: blank(7) });
    const setter = new Setter(genre, grid, new Random(1), new Budget(), "quarter-turn");
    expect(setter.twinSpots({ spot: [1 / 3, 0.1], at: {} })).toHaveLength(4);
  });

  test.each(["easy", "hard"])("a draft is finished as %s", async (difficulty) => {
    const draft = draftOf({ genre: "slitherlink", grid: `3 . . . . .\n${blank(6).slice(13)}` });
    const puzzle = await finished(draft, { difficulty });
    expect([puzzle.attached.meta.difficulty, (await rate(puzzle)).difficulty]).toEqual([difficulty, difficulty]);
  });

  test("drawn areas and settings stay, and areas that are not begun are drawn", async () => {
    const rooms = { genre: "heyawake", grid: blank(4), regions: rows("a a b b|a a b b|c c c d|c c c d") };
    expect(fileOf(await finished(draftOf(rooms))).regions).toBe(rooms.regions);
    const solution = { objects: rows(". * . . .|. . . * .|* . . . .|. . * . .|. . . . *") };
    const stars = { genre: "star-battle", grid: blank(5), stars: 1, regions: "a a a a a\n".repeat(5), solution };
    expect(fileOf(await finished(draftOf(stars)))).toMatchObject({ stars: 1, solution });
  });

  test("a Kakuro's first sums get a crossword round them", async () => {
    const bare = draftOf({ genre: "kakuro", grid: blank(7) });
    const { tokens } = await finished(bare.withToken(1, "17\\").withToken(7, "\\16").withToken(24, "6\\23"));
    expect(tokens.slice(0, 7)).not.toContain(".");
  });

  test("a seed gives the same puzzle, which keeps the draft's words", async () => {
    const draft = draftOf({
      genre: "kurotto",
      id: "k",
      title: "Mine",
      meta: { theme: "x" },
      grid: rows("* . *|. . .|* . *"),
    });
    const [first, second] = [await finished(draft), await finished(draft)];
    expect(stringify(first)).toBe(stringify(second));
    expect(first.attached).toMatchObject({ id: "k-1-1", title: "Mine", meta: { theme: "x" } });
  });

  test.each([
    [{ values: [7] }, 'The value "7" is no clue of Slitherlink'],
    [{ values: [] }, "The list of values is empty."],
    [{ symmetry: "half-turn" }, "to match r1c1, r2c3 needs a * too"],
    [{ symmetry: "quarter-turn" }, "needs a square"],
  ])("%j is refused with the cause", async (options, cause) => {
    const error = await failureOf({ genre: "slitherlink", grid: rows("* . .|. . .") }, options);
    expect([error.name, error.message]).toEqual(["InputError", expect.stringContaining(cause)]);
  });

  test("half a line in the solution is not dropped unseen", async () => {
    const solution = { lines: rows("es sw .|ne nw s|. . .") };
    const error = await failureOf({ genre: "slitherlink", grid: blank(2), solution });
    expect(error.message).toContain("stops short");
  });
});

describe("a draft that is not finished", () => {
  test.each([
    ["clues that clash", { genre: "slitherlink", grid: rows("0 3 .|3 . .|. . .") }, "The 0 at r1c1"],
    ["places that clash", { genre: "nurikabe", grid: rows("* * .|. . .|. . *") }, "whatever is added"],
    ["too few places", { genre: "sudoku", grid: rows("* . . .|. . . .|. . * .|. . . .") }, "Every choice of clues"],
    [
      "a wrong solution",
      { genre: "nurikabe", grid: blank(3), solution: { shading: rows("# # .|# # .|. . .") } },
      "2x2 block",
    ],
    [
      "a place that its solution shades",
      { genre: "kurotto", grid: rows(". * .|. . .|. . *"), solution: { shading: rows(". # .|. . .|. . .") } },
      "r1c2",
    ],
    [
      "an ambiguous picture",
      { genre: "nonogram", grid: blank(2), solution: { shading: rows("# .|. #") } },
      "also true of another",
    ],
    [
      "no room for a clue",
      { genre: "star-battle", grid: blank(4), stars: 1, regions: rows("a a b b|a a b b|c c d d|c c d d") },
      "no room",
    ],
  ])("is proved hopeless with %s", async (_, file, reason) => {
    const error = await failureOf(file);
    expect(error).toMatchObject({ proved: true, message: expect.stringContaining(reason) });
    expect(namesOf(error.nearest.puzzle)).toEqual(expect.arrayContaining(namesOf(draftOf(file))));
  });

  test("is proved hopeless just when no choice of clues leaves one solution", async () => {
    const random = new Random(SEED);
    const outcomes = new Set();
    for (const genre of ["nurikabe", "kurotto", "slitherlink", "fillomino", "akari", "shikaku"]) {
      for (let round = 0; round < 3 * ROUNDS; round++) {
        const values = random.shuffled(["1", "2", "3", "4"]).slice(0, 2);
        const places = random.shuffled([0, 1, 2, 3, 4, 5, 6, 7, 8]).slice(0, 3);
        const bare = draftOf({ genre, grid: blank(3) });
        let isPossible = false;
        for (let choice = 0; choice < 8; choice++) {
          const puzzle = places.reduce((rest, cell, i) => rest.withToken(cell, values[(choice >> i) & 1]), bare);
          isPossible ||= (await solve(puzzle)).verdict === "unique";
        }
        const draft = bare.attach({ places });
        if (isPossible) await finished(draft, { values });
        else expect((await failureOf(fileOf(draft), { values })).proved, stringify(draft)).toBe(true);
        outcomes.add(isPossible);
      }
    }
    expect(outcomes.size).toBe(2);
  });

  test.each(["count(shaded in touching) + 100 = number", "number - 100 = count(shaded in touching)"])(
    "is not called hopeless for want of a large number: %s",
    async (holds) => {
      const rules = { large: { each: "number", holds }, clear: "clear-clues" };
      const file = { genre: "large", clues: { number: "number" }, answer: "shading", rules, grid: rows("* .|. .") };
      expect(["100", "103"]).toContain((await finished(draftOf(file))).tokens[0]);
    },
  );

  test("shows its nearest miss, with the places that are in doubt", async () => {
    const { nearest } = await failureOf({ genre: "sudoku", grid: rows("* . . .|. . . .|. . * .|. . . .") });
    expect(cluedCells(nearest.puzzle)).toEqual([0, 10]);
    expect((await solve(nearest.puzzle)).verdict).toBe("multiple");
    expect(nearest.text).toContain(`differ at ${nearest.at.cells[0]}`);
  });

  test("is never called hopeless when the time runs out", async () => {
    const error = await failureOf({ genre: "nurikabe", grid: blank(20) }, { timeout: 0.01 });
    expect(error).toMatchObject({ proved: false, message: expect.stringContaining("The time ran out") });
  });
});

describe("generate --from", () => {
  const DRAFT = "genre: nurikabe\ngrid:\n  * . . .\n  . . . *\n  . . . .\n  2 . * .\n";

  test("prints finished puzzles, and keeps near misses off standard output", () => {
    const hopeless = { id: "few", genre: "sudoku", grid: rows("* . . .|. . . .|. . * .|. . . .") };
    const cwd = folderWith({ "drafts.yaml": DRAFT + stream(hopeless) });
    const { status, json, stderr } = gridwright(["generate", "--from", "drafts.yaml", "--seed", "1", "--json"], {
      cwd,
    });
    expect([status, json().map(({ genre }) => genre)]).toEqual([1, ["nurikabe"]]);
    expect(json()[0].grid).toMatch(/^\d+ \. \. \.\n/);
    expect(stderr).toMatch(/^few: It is proved that.*The nearest miss:.*genre: sudoku/s);
  });

  test("--count gives different puzzles, or says that it found no more", () => {
    const run = (input) => gridwright(["generate", "--from", "-", "--seed", "1", "--json", "--count", "3"], { input });
    const many = run(JSON.stringify({ genre: "kurotto", grid: rows("* . *|. . .|* . *") }));
    expect([many.status, new Set(many.json().map(({ grid }) => grid)).size]).toEqual([0, 3]);
    const few = gridwright(["generate", "--from", "-", "--seed", "1", "--json", "--count", "4"], {
      input: JSON.stringify({ genre: "nurikabe", grid: rows("* . .|. . .|. . *") }),
    });
    expect([few.status, new Set(few.json().map(({ grid }) => grid)).size]).toEqual([0, 4]);
    const one = run(JSON.stringify({ genre: "sudoku", grid: rows("1 2 3 4|3 4 1 2|2 1 4 3|4 3 2 *") }));
    expect([one.status, one.json().length, one.stderr]).toEqual([1, 1, expect.stringContaining("Only 1 way")]);
  });

  test("draws the areas that a file leaves out", () => {
    const input = JSON.stringify({ genre: "star-battle", stars: 1, grid: blank(5) });
    const [{ regions }] = gridwright(["generate", "--from", "-", "--seed", "1", "--json"], { input }).json();
    expect(new Set(regions.match(/\S/g)).size).toBe(5);
  });

  test("gives status 3 when time runs out, and 2 for bad input", () => {
    const input = JSON.stringify({ genre: "nurikabe", grid: blank(20) });
    expect(gridwright(["generate", "--from", "-", "--timeout", "0.01"], { input }).status).toBe(3);
    expect(gridwright(["generate", "--from", "-", "--size", "5"], { input }).status).toBe(2);
    expect(gridwright(["generate"]).stderr).toContain("Name a genre, or give a draft");
  });

  test("no other command passes over a place", () => {
    const { status, stderr } = gridwright(["solve", "-"], { input: DRAFT });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/r1c1.*generate --from/)]);
  });
});

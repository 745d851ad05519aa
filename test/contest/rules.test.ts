import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loadContest } from "../../src/cli/contest/files.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse, solve } from "../../src/index.ts";
import { contestBooklet } from "../../src/print/booklets.ts";
import { gridwright } from "../support/command.ts";
import { contestFile, MINUTE, proven } from "../support/contest.ts";
import { running } from "../support/contest-server.ts";
import { readPdf } from "../support/pdf.ts";
import { LOVERS, STARS, STARS_PUZZLE, THIN_SEA } from "../support/twists.ts";

const PLAIN = { genre: "nurikabe", grid: ". . .\n. 1 .\n. . .\n" };
const SAYS = LOVERS.rules.lovers.says;
const listing = (...files) =>
  files.map((file) => ({ points: 10, puzzle: { ...file, key: file === STARS_PUZZLE ? undefined : ["r1", "r2"] } }));
const WHOLE = {
  genre: "stars",
  clues: { hole: "blocked", stars: "setting" },
  answer: "star",
  rules: ["clear-clues(star, hole)", "per-line(star, stars)", "no-touch(star)"],
};
const CONTEST = { "genre-files": [WHOLE], puzzles: listing(PLAIN, LOVERS, THIN_SEA, STARS_PUZZLE) };
const printed = async (kind, changes = {}) =>
  readPdf((await contestBooklet(kind, await proven(contestFile({ ...CONTEST, ...changes })), { paper: "a4" })).pdf);

test("the rules come with the puzzles and no sooner, and keys are graded across a restart", async () => {
  const server = await running(CONTEST);
  const early = server.someone();
  await early.register("Early");
  expect(JSON.stringify((await early.get("contest")).json)).not.toContain("island");
  expect((await early.get("puzzles")).status).toBe(403);
  const entrant = await server.starter("Ann");
  const { puzzles } = (await entrant.get("puzzles")).json;
  expect(puzzles[1].rules).toContain(SAYS);
  expect(puzzles[3].rules.join()).toContain("exactly 1 star");
  for (const { file } of puzzles) expect((await solve(parse(JSON.stringify(file))[0])).verdict).toBe("unique");
  await server.downFor(MINUTE);
  await entrant.solveAll();
  expect((await entrant.own()).results).toEqual(Array(4).fill({ wrong: [], worth: 10, finished: expect.any(Number) }));
});

test("a database takes reworded rules, and refuses changed ones", async () => {
  const server = await running(CONTEST);
  const restarted = async (...files) => {
    const { puzzles } = await proven(contestFile({ ...CONTEST, puzzles: listing(...files, THIN_SEA, STARS_PUZZLE) }));
    return server.downFor(MINUTE, { terms: { puzzles } });
  };
  const reworded = { ...LOVERS.rules, lovers: { ...LOVERS.rules.lovers, says: "Two to an island." } };
  await restarted(PLAIN, { ...LOVERS, name: "Pairs", rules: reworded });
  await expect(restarted({ ...PLAIN, without: ["connected"] }, LOVERS)).rejects.toThrow(/Puzzle 1 .*rules/);
  const stricter = { ...LOVERS.rules, more: "count(shaded) > 1" };
  await expect(restarted(PLAIN, { ...LOVERS, rules: stricter })).rejects.toThrow(/Puzzle 2 .*rules/);
});

test("each set of rules gets its own sheet, and its own notes", async () => {
  const genres = { nurikabe: { background: "The classic." }, Lovers: { background: "For two." } };
  const { outline, pages } = await printed("instructions", { genres });
  const titles = ["Nurikabe", "Lovers", "Nurikabe variant", "Stars"];
  expect(outline.map(({ title }) => title)).toEqual(expect.arrayContaining(titles));
  const text = pages
    .slice(outline.find(({ title }) => title === "Nurikabe").page - 1)
    .map((page) => page.text)
    .join(" ");
  expect(text).toMatch(/exactly one clue.*The classic\..*two numbers.*For two\..*No two shaded cells share/);
});

test("two twists with one name are told apart", async () => {
  const puzzles = listing({ ...LOVERS, name: undefined }, THIN_SEA);
  const { outline } = await printed("puzzles", { puzzles });
  expect(outline.map(({ title }) => title).slice(-2)).toEqual(["Nurikabe variant (1)", "Nurikabe variant (2)"]);
  const path = contestFile({ puzzles, genres: { nurikabe: { background: "Which?" } } });
  expect(() => loadContest(path, GENRES)).toThrow(/Give each twist a "name"/);
});

test("secret rules are only in the puzzle booklet", async () => {
  const genres = { lovers: { secret: true } };
  expect((await printed("instructions", { genres })).text).not.toContain("two numbers");
  expect((await printed("puzzles", { genres })).text).toContain(SAYS);
});

test("a mistake in a genre file that a contest names has its place", () => {
  const path = contestFile(
    { ...CONTEST, "genre-files": ["stars.yaml"] },
    { "stars.yaml": STARS.replace("blocked", "bloked") },
  );
  expect(() => loadContest(path, GENRES)).toThrow(/stars.yaml:3:16: .*Did you mean "blocked"/);
});

test("check --write adds key lines, and leaves the rules and the comments as they are", () => {
  const text = `# Mine\n${stringify(LOVERS).replace("rules:", "rules: # the twist")}`;
  const puzzles = ["lovers.yaml", "puzzle.yaml"].map((file) => ({ file, points: 1 }));
  const files = { "lovers.yaml": text, "stars.yaml": STARS, "puzzle.yaml": stringify(STARS_PUZZLE) };
  const path = contestFile({ "genre-files": ["stars.yaml"], puzzles }, files);
  expect(gridwright(["contest", "check", path, "--write"]).status).toBe(0);
  expect(readFileSync(join(dirname(path), "lovers.yaml"), "utf8").replace(/^key: .*\n/m, "")).toBe(text);
});

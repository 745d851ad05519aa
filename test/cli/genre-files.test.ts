import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { count, parse, parseGenres, solve, stringify, stringifyGenre } from "../../src/index.ts";
import { folderWith, gridwright, stream } from "../support/command.ts";
import { LOVERS, STARS, STARS_EXAMPLE, STARS_PUZZLE } from "../support/twists.ts";

const FILES = {
  "stars.yaml": STARS + STARS_EXAMPLE,
  "bare.yaml": STARS,
  "a-touching.yaml": "genre: touching\nbase: stars\nwithout: [no-touch]\n",
  "puzzle.yaml": stream(STARS_PUZZLE),
  "touching.yaml": stream({ ...STARS_PUZZLE, genre: "touching" }),
  "lovers.yaml": stream(LOVERS),
  "masyu.mjs": readFileSync("examples/masyu.mjs", "utf8"),
  "full.yaml": "genre: full-masyu\nbase: masyu\nrules:\n  all: { each: cell, holds: visited }\n",
};
const run = (line, files = {}, input = "") =>
  gridwright(line.split(" "), { cwd: folderWith({ ...FILES, ...files }), input });

test.each(GENRES)("the source of $id, under another id, gives the same results", async (genre) => {
  const copy = stringifyGenre(genre.id).replace(/^genre: .*/m, "genre: copy");
  const [original] = parse(exampleFile(genre));
  const [puzzle] = parse(exampleFile(genre).replace(/^genre: .*/m, "genre: copy"), { plugins: parseGenres(copy) });
  const [mine, theirs] = [await solve(puzzle), await solve(original)];
  expect([mine.verdict, mine.images ?? [mine.solution]]).toEqual(["unique", expect.arrayContaining([theirs.solution])]);
  if (!genre.gridless) expect(await count(parse(stringify(puzzle))[0])).toEqual(await count(original));
});

describe("rules", () => {
  test("--source prints a file that loads under the same id, with a warning", () => {
    const { stdout } = run("rules nurikabe --source");
    const loaded = run(
      "solve - --plugin n.yaml --json",
      { "n.yaml": stdout },
      stream({ genre: "nurikabe", grid: "1 ." }),
    );
    expect(loaded.json()).toMatchObject([{ verdict: "unique" }]);
    expect(loaded.stderr).toMatch(/^n.yaml: warning: .*built-in genre "nurikabe"/);
  });

  test("--source makes a genre file of a puzzle's twist, and refuses code", () => {
    expect(parseGenres(run("rules lovers.yaml --source").stdout)).toMatchObject([
      { id: "nurikabe-variant", name: "Lovers" },
    ]);
    expect(run("rules masyu.mjs --source")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("written in code"),
    });
  });

  test("shows the sheet of a genre file, and of a puzzle that carries rules", () => {
    expect(run("rules bare.yaml").stdout).toMatch(/^Lone Stars \(stars\)[\s\S]*No two star/);
    const [{ rules }] = run("rules lovers.yaml --json").json();
    expect(rules.map(({ id }) => id)).toEqual(["connected", "no-2x2", "lovers", "clear-clues"]);
  });
});

describe("a genre file among the puzzles", () => {
  test("stands for its example", () => {
    expect(run("solve stars.yaml --json").json()).toMatchObject([{ verdict: "unique" }]);
    expect(run("solve bare.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^bare.yaml:1: .*no "example"/),
    });
  });

  test("serves the puzzles that name it, in any order", () => {
    const { json, status } = run("count touching.yaml a-touching.yaml puzzle.yaml stars.yaml --json");
    expect([status, json().map((line) => line.count)]).toEqual([0, [18, 1]]);
  });

  test("is not chosen from two with one id", () => {
    const { status, stderr } = run("solve stars.yaml other.yaml puzzle.yaml", {
      "other.yaml": STARS.replace(/ {2}no-touch.*/, ""),
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("Several of the genre files")]);
  });

  test("is not written over by its example", () => {
    const cwd = folderWith(FILES);
    expect(gridwright(["convert", "stars.yaml", "-o", "stars.yaml"], { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, "stars.yaml"), "utf8")).toBe(FILES["stars.yaml"]);
  });
});

test("plug-ins of both kinds build on each other in any order, on every thread", () => {
  const full = { genre: "full-masyu", grid: ". . . .\n".repeat(4) };
  const files = Array.from({ length: 150 }, () => [{ ...STARS_PUZZLE, genre: "touching" }, full]).flat();
  const plugins = ["a-touching.yaml", "full.yaml", "stars.yaml", "masyu.mjs"]
    .map((name) => `--plugin ${name}`)
    .join(" ");
  const counts = run(`count - --json --jobs 2 ${plugins}`, {}, stream(...files))
    .json()
    .map((line) => line.count);
  expect(counts).toEqual(files.map((file) => (file === full ? 6 : 18)));
});

describe("a mistake has its line, its column and a suggestion", () => {
  const MISTAKES = [
    ["rules:\n  a:\n    each: row\n    holds: count(shadded) = 1", "6:18", /Did you mean "shaded"/],
    ["rules:\n  a:\n    each: row\n    hold: shaded", "6:5", /Did you mean "holds"/],
    ["without: [size, conected]", "3:17", /Did you mean "connected"/],
    ["without: size, conected", "3:16", /Did you mean "connected"/],
    ["clues: { sheep: symbol S, box: numbr }", "3:32", /Did you mean "number"/],
    ["rules: { a: apart, b: no-tuch }", "3:23", /Did you mean "no-touch"/],
    ["rules: [apart]\nwithot: [size]", "4:1", /Did you mean "without"/],
    ["rules:\n  a: [apart", "5:1", /not valid YAML.*Close every bracket/],
  ];

  test.each(MISTAKES)("%j", (text, place, advice) => {
    const files = {
      "genre.yaml": `genre: mine\nbase: nurikabe\n${text}\n`,
      "twist.yaml": `genre: nurikabe\ngrid: 1 .\n${text}\n`,
    };
    const [line, column] = place.split(":").map(Number);
    for (const [file, words] of [
      ["genre.yaml", "solve puzzle.yaml --plugin genre.yaml"],
      ["genre.yaml", "solve genre.yaml"],
      ["twist.yaml", "solve twist.yaml"],
    ]) {
      const { status, json } = run(`${words} --json`, files);
      const [{ error, ...where }] = json();
      expect([status, where, error.split(": ")[0]]).toEqual([2, { file, line, column }, `${file}:${place}`]);
      expect(error).toMatch(advice);
    }
  });

  test("in a base, it is told before the file that builds on that", () => {
    const { stderr } = run("genres --plugin a-touching.yaml --plugin bare.yaml", {
      "bare.yaml": STARS.replace("blocked", "bloked"),
    });
    expect(stderr).toMatch(/^bare.yaml:3:16: .*Did you mean "blocked"/);
  });
});

test("a phrase may have capitals and a full stop, and a symbol keeps its case", () => {
  const plugins = parseGenres("genre: mine\nclues: {hole: BLOCKED., sheep: Symbol S}\nanswer: {shading: Shading}");
  expect(parse('genre: mine\ngrid: "S #"', { plugins })[0].tokens).toEqual(["S", "#"]);
});

test("the text of rules cannot drive the terminal, or become markup in a picture", () => {
  const text = "<b>\u001b[5m";
  const clues = { sheep: { is: "symbol S", means: text, shows: "<b>" } };
  const file = stream({
    ...LOVERS,
    name: text,
    clues,
    rules: { all: { says: text, holds: "any(shaded)" } },
    grid: "S .",
  });
  expect(run("rules -", {}, file).stdout).toMatch(/^\P{Cc}*(\n\P{Cc}*)*$/u);
  const { stdout } = run("render -", {}, file);
  expect([stdout.includes("<svg"), stdout.includes("<b>")]).toEqual([true, false]);
});

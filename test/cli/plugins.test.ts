import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import masyu from "../../examples/masyu.mjs";
import { GENRES } from "../../src/genres/index.ts";
import {
  cellLines,
  check,
  defineGenre,
  explain,
  hint,
  loop,
  not,
  numbers,
  parse,
  regions,
  shading,
  solve,
} from "../../src/index.ts";
import { folderWith, gridwright, stream } from "../support/command.ts";
import { genreSuite } from "../support/genre-suite.ts";
import { HARD_PUZZLE } from "../support/hard-puzzle.ts";
import { masyuAs } from "../support/twists.ts";

genreSuite(masyu);

const source = readFileSync("examples/masyu.mjs", "utf8");
const ring = { genre: "masyu", grid: "b . .\n. . w\n. . ." };

describe("--plugin, in a folder where nothing is installed", () => {
  test("gives a genre every command", () => {
    const cwd = folderWith({ "mine.mjs": source });
    const run = (command, file = ring) =>
      gridwright(["--plugin", "./mine.mjs", command, "-", "--json"], { cwd, input: stream(file) }).json()[0];
    const { verdict, solution } = run("solve");
    expect([verdict, solution]).toEqual(["unique", { lines: "es ew sw\nns . ns\nne ew nw\n" }]);
    expect(run("count").count).toBe(1);
    expect(run("deduce").forced.lines.yes).toHaveLength(8);
    expect(run("check", { ...ring, grid: "w . .\n. . .\n. . .", solution }).violations[0].rule).toBe("white");
    expect(gridwright(["genres", "--plugin", "mine.mjs"], { cwd }).stdout).toMatch(/From mine.mjs\n +masyu +Masyu/);
    // The built-in Masyu has other names, and this one has none.
    expect(gridwright(["rules", "masyu", "--plugin", "mine.mjs"], { cwd }).stdout).toMatch(
      /^Masyu \(masyu\)\nInventor: Nikoli/,
    );
  });

  test("reaches the other threads", () => {
    const cwd = folderWith({ "mine.mjs": source });
    const args = ["solve", "-", "--json", "--jobs", "2", "--timeout", "2", "--plugin", "mine.mjs"];
    const results = gridwright(args, { cwd, input: stream(HARD_PUZZLE, ring) }).json();
    expect(results.map(({ verdict }) => verdict)).toEqual(["timeout", "unique"]);
  });

  test.each([
    ["is absent", undefined, /mine.mjs: There is no such plug-in/],
    ["exports nothing", "export const x = 1;", /needs `export default/],
    ["throws", "\nnull.x;", /^mine.mjs:2: /],
    ["is no JavaScript", "export default {", /node --check mine.mjs/],
    [
      "has a genre twice",
      `${source.replace("export default", "const one =")}export default [one, one];`,
      /"masyu" twice/,
    ],
  ])("a plug-in that %s is refused in one line", (_, text, expected) => {
    const cwd = folderWith(text === undefined ? {} : { "mine.mjs": text });
    const { status, stderr } = gridwright(["genres", "--plugin", "mine.mjs"], { cwd });
    expect(stderr).toMatch(expected);
    expect([status, stderr.trim().split("\n").length]).toEqual([2, 1]);
  });

  test("an encoding that lets a wrong answer through is caught by the checker", () => {
    const cwd = folderWith({ "mine.mjs": source.replace("model.require(visited[cell]);", "") });
    const input = stream({ genre: "masyu", grid: "w . .\n. . .\n. . ." });
    const { status, stderr } = gridwright(["solve", "-", "--plugin", "mine.mjs"], { cwd, input });
    expect(stderr).toMatch(/plug-in mine.mjs: The encoding of masyu allows an answer that its rule "white" rejects/);
    expect(status).toBe(70);
  });

  test.each([
    ["solve", "encode: () => null.x"],
    ["solve", "check: () => null.x"],
    ["solve", "encode: (_, model) => model.lazily(() => null.x)"],
    [
      "explain",
      "encode: (_, model) => { model.because(() => null.x); model.forbid([model.get(cellLines).visited[4]]); model.require(model.get(cellLines).visited[8]); }",
    ],
  ])("under %s, an error in { %s } names its file, line and rule", (command, part) => {
    const faulty = `import { cellLines, loop } from "gridwright";
      import masyu from "./masyu.mjs";
      const faulty = { id: "odd", sentence: "Odd.", check: () => [], encode() {}, ...{ ${part} } };
      export default { ...masyu, rules: [faulty, ...masyu.rules] };`;
    const cwd = folderWith({ "masyu.mjs": source, "mine.mjs": faulty });
    const { status, stderr } = gridwright([command, "-", "--plugin", "mine.mjs"], { cwd, input: stream(ring) });
    expect(stderr).toMatch(/fault in the plug-in mine.mjs:3: The rule "odd" of masyu failed: Cannot read/);
    expect(status).toBe(70);
  });

  test("takes the place of a built-in genre with its id, as it does in the library", async () => {
    const cwd = folderWith({ "mine.mjs": masyuAs("yajilin") });
    const file = { ...ring, genre: "yajilin" };
    const run = (...args) => gridwright([...args, "--json", "--plugin", "mine.mjs"], { cwd, input: stream(file) });
    expect(run("solve", "-")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^mine.mjs: warning: .*built-in genre "yajilin"/),
    });
    expect(
      run("genres")
        .json()
        .filter(({ id }) => id === "yajilin"),
    ).toMatchObject([{ name: "Masyu" }]);
    const warnings = [];
    const [puzzle] = parse(JSON.stringify(file), {
      plugins: [{ ...masyu, id: "yajilin" }],
      onWarning: (warning) => warnings.push(warning),
    });
    expect(warnings).toEqual([expect.stringContaining('built-in genre "yajilin"')]);
    expect((await solve(puzzle)).verdict).toBe("unique");
  });
});

test("the library takes plug-ins", async () => {
  const file = JSON.stringify({ ...ring, genre: "pearls" });
  expect(() => parse(file)).toThrow(/no genre "pearls"/);
  expect((await solve(parse(file, { plugins: [{ ...masyu, id: "pearls" }] })[0])).verdict).toBe("unique");
});

const anything = { id: "anything", sentence: "Anything goes.", check: () => [], encode() {} };
const ownPuzzle = (parts, file) =>
  parse(JSON.stringify({ genre: "masyu", ...file }), { plugins: [defineGenre({ ...masyu, ...parts })] })[0];

test.each([
  [numbers, "1 .\n. 7", ["r1c2", "r2c1", "r2c2"]],
  [cellLines, "e .\n. .", ["r1c1"]],
  [regions, "a b\nb a", ["r1c1", "r2c2", "r1c2", "r2c1"]],
])("an answer layer checks its own shape, case %#", async (layer, written, cells) => {
  const file = { grid: ". .\n. .", solution: { [layer.name]: written } };
  const { valid, violations } = await check(ownPuzzle({ answer: [layer], rules: [anything] }, file));
  expect([valid, violations[0].rule, violations.flatMap(({ at }) => at.cells)]).toEqual([false, layer.name, cells]);
});

test("`because` inside `when` keeps the condition", async () => {
  const rule = {
    id: "only-second",
    sentence: "The first cell is unshaded, and the second shaded.",
    *check(_, board) {
      if (board.get(shading).yes(0) || board.get(shading).no(1)) yield { at: {}, message: "No." };
    },
    encode(_, model) {
      const [first, second] = model.get(shading);
      const demand = (message, lit) => () => {
        model.because(() => ({ at: { cells: [0, 1] }, message }));
        model.require(lit);
      };
      model.when(first, demand("With the first, the second is unshaded.", not(second)));
      model.when(not(second), demand("Without the second, the first is shaded.", first));
      model.when(first, demand("With the first, the second is shaded.", second));
    },
  };
  const puzzle = ownPuzzle({ answer: [shading], rules: [rule] }, { grid: ". ." });
  expect(await explain(puzzle)).toMatchObject({ verdict: "unique", solution: { shading: ". #\n" } });
  expect((await hint(puzzle)).status).toBe("step");
});

test("every built-in genre is well defined", () => expect(GENRES.map(defineGenre)).toEqual(GENRES));

test.each([
  [{ rules: [{ ...masyu.rules[1], leansOn: ["lop"] }] }, /"white" leans on "lop"/],
  [{ name: undefined }, /needs "name"/],
  [{ id: "My Genre" }, /small letters/],
  [{ rules: [] }, /"rules" must be a list that is not empty/],
  [{ rules: [loop] }, /rules\[0\] is a function/],
  [{ rules: [{ ...masyu.rules[1], encode: undefined }] }, /rules\[0\] needs "encode"/],
  [{ rules: [masyu.rules[1], masyu.rules[1]] }, /rule "white" twice/],
])("defineGenre says what is missing, case %#", (change, expected) => {
  expect(() => defineGenre({ ...masyu, ...change })).toThrow(expected);
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import masyu from "../examples/masyu.mjs";
import { defineGenre, loop, parse, solve } from "../src/index.ts";
import { folderWith, gridwright, stream } from "./support/command.ts";
import { genreSuite } from "./support/genre-suite.ts";
import { HARD_PUZZLE } from "./support/hard-puzzle.ts";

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
    expect(gridwright(["rules", "masyu", "--plugin", "mine.mjs"], { cwd }).stdout).toContain("Inventor: Nikoli");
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
    ["takes a built-in id", source.replace('id: "masyu"', 'id: "yajilin"'), /already a genre "yajilin"/],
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
    expect(stderr).toMatch(/The encoding of masyu allows an answer that its rule "white" rejects/);
    expect(status).toBe(70);
  });
});

test("the library takes plug-ins", async () => {
  expect(() => parse(JSON.stringify(ring))).toThrow(/no genre "masyu"/);
  expect((await solve(parse(JSON.stringify(ring), { plugins: [masyu] })[0])).verdict).toBe("unique");
});

test.each([
  [{ name: undefined }, /needs "name"/],
  [{ id: "My Genre" }, /small letters/],
  [{ rules: [] }, /"rules" must be a list that is not empty/],
  [{ rules: [loop] }, /rules\[0\] is a function/],
  [{ rules: [{ ...masyu.rules[1], encode: undefined }] }, /rules\[0\] needs "encode"/],
  [{ rules: [masyu.rules[1], masyu.rules[1]] }, /rule "white" twice/],
])("defineGenre says what is missing, case %#", (change, expected) => {
  expect(() => defineGenre({ ...masyu, ...change })).toThrow(expected);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { apart, check, defineGenre, number, parse, parseGenres, shading, verify, YES } from "../../src/index.ts";
import { folderWith, gridwright } from "../support/command.ts";

const MASYU = readFileSync("examples/masyu.mjs", "utf8");

function verified(source) {
  const cwd = folderWith({ "masyu.mjs": source });
  const { status, json } = gridwright(["verify", "masyu.mjs", "--json"], { cwd });
  return { status, cwd, ...json()[0] };
}

test("a sound plug-in agrees", () => {
  expect(verified(MASYU)).toMatchObject({ status: 0, verdict: "agree", warnings: [] });
});

test.each([
  ["too many", "model.require(visited[cell]);", "$& model.forbid([toward(cell, 0)]);", "missed", "white"],
  ["too few", /model\.forbid\(.*/, "", "allowed", "white"],
  ["too few", /model\.implies\(.*/, "", "allowed", "black"],
])("one clause %s is caught: %#", (_, clause, changed, kind, rule) => {
  const { status, cwd, disagreement } = verified(MASYU.replace(clause, changed));
  expect([status, disagreement.kind, disagreement.rules]).toEqual([1, kind, [rule]]);
  expect(disagreement.file.split("progress")[0].match(/ [wb]\b/g)).toHaveLength(1);
  const checked = gridwright(["check", "-", "--json", "--plugin", "masyu.mjs"], { cwd, input: disagreement.file });
  expect(checked.json()).toMatchObject([{ valid: kind === "missed" }]);
});

const genreWith = (...rules) =>
  defineGenre({
    id: "mine",
    name: "Mine",
    inventor: "nobody",
    grid: [number],
    answer: [shading],
    rules,
    example: "grid: .",
  });
const someShaded = (isBroken, more = () => {}) => ({
  id: "some",
  sentence: "Some cell is shaded.",
  check: (_, board) => (isBroken(board.views[0].marks) ? [{ at: {}, message: "None is." }] : []),
  encode(puzzle, model) {
    model.clause(model.marks[0]);
    more(puzzle, model);
  },
});

test("a checker that faults what can still be completed is caught", async () => {
  const hasty = genreWith(someShaded((marks) => !marks.includes(YES)));
  const { disagreement } = await verify(hasty);
  expect(disagreement).toMatchObject({ kind: "faulted", rules: ["some"] });
  expect((await check(parse(disagreement.file, { plugins: [hasty] })[0])).violations).toHaveLength(1);
});

test("an encoding that leans on another rule unseen is caught once that is dropped", async () => {
  const notAll = (_, model) => model.marks[0].length > 1 && model.forbid(model.marks[0]);
  const genre = genreWith(
    apart,
    someShaded((marks) => marks.every((mark) => mark === -YES), notAll),
  );
  expect(await verify(genre, { puzzles: 2 })).toMatchObject({ verdict: "agree" });
  const { disagreement } = await verify(genre, { puzzles: 2, dropRules: true });
  expect(disagreement).toMatchObject({ kind: "missed", rules: ["some"], without: "apart" });
});

test("rules without a solution compare nothing, and a rule that never rejects is named", async () => {
  const genreOf = (holds) => parseGenres(`{genre: mine, answer: shading, rules: {odd: {holds: ${holds}}}}`)[0];
  expect(await verify(genreOf("count(shaded) < 0"), { puzzles: 2 })).toMatchObject({ verdict: "nothing", solvable: 0 });
  expect((await verify(genreOf("count(shaded) >= 0"), { puzzles: 2 })).warnings).toEqual([
    expect.stringContaining('"odd"'),
  ]);
});

test("a seed gives the same report again", async () => {
  const reports = await Promise.all([1, 1, 2].map((seed) => verify("kurotto", { seed, puzzles: 3 })));
  expect(reports[1]).toEqual(reports[0]);
  expect(reports[2].solutions).not.toBe(reports[0].solutions);
});

import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { InputError } from "../../src/base/errors.ts";
import { presentSolved } from "../../src/cli/present/results.ts";
import { count } from "../../src/solve/count.ts";
import { solveReport } from "../../src/solve/reports.ts";
import { solve } from "../../src/solve/solve.ts";
import { layerOf, puzzleOf, shippedGenre } from "../support/files.ts";

const mysteriousFillomino = shippedGenre("mysterious-fillomino");

const layer = (rows) => layerOf(rows.split("/").map((row) => [...row]));
const read = (file) => puzzleOf(mysteriousFillomino, { grid: layer("2../..."), ...file });
const solved = (file) => finish(solve(read(file), new Budget()));
const report = (file) => solveReport(solved(file));
const names = (example) => Object.keys(report({ example }).candidates);

const SNAKES = {
  grid: layer("3..../...4./.5.../...1./...48"),
  solution: layer("12223/12333/12444/44454/66664"),
  wrong: [layer("12233/11233/44222/44452/66662")],
};
const NO_PATHS = { grid: layer("...../..77./.7.../...48/....."), solution: layer("12222/11332/13322/13342/13444") };
/** Plain Fillomino already has just this solution. */
const DOMINO = { grid: layer("2."), solution: layer("11") };

test("finds an unnamed restriction, with or without wrong answers", () => {
  expect(names(SNAKES)).toEqual(["every snake"]);
  expect(names(NO_PATHS)).toEqual(["no path"]);
});

test("takes every named restriction that fits, and then no other", () => {
  expect(names(DOMINO)).toContain("all-rectangles");
  expect(names(DOMINO).filter((name) => name.includes(" "))).toEqual([]);
  expect(() => finish(count(read({ example: DOMINO }), 10, new Budget()))).toThrow('Give "variant"');
});

test("a given variant rules", () => {
  expect(Object.keys(report({ example: SNAKES, variant: "sentry" }).candidates)).toEqual(["sentry"]);
});

test("a wrong answer that is the solution, or no Fillomino at all, rules nothing out", () => {
  expect(names({ ...SNAKES, wrong: [SNAKES.solution, layer("11111/22222/33333/44444/55555")] })).toEqual([
    "every snake",
  ]);
});

test("reports the sentence, and the break at the setter's marks", () => {
  const example = { ...SNAKES, wrong: [{ regions: SNAKES.wrong[0], marks: ["r2c5"], note: "Too fat" }] };
  const { sentence, broken } = report({ example }).restrictions["every snake"];
  expect(sentence).toMatch(/^Every region is a snake/);
  expect(broken).toMatchObject([{ wrong: 1, at: { cells: ["r1c4", "r1c5", "r2c4", "r2c5"] }, note: "Too fat" }]);
  const { body } = presentSolved(read({ example }), solved({ example }), { columns: 200, colour: false });
  expect(body.join("\n")).toContain("Wrong answer 1 breaks it. The region at r1c4 is not a snake");
});

test("marks break a tie", () => {
  const example = {
    grid: layer("5..../4...8/....4/.8..2/.28.."),
    solution: layer("11111/22333/23344/23345/66345"),
    wrong: [layer("11112/31222/33244/32245/66245")],
  };
  expect(names(example)).toEqual(["every path", "anywhere never other-shape"]);
  expect(names({ ...example, wrong: [{ regions: example.wrong[0], marks: "r1c1" }] })).toEqual(["every path"]);
});

test.each([
  [{}, 'Give "variant" to name'],
  [{ example: { ...DOMINO, solution: layer("12") } }, "breaks plain Fillomino"],
  [{ example: { grid: layer("..../...."), solution: layer("1123/4533") } }, 'or give "variant"'],
  [{ example: { grid: layer("..../..../..../...."), solution: layer("1123/4533/4666/4467") } }, "no restriction"],
  [{ example: { grid: "." } }, '"solution" is missing'],
  [{ example: { ...DOMINO, wrong: [layer("123")] } }, "2 are needed"],
  [{ example: { ...DOMINO, wrong: [{ regions: "1 2", mark: [] }] } }, 'Did you mean "marks"?'],
  [{ example: { ...DOMINO, wrong: [{ regions: "1 2", marks: ["r2c1"] }] } }, "r2c1 lies outside the grid"],
])("refuses %j", (file, advice) => {
  expect(() => solved(file)).toThrow(advice);
  expect(() => solved(file)).toThrow(InputError);
});

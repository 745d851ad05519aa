import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { explain } from "../../src/explain/path.ts";
import { examplePuzzle } from "../../src/formats/puzzle-file.ts";
import { clues, deduce, InputError, parse, solve } from "../../src/index.ts";
import { inRanges } from "../../src/setting/clue-groups.ts";
import { startsWithMoreClues, withCluesToCome } from "../../src/setting/more-clues.ts";
import { siteNamed, withClueAt } from "../../src/setting/site.ts";
import { shippedGenre } from "../support/files.ts";
import { HARD_PUZZLE } from "../support/hard-puzzle.ts";

/** A square draft with some tokens, such as "r1c1=3 r2c2=*". */
function draft(genre, side, tokens = "", more = {}) {
  const given = Object.fromEntries(tokens.split(" ").map((token) => token.split("=")));
  const rowOf = (row) => Array.from({ length: side }, (_, column) => given[`r${row + 1}c${column + 1}`] ?? ".");
  const grid = Array.from({ length: side }, (_, row) => `${rowOf(row).join(" ")}\n`).join("");
  return parse(JSON.stringify({ genre, grid, ...more }), { drafts: true })[0];
}

const outlook = (puzzle) => deduce(puzzle, { moreClues: true });

describe("with more clues to come", () => {
  test.each([
    ["nurikabe", "r3c3=1", ["r2c3", "r3c2", "r3c4", "r4c3"], ["r3c3"]],
    ["nurikabe", "r3c3=5 r4c4=6", ["r3c4", "r4c3"], ["r3c3", "r4c4"]],
    ["akari", "r1c1=2", ["r1c2", "r2c1"], ["r1c3", "r2c2", "r3c1"]],
    ["tents", "r1c1=t r1c2=t r7c7=t", ["r1c3", "r2c1"], expect.arrayContaining(["r2c2"])],
    ["yajilin", "r4c4=2<", ["r4c1", "r4c3"], expect.arrayContaining(["r4c2", "r3c1"])],
    ["hashi", "r1c1=3", ["r1c1 r1c2", "r1c1 r2c1"], []],
    ["shikaku", "r1c1=2 r1c2=6", expect.arrayContaining(["2,0 2,1"]), expect.arrayContaining(["1,0 1,1"])],
    ["araf", "r3c3=4 r3c4=5", ["2,3 3,3"], []],
    ["plot-twist", "r1c1=1/0", ["0,1 1,1", "1,0 1,1"], []],
  ])("%s with %s forces what a setter would draw", async (genre, tokens, yes, no) => {
    const { verdict, forced } = await outlook(draft(genre, 7, tokens));
    expect([verdict, forced.shading ?? Object.values(forced)[0]]).toEqual(["open", { yes, no }]);
  });

  test("a blank Nurikabe is open, and keeps its plain verdict", async () => {
    const blank = draft("nurikabe", 5);
    expect(await outlook(blank)).toMatchObject({ verdict: "open", asItStands: "none" });
    expect(await deduce(blank)).toEqual({ verdict: "none" });
  });

  test("a clash that no clue can mend is told with its place", async () => {
    const { verdict, clash } = await outlook(draft("nurikabe", 5, "r1c1=2 r1c2=3 r5c5=4"));
    expect([verdict, clash.at]).toEqual(["none", { cells: ["r1c1", "r1c2"] }]);
  });

  test("a draft that is unique as it stands says so, and forces no more than would last", async () => {
    const report = await outlook(draft("hashi", 3, "r1c1=1 r1c3=1"));
    expect(report).toMatchObject({ verdict: "unique", solution: { bridges: "e . w\n. . .\n. . .\n" } });
    expect(report.forced.bridges.yes).toEqual([]);
  });

  test("with places just those cells get clues, and the verdict is never unique", async () => {
    const report = await outlook(draft("nurikabe", 3, "r1c1=1 r1c3=1 r3c1=1 r3c3=*"));
    expect([report.verdict, report.forced.shading.no]).toEqual(["open", expect.arrayContaining(["r3c3"])]);
    expect((await outlook(draft("nurikabe", 3, "r1c1=* r1c2=*"))).verdict).toBe("none");
    expect(await outlook(draft("shikaku", 2, "r1c1=4 r2c2=*"))).toMatchObject({ verdict: "none" });
    const full = draft("slitherlink", 1, "r1c1=*");
    expect(await outlook(full)).toMatchObject({ verdict: "open", asItStands: "unique" });
  });

  test("an empty place outside may get a 3, and a number that is to come may be the liar", async () => {
    const threes = draft("all-3-skyscrapers", 3);
    expect([(await solve(threes)).verdict, (await outlook(threes)).verdict]).toEqual(["none", "open"]);
    const liar = draft("slitherlink", 3, "r1c1=0 r1c2=0", { numbers: "1 liar" });
    expect((await outlook(liar)).forced.lines.yes).toEqual([]);
  });

  test("an answer whose numbers hang on the clues is refused", async () => {
    const rules = { clues: { number: "number" }, answer: "numbers from 1 to max(number)", rules: { givens: "givens" } };
    await expect(outlook(draft("mine", 2, "r1c1=2", rules))).rejects.toThrow(InputError);
  });

  test("the path goes as far as the forced marks", async () => {
    const puzzle = draft("nurikabe", 5, "r1c1=1 r3c3=2 r4c4=3");
    const { steps, board } = finish(explain(withCluesToCome(puzzle), new Budget()));
    const shaded = puzzle.grid.points.filter(board.views[0].yes).map((cell) => puzzle.grid.name(cell));
    expect(shaded).toEqual((await outlook(puzzle)).forced.shading.yes);
    expect(steps[0].text).toContain("r1c2 and r2c1 are shaded");
  });

  test("a line that may go on is not struck as a number would be", () => {
    const puzzle = withCluesToCome(draft("linked-signals", 6, "r5c5=w r5c4=?"));
    expect(finish(explain(puzzle, new Budget())).steps.length).toBeGreaterThan(0);
  });

  test("it is the default where a clue can lift a demand, and that follows the rules", () => {
    const starts = (id) => startsWithMoreClues(shippedGenre(id));
    expect(["nurikabe", "hashi", "kakuro", "all-3-skyscrapers", "surveyors-heyawake"].filter(starts)).toHaveLength(5);
    expect(["sudoku", "slitherlink", "heyawake", "hitori", "skyscrapers", "masyu"].filter(starts)).toEqual([]);
    const twists = [
      draft("nurikabe", 3, "", { without: ["one-clue"] }),
      draft("slitherlink", 3, "", { numbers: "1 liar" }),
    ];
    expect(twists.map(({ genre }) => startsWithMoreClues(genre))).toEqual([false, true]);
  });
});

describe("the clues for one place", () => {
  test.each([
    ["nurikabe", 5, "r1c1=1 r1c4=3 r3c3=2 r4c4=3", "r5c2", {}],
    ["masyu", 4, "r1c1=b", "r4c3", {}],
    ["skyscrapers", 3, "", "left:2", { top: "3 . ." }],
    ["nonogram", 3, "", "left:1", { top: "1 0 1" }],
  ])("%s: each has the verdict of the puzzle with it", async (genre, side, tokens, at, more) => {
    const puzzle = draft(genre, side, tokens, more);
    const report = await clues(puzzle, { at });
    const verdicts = [];
    for (const { clue } of report.clues)
      verdicts.push((await solve(withClueAt(puzzle, siteNamed(puzzle, at), clue))).verdict);
    expect(report.clues.map(({ verdict }) => verdict)).toEqual(verdicts);
    expect([report.complete, report.clues.some(({ fits }) => fits)]).toEqual([true, true]);
  });

  const fitting = async (puzzle, options) =>
    (await clues(puzzle, options)).clues.filter(({ fits }) => fits).map(({ clue, verdict }) => `${clue} ${verdict}`);

  test("they heed the mode, and the places", async () => {
    const puzzle = draft("nurikabe", 5, "r1c1=1 r3c3=2 r4c4=3");
    expect(await fitting(puzzle, { at: "r1c4" })).toEqual([]);
    expect(await fitting(puzzle, { at: "r1c4", moreClues: true })).toEqual(["? open", "2 open", "3 open", "4 open"]);
    expect(await fitting(draft("shikaku", 2, "r1c1=2 r1c2=*"), { at: "r1c2" })).toEqual(["? unique", "2 unique"]);
    expect(await fitting(draft("shikaku", 2, "r1c1=* r1c2=*"), { at: "r1c2" })).toEqual(["? open", "2 open"]);
  });

  test("a wall without its mirror image gets no verdict as it stands", async () => {
    const puzzle = examplePuzzle(shippedGenre("almost-unique-heteromino"));
    const at = puzzle.grid.name(puzzle.tokens.indexOf("."));
    expect([await fitting(puzzle, { at }), await fitting(puzzle, { at, moreClues: true })]).toEqual([[], ["# open"]]);
  });

  test("one that is not settled in time is not called wrong", async () => {
    const [hard] = parse(typeof HARD_PUZZLE === "string" ? HARD_PUZZLE : JSON.stringify(HARD_PUZZLE));
    const report = await clues(hard, { at: "r1c1", timeout: 0.05 });
    expect([report.complete, report.clues.at(-1)]).toEqual([false, { clue: expect.any(String), verdict: "timeout" }]);
  });

  test("a place that takes no clue is refused", async () => {
    await expect(clues(draft("nurikabe", 3), { at: "top:1" })).rejects.toThrow("They run from r1c1 to r3c3.");
  });

  test("numbers in a row are told as a range", () => {
    expect(inRanges(["?", "0", "1", "3", "4", "5", "6>"])).toEqual(["?", "0", "1", "3 to 5", "6>"]);
  });
});

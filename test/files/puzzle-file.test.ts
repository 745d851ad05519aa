import { describe, expect, test } from "vitest";
import { check, parse, solve } from "../../src/index.ts";
import { refusal } from "../support/refusal.ts";

const square = "grid: |\n  . . .\n  . . .\n  . . .\n";

describe("bad input names the line and the cause", () => {
  test.each([
    ["a ragged row", "genre: nurikabe\ngrid: |\n  . . .\n  . 2\n  . . .\n", /^4: grid: row 2 has 2 tokens, but 3/],
    ["a ragged first row", "genre: nurikabe\ngrid: |\n  . .\n  . 2 .\n  . . .\n", /^3: grid: row 1 has 2/],
    [
      "an unknown token",
      "genre: slitherlink\ngrid: |\n  . .\n\n  . 5\n",
      /^5: grid: "5" at r2c2 is no clue of Slitherlink.*0 to 4/,
    ],
    ["a token in the wrong order", "genre: yajilin\ngrid: |\n  . >2\n", /^3: .*Did you mean "2>"/],
    ["a letter for a digit", "genre: slitherlink\ngrid: |\n  . O\n", /Did you mean "0"/],
    ["an unknown key", `genre: heyawake\n${square}region: x\n`, /^6: unknown key "region". Did you mean "regions"/],
    ["another genre's key", `genre: nurikabe\n${square}top: 1 2 3\n`, /^6: unknown key "top"/],
    [
      "an unknown genre",
      "title: x\ngenre: slitherlnk\ngrid: .\n",
      /^2: There is no genre "slitherlnk". Did you mean "slitherlink"/,
    ],
    ["a misspelt genre key", "gnre: nurikabe\ngrid: .\n", /^1: unknown key "gnre". Did you mean "genre"/],
    ["a missing grid", "genre: nurikabe\n", /^1: the key "grid" is missing/],
    ["a missing setting", `genre: greener-grasses\n${square}`, /"region-size" is missing/],
    [
      "a disconnected area",
      `genre: heyawake\n${square}regions: |\n  a b b\n  b b b\n  b b a\n`,
      /^9: regions: "a" at r3c3 is not connected .* r1c1/,
    ],
    [
      "a piece of three",
      `genre: tetromino-slitherlink\n${square}pieces: |\n  a a a\n  . . .\n  . . .\n`,
      /^7: .*marks 3 cells/,
    ],
    [
      "a cyclic poset",
      `genre: poset-futoshiki\n${square}order:\n- 1<2\n- 2<3\n- 3<1\n`,
      /^9: order: 3<1 closes a cycle/,
    ],
    ["a sign between distant cells", `genre: futoshiki\n${square}less: [r1c1<r3c1]\n`, /^6: .*not adjacent/],
    ["a cell outside", `genre: futoshiki\n${square}less: [r3c3<r3c4]\n`, /r3c4 lies outside/],
    ["a jump in a line", `genre: abacus-kurotto\n${square}abacus: [r1c1 r1c3]\n`, /r1c3 does not touch r1c1/],
    ["too few outside clues", `genre: skyscrapers\n${square}top: 1 2\n`, /^6: top: there are 2 tokens, but 3/],
    ["an oblong Latin square", "genre: futoshiki\ngrid: . . .\n", /needs a square grid/],
    [
      "a symmetry that the grid lacks",
      "genre: almost-unique-heteromino\ngrid: |\n  # . . .\nsymmetry: left-right\n",
      /^4: .*r1c1 is blocked, but r1c4 is not/,
    ],
    ["a newer format", "format: 2\ngenre: from-the-future\n", /^1: .*Upgrade/],
    ["cells taken for a comment", "genre: heteromino\ngrid: . . . # . . .\n", /^2: .*for a comment/],
    ["a row taken for a comment", "genre: heteromino\ngrid: |\n  . . .\n# . .\n", /^4: .*for a comment/],
    [
      "a solution of the wrong size",
      `genre: nurikabe\n${square}solution:\n  shading: |\n    . . .\n`,
      /^8: solution.shading: there are 1 row/,
    ],
    [
      "a mark that is both",
      `genre: nurikabe\n${square}progress:\n  shading: {yes: [r1c1], no: [r1c1]}\n`,
      /^7: .*already yes/,
    ],
    ["broken YAML", "genre: nurikabe\ngrid: [\n", /not valid YAML/],
    ["a grid that is too large", `genre: nurikabe\ngrid: ${". ".repeat(129)}\n`, /limit is 128/],
    ["an alias that holds itself", "genre: nurikabe\ngrid: &a [*a]\n", /nested more than/],
  ])("%s", (_, text, expected) => {
    expect(refusal(text)).toMatch(expected);
  });
});

describe("values are read as written", () => {
  test("numbers in text stay text, and meta keeps its types", () => {
    const [{ attached }] = parse("genre: nurikabe\ngrid: 1\ntitle: 2525\nid: 007\nmeta: {points: 30, tags: [a]}\n");
    expect(attached).toMatchObject({ title: "2525", id: "007", meta: { points: 30, tags: ["a"] } });
  });

  test("`top: .2` is two tokens", async () => {
    const [puzzle] = parse("genre: skyscrapers\ngrid: |\n  ..\n  ..\ntop: .2\n");
    expect(await solve(puzzle)).toEqual({ verdict: "unique", solution: { numbers: "2 1\n1 2\n" } });
  });

  test("the reading with spaces wins if it fits", () => {
    const grids = [Array(12).fill("12").join("\n  "), "12\n  .", "1.\n  ..", "12\n  10"];
    const widths = grids.map((rows) => parse(`genre: nurikabe\ngrid: |\n  ${rows}\n`)[0].grid.width);
    expect(widths).toEqual([1, 1, 2, 2]);
  });

  test("a layer in quotes, as some programs write it", () => {
    const [{ grid }] = parse("genre: nurikabe\ngrid: '2 . .\n\n  . . .\n\n  '\n");
    expect([grid.height, grid.width]).toEqual([2, 3]);
  });

  test("JSON, Windows line ends, comments and several documents", () => {
    const text =
      '\uFEFF# a set\r\n---\r\n{"genre": "Kurotto", "grid": "1 ."}\r\n---\r\ngenre: All-3 Skyscrapers\r\ngrid: |\r\n  1\r\n# the end\r\n---\r\n';
    expect(parse(text).map(({ genre }) => genre.id)).toEqual(["kurotto", "all-3-skyscrapers"]);
  });

  test("clues that contradict each other are no bad input", async () => {
    const [puzzle] = parse("genre: heyawake\ngrid: 0 1\nregions: a a\n");
    expect(await solve(puzzle)).toMatchObject({ verdict: "none" });
  });
});

describe("an answer of the right shape breaks a rule", () => {
  const judge = (genre, grid, solution) => check(parse(JSON.stringify({ genre, grid, solution }))[0]);

  test.each([
    ["a line that stops short", "signal-loop", ". .\n. .", { lines: "es sw\nne w" }, "loop", { cells: ["r1c2"] }],
    ["a line off the grid", "slitherlink", ".", { lines: "nes sw\nne nw" }, "loop", { dots: ["0,0"] }],
    [
      "one label on two regions",
      "fillomino",
      ". . . .",
      { regions: "a b b a" },
      "partition",
      { cells: ["r1c1", "r1c4"] },
    ],
    ["a number out of range", "futoshiki", ".", { numbers: "7" }, "latin", { cells: ["r1c1"] }],
  ])("%s", async (_, genre, grid, solution, rule, at) => {
    const { valid, violations } = await judge(genre, grid, solution);
    expect(valid).toBe(false);
    expect(violations[0]).toMatchObject({ rule, at });
  });
});

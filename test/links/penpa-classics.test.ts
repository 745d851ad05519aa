import { describe, expect, test } from "vitest";
import { writePenpa } from "../../src/formats/links/penpa/write.ts";
import { parse, solve } from "../../src/index.ts";
import { inflated, penpaLinkOf, penpaSheet, read } from "../support/links.ts";

const rows = (text) => `${text.replaceAll(" | ", "\n")}\n`;
const { cell, quarter, edge, link } = penpaSheet(4, 4);
const tagged = (tags, layers = {}, text = {}) => link(layers, { ...text, more: { 17: JSON.stringify(tags) } });
const across = (row, style = 2) => [0, 1, 2, 3].map((i) => [edge([row, i], [row, i + 1]), style]);
const down = (column) => [0, 1, 2, 3].map((i) => [edge([i, column], [i + 1, column]), 2]);
const BOXES = { lineE: Object.fromEntries([...across(2), ...down(2)]) };
const first = cell(0, 0);
const refusal = (address) => () => parse(address);

test.each([
  ["akari", { surface: { [first]: 4 }, number: { [first]: [2, 7, "1"] } }, "2"],
  ["akari", { surface: { [first]: 4 }, number: { [first]: [" ", 7, "1"] } }, "#"],
  ["shakashaka", { symbol: { [first]: [2, "square_LL", 1] }, number: { [first]: ["0", 4, "1"] } }, "0"],
  ["hashi", { number: { [first]: [" ", 6, "1"] } }, "?"],
  ["kurodoko", { symbol: { [first]: [1, "circle_L", 1] } }, "?"],
  ["nurimisaki", { symbol: { [first]: [1, "circle_L", 1] } }, "o"],
  ["shikaku", { number: { [first]: [4, 7, "1"] } }, "4"],
  ["tapa", { number: { [first]: ["1?", 1, "4"] } }, "1/?"],
  ["tapa", { number: { [first]: ["12", 1, "1"] } }, "1/2"],
  ["tapa", { numberS: { [quarter(0, 0, 0)]: ["1", 1], [quarter(0, 0, 3)]: ["3", 1] } }, "1/3"],
  ["kakuro", { symbol: { [first]: [1, "kakuro", 2] } }, "#"],
  ["kakuro", { symbol: { [first]: [3, "kakuro", 2] }, numberS: { [quarter(0, 0, 1)]: [" 7", 1] } }, "\\7"],
  [
    "kakuro",
    { surface: { [first]: 8 }, lineE: { [edge([0, 0], [1, 1])]: 1 }, numberS: { [quarter(0, 0, 2)]: ["9", 1] } },
    "9\\",
  ],
  ["tents", { symbol: { [first]: [1, "tents", 1] } }, "t"],
  ["yin-yang", { symbol: { [first]: [2, "circle_M", 1] } }, "b"],
])("in %s, %j is %s", (genre, layers, token) => {
  const { grid, warnings } = read(tagged([genre], layers));
  expect([grid.split(" ")[0], warnings]).toEqual([token, []]);
});

describe("a Sudoku", () => {
  const sudoku = (text, layers = {}, tags = ["classic"]) => tagged(tags, { ...BOXES, ...layers }, text);

  test.each([
    [{}],
    [{ title: "Irregular Sudoku 2" }],
    [{ rules: "Normal sudoku rules apply. Have fun!" }],
    [{ rules: "Fill the grid with the digits 1-4, so that no digit repeats in a row, column or 2x2 box." }],
  ])("with %j is plain", (text) => expect(parse(sudoku(text))[0].genre.id).toBe("sudoku"));

  test("is told by its type of grid, with a warning", () => {
    const address = penpaLinkOf(inflated(link(BOXES), "p").replace("square", "sudoku"));
    expect(read(address)).toMatchObject({ genre: "sudoku", warnings: [expect.stringMatching(/type of grid/)] });
  });

  test.each([
    [sudoku({ title: "Thermo Sudoku" }), /names a variant/],
    [sudoku({ title: "Sudoku: Miracle" }), /names a variant/],
    [sudoku({ title: "Sudoku XV" }), /names a variant/],
    [sudoku({ title: "Little Killer Sudoku" }), /names a variant/],
    [sudoku({ rules: "Place 1-4 once in each row, column and box. Equal digits never touch." }), /never touch/],
    [sudoku({ title: "Sudoku" }, {}, ["nonconsecutive"]), /tag "nonconsecutive"/],
    [sudoku({}, { number: { [cell(-1, 0)]: ["Anti-king", 1, "8"] } }), /"Anti-king" outside/],
    [sudoku({}, { numberS: { [quarter(0, 0, 0)]: ["3", 1] } }), /"3" at r1c1/],
    [sudoku({}, { lineE: { ...BOXES.lineE, [edge([0, 0], [1, 1])]: 12 } }), /a line between dots/],
    [sudoku({}, { lineE: {} }), /no boxes/],
    [sudoku({}, { lineE: Object.fromEntries(across(2)) }), /no boxes of 4 cells/],
  ])("that may be a variant is refused, case %#", (address, cause) => expect(refusal(address)).toThrow(cause));

  const sum = { numberS: { [quarter(0, 0, 0)]: [" 3", 1] } };
  const outline = [
    [
      [0, 0],
      [0, 1],
    ],
    [
      [0, 1],
      [1, 0],
    ],
    [
      [1, 0],
      [1, 1],
    ],
    [
      [1, 1],
      [1, 3],
    ],
    [
      [1, 2],
      [1, 3],
    ],
    [
      [0, 3],
      [1, 2],
    ],
    [
      [0, 2],
      [0, 3],
    ],
    [
      [0, 0],
      [0, 2],
    ],
  ];
  const cage = Object.fromEntries(outline.map((ends) => [ends.map((end) => quarter(0, ...end)).join(), 10]));

  test.each([[{ cage, killercages: [[first, cell(0, 1)]] }], [{ cage }]])(
    "with cages is a Killer, case %#",
    (layers) => {
      const text = { rules: "Normal sudoku rules apply. Digits in a cage sum to the small clue, and do not repeat." };
      expect(read(sudoku(text, { ...sum, ...layers }, ["classic", "killer"]))).toMatchObject({
        genre: "killer-sudoku",
        grid: expect.stringMatching(/^3 \./),
        regions: rows("a a b c | d e f g | h i j k | l m n o"),
        warnings: [expect.stringMatching(/read by the usual rules/)],
      });
    },
  );

  test("with cages has no given taken for a sum, and no rule passed over", () => {
    expect(refusal(sudoku({}, { cage, number: { [first]: ["1", 1, "1"] } }, ["killer"]))).toThrow(/"1" at r1c1/);
    const rules = "Normal sudoku rules apply. Cages show their products.";
    expect(() => parse(sudoku({ rules }, { cage }), { genre: "killer-sudoku" })).toThrow(/products/);
  });
});

describe("the number of stars or mines", () => {
  const beside = (text) => ({ number: { [cell(-1, 2)]: [text, 1, "1"] } });
  const stars = (layers, text) => tagged(["starbattle"], { ...BOXES, ...layers }, text);

  test.each([
    [stars({ ...beside("2"), symbol: { [cell(-1, 3)]: [2, "star", 2] } }), { stars: 2, warnings: [] }],
    [stars(beside("1 star")), { stars: 1, warnings: [] }],
    [stars(beside("2★")), { stars: 2, warnings: [] }],
    [stars({}, { title: "Star Battle (2 stars)" }), { stars: 2 }],
    [stars({}, { rules: "Place one star in each row, column and region. No two stars touch." }), { stars: 1 }],
    [tagged(["minesweeper"], beside("5 mines")), { mines: 5, warnings: [] }],
    [tagged(["minesweeper"], {}, { rules: "Standard Minesweeper rules. There are 5 mines." }), { mines: 5 }],
  ])("is found, case %#", (address, expected) => {
    expect(read(address)).toMatchObject(expected);
    expect(() =>
      parse(address, { onWarning: (warning) => expect(warning).not.toMatch(/would be read/) }),
    ).not.toThrow();
  });

  test("is never guessed", () => {
    expect(refusal(stars({}, { rules: "No two stars touch." }))).toThrow(/does not give "stars"/);
    expect(refusal(stars(beside("Difficulty 3 stars"), { rules: "Difficulty: 3 stars" }))).toThrow(
      /does not give "stars"/,
    );
    expect(refusal(tagged(["minesweeper"], beside("Total: 5")))).toThrow(/seems to give a number of mines/);
    expect(read(tagged(["minesweeper"], {}, { rules: "A cell holds one mine at most." })).mines).toBeUndefined();
    expect(refusal(tagged(["starbattle"], beside("1★")))).toThrow(/draws no areas/);
  });
});

describe("a Nonogram's blank line", () => {
  const nonogram = (top, left, layers = {}) => {
    const numbers = [...[...top].map((run, i) => [cell(-1, i), run]), ...[...left].map((run, i) => [cell(i, -1), run])];
    const number = Object.fromEntries(numbers.filter(([, run]) => run !== ".").map(([at, run]) => [at, [run, 1, "1"]]));
    return tagged(["nonogram"], { number, ...layers });
  };

  test("is empty or has no clue, as the totals tell", () => {
    expect(read(nonogram("2.11", "1111"))).toMatchObject({ top: "2 0 1 1", warnings: [] });
    expect(read(nonogram("2.1.", "1111"))).toMatchObject({ top: "2 . 1 .", warnings: [] });
    expect(refusal(nonogram("2.11", "2.11"))).toThrow(/may be meant to have no clue/);
  });

  test("and only a line after every fifth cell is a guide", () => {
    expect(refusal(nonogram("1111", "1111", { lineE: Object.fromEntries(across(2)) }))).toThrow(/a line between/);
    const [wide] = parse(JSON.stringify({ genre: "nonogram", grid: ". . . . . .\n", left: "6" }));
    expect(inflated(writePenpa(wide).link, "p")).toMatch(/"lineE":\{"\d+,\d+":4\}/);
  });
});

test("the range beside a Doppelblock is that of its numbers", () => {
  const beside = (text) => tagged(["doppelblock"], { number: { [cell(-2, 0)]: [text, 1, "8"] } });
  for (const text of ["(1-2)", "{1, 2}"])
    expect(read(beside(text)).warnings).toEqual([expect.stringMatching(/as captions/)]);
  expect(refusal(beside("(1-4)"))).toThrow(/"\(1-4\)" outside/);
});

test.each([
  [
    { genre: "hashi", grid: rows("2 . 3 | . . 1") },
    "hashi",
    "hashiwokakero (hashi/bridges)",
    1,
    ["16,17,2", "17,18,2", "18,25,1"],
  ],
  [{ genre: "yin-yang", grid: rows("b . b | w . w") }, "blwh", "yin-yang", 5, ["17,2A", "24,1A"]],
])("%j starts with its tool, and checks the marks that the tool makes", async (file, tool, tag, list, marks) => {
  const [puzzle] = parse(JSON.stringify(file));
  const { solution } = await solve(puzzle);
  const { link: address } = writePenpa(puzzle, parse(JSON.stringify({ ...file, solution }))[0].attached.solution);
  const lines = inflated(address, "p").split("\n");
  expect([lines[2], lines[17]]).toEqual([expect.stringContaining(`"combi"~["${tool}",3]`), JSON.stringify([tag])]);
  expect(JSON.parse(inflated(address, "a"))).toEqual([[], [], [], [], [], []].with(list, marks));
});

import { expect, test } from "vitest";
import { writePuzzlink } from "../../src/formats/links/puzzlink/write.ts";
import { count, parse } from "../../src/index.ts";
import { read } from "../support/links.ts";

const write = (file) => writePuzzlink(parse(JSON.stringify(file))[0]);
const rows = (text) => `${text.replaceAll(" | ", "\n")}\n`;
const BLANK = rows(". . . | . . .");
const ROOMS = rows("a b b | c b b");

// pzprjs writes each link for the saved board beside it, which has some of a player's marks.
const BOARDS = [
  ["lits/3/2/kg", "pzprv3.1/lits/2/3/1 0/1 0/1 0 0/# . ./. . +", { genre: "lits", grid: BLANK, regions: ROOMS }],
  ["norinori/3/2/kg", "pzprv3/norinori/2/3/3/0 1 1/2 1 1", { genre: "norinori", grid: BLANK, regions: ROOMS }],
  [
    "aqre/3/2/kg0g1",
    "pzprv3.1/aqre/2/3/1 0/1 0/1 0 0/0 . ./1 . .",
    { genre: "aqre", grid: rows("0 . . | 1 . ."), regions: ROOMS },
  ],
  ["hitori/3/1/z.-10", "pzprv3/hitori/1/3/35 . 36/# . .", { genre: "hitori", grid: rows("35 . 36") }],
  ["kurodoko/3/1/2g./", "pzprv3/kurodoko/1/3/2 . -", { genre: "kurodoko", grid: rows("2 . ?") }],
  ["cave/3/1/.g3", "pzprv3/cave/1/3/- . 3", { genre: "cave", grid: rows("? . 3") }],
  ["nurimisaki/3/1/.g3", "pzprv3/nurimisaki/1/3/- . 3", { genre: "nurimisaki", grid: rows("o . 3") }],
  [
    "tapa/3/2/0gabb59d2",
    "pzprv3/tapa/2/3/0 # 1,5/-,1,1 1,1,1,1 1,-,1,-",
    { genre: "tapa", grid: rows("0 . 1/5 | ?/1/1 1/1/1/1 1/?/1/?") },
  ],
  [
    "nonogram/3/2/1g212h",
    "pzprv3/nonogram/2/3/. . 1 . c2/2 1 # . ./. . . + .",
    { genre: "nonogram", grid: BLANK, top: "1 0 2", left: "2/1 0" },
  ],
  ["yinyang/4/1/bi", "pzprv3/yinyang/1/4/1 . 2 2/. 1 . .", { genre: "yin-yang", grid: rows("w . b b") }],
  [
    "starbattle/3/2/2/kg",
    "pzprv3/starbattle/2/3/2/3/0 1 1/2 1 1",
    { genre: "star-battle", grid: BLANK, regions: ROOMS, stars: 2 },
  ],
  ["akari/3/2/c.a", "pzprv3/lightup/2/3/2 # +/- 0 .", { genre: "akari", grid: rows("2 . . | # 0 .") }],
  ["mines/3/1/0.g", "pzprv3/mines/1/3/0 - .", { genre: "minesweeper", grid: rows("0 ? .") }],
  [
    "tents/3/2/1i0i30",
    "pzprv3/tents/2/3/. c1 . ./. A 1 -/0 . . 1",
    { genre: "tents", grid: rows(". t . | . . t"), top: "1 . .", left: ". 0" },
  ],
  [
    "sudoku/4/4/1t4",
    "pzprv3/sudoku/4/1 . . ./. . . ./. . . ./. . . 4",
    { genre: "sudoku", grid: rows("1 . . . | . . . . | . . . . | . . . 4") },
  ],
  [
    "kakuro/3/2/.kZ-m4K",
    "pzprv3/kakuro/2/3/0 -1 4 -1/-1 -1,-1 . -1,45/30 . . .",
    { genre: "kakuro", grid: rows("# # 4\\ # | # # . 45\\ | \\30 . . .") },
  ],
  [
    "doppelblock/3/3/1j0j1j",
    "pzprv3/doppelblock/3/3/. 1 . ./. - + 1/. . q1 ./0 . . .",
    { genre: "doppelblock", grid: rows(". . . | . 1 . | . . ."), top: "1 . .", left: ". . 0" },
  ],
  ["mashu/4/1/bi", "pzprv3/mashu/1/4/1 . 2 2", { genre: "masyu", grid: rows("w . b b") }],
  [
    "country/3/2/kg1h",
    "pzprv3.2/country/2/3//1 0/1 0/1 0 0/1 . ./. . .",
    { genre: "country-road", grid: rows("1 . . | . . ."), regions: ROOMS },
  ],
  ["hashi/3/1/.g2", "pzprv3/hashikake/1/3/- . 2", { genre: "hashi", grid: rows("? . 2") }],
  ["shikaku/3/1/.g2", "pzprv3/shikaku/1/3/- . 2", { genre: "shikaku", grid: rows("? . 2") }],
  ["araf/3/1/0g-10", "pzprv3/araf/1/3/0 . 16", { genre: "araf", grid: rows("0 . 16") }],
  ["shakashaka/3/1/.b", "pzprv3/shakashaka/1/3/5 1 .", { genre: "shakashaka", grid: rows("# 1 .") }],
];

test.each(BOARDS)("%s is read and written, and so is its saved board read", (query, board, file) => {
  expect(read(query)).toEqual({ ...file, warnings: [] });
  expect(read(board.replaceAll("/", "\n"))).toEqual({ ...file, warnings: [] });
  expect(write(file)).toEqual({ link: `https://puzz.link/p?${query}`, warnings: [] });
});

test.each([
  ["lightup/3/2/c.a", "akari/3/2/c.a"],
  ["bag/3/1/.g3", "cave/3/1/.g3"],
  ["hashikake/3/1/.g2", "hashi/3/1/.g2"],
  ["pearl/4/1/bi", "masyu/4/1/bi"],
  ["lits/c/3/2/kg", "lits/3/2/kg"],
  ["lits/d/3/2/011211", "lits/3/2/kg"],
  ["shikaku/3/1/.g2%22", "shikaku/3/1/.g2"],
  ['shikaku/3/1/.g2/">mine', "shikaku/3/1/.g2"],
  ["shikaku/3/1/.g2%E3%80%82", "shikaku/3/1/.g2"],
  // These marks mean nothing at puzz.link either.
  ["country/3/2/kg1.g", "country/3/2/kg1h"],
  ["norinori/3/2/ko", "norinori/3/2/kg"],
  ["kakuro/2/1/k770-", "kakuro/2/1/k.--"],
])("%s is %s", (link, plain) => expect(read(`https://puzz.link/p?${link}`)).toEqual({ ...read(plain), warnings: [] }));

// The numbers of solutions are those that pzprjs's checker accepts.
test.each([
  ["mashu/f/4/3/0000", 2],
  ["country/e/3/3/vgvg1n", 4],
  ["country/4/3/i4g0h", 4],
  ["lits/4/3/9240", 17],
  ["aqre/b/4/3/94003g", 1],
  ["tapa/3/3/.m1", 15],
])("%s has the rules of puzz.link, and is written as it was", async (query, solutions) => {
  const [puzzle] = parse(query, { onWarning: expect.unreachable });
  expect(await count(puzzle)).toMatchObject({ count: solutions });
  expect(writePuzzlink(puzzle)).toEqual({ link: `https://puzz.link/p?${query}`, warnings: [] });
});

test("Country Road's flag is spelt out in a saved board", () => {
  expect(read("pzprv3.2\ncountry\n1\n2\ncountry_empty\n1\n. .\n")).toEqual(read("country/e/2/1/gh"));
});

test("our lone ? in Tapa is written with a warning", () => {
  expect(write({ genre: "tapa", grid: "? .\n" }).warnings).toEqual([expect.stringMatching(/may also be 0/)]);
});

test.each([
  ["araf/3/1/1g.", /the \? at r1c3/],
  ["sudoku/4/4/.u", /the \? at r1c1/],
  ["sudoku/8/8/1zzzi", /boxes in a grid 8 cells wide/],
  ["aqre/b/3/2/koi", /the walls r1c2\|r2c2/],
  ["kakuro/2/2/n34", /cut short/],
  ["mashu/v:/4/1/bi", /marked as a variant/],
])("%s can be read only in part", (link, cause) => expect(() => parse(link)).toThrow(cause));

const FOUR = ". . . .\n".repeat(4);

test.each([
  [{ genre: "sudoku", grid: FOUR, regions: rows("a a a a | b b b b | c c c c | d d d d") }, /irregular boxes/],
  [{ genre: "sudoku", grid: ". . . . . . . .\n".repeat(8) }, /8 cells wide/],
  [{ genre: "killer-sudoku", grid: FOUR, regions: "a a a a\n".repeat(4) }, /puzzle of Killer Sudoku/],
  [{ genre: "minesweeper", grid: BLANK, mines: 2 }, /the number under "mines"/],
  [{ genre: "tents", grid: BLANK, bottom: "1 . ." }, /the clues under "bottom"/],
  [{ genre: "nonogram", grid: BLANK, top: "1 . 1", left: "1 1" }, /without a clue, as above column 2/],
  [{ genre: "nonogram", grid: BLANK, top: "1 ? 1", left: "1 1" }, /the \? above column 2/],
  [{ genre: "tapa", grid: rows("6/1 .") }, /the 6\/1 at r1c1/],
  [{ genre: "kakuro", grid: rows("\\3 . . | # # #") }, /open cell r1c2/],
  [{ genre: "kakuro", grid: rows("# 3\\ | # #") }, /which no run fits/],
])("no link is written that would lack a clue of %j", (file, cause) => expect(() => write(file)).toThrow(cause));

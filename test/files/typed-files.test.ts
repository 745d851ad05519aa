import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { fileOf, yamlOf } from "../../src/formats/write.ts";
import { parse } from "../../src/index.ts";
import { refusal } from "../support/refusal.ts";

const read = (text) => fileOf(parse(text)[0]);
const square = "grid: |\n  . . .\n  . . .\n  . . .\n";

describe("a grid as typed", () => {
  test.each([
    ["empty rows and columns of a spreadsheet", "|\n  \t\t\n  \t2\t\n  \t\t\n", ". . .\n. 2 .\n. . .\n"],
    ["the same without indent", "|\n\t\t\n2\t\t\n\t\t\n", ". . .\n2 . .\n. . .\n"],
    ["the same without a bar", "\n  \t2\t\n  \t\t\n  3\t\t\n", ". 2 .\n. . .\n3 . .\n"],
    ["the same without a bar, and with empty outer rows", "\n  \t\t\n  \t2\t\n  \t\t\n", ". . .\n. 2 .\n. . .\n"],
    ["empty rows of a CSV file", '|\n  ,,\n  ,"2",\n  ,,\n', ". . .\n. 2 .\n. . .\n"],
    ["a stray tab after a row", "|\n  . 2\t\n  . .\n", ". 2\n. .\n"],
    ["a stray tab after every row", "|\n  .\t2\t\n  .\t.\t\n", ". 2\n. .\n"],
    ["tabs that line cells up", "|\n  .\t\t2\n  12\t.\n", ". 2\n12 .\n"],
    ["a tab as indent and between cells", "|\n\t.\t2\n\t.\t.\n", ". 2\n. .\n"],
    ["some rows without spaces", "|\n  . 12 .\n  ...\n", ". 12 .\n. . .\n"],
    ["three dots that a word processor joined", "|\n  2…\n  …3\n", "2 . . .\n. . . 3\n"],
    ["long dashes, middle dots and unseen characters", "|\n  – 2\u200b\n  ・ —\n", ". 2\n. .\n"],
    ["a blocked row after a first row that is indented further", "|\n   . 2\n  # 10\n  . .\n", ". 2\n# 10\n. .\n"],
    ["a blocked row in the middle that is not indented", "|\n  . 2\n# .\n  . .\n", ". 2\n# .\n. .\n"],
    ["a blocked row in the middle, without a bar", "\n  . 2\n  # .\n  . .\n", ". 2\n# .\n. .\n"],
    ["a first row beside the key", ". 2\n      . .\n", ". 2\n. .\n"],
    ["signs in brackets", "[[-, #], [_, 2]]\n", ". #\n. 2\n"],
    ["digits without spaces", "|\n  223\n  333\n", "2 2 3\n3 3 3\n"],
    ["one row of digits", "223\n", "2 2 3\n"],
    ["dashes without spaces", "|\n  2--\n  ---\n", "2 . .\n. . .\n"],
    ["a full grid, lined up", "|\n   2 12\n  10  3\n", "2 12\n10 3\n"],
    ["a full grid, spread out", "|\n  2   3   4\n  4   3   2\n", "2 3 4\n4 3 2\n"],
    ["a comment after it", "|\n  . 2 .\n# 2025\n# a draft\n#-------\n", ". 2 .\n"],
    ["a row that is commented out", "|\n  . 2\n  . .\n# . 3\n", ". 2\n. .\n"],
    ["an item that is commented out", "\n  - . 2\n  # - . 3\n  - . . # the last\n", ". 2\n. .\n"],
  ])("%s", (_, typed, grid) => {
    expect(read(`genre: snake-nest\ngrid: ${typed}title: x\n`).grid).toBe(grid);
  });

  test.each([
    ["a first row taken for a comment", "\n  # .\n  . 2\n  . .\n", /^3: .*"# \." for a comment/],
    ["a first row beside the key", "# .\n      . 2\n", /^2: .*for a comment/],
    ["a last row", "\n  . 2\n  . .\n  # .\n", /^5: .*for a comment/],
    ["a last row after a true comment", "|\n  . 2\n# mind this\n\n# .\n", /^6: .*for a comment/],
    ["a last row without spaces", "|\n  .2.\n#..\n", /^4: .*for a comment/],
    ["a last row of a spreadsheet", "|\n  \t2\t\n#\t\t\n", /^4: .*for a comment/],
    ["a last row, all blocked", "|\n  . 2\n# #\n", /^4: .*for a comment/],
    ["a last row after one that is indented further", "|\n   . 2\n  # 10\n", /^4: .*for a comment/],
    ["every row", "\n  # .\n  # 2\n", /^3: .*for a comment/],
    ["the end of a row in a list", "\n  - . 2 #\n  - . . #\n", /^3: .*for a comment/],
    ["a whole row in a list", "\n  - . 2\n  - # .\n", /^4: .*for a comment/],
    ["a row in brackets", "[\n  . 2,\n  # .,\n  . .]\n", /^4: .*for a comment/],
    ["dashes that could start items", "\n  - 2 -\n  - 3 -\n", /^3: .*could be a cell.*Put a \|/],
    ["trimmed tabs", "|\n  \t\t2\n  3\n", /^4: .*trimmed the tabs/],
    ["a blank line that may have lost its tabs", "|\n  \t2\n\n  \t3\n", /^4: .*row of empty cells/],
    ["a tab that is an indent or a cell", "|\n\t2\t\n\t\t3\n", /Indent with spaces/],
    ["blanks and dots mixed", "|\n  .\t\t2\n  \t.\t.\n", /size is unclear/],
    ["unindented rows that end a document", "|\n.2.\n...\n..3\n", /^3: Indent the rows by two/],
    ["bands of rows without a bar", "\n  . 2\n  . .\n\n  3 .\n  . .\n", /Put a \|/],
    ["a row after the bar", "| . 2\n  . .\n", /^2: .*Nothing follows the bar/],
    ["a bad token in a mended grid", "|\n\t. 2\n\n\t. z\n", /^5: grid: "z" at r2c2/],
    ["a bad token without a bar", "\n  . 2\n  . z\n", /^4: grid: "z" at r2c2/],
    ["spaces for empty cells", "|\n  2\n      3\n    2\n", /^4: .*could stand for empty cells/],
    ["the same with the first row furthest in", "|\n      3\n  2\n    2\n", /^3: .*could stand for empty cells/],
    ["the same between clues", "|\n  2   3\n\n  4   2\n", /^3: .*could stand for empty cells/],
    ["the same without spaces between cells", "|\n  2  3\n   2 4\n", /could stand for empty cells/],
    ["the same in rows of different lengths", "|\n  2   3\n    4\n", /could stand for empty cells/],
    ["a line above the grid", "|\n  ___\n  2 . .\n", /^3: .*or a mere line/],
    ["a line under rows without spaces", "|\n  2..\n  ---\n", /^4: .*or a mere line/],
    ["spaced dashes among dots", "|\n  2 . .\n  - - -\n  . . 3\n", /^4: .*or a mere line/],
    ["a thousands separator", "|\n  . 1,000\n  . .\n", /^3: grid: "1,000"/],
  ])("%s is refused", (_, typed, cause) => {
    expect(refusal(`genre: snake-nest\ngrid: ${typed}`)).toMatch(cause);
  });

  test("digits without spaces are no column where a column cannot be meant", () => {
    expect(read("genre: futoshiki\ngrid: |\n  12\n  21\n").grid).toBe("1 2\n2 1\n");
    expect(read("genre: slitherlink\ngrid: |\n  01\n  03\n").grid).toBe("0 1\n0 3\n");
  });

  test("a column of large numbers is written so that it stays one", () => {
    const [column] = parse("genre: fillomino\ngrid: [[12], [33]]\n");
    expect(parse(yamlOf(fileOf(column)))[0].tokens).toEqual(["12", "33"]);
  });

  test("arrows may be letters", () => {
    expect(read("genre: yajilin\ngrid: |\n  0n 1E 2s ?w\n  0u 1r 12d 3L\n").grid).toBe("0^ 1> 2v ?<\n0^ 1> 12v 3<\n");
  });

  test.each(["# . .\r\n. . #\r\n", "#..\n..#", "```\n# . .\n. . #\n```\n", "#,,\n,,#\n", "\uFEFF#\t\t\n\t\t#\n"])(
    "%j alone needs only its genre",
    (text) => {
      expect(fileOf(parse(text, { genre: "heteromino" })[0]).grid).toBe("# . .\n. . #\n");
      expect(refusal(text)).toMatch(/a grid alone: Give the option "genre"/);
    },
  );

  test("a token of a plug-in keeps its comma, case and sign", () => {
    const [{ genre }] = parse("genre: kurotto\ngrid: .\n");
    const kind = { ...genre.grid[0], read: (token) => (["1,2", "-", "a", "A"].includes(token) ? token : undefined) };
    const plugins = [{ ...genre, id: "own", grid: [kind] }];
    const [puzzle] = parse("genre: own\ngrid: |\n  1,2\n  -\n  a\n  A\n", { plugins });
    expect(puzzle.tokens).toEqual(["1,2", "-", "a", "A"]);
  });
});

describe("keys as typed", () => {
  test.each([
    ["skyscrapers", "top: - 3 - # from above", { top: ". 3 ." }],
    ["skyscrapers", "top:\t\t3\t", { top: ". 3 ." }],
    ["skyscrapers", "top: [null, 3, ~]", { top: ". 3 ." }],
    ["skyscrapers", "left:\n  -\n  - 3\n  - -", { left: ". 3 ." }],
    ["skyscrapers", "Title: Towers: the return", { title: "Towers: the return" }],
    ["skyscrapers", "author: @me", { author: "@me" }],
    ["skyscrapers", "key: R2 c3", { key: ["r2", "c3"] }],
    ["skyscrapers", "META: {Points: 3, Inner: {A_b: 1, a_b: 2}}", { meta: { Points: 3, Inner: { A_b: 1, a_b: 2 } } }],
    ["futoshiki", "less: R1C1 < r1c2 < r1c3, r2c1＞r3c1", { less: ["r1c1<r1c2", "r1c2<r1c3", "r3c1<r2c1"] }],
    ["futoshiki", "differences: R2C1-r1c1 = 2; r1c1 r1c2=1", { differences: ["r1c1|r1c2=1", "r1c1|r2c1=2"] }],
    ["fillomino", "walls: r1c2|r1c1 r1c1 | r2c1, r1c1|r1c2", { walls: ["r1c1|r1c2", "r1c1|r2c1"] }],
    ["poset-futoshiki", "order: 1<3 3<2", { order: ["1<3", "3<2"] }],
    ["abacus-kurotto", "abacus: r1c1, r1c2", { abacus: ["r1c1 r1c2"] }],
    ["abacus-kurotto", "abacus: [[r1c1, r1c2], [r3c1, r3c2]]", { abacus: ["r1c1 r1c2", "r3c1 r3c2"] }],
    ["triangle-field", "given:\n  - (0, 0), (2, 2)", { given: ["0,0 2,2"] }],
    ["greener-grasses", "Region Size： ３", { "region-size": 3 }],
    ["almost-unique-heteromino", "symmetry: Half Turn", { symmetry: "half-turn" }],
    ["heyawake", "regions: |\n  a A -\n  a A _\n  a A .", { regions: "a b c\na b d\na b e\n" }],
    ["nurikabe", "progress:\n\tShading:\n\t\tYES: R1C1, r2c2", { progress: { shading: { yes: ["r1c1", "r2c2"] } } }],
  ])("%s: %j", (genre, typed, expected) => {
    expect(read(`genre: ${genre}\n${square}${typed}\n`)).toMatchObject(expected);
  });

  test.each([
    ["abacus-kurotto", "abacus: [r1c1, r1c2]", /^6: .*each comma starts another line/],
    ["heyawake", "regions: |\n  a,a,a\n  a,,a\n  a,a,a", /^8: .*r2c2 is blank/],
    ["fillomino", "walls: [r1c1|r2c2]", /^6: .*not adjacent/],
    ["futoshiki", "differences: [r1c1|r1c2]", /^6: .*should look like r1c1\|r1c2=2/],
    ["futoshiki", "differences: [r1c1|r1c2=1, r1c2|r1c1=2]", /^6: .*stands twice/],
    ["skyscrapers", "top: 1 2 3\nTOP: 3 2 1", /^7: .*stands twice/],
    ["skyscrapers", "top: \t3", /^6: top: there are 2 tokens/],
  ])("%s: %j is refused", (genre, typed, cause) => {
    expect(refusal(`genre: ${genre}\n${square}${typed}\n`)).toMatch(cause);
  });

  test("mending a grid leaves the text beside it as YAML reads it", () => {
    const meta =
      "meta:\n  Note: |\n    one: two\n      - 3\n  Wrapped: a\n    b\n  Digits:\n    1 2\n    3 4\n  List:\n  - x\n";
    expect(read(`genre: kurotto\ngrid: |\n   1 .\n  10 .\n${meta}`).meta).toEqual({
      Note: "one: two\n  - 3\n",
      Wrapped: "a b",
      Digits: "1 2 3 4",
      List: ["x"],
    });
  });
});

describe("files as saved", () => {
  const one = "genre: kurotto\ngrid: 1 .\n";
  const json = '{"genre": "kurotto", "grid": "1 ."}\n';

  test.each([
    ["one JSON object a line", json + json],
    ["JSON indented with tabs", `${JSON.stringify(JSON.parse(json), null, "\t")}\n---\n${json}`],
    ["two files joined, each with a byte order mark", `\uFEFF${one}---\n\uFEFF${one}`],
    ["directives and end marks", `%YAML 1.2\n---\n${one}...\n%YAML 1.2\n---\n${one}...\n`],
    ["a fence of Markdown", `\`\`\`yaml\n${one}---\n${one}\`\`\`\n`],
  ])("%s", (_, text) => {
    expect(parse(text).map(({ tokens }) => tokens.join(" "))).toEqual(["1 .", "1 ."]);
  });

  test("lines are counted through earlier documents", () => {
    expect(refusal(`${one}---\r\n${one}---\ngenre: kurotto\ngrid: |\n\t. z\n`)).toMatch(/^9: grid: "z"/);
  });
});

test("a wide layer that a program has folded is read by its rows", () => {
  const layer = (token) => `${Array(128).fill(token).join(" ")}\n`.repeat(128);
  const text = stringify({ genre: "heyawake", grid: layer("."), regions: layer("room") });
  expect(text).toContain("regions: >");
  expect(parse(text)[0].grid).toMatchObject({ height: 128, width: 128 });
});

test.each([
  ["title: Puzzle #2", { title: "Puzzle #2" }],
  ["title: #1 of 5", { title: "#1 of 5" }],
  ["title: Loops: the # of turns", { title: "Loops: the # of turns" }],
  ["source: A blog,\n  post #12", { source: "A blog, post #12" }],
  ["title: Puzzle  # 2 is next", { title: "Puzzle" }],
  ["title: Loops: again  # checked", { title: "Loops: again" }],
  ["title: Puzzle  # a long\n               # comment", { title: "Puzzle" }],
  ["title: # fill in\nauthor: Me", { author: "Me" }],
  ["title: # the name\n  Puzzle", { title: "Puzzle" }],
  ["title: 'Puzzle' #2", { title: "Puzzle" }],
  ["title: Puzzle\n#2 is next", { title: "Puzzle" }],
  ["format: 1.0", { format: 1 }],
])("%j", (typed, expected) => {
  expect(read(`genre: kurotto\n${square}${typed}\n`)).toMatchObject(expected);
});

test.each([
  [
    `genre: kurotto\n${square}title: Puzzle # 2 is next`,
    /^6: title: .*"# 2 is next" for a comment.*in quotes.*two spaces/,
  ],
  [`genre: kurotto\n${square}author: #team`, /^6: author: .*for a comment/],
  ["genre: short-answer\nquestion: Count the\n  # of dots.\nanswer: 4", /^3: question: .*for a comment/],
  ["genre: short-answer\nquestion: Six sevens? # 42\nanswer: 42", /^2: question: .*for a comment/],
  [`genre: kurotto\n${square}title: !Wow a puzzle`, /^6: title: .*"!Wow" for a tag/],
  ["genre: short-answer\nquestion: What is the # of\n  dots here?\nanswer: 4", /^3: .*The # on the line above/],
  ["title: Open\npuzzles: []", /This is a contest file/],
  ["// mine\n{}", /comment starts with #/],
  ["genre: kurotto\nmeta:\n\t- a: 1\n    b: 2\n", /Indent with spaces/],
])("%j is told how to write it", (text, advice) => {
  expect(refusal(text)).toMatch(advice);
});

test("a title that a program has left as null is none", () => {
  expect(read('{"genre": "kurotto", "grid": "1 .", "title": null, "author": "null"}')).toEqual({
    format: 1,
    genre: "kurotto",
    author: "null",
    grid: "1 .\n",
  });
});

test("aliases are allowed up to their limit, and cannot blow a file up", () => {
  const withAliases = (count) =>
    `genre: kurotto\n${square}meta:\n  one: &a [1]\n  many: [${Array(count).fill("*a")}]\n`;
  expect(read(withAliases(1000)).meta.many).toHaveLength(1000);
  expect(refusal(withAliases(1001))).toMatch(/too many aliases: the limit is 1,000/);
  const levels = Array.from({ length: 12 }, (_, i) => `  l${i + 1}: &l${i + 1} [${Array(9).fill(`*l${i}`)}]\n`);
  expect(refusal(`genre: kurotto\n${square}meta:\n  l0: &l0 x\n${levels.join("")}`)).toMatch(/with aliases expanded/);
});

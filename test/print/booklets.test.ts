import { readFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "fontkit";
import { describe, expect, test } from "vitest";
import { loadContest, provenContest } from "../../src/cli/contest/files.ts";
import { sceneOf } from "../../src/draw/scene.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";
import { booklet, contestBooklet } from "../../src/print/booklets.ts";
import { paginate } from "../../src/print/flow.ts";
import { folderWith } from "../support/command.ts";
import { contestText, MYSTERY, sampleFile, shipped } from "../support/paper-contest.ts";
import { drawingsOf, readPdf, strays } from "../support/pdf.ts";

const A4 = { paper: "a4" };

const contestOf = (changes) =>
  provenContest(loadContest(join(folderWith({ "c.yaml": contestText(changes) }), "c.yaml"), GENRES), 60);
const printed = async (kind, contest, options = A4) => readPdf((await contestBooklet(kind, contest, options)).pdf);
const editionOf = (...files) => ({
  title: "Some puzzles",
  puzzles: files.map((file, i) => ({ number: i + 1, puzzle: parse(JSON.stringify(file))[0] })),
});
const emptyGrid = (width, height) => ({ genre: "nurikabe", grid: `${". ".repeat(width)}\n`.repeat(height) });

describe("a contest", () => {
  test("has an instruction booklet with its terms, points, key formats, rules, examples and notes", async () => {
    const { text, outline, pages } = await printed("instructions", await contestOf());
    expect(outline.map(({ title }) => title)).toEqual([
      "Test information",
      "Points table",
      "Answer key formats",
      "Nurikabe",
      "Heyawake",
      "Mysterious Fillomino",
      "Almost-Unique Heteromino",
      "Short Answer",
      "Summary of the rules",
    ]);
    for (const fact of [
      "Welcome to the test.",
      "2027-11-06 08:00 UTC",
      "95 minutes",
      "80% after 1 and 0% after 2 or more",
      "7 points for each whole minute",
      "Nurikabe 1, 6 30 + 45 75",
      "In all 6 310",
    ])
      expect(text).toContain(fact);
    const nurikabe = pages[outline[3].page - 1].text;
    expect(nurikabe).toMatch(/Inventor: Nikoli .* Solution .* Key \d+, \d+.* A tale of islands\. Practice puzzle/);
    const { sentence } = GENRES.find(({ id }) => id === "nurikabe").rules[0];
    expect(nurikabe).toContain(sentence);
    expect(pages.at(-1).text).toContain(sentence);
  });

  test("has the same instruction booklet whatever its puzzles are", async () => {
    const contest = await contestOf();
    const others = contest.puzzles.map(({ number, points, puzzle }) => {
      const [other] = parse(JSON.stringify(shipped(puzzle.genre.id, 5)));
      return { number, points, puzzle: other };
    });
    const drawn = async (each) => drawingsOf((await contestBooklet("instructions", each, A4)).pdf);
    const drawings = await drawn(contest);
    expect(drawings.length).toBeGreaterThan(4);
    expect(await drawn({ ...contest, puzzles: others })).toEqual(drawings);
  });

  test("keeps an example out of the instructions if it is one of the puzzles", async () => {
    const contest = await contestOf({ genres: { heyawake: { example: { puzzle: sampleFile("heyawake", 1) } } } });
    const { pdf, warnings } = await contestBooklet("instructions", contest, A4);
    expect(warnings).toEqual([expect.stringContaining("The example of Heyawake is also puzzle 2")]);
    expect((await readPdf(pdf)).text).not.toContain(contest.puzzles[1].keys[0]);
  });

  test("has a puzzle booklet with points, column numbers and a box for each marked line, in order", async () => {
    const { pages, outline } = await printed("puzzles", await contestOf());
    expect(outline.flatMap(({ nested }) => nested)).toEqual([1, 2, 3, 4, 5, 6].map((number) => `Puzzle ${number}`));
    expect(pages[1].text).toMatch(/30 points by Zoë .* Column 3 Row 2/);
    expect(pages[2].text).toMatch(/50 points .*1 2 3 4 5 .* Key/);
  });

  test("has a puzzle booklet without anything secret", async () => {
    const contest = await contestOf();
    const everything = JSON.stringify(await printed("puzzles", contest), (key, value) =>
      key === "items" ? undefined : value,
    );
    const { keys, restriction } = contest.puzzles[2];
    for (const secret of ["987654321", "hush", "where-it-was-solved", keys[0], restriction, MYSTERY.variant])
      expect(everything).not.toContain(secret);
    const unsolved = contest.puzzles.map(({ number, points, puzzle }) => ({
      number,
      points,
      puzzle: puzzle.attach({ solution: undefined, meta: undefined }),
    }));
    const drawn = async (each) => drawingsOf((await contestBooklet("puzzles", each, A4)).pdf);
    expect(await drawn({ ...contest, puzzles: unsolved })).toEqual(await drawn(contest));
  });

  test("has a solution booklet with every accepted key, and the hidden restriction", async () => {
    const contest = await contestOf();
    const { text } = await printed("solutions", contest);
    expect(contest.puzzles[3].keys).toHaveLength(2);
    for (const key of contest.puzzles.flatMap(({ keys }) => keys)) expect(text).toContain(`Key ${key}`);
    expect(text).toContain(contest.puzzles[2].restriction);
  });

  test.each(["plain words", "пароль-Ünï-密码"])(
    "locks only its puzzle booklet, with AES-256 and %s",
    async (password) => {
      const [contest, options] = [await contestOf(), { ...A4, password }];
      const { pdf } = await contestBooklet("puzzles", contest, options);
      expect(pdf.toString("latin1")).toMatch(/\/V 5\n\/Length 256[\s\S]*\/CFM \/AESV3[\s\S]*\/R 6\n/);
      expect(pdf.toString("latin1")).not.toMatch(/Nurikabe|Winter/);
      await expect(readPdf(pdf)).rejects.toThrow(/password/i);
      await expect(readPdf(pdf, `${password}x`)).rejects.toThrow(/password/i);
      const { outline, info } = await readPdf(pdf, password);
      expect([outline[2].title, info.Title]).toEqual(["Nurikabe", "Winter Test · Puzzle booklet"]);
      expect((await printed("instructions", contest, options)).text).toContain("Points table");
    },
  );

  test("can have texts of any length", async () => {
    const background = `${"word ".repeat(3000)}${"x".repeat(400)} finis`;
    const contest = await contestOf({ title: "A long title ".repeat(30), genres: { nurikabe: { background } } });
    const read = await printed("instructions", contest);
    expect(strays(read)).toEqual([]);
    expect(read.text.match(/\bword\b/g)).toHaveLength(3000);
    expect(read.text).toContain("finis");
  });
});

test.each([
  ["a4", [595, 842]],
  ["letter", [612, 792]],
])("a collection of every genre on %s has true contents, and only vectors and embedded fonts", async (paper, size) => {
  const edition = editionOf(...GENRES.flatMap(({ id }) => [shipped(id, 1), shipped(id, 8)]));
  const { pdf, warnings } = await booklet("collection", edition, { paper });
  const read = await readPdf(pdf);
  expect(warnings).toEqual([]);
  expect(strays(read)).toEqual([]);
  expect(read.pages.map((page) => page.size)).toEqual(read.pages.map(() => size));
  const chapters = read.outline.slice(1);
  expect(read.pages.flatMap(({ links }) => links)).toEqual(chapters.map(({ page }) => page));
  for (const [i, { name, rules }] of GENRES.entries()) {
    const { page } = chapters[i];
    expect(read.text).toContain(`${name} ${2 * i + 1}–${2 * i + 2} ${page}`);
    expect(read.pages[page - 1].items[0].text).toBe(name);
    expect(read.pages[page - 1].text).toContain(rules[0].sentence.slice(0, 30));
    expect(read.pages[page - 1].text).toContain(`Page ${page} of ${read.pages.length}`);
  }
  const source = pdf.toString("latin1");
  expect(source).not.toMatch(/Helvetica|\/Image\b(?![BCI])|\/XObject|\/ExtGState|\/SMask|\/Transparency/);
  expect(source.match(/\/FontFile2/g)).toHaveLength(source.match(/\/Type \/FontDescriptor/g).length);
});

test("a huge grid fits its page, with a warning", async () => {
  const wide = { ...emptyGrid(70, 3), grid: `${"7 ".repeat(70)}\n`.repeat(3) };
  const tall = { ...emptyGrid(2, 90), grid: "7 7\n".repeat(90) };
  const { pdf, warnings } = await booklet("puzzles", editionOf(emptyGrid(17, 17), wide, tall), A4);
  expect(warnings.map((warning) => /^(Puzzle \d) .* 2\.\d mm/.exec(warning)[1])).toEqual(["Puzzle 2", "Puzzle 3"]);
  expect(strays(await readPdf(pdf))).toEqual([]);
});

/** No package of ours has a font for other scripts, so this is our own with a new table of characters. */
function fontWithOnly(character) {
  const font = readFileSync("dist/fonts/Inter-Regular.ttf");
  const code = character.codePointAt(0);
  const [oneTable, unicode, startsAt, format, length, language, groups, glyph] = [1, 0x3000a, 12, 0xc0000, 28, 0, 1, 5];
  const words = [oneTable, unicode, startsAt, format, length, language, groups, code, code, glyph];
  const { cmap, head } = create(font).directory.tables;
  for (const [i, word] of words.entries()) font.writeUInt32BE(word, cmap.offset + 4 * i);
  // By its checksum, pdfkit would take it for the font that it already has.
  font.writeUInt32BE(0, head.offset + 8);
  return font;
}

describe("fonts", () => {
  test("print accented, Greek and Cyrillic names as they are typed", async () => {
    const names = ["Žofie Łęcka", "Nguyễn Thị", "Αλέξης Ψάλτης", "Дарья Їжак", "a -> (4x4) \\", "Jose\u0301"];
    const { pdf, warnings } = await booklet(
      "collection",
      editionOf(...names.map((author) => ({ ...emptyGrid(6, 6), author }))),
      A4,
    );
    expect(warnings).toEqual([]);
    const { text } = await readPdf(pdf);
    for (const name of names) expect(text).toContain(`by ${name.normalize()}`);
  });

  test("warn of a character that they lack, and take it from a font that is named", async () => {
    const fonts = [join(folderWith({ "other.ttf": fontWithOnly("数") }), "other.ttf")];
    const edition = editionOf({ ...emptyGrid(6, 6), title: "Its 数 here" });
    const without = await booklet("collection", edition, A4);
    expect(without.warnings).toEqual([expect.stringMatching(/数 \(U\+6570\).*--font/)]);
    expect((await readPdf(without.pdf)).text).toContain("Its □ here");
    const withFont = await booklet("collection", edition, { ...A4, fonts });
    expect(withFont.warnings).toEqual([]);
    expect((await readPdf(withFont.pdf)).text).toContain("Its 数 here");
  });
});

test("a heading moves to the next page with what follows it, unless no page could hold both", () => {
  const block = (height, keepWithNext = false) => ({ scene: sceneOf(10, height, []), keepWithNext });
  const heights = (...blocks) =>
    paginate(blocks, { width: 10, height: 100 }).map((page) => page.map((placed) => placed.block.scene.height));
  expect(heights(block(60), block(10, true), block(30))).toEqual([[60, 10, 30]]);
  expect(heights(block(60), block(10, true), block(40))).toEqual([[60], [10, 40]]);
  expect(heights(block(60), block(10, true), block(95))).toEqual([[60, 10], [95]]);
});

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesKey } from "../../src/formats/genre-file.ts";
import { payloadOf } from "../../src/formats/link.ts";
import { writePenpa } from "../../src/formats/links/penpa/write.ts";
import { writePuzzlink } from "../../src/formats/links/puzzlink/write.ts";
import { fileOf, jsonOf } from "../../src/formats/write.ts";
import { count, parse, parseGenres, solve, stringify } from "../../src/index.ts";
import { LOVERS, STARS, STARS_PUZZLE, THIN_SEA } from "../support/twists.ts";

const puzzleOf = (file, plugins = []) => parse(JSON.stringify(file), { plugins })[0];
const stars = parseGenres(STARS);
const WAYS = {
  YAML: stringify,
  JSON: (puzzle) => jsonOf(fileOf(puzzle)),
  link: (puzzle) => `https://example.org/#/play/${payloadOf(puzzle)}`,
};

describe.each(Object.entries(WAYS))("as %s, with nothing installed", (_, write) => {
  test.each([LOVERS, THIN_SEA, STARS_PUZZLE])("a puzzle keeps its rules: %#", async (file) => {
    const puzzle = puzzleOf(file, stars);
    const [again] = parse(write(puzzle));
    expect(fileOf(again)).toEqual(fileOf(puzzle));
    expect(await solve(again)).toMatchObject({ verdict: "unique", solution: (await solve(puzzle)).solution });
  });

  test.each(readdirSync("examples/twists"))("so does one of %s", (name) => {
    const [genre] = parseGenres(readFileSync(`examples/twists/${name}`, "utf8"));
    const keys = genre.keys.flatMap(({ keys: [key], editing }) =>
      editing.kind === "areas" ? [[key, "a a\nb b\n"]] : editing.kind === "number" ? [[key, 2]] : [],
    );
    const puzzle = puzzleOf({ genre: genre.id, grid: ". .\n. .\n", ...Object.fromEntries(keys) }, [genre]);
    expect(rulesKey(parse(write(puzzle))[0].genre)).toBe(rulesKey(genre));
  });

  test("text of several lines stays as it is", () => {
    const [puzzle] = parse(`genre: nurikabe
note: |
  a bb
  ccc d
rules:
  some:
    says: "Some: #1 <b>"
    holds: |
      count(shaded) > 0
      or 1 =1
grid: 1 .
`);
    expect(fileOf(parse(write(puzzle))[0])).toEqual(fileOf(puzzle));
  });
});

describe("puzz.link", () => {
  // The second count is that of the same link without its flag.
  test.each([
    ["slither/f/3/3/o", "Slitherlink (Full)", 6, 213],
    ["fillomino/t/2/2/j", "Fillomino (Up to 3)", 4, 5],
    ["yajilin/ob/3/3/i", "Yajilin (Outside)", 4, 5],
  ])("the flag of %s is a twist, and is written again", async (query, name, twisted, plain) => {
    const [puzzle] = parse(query);
    expect([puzzle.genre.name, (await count(puzzle)).count]).toEqual([name, twisted]);
    expect((await count(parse(query.replace(/\/(f\/|t\/|o)/, "/"))[0])).count).toBe(plain);
    expect(writePuzzlink(parse(stringify(puzzle))[0])).toEqual({ link: `https://puzz.link/p?${query}`, warnings: [] });
  });

  test("a saved board's flag is read too", () => {
    expect(parse("pzprv3.1\nslither\n1\n1\nf\n3\n")[0].genre.name).toBe("Slitherlink (Full)");
  });

  test("a rule that demands what a flag does gets the flag, and one that only has its id does not", () => {
    const linkOf = (rules, more = {}) =>
      writePuzzlink(puzzleOf({ genre: "slitherlink", grid: ". .", rules, ...more })).link;
    const full = { mine: { each: "dot", holds: "visited" } };
    expect(linkOf(full)).toContain("slither/f/2");
    expect(linkOf(full, { without: ["side-count"] })).toContain("slither/v:/f/2");
    expect(linkOf(full, { numbers: "off by one" })).toContain("slither/v:/f/2");
    expect(linkOf({ "every-dot": { each: "dot", holds: "not visited" } })).toContain("slither/v:/2");
  });

  test.each([LOVERS, THIN_SEA, { ...THIN_SEA, without: [], rules: { size: "apart" }, name: "Nurikabe" }])(
    "any other twist is marked as a variant: %#",
    (file) => {
      const { link, warnings } = writePuzzlink(puzzleOf(file));
      expect([link, warnings]).toEqual([
        expect.stringContaining("nurikabe/v:/"),
        [expect.stringContaining("does not hold its rule")],
      ]);
      expect(() => parse(link)).toThrow(/only in part/);
    },
  );

  test("a genre file that drops rules can be named for a link of its base", async () => {
    const { grid, ...twist } = LOVERS;
    const plugins = parseGenres(JSON.stringify({ ...twist, genre: "lovers", base: "nurikabe" }));
    const [puzzle] = parse(writePuzzlink(puzzleOf(LOVERS)).link, { plugins, genre: "lovers" });
    expect((await solve(puzzle)).verdict).toBe("unique");
  });
});

describe("Penpa+", () => {
  const sameWords = {
    ...THIN_SEA,
    name: "Nurikabe",
    without: [],
    rules: { connected: { says: "All shaded cells are connected through their sides.", use: "apart" } },
  };

  test.each([LOVERS, THIN_SEA, sameWords])("a twist is not read back as its base: %#", (file) => {
    const { link } = writePenpa(puzzleOf(file));
    expect(() => parse(link)).toThrow(/only in words, so it would be read as plain Nurikabe/);
    expect(() => parse(link, { genre: "nurikabe" })).toThrow(/only in words/);
  });

  test("a genre file's link is read where that file is loaded, and asks for it elsewhere", () => {
    const puzzle = puzzleOf(STARS_PUZZLE, stars);
    const { link } = writePenpa(puzzle);
    expect(fileOf(parse(link, { plugins: stars })[0])).toEqual(fileOf(puzzle));
    expect(() => parse(link)).toThrow(/"Lone Stars".*Load its genre file/);
    expect(() => parse(link, { plugins: parseGenres(STARS.replace(/ {2}no-touch.*/, "")) })).toThrow(/only in words/);
  });
});

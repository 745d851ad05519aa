import { describe, expect, test } from "vitest";
import { writePuzzlink } from "../src/formats/links/puzzlink/write.ts";
import { parse } from "../src/index.ts";
import { read } from "./support/links.ts";

const write = (file) => writePuzzlink(parse(JSON.stringify(file))[0]);

describe("each genre's body is read and written", () => {
  test.each([
    ["bunnyhop/3/2/gg", { genre: "bunnyhop", grid: "# . .\n. . #\n" }],
    ["simpleloop/4/3/g0g", { genre: "signal-loop", grid: "b . . .\n. . . .\n. . b .\n" }],
    ["nurikabe/3/2/2h+100g./", { genre: "nurikabe", grid: "2 . .\n256 . ?\n" }],
    ["nurikabe/4/1/=001@001*0001$00001", { genre: "nurikabe", grid: "4097 8193 12241 77777\n" }],
    ["kurotto/3/3/.g0j-10g", { genre: "kurotto", grid: "o . 0\n. . .\n. 16 .\n" }],
    ["fillomino/3/2/3h-10h", { genre: "fillomino", grid: "3 . .\n16 . .\n" }],
    ["slither/3/3/c1.ha", { genre: "slitherlink", grid: "2 . .\n1 ? .\n. 0 .\n" }],
    ["yajilin/b/3/2/a41a0.1.710", { genre: "yajilin", grid: ". 1> .\n# ?^ 16v\n" }],
    ["heyawake/3/2/kg2g1", { genre: "heyawake", grid: "2 . .\n1 . .\n", regions: "a b b\nc b b\n" }],
    [
      "skyscrapers/3/3/3i1l2j2j",
      { genre: "skyscrapers", grid: ". . .\n. 2 .\n. . .\n", top: "3 . .", bottom: ". 1 .", right: ". . 2" },
    ],
    ["minarism/2/2/gihi", { genre: "futoshiki", grid: ". .\n. .\n", less: ["r1c1<r1c2", "r2c1<r1c1"] }],
    ["heteromino/6/5/7zb7", { genre: "heteromino", grid: `# . . . . .\n${". . . . . .\n".repeat(3)}. . . . . #\n` }],
  ])("%s", (query, file) => {
    expect(read(`https://puzz.link/p?${query}`)).toEqual({ ...file, warnings: [] });
    expect(write(file).link.split("?")[1]).toBe(query);
  });
});

test.each([
  "nurikabe/3/3/2m3",
  "http://pzv.jp/p.html?nurikabe/3/3/2m3/",
  "pzprxs.vercel.app/p?type=editor&nurikabe_edit/3/3/2m3",
  "<https://pzplus.tck.mn/p?nurikabe%2F3%2F3%2F2m3&fbclid=abc>",
  "https://example.org/penpa/#m=edit&p=https://puzz.link/p?nurikabe/3/3/2m3",
])("the address may be %s", (link) => {
  expect(read(link)).toEqual({ genre: "nurikabe", grid: "2 . .\n. . .\n. . 3\n", warnings: [] });
});

test.each([
  ["slither/f/3/3/c1.j", /flag "f".*every dot/],
  ["yajilin/v:/ob/3/3/a41c0.c", /flag "o"/],
  ["fillomino/t/3/2/3h-10h", /flag "t"/],
  ["nurikabe/q/3/3/2m3", /flag "q"/],
  ["nurikabe/3/3/2!!Z3", /"!!Z3", from character 2/],
  ["nurikabe/99999999/99999999/", /limit is 128/],
  ["nurikabe/0/3/", /no cells/],
  ["archipelago/3/3/2m3", /lacks puzz.link's genre "archipelago"/],
  ["https://puzz.link/p?nurikabe", /no grid/],
  ["https://puzz.link/p?pzprv3/nurikabe/2/2/2%20.%20/", /saved board/],
  ["http://www.kanpen.net/nurikabe.html?problem=2/2/", /Kanpen/],
  ["https://tinyurl.com/abc", /shortened/],
  ["https://pedros.works/kudamono/player?W=5x4&L=x1x2&G=bricklayer", /Kudamono.*cannot be read yet/],
  ["https://example.org/", /no puzzle that can be read/],
])("%s is refused", (link, cause) => expect(() => read(link)).toThrow(cause));

test.each([
  ["nurikabe/v:/3/3/2m3", /variant.*plain Nurikabe/],
  ["nurikabe/3/3/2h", /cut short/],
  ["nurikabe/3/3/2m34", /follows the last cell: "4"/],
  ["fillomino/3/2/3h-10h8g", /given borders at r1c2\|r1c3 and r1c1\|r2c1/],
  ["minarism/3/3/gihk1m", /differences at r1c1\|r2c1/],
  ["heyawake/2/2/g0g", /walls inside a room at r1c1\|r1c2/],
  ["yajilin/2/1/03a", /the 3 at r1c1/],
  ["building/2/2/.m", /"\?" outside/],
])("%s is read with a warning", (link, warning) => {
  expect(read(link).warnings).toEqual([expect.stringMatching(warning)]);
});

test("a named genre must be the link's own with added rules", () => {
  expect(read("nurikabe/v:/2/1/1g", { genre: "No-Touch Nurikabe" })).toMatchObject({
    genre: "no-touch-nurikabe",
    warnings: [],
  });
  expect(() => read("nurikabe/2/1/1g", { genre: "kurotto" })).toThrow(/puzzle of Nurikabe/);
  expect(() => read("heyawake/3/2/kg2g1", { genre: "surveyors-heyawake" })).toThrow(/puzzle of Heyawake/);
  const genre = "poset-futoshiki";
  expect(read("minarism/2/2/gihi", { genre }).warnings).toEqual([expect.stringMatching(/no place for "order"/)]);
  expect(read("minarism/2/2/gihi", { genre, set: { order: ["2<1"] } })).toMatchObject({ order: ["2<1"], warnings: [] });
});

test("a variant is written with its mark and a warning", () => {
  expect(write({ genre: "short-yajilin", grid: ". 1>\n" })).toEqual({
    link: "https://puzz.link/p?yajilin/v:/b/2/1/a41",
    warnings: [expect.stringMatching(/variant of Yajilin/)],
  });
});

test.each([
  [{ genre: "futoshiki", grid: "1 .\n. .\n" }, /the 1 at r1c1/],
  [{ genre: "signal-loop", grid: "b w\n. .\n" }, /the w at r1c2/],
  [{ genre: "heyawake", grid: "1 2\n", regions: "a a\n" }, /different numbers/],
  [{ genre: "skyscrapers", grid: ". .\n. .\n", top: "300 ." }, /the 300 above column 1/],
  [{ genre: "abacus-kurotto", grid: "1 .\n. .\n", abacus: ["r1c2 r2c2"] }, /"abacus"/],
  [{ genre: "bricklayer", grid: ". .\n" }, /puzzle of Bricklayer/],
])("no link is written that would lack a clue of %j", (file, cause) => expect(() => write(file)).toThrow(cause));

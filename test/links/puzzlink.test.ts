import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writePuzzlink } from "../../src/formats/links/puzzlink/write.ts";
import { parse, solve } from "../../src/index.ts";
import { read } from "../support/links.ts";
import { refusal } from "../support/refusal.ts";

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
    ["minarism/3/3/2s", { genre: "futoshiki", grid: ". . .\n".repeat(3), differences: ["r1c1|r1c2=2"] }],
    ["fillomino/3/2/3h-10h8g", { genre: "fillomino", grid: "3 . .\n16 . .\n", walls: ["r1c1|r2c1", "r1c2|r1c3"] }],
    ["heyawake/2/2/g0g", { genre: "heyawake", grid: ". .\n. .\n", regions: "a a\na a\n", walls: ["r1c1|r1c2"] }],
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
  ["slither/t/3/3/c1.j", /flag "t"/],
  ["nurikabe/q/3/3/2m3", /flag "q"/],
  ["nurikabe/3/3/2!!Z3", /"!!Z3", from character 2/],
  ["nurikabe/99999999/99999999/", /limit is 128/],
  ["nurikabe/0/3/", /no cells/],
  ["archipelago/3/3/2m3", /lacks puzz.link's genre "archipelago"/],
  ["https://puzz.link/p?nurikabe", /no grid/],
  ["https://puzz.link/p?pzprv3/nurikabe/2/2/2%20.%20/", /saved board.*ends before its grid/],
  ["http://www.kanpen.net/nurikabe.html?problem=2/2/", /Kanpen/],
  ["https://tinyurl.com/abc", /shortened/],
  ["https://pedros.works/kudamono/player?W=5x4&L=x1x2&G=bricklayer", /Kudamono.*cannot be read yet/],
  ["https://example.org/", /no puzzle that can be read/],
])("%s is refused", (link, cause) => expect(() => read(link)).toThrow(cause));

test.each([
  ["nurikabe/v:/3/3/2m3", /variant.*plain Nurikabe/],
  ["nurikabe/3/3/2h", /cut short/],
  ["nurikabe/3/3/2m34", /follows the last cell: "4"/],
  ["yajilin/2/1/03a", /the 3 at r1c1/],
])("%s is refused, unless its warning is heard", (link, warning) => {
  expect(() => parse(link)).toThrow(warning);
  expect(read(link).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ["building/2/2/.m", {}, /the \? at top:1/],
  ["nurikabe/3/3/2m3).", {}, /follows the last cell/],
  ["nurikabe/v:/3/3/2m3", { genre: "nurikabe" }, /variant.*plain Nurikabe/],
])("%s loses nothing with %j, and only gets a warning", (link, options, warning) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  expect(parse(link, options)).toHaveLength(1);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(warning)]]);
});

test.each([
  ["fillomino/v:/3/1/ig", "mysterious-fillomino", /the walls r1c1\|r1c2/],
  ["minarism/v:/3/3/2s", "poset-futoshiki", /the differences r1c1\|r1c2=2.*no place for "order"/],
  ["building/v:/2/2/.m", "all-3-skyscrapers", /the \? at top:1/],
])("%s has more than %s does", (link, genre, cause) => expect(() => parse(link, { genre })).toThrow(cause));

test.each([
  ["heyawake/3/4/600i1", { shading: ". . .\n. . #\n. . .\n. . .\n" }],
  ["fillomino/3/1/ig", { regions: "1 2 2\n" }],
  ["minarism/3/3/22r", undefined],
])("the walls or differences of %s count", async (link, solution) => {
  const report = await solve(parse(link)[0]);
  expect(report).toMatchObject(solution ? { verdict: "unique", solution } : { verdict: "none" });
});

describe("a saved board gives the puzzle of its link, whatever the player has marked", () => {
  test.each([
    ["pzprv3/nurikabe/2/3/2 # +/- . #", "nurikabe/3/2/2h.h"],
    ["pzprv3/kurotto/1/3/- 0 ./. . #", "kurotto/3/1/.0g"],
    ["pzprv3.1/slither/1/2/3 -/0 0/1 0 0/0 0/0 0", "slither/2/1/3."],
    ["pzprv3/yajirin/2/2/4,1 0,-/1,- #/. ./. ./0/0/0 0", "yajilin/2/2/410.1.+"],
    ["pzprv3/heyawake/2/2/2/0 1/0 1/1 ./. ./. #/. .", "heyawake/2/2/o01g"],
    ["pzprv3.1/heyawake/2/2/1/0/0 0/1 ./. .", "heyawake/2/2/g01"],
    ["pzprv3/fillomino/1/3/. 2 ./1 . ./X 1", "fillomino/3/1/g2gg"],
    ["pzprv3/skyscrapers/2/2/. 2 . ./. q1 2 ./. . .[1,2,,] 2/. . . .", "skyscrapers/2/2/2l21i"],
    ["pzprv3/minarism/2/2/a/1/b ./. 2/. .", "minarism/2/2/g1h."],
    ["pzprv3/heteromino/2/2/* ./. ./0/1/0 0", "heteromino/2/2/7c"],
    ["pzprv3/simpleloop/2/2/. */. ./0/1/0 0", "simpleloop/2/2/8"],
    ["pzprv3/bunnyhop/2/2/. #/. .", "bunnyhop/2/2/8"],
  ])("%s", (board, link) => {
    expect(read(`${board.replaceAll("/", " \r\n")}\r\n`)).toEqual({ ...read(link), warnings: [] });
    expect(read(`https://puzz.link/p?${encodeURI(board)}/`)).toEqual({ ...read(link), warnings: [] });
  });

  test("with its author", () => {
    const text = 'pzprv3\nnurikabe\n1\n1\n1\ninfo:{\n "metadata": {\n  "author": "Me"\n }\n}\n';
    expect(parse(text)[0].attached.author).toBe("Me");
  });

  test.each([
    ["pzprv3/nurikabe/2/2/2 ./. z", /^6: .*"z" is no clue/],
    ["pzprv3/nurikabe/2/2/2 ./.", /^6: .*1 item, but 2/],
    ["pzprv3/nurikabe/2/2/2 .", /ends before its grid/],
    ["pzprv3/nurikabe/two/2", /height and width/],
    ["pzprv3/nurikabe/500/2", /limit is 128/],
    ["pzprv3.1/slither/1/1/t/3", /flag "t"/],
    ["pzprv3/nanro/1/1/.", /lacks puzz.link's genre "nanro"/],
    [
      'pzprv3/nurikabe/1/1/1/info:{"metadata": {"comment": "Variant: one clue is a liar."}}',
      /only in part.*Its comment/,
    ],
  ])("%s is refused", (board, cause) => expect(refusal(board.replaceAll("/", "\n"))).toMatch(cause));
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
  [{ genre: "abacus-kurotto", grid: "1 .\n. .\n", abacus: ["r1c2 r2c2"] }, /lines with bulbs/],
  [{ genre: "heyawake", grid: ". .\n", regions: "a a\n", walls: ["r1c1|r1c2"] }, /cut a room in two/],
  [{ genre: "futoshiki", grid: ". .\n. .\n", less: ["r1c1<r1c2"], differences: ["r1c1|r1c2=1"] }, /both the sign/],
  [{ genre: "bricklayer", grid: ". .\n" }, /puzzle of Bricklayer/],
])("no link is written that would lack a clue of %j", (file, cause) => expect(() => write(file)).toThrow(cause));

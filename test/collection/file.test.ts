import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { remarksOn, rulesPassage } from "../../src/collection/collection.ts";
import { collectionText, loaded, OTHER, proved, SOLUTION, SOUND } from "../support/collection.ts";

const chapterOf = async (...args) => (await loaded(...args)).collection.chapters[0];
const wordsOf = (passage) => [...JSON.stringify(passage).matchAll(/"text":"(.*?)"/g)].map((match) => match[1]);
const BARS = { bars: { says: "Islands are bars.", each: "group of unshaded", holds: "bar" } };
const START = `title: Mine\ngenres:\n  - genre: nurikabe\n    puzzles:\n      - puzzle: ${JSON.stringify(SOUND)}\n`;

describe("the file", () => {
  test("keeps a version, marks and links as they were typed", async () => {
    const more = `    marks: Best One, A
    links:
      - Puzzle_Square: https://example.com/?kind=1
      - https://example.com/é
version: 1.10
first-number: 25
marks: { best one: Good, ★: Taken, A: Letter }`;
    const { collection } = await loaded(START + more);
    expect(collection).toMatchObject({ version: "1.10", chapters: [{ number: 25, signs: ["●", "A"] }] });
    expect(collection.chapters[0].commentary[0].spans).toMatchObject([
      { text: "Puzzle_Square: " },
      { link: "https://example.com/?kind=1" },
      { text: "\n" },
      { text: "https://example.com/é", link: "https://example.com/%C3%A9" },
    ]);
  });

  test("takes the wording of the rules as Markdown or as a list", async () => {
    const [list, text] = await Promise.all(
      [["A *b*", "c"], "- A *b*\n- c"].map((rules) => chapterOf(collectionText({ rules }))),
    );
    expect(wordsOf(rulesPassage(list))).toEqual(["A ", "b", "c"]);
    expect(rulesPassage(list)).toEqual(rulesPassage(text));
  });

  test("takes all the puzzles of a file, or one by its id", async () => {
    const two = [SOUND, OTHER].map((file, id) => JSON.stringify({ genre: "nurikabe", id, ...file })).join("\n---\n");
    const { puzzles } = await chapterOf(collectionText({ puzzles: ["p.yaml", { file: "p.yaml", id: 1 }] }), {
      "p.yaml": two,
    });
    expect(puzzles.map(({ place }) => place.split(":").at(-1))).toEqual(["1", "3", "3"]);
  });

  test("says how a variant among the puzzles differs", async () => {
    const variant = { ...OTHER, rules: BARS, without: ["no-2x2"] };
    const chapter = await chapterOf(collectionText({ puzzles: [{ puzzle: SOUND }, { puzzle: variant }] }));
    expect(chapter.puzzles.map((item) => wordsOf(remarksOn(chapter, item)))).toEqual([
      [],
      ["Here this also holds:", "Islands are bars.", "Here this does not apply:", expect.stringMatching(/2x2/)],
    ]);
  });

  test.each(["Thin", "nurikabe", undefined])("takes a twist that all puzzles carry for the genre %s", async (genre) => {
    const puzzle = { genre: "nurikabe", name: "Thin", rules: BARS, ...SOUND };
    const chapter = await chapterOf(collectionText({ genre, puzzles: [{ puzzle }], example: { puzzle: OTHER } }));
    expect(chapter.title).toBe("Thin");
    expect(wordsOf(rulesPassage(chapter))).toContain("Islands are bars.");
    expect(remarksOn(chapter, chapter.example)).toEqual([]);
  });

  test.each([
    ["    comentary: x", /c\.yaml:6: .*Did you mean "commentary"/],
    ["    marks: [best]", /c\.yaml:6: .*"best" is not explained/],
    ["    links:\n      Mine: javascript:alert(1)", /c\.yaml:7: .*no web address/],
    ["    rules:\n      - One\n        - within", /c\.yaml:7: .*Write "rules: \|"/],
    ["    rules:\n      - Note: this", /c\.yaml:7: .*the colon/],
    ["      - nowhere.yaml", /c\.yaml:6: .*nowhere.yaml: There is no such file/],
    ["      - grid: 1 .", /c\.yaml:6: .*write "puzzle:" above/],
    ["      - puzzle:\n          grid: |\n            1 .\n            . q", /c\.yaml:9: .*"q"/],
    ["      - puzzle: { genre: masyu, grid: w . }", /c\.yaml:6: This is a Masyu, not a Nurikabe/],
    ["  - genre: nurikab\n    puzzles: [{ puzzle: { grid: 1 . } }]", /c\.yaml:6: .*Did you mean "nurikabe"/],
    ["  - genre: my-own-idea\n    puzzles: [{ puzzle: { grid: 1 . } }]", /c\.yaml:6: .*"genre-files" adds your own/],
    ["    commentary: **Bold** start", /c\.yaml:6.*starts with \* needs quotes/],
    ["      - https://puzz.link/p?nurikabe/3/3/2k3h", /c\.yaml:6: .*"gridwright convert"/],
    ["  - genre: masyu", /c\.yaml:6: .*no "puzzles"/],
    ["    illustrations:\n      - { label: wrong, puzzle: { grid: 1 . } }", /c\.yaml:7: .*nothing to judge/],
    [`    example: { puzzle: ${JSON.stringify(SOUND)} }`, /c\.yaml:6: .*show the solution of puzzle 1 of Nurikabe/],
    [`    illustrations: { puzzle: ${JSON.stringify({ ...SOUND, solution: SOLUTION })} }`, /:6: .*show the solution/],
    ["format: 2\nnovelty: 1", /c\.yaml:6: .*Upgrade Gridwright/],
    ["picture: none.png", /c\.yaml:6: picture: none.png: There is no such file/],
  ])("names the line of the mistake in %j", (more, message) => expect(loaded(START + more)).rejects.toThrow(message));

  test("leaves out a genre's own example if that is one of the puzzles", async () => {
    const changes = { "genre-files": [{ genre: "mine", base: "nurikabe", example: SOUND }] };
    const { collection } = await loaded(collectionText({ genre: "mine" }, changes));
    expect(collection.chapters[0].example).toBeUndefined();
    expect(collection.warnings).toEqual([expect.stringMatching(/example is also puzzle 1 of Mine/)]);
    expect((await chapterOf(collectionText())).example).toBeDefined();
    expect((await chapterOf(collectionText({ example: "none" }))).example).toBeUndefined();
  });
});

describe("the picture", () => {
  const png = readFileSync("sample-collection/cover.png");
  const huge = Buffer.from(png);
  for (const offset of [16, 20]) huge.writeUInt32BE(30_000, offset);

  test.each([
    ["text", "GIF89a", /no PNG or JPEG/],
    ["nothing", "", /no PNG or JPEG/],
    ["half a file", png.subarray(0, png.length / 2), /damaged/],
    ["garbled pixels", Buffer.from(png).fill(7, 200, 2000), /damaged/],
    ["too many pixels", huge, /30000 by 30000 pixels/],
    ["too many bytes", Buffer.alloc(11e6), /limit is 10 MB/],
  ])("is refused if it has %s", (_, bytes, message) =>
    expect(loaded(collectionText({}, { picture: "p.png" }), { "p.png": bytes })).rejects.toThrow(message),
  );
});

describe("a label", () => {
  const faultsOf = async (illustration) =>
    (await proved(collectionText({ illustrations: [illustration], puzzles: [{ puzzle: OTHER }] }))).faults;
  const whole = (shading) => ({ ...SOUND, solution: { shading } });
  const part = (...yes) => ({ ...SOUND, progress: { shading: { yes } } });
  const POOL = whole(". # #\n# # #\n. . .");

  test.each([
    { label: "right", puzzle: whole(SOLUTION.shading) },
    { label: "right", puzzle: part("r2c1") },
    { label: "right", rule: "connected", puzzle: POOL },
    { label: "wrong", puzzle: POOL },
    { label: "wrong", puzzle: part("r1c2", "r1c3", "r2c2", "r2c3") },
    { label: "wrong", puzzle: part("r3c3") },
    { puzzle: POOL },
  ])("is accepted on %j", async (illustration) => expect(await faultsOf(illustration)).toEqual([]));

  test.each([
    [{ label: "right", puzzle: POOL }, /Illustration 1 of Nurikabe: It is labelled right, but breaks the rule "size"/],
    [{ label: "wrong", puzzle: whole(SOLUTION.shading) }, /labelled wrong, but breaks no rule\.$/],
    [{ label: "wrong", puzzle: part("r2c1") }, /breaks no rule\. .* still open/],
    [{ label: "wrong", rule: "connected", puzzle: POOL }, /labelled wrong, but keeps "connected"/],
  ])("is refused on %j", async (illustration, message) => {
    expect(await faultsOf(illustration)).toEqual([{ message: expect.stringMatching(message) }]);
  });
});

test("every unsound puzzle and example is named, whatever its file says", async () => {
  const open = { grid: "2 .\n. .\n", solution: { shading: ". .\n# #" } };
  const puzzles = [SOUND, open, { grid: "1 1" }, { ...OTHER, solution: SOLUTION }].map((puzzle) => ({ puzzle }));
  const { proven, faults } = await proved(collectionText({ puzzles, example: { puzzle: { grid: "2 2" } } }));
  expect(proven).toBeUndefined();
  expect(faults.map(({ message, verdict }) => `${message.split(": ")[1]}: ${verdict}`)).toEqual([
    "The example of Nurikabe: none",
    "Puzzle 2 of Nurikabe: multiple",
    "Puzzle 3 of Nurikabe: none",
    "Puzzle 4 of Nurikabe: invalid",
  ]);
});

test("a hidden rule must follow from what solvers see", async () => {
  const puzzle = parse(readFileSync("sample-contest/puzzles/mysterious-fillomino-1.yaml", "utf8"));
  const faultsOf = async (changes) =>
    (
      await proved(
        collectionText({ genre: undefined, example: "none", puzzles: [{ puzzle: { ...puzzle, ...changes } }] }),
      )
    ).faults;
  expect(await faultsOf({})).toEqual([]);
  const { example } = parse(readFileSync("sample-contest/puzzles/mysterious-fillomino-2.yaml", "utf8"));
  expect(await faultsOf({ example })).toEqual([
    expect.objectContaining({ message: expect.stringMatching(/Solvers do not see/) }),
  ]);
});

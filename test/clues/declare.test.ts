import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { Random } from "../../src/base/random.ts";
import { CLUE_PHRASES } from "../../src/clues/declare.ts";
import { walls } from "../../src/clues/edge-clues.ts";
import { outside, outsideClue, outsidePlaces } from "../../src/clues/outside.ts";
import { pictureOf } from "../../src/draw/picture.ts";
import { pictureScene } from "../../src/draw/picture-scene.ts";
import { svgOf } from "../../src/draw/svg.ts";
import { drawInTerminal } from "../../src/draw/terminal.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { fileOf, yamlOf } from "../../src/formats/write.ts";
import { cluesOf, keyClue, withoutClues } from "../../src/puzzle/clues.ts";
import { clueOf, declared, SAMPLES } from "../support/declared.ts";
import { puzzleOf } from "../support/files.ts";

const GRID = ". . .\n. . .\n";
const read = (clues, file) => puzzleOf(declared(clues), { grid: GRID, ...file });

test.each(CLUE_PHRASES)("$phrase needs no quotes, and declares a clue", ({ phrase }) => {
  expect(parseYaml(`own: ${phrase}`)).toEqual({ own: phrase });
  const { token, key } = clueOf(phrase, "own");
  expect(token?.name ?? key.keys[0]).toMatch(/^(own|top|less|differences|walls|order|given)$/);
});

test("stock keys are the very same objects", () => {
  expect(clueOf("walls").key).toBe(walls);
  expect(clueOf("outside numbers").key).toBe(outside);
});

test.each([
  ["numbr", /no kind of clue. Did you mean "number"/],
  ["outside list", /Did you mean "outside lists"/],
  ["number from 5 to 2", /no number from 5 to 2/],
  ["number from x", /"x" is not a whole number/],
  ["symbol .", /cannot be a symbol/],
  ["pieces of 0", /1 to 100 cells/],
  ["setting from 3 with default 1", /less than 3/],
  ["token {a}{b}", /^clue: the pattern/],
  [{ is: "number", look: "gray" }, /Did you mean "grey"/],
  [{ is: "arrows", look: "split" }, /two numbers/],
  [{ is: "walls", look: "black" }, /takes no "look"/],
  [{ is: "pairs", look: "black dots" }, /Did you mean "black dot"/],
  [{ is: "number", mean: "x" }, /Did you mean "means"/],
  [["number"], /text belongs here/],
])("%j is refused", (phrase, cause) => expect(() => clueOf(phrase)).toThrow(cause));

test("pairs number the places outside as outsidePlaces does, in the order written", () => {
  const puzzle = read({ dots: "pairs inside or outside" }, { dots: ["r2c3|right:2", "bottom:2 bottom:1"] });
  const names = outsidePlaces(puzzle.grid, () => undefined).map(({ at }) => at.clues[0]);
  const place = (name) => puzzle.grid.size + names.indexOf(name);
  expect(puzzle.get(puzzle.genre.keys[0])).toEqual([
    { cells: [5, place("right:2")] },
    { cells: [place("bottom:2"), place("bottom:1")] },
  ]);
});

test.each([
  ["pairs", ["top:1 r1c1"], /pairs are of cells/],
  ["pairs", ["r1c1 r2c2"], /not adjacent/],
  ["pairs", ["r1c1 r1c2=3"], /should look like r1c1 r1c2\./],
  ["pairs", ["r1c1 r1c2", "r1c2 r1c1"], /twice/],
  ["pairs inside or outside", ["top:3 bottom:1"], /not adjacent/],
  ["pairs inside or outside", ["left:3 left:2"], /left:1 to left:2/],
  ["numbered pairs", ["r1c1 r1c2=x"], /not a whole number/],
])("%s refuses %j", (phrase, dots, cause) => expect(() => read({ dots: phrase }, { dots })).toThrow(cause));

test("a place outside has its token and parts, and takes one that was read off", () => {
  const puzzle = read({ runs: "outside lists" }, { top: "1/2 . 0" });
  const places = puzzle.get(outside);
  expect(places.slice(0, 3).map(({ token, parts }) => [token, parts])).toEqual([
    ["1/2", { numbers: [1, 2] }],
    [undefined, {}],
    ["0", { numbers: [] }],
  ]);
  expect(outsideClue(puzzle.grid, places[1], "3/1").addTo(places)[1].parts).toEqual({ numbers: [3, 1] });
  expect(() => read({ runs: "outside lists" }, { top: "A . ." })).toThrow(/neither a dot nor a clue such as n\/n/);
});

test("offers outside reach sums", () => {
  const puzzle = read({ sums: "outside numbers" });
  const [rivals] = outside.setting.offers(puzzle.get(outside), puzzle);
  expect(rivals.map(({ name }) => name)).toContain("the 45 above column 1");
});

test("a setting may be left out, or have a default", () => {
  const puzzle = read({ mines: "optional setting", stars: "setting from 1 with default 2" });
  expect(puzzle.genre.keys.map((key) => puzzle.get(key))).toEqual([undefined, 2]);
  expect(() => read({ stars: "setting" })).toThrow(/"stars" is missing/);
});

test("differences need no signs beside them", () => {
  const { panels } = pictureOf(read({ gaps: "differences" }, { differences: ["r1c1|r1c2=1"] }));
  expect(panels[0].figures).toMatchObject([{ shape: "between", text: "1" }]);
});

test.each(["pairs inside or outside", "numbered pairs", "cages", "pieces of 7", "outside letters", "outside lists"])(
  "what %s offers can be written, read and taken out again",
  (phrase) => {
    const random = new Random(phrase);
    const start = read({ own: phrase }, { grid: ". . . .\n".repeat(4) });
    const [key] = start.genre.keys;
    const full = key.setting
      .offers(start.get(key), start, random)
      .reduce((puzzle, rivals) => keyClue(key, random.pick(rivals)).addTo(puzzle) ?? puzzle, start);
    const [again] = readPuzzles(yamlOf(fileOf(full)), [start.genre]);
    expect(cluesOf(again).length).toBeGreaterThan(0);
    expect(fileOf(again)).toEqual(fileOf(full));
    expect(fileOf(withoutClues(again, cluesOf(again)))).toEqual(fileOf(start));
  },
);

test.each(Object.entries(SAMPLES))("every clue of %s shows, on paper and in a terminal", (_, puzzle) => {
  const looksOf = (own) => [
    svgOf(pictureScene(pictureOf(own)), ""),
    drawInTerminal([pictureOf(own)], { paint: (_, text) => text, columns: 80 }),
  ];
  const whole = looksOf(puzzle);
  expect(whole.join()).not.toMatch(/NaN|undefined/);
  for (const clue of cluesOf(puzzle)) {
    for (const [i, look] of looksOf(clue.removeFrom(puzzle)).entries()) expect(look, clue.name).not.toBe(whole[i]);
  }
});

test("a list outside reads towards the right, and stays inside the picture", () => {
  const { width, groups } = pictureScene(
    pictureOf(read({ runs: "outside lists" }, { left: "1/2/3 .", right: "4/5 ." })),
  );
  const texts = groups[0].shapes.filter((shape) => "text" in shape).sort((a, b) => a.x - b.x);
  expect(texts.map(({ text }) => text).join("")).toBe("12345");
  expect(texts.every(({ x }) => groups[0].x + x > 10 && groups[0].x + x < width - 10)).toBe(true);
});

test("what a symbol shows stays text", () => {
  const puzzle = read({ own: { is: "symbol s", shows: "<b>&" } }, { grid: "s ." });
  expect(svgOf(pictureScene(pictureOf(puzzle)), "")).toContain(">&#60;b&#62;&#38;</text>");
});

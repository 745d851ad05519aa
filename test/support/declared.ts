import { declareLayer } from "../../src/answers/declare.ts";
import { declareClue } from "../../src/clues/declare.ts";
import { fieldOf } from "../../src/notation/data.ts";
import { defineGenre } from "../../src/puzzle/define.ts";
import { afterKey } from "../../src/web/board/keyboard.ts";
import { puzzleOf } from "./files.ts";

const anything = { id: "anything", sentence: "Anything goes.", check: () => [], encode() {} };

/** An amount is a number, or the name of a setting. */
const amount = (text) => ({
  valueIn: (puzzle) => (/^-?\d+$/.test(text) ? Number(text) : puzzle.get({ keys: [text] })),
  readsClues: false,
});

export const clueOf = (phrase, name = "clue") => declareClue(name, fieldOf(phrase, name));
export const layerFrom = (phrase, name = "marks") => declareLayer(name, fieldOf(phrase, name), amount);

export function declared(clues, answer = { shading: "shading" }, rules = [anything]) {
  const all = Object.entries(clues).map(([name, phrase]) => clueOf(phrase, name));
  return defineGenre({
    id: "declared",
    name: "Declared",
    inventor: "Nobody",
    grid: all.flatMap(({ token }) => token ?? []),
    keys: all.flatMap(({ key }) => key ?? []),
    answer: Object.entries(answer).map(([name, phrase]) => layerFrom(phrase, name)),
    rules,
    example: "grid: .",
  });
}

/** The state after some keys, pressed quickly with the cursor at one place. */
export function typedOn(grid, kit, start, at, keys, second = false) {
  let now = { state: start, cursor: { panel: 0, at } };
  for (const key of keys)
    now = afterKey(grid, [kit], now.state, now.cursor, { key, shift: false, time: 0 }, second) ?? now;
  return now.state;
}

const sample = (clues, answer, file) => puzzleOf(declared(clues, answer), file);
const looks = (pattern) =>
  Object.fromEntries(
    ["grey", "black", "circled", "white circle", "black circle", "dashed circle", "corner"].map((look, i) => [
      `look-${"abcdefg"[i]}`,
      { is: `token ${"abcdefg"[i]}${pattern}`, look },
    ]),
  );

/** Small puzzles that between them have every look and every kind of key and layer. */
export const SAMPLES = {
  looks: sample({ ...looks("{number}"), number: "number" }, undefined, {
    grid: "a1 b2 c3 d4\ne5 f6 g7 8\na12 b? c34 g123\n",
    solution: { shading: ". . . .\n. . . #\n. . . #\n" },
  }),
  arrows: sample({ ...looks("{number}{arrows}"), count: "number with arrows", ways: "arrows" }, undefined, {
    grid: "2^ 13^>v< ?>< ^>\n> ^>v< v a1>\nb2v< c3^ e4> a5^v\n",
  }),
  lists: sample({ runs: "list of numbers", pair: { is: "token p{cells}/{corners}", look: "pair" } }, undefined, {
    grid: "0 3 1/2 1/2/?\n1/1/1/1 10/12 1/2/3/4/5 p5/1\n",
  }),
  kakuro: sample(
    { wall: "blocked", sums: "token {down}\\{across} with optional numbers" },
    { numbers: "numbers from 1 to 9" },
    { grid: "# 16\\ 4\\\n\\10 . .\n3\\10 . .\n", solution: { numbers: "# # #\n# 9 1\n# 7 3\n" } },
  ),
  killer: sample(
    { sum: { is: "number", look: "corner" }, cages: "cages", boxes: "areas" },
    { digits: "numbers from 0 to 3" },
    {
      grid: "3 . 12 .\n. . . .\n2 . . .\n",
      cages: "a a b b\na . b b\nc . . b\n",
      boxes: "a a b b\na a b b\nc c c c\n",
      solution: { digits: "0 1 2 3\n2 3 0 1\n2 0 1 3\n" },
    },
  ),
  nonogram: sample({ runs: "outside lists" }, undefined, {
    grid: ". . .\n. . .\n. . .\n",
    top: "1/2/3 0 12/10",
    left: "1/2 . 10/11/?",
    right: "1/2 3 .",
    bottom: ". 4/5 .",
  }),
  outsiders: sample(
    { given: "letter", beside: "outside token o{number}" },
    { letters: "one of A B C or empty" },
    { grid: "A . .\n. . .\n", top: "o1 . o12", left: ". o?", solution: { letters: "A B .\nC . A\n" } },
  ),
  pairs: sample(
    {
      "white-dots": "pairs inside or outside",
      "black-dots": "pairs inside or outside",
      crosses: { is: "pairs", look: "cross" },
      bars: { is: "pairs", look: "bar" },
      fives: { is: "pairs", shows: "V" },
      sums: "numbered pairs",
      max: "setting from 2",
    },
    { numbers: "numbers from 1 to max or empty" },
    {
      grid: ". . . .\n. . . .\n. . . .\n",
      "white-dots": ["top:1 top:2", "r1c1 r1c2", "r3c4 right:3"],
      "black-dots": ["top:3 r1c3", "left:1 left:2", "r1c1 r2c1"],
      crosses: ["r2c1 r2c2"],
      bars: ["r2c2 r2c3", "r2c3 r3c3"],
      fives: ["r3c1 r3c2"],
      sums: ["r1c3 r1c4=5", "r1c4 r2c4=12"],
      max: 3,
      solution: { numbers: "1 2 # 3\n2 # 1 3\n3 1 2 #\n" },
    },
  ),
  lines: sample(
    { thermos: "lines with bulbs", arrows: "lines with arrows", whispers: "lines", mines: "optional setting" },
    { objects: "mine" },
    {
      grid: ". . . .\n. . . .\n. . . .\n. . . .\n",
      thermos: ["r1c1 r1c2 r2c3"],
      arrows: ["r3c1 r3c2 r2c2"],
      whispers: ["r1c4 r2c4 r3c3"],
      mines: 2,
      solution: { objects: ". . . .\n. . . .\n. . . .\n* . * .\n" },
    },
  ),
  tents: sample(
    {
      tree: { is: "symbol t", shows: "tree" },
      lamp: { is: "symbol l", shows: "lamp" },
      star: { is: "symbol s", shows: "star" },
      dot: { is: "symbol d", shows: "dot" },
      sheep: "symbol S",
      counts: "outside numbers",
    },
    { objects: "tent" },
    { grid: "t . l\ns d S\n", top: ". 1 36", solution: { objects: ". * .\n. . .\n" } },
  ),
  shakashaka: sample(
    { wall: "blocked", count: { is: "number", look: "black" } },
    { triangles: "one of nw ne se sw or empty" },
    { grid: ". . 1\n. . #\n. . .\n", solution: { triangles: "nw ne .\nsw se .\n. . .\n" } },
  ),
};

import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { enciphered } from "../../src/clues/cipher.ts";
import { fileOf } from "../../src/formats/write.ts";
import { cluesOf } from "../../src/puzzle/clues.ts";
import { afterKey } from "../../src/web/board/keyboard.ts";
import { modesOf } from "../../src/web/input/clue-kits.ts";
import { firstResult } from "../../src/web/input/tool.ts";
import { draftOf } from "../../src/web/set/draft.ts";
import { draftOfFile, fileOfDraft } from "../../src/web/set/draft-file.ts";
import { cleared, resized, resizedDraft } from "../../src/web/set/resize.ts";
import { declared, SAMPLES, typedOn } from "../support/declared.ts";
import { puzzleOf } from "../support/files.ts";
import { stroked } from "../support/random-strokes.ts";

const blank = (genre, file) => draftOf(puzzleOf(genre, { grid: ". . .\n. . .\n", ...file }));
const kitOf = ({ puzzle }, name) => modesOf(puzzle.genre).find((mode) => mode.name === name).kits[0];
const typed = (draft, mode, row, column, keys) =>
  typedOn(draft.puzzle.grid, kitOf(draft, mode), draft, { row, column }, keys);
const tapped = (draft, mode, row, column) =>
  firstResult(kitOf(draft, mode), (tool) => tool.tap?.(draft, { row, column }, false));
const dragged = (draft, mode, ...path) =>
  firstResult(kitOf(draft, mode), (tool) =>
    tool.drag?.(
      draft,
      path.map(([row, column]) => ({ row, column })),
      false,
    ),
  );

test.each([
  ["number with arrows", ["12^<", "?v", "3>v<^"]],
  ["arrows", ["v", "<^"]],
  ["list of numbers", ["0", "1/2/?", "10/11"]],
  ["token {down}\\{across} with optional numbers", ["16\\7", "\\24", "16\\"]],
  ["token {cells}/{corners}", ["12/3", "?/2", "5/?"]],
  ["token [{letter}-{number}]", ["[C-10]"]],
  ["token {a}+{b}+{c}", ["1+20+3"]],
  ["number from 10", ["12"]],
])("%s can be typed key by key, from the keypad and over another clue", (phrase, tokens) => {
  let draft = blank(declared({ own: phrase }));
  for (const token of tokens) {
    expect(kitOf(draft, "Clues").keypad).toEqual(expect.arrayContaining([...token]));
    draft = typed(draft, "Clues", 0.5, 0.5, token);
    expect(draft.puzzle.tokens[0]).toBe(token);
  }
});

test("enciphered tokens can be typed in small letters", () => {
  const plain = declared({ own: "number with arrow", ring: "token o{number}" });
  const draft = blank({ ...plain, grid: plain.grid.map(enciphered) });
  expect(["bv", "oc"].map((keys) => typed(draft, "Clues", 0.5, 0.5, keys).puzzle.tokens[0])).toEqual(["Bv", "oC"]);
});

test.each([
  ["outside numbers", "105"],
  ["outside lists", "1/12/3"],
  ["outside letters", "C"],
])("%s are typed beside the grid", (phrase, token) => {
  const draft = typed(blank(declared({ own: phrase })), "Clues", 1.5, -0.5, token);
  expect(fileOf(draft.puzzle).left).toBe(`. ${token}`);
});

test("a mark between two places replaces another, and takes a number", () => {
  let draft = blank(declared({ dots: "pairs inside or outside", sums: "numbered pairs" }));
  draft = tapped(tapped(draft, "Dots", -0.5, 1), "Dots", 0.5, 1);
  draft = dragged(draft, "Dots", [1.5, 2.5], [1.5, 3.5]);
  const kit = kitOf(draft, "Sums");
  const cursor = { panel: 0, at: { row: 0.5, column: 0.5 } };
  const { state } = afterKey(draft.puzzle.grid, [kit], draft, cursor, { key: "ArrowRight", shift: true }, false);
  expect(fileOf(typedOn(draft.puzzle.grid, kit, state, cursor.at, "12").puzzle)).toMatchObject({
    dots: ["top:1 top:2", "r2c3 right:2"],
    sums: ["r1c1 r1c2=12"],
  });
});

test("cages grow, are cut in two and go", () => {
  const long = dragged(blank(declared({ cages: "cages" })), "Cages", [0.5, 0.5], [0.5, 2.5]);
  expect(fileOf(long.puzzle).cages).toBe("a a a\n. . .\n");
  const cut = dragged(long, "Cages", [1.5, 1.5], [0.5, 1.5]);
  expect(fileOf(cut.puzzle).cages).toBe("a b c\n. b .\n");
  expect(fileOf(tapped(cut, "Cages", 1.5, 1.5).puzzle).cages).toBe("a . b\n. . .\n");
});

test("a second key of areas has a tool of its own", () => {
  const whole = "a a a\na a a\n";
  const draft = blank(declared({ rooms: "areas", boxes: "areas" }), { rooms: whole, boxes: whole });
  const changed = dragged(tapped(draft, "Boxes", 0.5, 0.5), "Boxes", [0.5, 0.5], [1.5, 0.5]);
  expect(fileOf(changed.puzzle)).toMatchObject({ rooms: whole, boxes: "a b b\na b b\n" });
});

test("a new size keeps the pairs and lists that still fit", () => {
  expect(fileOf(resized(SAMPLES.pairs, 4, 3))).toMatchObject({
    "white-dots": ["top:1 top:2", "r1c1 r1c2"],
    "black-dots": ["top:3 r1c3", "left:1 left:2", "r1c1 r2c1"],
  });
  expect(fileOf(resized(SAMPLES.nonogram, 2, 4))).toMatchObject({ top: "1/2/3 0 12/10 .", right: "1/2 3" });
});

test.each(Object.entries(SAMPLES))("every draft of %s saves, reopens and clears", (name, puzzle) => {
  const random = new Random(name);
  const kits = modesOf(puzzle.genre).flatMap((mode) => mode.kits);
  let draft = draftOf(puzzle.attach({ solution: undefined }));
  for (let edit = 0; edit < 200; edit++) {
    draft = random.chance(0.05)
      ? resizedDraft(draft, random.int(2, 5), random.int(2, 5))
      : stroked(random.pick(kits), draft, draft.puzzle.grid, random);
    const file = fileOfDraft(draft);
    expect(fileOfDraft(draftOfFile(file, [puzzle.genre]))).toEqual(file);
  }
  expect(cluesOf(cleared(draft).puzzle)).toEqual([]);
});

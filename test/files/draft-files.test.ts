import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { yamlOf } from "../../src/formats/write.ts";
import { readDocuments } from "../../src/formats/yaml.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";
import { modesOf } from "../../src/web/input/clue-kits.ts";
import { firstResult } from "../../src/web/input/tool.ts";
import { isSetting, withSetting } from "../../src/web/set/draft.ts";
import { draftOfFile, fileOfDraft, readDraft } from "../../src/web/set/draft-file.ts";
import { blankDraft, cleared, resizedDraft } from "../../src/web/set/resize.ts";
import { stroked } from "../support/random-strokes.ts";

const HALF_TYPED = ["", " ", "-", "0", "3", "0,5", "every sna", "sentry", "a: b #c", "null", "two\u00a0 words "];
const opened = (text) => readDraft(readDocuments(text)[0], GENRES);

/** A draft after one random thing that the editor can do. */
function edited(draft, kits, random) {
  const { genre, grid } = draft.puzzle;
  const settings = (genre.keys ?? []).filter(isSetting);
  if (settings.length > 0 && (kits.length === 0 || random.chance(0.15))) {
    const key = random.pick(settings);
    return withSetting(draft, key, random.pick(key.editing.choices ?? HALF_TYPED));
  }
  if (random.chance(0.01)) return cleared(draft);
  if (!random.chance(0.1)) return stroked(random.pick(kits), draft, grid, random);
  const height = random.int(1, 6);
  return resizedDraft(draft, height, genre.square ? height : random.int(1, 6));
}

test.each(GENRES)("every draft of $id saves and reopens", (genre) => {
  const random = new Random(genre.id);
  const kits = genre.gridless ? [] : modesOf(genre).flatMap((mode) => mode.kits);
  const looksOf = (draft) => [fileOfDraft(draft), draft.loose, draft.typed];
  let draft = blankDraft(genre);
  for (let edit = 0; edit < 200; edit++) {
    draft = edited(draft, kits, random);
    const file = fileOfDraft(draft);
    expect(looksOf(draftOfFile(file, GENRES))).toEqual(looksOf(draft));
    expect(looksOf(opened(yamlOf(file)))).toEqual(looksOf(draft));
  }
});

test.each(GENRES.filter(({ grid }) => grid.length > 0))(
  "every sign of $id can be put down without a keyboard",
  (genre) => {
    const draft = blankDraft(genre);
    const at = { row: 0.5, column: 0.5 };
    const made = modesOf(genre).flatMap(({ kits: [kit] }) => [
      firstResult(kit, (tool) => tool.tap?.(draft, at, false)),
      ...(kit.keypad ?? []).map((key) => firstResult(kit, (tool) => tool.type?.(draft, { key, at }))),
    ]);
    const signs = genre.grid.flatMap(({ samples }) => samples).filter(({ length }) => length === 1);
    expect(made.map((each) => each?.puzzle.tokens[0])).toEqual(expect.arrayContaining(signs));
  },
);

test("no command takes a draft with a half-typed setting for a puzzle", () => {
  const genre = GENRES.find(({ id }) => id === "mysterious-fillomino");
  const draft = ["sentry", "sentr"].reduce((rest, text) => withSetting(rest, genre.keys[0], text), blankDraft(genre));
  expect(() => parse(yamlOf(fileOfDraft(draft)))).toThrow(/sentr/);
});

test("a fault in how a file holds a setting is not mended by a guess", () =>
  expect(() => opened("genre: short-answer\nquestion: What is #one\nanswer: 1")).toThrow(/for a comment/));

test("the setter's own meta stays beside what is unfinished", () => {
  const meta = { points: 5, "gridwright-draft": { version: 1, borders: ["r1c1 r1c2"] } };
  const file = { genre: "litsalike", grid: ". .\n. .\n", regions: "a a\na a\n", meta };
  const draft = draftOfFile(file, GENRES);
  expect([draft.puzzle.attached.meta, fileOfDraft(draft).meta]).toEqual([{ points: 5 }, meta]);
  expect(() => draftOfFile({ ...file, meta: { "gridwright-draft": { version: 2 } } }, GENRES)).toThrow(/later/);
});

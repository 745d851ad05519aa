import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulesKey } from "../../src/formats/genre-file.ts";
import { readGenres } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";
import { textToKeep } from "../../src/web/own/genre-file.ts";
import { draftOf } from "../../src/web/set/draft.ts";
import { draftOfFile, fileOfDraft } from "../../src/web/set/draft-file.ts";
import { blankDraft, resizedDraft } from "../../src/web/set/resize.ts";
import { completionsAt } from "../../src/web/set/rules/completion.ts";
import { ruleRows, withClue, withName, withRuleSwitched } from "../../src/web/set/rules/edits.ts";
import { genreOfRules, genreOfText, textOfRules } from "../../src/web/set/rules/rules-text.ts";
import { underRules } from "../../src/web/set/rules/under-rules.ts";
import { samples } from "../support/samples.ts";

const TWISTS = readdirSync("examples/twists").flatMap((name) =>
  readGenres(readFileSync(`examples/twists/${name}`, "utf8"), []),
);
const draftWith = (file) => draftOf(parse(JSON.stringify(file))[0]);

/** A rule that takes the place of its base's is written out to go off, and `ID: TEXT` is short for `ID: { use: TEXT }`. */
const inShort = (file) =>
  JSON.parse(JSON.stringify(file), (_, value) => (Object.keys(value ?? {}).join() === "use" ? value.use : value));

test.each([...GENRES, ...TWISTS].map((genre) => [genre.id, genre]))(
  "each rule of %s goes off and on again, and no clue is lost",
  (_, genre) => {
    const draft = genre.source.isShipped
      ? draftOf(samples(genre.id)[0].attach({ solution: undefined }))
      : blankDraft(genre);
    expect(rulesKey(genreOfText(textOfRules(draft)))).toBe(rulesKey(genre));
    const rows = ruleRows(genre);
    for (const { id } of rows.filter(({ isOn, isFixed }) => isOn && !isFixed)) {
      const off = underRules(draft, genreOfRules(withRuleSwitched(genre, id, false)));
      const twist = off.draft.puzzle.genre;
      expect(off.lost).toEqual([]);
      expect(ruleRows(twist)).toEqual(rows.map((row) => ({ ...row, isOn: row.isOn && row.id !== id })));
      expect(readGenres(textToKeep(twist, off.draft.puzzle), [])[0].rules.map((rule) => rule.id)).toEqual(
        twist.rules.map((rule) => rule.id),
      );
      const on = underRules(off.draft, genreOfRules(withRuleSwitched(twist, id, true)));
      expect(inShort(fileOfDraft(on.draft))).toEqual(inShort(fileOfDraft(draft)));
    }
  },
);

test("clues that new rules have no room for are named", () => {
  const draft = draftWith({ genre: "nurikabe", clues: { dots: "pairs" }, grid: "1 ?\n? .\n", dots: ["r1c1 r1c2"] });
  const lostWith = (name, phrase) => underRules(draft, genreOfRules(withClue(draft.puzzle.genre, name, phrase))).lost;
  expect(lostWith("dots", undefined)).toEqual(['what is set under "dots"']);
  expect(lostWith("dots", "lines")).toEqual(['what is set under "dots"']);
  expect(lostWith("sheep", "symbol S")).toEqual([]);
  expect(underRules(draft, genreOfText("genre: futoshiki")).lost[0]).toBe("2 clues in the grid (?)");
});

test("a draft opens again with rules that cost too much for its grid, or with a half-typed setting", () => {
  const rules = { costly: { each: "two (grid)", holds: "count(shaded in row(first) and row(second)) < 9" } };
  const large = fileOfDraft(resizedDraft(draftWith({ genre: "nurikabe", rules, grid: "1 .\n" }), 40, 40));
  expect(() => parse(JSON.stringify(large))).toThrow("million steps");
  const halfTyped = { ...fileOfDraft(blankDraft(TWISTS.find(({ id }) => id === "number-in-order"))), max: "" };
  for (const file of [large, halfTyped]) expect(fileOfDraft(draftOfFile(file, GENRES))).toEqual(file);
});

test.each([
  ["Ähre (2)", "ahre-2"],
  ["Nurikabe", "my-nurikabe"],
  ["?", "my-genre"],
])("a genre called %s gets the id %s", (name, id) => {
  expect(genreOfRules(withName(TWISTS[0], name))).toMatchObject({ id, name });
});

test.each([
  ["genre: nurikabe\nwi", "wi", "without"],
  ["genre: nurikabe\nwithout: [no-", "no-", "no-2x2"],
  ["genre: nurikabe\nnumbers: off b", "off b", "off by 1"],
  ["genre: nurikabe\nclues: { dot: white c", "white c", "white circle"],
  ["genre: nurikabe\nrules:\n  mine: rea", "rea", "reach-rim"],
  ["genre: nurikabe\nrules:\n  mine:\n    ho", "ho", "holds"],
  ["genre: nurikabe\nrules:\n  mine:\n    holds: count(uns", "uns", "unshaded"],
  ["genre: nurikabe\nrules:\n  mine:\n    says: No sh", "sh", undefined],
])("after %j, %j may become %j", (before, typed, label) => {
  const found = completionsAt(before, genreOfText("genre: nurikabe"));
  expect(found.typed).toBe(typed);
  expect(found.options.map((option) => option.label)).toEqual(label ? expect.arrayContaining([label]) : []);
});

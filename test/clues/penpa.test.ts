import { expect, test } from "vitest";
import { enciphered } from "../../src/clues/cipher.ts";
import { readPenpa } from "../../src/formats/links/penpa/read.ts";
import { writePenpa } from "../../src/formats/links/penpa/write.ts";
import { declared, SAMPLES } from "../support/declared.ts";
import { puzzleOf } from "../support/files.ts";
import { cluesIn, inflated, penpaSheet } from "../support/links.ts";

function read(link, genre) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const file = readPenpa(link, { genres: [genre], genre, supplied: new Set(), sayHow: () => "", warn, unread: warn });
  return { clues: cluesIn(puzzleOf(genre, file)), warnings };
}

const plain = declared({ ring: "token o{number}", way: "number with arrow" });
const MORE = {
  rings: puzzleOf(declared({ ring: "token o{number}", circle: "circle" }), { grid: "o o3\no? o12\n" }),
  corners: puzzleOf(declared({ own: { is: "token {cells}/{corners}", look: "pair" } }), {
    grid: "?/? 5/1\n?/2 12/?\n",
  }),
  cipher: puzzleOf({ ...plain, grid: plain.grid.map(enciphered) }, { grid: "oQ Z>\n. Av\n" }),
  dashed: puzzleOf(declared({ own: { is: "areas", look: "dashed" } }), {
    grid: ". . .\n. . .\n",
    own: "a a b\na a b\n",
  }),
};

test.each(Object.entries({ ...SAMPLES, ...MORE }))("%s comes back from Penpa+ as it was", (_, puzzle) => {
  const { link, warnings } = writePenpa(puzzle);
  expect(warnings).toEqual([]);
  expect(read(link, puzzle.genre)).toEqual({ clues: cluesIn(puzzle), warnings: [] });
});

test("what is drawn in another way is reported", () => {
  const sheet = penpaSheet(2, 2);
  const link = sheet.link({
    symbol: { [sheet.beside(0, 0)]: [2, "diamond_SS", 2] },
    number: { [sheet.cell(1, 1)]: ["12", 1, "4"] },
  });
  const { clues, warnings } = read(link, declared({ number: "number", dots: "pairs" }));
  expect(clues.grid).toBe(". .\n. .\n");
  expect(warnings.join()).toMatch(/diamond_SS" at r1c1\|r1c2.*Tapa's "12" at r2c2/);
});

test.each([
  ["lines", "mine", 5, ["4I", "4I"]],
  ["tents", "tent", 5, ["2F"]],
  ["shakashaka", "tri", 5, ["1B", "4B", "2B", "3B"]],
  ["kakuro", "number", 4, ["9", "1", "7", "3"]],
  ["outsiders", "number", 4, ["B", "C", "A"]],
  ["killer", "number", 4, [..."012323012013"]],
  ["pairs", "number", 4, [..."123213312"]],
])("the answer check of %s lists its %s marks and no others", (name, kind, index, values) => {
  const { link } = writePenpa(SAMPLES[name], SAMPLES[name].attached.solution);
  const lists = JSON.parse(inflated(link, "a"));
  const inOrder = lists[index].map((entry) => entry.split(",")).sort((a, b) => a[0] - b[0]);
  expect(inOrder.map(([, value]) => value)).toEqual(values);
  expect(lists.flat()).toHaveLength(values.length);
  expect(inflated(link, "p")).toContain(`sol_${kind}`);
});

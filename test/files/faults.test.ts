// Small inputs that are easily taken for another puzzle than the one meant.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith, gridwright } from "../support/command.ts";
import { read } from "../support/links.ts";
import { readPdf } from "../support/pdf.ts";

const pathOf = (name) => resolve("test/faults", name);
const textOf = (name) => readFileSync(pathOf(name), "utf8");
const NURIKABE = { genre: "nurikabe", grid: "2 . .\n. . .\n3 . .\n" };

test.each([
  ["board.pzprv3.txt", {}, NURIKABE],
  ["bare-grid.txt", { genre: "nurikabe" }, NURIKABE],
  ["janko-yajilin.yaml", {}, { grid: ". . .\n. 0^ .\n. . .\n" }],
  ["packed-digits.yaml", {}, { grid: "1 2 2\n3 3 3\n1 2 2\n" }],
  ["question-with-hash.yaml", {}, { question: "What is the # of dots in a 4x4 grid?" }],
  ["poset-node-on-line.txt", {}, { order: ["1<2", "2<3"] }],
  ["grasses-circles.txt", { set: { "region-size": 3 } }, { grid: "A A A\nB B B\n" }],
  ["stale-tag.txt", {}, { genre: "fillomino", warnings: [expect.stringMatching(/tagged as Slitherlink/)] }],
])("%s is read as it was meant", (name, options, expected) => {
  expect(read(textOf(name), options)).toMatchObject({ warnings: [], ...expected });
});

test.each([
  ["spaces-for-empty-cells.yaml", /:4: grid: the spaces in this row could stand for empty cells/],
  ["dashes-under-grid.yaml", /:6: grid: "---" could be a row of empty cells or a mere line/],
  ["other-genre-stale-tag.txt", /"Numberlink" names a genre that Gridwright lacks/],
  ["bare-grid.txt", /Give --genre GENRE/],
])("%s is refused with the cause", (name, cause) => {
  expect(gridwright(["solve", pathOf(name)])).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test.each([
  ["ambiguous-with-solution.yaml", /more than one solution/, ["out.pdf", "out.svg"]],
  ["wrong-solution.yaml", /solution in its file breaks/, ["out.pdf"]],
])("the solution stored in %s is not trusted", async (name, reason, written) => {
  const cwd = folderWith({});
  for (const line of [
    "key",
    "booklet --kind solutions -o out.pdf",
    "render --solution -o out.svg",
    "convert --to penpa --answer-check",
  ]) {
    const { status, stdout, stderr } = gridwright([...line.split(" "), pathOf(name)], { cwd });
    expect([line, status, stdout + stderr]).toEqual([line, 1, expect.stringMatching(reason)]);
  }
  expect(readdirSync(cwd)).toEqual(written);
  expect((await readPdf(readFileSync(join(cwd, "out.pdf")))).text).toMatch(reason);
});

test("a clash names the clue that is in the way", () => {
  const [{ clash }] = gridwright(["solve", pathOf("clash-blames-others.yaml"), "--json"]).json();
  expect(clash.clues.map(({ clue }) => clue)).toContain("the 2 at r5c2");
  expect(clash.text).toMatch(/cannot be kept together while .*the 2 at r5c2 stays? as/);
});

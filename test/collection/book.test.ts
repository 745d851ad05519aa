import { Resvg } from "@resvg/resvg-js";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { loadCollection } from "../../src/cli/collection/load.ts";
import { proveCollection } from "../../src/collection/prove.ts";
import { svgOf } from "../../src/draw/svg.ts";
import { readPayload, textOfPayload } from "../../src/formats/link.ts";
import { cluesOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { collectionBook, solutionBook } from "../../src/print/collection/book.ts";
import { LONGEST_IN_A_CODE, qrCode } from "../../src/print/collection/qr-code.ts";
import { collectionText, proved, SAMPLE, SOLUTION, SOUND } from "../support/collection.ts";
import { readPdf, strays } from "../support/pdf.ts";

const PLAYER = "https://example.com/puzzles/";
const { collection, picture } = await loadCollection(SAMPLE, GENRES);
const { proven } = await proveCollection(collection, 60);

const codesIn = ({ pages }) => pages.flatMap(({ addresses }) => addresses).filter((link) => link.startsWith(PLAYER));

test.each(["a4", "letter"])("the sample on %s has a cover, true contents, chapters and solutions", async (paper) => {
  const { pdf, warnings } = await collectionBook(proven, { paper, picture, withSolutions: true });
  const read = await readPdf(pdf);
  const [cover, front, first] = read.pages;
  expect([...warnings, ...strays(read), ...codesIn(read)]).toEqual([]);
  expect(cover.text).toBe("A Small Sampler Three genres for a pencil by Gridwright Version 1.0");
  expect(pdf.includes("/Subtype /Image")).toBe(true);
  expect(front.text).toMatch(/^Introduction.*1\. Nurikabe ★ ○.*12\/2021.*★ A good one to start with/);
  const parts = read.outline.slice(2);
  expect(parts.map(({ title }) => title)).toEqual(["1. Nurikabe", "2. Loop Battle", "3. Crosshairs", "Solutions"]);
  expect(front.links).toEqual(parts.map(({ page }) => page));
  expect(first.text).toMatch(/Inventor: Nikoli.*to make a sea.*✓ Right.*✗ Wrong.*2x2 block.*Example.*Solution/);
  expect(first.addresses).toEqual(["https://www.nikoli.co.jp/en/"]);
  expect(read.text).toMatch(/Thin Nurikabe.*Every island is a straight line.*its row and its column together/);
});

test("solutions are printed only on request", async () => {
  const [book, solutions] = await Promise.all(
    [collectionBook, solutionBook].map(async (print) => readPdf((await print(proven, { paper: "a4" })).pdf)),
  );
  expect(book.text).not.toContain("Solutions");
  expect([book, solutions].map(({ text }) => text.match(/Puzzle \d/g).length)).toEqual([8, 8]);
  expect(solutions.text).not.toContain("Rules");
});

test("each QR code opens its puzzle with nothing installed", async () => {
  const links = codesIn(await readPdf((await collectionBook(proven, { paper: "a4", player: PLAYER })).pdf));
  expect(links.map((link) => cluesOf(readPayload(link.replace(`${PLAYER}#/play/`, ""), GENRES)))).toEqual(
    proven.chapters.flatMap(({ puzzles }) => puzzles.map(({ puzzle }) => cluesOf(puzzle))),
  );
});

test("a code holds only the clues, and is left out with a warning if it would be too fine", async () => {
  const secrets = { solution: SOLUTION, meta: { hush: 1 }, source: "https://example.com/solved", id: "seed" };
  const note = Array.from({ length: 150 }, (_, i) =>
    Math.sin(i + 1)
      .toString(36)
      .slice(3),
  ).join(" ");
  const puzzles = [{ puzzle: { ...SOUND, ...secrets } }, { puzzle: { ...SOUND, title: note } }];
  const book = await collectionBook((await proved(collectionText({ puzzles }))).proven, {
    paper: "a4",
    player: PLAYER,
  });
  const files = codesIn(await readPdf(book.pdf)).map((link) => JSON.parse(textOfPayload(link.split("/").at(-1))));
  expect(files).toEqual([{ format: 1, genre: "nurikabe", ...SOUND }]);
  expect(book.warnings).toEqual([
    expect.stringMatching(/c\.yaml:1: Puzzle 2 of Nurikabe is printed without a QR code/),
  ]);
});

test.each([60, LONGEST_IN_A_CODE])(
  "a code of %i characters is read from a picture at 200 dots to the inch",
  (length) => {
    const address = PLAYER.padEnd(length, "aZ-9_");
    const code = qrCode(address);
    const groups = code.groups.map((group) => ({ ...group, x: 6, y: 6 }));
    const svg = svgOf({ width: code.width + 12, height: code.height + 12, groups }, "");
    const { pixels, width, height } = new Resvg(svg, {
      fitTo: { mode: "zoom", value: 200 / 72 },
      font: { loadSystemFonts: false },
    }).render();
    expect(jsQR(new Uint8ClampedArray(pixels), width, height)?.data).toBe(address);
    expect(code.width).toBeLessThan((60 * 72) / 25.4);
  },
);

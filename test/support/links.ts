import { readdirSync, readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { publicFile } from "../../src/formats/link.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";

export const SHIPPED = readdirSync("puzzles")
  .filter((name) => name.endsWith(".yaml"))
  .flatMap((name) => readPuzzles(readFileSync(`puzzles/${name}`, "utf8"), GENRES));

/** The clues of a puzzle as a file has them, with its lists in order. */
export function cluesIn(puzzle) {
  const { format, id, title, author, source, ...clues } = publicFile(puzzle);
  return Object.fromEntries(
    Object.entries(clues).map(([key, value]) => [key, Array.isArray(value) ? [...new Set(value)].sort() : value]),
  );
}

/** The clues of the one puzzle in a link, with the warnings. */
export function read(link, options = {}) {
  const warnings = [];
  const [puzzle] = parse(link, { ...options, onWarning: (warning) => warnings.push(warning) });
  return { ...cluesIn(puzzle), warnings };
}

export const inflated = (link, key) =>
  inflateRawSync(Buffer.from(new RegExp(`&${key}=([^&]*)`).exec(link)[1], "base64")).toString();
export const penpaLinkOf = (text) => `https://example.org/#m=solve&p=${deflateRawSync(text).toString("base64")}`;

/** A sheet to draw on by Penpa+'s point numbers, worked out apart from the code under test. */
export function penpaSheet(rows, columns) {
  const [stride, count] = [columns + 4, (columns + 4) * (rows + 4)];
  const cell = (row, column) => (row + 2) * stride + column + 2;
  const block = (top, left, height, width) =>
    Array.from({ length: height * width }, (_, i) => cell(top + Math.floor(i / width), left + (i % width)));
  const dot = (row, column) => count + cell(row - 1, column - 1);
  return {
    cell,
    block,
    dot,
    below: (row, column) => 2 * count + cell(row, column),
    beside: (row, column) => 3 * count + cell(row, column),
    quarter: (row, column, which) => 4 * count + 4 * cell(row, column) + which,
    edge: (from, to) => `${dot(...from)},${dot(...to)}`,
    link(
      layers,
      { cells = block(0, 0, rows, columns), grid = "121", view = "0,1,1", title = "", rules = "", more = {} } = {},
    ) {
      const lines = Object.assign(
        [
          `square,${columns},${rows},38,${view},0,0,0,0,0,0,0,0,Title: ${title.replaceAll(",", "%2C")},,,${rules.replaceAll(",", "%2C").replaceAll("\n", "%2D")}`,
          "[0,0,0,0]",
          JSON.stringify([...grid]),
          JSON.stringify(layers),
          "",
          JSON.stringify(cells.map((point, i) => point - (cells[i - 1] ?? 0))),
        ],
        more,
      );
      return penpaLinkOf(lines.join("\n"));
    },
  };
}

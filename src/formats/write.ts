import { Document, isScalar, visit } from "yaml";
import { InputError } from "../base/errors.ts";
import { writeTable } from "../notation/table.ts";
import { arePackedDigits } from "../notation/unclear-rows.ts";
import type { Written } from "../puzzle/genre.ts";
import { writeProgress } from "../puzzle/progress.ts";
import { PLACE, type Puzzle } from "../puzzle/puzzle.ts";
import { rulesFileOf } from "./genre-file.ts";

export const FORMAT_VERSION = 1;

/** A puzzle file as plain data. As JSON it is a puzzle file too. */
export type PuzzleFile = Readonly<Record<string, unknown>>;

export function fileOf(puzzle: Puzzle): PuzzleFile {
  const { genre, attached } = puzzle;
  const { id, title, author, source, meta, key, solution, progress } = attached;
  const keyed = (genre.keys ?? []).map((each) => {
    if (!each.write)
      throw new InputError(`The key "${each.keys[0]}" of ${genre.name} has no "write", so it cannot be saved.`);
    return each.write(puzzle.get(each), puzzle);
  });
  const rules = rulesFileOf(genre);
  const clash = keyed.flatMap(Object.keys).find((name) => name in rules);
  if (clash)
    throw new InputError(
      `A puzzle of ${genre.name} cannot be saved with its rules, since both have the key "${clash}". Use "base" in its genre file.`,
    );
  const file = {
    format: FORMAT_VERSION,
    genre: genre.id,
    id,
    title,
    author,
    source,
    ...rules,
    grid: genre.gridless ? undefined : writeGrid(puzzle),
    ...Object.assign({}, ...keyed),
    key: key?.length ? key.map(({ name }) => name) : undefined,
    solution: solution?.write(),
    progress: progress && writeProgress(puzzle, progress),
    meta,
  };
  return Object.fromEntries(Object.entries(file).filter(([, value]) => value !== undefined));
}

/** Equal for puzzles with the same clues. */
export function cluesOf(puzzle: Puzzle): string {
  const blank = Object.fromEntries(Object.keys(puzzle.attached).map((key) => [key, undefined]));
  return JSON.stringify(fileOf(puzzle.attach(blank)));
}

/** A column that would be taken for rows of digits is written as lists of cells. */
function writeGrid({ grid, tokens, attached }: Puzzle): Written {
  const places = new Set(attached.places);
  const shown = tokens.map((token, cell) => (token === "." && places.has(cell) ? PLACE : token));
  return grid.width === 1 && arePackedDigits(shown)
    ? shown.map((token) => [token])
    : writeTable(grid, (cell) => shown[cell]);
}

/** A replacement character in a file is refused as text that did not decode, so it is written as an escape. */
const escaped = (text: string): string => text.replaceAll("\uFFFD", "\\uFFFD");

export const jsonOf = (file: PuzzleFile): string => escaped(JSON.stringify(file));

/** What these keys hold is no layer, even where it has several lines. */
const AS_TYPED = ["meta", "question", "note", "readings", "define", "rules"];

/** Layers stand below a bar with their columns lined up, and lists of single words on one line. */
export function yamlOf(file: PuzzleFile): string {
  const document = new Document(file);
  visit(document, {
    Pair(_, { key }, path) {
      return path.length === 2 && isScalar(key) && AS_TYPED.includes(`${key.value}`) ? visit.SKIP : undefined;
    },
    Scalar(_, node) {
      if (typeof node.value === "string" && node.value.endsWith("\n")) node.value = linedUp(node.value);
    },
    Seq(_, node) {
      const words = node.items.map((item) => (isScalar(item) ? `${item.value}` : ""));
      // In brackets, lone cells could be taken for one line through them.
      node.flow = words.every((word) => /^[^\s,]+$/.test(word) && !/^r\d+c\d+$/.test(word));
    },
  });
  visit(document, {
    Scalar(_, node) {
      if (`${node.value}`.includes("\uFFFD")) node.type = "QUOTE_DOUBLE";
    },
  });
  return escaped(document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}

/** Tokens are padded on the right, since YAML takes a first row that is indented further for an error. */
function linedUp(layer: string): string {
  const rows = layer
    .trimEnd()
    .split("\n")
    .map((row) => row.split(" "));
  if (rows.some(({ length }) => length !== rows[0].length)) return layer;
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map(
      (row) =>
        `${row
          .map((token, column) => token.padEnd(widths[column]))
          .join(" ")
          .trimEnd()}\n`,
    )
    .join("");
}

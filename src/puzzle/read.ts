import { listed, quoted } from "../base/words.ts";
import { Grid } from "../grid/grid.ts";
import { fieldOf } from "../notation/data.ts";
import {
  asMapping,
  type Field,
  LARGEST_NUMBER,
  type MappingField,
  optional,
  reject,
  required,
} from "../notation/field.ts";
import { LONGEST_SIDE, type Row, readRows } from "../notation/rows.ts";
import { type IsToken, meantToken, plainText } from "../notation/spelling.ts";
import { rejectSwallowedCells } from "../notation/swallowed.ts";
import { fitted, tableOf, unspaced, writeTable } from "../notation/table.ts";
import { arePackedDigits, rejectGaps, rejectRulings } from "../notation/unclear-rows.ts";
import { Board } from "./board.ts";
import type { Genre } from "./genre.ts";
import { kindOf, PLACE, Puzzle } from "./puzzle.ts";

export { LONGEST_SIDE };

/** Characters that are easily typed for others. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  O: "0",
  o: "0",
  "0": "o",
  l: "1",
  I: "1",
  ",": ".",
  x: "#",
  X: "#",
  "#": "x",
};

export interface ReadOptions {
  /** Its grid may mark cells that are to get a clue. */
  readonly isDraft?: boolean;
  /** Areas that the generator can draw may be left out. They are then one that covers the grid. */
  readonly mayLackAreas?: boolean;
}

/** The clues of a puzzle, from a mapping that holds `grid` and the genre's own keys. */
export function readClues(genre: Genre, file: MappingField, options?: ReadOptions): Puzzle {
  let puzzle = genre.gridless ? Puzzle.of(genre, Grid.of(0, 0)) : readGrid(genre, required(file, "grid"), options);
  for (const key of genre.keys ?? []) {
    const [name] = key.keys;
    const isLeftOut =
      options?.mayLackAreas && key.editing?.kind === "areas" && key.setting?.vary && !optional(file, name);
    const whole = isLeftOut && asMapping(fieldOf({ [name]: writeTable(puzzle.grid, () => "a") }), [name]);
    puzzle = puzzle.with(key, key.read(whole || file, puzzle));
  }
  return puzzle;
}

/** A puzzle with the clues of a `grid` layer alone. */
export function readGrid(genre: Genre, field: Field, { isDraft = false }: ReadOptions = {}): Puzzle {
  const isPlace = (token: string): boolean => token === PLACE && genre.grid.length > 0 && !kindOf(genre, token);
  const isToken = (token: string): boolean => token === "." || kindOf(genre, token) !== undefined || isPlace(token);
  const typed = readRows(field, { isToken });
  const rows = splitRows(typed, field, genre, isToken);
  rejectSwallowedCells(field, rows.length > 0 ? usualWidth(rows) : undefined, isToken);
  if (rows.every(({ tokens }) => tokens.length === 0))
    reject(field, 'there are no rows. They go below "grid: |", indented by two spaces.');
  const [height, width] = [rows.length, usualWidth(rows)];
  if (Math.max(height, width) > LONGEST_SIDE) {
    reject(field, `${height} rows of ${width} cells are too many. The limit is ${LONGEST_SIDE} each way.`);
  }
  rejectRulings(field, typed);
  rejectGaps(field, typed);
  const grid = Grid.of(height, width);
  const table = tableOf(field, rows, grid, isToken);
  if (genre.square && height !== width)
    reject(field, `${genre.name} needs a square grid, not ${height} rows of ${width}.`);
  const odd = table.tokens.findIndex((token) => !isToken(token));
  if (odd >= 0) {
    if (Number(/\d+/.exec(table.tokens[odd])?.[0]) > LARGEST_NUMBER)
      table.reject(odd, `is too large. The limit for a number is ${LARGEST_NUMBER}.`);
    const meant = nearTokens(table.tokens[odd]).find(isToken);
    const allowed = listed([".", ...genre.grid.map(({ syntax }) => syntax)], "or");
    table.reject(
      odd,
      `is no clue of ${genre.name}, which takes ${allowed}${meant ? `. Did you mean ${quoted(meant)}?` : ""}`,
    );
  }
  const places = grid.points.filter((cell) => isPlace(table.tokens[cell]));
  if (places.length === 0) return Puzzle.of(genre, grid, table.tokens);
  if (!isDraft)
    table.reject(
      places[0],
      `is no clue of ${genre.name}. In a draft it marks a cell that is to get one: "gridwright generate --from" fills those, and "gridwright deduce --more-clues" reads them`,
    );
  const tokens = table.tokens.map((token) => (isPlace(token) ? "." : token));
  return Puzzle.of(genre, grid, tokens).attach({ places });
}

/** A draft with a token in each place, and with stand-ins for the clues that a written answer cannot be read without. */
export function withCluesFor(draft: Puzzle, answer: Field | undefined): Puzzle {
  let puzzle = draft;
  for (const cell of draft.attached.places ?? []) if (!puzzle.hasClue(cell)) puzzle = puzzle.withToken(cell, PLACE);
  for (const layer of draft.genre.answer) {
    const field = answer?.kind === "mapping" ? optional(answer, layer.name) : undefined;
    if (field && layer.withStandIns) puzzle = layer.withStandIns(puzzle, field);
  }
  return puzzle;
}

/** A whole answer, from a mapping of the genre's answer layers. */
export function readAnswer(puzzle: Puzzle, field: Field): Board {
  const layers = puzzle.genre.answer;
  const mapping = asMapping(
    field,
    layers.map(({ name }) => name),
  );
  return new Board(
    layers,
    layers.map((layer) => layer.read(puzzle, required(mapping, layer.name))),
  );
}

/** Rows without spaces are read a character at a time, unless they make sense as one column. */
function splitRows(rows: Row[], field: Field, { square }: Genre, isToken: IsToken): Row[] {
  const isWord = ({ tokens }: Row): boolean => tokens.length === 1 && tokens[0] !== "";
  // Nobody pads a lone number with zeros.
  const isCell = ({ tokens: [word] }: Row): boolean =>
    meantToken(word, isToken) !== undefined && !/^0\d/.test(plainText(word));
  const spaced = rows.filter((row) => !isWord(row));
  if (spaced.length === 0) {
    const listsCells = field.kind === "list" && field.items.every(({ kind }) => kind === "list");
    const isPacked = !listsCells && arePackedDigits(rows.map(({ tokens }) => tokens[0]));
    return rows.every(isCell) && !isPacked && !(square && rows.length > 1) ? rows : rows.map(unspaced);
  }
  const width = usualWidth(spaced);
  return rows.map((row) => (isWord(row) && !isCell(row) ? fitted(row, width) : row));
}

/** The commonest length of a row, so that the odd one out gets the blame. */
function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { tokens } of rows) counts.set(tokens.length, (counts.get(tokens.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function nearTokens(token: string): string[] {
  const characters = [...token];
  return [
    characters.map((character) => LOOKALIKES[character] ?? character).join(""),
    [...characters.slice(1), characters[0]].join(""),
    token.replace(/[,;]$/, ""),
  ];
}

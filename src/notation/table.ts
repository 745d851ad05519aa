import { counted, quoted } from "../base/words.ts";
import type { Lattice } from "../grid/lattice.ts";
import { type Field, reject } from "./field.ts";
import { cellOf, type Row, readRows } from "./rows.ts";
import { charactersOf, type IsToken, meantToken } from "./spelling.ts";
import { rejectSwallowedCells } from "./swallowed.ts";

export { type Row, readRows };

/** The tokens of a layer in reading order, and a way to refuse one. */
export interface Table {
  readonly tokens: readonly string[];
  /** Whether nothing stood there, as in an empty cell of a spreadsheet. Its token is a dot. */
  isBlank(point: number): boolean;
  reject(point: number, cause: string): never;
}

const anyToken: IsToken = () => true;

/** A row written without spaces, as one token a character. */
export function unspaced(row: Row): Row {
  return { ...row, tokens: charactersOf(row.tokens.join("")) };
}

/** `count` tokens from a row: as spaced if that fits, or else one a character. */
export function fitted(row: Row, count: number): Row {
  return row.tokens.length === 1 && charactersOf(row.tokens[0]).length === count ? unspaced(row) : row;
}

/** Where `isToken` refuses a token, its other spellings are tried: another case, a plain form, a dot for a dash. */
export function tableOf(field: Field, rows: readonly Row[], lattice: Lattice, isToken = anyToken): Table {
  const unit = lattice.kind === "cells" ? "" : " (one for each dot)";
  for (const [i, { tokens, line }] of rows.entries()) {
    if (tokens.length === lattice.width) continue;
    reject(field, `row ${i + 1} has ${counted(tokens.length, "token")}, but ${lattice.width} are needed${unit}.`, line);
  }
  if (rows.length !== lattice.height) {
    reject(field, `there are ${counted(rows.length, "row")}, but ${lattice.height} are needed${unit}.`);
  }
  const written = rows.flatMap((row) => row.tokens);
  return {
    tokens: written.map((token) => meantToken(token, isToken) ?? token),
    isBlank: (point) => written[point] === "",
    reject: (point, cause) =>
      reject(field, `${quoted(written[point])} at ${lattice.name(point)} ${cause}`, rows[lattice.row(point)].line),
  };
}

/** A layer with one token for each point of a lattice. */
export function readTable(field: Field, lattice: Lattice, isToken = anyToken): Table {
  const { height, width } = lattice;
  const fits = (rows: readonly Row[]): boolean =>
    rows.length === height && rows.every((row) => fitted(row, width).tokens.length === width);
  const rows = readRows(field, { fits });
  if (!fits(rows)) rejectSwallowedCells(field, width, (token) => token.length <= 4 && isToken(token));
  return tableOf(
    field,
    rows.map((row) => fitted(row, width)),
    lattice,
    isToken,
  );
}

/** One line of `count` tokens, which may also be written as a column or as a list. */
export function readLine(field: Field, count: number, isToken = anyToken): string[] {
  const joined = (rows: readonly Row[]): readonly string[] =>
    fitted({ tokens: rows.flatMap((row) => row.tokens), line: field.line }, count).tokens;
  const fits = (rows: readonly Row[]): boolean => joined(rows).length === count;
  const isListOfCells = field.kind === "list" && field.items.length > 1;
  const tokens = isListOfCells ? field.items.map(cellOf) : joined(readRows(field, { fits }));
  if (tokens.length !== count) {
    const found = counted(tokens.length, "token");
    reject(field, `there are ${found}, but ${count} are needed. Write . where there is no clue.`);
  }
  return tokens.map((token) => meantToken(token, isToken) ?? token);
}

export function writeTable(lattice: Lattice, tokenAt: (point: number) => string | number): string {
  return lattice.rows.map((row) => `${row.map((point) => tokenAt(point)).join(" ")}\n`).join("");
}

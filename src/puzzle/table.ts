import type { Lattice } from "../grid/lattice.ts";
import { asText, type Field, reject, type TextField } from "./field.ts";
import { counted, quoted } from "./words.ts";

/** One row of a layer, with the line of the file that it stands on. */
export interface Row {
  readonly tokens: readonly string[];
  readonly line: number;
}

/** The tokens of a layer in reading order, and a way to refuse one. */
export interface Table {
  readonly tokens: readonly string[];
  reject(point: number, cause: string): never;
}

/** The rows of a layer, split at white space. */
export function readRows(field: Field): Row[] {
  const source = asText(field);
  if (source.folded) reject(field, `YAML joins these rows into one line. Put a | after "${lastKey(field)}:".`);
  const rows = source.text
    .split("\n")
    .map((text, i) => ({ tokens: text.split(/\s+/).filter(Boolean), line: source.line + (source.block ? i : 0) }))
    .filter(({ tokens }) => tokens.length > 0);
  rejectSwallowedCells(source, rows);
  return rows;
}

/** A row written without spaces, as one token a character. */
export function unspaced(row: Row): Row {
  return { ...row, tokens: [...row.tokens.join("")] };
}

/** `count` tokens from a row: as spaced if that fits, or else one a character. */
export function fitted(row: Row, count: number): Row {
  return row.tokens.length === 1 && [...row.tokens[0]].length === count ? unspaced(row) : row;
}

export function tableOf(field: Field, rows: readonly Row[], lattice: Lattice): Table {
  const unit = lattice.kind === "cells" ? "" : " (one for each dot)";
  for (const [i, { tokens, line }] of rows.entries()) {
    if (tokens.length === lattice.width) continue;
    reject(field, `row ${i + 1} has ${counted(tokens.length, "token")}, but ${lattice.width} are needed${unit}.`, line);
  }
  if (rows.length !== lattice.height) {
    reject(field, `there are ${counted(rows.length, "row")}, but ${lattice.height} are needed${unit}.`);
  }
  const tokens = rows.flatMap((row) => row.tokens);
  return {
    tokens,
    reject: (point, cause) =>
      reject(field, `${quoted(tokens[point])} at ${lattice.name(point)} ${cause}`, rows[lattice.row(point)].line),
  };
}

/** A layer with one token for each point of a lattice. */
export function readTable(field: Field, lattice: Lattice): Table {
  const rows = readRows(field).map((row) => fitted(row, lattice.width));
  return tableOf(field, rows, lattice);
}

export function writeTable(lattice: Lattice, tokenAt: (point: number) => string | number): string {
  return lattice.rows.map((row) => `${row.map((point) => tokenAt(point)).join(" ")}\n`).join("");
}

const lastKey = (field: Field): string => field.key.split(".").at(-1) ?? field.key;

/** To YAML a `#` after a space begins a comment, which would quietly drop cells or a whole row. */
function rejectSwallowedCells(source: TextField, rows: readonly Row[]): void {
  const { comment } = source;
  if (!comment) return;
  const words = comment.text.trim().split(/\s+/);
  const width = rows.length > 0 ? rows[0].tokens.length : words.length;
  const looksLikeCells = words.every((word) => word.length <= 3 || !/\p{L}{3}/u.test(word));
  if (!looksLikeCells || (comment.line !== source.line && words.length !== width)) return;
  const advice = `Write "${lastKey(source)}: |" and indent every row equally below it.`;
  reject(source, `YAML takes ${quoted(comment.text)} for a comment. ${advice}`, comment.line);
}

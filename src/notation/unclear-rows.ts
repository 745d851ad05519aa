// A grid's rows give its size, so nothing else can show that they were read in another way than they were meant.

import { quoted } from "../base/words.ts";
import { type Field, linesOf, reject } from "./field.ts";
import { type Row, SEPARATORS } from "./rows.ts";
import { charactersOf, isEmptySign, plainText } from "./spelling.ts";

const signsIn = ({ tokens }: Row): string[] => tokens.flatMap(charactersOf).filter(isEmptySign);

/** Refuses a line of dashes that may rule the grid off. `rows` are as they were typed, with or without spaces. */
export function rejectRulings(field: Field, rows: readonly Row[]): void {
  const isStroke = ({ tokens }: Row): boolean => /^[-_]{2,}$/.test(plainText(tokens.join("")));
  const others = rows.filter((row) => !isStroke(row));
  if (others.length === rows.length) return;
  const signs = new Set(others.flatMap(signsIn).map(plainText));
  const areSpaced = others.some(({ tokens }) => tokens.length > 1);
  const ruling = rows.find(
    (row) =>
      isStroke(row) &&
      ((areSpaced && row.tokens.length === 1) || (signs.size > 0 && !signs.has(plainText(row.tokens[0][0] ?? "")))),
  );
  if (!ruling) return;
  const advice = "Write empty cells as the other rows do. A --- between two puzzles starts at the left margin.";
  reject(
    field,
    `${quoted(ruling.tokens.join(" "))} could be a row of empty cells or a mere line. ${advice}`,
    ruling.line,
  );
}

/** Refuses rows that have no sign for an empty cell, and spaces where one would fit. */
export function rejectGaps(field: Field, rows: readonly Row[]): void {
  if (field.kind !== "text" || rows.some((row) => signsIn(row).length > 0)) return;
  const typed = linesOf(field);
  if (typed.some(({ text }) => SEPARATORS.some((separator) => separator.test(text)))) return;
  const lines = typed
    .map(({ text, line }) => ({ line, words: [...text.matchAll(/\S+/g)] }))
    .filter(({ words }) => words.length > 0);
  // Lining tokens up takes as many spaces as their lengths differ.
  const lengths = lines.flatMap(({ words }) => words.map(([word]) => word.length));
  const slack = lengths.reduce((a, b) => Math.max(a, b), 0) - lengths.reduce((a, b) => Math.min(a, b), Infinity);
  // Without a bar, YAML has trimmed the first line.
  const indented = lines.slice(field.block ? 0 : 1);
  const margin = Math.min(...indented.map(({ words }) => words[0].index));
  const gapsOf = (words: readonly RegExpExecArray[]): number[] =>
    words.slice(1).map(({ index }, i) => index - words[i].index - words[i][0].length);
  const gaps = lines.flatMap(({ words }) => gapsOf(words));
  const narrowest = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  const isAiry = lines.length > 1 && lines.every(({ words }) => words.length > 2);
  const usual = isAiry ? narrowest : Math.min(narrowest, 2);
  const odd =
    indented.find(({ words }) => words[0].index - margin > slack) ??
    lines.find(({ words }) => gapsOf(words).some((gap) => gap > usual + slack));
  if (odd) reject(field, "the spaces in this row could stand for empty cells. Write . in each empty cell.", odd.line);
}

/** Whether a column of numbers is rows of digits: no clue of a column counts more cells than it has. */
export const arePackedDigits = (words: readonly string[]): boolean =>
  words.every((word) => /^\d{2,}$/.test(plainText(word))) &&
  words.some((word) => Number(plainText(word)) > words.length);

// Rewrites what people type, and YAML rejects, into the YAML that they mean. Every line keeps its number.

import { InputError } from "../base/errors.ts";

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const ODD_CHARACTER = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff｜]/;
/** Indentation, dashes, a key and a bar, with spaces of any kind between them. */
const OPENING = /^(?:[^\S\n]|[-\u200b]){0,200}(?:[a-z][\w-]{0,40}:[^\S\n]{0,200}(?:[|｜][^\S\n]{0,200}$)?)?/gim;

/** YAML knows only the plain space, where web pages and input methods give others. */
export function withPlainSpaces(text: string): string {
  if (!ODD_CHARACTER.test(text)) return text;
  return text.replace(OPENING, (opening) =>
    opening
      .replace(/[\u200b\ufeff]/g, "")
      .replace(ODD_SPACE, " ")
      .replace("｜", "|"),
  );
}

const KEY = String.raw`\p{L}[\p{L}\d _-]{0,40}:`;
/** Indentation with any dashes, a key if there is one, and the value. */
const ENTRY = new RegExp(String.raw`^([ \t]*(?:-[ \t]+){0,40})(${KEY}(?!\S))?(.*)$`, "su");
const KEYED = new RegExp(String.raw`^[ \t]*(?:-[ \t]+){0,40}(?:${KEY}|["'][^"']*["']:)`, "u");
const ODD_COLON = /^([ \t]*\p{L}[\p{L}_-]{0,40}(?=:[^\s/\\])|[ \t]*[a-z][\w -]{0,40}(?=：))[:：]/iu;
const BLOCK_HEADER = /^[|>][+\d-]{0,2}(?:\s+#.*)?$/;
const TAB = "    ";

export function mendHabits(text: string, firstLine: number): string {
  if (/^(?:---)?\s*[{[]/.test(text)) return text;
  const lines = text.split("\n").map((line) => (/^```\w*\s*$/.test(line) ? "" : line));
  for (let at = 0; at < lines.length; ) {
    try {
      at = mendEntry(lines, at);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, firstLine + at + 1) : error;
    }
  }
  return lines.join("\n");
}

const isBlank = (line: string): boolean => line.trim() === "";
const isComment = (line: string): boolean => line.trimStart().startsWith("#");
const isItem = (line: string): boolean => /^[ \t]*-(?!\S)/.test(line);
const spacesBefore = (line: string): number => line.search(/[^ ]|$/);
const indentOf = (line: string): number => line.slice(0, line.search(/[^ \t]|$/)).replaceAll("\t", TAB).length;
/** It holds no word, other than the directions of lines. */
const isRow = (line: string): boolean => !/:|(?![nesw]{3})\p{L}{3}/iu.test(line);

/** Mends the line `at` with the rows that belong to it, and returns the line after them. */
function mendEntry(lines: string[], at: number): number {
  if (/^(?:---|\.\.\.)(?!\S)/.test(lines[at])) return at + 1;
  const [, typedLead = "", key = "", rest = ""] = ENTRY.exec(lines[at].replace(ODD_COLON, "$1: ")) ?? [];
  const lead = typedLead.replaceAll("\t", TAB);
  const value = rest.trim();
  const column = key ? lead.length : lead.lastIndexOf("-");
  lines[at] = lead + key + rest;
  if (column >= 0 && BLOCK_HEADER.test(value)) {
    const end = endOfRows(lines, at, column, key !== "");
    if (!/^.[+-]?\d/.test(value)) indentRows(lines, at, end, column);
    return end;
  }
  if (key && (value === "" || (value.startsWith("#") && !isRow(value)))) {
    const end = endOfRows(lines, at, column, false);
    if (!needsBar(lines.slice(at + 1, end), column)) return at + 1;
    lines[at] = `${lead}${key} |`;
    indentRows(lines, at, end, column);
    return end;
  }
  lines[at] = lead + key + (key && needsQuotes(value) ? inQuotes(rest) : withQuotedSigns(rest));
  return at + 1;
}

/** Rows reach as far as lines are indented, and on over lines that can be nothing but rows. */
function endOfRows(lines: readonly string[], at: number, column: number, dashIsCell: boolean): number {
  let end = at + 1;
  for (let next = end; next < lines.length; next++) {
    const line = lines[next];
    const indent = indentOf(line);
    if (isBlank(line) ? !line.includes("\t") : indent <= column && isComment(line)) continue;
    const isStray =
      isRow(line) && !/^(?:---|\.\.\.)(?!\S)/.test(line) && (!isItem(line) || (dashIsCell && indent === column));
    if (indent <= column && !isStray) break;
    end = next + 1;
  }
  return end;
}

/** Whether these are rows that YAML cannot read as a list, a mapping or plain text. */
function needsBar(lines: readonly string[], column: number): boolean {
  const filled = lines.filter((line) => !isBlank(line));
  const rows = filled.filter((line) => !isComment(line));
  if (rows.length === 0 || !filled.every(isRow) || rows.some((row) => /^[\s-]*[[\]{"'|>]/.test(row))) return false;
  return !rows.every(isItem) && filled.some((line) => spacesBefore(line) <= column || /#|^\s*[-?,*]/.test(line));
}

/** Indents the rows below the line `header`, unless YAML can read them as they are. Their columns stay in line. */
function indentRows(lines: string[], header: number, to: number, column: number): void {
  const from = header + 1;
  const body = lines.slice(from, to);
  const rows = body.filter((line) => /[^ ]/.test(line));
  if (rows.length === 0) return;
  const usual = spacesBefore(rows[0]);
  if (usual > column && rows.every((row) => spacesBefore(row) >= usual)) return;
  if (rows.some((row) => spacesBefore(row) < usual && KEYED.test(row))) return;
  // Among unindented rows of three, YAML has already taken ... or --- for the end of the document.
  if (rows.some((row) => /^[^\s,;]{3} *$/.test(row)))
    throw new InputError("Indent the rows by two spaces: at the start of a line, YAML takes ... for the end.");
  let tabs = Math.floor(column / TAB.length) + 1;
  while (!rows.every((row) => isBlank(row) || row.startsWith("\t".repeat(tabs)))) tabs--;
  const indent = new RegExp(`^\\t{0,${tabs}}`);
  const unindented = body.map((line) => line.replace(indent, ""));
  const hasEmptyCell = rows.some(isBlank) || unindented.some((row) => /^ *\t|\t\t|\t$/.test(row));
  if (tabs > 0 && hasEmptyCell && !unindented.some((row) => /[._-]|\S +\S/.test(row)))
    throw new InputError("Indent with spaces: the tab at the start of these rows could also be an empty cell.");
  for (const [i, row] of unindented.entries()) lines[from + i] = row && " ".repeat(column + 2) + row;
  lines[header] = lines[header].replace(/[|>]/, (bar) => `${bar}2`);
}

const withoutComment = (value: string): string => value.split(/[ \t]#/, 1)[0];

/** Text that starts with one of YAML's signs, or holds a colon. */
function needsQuotes(value: string): boolean {
  if (/^["'[{&!|>#]/.test(value)) return false;
  return /^(?:[-?](?!\S)|[,@`%])|:(?!\S)/.test(withoutComment(value));
}

/** YAML's tag for plain text. It marks text that was typed without quotes and got them here. */
export const MENDED = "!";

function inQuotes(rest: string): string {
  const value = withoutComment(rest).replace(/(?<! ) +$/, "");
  return ` ${MENDED} ${JSON.stringify(value.slice(1))}${rest.slice(value.length)}`;
}

/** In square brackets, a cell that is a lone sign. */
function withQuotedSigns(rest: string): string {
  if (!/^\s*\[[^"']*$/.test(rest)) return rest;
  return rest.replace(/([[,] {0,9})([-#?*])(?= {0,9}[,\]])/g, '$1"$2"');
}

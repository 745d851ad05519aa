import { asText, type Field, type ListField, linesOf, reject, type SourceLine, type TextField } from "./field.ts";
import { charactersOf, isEmptySign, visible } from "./spelling.ts";

export const LONGEST_SIDE = 128;
/** Room for the longest token in every cell, lined up generously. */
const LONGEST_ROW = 100 * LONGEST_SIDE;

/** One row of a layer, with the line of the file that it stands on. A cell that was left blank is "". */
export interface Row {
  readonly tokens: readonly string[];
  readonly line: number;
}

/** What is known of a layer before it is read. */
export interface Expected {
  fits?(rows: readonly Row[]): boolean;
  /** Tells a token that holds a comma from two tokens. */
  isToken?(token: string): boolean;
}

export const SEPARATORS: readonly RegExp[] = [/[,，、]/, /[;；]/, /\t/];

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** As a spreadsheet writes them, perhaps in quotes. */
export const cellsOf = (text: string, separator: RegExp): string[] =>
  text.split(separator).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));

export const lastKey = (field: Field): string => field.key.split(".").at(-1) ?? field.key;

/** The rows of a layer, from text or from a list. */
export function readRows(field: Field, expected: Expected = {}): Row[] {
  if (field.kind === "mapping")
    reject(field, `rows belong here, and YAML reads a mapping. Put a | after "${lastKey(field)}:".`);
  if (field.kind === "text") return textRows(field, expected);
  checkRowCount(field, field.items.length);
  rejectDashes(field);
  if (field.items.some(({ kind }) => kind === "list")) return field.items.flatMap((item) => listedRow(item, expected));
  return split(field, field.items.flatMap(itemLines), expected);
}

/** The cell that an item of a list stands for. */
export function cellOf(item: Field): string {
  // To YAML a lone dash is a list and a lone question mark a mapping, each with nothing in it.
  const inner = item.kind === "list" ? item.items : item.kind === "mapping" ? [...item.entries.values()] : [];
  if (inner.length === 1 && inner[0].kind === "text" && inner[0].text === "") {
    if (item.kind === "list") return "";
    if (item.kind === "mapping" && item.entries.has("")) return "?";
  }
  const { text, bare } = asText(item);
  return bare && /^(?:null|~)$/i.test(text) ? "" : visible(text).trim();
}

/** Without a bar YAML joins lines, and keeps only blank ones. People mean the lines, and programs what YAML reads. */
function textRows(field: TextField, expected: Expected): Row[] {
  const lines = linesOf(field);
  const mayBeFolded = field.typed?.some(({ text }) => /^ *$/.test(text)) && field.text.trim().includes("\n");
  if (!mayBeFolded) return split(field, lines, expected);
  const joined = split(field, linesOf({ ...field, typed: undefined }), expected);
  // A program folds each row of a wide layer into several lines.
  if (lines.filter(({ text }) => text.trim()).length > LONGEST_SIDE) return joined;
  const typed = split(field, lines, expected);
  if (joined.length === typed.length || !isRectangle(joined) || expected.fits?.(typed)) return typed;
  if (!isRectangle(typed) || expected.fits?.(joined)) return joined;
  return reject(field, `YAML joins some of these rows. Put a | after "${lastKey(field)}:".`);
}

function listedRow(item: Field, expected: Expected): Row[] {
  if (item.kind !== "list") return split(item, itemLines(item), expected);
  const tokens = item.items.map(cellOf);
  return [{ tokens: tokens.length === 1 && tokens[0] ? wordsOf(tokens[0]) : tokens, line: item.line }];
}

function itemLines(item: Field): readonly SourceLine[] {
  return item.kind === "text" ? linesOf(item) : reject(item, "YAML reads this row as a mapping. Put it in quotes.");
}

/** Where a dash stands for an empty cell, the dash that starts a line may be one too. */
function rejectDashes(list: ListField): void {
  if (list.bracketed) return;
  const hasDash = (item: Field): boolean => {
    if (item.kind === "list") return !item.bracketed && item.items.length === 1;
    if (item.kind !== "text" || !item.bare) return false;
    return item.text === "" ? !list.comments : /(?<!\S)-(?!\S)/.test(item.text);
  };
  const item = list.items.find(hasDash);
  if (!item) return;
  reject(
    item,
    `the dash that starts a row could be a cell or the mark of a list. Put a | after "${lastKey(list)}:" if it is a cell, or else put each row in quotes.`,
  );
}

function checkRowCount(field: Field, count: number): void {
  if (count > LONGEST_ROW) reject(field, `there are too many rows. The limit is ${LONGEST_SIDE} each way.`);
}

function split(field: Field, source: readonly SourceLine[], { fits, isToken }: Expected): Row[] {
  checkRowCount(field, source.length);
  const long = source.find(({ text }) => text.length > LONGEST_ROW);
  if (long) reject(field, `this row is too long. The limit is ${LONGEST_SIDE} cells each way.`, long.line);
  const filled = source.filter(({ text }) => /[^ ]/.test(text));
  if (filled.length > 4 * LONGEST_SIDE) checkRowCount(field, Number.POSITIVE_INFINITY);
  const lines = filled.map(({ text, line }) => ({ text: visible(text), line }));
  const spaced = rowsBy(lines, wordsOf).filter(({ tokens }) => tokens.length > 0);
  const separator = SEPARATORS.find(
    (sign) =>
      lines.some(({ text }) => sign.test(text)) &&
      lines.every(({ text }) => cellsOf(text, sign).every((cell) => !/\s/.test(cell))) &&
      !spaced.some(({ tokens }) => tokens.some((token) => sign.test(token) && isToken?.(token))),
  );
  if (!separator) return spaced;
  const isRow = ({ text }: SourceLine): boolean => separator.test(text) || text.trim() !== "";
  const sheet = rowsBy(lines.filter(isRow), (text) => cellsOf(text, separator));
  if (sheet.every(({ tokens }) => !tokens.includes(""))) return sheet;
  if (fits) return fits(withoutBlanks(sheet)) ? withoutBlanks(sheet) : sheet;
  return sheetOfUnknownSize(field, sheet, source);
}

const rowsBy = (lines: readonly SourceLine[], tokensOf: (text: string) => string[]): Row[] =>
  lines.map(({ text, line }) => ({ tokens: tokensOf(text), line }));

const withoutBlanks = (rows: readonly Row[]): Row[] =>
  rows.map(({ tokens, line }) => ({ tokens: tokens.filter(Boolean), line })).filter(({ tokens }) => tokens.length > 0);

const isRectangle = (rows: readonly Row[]): boolean =>
  rows.every(({ tokens }) => tokens.length === rows[0].tokens.length);

/** A smaller block of clues may well be all that a puzzle has. */
const SMALLEST_FULL_SIDE = 4;

/** Whether the cells that are not blank could be a whole grid, as a Hitori's are. */
function isSolidBlock(sheet: readonly Row[]): boolean {
  const outlines = sheet.map(({ tokens }) =>
    tokens
      .map((token) => (token ? "x" : " "))
      .join("")
      .trimEnd(),
  );
  const block = outlines.slice(outlines.findIndex(Boolean), outlines.findLastIndex(Boolean) + 1);
  const cells = block[0]?.trim() ?? "";
  return (
    Math.min(block.length, cells.length) >= SMALLEST_FULL_SIDE &&
    !cells.includes(" ") &&
    block.every((outline) => outline === block[0])
  );
}

/** A blank between separators is an empty cell, unless the rows spell their empty cells out. */
function sheetOfUnknownSize(field: Field, sheet: Row[], source: readonly SourceLine[]): Row[] {
  const advice = "Write . in each empty cell.";
  const written = withoutBlanks(sheet);
  const spellsOut = written.some(({ tokens }) => tokens.some((token) => charactersOf(token).some(isEmptySign)));
  if (spellsOut && isRectangle(written)) {
    const hasGap = ({ tokens }: Row): boolean => /x_+x/.test(tokens.map((token) => (token ? "x" : "_")).join(""));
    const starts = new Set(sheet.map(({ tokens }) => tokens.findIndex(Boolean)));
    if (!isRectangle(sheet) || (starts.size === 1 && !sheet.some(hasGap))) return written;
    reject(field, `some cells are blank and some have a sign for empty, so the size is unclear. ${advice}`);
  }
  if (isSolidBlock(sheet))
    reject(
      field,
      "the cells are all filled, but for blank ones round them, so the size is unclear. Remove the spare commas or tabs, or write . in each empty cell.",
    );
  const width = Math.max(...sheet.map(({ tokens }) => tokens.length));
  const short = sheet.find(({ tokens }) => tokens.length < width);
  if (short) {
    const cause = `this row has ${short.tokens.length} of ${width} cells. An editor may have trimmed the tabs at its end.`;
    reject(field, `${cause} ${advice}`, short.line);
  }
  const mayBeTrimmed = sheet.every(({ tokens }) => tokens.at(-1)) && source.some(({ text }) => text.includes("\t"));
  const blank = source.find(({ text, line }) => text.trim() === "" && line < sheet[sheet.length - 1].line);
  if (mayBeTrimmed && blank) reject(field, `this blank line could be a row of empty cells. ${advice}`, blank.line);
  return sheet;
}

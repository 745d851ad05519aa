// Sudokus as they are passed round: 81 characters on a line, or nine lines of nine.
import { InputError } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { counted, quoted } from "../../base/words.ts";
import { boxesOf } from "../../grid/boxes.ts";
import { Grid } from "../../grid/grid.ts";
import { writeTable } from "../../notation/table.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { carriesRules } from "../genre-file.ts";
import { MOST_DOCUMENTS, tooMany } from "../limits.ts";
import { publicFile } from "../link.ts";
import type { PuzzleFile } from "../write.ts";
import { omissions, type Reading, type WrittenLink } from "./reading.ts";
import { isRemark } from "./recognise.ts";

const SIDE = 9;
const CELLS = SIDE * SIDE;
/** No Sudoku with fewer has one solution. */
const FEWEST_GIVENS = 17;
const VARIANT = /killer|jigsaw|irregular|diagonal|\bx\b|\banti|knight|consecutive|windoku|hyper|variant/i;

/** The text of one Sudoku, or of a line that should be one. */
export interface SudokuText {
  readonly line: number;
  readonly text: string;
  /** The last line of words above it. */
  readonly heading: string;
}

const cellsIn = (text: string): string => text.replace(/[\s,;|"']/g, "").replace(/[0_*x-]/g, ".");
const isRow = (text: string): boolean => /^[\d.]{9}$/.test(cellsIn(text));
/** The lines between boxes, and the fences of Markdown. */
const isRuling = (text: string): boolean => /^(?:[-+|=*\s]+|```\w*)$/.test(text);

/** Nine rows are one text. A heading such as "Grid 01" is none, but a line that may be a damaged puzzle is. */
export function sudokusIn(text: string): SudokuText[] {
  const found: { line: number; text: string; heading: string }[] = [];
  let [rows, heading] = [0, ""];
  for (const [i, written] of text.split(/\r\n?|\n/).entries()) {
    const row = written.normalize("NFKC").trim();
    const isHeading = /\p{L}{3}/u.test(row) && !/[\d.]{9}/.test(cellsIn(row));
    if (isRemark(row) || isRuling(row) || cellsIn(row) === "") continue;
    if (isRow(row) && rows % SIDE > 0) found[found.length - 1].text += row;
    else if (isHeading) heading = row;
    else found.push({ line: i + 1, text: row, heading });
    rows = isRow(row) ? rows + 1 : 0;
    if (found.length > MOST_DOCUMENTS) throw tooMany("Sudokus", MOST_DOCUMENTS, i + 1);
  }
  return found;
}

function hasNoRepeats(cells: string): boolean {
  const grid = Grid.of(SIDE, SIDE);
  return [...grid.rows, ...grid.columns, ...boxesOf(grid)].every((house) => {
    const givens = house.map((cell) => cells[cell]).filter((digit) => digit !== ".");
    return new Set(givens).size === givens.length;
  });
}

/** Nine rows of digits could be a grid of many genres, unless they have enough givens and none repeats. */
export function looksLikeSudoku({ text }: SudokuText): boolean {
  const cells = cellsIn(text);
  return cells.length === CELLS && cells.replaceAll(".", "").length >= FEWEST_GIVENS && hasNoRepeats(cells);
}

export const isWhole = ({ text }: SudokuText): boolean => /^[\d.]{81}$/.test(cellsIn(text));

/** After the cells, collections put a comment, a rating or the solution. Any other grid may be the boxes of a variant. */
export function readSudoku({ text, heading }: SudokuText, { genre, warn, unread }: Reading): PuzzleFile {
  const [bare] = text.split("#", 1);
  const [, own = bare, rest = ""] = /^["']?([\d._*x-]{81})["']?[\s,;|](.*)$/.exec(bare) ?? [];
  const cells = cellsIn(own);
  const odd = /[^\d.]/u.exec(cells);
  if (odd)
    throw new InputError(
      `A Sudoku's cells are digits, with . or 0 for an empty one, but cell ${odd.index + 1} is ${quoted(odd[0])}.`,
    );
  if (cells.length !== CELLS)
    throw new InputError(`A Sudoku has ${CELLS} cells, but this one has ${counted(cells.length, "cell")}.`);
  const solves = (grid: string): boolean =>
    /^\d{81}$/.test(grid) && hasNoRepeats(grid) && range(CELLS).every((i) => cells[i] === "." || cells[i] === grid[i]);
  const more = rest.split(/[\s,;|"']+/).filter((field) => field !== "" && !solves(field));
  if (more.length > 0)
    (more.join("").length >= CELLS ? unread : warn)(
      `Left out, as it follows the last cell: ${quoted(more.join(" "))}.`,
    );
  const variant = genre ? undefined : [heading, text.slice(own.length)].find((words) => VARIANT.test(words));
  if (variant) unread(`${quoted(variant.trim())} names a variant, and it would be read as plain Sudoku.`);
  return { genre: "sudoku", grid: writeTable(Grid.of(SIDE, SIDE), (cell) => cells[cell]) };
}

export function writeSudokuLine(puzzle: Puzzle): WrittenLink {
  const { genre, grid, tokens } = puzzle;
  const isPlain = genre.id === "sudoku" && !carriesRules(genre) && !("regions" in publicFile(puzzle));
  const line = tokens.map((token) => token.replace(/^0+/, "")).join("");
  if (!isPlain || grid.size !== CELLS || line.length !== CELLS)
    throw new InputError(
      "A line of 81 characters can hold only a plain 9x9 Sudoku, with the usual boxes and the digits 1 to 9.",
    );
  return { link: line, warnings: omissions(puzzle, "line of 81 characters", []) };
}

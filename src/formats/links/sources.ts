import { InputError } from "../../base/errors.ts";
import { quoted } from "../../base/words.ts";
import { Grid } from "../../grid/grid.ts";
import { type Field, optional } from "../../notation/field.ts";
import type { ClueKey, Genre } from "../../puzzle/genre.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import type { ReadOptions } from "../../puzzle/read.ts";
import { genreOfPuzzle } from "../genre-file.ts";
import { checkSize, LARGEST_FILE } from "../limits.ts";
import { readPuzzle } from "../puzzle-file.ts";
import { type ParsedDocument, readDocuments, type SourceDocument } from "../yaml.ts";
import { bareGrid } from "./bare-grid.ts";
import { readSavedBoard } from "./puzzlink/saved-board.ts";
import { fileTextOf } from "./read-link.ts";
import { isVariant, type Reading } from "./reading.ts";
import {
  holdsLinks,
  holdsSudokus,
  isBareGrid,
  isLink,
  isRemark,
  isSavedBoard,
  isShortcut,
  unwrapped,
} from "./recognise.ts";
import { isWhole, looksLikeSudoku, readSudoku, type SudokuText, sudokusIn } from "./sudoku-lines.ts";
import { Overlay, onLine, type Supplement } from "./supplement.ts";

const MOST_LINKS = 10_000;

/** One puzzle of an input, with what was left out in reading it. */
export interface Source {
  readonly document: SourceDocument;
  readonly warnings: readonly string[];
}

/** A reader of every kind of input. A fault in the supplement throws at once. */
export function sourceReader(genres: readonly Genre[], supplement: Supplement): (text: string) => Source[] {
  const overlay = new Overlay(supplement, genres);
  const { sayHow, howToSkip } = supplement;
  const completed = (document: ParsedDocument, holder: string): SourceDocument => {
    const whole = overlay.over(document);
    const lacking = lackingKey(whole.root, genres);
    if (lacking) throw new InputError(`${holder} does not give ${quoted(lacking)}. ${sayHow(lacking)}`);
    return whole;
  };
  const foreign = (line: number, fileText: (reading: Reading) => string): Source => {
    const [warnings, losses]: string[][] = [[], []];
    const [warn, unread] = [warnings, losses].map((list) => (message: string) => void list.push(message));
    const document = attempt(line, () => {
      const file = fileText({ genres, genre: overlay.genre, supplied: overlay.keys, sayHow, warn, unread });
      const [held = { line, problem: "This link holds no puzzle." }] = readDocuments(file);
      if ("problem" in held) return { problem: held.problem, line };
      if (losses.length > 0 && howToSkip)
        throw new InputError(
          `It can be read only in part, which gives another puzzle. ${losses.join(" ")} ${howToSkip}`,
        );
      return completed({ ...held, line, root: onLine(held.root, line) }, "The link");
    });
    return { document, warnings: "problem" in document ? [] : [...losses, ...warnings] };
  };

  return (text) => {
    checkSize(text.length);
    if (isSavedBoard(text)) return [foreign(1, (reading) => JSON.stringify(readSavedBoard(text, reading, true)))];
    if (holdsLinks(text)) {
      let size = 0;
      return linksIn(text).map(({ link, line }) => {
        // A short link can stand for a large grid.
        if (size > LARGEST_FILE) throw new InputError("Its links hold more than one file may. Split the list.", line);
        return foreign(line, (reading) => {
          const file = fileTextOf(link, reading);
          size += file.length;
          return file;
        });
      });
    }
    const sudokus = sudokusOf(text, overlay.genre, genres);
    if (sudokus)
      return sudokus.map((each) => foreign(each.line, (reading) => JSON.stringify(readSudoku(each, reading))));
    if (isBareGrid(text)) {
      const problem = `A puzzle is a mapping with the keys "genre" and "grid". If this is a grid alone: ${sayHow("genre")}`;
      const document = overlay.genre
        ? attempt(1, () => completed(bareGrid(text), "A grid alone"))
        : { line: 1, problem };
      return [{ document, warnings: [] }];
    }
    return readDocuments(text).map((document) => ({
      document: "problem" in document ? document : attempt(document.line, () => overlay.over(document)),
      warnings: [],
    }));
  };
}

/** The puzzles of a text. The first that cannot be read throws. */
export function readInput(
  text: string,
  genres: readonly Genre[],
  supplement: Supplement,
  options?: ReadOptions,
): { puzzle: Puzzle; line: number; warnings: readonly string[] }[] {
  return sourceReader(
    genres,
    supplement,
  )(text).map(({ document, warnings }) => ({
    puzzle: readPuzzle(document, genres, options),
    line: document.line,
    warnings,
  }));
}

/** Undefined unless the text is one of Sudokus, and the user names no other genre. */
function sudokusOf(text: string, named: Genre | undefined, genres: readonly Genre[]): SudokuText[] | undefined {
  const sudoku = genres.find(({ id }) => id === "sudoku");
  if (!sudoku || (named && !isVariant(named, sudoku))) return undefined;
  if (holdsSudokus(text)) return sudokusIn(text);
  const found = isBareGrid(text) ? sudokusIn(text) : [];
  return found.length > 0 && found.every(named ? isWhole : looksLikeSudoku) ? found : undefined;
}

function attempt(line: number, read: () => SourceDocument): SourceDocument {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError)
      return { line: error.line ?? line, ...(error.column && { column: error.column }), problem: error.message };
    throw error;
  }
}

function linksIn(text: string): { link: string; line: number }[] {
  const links: { link: string; line: number }[] = [];
  const inShortcut = isShortcut(text);
  let mayGoOn = false;
  for (const [i, written] of text.split(/\r\n?|\n/).entries()) {
    const row = (inShortcut ? (/^URL=(.*)/i.exec(written)?.[1] ?? "") : written).trim();
    if (isRemark(row)) mayGoOn = false;
    // Mail breaks a long link into lines.
    else if (mayGoOn && /^[\w+/=&%-]+$/.test(row) && !isLink(row)) links[links.length - 1].link += row;
    else {
      links.push({ link: unwrapped(row), line: i + 1 });
      mayGoOn = /&p=|#\/play\//.test(row);
    }
    if (links.length > MOST_LINKS) throw new InputError(`It has too many links: the limit is ${MOST_LINKS}.`, i + 1);
  }
  return links;
}

/** A key that the genre cannot do without, and that is absent. */
function lackingKey(root: Field, genres: readonly Genre[]): string | undefined {
  const name = root.kind === "mapping" ? optional(root, "genre") : undefined;
  if (root.kind !== "mapping" || name?.kind !== "text") return undefined;
  const genre = genreOfPuzzle(root, genres);
  const isNeeded = (key: ClueKey): boolean => {
    try {
      key.read({ ...root, entries: new Map(), keyLines: new Map() }, Puzzle.of(genre, Grid.of(1, 1)));
      return false;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  return genre.keys?.find((key) => key.keys.every((each) => !root.entries.has(each)) && isNeeded(key))?.keys[0];
}

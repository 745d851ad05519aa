import { Grid } from "../../grid/grid.ts";
import { type Field, InputError, optional } from "../../puzzle/field.ts";
import type { ClueKey, Genre } from "../../puzzle/genre.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { quoted } from "../../puzzle/words.ts";
import { checkSize, LARGEST_FILE } from "../limits.ts";
import { findGenre, readPuzzle } from "../puzzle-file.ts";
import { readDocuments, type SourceDocument } from "../yaml.ts";
import { fileTextOf } from "./read-link.ts";
import { holdsLinks, isLink, isRemark, isShortcut, unwrapped } from "./recognise.ts";
import { Overlay, onLine, type Supplement } from "./supplement.ts";

const MOST_LINKS = 10_000;

/** One puzzle of an input, with what was left out in reading it. */
export interface Source {
  readonly document: SourceDocument;
  readonly warnings: readonly string[];
}

/** A reader of puzzle files, lists of links and shortcuts. A fault in the supplement throws at once. */
export function sourceReader(genres: readonly Genre[], supplement: Supplement): (text: string) => Source[] {
  const overlay = new Overlay(supplement, genres);
  return (text) => readSources(text, genres, overlay, supplement.sayHow);
}

function readSources(text: string, genres: readonly Genre[], overlay: Overlay, sayHow: Supplement["sayHow"]): Source[] {
  if (!holdsLinks(text)) {
    return readDocuments(text).map((document) =>
      attempt(document.line, () => ("problem" in document ? document : overlay.over(document))),
    );
  }
  let size = 0;
  return linksIn(text).map(({ link, line }) => {
    // A short link can stand for a large grid.
    if (size > LARGEST_FILE) throw new InputError("Its links hold more than one file may. Split the list.", line);
    return attempt(line, (warn) => {
      const file = fileTextOf(link, { genres, genre: overlay.genre, supplied: overlay.keys, sayHow, warn });
      size += file.length;
      const [held = { line, problem: "This link holds no puzzle." }] = readDocuments(file);
      if ("problem" in held) return { ...held, line };
      const document = overlay.over({ ...held, line, root: onLine(held.root, line) });
      const lacking = lackingKey(document.root, genres);
      return lacking ? { line, problem: `The link does not give ${quoted(lacking)}. ${sayHow(lacking)}` } : document;
    });
  });
}

/** The puzzles of a text. The first that cannot be read throws. */
export function readInput(
  text: string,
  genres: readonly Genre[],
  supplement: Supplement,
): { puzzle: Puzzle; line: number; warnings: readonly string[] }[] {
  return sourceReader(
    genres,
    supplement,
  )(text).map(({ document, warnings }) => ({
    puzzle: readPuzzle(document, genres),
    line: document.line,
    warnings,
  }));
}

function attempt(line: number, read: (warn: (message: string) => void) => SourceDocument): Source {
  const warnings: string[] = [];
  try {
    return { document: read((message) => warnings.push(message)), warnings };
  } catch (error) {
    if (error instanceof InputError) return { document: { line, problem: error.message }, warnings: [] };
    throw error;
  }
}

function linksIn(text: string): { link: string; line: number }[] {
  checkSize(text.length);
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
  const genre = findGenre(name.text, genres);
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

// The pzprv3 file that puzz.link saves: a genre, the height and the width, and then tables. The player's marks are passed over.

import { InputError } from "../../../base/errors.ts";
import { range } from "../../../base/lists.ts";
import { counted, quoted } from "../../../base/words.ts";
import { Grid } from "../../../grid/grid.ts";
import { wordsOf } from "../../../notation/rows.ts";
import type { PuzzleFile } from "../../write.ts";
import { entriesOf, optionalJson } from "../penpa/payload.ts";
import type { Reading } from "../reading.ts";
import { twistIn } from "../titles.ts";
import {
  bordersBetween,
  type Clues,
  edgeGroups,
  listClues,
  mostRuns,
  outsideClues,
  roomsOf,
  signClues,
  sudokuClues,
  sumClues,
  TOP_AND_LEFT,
  wallsKey,
} from "./clues.ts";
import { ARROWS } from "./codes.ts";
import { checkFlags } from "./flags.ts";
import { fileFrom, formatOf, genreFor, gridOf } from "./read.ts";

/** Our token for one of theirs, or undefined if it is none of the table's. */
type Meaning = (item: string) => string | undefined;

class Tables {
  constructor(
    private readonly lines: { readonly items: string[]; readonly line: number | undefined }[],
    readonly grid: Grid,
    readonly version: number,
  ) {}

  get areOver(): boolean {
    return this.lines.length === 0;
  }

  table(height: number, width: number, meaning: Meaning): string[] {
    return range(width > 0 ? height : 0).flatMap(() => {
      const { items, line } = this.lines.shift() ?? refuse("it ends before its grid does");
      if (items.length !== width) refuse(`a row has ${counted(items.length, "item")}, but ${width} are needed`, line);
      return items.map((item) => meaning(item) ?? refuse(`${quoted(item)} is no clue of its genre`, line));
    });
  }

  cells(meaning: Meaning): string[] {
    return this.table(this.grid.height, this.grid.width, meaning);
  }

  /** In the order of `edgeGroups`. */
  edges(meaning: Meaning): string[] {
    const { height, width } = this.grid;
    return [...this.table(height, width - 1, meaning), ...this.table(height - 1, width, meaning)];
  }

  edgesWith(form: RegExp): number[] {
    const items = this.edges(anything);
    return edgeGroups(this.grid)
      .flat()
      .filter((_, i) => form.test(items[i]));
  }
}

function refuse(cause: string, line?: number): never {
  throw new InputError(`This saved board of puzz.link is damaged: ${cause}.`, line);
}

const anything: Meaning = (item) => item;
function numberOr(signs: Readonly<Record<string, string>>): Meaning {
  const meanings = new Map(Object.entries({ ".": ".", ...signs }));
  return (item) => (/^\d+$/.test(item) ? `${Number(item)}` : meanings.get(item));
}

const number = numberOr({ "-": "?" });
const inCells =
  (meaning: Meaning) =>
  (tables: Tables): Clues => ({ tokens: tables.cells(meaning) });

const arrow: Meaning = (item) => {
  const [, way, count] = /^([0-4]),(\d+|-)$/.exec(item) ?? [];
  if (!way) return item === "." || item === "#" ? item : undefined;
  return item === "0,-" ? "#" : `${count === "-" ? "?" : count}${ARROWS[Number(way)]}`;
};

/** Before the version `since`, rooms were saved as their number and a table of labels. */
function roomKeys(tables: Tables, since: number): PuzzleFile {
  const { grid, version } = tables;
  if (version >= since) return roomsOf(grid, tables.edgesWith(/^1$/)).keys;
  tables.table(1, 1, number);
  return roomsOf(grid, bordersBetween(grid, tables.cells(anything))).keys;
}

const inRooms =
  (since: number) =>
  (tables: Tables): Clues => ({ keys: roomKeys(tables, since), tokens: tables.cells(number) });

const roomsAlone = (tables: Tables): Clues => ({
  tokens: tables.grid.points.map(() => "."),
  keys: roomKeys(tables, 1),
});

function withStars(tables: Tables): Clues {
  const [stars] = tables.table(1, 1, number);
  return { tokens: tables.grid.points.map(() => "."), keys: { ...roomKeys(tables, Number.POSITIVE_INFINITY), stars } };
}

function withGivenWalls(tables: Tables): Clues {
  const tokens = tables.cells(number);
  if (tables.areOver) return { tokens };
  tables.cells(anything);
  return { tokens, keys: wallsKey(tables.grid, tables.edgesWith(/X$/)) };
}

/** A given number has a q before it. */
const given = (item: string): string => /^q(.*)/.exec(item)?.[1] ?? ".";

/** One table holds the grid and the places round it. */
function withOutside(tables: Tables): Clues {
  const { height, width } = tables.grid;
  const whole = Grid.of(height + 2, width + 2);
  const items = tables.table(whole.height, whole.width, (item) =>
    /^(?:q?-?\d+|\.)(?:\[|$)/.test(item) ? item : undefined,
  );
  const inner = (cells: readonly number[]): string[] =>
    cells.slice(1, -1).map((cell) => items[cell].replace("-2", "?"));
  const rim = [whole.rows[0], whole.rows[height + 1], whole.columns[0], whole.columns[width + 1]].flatMap(inner);
  const tokens = whole.rows.slice(1, -1).flatMap(inner);
  return { tokens: tokens.map(given), ...outsideClues(tables.grid, rim) };
}

/** One table holds the grid and its margins above and to the left. The lists are those of the columns and then of the rows. */
function withMargins(tables: Tables, above: number, beside: number): { items: string[]; lists: string[][] } {
  const { height, width } = tables.grid;
  const rows = range(above + height).map(() => tables.table(1, beside + width, anything));
  // A c marks a number as done.
  const clue = (item: string): string =>
    number(item.replace(/^c/, "").replace("-2", "-")) ?? refuse(`${quoted(item)} is no clue of its genre`);
  const lists = [
    ...range(width).map((column) => rows.slice(0, above).map((row) => row[beside + column])),
    ...rows.slice(above).map((row) => row.slice(0, beside)),
  ];
  return { items: rows.slice(above).flatMap((row) => row.slice(beside)), lists: lists.map((list) => list.map(clue)) };
}

const belowNumbers =
  (tokenOf: (item: string) => string) =>
  (tables: Tables): Clues => {
    const { items, lists } = withMargins(tables, 1, 1);
    return { tokens: items.map(tokenOf), ...outsideClues(tables.grid, lists.flat(), TOP_AND_LEFT) };
  };

function asLists(tables: Tables): Clues {
  const { grid } = tables;
  return listClues(grid, withMargins(tables, mostRuns(grid.height), mostRuns(grid.width)).lists);
}

/** A split cell has its sum across first. One in the first row or column has only the sum that it can have. */
function asSums(tables: Tables): Clues {
  const { grid } = tables;
  const items = tables.cells((item) => (/^(?:\.|-?\d+(?:,-?\d+)?)$/.test(item) ? item : undefined));
  const tokens = items.map((item, cell) => {
    if (grid.row(cell) === 0) return `${item}\\`;
    return grid.column(cell) === 0 ? `\\${item}` : item.split(",").reverse().join("\\");
  });
  return sumClues(grid, tokens);
}

const asCircles = inCells((item) => (item === "1" ? "w" : item === "2" ? "b" : number(item)));

const runList: Meaning = (item) => {
  if (/^[.#+]$/.test(item)) return ".";
  return /^(?:\d+|-)(?:,(?:\d+|-))*$/.test(item) ? item.replaceAll(",", "/").replaceAll("-", "?") : undefined;
};

const signOrDifference = numberOr({ a: "<", b: ">", ".": "?" });
const sign: Meaning = (item) => (item === "0" ? "." : signOrDifference(item));

/** By our genre. */
const READERS: Readonly<Record<string, (tables: Tables) => Clues>> = {
  bunnyhop: inCells(numberOr({ "#": "#" })),
  "signal-loop": inCells(numberOr({ "*": "b" })),
  nurikabe: inCells(numberOr({ "-": "?", "#": ".", "+": "." })),
  kurotto: inCells(numberOr({ "-": "o" })),
  fillomino: withGivenWalls,
  heyawake: inRooms(1),
  skyscrapers: withOutside,
  slitherlink: inCells(number),
  yajilin: inCells(arrow),
  futoshiki: (tables) => signClues(tables.grid, tables.edges(sign)),
  heteromino: inCells(numberOr({ "*": "#", "-": "?" })),
  lits: roomsAlone,
  norinori: roomsAlone,
  aqre: inRooms(1),
  hitori: inCells(number),
  kurodoko: inCells(number),
  cave: inCells(number),
  nurimisaki: inCells(numberOr({ "-": "o" })),
  tapa: inCells(runList),
  nonogram: asLists,
  "yin-yang": asCircles,
  "star-battle": withStars,
  akari: inCells(numberOr({ "-": "#", "#": ".", "+": "." })),
  minesweeper: inCells(number),
  tents: belowNumbers((item) => (item === "1" ? "t" : /^[A-]$/.test(item) ? "." : item)),
  sudoku: (tables) => sudokuClues(tables.grid, tables.cells(number)),
  kakuro: asSums,
  doppelblock: belowNumbers(given),
  masyu: asCircles,
  "country-road": inRooms(2),
  hashi: inCells(number),
  shikaku: inCells(number),
  araf: inCells(number),
  shakashaka: inCells((item) => (item === "5" ? "#" : number(item))),
};

/** With `inFile`, an error has its line. */
export function readSavedBoard(text: string, reading: Reading, inFile: boolean): PuzzleFile {
  const [board, info] = text.split(/^\s*info:(?=\{)/m);
  const lines = board
    .split(/\r\n?|\n/)
    .map((row, i) => ({ items: wordsOf(row), line: inFile ? i + 1 : undefined }))
    .filter(({ items }) => items.length > 0);
  const nextLine = (): string => lines.shift()?.items.join(" ") ?? "";
  const [header, id, height] = range(3).map(nextLine);
  const format = formatOf(id);
  const width = format.genre === "sudoku" ? height : nextLine();
  if (!/^\d+$/.test(height) || !/^\d+$/.test(width))
    refuse("its height and width should follow its genre, on a line each");
  const grid = gridOf(format, Number(height), Number(width));
  // Country Road spells its flag out, and Minarism's table may begin with a lone a or b.
  const flagIn = (line = ""): string | undefined => {
    if (/^country[_ ]empty$/.test(line)) return "e";
    return /^[c-z]$/.test(line) || format.extras?.some(({ letter }) => letter === line) ? line : undefined;
  };
  let flags = "";
  while (flagIn(lines[0]?.items.join(" "))) flags += flagIn(nextLine());
  const genre = genreFor(format, reading);
  checkFlags(flags, format);
  const clues = READERS[format.genre](new Tables(lines, grid, Number(header.split(".")[1] ?? 0)));

  const [, metadata] = entriesOf(optionalJson(info)).find(([key]) => key === "metadata") ?? [];
  const { author, source, comment } = Object.fromEntries(
    entriesOf(metadata).filter(([, value]) => typeof value === "string"),
  );
  const twist = genre.id === format.genre && twistIn(`${comment ?? ""}`, genre);
  if (twist)
    reading.unread(`Its comment adds to the rules with ${quoted(twist)}, and it would be read as plain ${genre.name}.`);
  return { author, source, ...fileFrom(clues, flags, grid, format, genre, reading) };
}

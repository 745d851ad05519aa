// The pzprv3 file that puzz.link saves: a genre, the height and the width, and then tables. The player's marks are passed over.

import { InputError } from "../../../base/errors.ts";
import { range } from "../../../base/lists.ts";
import { counted, quoted } from "../../../base/words.ts";
import { Grid } from "../../../grid/grid.ts";
import { wordsOf } from "../../../notation/rows.ts";
import type { PuzzleFile } from "../../write.ts";
import { entriesOf, optionalJson } from "../penpa/payload.ts";
import { checkSides, type Reading } from "../reading.ts";
import { twistIn } from "../titles.ts";
import { type Clues, edgeGroups, outsideClues, roomsOf, signClues, wallsKey } from "./clues.ts";
import { ARROWS } from "./codes.ts";
import { twistOfFlags } from "./flags.ts";
import { baseOf, fileFrom, formatOf, genreFor } from "./read.ts";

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

function rooms(tables: Tables): Clues {
  const { grid, version } = tables;
  const byLabels = (): number[] => {
    tables.table(1, 1, number);
    const labels = tables.cells(anything);
    return [...grid.edges.keys()].filter((edge) => labels[grid.edges[edge][0]] !== labels[grid.edges[edge][1]]);
  };
  const { keys } = roomsOf(grid, version > 0 ? tables.edgesWith(/^1$/) : byLabels());
  return { tokens: tables.cells(number), keys };
}

function withGivenWalls(tables: Tables): Clues {
  const tokens = tables.cells(number);
  if (tables.areOver) return { tokens };
  tables.cells(anything);
  return { tokens, keys: wallsKey(tables.grid, tables.edgesWith(/X$/)) };
}

/** One table holds the grid and the places round it. A given number has a q before it. */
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
  return { tokens: tokens.map((item) => /^q(.*)/.exec(item)?.[1] ?? "."), ...outsideClues(tables.grid, rim) };
}

const signOrDifference = numberOr({ a: "<", b: ">", ".": "?" });
const sign: Meaning = (item) => (item === "0" ? "." : signOrDifference(item));

/** By our genre. */
const READERS: Readonly<Record<string, (tables: Tables) => Clues>> = {
  bunnyhop: inCells(numberOr({ "#": "#" })),
  "signal-loop": inCells(numberOr({ "*": "b" })),
  nurikabe: inCells(numberOr({ "-": "?", "#": ".", "+": "." })),
  kurotto: inCells(numberOr({ "-": "o" })),
  fillomino: withGivenWalls,
  heyawake: rooms,
  skyscrapers: withOutside,
  slitherlink: inCells(number),
  yajilin: inCells(arrow),
  futoshiki: (tables) => signClues(tables.grid, tables.edges(sign)),
  heteromino: inCells(numberOr({ "*": "#", "-": "?" })),
};

/** With `inFile`, an error has its line. */
export function readSavedBoard(text: string, reading: Reading, inFile: boolean): PuzzleFile {
  const [board, info] = text.split(/^\s*info:(?=\{)/m);
  const lines = board
    .split(/\r\n?|\n/)
    .map((row, i) => ({ items: wordsOf(row), line: inFile ? i + 1 : undefined }))
    .filter(({ items }) => items.length > 0);
  const [header, id, height, width] = range(4).map(() => lines.shift()?.items.join(" ") ?? "");
  const format = formatOf(id);
  if (!/^\d+$/.test(height) || !/^\d+$/.test(width))
    refuse("its height and width should follow its genre, on a line each");
  checkSides(Number(height), Number(width));
  let flags = "";
  while (/^[c-z]$/.test(lines[0]?.items.join(" ") ?? "")) flags += lines.shift()?.items[0];
  const genre = genreFor(format, reading);
  const flagged = twistOfFlags(flags, format, genre, baseOf(format));
  const grid = Grid.of(Number(height), Number(width));
  const clues = READERS[format.genre](new Tables(lines, grid, Number(header.split(".")[1] ?? 0)));

  const [, metadata] = entriesOf(optionalJson(info)).find(([key]) => key === "metadata") ?? [];
  const { author, source, comment } = Object.fromEntries(
    entriesOf(metadata).filter(([, value]) => typeof value === "string"),
  );
  const twist = genre.id === format.genre && twistIn(`${comment ?? ""}`, genre);
  if (twist)
    reading.unread(`Its comment adds to the rules with ${quoted(twist)}, and it would be read as plain ${genre.name}.`);
  return { author, source, ...fileFrom(clues, grid, format, genre, reading), ...flagged };
}

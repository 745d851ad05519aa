import { type Borders, regions } from "../../../answers/regions.ts";
import { readCells } from "../../../clues/read-lists.ts";
import { asMapping, type Field, optional, reject, required } from "../../../notation/field.ts";
import { proseAt } from "../../../notation/prose.ts";
import { writeTable } from "../../../notation/table.ts";
import type { Figure } from "../../../puzzle/figure.ts";
import type { ClueKey, Written } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { readGrid } from "../../../puzzle/read.ts";

/** An answer that only the hidden restriction forbids. */
export interface WrongAnswer {
  readonly borders: Borders;
  /** The cells that the setter highlights. */
  readonly marks: readonly number[];
  readonly note?: string;
}

/** A small puzzle that shows the hidden restriction. */
export interface Example {
  readonly puzzle: Puzzle;
  readonly solution: Borders;
  readonly wrong: readonly WrongAnswer[];
  readonly line: number;
}

export const example: ClueKey<Example | undefined> = {
  keys: ["example"],
  syntax:
    'unless "variant" is given: a mapping of "grid" (a small puzzle), "solution" (a regions layer) and "wrong" (a list, each item a regions layer or a mapping of "regions", "marks" and "note")',
  read(file, { genre }) {
    const field = optional(file, "example");
    if (!field) return undefined;
    const mapping = asMapping(field, ["grid", "solution", "wrong"]);
    // A twist's own keys are empty on the example.
    const none = { ...mapping, entries: new Map() };
    const puzzle = (genre.keys ?? []).reduce(
      (rest, key) => rest.with(key, key.read(none, rest)),
      readGrid(genre, required(mapping, "grid")),
    );
    const wrong = optional(mapping, "wrong");
    return {
      puzzle,
      solution: regions.read(puzzle, required(mapping, "solution")),
      wrong: wrong ? wrongItems(wrong).map((item) => readWrong(puzzle, item)) : [],
      line: file.keyLines.get("example") ?? field.line,
    };
  },
  write: (shown) => (shown ? { example: written(shown) } : {}),
  figures: (shown) => (shown ? insetsOf(shown) : []),
  setting: { start: () => undefined },
  editing: { kind: "example" },
};

function written({ puzzle: { grid, tokens }, solution, wrong }: Example): Written {
  const items = wrong.map(({ borders, marks, note }): Written => {
    if (marks.length === 0 && !note) return borders.write();
    return {
      regions: borders.write(),
      ...(marks.length > 0 && { marks: marks.map((cell) => grid.name(cell)) }),
      ...(note && { note }),
    };
  });
  return {
    grid: writeTable(grid, (cell) => tokens[cell]),
    solution: solution.write(),
    ...(items.length > 0 && { wrong: items }),
  };
}

function insetsOf({ puzzle, solution, wrong }: Example): Figure[] {
  const { grid, genre } = puzzle;
  const clues = genre.grid.flatMap((kind) => [...puzzle.clues(kind)].map(([cell, value]) => kind.figure(cell, value)));
  const inset = (title: string, { borders, marks = [], note }: Partial<WrongAnswer> = {}): Figure => {
    const figures = [...clues, ...(borders ? regions.figures(borders) : [])];
    return { shape: "inset", grid, title, figures, marks, note };
  };
  return [inset("Example"), inset("Right", { borders: solution }), ...wrong.map((answer) => inset("Wrong", answer))];
}

function readWrong(puzzle: Puzzle, field: Field): WrongAnswer {
  if (field.kind !== "mapping") return { borders: regions.read(puzzle, field), marks: [] };
  const mapping = asMapping(field, ["regions", "marks", "note"]);
  const marks = optional(mapping, "marks");
  return {
    borders: regions.read(puzzle, required(mapping, "regions")),
    marks: marks ? readCells(marks, puzzle.grid) : [],
    note: proseAt(mapping, "note"),
  };
}

const MOST_WRONG_ANSWERS = 100;

/** One layer may stand without a list. */
function wrongItems(field: Field): readonly Field[] {
  const items = field.kind === "list" ? field.items : [field];
  return items.length > MOST_WRONG_ANSWERS ? reject(field, `the limit is ${MOST_WRONG_ANSWERS} answers.`) : items;
}

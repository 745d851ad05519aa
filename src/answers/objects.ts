import { withVerb } from "../base/words.ts";
import { closedCells, closesCell } from "../clues/tokens.ts";
import type { Grid } from "../grid/grid.ts";
import type { Figure, Icon } from "../puzzle/figure.ts";
import type { AnswerLayer } from "../puzzle/genre.ts";
import { NO, OPEN, YES } from "../puzzle/marks.ts";
import type { Lit } from "../sat/literal.ts";
import { runsOf } from "./key-parts.ts";
import { CellMarks, cellLayer, leftmostKey } from "./shading.ts";

class ObjectMarks extends CellMarks {
  constructor(
    grid: Grid,
    marks: Int8Array,
    readonly isClosed: (cell: number) => boolean,
    /** Walls may still come, so nobody knows how far a lamp shines. */
    readonly awaitsWalls = false,
  ) {
    super(grid, marks);
  }
}

/** A lamp lights its row and column, each way up to a cell that takes no answer. */
function lightOn({ grid, yes, isClosed }: ObjectMarks): Figure[] {
  const runs = [...grid.rows, ...grid.columns].flatMap((line) =>
    runsOf(line, (from, to) => !isClosed(from) && !isClosed(to)),
  );
  const lit = new Set(runs.filter((run) => run.some(yes)).flat());
  return [...lit].map((cell) => ({ shape: "light", cell }));
}

/** Stars, lamps or the like in some of the cells. A cell that takes no answer holds none. */
export function objectLayer(name: string, object: Icon): AnswerLayer<ObjectMarks, readonly Lit[]> {
  const layer = cellLayer(name, "*", [`a ${object}`, "empty"], (cell, marked) =>
    marked ? { shape: "icon", cell, icon: object } : { shape: "fill", cell, tone: "unshaded" },
  );
  return {
    ...layer,
    object,
    key: leftmostKey(object),
    marks(puzzle) {
      const isClosed = closedCells(puzzle);
      return {
        ...layer.marks(puzzle),
        say(cells, value) {
          const names = cells.map((cell) => puzzle.grid.name(cell));
          return `${withVerb(names, "has", "have")} ${value === YES ? "a" : "no"} ${object}`;
        },
        given: (cell) => (isClosed(cell) ? NO : OPEN),
      };
    },
    view: (puzzle, marks) => new ObjectMarks(puzzle.grid, marks, closedCells(puzzle), puzzle.pending !== undefined),
    declare({ pending }, model, lits) {
      for (const cell of pending?.cells ?? []) model.forbid([lits[cell], model.coming.at(cell, closesCell)]);
      return lits;
    },
    read: (puzzle, field) => new ObjectMarks(puzzle.grid, layer.read(puzzle, field).marks, closedCells(puzzle)),
    figures: (view) => [
      ...(object === "lamp" && !view.awaitsWalls ? lightOn(view) : []),
      ...[...layer.figures(view)].filter((figure) => figure.shape !== "fill" || !view.isClosed(figure.cell)),
    ],
    flaws: ({ grid, yes, isClosed }) =>
      grid.points
        .filter((cell) => yes(cell) && isClosed(cell))
        .map((cell) => ({ at: { cells: [cell] }, message: `${grid.name(cell)} is blocked, and takes no ${object}.` })),
  };
}

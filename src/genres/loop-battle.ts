import { cellLines } from "../answers/lines.ts";
import { counted } from "../base/words.ts";
import { blobs } from "../clues/area-layouts.ts";
import { areas, areasAs } from "../clues/areas.ts";
import { numberSetting } from "../clues/settings.ts";
import type { Grid } from "../grid/grid.ts";
import { EAST, NORTH, SOUTH, WEST } from "../grid/lattice.ts";
import { exactly } from "../model/counts.ts";
import type { Definition } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { Tally } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { loop, turnMark } from "../rules/loop.ts";
import { FALSE, type Lit } from "../sat/literal.ts";

const usualTurns = ({ width }: Grid): number => Math.max(2, 2 * Math.round(width / 4 - 0.2));
const turns = numberSetting("turns", "Turns", 0, (grid) => [usualTurns(grid)]);

/** On a loop, a cell turns just when it has one level line, and just when it has one upright line. */
const turning: Definition<Lit[]> = ({ grid }, model) => {
  const { toward } = model.get(cellLines);
  return grid.points.map((cell) => {
    const turn = model.xor(toward(cell, WEST), toward(cell, EAST));
    model.shortcut(() => model.differ(toward(cell, NORTH), toward(cell, SOUTH), turn));
    return turn;
  });
};

function turnsIn(kind: "row" | "column" | "area", groupsOf: (puzzle: Puzzle) => readonly (readonly number[])[]): Rule {
  const name = ({ grid }: Puzzle, index: number, cells: readonly number[]): string =>
    kind === "area" ? `the area at ${grid.name(cells[0])}` : `${kind} ${index + 1}`;
  return {
    id: `${kind}-turns`,
    sentence: `In every ${kind}, the loop turns in exactly the given number of cells.`,
    leansOn: ["loop"],
    *check(puzzle, board) {
      const [lines, wanted] = [board.get(cellLines), puzzle.get(turns)];
      for (const [index, cells] of groupsOf(puzzle).entries()) {
        const found = new Tally(cells.map((cell) => turnMark(lines, cell)));
        if (found.allows(wanted)) continue;
        const message = `The loop turns in ${found.against(wanted)} of the cells of ${name(puzzle, index, cells)}, not in ${wanted}.`;
        yield { at: { cells }, message };
      }
    },
    encode(puzzle, model) {
      const [turn, wanted, groups] = [model.shared(turning), puzzle.get(turns), groupsOf(puzzle)];
      for (const [index, cells] of groups.entries()) {
        model.because(() => ({
          at: { cells },
          message: `The loop turns in exactly ${counted(wanted, "cell")} of ${name(puzzle, index, cells)}.`,
        }));
        const lits = cells.map((cell) => turn[cell]);
        exactly(model, lits, wanted);
      }
      model.shortcut(() => {
        // A row's turns come in pairs, and rows, columns and areas all add up to one total. A search sees neither.
        if (wanted % 2 === 1 || groups.length !== puzzle.grid.height) model.require(FALSE);
      });
    },
  };
}

export const loopBattle: Genre = {
  id: "loop-battle",
  name: "Loop Battle",
  inventor: "Arvi Teikari",
  grid: [],
  keys: [
    areasAs(
      blobs(
        ({ height }) => height,
        (grid) => usualTurns(grid) + 1,
      ),
    ),
    turns,
  ],
  answer: [cellLines],
  rules: [
    loop(cellLines),
    turnsIn("row", ({ grid }) => grid.rows),
    turnsIn("column", ({ grid }) => grid.columns),
    turnsIn("area", (puzzle) => puzzle.get(areas).all),
  ],
  note: "The loop may leave cells out, and turns may be next to each other.",
  recipe: {
    refuses: (grid) =>
      grid.height === grid.width ? undefined : "rows and columns have as many turns each, so the grid must be square",
  },
  example: `
    grid: |
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      . . . . .
    regions: |
      a a a b b
      c a a b b
      c a d d d
      d d d d e
      e e e e e
    turns: 2`,
};

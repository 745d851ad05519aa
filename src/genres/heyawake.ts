import { shading, sparseShading } from "../answers/shading.ts";
import { windows } from "../base/lists.ts";
import { rectangles } from "../clues/area-layouts.ts";
import { areasAs, isFirstOfArea } from "../clues/areas.ts";
import { bordersOf, walls } from "../clues/edge-clues.ts";
import { number, unknownNumber } from "../clues/tokens.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { areaCounts } from "../rules/shaded-counts.ts";
import { apart, whiteConnected } from "../rules/shading.ts";

export const twoRooms: Rule = {
  id: "two-rooms",
  sentence: "No straight run of unshaded cells crosses two room borders.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const isBorder = bordersOf(puzzle);
    const { no: isWhite } = board.get(shading);
    for (const line of [...grid.rows, ...grid.columns]) {
      let run: number[] = [];
      for (const cell of [...line, -1]) {
        if (cell >= 0 && isWhite(cell)) {
          run.push(cell);
          continue;
        }
        const borders = windows(run, 2).filter(([from, to]) => isBorder(grid.edgeBetween(from, to))).length;
        if (borders > 1) {
          const message = `The unshaded run from ${grid.name(run[0])} to ${grid.name(run[run.length - 1])} crosses ${borders} borders.`;
          yield { at: { cells: run }, message };
        }
        run = [];
      }
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const isBorder = bordersOf(puzzle);
    const shaded = model.get(shading);
    for (const line of [...grid.rows, ...grid.columns]) {
      const entries = [...line.keys()].filter((i) => i > 0 && isBorder(grid.edgeBetween(line[i - 1], line[i])));
      for (const [first, second] of windows(entries, 2)) {
        const cells = line.slice(first - 1, second + 1);
        model.because(() => ({
          at: { cells },
          message: `The run from ${grid.name(cells[0])} to ${grid.name(line[second])} crosses two borders, so it needs a shaded cell.`,
        }));
        model.clause(cells.map((cell) => shaded[cell]));
      }
    }
  },
};

export const heyawake: Genre = {
  id: "heyawake",
  name: "Heyawake",
  inventor: "Nikoli",
  grid: [number, unknownNumber],
  keys: [areasAs(rectangles), walls],
  answer: [sparseShading],
  rules: [apart, whiteConnected, twoRooms, areaCounts("room-count", "room")],
  readings: [
    "Rooms may have any shape. A run that leaves a room and comes back into it has crossed two borders.",
    "A wall inside a room is a border too.",
  ],
  recipe: { readOff: [number], isPlaceForClue: isFirstOfArea, fullness: 0.28 },
  example: `
    grid: |
      . . . 0 .
      . . . . .
      . . . . .
      . 1 . . .
      1 . 0 . .
    regions: |
      a b b c c
      a b b b c
      a a a a c
      a a a c c
      a a d d d`,
};

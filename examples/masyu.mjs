import { blackCircle, cellLines, DIRECTIONS, defineGenre, loop, NO, not, opposite, whiteCircle, YES } from "gridwright";

/** @type {import("gridwright").Rule} */
const white = {
  id: "white",
  sentence: "The loop goes straight through each white circle, and turns in the cell before it or after it.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const lines = board.get(cellLines);
    for (const cell of puzzle.clues(whiteCircle).keys()) {
      const ways = DIRECTIONS.filter((way) => lines.toward(cell, way) === YES);
      const runsOn = ways.filter((way) => lines.toward(grid.step(cell, way), way) === YES);
      if (lines.degree(cell).most < 2 || lines.turns(cell) || runsOn.length > 1) {
        yield {
          at: { cells: [cell] },
          message: `The loop does not pass ${grid.name(cell)} straight and turn beside it.`,
        };
      }
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { toward, visited } = model.get(cellLines);
    for (const cell of puzzle.clues(whiteCircle).keys()) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The loop passes ${grid.name(cell)} straight and turns beside it.`,
      }));
      model.require(visited[cell]);
      for (const way of DIRECTIONS) {
        const back = opposite(way);
        model.equal(toward(cell, way), toward(cell, back));
        model.forbid([toward(cell, way), toward(grid.step(cell, way), way), toward(grid.step(cell, back), back)]);
      }
    }
  },
};

/** @type {import("gridwright").Rule} */
const black = {
  id: "black",
  sentence: "The loop turns on each black circle, and goes straight through the cells before it and after it.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const lines = board.get(cellLines);
    for (const cell of puzzle.clues(blackCircle).keys()) {
      const ways = DIRECTIONS.filter((way) => lines.toward(cell, way) === YES);
      const stopsShort = ways.some((way) => lines.toward(grid.step(cell, way), way) === NO);
      if (lines.degree(cell).most < 2 || lines.goesStraight(cell) || stopsShort) {
        yield { at: { cells: [cell] }, message: `The loop does not turn on ${grid.name(cell)} with two long legs.` };
      }
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { toward } = model.get(cellLines);
    for (const cell of puzzle.clues(blackCircle).keys()) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The loop turns on ${grid.name(cell)} with two long legs.`,
      }));
      for (const way of DIRECTIONS) {
        model.equal(toward(cell, way), not(toward(cell, opposite(way))));
        model.implies(toward(cell, way), toward(grid.step(cell, way), way));
      }
    }
  },
};

export default defineGenre({
  id: "masyu",
  name: "Masyu",
  inventor: "Nikoli",
  grid: [whiteCircle, blackCircle],
  answer: [cellLines],
  rules: [loop(cellLines), white, black],
  example: `
    grid: |
      . . . . . .
      . . . . . .
      . . . b . w
      . w . . b .
      . w . . . .
      . . w . . .`,
});

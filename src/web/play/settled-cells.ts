import { groupBy } from "../../base/lists.ts";
import { Board, firstViolation, startingMarks } from "../../puzzle/board.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";

const known = new WeakMap<Puzzle, Int8Array>();

function find(puzzle: Puzzle): Int8Array {
  const { genre, grid, tokens } = puzzle;
  const settled = new Int8Array(grid.size);
  const start = startingMarks(puzzle);
  const isBroken = (marks: readonly Int8Array[]): boolean =>
    firstViolation(puzzle, Board.of(puzzle, marks)) !== undefined;
  if (genre.answer[0].kind !== "cells" || isBroken(start)) return settled;
  const cells = grid.points.filter((cell) => puzzle.hasClue(cell) && start[0][cell] === OPEN);
  // One cell that is free speaks for all with its clue, which spares a grid full of numbers a check for each.
  for (const alike of groupBy(cells, (cell) => tokens[cell]).values()) {
    const value = (genre.answer[0].hasStones ? [NO, YES] : [NO]).find((each) =>
      alike.every((cell) => isBroken(start.with(0, start[0].with(cell, -each)))),
    );
    for (const cell of alike) settled[cell] = value ?? OPEN;
  }
  return settled;
}

/** By cell, what its clue makes of a first layer of cells, whatever else is marked: a tree has no tent. Nobody marks those. */
export function settledCells(puzzle: Puzzle): Int8Array {
  const settled = known.get(puzzle) ?? find(puzzle);
  known.set(puzzle, settled);
  return settled;
}

// A player's own way of marking, as the marks that the rules speak of.

import { firstBridge, secondBridge } from "../../answers/bridges.ts";
import { EQUAL_APART, SIZE } from "../../genres/classics/fillomino/region-sizes.ts";
import { groupIndex } from "../../grid/graph.ts";
import type { AnswerKind } from "../../puzzle/genre.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { ruleLike } from "../../rules/tuning.ts";
import { settledCells } from "./settled-cells.ts";
import { blankSheet, type Sheet } from "./sheet.ts";

/** In these a player may mark what is absent in place of what is there: the links, or the unshaded cells. */
const EITHER_WAY: readonly AnswerKind[] = ["cells", "regions", "sized-regions"];

/** The size that a clue gives its region, or NaN. In a twist a number may lie, or tell something else. */
export const givenSize = ({ genre, tokens }: Puzzle, cell: number): number =>
  ruleLike(genre, SIZE) ? Number(tokens[cell]) : Number.NaN;

/** The size that the player or the puzzle has put in a cell, or NaN. */
export const sizeAt = (puzzle: Puzzle, { sizes }: Sheet, cell: number): number =>
  sizes.get(cell) ?? givenSize(puzzle, cell);

function withSizes(puzzle: Puzzle, sheet: Sheet, borders: Int8Array): Int8Array {
  return borders.map((mark, edge) => {
    const [one, other] = puzzle.grid.edges[edge].map((cell) => sizeAt(puzzle, sheet, cell));
    if (mark !== OPEN || Number.isNaN(one + other)) return mark;
    return one !== other ? YES : ruleLike(puzzle.genre, EQUAL_APART) ? NO : OPEN;
  });
}

/** A second bridge needs a first. */
const withTwins = (bridges: Int8Array): Int8Array =>
  bridges.map((mark, i) => {
    const [first, second] = [bridges[firstBridge(i >> 1)], bridges[secondBridge(i >> 1)]];
    return mark || (second === YES ? YES : first === NO ? NO : OPEN);
  });

/** The marks, with those that go without saying: the borders and links that follow from the sizes written, for one. */
export const marksOf = (puzzle: Puzzle, sheet: Sheet): Int8Array[] =>
  sheet.marks.map((layer, i) => {
    const { kind } = puzzle.genre.answer[i];
    if (kind === "bridges") return withTwins(layer);
    return kind === "sized-regions" && sheet.sizes.size > 0 ? withSizes(puzzle, sheet, layer) : layer;
  });

/** Whether the first layer has a mark with this value that the puzzle does not give. */
export function hasMade(puzzle: Puzzle, [marks]: readonly Int8Array[], value: number): boolean {
  const [blank] = blankSheet(puzzle).marks;
  return marks.some((mark, i) => mark === value && blank[i] === OPEN);
}

export const marksAbsences = (puzzle: Puzzle, marks: readonly Int8Array[]): boolean =>
  EITHER_WAY.includes(puzzle.genre.answer[0].kind) && hasMade(puzzle, marks, NO);

/** The first layer, with `rest` for all that is open. Cells that links join have no border between them. */
export function filledWith(puzzle: Puzzle, [marks]: readonly Int8Array[], rest: number): Int8Array {
  const { genre, grid } = puzzle;
  const { kind } = genre.answer[0];
  if (rest === YES && kind === "cells") return marks.map((mark, cell) => mark || settledCells(puzzle)[cell] || YES);
  if (rest === NO || !kind.endsWith("regions")) return marks.map((mark) => mark || rest);
  const linked = groupIndex(
    grid.size,
    grid.groups(
      () => true,
      (edge) => marks[edge] === NO,
    ),
  );
  return marks.map((mark, edge) => mark || (linked[grid.edges[edge][0]] === linked[grid.edges[edge][1]] ? NO : YES));
}

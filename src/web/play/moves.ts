// What a hint does to a sheet, in the notation that the player uses.

import { sizedLayer } from "../../answers/regions.ts";
import { type Claim, isFact } from "../../explain/mistakes.ts";
import { type Fact, marksWith } from "../../explain/premises.ts";
import { Board } from "../../puzzle/board.ts";
import { NO, OPEN } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { marksOf, sizeAt } from "./notation.ts";
import { candidatesAt, pencilRange, type Sheet } from "./sheet.ts";

export const withFacts = (sheet: Sheet, facts: readonly Fact[]): Sheet => ({
  ...sheet,
  marks: marksWith(sheet.marks, facts),
});

export function withoutClaims(sheet: Sheet, claims: readonly Claim[]): Sheet {
  const sizes = new Map(sheet.sizes);
  for (const claim of claims) if (!isFact(claim)) sizes.delete(claim.cell);
  const opened = claims.filter(isFact).map((fact) => ({ ...fact, value: OPEN }));
  return { ...withFacts(sheet, opened), sizes };
}

/** A player who writes sizes gets sizes, wherever the new marks tell them, and marks only for the rest. */
export function withMove(puzzle: Puzzle, sheet: Sheet, facts: readonly Fact[]): Sheet {
  const marked = withFacts(sheet, facts);
  if (sheet.sizes.size === 0) return marked;
  const { edges } = puzzle.grid;
  const borders = Board.of(puzzle, marksOf(puzzle, marked)).get(sizedLayer(puzzle.genre.answer));
  const sizes = new Map(sheet.sizes);
  const isBlank = (cell: number): boolean => Number.isNaN(sizeAt(puzzle, { ...sheet, sizes }, cell));
  const isBorder = ({ layer }: Fact): boolean => puzzle.genre.answer[layer].kind === "sized-regions";
  for (const cell of facts.filter(isBorder).flatMap(({ mark }) => edges[mark])) {
    const { cells = [], finished } = borders.at(cell) ?? {};
    const told = cells.find((other) => !isBlank(other));
    if (told === undefined && !finished) continue;
    const size = told === undefined ? cells.length : sizeAt(puzzle, { ...sheet, sizes }, told);
    for (const other of cells.filter(isBlank)) sizes.set(other, size);
  }
  return withFacts(
    { ...sheet, sizes },
    facts.filter((fact) => !isBorder(fact) || edges[fact.mark].some(isBlank)),
  );
}

/** Whether a number is missing from a cell's candidates already, so that ruling it out would show nothing. */
export function isPencilledOut(puzzle: Puzzle, sheet: Sheet, { layer, mark, value }: Fact): boolean {
  const { layer: pencilled, least, most } = pencilRange(puzzle);
  if (layer !== pencilled || value !== NO) return false;
  const count = most - least + 1;
  const shown = candidatesAt(puzzle, sheet, Math.floor(mark / count));
  return shown.length > 0 && !shown.includes(least + (mark % count));
}

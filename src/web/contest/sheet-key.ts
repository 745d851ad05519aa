// The marks are never judged by the rules here: that would be a check without a penalty.

import { groupBy } from "../../base/lists.ts";
import { closedCells } from "../../clues/tokens.ts";
import { keyOf, lineLabel } from "../../contest/keys.ts";
import { latticeOf } from "../../grid/place.ts";
import { Board } from "../../puzzle/board.ts";
import type { AnswerLayer } from "../../puzzle/genre.ts";
import { keyedLayers } from "../../puzzle/key-lines.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { filledWith, hasMade, marksAbsences, marksOf } from "../play/notation.ts";
import { blankSheet, type Sheet } from "../play/sheet.ts";

export interface SheetKey {
  /** Right or wrong. Absent if the sheet is too empty to have a key. */
  readonly parts?: readonly string[];
  /** Why there is none, or why it may not be the one that the player means. */
  readonly doubt?: string;
}

export function keyOfSheet(puzzle: Puzzle, sheet: Sheet): SheetKey {
  const marks = marksOf(puzzle, sheet);
  const gap = gapIn(puzzle, marks);
  if (gap) return { doubt: gap };
  // A player who has only linked cells, or only dotted them, means the rest to be borders, or shaded.
  const rest = marksAbsences(puzzle, marks) && !hasMade(puzzle, marks, YES) ? YES : NO;
  const full = marks.map((layer, i) => (i === 0 ? filledWith(puzzle, marks, rest) : layer.map((mark) => mark || NO)));
  const read = (board: readonly Int8Array[]): string =>
    keyOf(puzzle, Board.of(puzzle, board), puzzle.attached.key ?? []);
  const key = read(full);
  const isUnsure = (layer: AnswerLayer): boolean => {
    const i = puzzle.genre.answer.indexOf(layer);
    const mayBeSet = i === 0 ? filledWith(puzzle, marks, YES) : marks[i].map((mark) => mark || YES);
    const changesKey = (mark: number): boolean =>
      read(full.with(i, full[i].with(mark, full[i][mark] === YES ? NO : YES))) !== key;
    return marks[i].some((value, mark) => value === OPEN && mayBeSet[mark] === YES && changesKey(mark));
  };
  const doubts = keyedLayers(puzzle.genre).flatMap((layer) => {
    const doubt = doubtAbout(puzzle, layer, marks[puzzle.genre.answer.indexOf(layer)], rest);
    return doubt && isUnsure(layer) ? doubt : [];
  });
  return { parts: key.split(", "), doubt: doubts.at(0) };
}

function gapIn(puzzle: Puzzle, marks: readonly Int8Array[]): string | undefined {
  const { genre, attached } = puzzle;
  const marksIn = (layer: AnswerLayer): Int8Array => marks[genre.answer.indexOf(layer)];
  const blank = blankSheet(puzzle).marks;
  const untouched = keyedLayers(genre).find((layer) => `${marksIn(layer)}` === `${blank[genre.answer.indexOf(layer)]}`);
  if (untouched) return `The ${untouched.ownGrid ? `${untouched.name} ` : ""}grid is empty, so it has no key yet.`;
  const isClosed = closedCells(puzzle);
  const lacking = attached.key?.find(({ layer, points }) => {
    const count = layer.values?.(puzzle).length;
    if (!count || layer.mayBeEmpty) return false;
    return points.some(
      (cell) =>
        !isClosed(cell) &&
        !marksIn(layer)
          .subarray(cell * count, (cell + 1) * count)
          .includes(YES),
    );
  });
  return lacking && `${lineLabel(lacking)} has an empty cell, so the grid has no key yet.`;
}

/** What to say if the key depends on places without a mark. Nothing, if the marks show that those are meant so. */
function doubtAbout(
  { grid }: Puzzle,
  { kind, object, hasStones, values, mayBeEmpty }: AnswerLayer,
  marks: Int8Array,
  rest: number,
): string | undefined {
  if (values && !mayBeEmpty) return undefined;
  if (object) return `The key counts cells without a mark as ${rest === YES ? `${object}s` : "empty"}.`;
  if (hasStones) return `The key counts cells without a stone as ${rest === YES ? "black" : "white"}.`;
  if (kind === "bridges") return "The key counts just the bridges that are drawn.";
  if (kind === "numbers") return "The key counts cells without a number as black.";
  if (kind === "cell-lines" || kind === "dot-lines") {
    const { edges } = latticeOf(grid, kind === "cell-lines" ? "cells" : "dots");
    const meetings = [...groupBy(edges.filter((_, edge) => marks[edge] === YES).flat(), (point) => point).values()];
    if (meetings.length === 0) return "No line is drawn.";
    return meetings.some(({ length }) => length === 1) ? "A line has a loose end." : undefined;
  }
  if (kind === "cells") return `The key counts cells without a mark as ${rest === YES ? "shaded" : "unshaded"}.`;
  if (kind === "regions" || kind === "sized-regions")
    return `The key counts edges without a mark as ${rest === YES ? "borders" : "no border"}.`;
  return "The key counts places without a mark as empty.";
}

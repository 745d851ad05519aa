import { sizedLayer } from "../../answers/regions.ts";
import { Budget } from "../../base/budget.ts";
import { InputError } from "../../base/errors.ts";
import { storedAnswer } from "../../genres/koswara/short-answer/question.ts";
import { fieldOf } from "../../notation/data.ts";
import { Board, firstViolation, type Violation, violations } from "../../puzzle/board.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer } from "../../puzzle/read.ts";
import { run } from "../../solve/run.ts";
import { candidatesOf } from "../../solve/session.ts";
import { filledWith, hasMade, marksAbsences, marksOf } from "./notation.ts";
import type { Sheet } from "./sheet.ts";

const MILLISECONDS_TO_INFER = 60_000;

interface Solved {
  readonly status: "solved";
  readonly board: Board;
  /** What the open marks were taken for. */
  readonly rest: number;
}

export type Judgement =
  Solved | { readonly status: "broken"; readonly violations: readonly Violation[] } | { readonly status: "unfinished" };

/** The puzzle under each rule that may apply. */
export async function readingsOf(puzzle: Puzzle, signal?: AbortSignal): Promise<Puzzle[]> {
  const found = await run(candidatesOf(puzzle, new Budget(MILLISECONDS_TO_INFER, signal)));
  return found?.map((each) => each.puzzle) ?? [puzzle];
}

/** The board on which the open marks of the first layer are `rest`, and of the others ruled out, unless implied. */
function closed(puzzle: Puzzle, marks: readonly Int8Array[], rest: number): Board {
  const layers = puzzle.genre.answer;
  const full = marks.map((layer, i) =>
    layers[i].implied ? layer.slice() : i === 0 ? filledWith(puzzle, marks, rest) : layer.map((mark) => mark || NO),
  );
  const isBroken = (): boolean => firstViolation(puzzle, Board.of(puzzle, full)) !== undefined;
  const hopeless = layers.some(({ implied }) => implied) && isBroken();
  for (const layer of hopeless ? [] : full) {
    for (const mark of layer.keys()) {
      if (layer[mark] !== OPEN) continue;
      layer[mark] = NO;
      if (isBroken()) layer[mark] = YES;
    }
  }
  return Board.of(puzzle, full);
}

function wrongSizes({ grid }: Puzzle, { sizes }: Sheet, board: Board): Violation[] {
  return [...sizes].flatMap(([cell, size]) => {
    const borders = board.get(sizedLayer(board.layers));
    const region = borders.at(cell);
    if (!region || borders.size(region).allows(size)) return [];
    return {
      rule: "size",
      at: { cells: region.cells },
      message: `The ${size} written at ${grid.name(cell)} is not the size of its region.`,
    };
  });
}

function judgeReply(puzzle: Puzzle, reply: string): Judgement {
  if (puzzle.get(storedAnswer) === undefined)
    throw new InputError("This link does not hold the answer, so yours cannot be checked here. Send it to the setter.");
  if (reply.trim() === "") return { status: "unfinished" };
  const board = readAnswer(puzzle, fieldOf({ [puzzle.genre.answer[0].name]: reply }));
  const broken = [...violations(puzzle, board)];
  return broken.length > 0 ? { status: "broken", violations: broken } : { status: "solved", board, rest: NO };
}

/** Judges by the rules, in whatever notation the player chose. `readings` are the puzzle under each rule that may apply. */
export function judge(readings: readonly Puzzle[], sheet: Sheet): Judgement {
  const results = readings.map((puzzle): Judgement => {
    if (puzzle.genre.answer[0].kind === "reply") return judgeReply(puzzle, sheet.reply);
    const marks = marksOf(puzzle, sheet);
    // A written size comes first, since the rules only see the borders that it makes.
    const faultsOf = (board: Board): Violation[] => [...wrongSizes(puzzle, sheet, board), ...violations(puzzle, board)];
    const certain = faultsOf(Board.of(puzzle, marks));
    if (certain.length > 0) return { status: "broken", violations: certain };
    for (const rest of marksAbsences(puzzle, marks) ? [NO, YES] : [NO]) {
      const board = closed(puzzle, marks, rest);
      if (faultsOf(board).length === 0) return { status: "solved", board, rest };
    }
    return { status: "unfinished" };
  });
  return (
    results.find(({ status }) => status === "solved") ??
    results.find(({ status }) => status === "unfinished") ??
    results[0]
  );
}

/** Whether to say unasked that a sheet is solved. A player who both shades and dots is left to finish both. */
export function isAnnounced(puzzle: Puzzle, { marks, beforeTrial }: Sheet, { rest }: Solved): boolean {
  const { kind, object, hasStones } = puzzle.genre.answer[0];
  if (beforeTrial || kind === "reply") return false;
  // Dots that leave room for just the right stars are no stars yet.
  if (object) return rest === NO;
  if (kind !== "cells" || !hasMade(puzzle, marks, YES)) return true;
  if (hasStones) return !hasMade(puzzle, marks, NO) || !marks[0].includes(OPEN);
  const count = (value: number): number =>
    marks[0].filter((mark, cell) => mark === value && !puzzle.hasClue(cell)).length;
  return rest === NO && (count(OPEN) === 0 || count(NO) <= count(OPEN));
}

import { fieldOf } from "../../formats/yaml.ts";
import { regions } from "../../layers/regions.ts";
import { storedAnswer } from "../../layers/short-answer.ts";
import { Board, firstViolation, type Violation, violations } from "../../puzzle/board.ts";
import { InputError } from "../../puzzle/field.ts";
import type { AnswerKind } from "../../puzzle/genre.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer } from "../../puzzle/read.ts";
import type { Sheet } from "./sheet.ts";

export type Judgement =
  | { readonly status: "solved" }
  /** An `unfinished` sheet breaks its rules only if nothing more is added. */
  | { readonly status: "wrong" | "unfinished"; readonly violations: readonly Violation[] };

/** In these a player may mark what is absent in place of what is there: the links, or the unshaded cells. */
export const EITHER_WAY: readonly AnswerKind[] = ["cells", "regions", "sized-regions"];

/** The marks, with the borders and links that follow from the sizes written. */
export function marksOf(puzzle: Puzzle, { marks, sizes }: Sheet): Int8Array[] {
  const { grid, tokens, genre } = puzzle;
  const sizeAt = (cell: number): number => sizes.get(cell) ?? Number(tokens[cell]);
  return marks.map((layer, i) =>
    genre.answer[i].kind !== "sized-regions" || sizes.size === 0
      ? layer
      : layer.map((mark, edge) => {
          const [one, other] = grid.edges[edge].map(sizeAt);
          return mark !== OPEN || Number.isNaN(one + other) ? mark : one === other ? NO : YES;
        }),
  );
}

/** The board on which the open marks of the first layer are `rest`, and of the others ruled out, unless implied. */
function closed(puzzle: Puzzle, marks: readonly Int8Array[], rest: number): Board {
  const layers = puzzle.genre.answer;
  const full = marks.map((layer, i) =>
    layers[i].implied ? layer.slice() : layer.map((mark) => mark || (i === 0 ? rest : NO)),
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
    const region = board.get(regions).at(cell);
    if (!region || board.get(regions).size(region).allows(size)) return [];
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
  try {
    const broken = [
      ...violations(puzzle, readAnswer(puzzle, fieldOf({ [puzzle.genre.answer[0].name]: reply.normalize("NFKC") }))),
    ];
    return broken.length > 0 ? { status: "wrong", violations: broken } : { status: "solved" };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      status: "unfinished",
      violations: [{ rule: "", at: {}, message: "The answer is a number, such as 12 or 0.5." }],
    };
  }
}

/** Judges by the rules, in whatever notation the player chose. `readings` are the puzzle under each rule that may apply. */
export function judge(readings: readonly Puzzle[], sheet: Sheet): Judgement {
  const results = readings.map((puzzle): Judgement => {
    const { kind } = puzzle.genre.answer[0];
    if (kind === "reply") return judgeReply(puzzle, sheet.reply);
    const marks = marksOf(puzzle, sheet);
    const faultsOf = (board: Board): Violation[] => [...violations(puzzle, board), ...wrongSizes(puzzle, sheet, board)];
    const certain = faultsOf(Board.of(puzzle, marks));
    if (certain.length > 0) return { status: "wrong", violations: certain };
    const ways = (EITHER_WAY.includes(kind) ? [NO, YES] : [NO]).map((rest) => faultsOf(closed(puzzle, marks, rest)));
    return ways.some(({ length }) => length === 0)
      ? { status: "solved" }
      : { status: "unfinished", violations: ways[0] };
  });
  return (
    results.find(({ status }) => status === "solved") ??
    results.find(({ status }) => status === "unfinished") ??
    results[0]
  );
}

/** Whether to look for a solved grid unasked. A player who dots most unshaded cells is left to finish that. */
export function isReadyToJudge({ genre }: Puzzle, { marks, beforeTrial }: Sheet): boolean {
  const { kind } = genre.answer[0];
  const count = (value: number): number => marks[0].filter((mark) => mark === value).length;
  return !beforeTrial && kind !== "reply" && !(kind === "cells" && count(OPEN) > 0 && count(NO) > count(OPEN));
}

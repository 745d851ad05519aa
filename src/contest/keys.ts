import { capitalised } from "../base/words.ts";
import type { Board } from "../puzzle/board.ts";
import { type KeyLine, keyedLayers } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

const USUAL_LINES = 2;
const MOST_LINES = 4;

function partOf(board: Board, { layer, points }: Pick<KeyLine, "layer" | "points">): string {
  return layer.key?.read(board.get(layer), points) || "0";
}

/** A full board's key. `lines` is empty for a genre whose key has no marked lines. */
export function keyOf(puzzle: Puzzle, board: Board, lines: readonly KeyLine[]): string {
  const parts = lines.length > 0 ? lines : keyedLayers(puzzle.genre).map((layer) => ({ layer, points: [] }));
  return parts.map((line) => partOf(board, line)).join(", ");
}

/**
 * Lines whose key sets the solutions apart from as many near misses as it can: two as a rule, and up to four if
 * that catches more. Among equals, the line that is hardest to guess wins.
 */
export function chooseLines(
  candidates: readonly KeyLine[],
  solutions: readonly Board[],
  nearMisses: readonly Board[],
): KeyLine[] {
  const boards = [...solutions, ...nearMisses];
  const parts = new Map(candidates.map((line) => [line, boards.map((board) => partOf(board, line))]));
  const missed = (lines: readonly KeyLine[]): number => {
    const keys = boards.map((_, i) => lines.map((line) => parts.get(line)?.[i]).join());
    return keys.slice(solutions.length).filter((key) => keys.indexOf(key) < solutions.length).length;
  };
  const variety = (line: KeyLine): number => {
    const part = parts.get(line)?.[0] ?? "";
    return part.length * new Set(part).size;
  };
  const chosen: KeyLine[] = [];
  while (chosen.length < Math.min(MOST_LINES, candidates.length)) {
    // Where there are several grids, each gets a line before any gets a second.
    const crowding = (line: KeyLine): number => Number(chosen.some(({ layer }) => layer === line.layer));
    const [best] = candidates
      .filter((line) => !chosen.includes(line))
      .map((line) => ({ line, left: missed([...chosen, line]) }))
      .sort((a, b) => crowding(a.line) - crowding(b.line) || a.left - b.left || variety(b.line) - variety(a.line));
    if (chosen.length >= USUAL_LINES && best.left === missed(chosen)) break;
    chosen.push(best.line);
  }
  return candidates.filter((line) => chosen.includes(line));
}

/** "Row 2", "Column 0 of dots" or "Signal, row 2". */
export function lineLabel({ name, layer, side }: KeyLine): string {
  const line = `${side === "left" ? "row" : "column"} ${/\d+$/.exec(name)?.[0]}`;
  const text = `${layer.ownGrid ? `${layer.name}, ` : ""}${line}${layer.key?.along === "dots" ? " of dots" : ""}`;
  return capitalised(text);
}

import { cellLines } from "../../../answers/lines.ts";
import { groupBy } from "../../../base/lists.ts";
import { strandsOf } from "../../../language/structures/crossing-loop.ts";
import type { Board } from "../../../puzzle/board.ts";
import type { Figure } from "../../../puzzle/figure.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { stretchesOf } from "./line-types.ts";
import { nodes } from "./nodes.ts";

const MOST_CHOICES_TRIED = 20_000;

/**
 * Which line to draw on top at each crossing. That is no part of the answer, so this looks for a choice that keeps
 * the rule of types, and otherwise settles for a straight line on top.
 */
export function bridges({ grid }: Puzzle, board: Board): Figure[] {
  const lines = strandsOf(board.get(cellLines)).flatMap((strand) => stretchesOf(strand, board.get(nodes).yes));
  const passes = lines.flatMap(({ cells }, line) =>
    cells.slice(1, -1).map((cell, i) => ({ cell, line, upright: grid.column(cells[i]) === grid.column(cell) })),
  );
  const crossings = [...groupBy(passes, ({ cell }) => cell).values()].filter((both) => both.length === 2);
  const tops: typeof passes = [];
  const isA = (line: number): boolean => tops.some((top) => top.line === line % lines.length);
  const isOpen = (line: number): boolean =>
    !isA(line) && crossings.slice(tops.length).some((both) => both.some((pass) => pass.line === line % lines.length));
  const hasThreeAlike = (): boolean =>
    lines.some((_, line) => [0, 1, 2].every((next) => !isOpen(line + next) && isA(line + next) === isA(line)));
  let tries = MOST_CHOICES_TRIED / Math.max(1, lines.length);
  const choose = (): boolean => {
    if (--tries < 0 || hasThreeAlike()) return false;
    if (tops.length === crossings.length) return true;
    for (const pass of crossings[tops.length]) {
      if (lines[pass.line].turns > 0 || isA(pass.line)) continue;
      tops.push(pass);
      if (choose()) return true;
      tops.pop();
    }
    return false;
  };
  const chosen = choose() ? tops : crossings.map((both) => both.find(({ line }) => lines[line].turns === 0) ?? both[0]);
  return chosen.map(({ cell, upright }) => ({ shape: "bridge", cell, upright }));
}

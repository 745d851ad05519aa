// No step strikes a number that merely stands in the same row, so the candidates that hints leave would go stale.

import type { Budget, Task } from "../../base/budget.ts";
import { range } from "../../base/lists.ts";
import { reasonerFor } from "../../explain/path.ts";
import { type Fact, marksWith } from "../../explain/premises.ts";
import type { Start } from "../../explain/start.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { pencilRange } from "./sheet.ts";

/** Each candidate that is left in a cell where some are struck, as struck too. */
function candidatesLeft(puzzle: Puzzle, marks: readonly Int8Array[]): Fact[] {
  const { layer, least, most } = pencilRange(puzzle);
  const count = most - least + 1;
  return (layer < 0 ? [] : puzzle.grid.points).flatMap((cell) => {
    const own = range(count).map((i) => cell * count + i);
    const has = (value: number): boolean => own.some((mark) => marks[layer][mark] === value);
    const left = has(NO) && !has(YES) ? own.filter((mark) => marks[layer][mark] === OPEN) : [];
    return left.map((mark) => ({ layer, mark, value: NO }));
  });
}

/** For each of some moves in turn, from `start` on: the candidates that are still shown after it, but go without saying. */
export function* staleCandidates(
  solved: Pick<Start, "puzzle" | "solutions">,
  start: readonly Int8Array[],
  moves: readonly (readonly Fact[])[],
  budget: Budget,
): Task<Fact[][]> {
  const { puzzle } = solved;
  let marks = start;
  const shown = moves.map((move) => {
    marks = marksWith(marks, move);
    return candidatesLeft(puzzle, marks);
  });
  if (shown.every(({ length }) => length === 0)) return shown;
  const { position } = yield* reasonerFor(solved, budget, start);
  const { premises } = position;
  return moves.map((move, i) => {
    position.add(
      [],
      move.map((fact) => premises.litOf(fact)),
    );
    position.keepBooks();
    return shown[i].filter((fact) => position.stateOf(premises.litOf(fact)) > 0);
  });
}

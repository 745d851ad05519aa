import { checkBudget } from "../base/budget.ts";
import { Board, firstViolation, startingMarks } from "../puzzle/board.ts";
import { NO, OPEN, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** For each answer layer, YES, NO or OPEN for each mark. */
export type Marks = readonly Int8Array[];

export interface Search {
  /** Asks the checkers about full boards only, and so does not trust what they say of the others. */
  readonly isBlind?: boolean;
  /** Hears the id of the rule that ends each dead end. */
  readonly onBroken?: (rule: string) => void;
}

export const boardOf = (puzzle: Puzzle, marks: Marks): Board =>
  Board.of(
    puzzle,
    marks.map((layer) => layer.slice()),
  );

/** The open marks as a layer and an index in it, in the order in which they are tried. */
export const openMarks = (marks: Marks): [layer: number, mark: number][] =>
  marks.flatMap((own, layer) =>
    [...own.keys()].filter((mark) => own[mark] === OPEN).map((mark): [number, number] => [layer, mark]),
  );

/**
 * Every solution, found by trying each open mark both ways and asking the checkers alone. Undefined if that takes
 * more than `mostSteps` boards.
 */
export function bruteForce(
  puzzle: Puzzle,
  mostSteps: number,
  start: Marks = startingMarks(puzzle),
  { isBlind, onBroken }: Search = {},
): Board[] | undefined {
  const marks = start.map((layer) => layer.slice());
  const open = openMarks(marks);
  const solutions: Board[] = [];
  let steps = 0;
  const extend = (depth: number): void => {
    if (++steps > mostSteps) return;
    checkBudget();
    if (depth === open.length || !isBlind) {
      const board = boardOf(puzzle, marks);
      const violation = firstViolation(puzzle, board);
      if (violation) onBroken?.(violation.rule);
      else if (depth === open.length) solutions.push(board);
      if (violation || depth === open.length) return;
    }
    const [layer, mark] = open[depth];
    for (const value of [YES, NO]) {
      marks[layer][mark] = value;
      extend(depth + 1);
    }
    marks[layer][mark] = OPEN;
  };
  extend(0);
  return steps > mostSteps ? undefined : solutions;
}

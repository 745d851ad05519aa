import { Board, firstViolation, startingMarks } from "../../src/puzzle/board.ts";
import { NO, OPEN, YES } from "../../src/puzzle/marks.ts";

/**
 * Every solution, found by trying each mark both ways and asking the checkers alone. Undefined if that takes more
 * than `mostSteps` boards.
 */
export function bruteForce(puzzle, mostSteps, marks = startingMarks(puzzle)) {
  const open = marks.flatMap((layer) =>
    [...layer.keys()].filter((mark) => layer[mark] === OPEN).map((mark) => ({ layer, mark })),
  );
  const solutions = [];
  let steps = 0;
  const extend = (depth) => {
    if (++steps > mostSteps) return;
    const board = Board.of(
      puzzle,
      marks.map((layer) => layer.slice()),
    );
    if (firstViolation(puzzle, board)) return;
    if (depth === open.length) {
      solutions.push(board);
      return;
    }
    const { layer, mark } = open[depth];
    for (const value of [YES, NO]) {
      layer[mark] = value;
      extend(depth + 1);
    }
    layer[mark] = OPEN;
  };
  extend(0);
  return steps > mostSteps ? undefined : solutions;
}

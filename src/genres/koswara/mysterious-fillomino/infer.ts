import { type Borders, regions } from "../../../answers/regions.ts";
import type { Task } from "../../../base/budget.ts";
import { KeyFault } from "../../../base/errors.ts";
import { Board, firstViolation } from "../../../puzzle/board.ts";
import type { Breach, FindSolutions, Remark } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { type Example, example as exampleKey, type WrongAnswer } from "./example.ts";
import { NAMED } from "./named.ts";
import { ranks } from "./ranks.ts";
import { allOf, firstBreak, type Restriction } from "./restriction.ts";
import { variant } from "./variant.ts";

/** Fillomino with nothing added. */
const PLAIN = allOf([]);
const FIRST_RIVALS = 12;
const MEND = 'Mend it, or give "variant".';

const boardOf = (borders: Borders): Board => new Board([regions], [borders]);
const under = (puzzle: Puzzle, restriction?: Restriction): Puzzle =>
  puzzle.with(variant, restriction).with(exampleKey, undefined);

/** The simplest restrictions that make the example's solution its only one. */
export function* infer(example: Example, findSolutions: FindSolutions): Task<Restriction[]> {
  const { puzzle, solution, line } = example;
  const plain = under(puzzle, PLAIN);
  const refuse = (cause: string, advice: string): never => {
    throw new KeyFault(`example: ${cause} ${advice}`, `The example shows no restriction: ${cause}`, line);
  };
  const flaw = firstViolation(plain, boardOf(solution));
  if (flaw) refuse(`its solution breaks plain Fillomino, so no restriction fits. ${flaw.message}`, MEND);
  if (solution.all.length === 1 && !puzzle.grid.points.some((cell) => puzzle.hasClue(cell)))
    refuse("it has neither numbers nor regions yet.", MEND);
  const isRival = (board: Board): boolean => !board.equals(boardOf(solution));
  const wrong = example.wrong.map(({ borders }) => boardOf(borders)).filter((board) => !firstViolation(plain, board));
  /** Other answers of plain Fillomino. Each that turns up spares the solver for many later restrictions. */
  const rivals = [...wrong, ...(yield* findSolutions(plain, FIRST_RIVALS))].filter(isRival);
  const allows = (restriction: Restriction, board: Board): boolean =>
    !firstBreak(restriction, puzzle, board.get(regions));
  for (const rank of ranks((restriction) => allows(restriction, boardOf(solution)))) {
    const fitting: Restriction[] = [];
    for (const restriction of rank) {
      yield;
      if (!allows(restriction, boardOf(solution)) || rivals.some((rival) => allows(restriction, rival))) continue;
      const rival = (yield* findSolutions(under(puzzle, restriction), 2)).find(isRival);
      if (rival) rivals.unshift(rival);
      else fitting.push(restriction);
    }
    if (fitting.length > 0) return rank === NAMED ? fitting : pointedAt(fitting, example);
  }
  const cause = "no restriction that Gridwright tries makes its solution the only one.";
  return refuse(cause, 'Give "variant" to say which is meant.');
}

/** For each wrong answer that breaks a restriction, one place where it does: at the setter's marks if possible. */
export function breachesOf(restriction: Restriction, { puzzle, wrong }: Example): Breach[] {
  return wrong.flatMap((answer, i) => {
    const { borders, note } = answer;
    const remark = breakAtMarks(restriction, puzzle, answer) ?? firstBreak(restriction, puzzle, borders);
    return remark ? [{ ...remark, wrong: i + 1, example: under(puzzle), board: boardOf(borders), note }] : [];
  });
}

/** Those restrictions that the wrong answers break where the setter has marked them, or all if none does. */
function pointedAt(fitting: Restriction[], { puzzle, wrong }: Example): Restriction[] {
  const marked = wrong.filter(({ marks }) => marks.length > 0);
  const meant = fitting.filter((restriction) => marked.every((answer) => breakAtMarks(restriction, puzzle, answer)));
  return meant.length > 0 ? meant : fitting;
}

/** A place where a wrong answer breaks a restriction, and which touches a cell that the setter has marked. */
function breakAtMarks(restriction: Restriction, puzzle: Puzzle, { borders, marks }: WrongAnswer): Remark | undefined {
  if (marks.length === 0) return undefined;
  const corners = new Set(marks.flatMap((cell) => puzzle.grid.corners(cell)));
  for (const remark of restriction.check(puzzle, borders)) {
    const { cells = [], dots = [], edges = [] } = remark.at;
    const allDots = [...dots, ...edges.flatMap(({ from, to }) => [from, to])];
    if (cells.some((cell) => marks.includes(cell)) || allDots.some((dot) => corners.has(dot))) return remark;
  }
  return undefined;
}

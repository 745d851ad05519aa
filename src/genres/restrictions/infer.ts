import { type Borders, regions } from "../../layers/regions.ts";
import { Board, firstViolation } from "../../puzzle/board.ts";
import { InputError } from "../../puzzle/field.ts";
import type { FindSolutions } from "../../puzzle/genre.ts";
import type { Task } from "../../sat/budget.ts";
import type { Example } from "./example.ts";
import { allOf, firstBreak, type Restriction } from "./restriction.ts";
import { variant } from "./variant.ts";

const ADVICE = 'Give "variant" to say which restriction is meant.';

/** The restrictions of the first rank in which any makes the example's solution its only one. */
export function* infer(
  example: Example,
  ranks: Iterable<readonly Restriction[]>,
  findSolutions: FindSolutions,
): Task<Restriction[]> {
  const { puzzle, solution, line } = example;
  const boardOf = (borders: Borders): Board => new Board([regions], [borders]);
  const plain = puzzle.with(variant, allOf([]));
  const flaw = firstViolation(plain, boardOf(solution));
  if (flaw)
    throw new InputError(
      `example: its solution breaks plain Fillomino. ${flaw.message} Mend it, or give "variant".`,
      line,
    );
  const isRival = (board: Board): boolean => !board.equals(boardOf(solution));
  /** Other answers of plain Fillomino. Each that turns up spares the solver for most of the later restrictions. */
  const rivals = example.wrong
    .map(({ borders }) => borders)
    .filter((borders) => isRival(boardOf(borders)) && !firstViolation(plain, boardOf(borders)));
  for (const rank of ranks) {
    const fitting: Restriction[] = [];
    for (const restriction of rank) {
      yield;
      const allows = (borders: Borders): boolean => !firstBreak(restriction, puzzle, borders);
      if (!allows(solution) || rivals.some(allows)) continue;
      const rival = (yield* findSolutions(puzzle.with(variant, restriction), 2)).find(isRival);
      if (rival) rivals.push(rival.get(regions));
      else fitting.push(restriction);
    }
    if (fitting.length > 0) return fitting;
  }
  throw new InputError(`example: no known restriction makes its solution the only one. ${ADVICE}`, line);
}

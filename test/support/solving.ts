import { vi } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { writeTable } from "../../src/notation/table.ts";
import { Board, carried, firstViolation, startingMarks } from "../../src/puzzle/board.ts";
import { YES } from "../../src/puzzle/marks.ts";
import { not } from "../../src/sat/literal.ts";
import { Solver } from "../../src/sat/solver.ts";
import { findSolutions, resolved } from "../../src/solve/session.ts";
import { ifLegal } from "../../src/verify/random-puzzles.ts";
import { puzzleOf } from "./files.ts";
import { randomFile } from "./random-puzzles.ts";

/** SEED=word tries other cases, and ROUNDS=10 ten times as many. */
export const SEED = process.env.SEED ?? "";
export const ROUNDS = Number(process.env.ROUNDS ?? 1);

const CELLS_PLANTED = 3;
const TOKENS_TRIED = 40;

/** Rows and columns, from a text such as "2x3 4x4". */
export const sizes = (text) => text.split(" ").map((size) => size.split("x").map(Number));

export const solutionsOf = (puzzle, limit) => finish(findSolutions(puzzle, limit, new Budget()));
/** A file's puzzle with all its rules known. */
export const known = (genre, file) => finish(resolved(puzzleOf(genre, file), new Budget()));
export const keyOf = (board) => board.views.map(({ marks }) => marks.join()).join(";");
export const keysOf = (boards) => boards.map(keyOf).sort();

const { postpone } = Solver.prototype;

/** Until mocks are restored, what waits for a hard search is built after so many conflicts. */
export function buildEarly(conflicts) {
  vi.spyOn(Solver.prototype, "postpone").mockImplementation(function (_, build) {
    postpone.call(this, conflicts, build);
  });
}

/** The assumptions that put a full board on a model. */
export const litsOf = (model, { views }) =>
  model.marks.flatMap((lits, layer) => lits.map((lit, mark) => (views[layer].marks[mark] === YES ? lit : not(lit))));

/** A copy of a board in which `change` has had a go at each mark that the puzzle does not give. */
export function altered(puzzle, board, change) {
  const given = startingMarks(puzzle);
  return Board.of(
    puzzle,
    board.views.map(({ marks }, layer) => marks.map((value, mark) => given[layer][mark] || change(value))),
  );
}

/** The puzzle with some other tokens, which the checkers find true of a solution. Chance alone seldom hits a sum. */
function planted(puzzle, solution, random) {
  let [current, board] = [puzzle, solution];
  for (const cell of random.shuffled(puzzle.grid.points).slice(0, CELLS_PLANTED)) {
    const tokens = puzzle.genre.grid.flatMap(
      (kind) => kind.sharper?.(current.tokens[cell], puzzle.grid) ?? kind.samples,
    );
    for (const token of random.shuffled(tokens).slice(0, TOKENS_TRIED)) {
      const next = current.withToken(cell, token);
      const same = carried(board, current, next);
      if (!same || firstViolation(next, same) || !ifLegal(next)) continue;
      [current, board] = [next, same];
      break;
    }
  }
  return current;
}

/** A random file and its puzzle, which has a solution unless `tries` were not enough. `more` are further entries. */
export function likelySolvable(genre, random, [height, width], tries, more = {}) {
  const file = { ...randomFile(genre, random, height, width), ...more };
  const puzzle = known(genre, file);
  if (tries === 1) return { file, puzzle };
  const [solution] = solutionsOf(puzzle, 1);
  if (!solution) return likelySolvable(genre, random, [height, width], tries - 1, more);
  if (random.chance(0.5)) return { file, puzzle };
  const { grid, tokens } = planted(puzzle, solution, random);
  const sharper = { ...file, grid: writeTable(grid, (cell) => tokens[cell]) };
  return { file: sharper, puzzle: known(genre, sharper) };
}

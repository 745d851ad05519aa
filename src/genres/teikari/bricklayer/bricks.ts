import { regions } from "../../../answers/regions.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { blocked } from "../../../clues/tokens.ts";
import { noteTile, placementsOf } from "../../../model/placements.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Pattern, Strategy } from "../../../rules/tuning.ts";
import { not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";

/** Every place for a brick of three or more cells. Each is found from the first number in it. */
function* longBricks(puzzle: Puzzle, numbers: ReadonlyMap<number, number>): Generator<number[]> {
  const { grid } = puzzle;
  const walls = puzzle.clues(blocked);
  for (const [clue, length] of numbers) {
    if (length < 3) continue;
    const fits = (cell: number): boolean => !walls.has(cell) && (numbers.get(cell) ?? length) === length;
    for (const line of [grid.rows[grid.row(clue)], grid.columns[grid.column(clue)]]) {
      const place = line.indexOf(clue);
      for (let start = place; start >= 0 && start > place - length; start--) {
        if (start < place && numbers.has(line[start])) break;
        const cells = line.slice(start, start + length);
        if (cells.length === length && cells.every(fits)) yield cells;
      }
    }
  }
}

/** For a rule that every region is one cell wide, and as long as its numbers say, or else two cells long. */
function bricks(of: Pattern, lengthsOf?: (puzzle: Puzzle) => ReadonlyMap<number, number>): Strategy {
  return {
    of,
    suits: (puzzle) => [...(lengthsOf?.(puzzle).values() ?? [])].every((length) => length >= 2),
    encode(puzzle, model) {
      const { grid } = puzzle;
      const division = model.get(regions);
      const { joined } = division;
      const lengths = lengthsOf?.(puzzle) ?? new Map<number, number>();
      // A brick of two cells is just a join, so only the long ones need variables.
      const { covering } = placementsOf(model, division, [...longBricks(puzzle, lengths)]);
      // Where bricks may have numbers, one that is not known yet could be as long as its row or column.
      const reach = lengthsOf
        ? (cell: number) => [...grid.rows[grid.row(cell)], ...grid.columns[grid.column(cell)]]
        : (cell: number) => [cell];
      const unsure = new Set([...model.doubtful].flatMap(reach));
      for (const cell of grid.points.filter(division.isOpen)) {
        if (unsure.has(cell) && !lengths.has(cell)) continue;
        const length = lengths.get(cell);
        const long = covering[cell];
        model.because(() => ({
          at: { cells: [cell] },
          message: `${grid.name(cell)} lies in a brick of ${length ?? 2} cells${!length && long.length > 0 ? ", or in a longer one with its number" : ""}.`,
        }));
        if (length !== undefined && length > 2) model.clause(long.map(({ used }) => used));
        if (long.length === 0) noteTile(model, division, cell, 2);
        else if (length !== undefined && length > 2)
          model.note(() => ({ kind: "choice", lits: long.map(({ used }) => used) }));
        else model.note(() => ({ kind: "group" }));
        const joins = grid.edgesAt(cell).map((edge) => joined[edge]);
        const around = grid.neighbours(cell);
        noteDetails(model, {
          demand: (holds) =>
            !length && long.length > 0 && long.every(({ used }) => holds(not(used)))
              ? `${grid.name(cell)} lies in a brick of 2 cells, as no longer one can take it.`
              : undefined,
          breach: (holds) =>
            joins.filter(holds).length > 1
              ? `The region at ${grid.name(cell)} is no brick of the right length.`
              : `No brick is left for ${grid.name(cell)}.`,
        });
        model.clause(joins);
        for (let i = 1; i < joins.length; i++) {
          for (let j = 0; j < i; j++) {
            const clause = [not(joins[i]), not(joins[j])];
            for (const { cells, used } of long)
              if (cells.includes(around[i]) && cells.includes(around[j])) clause.push(used);
            model.clause(clause);
          }
        }
      }
    },
  };
}

export const dominoes = bricks(ruleOf("bricklayer", "bricks"));
export const numberedBricks = bricks(ruleOf("bricklayer-plus", "bricks"), numbersIn);

import { Random } from "../../base/random.ts";
import { numbersIn } from "../../clues/parts.ts";
import { closedCells } from "../../clues/tokens.ts";
import { DIRECTIONS } from "../../grid/lattice.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Lemma } from "../../rules/tuning.ts";
import { not } from "../../sat/literal.ts";
import { ruleOf, shipped } from "../patterns.ts";

/** Places the lamps that are settled, then those that numbers want, then one in each dark cell. Undefined if that fails. */
function placedGreedily(puzzle: Puzzle, settled: (cell: number) => number, random: Random): Set<number> | undefined {
  const { grid } = puzzle;
  const [isClosed, numbers] = [closedCells(puzzle), numbersIn(puzzle)];
  const [lamps, lit] = [new Set<number>(), new Set<number>()];
  const lacks = (clue: number): number =>
    (numbers.get(clue) ?? Number.POSITIVE_INFINITY) - grid.neighbours(clue).filter((cell) => lamps.has(cell)).length;
  const place = (cell: number): void => {
    if (lit.has(cell) || settled(cell) < 0 || grid.neighbours(cell).some((clue) => lacks(clue) < 1)) return;
    lamps.add(cell);
    for (const way of DIRECTIONS) {
      for (let seen = cell; seen >= 0 && !isClosed(seen); seen = grid.step(seen, way)) lit.add(seen);
    }
  };
  for (const cell of grid.points) if (settled(cell) > 0) place(cell);
  for (const cell of random.shuffled([...numbers.keys()].flatMap((clue) => grid.neighbours(clue)))) place(cell);
  for (const cell of random.shuffled(grid.points)) place(cell);
  const isDone = (cell: number): boolean => (numbers.has(cell) ? lacks(cell) === 0 : isClosed(cell) || lit.has(cell));
  return grid.points.every(isDone) ? lamps : undefined;
}

/**
 * On a grid with few walls, a search that leaves one row without a lamp tries in vain to light it from every column.
 * Such a grid has solutions in plenty, so a guess soon finds one.
 */
export const greedyLamps: Lemma = {
  needs: ["lit", "unlit-lamps", "lamp-count"].map((id) => ruleOf("akari", id)),
  encode(puzzle, model) {
    const [lits, random] = [model.litsOf(shipped("akari").answer[0]), new Random("lamps")];
    model.solver.setGuide((settled) => {
      const lamps = placedGreedily(puzzle, (cell) => settled(lits[cell]), random);
      return lamps && lits.map((lit, cell) => (lamps.has(cell) ? lit : not(lit)));
    });
  },
};

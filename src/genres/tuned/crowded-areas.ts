// Areas that hold nearly as many shaded cells as fit. A search cannot count that far, so these lemmas say what wastes
// room, and how much waste the numbers leave.
import { shading } from "../../answers/shading.ts";
import { groupBy } from "../../base/lists.ts";
import { areas } from "../../clues/areas.ts";
import { numbersIn } from "../../clues/parts.ts";
import type { Grid } from "../../grid/grid.ts";
import { atMost, countOf } from "../../model/counts.ts";
import type { Model } from "../../model/model.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Lemma } from "../../rules/tuning.ts";
import { type Lit, not } from "../../sat/literal.ts";
import { ruleOf } from "../patterns.ts";

/** Areas taken together, and how many of their cells are shaded. */
interface Crowd {
  readonly cells: ReadonlySet<number>;
  readonly count: number;
}

/** In every solution at most `slack` of the `wastes` are true. */
interface Packing {
  readonly crowd: Crowd;
  readonly slack: number;
  wastes(model: Model, shaded: readonly Lit[]): Lit[];
}

type Packer = (grid: Grid, crowd: Crowd) => Packing;

/** A search tries a smaller area out by itself, and a looser bound hardly ever bites. */
const LEAST_CELLS = 12;
const CELLS_FOR_EACH_SLACK = 4;

/** The unbroken stretches that a crowd has of some lines, cut into pieces of `length` and a shorter rest. */
function piecesOf(lines: readonly (readonly number[])[], { cells }: Crowd, length: number): number[][] {
  const pieces: number[][] = [];
  for (const line of lines) {
    let piece: number[] = [];
    for (const cell of line) {
      if (!cells.has(cell) || piece.length === length) piece = [];
      if (cells.has(cell) && piece.push(cell) === 1) pieces.push(piece);
    }
  }
  return pieces;
}

/**
 * Penalty theory. Let each shaded cell tie its corners together, with the whole rim as one dot: a cycle of ties would cut
 * the unshaded cells in two, so the ties are fewer than the dots that they reach. A cell makes three, less one for each
 * side of the rim that it lies on. So a dot that no shaded cell reaches is a waste, and so is an unused place on the rim.
 */
const dynasty: Packer = (grid, crowd) => {
  const { rows, columns } = grid;
  const corners = [...crowd.cells].flatMap((cell) => grid.corners(cell).map((dot) => ({ cell, dot })));
  const byDot = groupBy(
    corners.filter(({ dot }) => !grid.dots.onRim(dot)),
    ({ dot }) => dot,
  );
  const reached = [...byDot.values()].map((own) => own.map(({ cell }) => cell));
  const rimPlaces = piecesOf([rows[0], rows[rows.length - 1], columns[0], columns[columns.length - 1]], crowd, 2);
  return {
    crowd,
    slack: reached.length - (rimPlaces.length > 0 ? 0 : 1) + rimPlaces.length - 3 * crowd.count,
    wastes: (model, shaded) =>
      [...reached, ...rimPlaces].map((cells) => not(model.or(cells.map((cell) => shaded[cell])))),
  };
};

const RUN = 4;

/** Each piece of a line that is as long as the forbidden run needs an unshaded cell, and any other is a waste. */
const shortRunsAlong =
  (lines: "rows" | "columns"): Packer =>
  (grid, crowd) => {
    const pieces = piecesOf(grid[lines], crowd, RUN);
    return {
      crowd,
      slack: crowd.cells.size - crowd.count - pieces.filter(({ length }) => length === RUN).length,
      wastes: (model, shaded) =>
        pieces.flatMap((cells) => {
          const unshaded = cells.map((cell) => not(shaded[cell]));
          if (cells.length < RUN) return unshaded;
          const count = countOf(model, unshaded);
          return unshaded.slice(1).map((_, i) => count.atLeast(i + 2));
        }),
    };
  };

/** Each crowded area, and the same with those of its neighbours that take up some of its slack. */
function* packingsOf(puzzle: Puzzle, model: Model, pack: Packer): Generator<Packing> {
  const { grid } = puzzle;
  const { all, indexAt } = puzzle.get(areas);
  const counts = new Map([...numbersIn(puzzle)].map(([cell, count]) => [indexAt[cell], count]));
  const numberedBeside = (index: number): number[] =>
    all[index]
      .flatMap((cell) => grid.neighbours(cell).map((next) => indexAt[next]))
      .filter((other) => other !== index && counts.has(other));
  for (const [index, count] of counts) {
    if (all[index].length < LEAST_CELLS || count === 0) continue;
    const alone = pack(grid, { cells: new Set(all[index]), count });
    if (CELLS_FOR_EACH_SLACK * alone.slack > all[index].length) continue;
    yield alone;
    let best = alone;
    for (const other of new Set(numberedBeside(index))) {
      model.solver.budget.check();
      const cells = new Set([...best.crowd.cells, ...all[other]]);
      const larger = pack(grid, { cells, count: best.crowd.count + (counts.get(other) ?? 0) });
      if (larger.slack <= best.slack) best = larger;
    }
    if (best !== alone) yield best;
  }
}

const packed =
  (...packers: Packer[]): Lemma["encode"] =>
  (puzzle, model) => {
    if (Math.min(puzzle.grid.height, puzzle.grid.width) < 2) return;
    model.onceHard(() => {
      const shaded = model.get(shading);
      for (const { crowd, slack, wastes } of packers.flatMap((pack) => [...packingsOf(puzzle, model, pack)])) {
        atMost(model, wastes(model, shaded), slack);
        // A search that leaves cells unshaded for as long as it can spends the slack too soon.
        for (const cell of crowd.cells) model.solver.prefer(shaded[cell]);
      }
    });
  };

export const crowdedRooms: Lemma = {
  needs: ["apart", "white-connected", "room-count"].map((id) => ruleOf("heyawake", id)),
  encode: packed(dynasty),
};

export const crowdedRuns: Lemma = {
  needs: ["area-count", "shaded-runs"].map((id) => ruleOf("aqre", id)),
  encode: packed(shortRunsAlong("rows"), shortRunsAlong("columns")),
};

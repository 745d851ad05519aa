// A crossword's black cells, with the sum of every run.
import { range } from "../../base/lists.ts";
import type { Difficulty } from "../../explain/rating.ts";
import { Grid } from "../../grid/grid.ts";
import { type Direction, EAST, SOUTH } from "../../grid/lattice.ts";
import { pointImages } from "../../grid/symmetry.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Draft, Setter } from "../setter.ts";
import { approved, type Design, done, withTokens } from "./design.ts";
import { RunSums } from "./run-sums.ts";
import { draftWithValues, valuesOf } from "./values.ts";

/** The share of white among the cells that are not in the top row or the left column, and the longest run. */
const USUAL = { share: 0.7, longest: 9 };
const EASY = { share: 0.62, longest: 5 };

/** How many wrong digits the combinations of the runs may leave, on average. With none, every step is easy. */
const DOUBTS_FOR_A_CELL: Readonly<Record<Difficulty, number>> = { easy: 0, medium: 2, hard: 3, expert: 4 };

const CELLS_COMPARED = 4;

type IsWhite = (cell: number) => boolean;

const runsOf = (grid: Grid, isWhite: IsWhite): number[][] =>
  [true, false].flatMap((isAcross) =>
    grid.groups(isWhite, (edge) => (grid.row(grid.edges[edge][0]) === grid.row(grid.edges[edge][1])) === isAcross),
  );

/** The white cells of a grid without its black row and column: connected, in no run of one, and with any symmetry. */
function whiteCells({ random, symmetry, budget, recipe }: Setter, inner: Grid): Set<number> | undefined {
  const { share, longest } = recipe.difficulty === "easy" ? EASY : USUAL;
  const images = (symmetry && pointImages(inner, symmetry)) ?? inner.points;
  let white = new Set(inner.points);
  const isFair = (cells: Set<number>): boolean =>
    cells.size >= share * inner.size - 4 &&
    inner.groups((cell) => cells.has(cell)).length === 1 &&
    [...inner.rows, ...inner.columns].every((line) => line.some((cell) => cells.has(cell)));
  for (let left = 2 * inner.size; left > 0; left--) {
    budget.check();
    const runs = runsOf(inner, (cell) => white.has(cell));
    const long = runs.filter(({ length }) => length > longest);
    if (long.length === 0 && white.size <= share * inner.size + 1) break;
    // The sums in a wide open space tell little.
    const room = inner.points.map(() => 0);
    for (const run of runs) for (const cell of run) room[cell] += run.length;
    const offered = range(CELLS_COMPARED).map(() => random.pick(random.pick(long.length > 0 ? long : runs)));
    const rest = new Set(white);
    let going = offered.sort((a, b) => room[b] - room[a]).slice(0, 1);
    while (going.length > 0) {
      for (const start of going) for (let cell = start; rest.delete(cell); ) cell = images[cell];
      going = runsOf(inner, (cell) => rest.has(cell)).flatMap((run) => (run.length === 1 ? run : []));
    }
    if (isFair(rest)) white = rest;
  }
  return runsOf(inner, (cell) => white.has(cell)).every(({ length }) => length <= longest) ? white : undefined;
}

/** Cells with a value of 0 are black. */
function withSums(puzzle: Puzzle, values: readonly number[]): Draft {
  const { grid } = puzzle;
  const sumFrom = (cell: number, way: Direction): number => {
    const next = grid.step(cell, way);
    return values[next] > 0 ? values[next] + sumFrom(next, way) : 0;
  };
  return withTokens(draftWithValues(puzzle, values), (cell) => {
    const sums = [sumFrom(cell, SOUTH), sumFrom(cell, EAST)];
    return values[cell] > 0 ? "." : sums.some(Boolean) ? sums.map((sum) => sum || "").join("\\") : "#";
  });
}

export const crosswordOfSums: Design = {
  home: "kakuro",
  needs: ["no-repeats", "sums"],
  late: ["sums"],
  lays: ["blocked", "sums"],
  hasFixedPlaces: true,
  patience: 4,
  taste: { tellsAll: true },
  *start(setter, blank) {
    const { grid, recipe } = setter;
    if (Math.min(grid.height, grid.width) < 3) return undefined;
    const inner = Grid.of(grid.height - 1, grid.width - 1);
    const { places } = blank.attached;
    const drawn = places ? undefined : whiteCells(setter, inner);
    // A draft that marks its places has drawn the black cells itself.
    const isWhite: IsWhite = (cell) =>
      places
        ? !blank.hasClue(cell) && !places.includes(cell)
        : drawn?.has(inner.at(grid.row(cell) - 1, grid.column(cell) - 1)) === true;
    const white = grid.points.filter(isWhite);
    const runs = new RunSums(setter, runsOf(grid, isWhite));
    const plain = white.length > 0 ? yield* runs.filled() : undefined;
    const digits = plain && (yield* runs.blurred(plain, DOUBTS_FOR_A_CELL[recipe.difficulty ?? "easy"] * white.length));
    return digits && withSums(blank, valuesOf(yield* approved(setter, withSums(blank, digits))));
  },
  vary(setter, draft, near) {
    const { grid, random } = setter;
    const values = valuesOf(draft);
    const cell = [near, ...random.shuffled(grid.neighbours(near))].find((each) => values[each] > 0);
    const runs = new RunSums(
      setter,
      runsOf(grid, (each) => values[each] > 0),
    );
    const changed = cell === undefined ? undefined : runs.changedAt(values, cell);
    return done(changed && withSums(draft.puzzle, changed));
  },
};

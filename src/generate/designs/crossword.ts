// A crossword's black cells, with the sum of every run.

import type { Task } from "../../base/budget.ts";
import { range } from "../../base/lists.ts";
import type { Difficulty } from "../../explain/rating.ts";
import { Grid } from "../../grid/grid.ts";
import { type Direction, EAST, SOUTH } from "../../grid/lattice.ts";
import { pointImages } from "../../grid/symmetry.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { not } from "../../sat/literal.ts";
import { Session } from "../../solve/session.ts";
import { ask, patienceFor } from "../questions.ts";
import type { Draft, Setter } from "../setter.ts";
import { approved, type Design, done, withTokens } from "./design.ts";
import { type Outline, outlineOf } from "./given-sums.ts";
import { RunSums } from "./run-sums.ts";
import { draftWithValues, valuesOf } from "./values.ts";

/** The share of white among the cells that are not in the top row or the left column, and the longest run. */
const USUAL = { share: 0.7, longest: 9 };
const EASY = { share: 0.62, longest: 5 };

/** How many wrong digits the combinations of the runs may leave, on average. With none, every step is easy. */
const DOUBTS_FOR_A_CELL: Readonly<Record<Difficulty, number>> = { easy: 0, medium: 2, hard: 3, expert: 4 };

const CELLS_COMPARED = 4;
const OUTLINES_TRIED = 200;

type IsWhite = (cell: number) => boolean;

const runsOf = (grid: Grid, isWhite: IsWhite): number[][] =>
  [true, false].flatMap((isAcross) =>
    grid.groups(isWhite, (edge) => (grid.row(grid.edges[edge][0]) === grid.row(grid.edges[edge][1])) === isAcross),
  );

/** The white cells of a grid without its black row and column: connected, in no run of one, and with any symmetry. */
function whiteCells({ random, symmetry, budget, recipe, grid }: Setter, outline: Outline): Set<number> | undefined {
  const inner = Grid.of(grid.height - 1, grid.width - 1);
  const outer = (cell: number): number => grid.at(inner.row(cell) + 1, inner.column(cell) + 1);
  const { share, longest } = recipe.difficulty === "easy" && outline.white.size === 0 ? EASY : USUAL;
  const images = (symmetry && pointImages(inner, symmetry)) ?? inner.points;
  const without = (cells: Iterable<number>, first: readonly number[]): Set<number> => {
    const rest = new Set(cells);
    for (let going = first; going.length > 0; ) {
      for (const start of going) for (let cell = start; rest.delete(cell); ) cell = images[cell];
      going = runsOf(inner, (cell) => rest.has(cell)).flatMap((run) => (run.length === 1 ? run : []));
    }
    return rest;
  };
  const needed = inner.points.filter((cell) => outline.white.has(outer(cell)));
  const keepsSums = (cells: Set<number>): boolean => needed.every((cell) => cells.has(cell));
  let white = without(
    inner.points,
    inner.points.filter((cell) => outline.black.has(outer(cell))),
  );
  if (needed.length < outline.white.size || !keepsSums(white)) return undefined;
  const isFair = (cells: Set<number>): boolean =>
    cells.size >= share * inner.size - 4 &&
    keepsSums(cells) &&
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
    const rest = without(white, offered.sort((a, b) => room[b] - room[a]).slice(0, 1));
    if (isFair(rest)) white = rest;
  }
  const isShort = runsOf(inner, (cell) => white.has(cell)).every(({ length }) => length <= longest);
  return isShort ? new Set([...white].map(outer)) : undefined;
}

/**
 * The white cells round what a draft has, and digits for those that its sums count. A draft that marks its places has
 * drawn all the black cells itself.
 */
function* patternFor(
  setter: Setter,
  draft: Puzzle,
): Task<{ white: Set<number>; pinned: Map<number, number> } | undefined> {
  const { grid, random, budget } = setter;
  const isWhole = draft.attached.places !== undefined;
  for (let left = draft.tokens.some((token) => token !== ".") ? OUTLINES_TRIED : 1; left > 0; left--) {
    budget.check();
    const outline = outlineOf(draft, isWhole, random);
    const white =
      outline &&
      (isWhole ? new Set(grid.points.filter((cell) => !outline.black.has(cell))) : whiteCells(setter, outline));
    if (!outline || !white) continue;
    if (outline.white.size === 0) return { white, pinned: new Map() };
    const puzzle = grid.points.reduce(
      (rest, cell) => (white.has(cell) || rest.hasClue(cell) ? rest : rest.withToken(cell, "#")),
      draft,
    );
    const session = yield* Session.open(puzzle, budget);
    for (const lit of session.model.marks[0]) session.model.solver.prefer(random.chance(0.2) ? lit : not(lit));
    const solution = yield* ask(session, [], patienceFor(puzzle));
    const values = typeof solution === "string" ? undefined : valuesOf({ puzzle, solution });
    if (values) return { white, pinned: new Map([...outline.white].map((cell) => [cell, values[cell]])) };
  }
  return undefined;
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
  heedsDraft: true,
  patience: 4,
  taste: { tellsAll: true },
  *start(setter, blank) {
    const { grid, recipe } = setter;
    if (Math.min(grid.height, grid.width) < 3) return undefined;
    const found = yield* patternFor(setter, blank);
    if (!found?.white.size) return undefined;
    const { white, pinned } = found;
    const runs = new RunSums(
      setter,
      runsOf(grid, (cell) => white.has(cell)),
      pinned,
    );
    const plain = yield* runs.filled();
    const digits = plain && (yield* runs.blurred(plain, DOUBTS_FOR_A_CELL[recipe.difficulty ?? "easy"] * white.size));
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

import { regions } from "../answers/regions.ts";
import { groupBy } from "../base/lists.ts";
import { counted } from "../base/words.ts";
import { sizeAndCorners } from "../clues/region-clues.ts";
import { between, exactly } from "../model/counts.ts";
import type { Definition, Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { Tally, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { oddRegions } from "../rules/appeal.ts";
import { partition } from "../rules/partition.ts";
import { oneSeedEach } from "../rules/seeds.ts";
import type { Lit } from "../sat/literal.ts";
import { plotsAround } from "./teikari/plot-twist/plots.ts";
import { concaveCorners, type Extent, regionAmong, regionAround } from "./teikari/plot-twist/seeded-region.ts";

const MOST_SHAPES_LISTED = 250;
/** A ?/? needs no plot. With one for every clue the search goes better, but each spans the whole grid. */
const MOST_BLANK_PLOTS = 4;

/** A clue's region. If it is chosen from a `listed` few, they all fit both numbers. */
interface Plot {
  readonly extent: Extent;
  readonly listed: boolean;
}

const plots: Definition<Map<number, Plot>> = () => new Map();

/** Each reason needs a plot of its own, which rests on one number. A plain solve makes one for both. */
function plotOf(puzzle: Puzzle, model: Encoding, root: number, size?: number): Plot {
  const made = model.shared(plots).get(root);
  if (made && !model.explaining) return made;
  model.solver.budget.check();
  const { grid } = puzzle;
  const clues = puzzle.clues(sizeAndCorners);
  const corners = clues.get(root)?.corners;
  const allowed = (cell: number): boolean => !clues.has(cell);
  const outline = { root, size, corners: corners === "?" ? undefined : corners, allowed };
  const shapes = model.explaining ? undefined : plotsAround(grid, outline, MOST_SHAPES_LISTED);
  const extent = shapes
    ? regionAmong(model, model.get(regions), shapes)
    : regionAround(model, model.get(regions), grid.within(root, (size ?? grid.size) - 1, allowed), size);
  const plot = { extent, listed: shapes !== undefined };
  model.shared(plots).set(root, plot);
  return plot;
}

const size: Rule = {
  id: "size",
  sentence: "A clue's first number tells how many cells its region has. A ? is any number.",
  leansOn: ["partition", "one-clue"],
  *check(puzzle, board) {
    const borders = board.get(regions);
    for (const [cell, { size }] of puzzle.clues(sizeAndCorners)) {
      const region = borders.at(cell);
      if (size === "?" || !region || borders.size(region).allows(size)) continue;
      const message = `The region at ${puzzle.grid.name(cell)} needs ${counted(size, "cell")}, but has ${borders.size(region).against(size)}.`;
      yield { at: { cells: region.cells }, message };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const clues = puzzle.clues(sizeAndCorners);
    const sizes = [...clues.values()].map(({ size }) => size);
    // The search cannot count this far by itself.
    const needed = sizes.reduce((sum: number, size) => sum + (size === "?" ? 1 : size), 0);
    if (needed > grid.size || (needed < grid.size && !sizes.includes("?") && model.doubtful.size === 0)) {
      model.because(() => ({
        at: { cells: [...clues.keys()] },
        message: `The sizes cannot add up to the ${counted(grid.size, "cell")} of the grid.`,
      }));
      model.clause([]);
    }
    for (const [cell, { size }] of clues) {
      if (size === "?") continue;
      model.because(() => ({
        at: { cells: [cell] },
        message: `The region at ${grid.name(cell)} has ${counted(size, "cell")}.`,
      }));
      plotOf(puzzle, model, cell, size);
    }
    // A lone region without a size takes what the others leave.
    const unsized = [...clues.keys()].filter((_, i) => sizes[i] === "?");
    if (unsized.length === 1 && needed <= grid.size)
      model.shortcut(() => plotOf(puzzle, model, unsized[0], grid.size - needed + 1));
  },
};

const concave: Rule = {
  id: "concave",
  sentence:
    "A clue's second number counts its region's concave corners: the dots at which it has exactly three of the four cells. A ? is any number, even 0.",
  leansOn: ["partition", "one-clue"],
  *check(puzzle, board) {
    const { grid } = puzzle;
    const borders = board.get(regions);
    for (const [cell, { corners }] of puzzle.clues(sizeAndCorners)) {
      const region = borders.at(cell);
      if (corners === "?" || !region) continue;
      const { cells, finished } = region;
      const touches = cells.flatMap((inside) => grid.corners(inside));
      // A dot with three of its cells in the region stays a corner once a border ends there.
      const walls = cells.flatMap((inside) => grid.edgesAt(inside)).filter((edge) => borders.marks[edge] === YES);
      const walled = new Set(walls.flatMap((edge) => grid.dots.edges[grid.sideAcross(edge)]));
      const touching = groupBy(touches, (dot) => dot);
      const dots = [...touching.keys()].filter((dot) => touching.get(dot)?.length === 3 && walled.has(dot));
      const found = Tally.between(dots.length, finished ? dots.length : Number.POSITIVE_INFINITY);
      if (found.allows(corners)) continue;
      const message = `The region at ${grid.name(cell)} needs ${counted(corners, "concave corner")}, but has ${found.against(corners)}.`;
      yield { at: { cells, dots }, message };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const clues = puzzle.clues(sizeAndCorners);
    for (const [cell, { corners }] of clues) {
      if (corners === "?") continue;
      model.because(() => ({
        at: { cells: [cell] },
        message: `The region at ${grid.name(cell)} has ${counted(corners, "concave corner")}.`,
      }));
      const { extent, listed } = plotOf(puzzle, model, cell);
      if (!listed) exactly(model, concaveCorners(model, model.get(regions), extent), corners);
    }
    model.shortcut(() => {
      const made = model.shared(plots);
      const blank = [...clues.keys()].filter((cell) => !made.has(cell));
      if (blank.length <= MOST_BLANK_PLOTS) for (const cell of blank) plotOf(puzzle, model, cell);
      const owners: Lit[][] = grid.points.map(() => []);
      for (const { extent } of made.values()) for (const [cell, belongs] of extent) owners[cell].push(belongs);
      for (const lits of owners) between(model, lits, made.size === clues.size ? 1 : 0, 1);
    });
  },
};

export const plotTwist: Genre = {
  id: "plot-twist",
  name: "Plot twist",
  inventor: "Arvi Teikari",
  grid: [sizeAndCorners],
  answer: [regions],
  rules: [partition, oneSeedEach("one-clue", "clue", [sizeAndCorners]), size, concave],
  recipe: { seeds: [{ tokens: ["?/?"], share: 0.18, becomes: [sizeAndCorners] }], flaws: oddRegions(8) },
  example: `
    grid: |
      . . . . 5/2
      . . . . .
      5/2 . . 5/2 .
      . 5/2 . . .
      . . . 5/2 .`,
};

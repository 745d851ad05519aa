import { regions } from "../../../answers/regions.ts";
import { counted } from "../../../base/words.ts";
import { between, exactly } from "../../../model/counts.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import type { Lit } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";
import { cluedCells, oneSeedEach } from "../one-seed.ts";
import { balanceCorners } from "./corner-balance.ts";
import { explainCorners, explainOwners, explainSize } from "./plot-hints.ts";
import { plotClues, plotsAround } from "./plots.ts";
import type { Extent } from "./seeded-region.ts";
import { concaveCorners, regionAmong, regionAround } from "./seeded-region.ts";

const [PARTITION, ONE_CLUE, SIZE, CONCAVE] = ["partition", "one-clue", "size", "concave"].map((id) =>
  ruleOf("plot-twist", id),
);

export const oneClueARegion: Strategy = { ...oneSeedEach(ONE_CLUE, "clue", cluedCells), heedsPending: true };

/** For hints on the numbers, it says too which clue has which cell. */
export const oneClueAPlot: Strategy = {
  ...oneClueARegion,
  alongside: [SIZE, CONCAVE],
  besides(puzzle, model) {
    if (model.explaining) explainOwners(puzzle, model);
  },
};

const MOST_SHAPES_LISTED = 250;

/** A ?/? needs no plot. With one for every clue the search goes better, but each spans the whole grid. */
const MOST_BLANK_PLOTS = 4;

/** A clue's region. If it is chosen from a `listed` few, they all fit both numbers. */
interface Plot {
  readonly extent: Extent;
  readonly listed: boolean;
}

const plots: Definition<Map<number, Plot>> = () => new Map();

/** One plot serves both numbers. */
function plotOf(puzzle: Puzzle, model: Encoding, root: number, size?: number): Plot {
  const made = model.shared(plots).get(root);
  if (made) return made;
  model.solver.budget.check();
  const { grid } = puzzle;
  const clues = model.shared(plotClues);
  const corners = clues.get(root)?.corners;
  const allowed = (cell: number): boolean => !clues.has(cell);
  const outline = { root, size, corners: corners === "?" ? undefined : corners, allowed };
  const shapes = plotsAround(grid, outline, MOST_SHAPES_LISTED);
  const extent = shapes
    ? regionAmong(model, model.get(regions), shapes)
    : regionAround(model, model.get(regions), grid.within(root, (size ?? grid.size) - 1, allowed), size);
  const plot = { extent, listed: shapes !== undefined };
  model.shared(plots).set(root, plot);
  return plot;
}

export const plotSize: Strategy = {
  of: SIZE,
  needs: [PARTITION, ONE_CLUE, CONCAVE],
  heedsPending: true,
  encode(puzzle, model) {
    const { grid } = puzzle;
    const clues = model.shared(plotClues);
    const sizes = [...clues.values()].map(({ size }) => size);
    // The search cannot count this far by itself.
    const needed = sizes.reduce((sum: number, size) => sum + (size === "?" ? 1 : size), 0);
    if (needed > grid.size || (needed < grid.size && !sizes.includes("?") && !model.lacksClues)) {
      model.because(() => ({
        at: { cells: [...clues.keys()] },
        message: `The sizes cannot add up to the ${counted(grid.size, "cell")} of the grid.`,
      }));
      model.clause([]);
    }
    for (const [cell, clue] of clues) {
      if (model.explaining) explainSize(puzzle, model, cell, clue);
      else if (clue.size !== "?") plotOf(puzzle, model, cell, clue.size);
    }
    // A lone region without a size takes what the others leave.
    const unsized = [...clues.keys()].filter((_, i) => sizes[i] === "?");
    if (unsized.length === 1 && needed <= grid.size)
      model.shortcut(() => plotOf(puzzle, model, unsized[0], grid.size - needed + 1));
  },
};

export const concave: Strategy = {
  of: CONCAVE,
  needs: [PARTITION, ONE_CLUE],
  alongside: [SIZE],
  heedsPending: true,
  encode(puzzle, model) {
    const { grid } = puzzle;
    const clues = model.shared(plotClues);
    for (const [cell, clue] of clues) {
      const { corners } = clue;
      if (model.explaining) explainCorners(puzzle, model, cell, clue);
      if (model.explaining || corners === "?") continue;
      const { extent, listed } = plotOf(puzzle, model, cell);
      if (listed) continue;
      exactly(model, concaveCorners(model, model.get(regions), extent), corners);
      model.shortcut(() => model.onceHard(() => balanceCorners(model, grid, extent, corners)));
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

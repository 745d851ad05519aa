// A number on every dead end of the unshaded cells.
import type { CellMarks } from "../../answers/shading.ts";
import { DIRECTIONS } from "../../grid/lattice.ts";
import type { Board } from "../../puzzle/board.ts";
import { solvedAtRandom } from "../layout.ts";
import type { Draft } from "../setter.ts";
import { type Design, redrawn, withoutTokens, withTokens } from "./design.ts";

const SHARE_OF_CAPES = 0.17;

function capesOf(solution: Board): number[] {
  const { grid, no } = solution.views[0] as CellMarks;
  return grid.points.filter((cell) => no(cell) && grid.neighbours(cell).filter(no).length === 1);
}

function numbered(draft: Draft): Draft {
  const { grid, yes } = draft.solution.views[0] as CellMarks;
  const capes = capesOf(draft.solution);
  const seenFrom = (cell: number): number =>
    DIRECTIONS.map((way) => grid.ray(cell, way)).reduce(
      (sum, ray) => sum + (ray.some(yes) ? ray.findIndex(yes) : ray.length),
      1,
    );
  return withTokens(draft, (cell) => (capes.includes(cell) ? seenFrom(cell) : "."));
}

const misfit = (solution: Board): number =>
  Math.abs(capesOf(solution).length - SHARE_OF_CAPES * solution.views[0].marks.length);

export const numberedCapes: Design = {
  home: "nurimisaki",
  needs: ["capes", "sight"],
  late: ["capes", "sight"],
  lays: ["number", "circle"],
  isLopsided: true,
  taste: { fullness: 0.43, flaws: misfit },
  *start(setter, blank) {
    const draft = yield* solvedAtRandom(setter, blank);
    return draft && numbered(draft);
  },
  *vary(setter, draft, cell) {
    const changed = yield* redrawn(setter, draft, withoutTokens(draft).puzzle, cell);
    return changed && numbered(changed);
  },
  dullness: ({ puzzle, solution }) => misfit(solution) / puzzle.grid.size,
};

import type { Grid } from "../grid/grid.ts";
import { DIRECTIONS } from "../grid/lattice.ts";
import { segmentOf } from "../grid/place.ts";
import type { Figure } from "../puzzle/figure.ts";

/** Each points from its side into the cell. */
const BENDS = "▾◂▴▸";

/** A figure in terms of those that characters can show. */
export function simplified(grid: Grid, figure: Figure): Figure[] {
  const side = (cell: number, direction: number, role: "given" | "drawn"): Figure => ({
    shape: "line",
    segment: segmentOf(grid.dots, grid.sides(cell)[direction]),
    role,
  });
  switch (figure.shape) {
    case "fill":
      return [figure.tone === "grey" ? { ...figure, tone: "blocked" } : figure];
    case "clue-pair":
      return [{ shape: "clue", cell: figure.cell, text: `${figure.circled}/${figure.plain}` }];
    case "node":
      return [{ shape: "circle", cell: figure.cell, style: "black" }];
    case "line":
      if (figure.role === "absent" && figure.label) return [];
      return [figure.role === "joined" ? { ...figure, role: "absent" } : figure];
    case "hop":
      return figure.absent
        ? []
        : [
            side(figure.cell, figure.direction, "drawn"),
            { shape: "entry", cell: figure.cell, text: BENDS[figure.direction] },
          ];
    case "piece":
      return figure.cells.flatMap((cell) =>
        DIRECTIONS.filter((way) => !figure.cells.includes(grid.step(cell, way))).map((way) => side(cell, way, "given")),
      );
    default:
      return [figure];
  }
}

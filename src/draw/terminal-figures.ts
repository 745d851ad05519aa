import type { Grid } from "../grid/grid.ts";
import { DIRECTIONS } from "../grid/lattice.ts";
import { type Segment, segmentOf } from "../grid/place.ts";
import type { Figure, Look } from "../puzzle/figure.ts";
import { PLACE } from "../puzzle/puzzle.ts";
import { ICON_SHAPES } from "./icons.ts";

/** Each points from its side into the cell. */
const BENDS = "▾◂▴▸";

const ARROWS = "↑→↓←";
const CIRCLES = { plain: "○", white: "○", black: "●", dashed: "◌" };
const ROUND: Readonly<Partial<Record<Look, string>>> = {
  "white circle": "○",
  "black circle": "●",
  "dashed circle": "◌",
};

/** What a figure writes in its cell or beside the grid. */
export function labelOf(figure: Figure): string {
  switch (figure.shape) {
    case "clue":
      return figure.circled ? `(${figure.text})` : figure.text;
    case "arrow":
      return figure.text + ARROWS[figure.direction];
    case "circle":
      return CIRCLES[figure.style];
    case "icon":
      return ICON_SHAPES[figure.icon][0];
    case "token": {
      const { look, texts, arrows } = figure;
      const text = texts.join(look === "split" ? "\\" : "/") + arrows.map((way) => ARROWS[way]).join("");
      return look === "circled" ? `(${text})` : (ROUND[look] ?? "") + text;
    }
    case "outside":
      return (figure.clue && labelOf(figure.clue)) || figure.text;
    default:
      return figure.shape === "entry" ? figure.text : "";
  }
}

const sideOf = (grid: Grid, cell: number, way: number): Segment => segmentOf(grid.dots, grid.sides(cell)[way]);

export const outlineOf = (grid: Grid, cells: readonly number[]): Segment[] =>
  cells.flatMap((cell) =>
    DIRECTIONS.filter((way) => !cells.includes(grid.step(cell, way))).map((way) => sideOf(grid, cell, way)),
  );

/** A figure in terms of those that characters can show. */
export function simplified(grid: Grid, figure: Figure): Figure[] {
  switch (figure.shape) {
    case "fill":
      return [figure.tone === "grey" ? { ...figure, tone: "blocked" } : figure];
    case "token":
      return ["grey", "black", "split"].includes(figure.look)
        ? [{ shape: "fill", cell: figure.cell, tone: "blocked" }, figure]
        : [figure];
    case "clue-pair":
      return [{ shape: "clue", cell: figure.cell, text: `${figure.circled}/${figure.plain}` }];
    case "place":
      return [{ shape: "clue", cell: figure.cell, text: PLACE }];
    case "node":
      return [{ shape: "circle", cell: figure.cell, style: "black" }];
    case "line":
      if (figure.role === "absent" && figure.label) return [];
      return [figure.role === "joined" ? { ...figure, role: "absent" } : figure];
    case "hop":
      return figure.absent
        ? []
        : [
            { shape: "line", segment: sideOf(grid, figure.cell, figure.direction), role: "drawn" },
            { shape: "entry", cell: figure.cell, text: BENDS[figure.direction] },
          ];
    default:
      return [figure];
  }
}

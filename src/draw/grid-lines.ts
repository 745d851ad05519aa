import { range } from "../base/lists.ts";
import type { Side } from "../grid/grid.ts";
import { type Pen, THICK, THIN } from "./figure-shapes.ts";
import { pointAt } from "./geometry.ts";
import type { GridStyle } from "./picture.ts";
import { box, CELL, disc, through } from "./scene.ts";

/** `margins` is the room that the clues take up beyond each side. */
export function drawGrid({ grid, put }: Pen, style: GridStyle, margins: Readonly<Record<Side, number>>): void {
  const [right, bottom] = [CELL * grid.width, CELL * grid.height];
  /** Level and upright lines, so many cells from the corner, which go on beyond each side by its `reach`. */
  const lines = (places: (count: number) => number[], reach: (side: Side) => number = () => 0): string =>
    [
      ...places(grid.height).map((row) =>
        through([
          [-reach("left"), CELL * row],
          [right + reach("right"), CELL * row],
        ]),
      ),
      ...places(grid.width).map((column) =>
        through([
          [CELL * column, -reach("top")],
          [CELL * column, bottom + reach("bottom")],
        ]),
      ),
    ].join("");
  const sides = (count: number): number[] => range(count).slice(1);
  if (style === "tracks") {
    const middles = (count: number): number[] => range(count).map((i) => i + 0.5);
    put("grid", { d: lines(middles, () => -CELL / 2), stroke: "grey", width: THIN, sharp: true });
    return;
  }
  const inner = { d: lines(sides), stroke: "grid", width: THIN, sharp: true } as const;
  const frame = box(0, 0, right, bottom);
  if (style === "fives") {
    put("wash", {
      ...inner,
      d: lines(
        (count) => range(count + 1),
        (side) => margins[side],
      ),
      stroke: "grey",
    });
    put("given", { ...inner, d: lines((count) => sides(count).filter((i) => i % 5 === 0)), stroke: "ink", width: 1.8 });
  }
  if (style !== "dots") put("grid", style === "solid" || style === "fives" ? inner : { ...inner, dash: [4, 4] });
  if (style === "open") put("grid", { ...inner, d: frame, dash: [4, 4] });
  if (style === "dots" || style === "open")
    put("given", { d: grid.dots.points.map((dot) => disc(pointAt(grid, "dots", dot), 2.3)).join(""), fill: "ink" });
  else put("given", { d: frame, stroke: "ink", width: THICK, sharp: true });
}

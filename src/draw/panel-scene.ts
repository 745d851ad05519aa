import { range } from "../base/lists.ts";
import { capitalised } from "../base/words.ts";
import { fillsCell } from "../clues/looks.ts";
import { type Grid, SIDES, type Side } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import type { Figure } from "../puzzle/figure.ts";
import { DEPTHS, type Depth, drawFigure, type Pen } from "./figure-shapes.ts";
import { centreOf, endsOf, LIST_PITCH, outsideAt, outsideNamed, placesBeyond, pointAt } from "./geometry.ts";
import { drawGhost } from "./ghost-shapes.ts";
import { drawGrid } from "./grid-lines.ts";
import { ICON_SHAPES } from "./icons.ts";
import type { Emphasis, GridStyle, Panel } from "./picture.ts";
import {
  arrowhead,
  beyond,
  box,
  CELL,
  disc,
  label,
  type PathShape,
  type Point,
  type Scene,
  type Shape,
  square,
  through,
} from "./scene.ts";

export interface PanelOptions {
  /** Also show what is ruled out. */
  readonly partial?: boolean;
  /** And do so even where it goes without saying. */
  readonly everyNote?: boolean;
  /** Number the rows and the columns, as hints name them. */
  readonly coordinates?: boolean;
  /** Leave room for clues outside the grid, and for key arrows, even where there are none. */
  readonly roomOutside?: boolean;
  readonly roomForKeys?: boolean;
}

const PADDING = 8;
const NUMBER_BAND = 16;
const KEY_BAND = 22;
const TITLE_BAND = 26;

/** One copy of the grid. Its first group has its origin at the grid's top left corner. */
export function panelScene(grid: Grid, style: GridStyle, panel: Panel, options: PanelOptions): Scene {
  const figures = [...panel.figures, ...(panel.trial ?? [])];
  const layers = new Map<Depth, Shape[]>(DEPTHS.map((depth) => [depth, []]));
  const pen: Pen = {
    grid,
    partial: options.partial ?? false,
    everyNote: options.everyNote ?? false,
    dark: new Set(
      figures.flatMap((figure) => (figure.shape === "fill" && figure.tone === "shaded" ? figure.cell : [])),
    ),
    closed: new Set(
      figures.flatMap((figure) =>
        figure.shape === "arrow" ||
        (figure.shape === "token" && fillsCell(figure.look)) ||
        (figure.shape === "fill" && (figure.tone === "blocked" || figure.tone === "grey"))
          ? figure.cell
          : [],
      ),
    ),
    occupied: new Set(
      figures.flatMap((figure) =>
        figure.shape === "clue" ||
        figure.shape === "place" ||
        (figure.shape === "circle" && !figure.chosen) ||
        figure.shape === "icon" ||
        (figure.shape === "token" && figure.look !== "corner")
          ? figure.cell
          : [],
      ),
    ),
    crossed: new Set(
      figures.flatMap((figure) =>
        figure.shape === "line" && figure.role === "drawn" && figure.segment.on === "cells"
          ? [figure.segment.from, figure.segment.to]
          : [],
      ),
    ),
    isRuled: style === "solid",
    caged: figures.some((figure) => figure.shape === "piece" && figure.dashed === true),
    centred: new Set(figures.flatMap((figure) => (figure.shape === "centre-marks" ? figure.cell : []))),
    spent: panel.spent ?? new Set(),
    labels: panel.labels ?? [],
    put: (depth, ...shapes) => layers.get(depth)?.push(...shapes),
  };
  const has = (test: (figure: Figure) => boolean): boolean => figures.some(test);
  const bands = Object.fromEntries(
    SIDES.map((side) => {
      const places = placesBeyond(grid, figures, side);
      return [side, options.roomOutside || places > 0 ? 0.9 * CELL + LIST_PITCH * Math.max(0, places - 1) : 0];
    }),
  ) as Record<Side, number>;
  for (const figure of panel.figures) drawFigure(pen, figure);
  for (const figure of panel.trial ?? []) drawFigure(pen, figure, true);
  for (const ghost of panel.ghosts ?? []) drawGhost(pen, ghost);
  drawGrid(pen, style, bands);
  for (const { at, emphasis } of panel.highlights) drawHighlight(pen, figures, at, emphasis ?? "focus");
  for (const side of ["top", "left"] as const) {
    const onSide = (distance: number, along: number): Point =>
      side === "top" ? [along, -distance] : [-distance, along];
    if (options.coordinates || (side === "top" && has(({ shape }) => shape === "column-numbers"))) {
      const numberAt = (i: number): Shape => ({
        ...label(`${i + 1}`, onSide(bands[side] + 11, CELL * (i + 0.5)), 11, "note"),
        bold: false,
      });
      pen.put("symbol", ...range(grid.placesOn(side)).map(numberAt));
      bands[side] += NUMBER_BAND;
    }
    const arrows = figures.flatMap((figure) => (figure.shape === "key-arrow" && figure.side === side ? figure : []));
    for (const { index, on } of arrows) {
      const [tip, heading]: Point[] = [
        onSide(bands[side] + 7, CELL * (index + (on === "cells" ? 0.5 : 0))),
        side === "top" ? [0, 1] : [1, 0],
      ];
      pen.put(
        "symbol",
        { d: arrowhead(tip, heading, 10, 7), fill: "ink" },
        { d: through([beyond(tip, heading, -8), beyond(tip, heading, -18)]), stroke: "ink", width: 4, sharp: true },
      );
    }
    if (arrows.length > 0 || options.roomForKeys) bands[side] += KEY_BAND;
  }
  const badges = figures.flatMap((figure) => (figure.shape === "caption" && figure.badge) || []);
  for (const { amount, icon } of badges) {
    const spot: Point = [CELL * grid.width - 14, -bands.top - 19];
    const text = label(`${amount}`, beyond(spot, [1, 0], -19 - 6.5 * `${amount}`.length), 21, "ink");
    pen.put("symbol", text, { d: ICON_SHAPES[icon][1](spot, 0.8), fill: "ink" });
    bands.top += TITLE_BAND;
  }
  if (panel.title) {
    pen.put("symbol", label(capitalised(panel.title), [(CELL * grid.width) / 2, -bands.top - 17], 16, "ink"));
    bands.top += TITLE_BAND;
  }
  return {
    width: CELL * grid.width + bands.left + bands.right + 2 * PADDING,
    height: CELL * grid.height + bands.top + bands.bottom + 2 * PADDING,
    groups: [
      { x: bands.left + PADDING, y: bands.top + PADDING, scale: 1, shapes: [...layers.values()].flatMap(merged) },
    ],
  };
}

/** The smallest box that holds a square round each point. */
function boxRound(points: readonly Point[], side: number): string {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return box(left - side / 2, top - side / 2, Math.max(...xs) - left + side, Math.max(...ys) - top + side);
}

/** A wash, and an outline whose pattern tells the kinds apart without colour. */
function drawHighlight(
  { grid, caged, put }: Pen,
  figures: readonly Figure[],
  { cells = [], dots = [], edges = [], clues = [] }: Place,
  emphasis: Emphasis,
): void {
  const fill = `${emphasis}-wash` as const;
  const outline = {
    stroke: emphasis,
    width: emphasis === "error" ? 2.5 : 1.6,
    dash: { error: [5, 5] as const, doubt: [0.5, 5] as const, focus: undefined }[emphasis],
  };
  // A list outside the grid is pointed out whole.
  const outsiders = clues.map((name) => [
    outsideNamed(grid, name),
    ...figures.flatMap((figure) =>
      figure.shape === "outside" && `${figure.side}:${figure.index + 1}` === name
        ? [outsideAt(grid, figure.side, figure.index, figure.depth)]
        : [],
    ),
  ]);
  for (const middles of [...cells.map((cell) => [centreOf(grid, cell)]), ...outsiders]) {
    put("wash", { d: boxRound(middles, CELL - 1), fill });
    if (emphasis !== "doubt") put("top", { d: boxRound(middles, CELL - 7), ...outline });
  }
  for (const centre of emphasis === "doubt" ? cells.map((cell) => centreOf(grid, cell)) : []) {
    // A dotted outline would pass for a cage's.
    if (caged) put("top", { d: disc(beyond(centre, [1, 0], 12, -12), 1.6), fill: emphasis });
    else put("top", { d: square(centre, CELL - 7), ...outline });
  }
  for (const dot of dots) put("top", { d: disc(pointAt(grid, "dots", dot), 8), ...outline });
  for (const edge of edges) {
    const ends = endsOf(grid, edge);
    put("wash", { d: through(ends), stroke: fill, width: 15 });
    const middle: Point = [(ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2];
    if (emphasis === "error") put("top", { d: disc(middle, 7.5), ...outline, dash: [4, 3.85] });
  }
}

/** Joins runs of paths that look alike, which keeps a large grid light for a browser. */
function merged(shapes: readonly Shape[]): Shape[] {
  const lookOf = (shape: Shape): string =>
    "d" in shape && !(shape.fill && shape.stroke) ? JSON.stringify({ ...shape, d: "" }) : "";
  const result: Shape[] = [];
  let look = "";
  for (const shape of shapes) {
    const next = lookOf(shape);
    if (next && next === look) result.push({ ...shape, d: (result.pop() as PathShape).d + (shape as PathShape).d });
    else result.push(shape);
    look = next;
  }
  return result;
}

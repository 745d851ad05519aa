// The clues whose look a genre chooses.

import { DIRECTIONS } from "../grid/lattice.ts";
import type { Figure, Look } from "../puzzle/figure.ts";
import type { Pen } from "./figure-shapes.ts";
import { centreOf, HEADINGS, headingOf } from "./geometry.ts";
import {
  arrowhead,
  beyond,
  box,
  CELL,
  cross,
  disc,
  LETTER_WIDTH,
  label,
  type Point,
  type Shape,
  square,
  type TextShape,
  type Tone,
  through,
} from "./scene.ts";

type FigureOf<Name> = Extract<Figure, { shape: Name }>;

/** For the looks that cover part of a cell: the tones of that and of what stands on it. */
const GROUNDS: Readonly<Partial<Record<Look, readonly [ground: Tone, ink: Tone]>>> = {
  circled: ["paper", "ink"],
  grey: ["grey", "ink"],
  black: ["blocked", "white"],
  split: ["blocked", "white"],
  "white circle": ["white", "black"],
  "black circle": ["black", "white"],
  "dashed circle": ["paper", "ink"],
};

/** By how many texts there are: their size, and where each stands. */
const LAYOUTS: readonly (readonly number[])[] = [
  [],
  [23, 0, 0],
  [17, -7.5, -7, 7.5, 7],
  [15, -9, -8, 9, -8, 0, 9],
  [14, 0, -11, -11, 0, 11, 0, 0, 11],
];
const SPLIT_LAYOUT = [14, -8.5, 10, 8.5, -10];

const arrow = (from: Point, tip: Point, heading: Point, tone: Tone, head: number): Shape[] => [
  { d: through([from, beyond(tip, heading, -head)]), stroke: tone, width: 1.8 },
  { d: arrowhead(tip, heading, head, 0.55 * head), fill: tone },
];

/** By a text's usual tone, which tells what it stands on. */
const GREYED: Readonly<Partial<Record<Tone, Tone>>> = { white: "spent-on-dark", paper: "grey" };

/** A satisfied clue is lighter in weight too, so that it differs in more than colour. */
export const greyedIf =
  (isSpent: boolean) =>
  (text: TextShape): TextShape =>
    isSpent ? { ...text, fill: GREYED[text.fill] ?? "spent", bold: false } : text;

export function drawToken({ grid, spent, put }: Pen, figure: FigureOf<"token">, centre: Point, usual: Tone): void {
  const { cell, look, texts, arrows } = figure;
  const greyed = (text: TextShape, index: number): TextShape =>
    greyedIf(spent.has(grid.name(cell)) || spent.has(`${grid.name(cell)}/${index}`))(text);
  const [ground, ink] = GROUNDS[look] ?? [undefined, usual];
  const isRound = look.includes("circle");
  const off = (x: number, y: number): Point => beyond(centre, [1, 0], x, y);
  const dash = look === "dashed circle" ? ([3.2, 4.55] as const) : undefined;
  if (isRound) put("symbol", { d: disc(centre, 0.4 * CELL), fill: ground, stroke: "ink", width: 1.5, dash });
  else if (ground) put("fill", { d: square(centre, CELL), fill: ground });
  if (look === "split") put("grid", { d: through([off(-20, -20), off(20, 20)]), stroke: ink, width: 1.2 });
  if (look === "corner" && texts.length > 0) {
    const text = texts.join(" ");
    const width = Math.min(CELL - 6, 11 * LETTER_WIDTH * text.length);
    // The patch breaks the outline of a cage.
    put(
      "symbol",
      { d: box(...off(-18, -18), width + 3, 12), fill: "paper" },
      greyed(label(text, off(width / 2 - 17, -12), 11, "ink", width), 0),
    );
  } else {
    const scale = (isRound ? 0.8 : 1) * (arrows.length > 0 ? 0.72 : 1);
    const shown = texts.length < LAYOUTS.length ? texts : [texts.join(" ")];
    const [size, ...offsets] = look === "split" ? SPLIT_LAYOUT : LAYOUTS[shown.length];
    for (const [i, text] of shown.entries()) {
      const spot = off(scale * offsets[2 * i], scale * offsets[2 * i + 1]);
      if (text)
        put("symbol", greyed(label(text, spot, scale * size, ink, scale * (shown.length > 1 ? 1.3 : 1.35) * size), i));
    }
  }
  const reach = isRound ? 14.5 : 18.5;
  const start = texts.length > 0 ? 0.52 * reach : arrows.length > 1 ? 0 : 3 - reach;
  for (const heading of arrows.map((way) => HEADINGS[way])) {
    const tip = beyond(centre, heading, texts.length > 0 ? reach : reach - 2);
    put("symbol", ...arrow(beyond(centre, heading, start), tip, heading, ink, texts.length > 0 ? 0.36 * reach : 7.5));
  }
}

export function drawPair({ put }: Pen, { spot: [row, column], mark, text }: FigureOf<"pair">): void {
  const middle: Point = [(CELL * column) / 2, (CELL * row) / 2];
  const isBlack = mark === "black dot";
  // A highlight runs along the edge, and would strike the mark through.
  if (mark === "bar") {
    const along = [-12, 12].map((step) => beyond(middle, row % 2 ? [0, 1] : [1, 0], step));
    put("over", { d: through(along), stroke: "ink", width: 6, sharp: true });
  }
  if (isBlack || mark === "white dot")
    put("over", { d: disc(middle, text ? 8 : 5), fill: isBlack ? "black" : "white", stroke: "ink", width: 1.3 });
  else if (text || mark === "cross") put("over", { d: disc(middle, 7.5), fill: "paper" });
  if (text) put("over", label(text, middle, 12, isBlack ? "white" : mark === "white dot" ? "black" : "ink", 13.5));
  if (mark === "cross")
    put("over", {
      d: text ? cross(beyond(middle, row % 2 ? [0, 1] : [1, 0], -12), 3) : cross(middle, 4.5),
      stroke: "ink",
      width: 2,
    });
}

export function drawCellLine({ grid, occupied, put }: Pen, { cells, look = "bulb" }: FigureOf<"bulb-line">): void {
  const points = cells.map((cell) => centreOf(grid, cell));
  if (look !== "arrow") {
    const radius = look === "plain" ? 3 : (occupied.has(cells[0]) ? 0.48 : 0.3) * CELL;
    put("given", { d: through(points), stroke: "faint", width: 6 }, { d: disc(points[0], radius), fill: "faint" });
    return;
  }
  put("given", { d: disc(points[0], 16), stroke: "faint", width: 2.5 });
  if (points.length < 2) return;
  const heading = headingOf(points.slice(-2));
  put(
    "given",
    { d: through(points.with(0, beyond(points[0], headingOf(points), 16))), stroke: "faint", width: 2.5 },
    { d: arrowhead(beyond(points[points.length - 1], heading, 10), heading, 11, 6), fill: "faint" },
  );
}

/** A dashed outline just inside some cells. */
export function drawCage({ grid, put }: Pen, cells: readonly number[]): void {
  const inside = new Set(cells);
  const reach = CELL / 2 - 4;
  for (const cell of cells) {
    for (const way of DIRECTIONS.filter((each) => !inside.has(grid.step(cell, each)))) {
      // A side stops short at an outer corner, meets the next cell's, or goes on to an inner corner.
      const ends = [-1, 1].map((turn) => {
        const next = grid.step(cell, DIRECTIONS[(way + turn + 4) % 4]);
        const length = !inside.has(next) ? reach : inside.has(grid.step(next, way)) ? CELL - reach : CELL / 2;
        return beyond(centreOf(grid, cell), HEADINGS[way], reach, turn * length);
      });
      put("given", { d: through(ends), stroke: "ink", width: 1, dash: [2.5, 2.5], sharp: true });
    }
  }
}

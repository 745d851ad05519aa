// The small values that a player pencils into a cell.

import { type Figure, HALVES } from "../puzzle/figure.ts";
import type { Pen } from "./figure-shapes.ts";
import { centreOf } from "./geometry.ts";
import { ICON_SHAPES } from "./icons.ts";
import { beyond, CELL, label, type Point, type Shape, type Tone } from "./scene.ts";

const LARGEST = 12;

/** The middle and the size of the room for notes. In a cage they keep clear of its outline and its sum. */
function roomIn({ grid, caged }: Pen, cell: number): [middle: Point, width: number, height: number] {
  const centre = centreOf(grid, cell);
  return caged ? [beyond(centre, [0, 1], 3.5), CELL - 12, CELL - 17] : [centre, CELL - 6, CELL - 6];
}

type Candidates = Figure & { shape: "candidates" };

/** Each value has its own place. Where centre marks take the middle, they line the top and the bottom. */
function placeOf(pen: Pen, { cell, names, least = 1, most }: Candidates, value: number) {
  const [middle, width, height] = roomIn(pen, cell);
  const count = most - least + 1;
  const isParted = pen.centred.has(cell);
  const across = isParted ? Math.ceil(count / 2) : Math.ceil(Math.sqrt(count));
  const rows = isParted ? 3 : Math.ceil(count / across);
  const [pitch, leading] = [width / across, height / Math.max(rows, isParted ? 0 : across)];
  const text = names?.[value - least] ?? `${value}`;
  const half = HALVES.find((each) => each === text);
  const [column, row] = [(value - least) % across, Math.floor((value - least) / across) * (isParted ? 2 : 1)];
  const spot = half
    ? beyond(middle, [1, 0], half[1] === "w" ? -10 : 10, half[0] === "n" ? -10 : 10)
    : beyond(middle, [1, 0], pitch * (column - (across - 1) / 2), leading * (row - (rows - 1) / 2));
  return { text, half, spot, pitch, size: Math.min(LARGEST, 1.1 * leading, 1.3 * pitch) };
}

export const candidateSpot = (pen: Pen, figure: Candidates, value: number): Point => placeOf(pen, figure, value).spot;

export function drawCandidates(pen: Pen, figure: Candidates, tone: Tone): void {
  const notes = figure.values.map((value): Shape => {
    const { text, half, spot, pitch, size } = placeOf(pen, figure, value);
    if (half) return { d: ICON_SHAPES[half][1](spot, 0.22), fill: tone };
    return { ...label(text, spot, size, tone, pitch), bold: false };
  });
  pen.put("symbol", ...notes);
}

export function drawCentreMarks(pen: Pen, { cell, texts }: Figure & { shape: "centre-marks" }, tone: Tone): void {
  const [middle, width, height] = roomIn(pen, cell);
  const text = texts.join(texts.some(({ length }) => length > 1) ? " " : "");
  pen.put("symbol", { ...label(text, middle, Math.min(LARGEST, 0.4 * height), tone, width + 2), bold: false });
}

// Ghost marks have the broken forms of a trial's, in a colour of their own and with a halo.

import { range } from "../base/lists.ts";
import type { Figure } from "../puzzle/figure.ts";
import { drawFigure, type Pen } from "./figure-shapes.ts";
import { centreOf, endsOf, headingOf, midway } from "./geometry.ts";
import { candidateSpot, drawCandidates } from "./note-shapes.ts";
import type { Ghost } from "./picture.ts";
import { beyond, CELL, disc, label, type Point, type Shape, square, type Tone, through } from "./scene.ts";

interface Inks {
  readonly ink: Tone;
  readonly halo: Tone;
}

const HALO = 6;
const HATCHED_SIDE = CELL - 11;
/** The tones in which a player's marks are drawn. */
const MARKING: readonly (Tone | undefined)[] = ["answer", "second", "third", "note", "trial"];

function haloed(shape: Shape, { ink, halo }: Inks, isSolid: boolean): Shape[] {
  if ("text" in shape) return [MARKING.includes(shape.fill) ? { ...shape, fill: ink, bold: true } : shape];
  const [isFilled, isStroked] = [shape.fill, shape.stroke].map((tone) => MARKING.includes(tone));
  if (!isFilled && !isStroked) return [shape];
  return [
    { d: shape.d, stroke: halo, fill: isSolid ? halo : undefined, width: (shape.width ?? 0) + HALO },
    { ...shape, ...(isFilled && { fill: ink }), ...(isStroked && { stroke: ink }) },
  ];
}

function hatching(centre: Point): string {
  const half = HATCHED_SIDE / 2;
  const strokes = range(5).map((i) => {
    const shift = ((i - 2) * HATCHED_SIDE) / 3;
    const [low, high] = [Math.max(-half, shift - half), Math.min(half, shift + half)];
    return through([beyond(centre, [1, 0], low, high), beyond(centre, [1, 0], high, low)]);
  });
  return strokes.join("");
}

/** Those that go are struck through. A cell that showed none gets what goes or what is left, whichever is less. */
function drawStruck(pen: Pen, figure: Figure & { shape: "candidates" }, was: Figure | undefined, inks: Inks): void {
  const { values, least = 1, most } = figure;
  const shown = was?.shape === "candidates" ? was.values : [];
  const lost = (shown.length > 0 ? shown : range(most - least + 1).map((i) => least + i)).filter(
    (value) => !values.includes(value),
  );
  const listsLeft = shown.length > 0 || values.length <= lost.length;
  const struck = listsLeft && shown.length === 0 ? [] : lost;
  const ghostly = [...struck, ...(listsLeft ? values.filter((value) => !shown.includes(value)) : [])];
  const spots = (some: readonly number[]): Point[] => some.map((value) => candidateSpot(pen, figure, value));
  pen.put("symbol", ...spots(ghostly).map((spot) => ({ d: disc(spot, 6.5), fill: inks.halo })));
  for (const spot of spots(struck))
    pen.put("symbol", {
      d: through([-6, 6].map((by) => beyond(spot, [1, 0], by, -0.6 * by))),
      stroke: "error",
      width: 1,
    });
  drawCandidates(pen, { ...figure, values: values.filter((value) => shown.includes(value)) }, "note");
  drawCandidates(pen, { ...figure, values: ghostly }, inks.ink);
}

/** A bridge or a cross that the player has stays as it is, beside the new one. */
function drawSpanAfter(pen: Pen, ghostly: Pen, figure: Figure & { shape: "span" }, was: Figure | undefined): void {
  const before = was?.shape === "span" ? was : { bridges: 0, most: 2 };
  const isSecond = before.bridges === 1 && figure.bridges === 2;
  if (isSecond) {
    const ends = [figure.from, figure.to].map((cell) => centreOf(pen.grid, cell));
    const [first, second] = [-4.5, 4.5].map((aside) =>
      through(ends.map((end) => beyond(end, headingOf(ends), 0, aside))),
    );
    pen.put("answer", { d: first, stroke: "answer", width: 3 });
    ghostly.put("answer", { d: second, stroke: "answer", width: 3, dash: [3, 6] });
  } else {
    const isBuilt = figure.bridges > before.bridges;
    drawFigure(isBuilt ? ghostly : pen, { ...figure, most: 2 }, isBuilt);
  }
  drawFigure(figure.most < before.most ? ghostly : pen, { ...figure, bridges: 0 });
}

export function drawGhost(pen: Pen, { figure, was, isOut }: Ghost): void {
  const { grid, put } = pen;
  const inks: Inks = isOut ? { ink: "error", halo: "error-wash" } : { ink: "ghost", halo: "ghost-wash" };
  const ghostly: Pen = {
    ...pen,
    partial: true,
    everyNote: true,
    put: (depth, ...shapes) => put(depth, ...shapes.flatMap((shape) => haloed(shape, inks, figure.shape === "icon"))),
  };
  const centre: Point = "cell" in figure ? centreOf(grid, figure.cell) : [0, 0];
  if (figure.shape === "candidates") drawStruck(pen, figure, was, inks);
  else if (figure.shape === "span") drawSpanAfter(pen, ghostly, figure, was);
  else if (figure.shape === "light") put("wash", { d: square(centre, CELL), fill: inks.halo });
  else if (figure.shape === "fill" && figure.tone === "shaded")
    put(
      "fill",
      { d: square(centre, HATCHED_SIDE), fill: inks.halo, stroke: inks.ink, width: 1.6 },
      { d: hatching(centre), stroke: inks.ink, width: pen.occupied.has(figure.cell) ? 1.1 : 2 },
    );
  else {
    if (figure.shape === "entry")
      put("symbol", { d: disc(centre, 13), fill: inks.halo, stroke: inks.ink, width: 1.3, dash: [2.5, 3.3] });
    // A trial's crosses and dots are too slight to be the point of a hint.
    const isNote =
      figure.shape === "line" ? figure.role !== "drawn" : figure.shape === "fill" && !pen.occupied.has(figure.cell);
    drawFigure(ghostly, figure, !isNote);
    // Ghosts have one colour, which cannot tell whose loop a line is.
    if (figure.shape === "line" && figure.role === "drawn" && figure.label) {
      const middle = midway(endsOf(grid, figure.segment));
      put("symbol", { d: disc(middle, 7), fill: inks.halo }, label(figure.label, middle, 11, inks.ink, 12));
    }
  }
}

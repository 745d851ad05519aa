import type { Grid } from "../grid/grid.ts";
import { DIRECTIONS } from "../grid/lattice.ts";
import { type Figure, HALVES } from "../puzzle/figure.ts";
import { drawCage, drawCellLine, drawPair, drawToken, greyedIf } from "./clue-shapes.ts";
import { placeShapes, stepShapes } from "./draft-shapes.ts";
import { centreOf, endsOf, HEADINGS, headingOf, midway, outsideAt } from "./geometry.ts";
import { ICON_SHAPES } from "./icons.ts";
import { drawCandidates, drawCentreMarks } from "./note-shapes.ts";
import {
  arrowhead,
  at,
  beyond,
  CELL,
  cross,
  disc,
  label,
  type Point,
  type Shape,
  square,
  type Tone,
  through,
} from "./scene.ts";

/** From the bottom up. The lines of the grid lie between `fill` and `given`. */
export const DEPTHS = ["wash", "fill", "grid", "given", "answer", "bridge", "symbol", "top", "over"] as const;
export type Depth = (typeof DEPTHS)[number];

export interface Pen {
  readonly grid: Grid;
  /** Also show what is ruled out, which on a finished board goes without saying. */
  readonly partial: boolean;
  /** Leave no note out, however plain or many they are. */
  readonly everyNote: boolean;
  /** The cells so dark that text on them has to be light. */
  readonly dark: ReadonlySet<number>;
  /** The cells that take no answer, so that notes about them go without saying. */
  readonly closed: ReadonlySet<number>;
  /** The cells with a clue or a circle. */
  readonly occupied: ReadonlySet<number>;
  /** The cells that a drawn line reaches the middle of. */
  readonly crossed: ReadonlySet<number>;
  /** The grid's lines are solid, and part black cells too. */
  readonly isRuled: boolean;
  /** The grid has dashed cages. */
  readonly caged: boolean;
  /** The cells with centre marks. */
  readonly centred: ReadonlySet<number>;
  /** The names of the clues that are satisfied. */
  readonly spent: ReadonlySet<string>;
  /** The names of the lines that belong together, in order. */
  readonly labels: readonly string[];
  put(depth: Depth, ...shapes: Shape[]): void;
}

const CLUE_SIZE = 0.58 * CELL;
const LIST_SIZE = 0.5 * CELL;
const CIRCLE_RADIUS = 0.37 * CELL;
export const THIN = 1;
export const THICK = 3;
const ANSWER_WIDTH = 4;
const LABEL_TONES: readonly Tone[] = ["answer", "second", "third"];

/** Draws one figure on a grid. `trial` marks are drawn so that they differ in more than colour. */
export function drawFigure(pen: Pen, figure: Figure, trial = false, place?: Point): void {
  const { grid, put } = pen;
  const answer: Tone = trial ? "trial" : "answer";
  const note: Tone = trial ? "trial" : "note";
  const stroke = { stroke: answer, width: ANSWER_WIDTH, dash: trial ? ([3, 7] as const) : undefined };
  const centre: Point = place ?? ("cell" in figure ? centreOf(grid, figure.cell) : [0, 0]);
  const ink: Tone = "cell" in figure && pen.dark.has(figure.cell) ? "paper" : "ink";
  const greyed = greyedIf(pen.spent.size > 0 && "cell" in figure && pen.spent.has(grid.name(figure.cell)));
  const ring = (point = centre, radius = CIRCLE_RADIUS): Shape => ({
    d: disc(point, radius),
    fill: "paper",
    stroke: "ink",
    width: 1.5,
  });
  switch (figure.shape) {
    case "fill":
      if (figure.tone === "unshaded") {
        const isPlain = pen.closed.has(figure.cell) || pen.crossed.has(figure.cell);
        const spot = isPlain || pen.occupied.has(figure.cell) ? beyond(centre, [1, 0], 14.5, 14.5) : centre;
        // Where most cells have a number, solvers circle those that stay.
        const isRinged = !isPlain && pen.occupied.has(figure.cell) && pen.occupied.size > 0.75 * grid.size;
        if (pen.partial && isRinged)
          put("given", {
            d: disc(centre, 0.42 * CELL),
            stroke: trial ? "trial" : "answer",
            width: 1.6,
            dash: trial ? [3, 4] : undefined,
          });
        else if (pen.partial && (pen.everyNote || !isPlain))
          put("given", { d: trial ? square(spot, 6) : disc(spot, spot === centre ? 3 : 2.2), fill: note });
      } else if (figure.tone === "shaded")
        put("fill", { d: square(centre, trial ? CELL - 8 : CELL), fill: trial ? "trial" : "shade" });
      else
        put(figure.tone === "blocked" && !pen.isRuled ? "given" : "fill", {
          d: square(centre, CELL),
          fill: figure.tone,
        });
      return;
    case "clue":
      if (pen.crossed.has(figure.cell))
        put("symbol", { d: disc(centre, 0.33 * CELL), fill: "paper", stroke: "answer", width: 2 });
      if (figure.circled) put("symbol", ring(), greyed(label(figure.text, centre, 0.5 * CELL, "ink", 0.58 * CELL)));
      else put("symbol", greyed(label(figure.text, centre, CLUE_SIZE, ink, 0.8 * CELL)));
      return;
    case "clue-pair": {
      const [first, second] = [beyond(centre, [1, 0], -5.5, -5.5), beyond(centre, [1, 0], 11.5, 11)];
      put(
        "symbol",
        ring(first, 11.5),
        label(figure.circled, first, 15, "ink", 17),
        label(figure.plain, second, 15, "ink", 15),
      );
      return;
    }
    case "arrow": {
      const heading = HEADINGS[figure.direction];
      const isLevel = heading[0] !== 0;
      const middle = beyond(centre, [1, 0], isLevel ? 0 : 12, isLevel ? -12.5 : 0);
      const text = beyond(centre, [1, 0], isLevel ? 0 : -4.5, isLevel ? 4.5 : 0);
      put("fill", { d: square(centre, CELL), fill: "grey" });
      put(
        "symbol",
        { d: through([beyond(middle, heading, -12), beyond(middle, heading, 8)]), stroke: "ink", width: 1.6 },
        { d: arrowhead(beyond(middle, heading, 14), heading, 8, 3.8), fill: "ink" },
        greyed(label(figure.text, text, 0.54 * CELL, "ink", 0.6 * CELL)),
      );
      return;
    }
    case "token":
      drawToken(pen, figure, centre, ink);
      return;
    case "icon": {
      const isHalf = HALVES.some((half) => half === figure.icon);
      // The sides of a cell would hide which half an outline goes round.
      const d = ICON_SHAPES[figure.icon][1](centre, isHalf && trial ? 0.75 : 1);
      const fill = isHalf ? "blocked" : !figure.given ? answer : figure.icon === "tree" ? "third" : ink;
      put(isHalf ? "fill" : "symbol", trial ? { d, stroke: answer, width: 1.6 } : { d, fill });
      return;
    }
    case "pair":
      drawPair(pen, figure);
      return;
    case "circle": {
      const dash = figure.style === "dashed" ? ([3.2, 4.55] as const) : undefined;
      const fill = figure.style === "dashed" ? undefined : figure.style === "plain" ? "paper" : figure.style;
      if (figure.chosen && !pen.occupied.has(figure.cell)) {
        const d = disc(centre, CIRCLE_RADIUS - (trial ? 5 : 1.5));
        put("answer", { d, fill, stroke: answer, width: 2.4 });
        return;
      }
      const radius = figure.chosen ? CIRCLE_RADIUS - 4 : CIRCLE_RADIUS;
      put("given", { d: disc(centre, radius), fill, stroke: trial ? "trial" : "ink", width: 1.6, dash });
      return;
    }
    case "node":
      put("symbol", { d: trial ? square(centre, 15) : disc(centre, 8), fill: answer, stroke: "paper", width: 2 });
      return;
    case "entry":
      put("symbol", {
        // In a cage it makes way for the sum.
        ...label(
          figure.text,
          beyond(centre, [0, 1], pen.caged ? 2 : 0),
          (trial ? 0.8 : 1) * (pen.caged ? 21 : CLUE_SIZE),
          answer,
          0.8 * CELL,
        ),
        bold: false,
      });
      return;
    case "candidates":
      if (pen.partial) drawCandidates(pen, figure, note);
      return;
    case "centre-marks":
      if (pen.partial) drawCentreMarks(pen, figure, answer);
      return;
    case "light":
      put("wash", { d: square(centre, CELL), fill: "light" });
      return;
    case "place":
      put("symbol", ...placeShapes(centre));
      return;
    case "step":
      put("over", ...stepShapes(figure));
      return;
    case "span":
      drawSpan(pen, figure, trial);
      return;
    case "line":
      drawLine(pen, figure, trial);
      return;
    case "hop": {
      const heading = HEADINGS[figure.direction];
      const side = (aside: number, depth: number): Point => beyond(centre, heading, CELL / 2 - depth, aside);
      if (!figure.absent)
        put("answer", {
          d: `M${at(side(-CELL / 2, 0))}Q${at(side(0, 0.62 * CELL))} ${at(side(CELL / 2, 0))}`,
          ...stroke,
          width: 3.4,
        });
      else if (pen.partial) put("given", { d: cross(side(0, 7), 2.2), stroke: note, width: 1.3 });
      return;
    }
    case "bridge": {
      const along = (length: number): string =>
        through([-length, length].map((step) => beyond(centre, figure.upright ? [0, 1] : [1, 0], step)));
      put("bridge", { d: along(5), stroke: "paper", width: 15, sharp: true }, { d: along(8), ...stroke });
      return;
    }
    case "less": {
      const ends = [figure.larger, figure.smaller].map((cell) => centreOf(grid, cell));
      const [middle, heading] = [midway(ends), headingOf(ends)];
      const sign = [beyond(middle, heading, -3, 5.5), beyond(middle, heading, 3), beyond(middle, heading, -3, -5.5)];
      put("symbol", { d: disc(middle, 7), fill: "paper" }, { d: through(sign), stroke: "ink", width: 2 });
      return;
    }
    case "between": {
      const ends = figure.cells.map((cell) => centreOf(grid, cell));
      const place = beyond(midway(ends), headingOf(ends), 0, figure.aside ? 13.5 : 0);
      const size = figure.aside ? 6.5 : 8;
      // A highlight runs along the edge, and would strike the number through.
      put(
        "over",
        { d: disc(place, size), fill: "paper", stroke: "ink", width: THIN },
        label(figure.text, place, 1.45 * size, "ink", 1.6 * size),
      );
      return;
    }
    case "outside": {
      const { side, index, depth, text, clue } = figure;
      const spot = outsideAt(grid, side, index, depth);
      const [size, room] = depth === undefined ? [CLUE_SIZE, 0.8 * CELL] : [LIST_SIZE, 0.54 * CELL];
      if (clue) drawFigure(pen, clue, trial, spot);
      else put("symbol", greyedIf(pen.spent.has(`${side}:${index + 1}`))(label(text, spot, size, "ink", room)));
      return;
    }
    case "piece":
      if (!figure.leftover) (figure.dashed ? drawCage : drawPiece)(pen, figure.cells);
      return;
    case "bulb-line":
      drawCellLine(pen, figure);
      return;
  }
}

function drawSpan(
  { grid, partial, put }: Pen,
  { from, to, bridges, most }: Figure & { shape: "span" },
  trial: boolean,
): void {
  const ends = [from, to].map((cell) => centreOf(grid, cell));
  const heading = headingOf(ends);
  for (const aside of [[], [0], [-4.5, 4.5]][bridges]) {
    const d = through(ends.map((end) => beyond(end, heading, 0, aside)));
    put("answer", { d, stroke: trial ? "trial" : "answer", width: 3, dash: trial ? [3, 6] : undefined });
  }
  if (!partial || most === 2) return;
  // Two spans may share a cell, but never the side of one.
  const steps = Math.hypot(ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]) / CELL;
  const spot = beyond(ends[0], heading, CELL * (Math.floor((steps - 1) / 2) + 0.5));
  const stroke = trial ? "trial" : "note";
  // A cross beside the place of the first bridge rules out a second.
  const d = most === 0 ? cross(spot, 3.2) : cross(beyond(spot, heading, 0, 8), 2.2);
  put("top", { d, stroke, width: 1.5 });
}

function drawLine(pen: Pen, figure: Figure & { shape: "line" }, trial: boolean): void {
  const { grid, partial, labels, put } = pen;
  const ends = endsOf(grid, figure.segment);
  if (figure.role === "given") put("given", { d: through(ends), stroke: "ink", width: THICK });
  else if (figure.role === "drawn")
    put("answer", {
      d: through(ends),
      stroke: trial ? "trial" : toneOf(labels, figure.label),
      width: ANSWER_WIDTH,
      dash: trial ? [3, 7] : undefined,
    });
  else if (partial && figure.role === "joined")
    put("given", {
      d: through([-9, 9].map((aside) => beyond(midway(ends), headingOf(ends), 0, aside))),
      stroke: trial ? "trial" : "note",
      width: 2,
      dash: trial ? [1, 4] : undefined,
    });
  else if (partial) drawAbsence(pen, figure, trial);
}

const toneOf = (labels: readonly string[], name = ""): Tone =>
  LABEL_TONES[Math.max(0, labels.indexOf(name)) % LABEL_TONES.length];

/** The note that a line is not there. With a label, only that loop's line is not. */
function drawAbsence(
  { grid, everyNote, labels, closed, put }: Pen,
  { segment, label: name }: Figure & { shape: "line" },
  trial: boolean,
): void {
  const ends = endsOf(grid, segment);
  const [middle, heading] = [midway(ends), headingOf(ends)];
  const [across, down] = [0, 1].map((axis) => Math.abs(ends[0][axis] - ends[1][axis]));
  const isSlanted = across > 0 && down > 0;
  const stroke = trial ? "trial" : "note";
  // A cell's two diagonals share their middle, so each has its note near its upper end.
  const spot = isSlanted ? beyond(middle, heading, -0.3 * CELL) : middle;
  if (name !== undefined) {
    const own = beyond(spot, heading, (isSlanted ? 5 : 8) * (labels.indexOf(name) - (labels.length - 1) / 2));
    const tone = trial ? "trial" : toneOf(labels, name);
    if (everyNote) put("symbol", { d: cross(own, 2.4), stroke: tone, width: 1.4 });
  } else if (isSlanted && across + down > 2 * CELL) {
    // Where all that is forced is drawn, the longer slants are too many to show.
    if (everyNote)
      put("given", { d: through(ends), stroke, width: 1, dash: [1, 4] }, { d: cross(spot, 3.2), stroke, width: 1.5 });
  } else if (isSlanted) put("given", { d: cross(spot, 2.4), stroke, width: 1.3 });
  else if (everyNote || segment.on === "dots" || !(closed.has(segment.from) || closed.has(segment.to)))
    put("given", { d: cross(middle, trial ? 2 : 3.2), stroke, width: 1.5 });
}

/** A grey patch that keeps clear of the cells' sides, where the answer runs. */
function drawPiece({ grid, put }: Pen, cells: readonly number[]): void {
  const side = CELL - 9;
  const joints = cells.flatMap((cell) =>
    DIRECTIONS.map((way) => grid.step(cell, way))
      .filter((next) => next > cell && cells.includes(next))
      .map((next) => midway([centreOf(grid, cell), centreOf(grid, next)])),
  );
  const d = [...cells.map((cell) => centreOf(grid, cell)), ...joints].map((point) => square(point, side)).join("");
  put("fill", { d, fill: "grey" });
}

import type { PolygonMarks } from "../../answers/polygons.ts";
import type { Tiling } from "../../answers/step-lines.ts";
import { groupBy, pairs } from "../../base/lists.ts";
import { atOutline } from "../../clues/dot-lists.ts";
import type { Segment } from "../../grid/place.ts";
import { cellsCut, cross, outlineOf, type Polygon, rimOf, segmentsCross, sidesOf, vectorOf } from "../../grid/plane.ts";
import type { Steps } from "../../grid/steps.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { Remark } from "../../puzzle/genre.ts";
import { sayMiddle, sayPoint, whereabouts } from "../../puzzle/line-words.ts";
import { YES } from "../../puzzle/marks.ts";
import { noteDetails } from "../details.ts";

/** Why an answer is not, and cannot become, a tiling by convex polygons that `fits` accepts and `noun` names. */
export function* tilingFaults(
  view: PolygonMarks,
  noun: string,
  fits: (polygon: Polygon) => boolean,
): Generator<Remark> {
  const { steps, listing } = view;
  yield* listing?.faults ?? [];
  const faults = listing ? seamFaults(view) : [...crossings(view), ...openCorners(view)];
  yield* faults;
  // Around a stray line the walk finds no true areas.
  if (!listing && faults.length > 0) return;
  for (const polygon of view.polygons) {
    if (!fits(polygon))
      yield { at: atOutline(polygon), message: `The area at ${sayMiddle(steps.grid, polygon)} is no ${noun}.` };
  }
}

/** Each line among `some` steps has a tile on both sides. */
export function encodeSeams(
  model: Encoding,
  steps: Steps,
  tiling: Tiling,
  noun: string,
  some: Iterable<number> = steps.edges.keys(),
): void {
  for (const step of some) {
    const isRim = steps.liesOutside(2 * step) || steps.liesOutside(2 * step + 1);
    const where = (): string => whereabouts(steps.grid, steps.segment(step));
    const side = (): string => `${isRim ? "along the rim" : "on one side of the line"} ${where()}`;
    model.because(() => ({
      at: steps.place([step]),
      subject: `the ${isRim ? "rim" : "line"} ${where()}`,
      message: isRim
        ? `The rim ${where()} must lie on a side of a ${noun}.`
        : `A line ${where()} needs a ${noun} on each side.`,
    }));
    noteDetails(model, {
      demand: (holds) => (tiling.hasLastTile(step, holds) ? `Only one ${noun} fits ${side()}.` : undefined),
      breach: () => `No ${noun} fits ${side()}.`,
    });
    tiling.linedWithTiles(step);
  }
}

/**
 * Clockwise polygons cover each point once just when their outlines, added up step by step, cancel but for the rim:
 * the number of polygons over a point changes only across a step that does not cancel.
 */
function seamFaults({ steps: { grid, dots }, polygons }: PolygonMarks): Remark[] {
  const balance = new Map<number, number>();
  for (const polygon of [...polygons, rimOf(dots).toReversed()]) {
    for (const [from, to] of sidesOf(outlineOf(dots, polygon))) {
      const key = Math.min(from, to) * dots.size + Math.max(from, to);
      balance.set(key, (balance.get(key) ?? 0) + Math.sign(to - from));
    }
  }
  const edges = [...balance]
    .filter(([, sum]) => sum !== 0)
    .map(([key]): Segment => ({ on: "dots", from: Math.floor(key / dots.size), to: key % dots.size }));
  if (edges.length === 0) return [];
  return [
    { at: { edges }, message: `The areas overlap or leave a gap beside the line ${whereabouts(grid, edges[0])}.` },
  ];
}

/** Two steps can only cross away from the dots, and then inside a cell that both cut or on its side. */
function* crossings(view: PolygonMarks): Generator<Remark> {
  const { steps } = view;
  const { grid, edges } = steps;
  const cuts = view.drawn.flatMap((step) => cellsCut(grid, ...edges[step]).map((cell) => ({ cell, step })));
  const seen = new Set<string>();
  for (const [cell, cutting] of groupBy(cuts, (cut) => cut.cell)) {
    // A lone diagonal of the cell meets its sides only at dots.
    if (cutting.length === 1 && steps.diagonals(cell).includes(cutting[0].step)) continue;
    const sides = steps.around(grid.corners(cell)).filter((side) => view.marks[side] === YES);
    for (const [one, other] of pairs([...cutting.map(({ step }) => step), ...sides])) {
      if (!segmentsCross(steps.dots, edges[one], edges[other])) continue;
      const [first, second] = [one, other].map((step) => whereabouts(grid, steps.segment(step)));
      const message = `The lines ${first} and ${second} cross where there is no dot.`;
      if (!seen.has(message)) yield { at: steps.place([one, other]), message };
      seen.add(message);
    }
  }
}

/** Dots with a line, and more than a half turn in which no other can come. */
function* openCorners(view: PolygonMarks): Generator<Remark> {
  const { dots } = view.steps;
  for (const dot of dots.points) {
    const fan = dots.onRim(dot) ? [] : view.fan(dot);
    if (!fan.some((end) => view.between(dot, end) === YES)) continue;
    const isReflex = ([one, next]: readonly number[]): boolean =>
      cross(vectorOf(dots, dot, one), vectorOf(dots, dot, next)) < 0;
    if (fan.length > 1 && !sidesOf(fan).some(isReflex)) continue;
    const message =
      fan.length === 1
        ? `A line ends at ${sayPoint(dots, dot)}.`
        : `An area has a corner of more than 180 degrees at ${sayPoint(dots, dot)}.`;
    yield { at: { dots: [dot] }, message };
  }
}

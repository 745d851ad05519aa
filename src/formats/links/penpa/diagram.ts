// The diagram of an order: numbers beside the grid, joined by lines that lead from left to right.

import { InputError } from "../../../base/errors.ts";
import { groupBy, range, windows } from "../../../base/lists.ts";
import { keyOf, type Mark, moved, type Point, pointsOf, stepsOf, toneOf, WALL } from "./drawing.ts";
import type { Panel } from "./panels.ts";
import { asToken } from "./read-marks.ts";
import type { UnreadMarks } from "./unread-marks.ts";

type Edge = readonly [number, number];

interface Step {
  readonly from: Point;
  readonly to: Point;
  readonly mark: Mark;
}

/** In half cells. */
const SPACING = 4;
const CLEARANCE = 1.2;
const DISC = 0.7;
const MOST_NODES = 256;
const ROWS_TRIED = 24;

function gapToLine([y, x]: Point, from: Point, to: Point): number {
  if (x < from[1] || x > to[1]) return Number.POSITIVE_INFINITY;
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(down * (x - from[1]) - across * (y - from[0])) / Math.hypot(down, across);
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Whether a point is within `reach` of a line, and level with neither of its ends. */
function liesBetween([y, x]: Point, from: Point, to: Point, reach: number): boolean {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const along = down * (y - from[0]) + across * (x - from[1]);
  const aside = Math.abs(down * (x - from[1]) - across * (y - from[0]));
  return along > 0 && along < down ** 2 + across ** 2 && aside <= reach * distance(from, to);
}

/** Places each number so that no line runs through one that it does not join. `corner` is the middle of a cell. */
export function drawDiagram(size: number, edges: readonly Edge[], corner: Point): Mark[] {
  const depths = range(size + 1).fill(0);
  for (let round = 0; round < size; round++)
    for (const [left, right] of edges) depths[right] = Math.max(depths[right], depths[left] + 1);
  const values = range(size).map((i) => i + 1);
  const places: Point[] = [];
  const lines: [Point, Point][] = [];
  for (const value of values.toSorted((a, b) => depths[a] - depths[b])) {
    const starts = edges.filter(([, right]) => right === value).map(([left]) => places[left]);
    const placeIn = (row: number): Point => moved(corner, 2 * row, SPACING * depths[value]);
    const fits = (place: Point, clearance: number): boolean =>
      places.every((other) => other[1] !== place[1] || Math.abs(other[0] - place[0]) >= SPACING) &&
      lines.every(([from, to]) => gapToLine(place, from, to) > clearance) &&
      starts.every((from) => places.every((other) => other === from || gapToLine(other, from, place) > clearance));
    let row = 0;
    // In a crowded diagram a line may have to graze a number, but it never meets its middle.
    while (!fits(placeIn(row % ROWS_TRIED), CLEARANCE) && row < ROWS_TRIED) row++;
    if (row === ROWS_TRIED) for (row = 0; !fits(placeIn(row), 0); ) row++;
    places[value] = placeIn(row);
    for (const from of starts) lines.push([from, places[value]]);
  }
  return [
    ...values.map(
      (value): Mark => ({ kind: "text", at: places[value], text: `${value}`, size: "normal", ring: "white" }),
    ),
    ...lines.map(([at, to]): Mark => ({ kind: "line", at, to, layer: "line", style: WALL })),
  ];
}

/** The edges, as `1<3`. An upright line has no left end, and stays on the sheet. */
export function readDiagram(sheet: UnreadMarks, panel: Panel, mayGraze: boolean): string[] {
  const isValue = (text: string): boolean => /^[1-9]\d*$/.test(text) && Number(text) <= panel.grid.width;
  const nodes = sheet.take("text", ({ at, text }) => !panel.covers(at) && isValue(asToken(text)));
  if (nodes.length > MOST_NODES) throw new InputError(`The link's diagram has more than ${MOST_NODES} numbers.`);
  const valueAt = new Map(nodes.map(({ at, text }) => [keyOf(at), asToken(text)]));
  sheet.take("symbol", (mark) => valueAt.has(keyOf(mark.at)) && toneOf(mark, "circle") !== undefined);
  /** The numbers that lie on the way from one point to another, in order. */
  const passed = (from: Point, to: Point, reach: number): Point[] =>
    nodes
      .map(({ at }) => at)
      .filter((at) => liesBetween(at, from, to, reach))
      .sort((a, b) => distance(from, a) - distance(from, b));
  const steps = sheet.unread.flatMap((mark) => {
    const points = pointsOf(mark);
    if (points.some((point) => panel.covers(point))) return [];
    return windows(points, 2)
      .flatMap(([from, to]) => stepsOf(from, to))
      .flatMap(([from, to]) => windows([from, ...passed(from, to, 0), to], 2))
      .flatMap(([from, to]): Step[] => [
        { from, to, mark },
        { from: to, to: from, mark },
      ]);
  });
  const leaving = groupBy(steps, ({ from }) => keyOf(from));
  const walked = new Set<Step>();
  const edges = new Set<string>();
  for (const { at } of nodes) {
    for (const first of leaving.get(keyOf(at)) ?? []) {
      const route: Step[] = [];
      for (let step: Step | undefined = first; step && !walked.has(step); ) {
        walked.add(step);
        route.push(step);
        step = valueAt.has(keyOf(step.to)) ? undefined : onward(step, leaving.get(keyOf(step.to)) ?? []);
      }
      const end = route.at(-1)?.to;
      if (!end || !valueAt.has(keyOf(end)) || end[1] <= at[1]) continue;
      // A line that runs through a number's disc and misses its middle may or may not join it.
      const grazed = mayGraze ? [] : route.flatMap(({ from, to }) => passed(from, to, DISC));
      for (const node of grazed)
        sheet.add({ kind: "other", at: node, name: `a line that grazes the ${valueAt.get(keyOf(node))}` });
      edges.add(`${valueAt.get(keyOf(at))}<${valueAt.get(keyOf(end))}`);
      sheet.settle(route.map(({ mark }) => mark));
    }
  }
  return [...edges].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** Straight on where lines cross, and round the bend where there is no choice. */
function onward({ from, to }: Step, choices: readonly Step[]): Step | undefined {
  const ahead = keyOf(moved(to, to[0] - from[0], to[1] - from[1]));
  const others = choices.filter((step) => keyOf(step.to) !== keyOf(from));
  return others.find((step) => keyOf(step.to) === ahead) ?? (others.length === 1 ? others[0] : undefined);
}

// Penpa+ stores no regions, so they are worked out from whatever their author drew.

import { groupBy, windows } from "../../../base/lists.ts";
import { pairName } from "../../../clues/edge-clues.ts";
import { groupIndex } from "../../../grid/graph.ts";
import type { Grid } from "../../../grid/grid.ts";
import { writeTable } from "../../../notation/table.ts";
import { type LineMark, type Mark, middleOf, stepsOf, THIN_STYLES, toneOf, WALL_STYLES } from "./drawing.ts";
import type { Panel } from "./panels.ts";
import type { UnreadMarks } from "./unread-marks.ts";

/** Groups of cells, and the marks that show them. */
interface Grouping {
  readonly groups: readonly (readonly number[])[];
  readonly marks: readonly Mark[];
}

const everywhere = (): boolean => true;
const edgeUnder = (panel: Panel, { at, to }: LineMark): number =>
  Math.hypot(at[0] - to[0], at[1] - to[1]) === 2 ? panel.edgeAt(middleOf(at, to)) : -1;

/** The lines on inner edges: the thick ones, or if there is none, the thin ones. */
function wallsIn(sheet: UnreadMarks, panel: Panel): LineMark[] {
  const lines = sheet.find("line", (line) => line.layer === "lineE" && edgeUnder(panel, line) >= 0);
  const thick = lines.filter(({ style }) => !THIN_STYLES.includes(style));
  return thick.length > 0 ? thick : lines;
}

/** A wall that parts nothing is not accounted for. */
function byWalls(sheet: UnreadMarks, panel: Panel): Grouping {
  const { grid } = panel;
  const walls = wallsIn(sheet, panel);
  const edges = new Set(walls.map((wall) => edgeUnder(panel, wall)));
  const groups = grid.groups(everywhere, (edge) => !edges.has(edge));
  const indexAt = groupIndex(grid.size, groups);
  const parts = ([from, to]: readonly number[]): boolean => indexAt[from] !== indexAt[to];
  return { groups, marks: walls.filter((wall) => parts(grid.edges[edgeUnder(panel, wall)])) };
}

/** Cages, frames and lines of any kind that lead from cell to cell, and squares that bridge two cells. */
function byJoins(sheet: UnreadMarks, panel: Panel): Grouping {
  const { grid } = panel;
  const [cells, joined] = [new Set<number>(), new Set<number>()];
  const join = (from: number, to: number): void => {
    cells.add(from).add(to);
    if (from >= 0 && to >= 0) joined.add(grid.edgeBetween(from, to));
  };
  const paths = sheet.find("path", ({ points }) => points.every((point) => panel.cellAt(point) >= 0));
  for (const { points, layer } of paths) {
    const own = points.map((point) => panel.cellAt(point));
    const members = new Set(own);
    if (layer !== "killercages") for (const [from, to] of windows(own, 2)) join(from, to);
    else
      for (const cell of members)
        for (const near of [cell, ...grid.neighbours(cell)]) if (members.has(near)) join(cell, near);
  }
  const lines = sheet.find("line", ({ at, to }) => panel.cellAt(at) >= 0 && panel.cellAt(to) >= 0);
  for (const [from, to] of lines.flatMap(({ at, to }) => stepsOf(at, to))) join(panel.cellAt(from), panel.cellAt(to));
  const squares = sheet.find("symbol", (mark) => toneOf(mark, "square") !== undefined && panel.covers(mark.at));
  const bridges = squares.map(({ at }) => panel.edgeAt(at)).filter((edge) => edge >= 0);
  for (const edge of bridges) join(grid.edges[edge][0], grid.edges[edge][1]);
  const bridged = squares.filter(
    ({ at }) => bridges.length > 0 && (panel.cellAt(at) < 0 || cells.has(panel.cellAt(at))),
  );
  const groups = grid.groups(
    (cell) => cells.has(cell),
    (edge) => joined.has(edge),
  );
  return { groups, marks: [...paths, ...lines, ...bridged] };
}

/** Neighbours of one colour, with no wall between them. */
function byColour(sheet: UnreadMarks, panel: Panel): Grouping {
  const { grid } = panel;
  const tints = sheet.unread.filter(
    (mark) => (mark.kind === "shade" || toneOf(mark, "square")) && panel.cellAt(mark.at) >= 0,
  );
  const tintAt = new Map(
    tints.map((mark) => [panel.cellAt(mark.at), mark.kind === "shade" ? mark.colour : toneOf(mark, "square")]),
  );
  const walls = groupBy(wallsIn(sheet, panel), (wall) => edgeUnder(panel, wall));
  const groups = grid.groups(
    (cell) => tintAt.has(cell),
    (edge) => !walls.has(edge) && tintAt.get(grid.edges[edge][0]) === tintAt.get(grid.edges[edge][1]),
  );
  const outlines = [...walls].filter(([edge]) => grid.edges[edge].some((cell) => tintAt.has(cell)));
  return { groups, marks: [...tints, ...outlines.flatMap(([, own]) => own)] };
}

/** A layer of labels for areas that cover the grid. Cells outside all cages or colours form areas too. */
export function readAreas(sheet: UnreadMarks, panel: Panel): string {
  const { grid } = panel;
  const ways = [byWalls, byJoins, byColour].map((way) => way(sheet, panel));
  const { groups, marks } = ways.find((way) => way.marks.length > 0) ?? ways[0];
  sheet.settle(marks);
  const indexAt = groupIndex(grid.size, groups);
  const all = grid.groups(everywhere, (edge) => indexAt[grid.edges[edge][0]] === indexAt[grid.edges[edge][1]]);
  return labelsOf(grid, all);
}

/** The same for Sudoku's boxes, which each have as many cells as a row. Lines and cages are other clues there. */
export function readBoxes(sheet: UnreadMarks, panel: Panel): string | undefined {
  const { grid } = panel;
  const boxes = [byWalls, byColour]
    .map((way) => way(sheet, panel))
    .find(({ groups }) => groups.length === grid.height && groups.every(({ length }) => length === grid.width));
  sheet.settle(boxes?.marks ?? []);
  return boxes && labelsOf(grid, boxes.groups);
}

/** The black lines on inner edges that no area has accounted for. */
export function readWalls(sheet: UnreadMarks, panel: Panel): string[] {
  const { grid } = panel;
  const lines = sheet.take(
    "line",
    (line) => line.layer === "lineE" && WALL_STYLES.includes(line.style) && edgeUnder(panel, line) >= 0,
  );
  return lines.map((line) => pairName(grid, grid.edges[edgeUnder(panel, line)]));
}

/** A layer of labels for pieces of one size. A group of another size stays on the sheet, to be reported. */
export function readPieces(sheet: UnreadMarks, panel: Panel, size: number): string {
  const { grid } = panel;
  const pieces: (readonly number[])[] = [];
  const covered = new Set<number>();
  for (const way of [byJoins, byColour, byWalls]) {
    const { groups, marks } = way(sheet, panel);
    if (marks.length === 0) continue;
    const fitting = groups.filter((cells) => cells.length === size && !cells.some((cell) => covered.has(cell)));
    for (const cells of fitting) pieces.push(cells);
    for (const cell of fitting.flat()) covered.add(cell);
    const isCovered = (mark: Mark): boolean => {
      const [y, x] = mark.kind === "line" && mark.layer === "lineE" ? middleOf(mark.at, mark.to) : mark.at;
      const near = [-0.25, 0.25].flatMap((down) => [-0.25, 0.25].map((across) => panel.cellAt([y + down, x + across])));
      return near.some((cell) => covered.has(cell));
    };
    sheet.settle(marks.filter(isCovered));
  }
  return labelsOf(grid, pieces);
}

function labelsOf(grid: Grid, groups: readonly (readonly number[])[]): string {
  const indexAt = groupIndex(grid.size, groups);
  return writeTable(grid, (cell) => (indexAt[cell] < 0 ? "." : indexAt[cell] + 1));
}

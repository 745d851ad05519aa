// Cages, as the cage tool lists them or as dashed outlines that were drawn freely.
import { writeTable } from "../../../notation/table.ts";
import { keyOf, type Mark, middleOf } from "./drawing.ts";
import type { Panel } from "./panels.ts";
import { finder } from "./read-declared.ts";
import { cageMarks } from "./token-marks.ts";
import type { UnreadMarks } from "./unread-marks.ts";

/** The groups of cells that no line of a cage parts. */
function outlined(sheet: UnreadMarks, panel: Panel): number[][] {
  const { grid } = panel;
  const middles = new Set(
    sheet.find("line", ({ layer }) => layer === "cage").map(({ at, to }) => keyOf(middleOf(at, to))),
  );
  const isOpen = (edge: number): boolean => {
    const [from, to] = grid.edges[edge].map((cell) => panel.ofCell(cell));
    const side = middleOf(from, to);
    return ![from, to].some((cell) => middles.has(keyOf(middleOf(cell, side))));
  };
  return middles.size > 0 ? grid.groups(() => true, isOpen) : [];
}

/** A layer of labels. If the cages must cover the grid, a cell outside them all is one by itself. */
export function readCages(sheet: UnreadMarks, panel: Panel, coverGrid: boolean): string {
  const { grid } = panel;
  const find = finder(sheet.unread);
  const outlineOf = (cells: readonly number[]): Mark[] => find(cageMarks(cells, panel).slice(1));
  const labels = new Map<number, number>();
  const add = (cells: readonly number[], marks: readonly Mark[]): void => {
    if (marks.length === 0 || cells.some((cell) => labels.has(cell))) return;
    for (const cell of cells) labels.set(cell, cells[0] + 1);
    sheet.settle(marks);
  };
  for (const cage of sheet.find("path", ({ layer }) => layer === "killercages")) {
    const cells = [...new Set(cage.points.map((point) => panel.cellAt(point)))];
    if (!cells.includes(-1) && grid.restrictedTo(cells).groups(() => true).length === 1)
      add(cells, [cage, ...outlineOf(cells)]);
  }
  for (const cells of outlined(sheet, panel)) add(cells, outlineOf(cells));
  return writeTable(grid, (cell) => labels.get(cell) ?? (coverGrid ? cell + 1 : "."));
}

import { writeTable } from "../../../notation/table.ts";
import type { Genre, Written } from "../../../puzzle/genre.ts";
import type { Panel } from "./panels.ts";
import { readAreas } from "./read-areas.ts";
import { readCells } from "./read-cells.ts";
import { takeLabel } from "./read-keys.ts";
import type { UnreadMarks } from "./unread-marks.ts";

/** A small grid of an example, under the title that tells its part. */
export interface Inset {
  readonly panel: Panel;
  readonly title: string;
}

export function findInsets(sheet: UnreadMarks, panels: readonly Panel[]): Inset[] {
  return panels.flatMap((panel) => {
    const title = takeLabel(sheet, panel, "top", /^(Example|Right|Wrong)$/i)?.toLowerCase();
    return title ? { panel, title } : [];
  });
}

/** Undefined without a right answer, and then all of it stays on the sheet. */
export function readExample(sheet: UnreadMarks, insets: readonly Inset[], genre: Genre): Written | undefined {
  const right = insets.find(({ title }) => title === "right")?.panel;
  if (!right) return undefined;
  const { grid } = right;
  const tokens = readCells(sheet, right, genre);
  const wrong: Written[] = [];
  for (const { panel, title } of insets) {
    if (panel === right || panel.grid.height !== grid.height || panel.grid.width !== grid.width) continue;
    sheet.take("text", ({ at, text }) => tokens[panel.cellAt(at)] === text);
    if (title !== "wrong") continue;
    const marks = sheet.take("shade", ({ at }) => panel.cellAt(at) >= 0).map(({ at }) => grid.name(panel.cellAt(at)));
    const note = takeLabel(sheet, panel, "bottom");
    wrong.push({ regions: readAreas(sheet, panel), marks, ...(note && { note }) });
  }
  return { grid: writeTable(grid, (cell) => tokens[cell]), solution: readAreas(sheet, right), wrong };
}

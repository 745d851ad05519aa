// The habits of those who draw a Nonogram.
import { groupBy } from "../../../base/lists.ts";
import { holding, type OutsidePlace } from "../../../clues/outside.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import type { Reading } from "../reading.ts";
import { type Mark, middleOf, moved } from "./drawing.ts";
import type { Panel } from "./panels.ts";
import type { UnreadMarks } from "./unread-marks.ts";

const CELLS_BETWEEN_GUIDES = 5;
/** Between a line of the grid and a wall. */
const GUIDE_STYLE = 4;

/** In a twist with more keys, such lines could be borders. */
export const hasGuides = ({ id, keys = [] }: Genre): boolean => id === "nonogram" && keys.length === 1;

export function guideMarks(panel: Panel): Mark[] {
  const { grid } = panel;
  return grid.points.flatMap((cell) => {
    const at = moved(panel.ofCell(cell), -1, -1);
    const ends = [
      [grid.row(cell), moved(at, 0, 2)],
      [grid.column(cell), moved(at, 2, 0)],
    ] as const;
    return ends
      .filter(([place]) => place > 0 && place % CELLS_BETWEEN_GUIDES === 0)
      .map(([, to]): Mark => ({ kind: "line", at, to, layer: "lineE", style: GUIDE_STYLE }));
  });
}

/** The lines that rule the margins, and those that part the grid after every fifth cell. */
export function dropGuides(sheet: UnreadMarks, panel: Panel): void {
  const { height, width } = panel.grid;
  const lines = sheet.find("line", ({ layer, at, to }) => layer === "lineE" && (at[0] === to[0] || at[1] === to[1]));
  sheet.settle(lines.filter(({ at, to }) => !panel.covers(middleOf(at, to))));
  for (const [axis, length] of [
    [0, width],
    [1, height],
  ]) {
    const along = lines.filter(({ at, to }) => at[axis] === to[axis] && panel.edgeAt(middleOf(at, to)) >= 0);
    for (const [place, steps] of groupBy(along, ({ at }) => panel.local(at)[axis] / 2))
      if (place % CELLS_BETWEEN_GUIDES === 0 && steps.length === length) sheet.settle(steps);
  }
}

/** A blank line has no clue, or no shaded cell. It may be the latter where no 0 is written and both sides add up alike. */
export function withEmptyLines(places: readonly OutsidePlace[], reading: Reading): readonly OutsidePlace[] {
  const sides = ["top", "left"].map((side) => places.filter((place) => place.side === side));
  const totals = sides.map((own) =>
    own.flatMap(({ parts }) => parts.numbers ?? []).reduce((sum: number, run) => sum + (run ?? Number.NaN), 0),
  );
  const isUsual = places.every(({ side, token }) => !token || (token !== "0" && (side === "top" || side === "left")));
  if (!isUsual || totals[0] !== totals[1] || totals[0] === 0) return places;
  // With blanks on one side only, the totals leave those lines empty either way.
  if (sides.every((own) => own.some(({ token }) => !token)))
    reading.unread("Some rows and columns have no numbers. They are read as 0, but may be meant to have no clue.");
  return places.map((place) => (!place.token && sides.flat().includes(place) ? holding(place, "0") : place));
}

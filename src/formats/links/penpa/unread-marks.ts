import { groupBy } from "../../../base/lists.ts";
import { quoted, someOf } from "../../../base/words.ts";
import { pairName } from "../../../clues/edge-clues.ts";
import { sayPoint } from "../../../puzzle/line-words.ts";
import {
  isTapa,
  type LineMark,
  type Mark,
  middleOf,
  type PathMark,
  type Point,
  SHADES,
  stepsOf,
  toneOf,
} from "./drawing.ts";
import type { Panel } from "./panels.ts";

type MarkOf<Kind> = Extract<Mark, { kind: Kind }>;

const MOST_KINDS_NAMED = 10;

const LAYER_NAMES: Readonly<Record<(LineMark | PathMark)["layer"], string>> = {
  line: "a line",
  lineE: "a line between dots",
  wall: "a bar",
  cage: "the outline of a cage",
  deletelineE: "a rubbed-out line",
  thermo: "a thermometer",
  nobulbthermo: "a thick line",
  arrows: "a long arrow",
  direction: "a long arrow",
  squareframe: "a frame",
  polygon: "a polygon",
  killercages: "a cage",
};

/** The marks that nothing has accounted for yet. Whatever is left at the end is reported. */
export class UnreadMarks {
  private readonly marks: Set<Mark>;

  constructor(marks: readonly Mark[]) {
    this.marks = new Set(marks);
  }

  get unread(): Mark[] {
    return [...this.marks];
  }

  add(mark: Mark): void {
    this.marks.add(mark);
  }

  find<Kind extends Mark["kind"]>(kind: Kind, test: (mark: MarkOf<Kind>) => boolean): MarkOf<Kind>[] {
    // Tapa's 12 is two numbers, and must not pass for twelve.
    return this.unread.filter((mark): mark is MarkOf<Kind> => mark.kind === kind && !isTapa(mark)).filter(test);
  }

  take<Kind extends Mark["kind"]>(kind: Kind, test: (mark: MarkOf<Kind>) => boolean): MarkOf<Kind>[] {
    return this.settle(this.find(kind, test));
  }

  settle<Marks extends readonly Mark[]>(marks: Marks): Marks {
    for (const mark of marks) this.marks.delete(mark);
    return marks;
  }

  /** Replaces each long line between dots by its steps, which can then be accounted for one by one. */
  cutEdgeLines(): void {
    for (const line of this.take("line", ({ layer }) => layer === "lineE"))
      for (const [at, to] of stepsOf(line.at, line.to)) this.marks.add({ ...line, at, to });
  }

  /** What is left, by kind, with its places on the puzzle's grid. */
  leftovers(panel: Panel): string[] {
    const groups = [...groupBy(this.marks, nameOf)];
    const named = groups.slice(0, MOST_KINDS_NAMED).map(([name, marks]) => {
      const places = marks.map((mark) => placeOf(mark.kind === "line" ? middleOf(mark.at, mark.to) : mark.at, panel));
      const inside = [...new Set(places.filter((place) => place !== undefined))];
      const parts = [
        inside.length > 0 ? `at ${someOf(inside)}` : [],
        places.includes(undefined) ? "outside the grid" : [],
      ];
      return `${name} ${parts.flat().join(", and ")}`;
    });
    const others = groups.slice(MOST_KINDS_NAMED).flatMap(([, marks]) => marks).length;
    return others > 0 ? [...named, `${others} more of its marks`] : named;
  }
}

function nameOf(mark: Mark): string {
  switch (mark.kind) {
    case "text":
      if (mark.size === "tapa") return `Tapa's ${quoted(mark.text)}`;
      return `${mark.ring ? "a circled" : "the text"} ${quoted(mark.text)}${mark.direction === undefined ? "" : " with an arrow"}`;
    case "symbol": {
      const [circle, square] = [toneOf(mark, "circle"), toneOf(mark, "square")];
      return circle ? `a ${circle} circle` : square ? `a ${square} square` : `the symbol ${quoted(mark.shape)}`;
    }
    case "line":
    case "path":
      return LAYER_NAMES[mark.layer];
    case "shade":
      return SHADES.includes(mark.colour) ? "shading" : "a colour";
    case "hole":
      return "a hole in the board";
    case "other":
      return mark.name;
  }
}

function placeOf(point: Point, panel: Panel): string | undefined {
  if (!panel.covers(point)) return undefined;
  const { grid } = panel;
  const edge = panel.edgeAt(point);
  if (edge >= 0) return pairName(grid, grid.edges[edge]);
  if (panel.dotAt(point) >= 0) return sayPoint(grid.dots, panel.dotAt(point));
  const [row, column] = panel.local(point).map((half) => Math.floor(half / 2));
  return grid.name(grid.at(Math.min(row, grid.height - 1), Math.min(column, grid.width - 1)));
}

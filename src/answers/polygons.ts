import { OutOfBudget } from "../base/budget.ts";
import { range } from "../base/lists.ts";
import { quoted } from "../base/words.ts";
import { checkLength, dotListsIn, readCorners } from "../clues/dot-lists.ts";
import type { Segment } from "../grid/place.ts";
import {
  clockwise,
  namePolygon,
  normalForm,
  outlineOf,
  type Polygon,
  rimOf,
  sidesOf,
  twiceArea,
  vectorOf,
} from "../grid/plane.ts";
import type { Steps } from "../grid/steps.ts";
import { asText, reject } from "../notation/field.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { AnswerLayer, Remark } from "../puzzle/genre.ts";
import { sayLines } from "../puzzle/line-words.ts";
import { NO, OPEN, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { linesAtDots } from "./key-parts.ts";
import { StepLines } from "./step-lines.ts";

/** An answer as a file lists it, which lines cannot express if its polygons overlap or leave gaps. */
export interface Listing {
  readonly polygons: readonly Polygon[];
  /** About the items that are no polygons in the grid, and are left out. */
  readonly faults: readonly Remark[];
}

/** Lines that cut the grid into polygons, with a mark for each step. */
export class PolygonMarks {
  private readonly fans: (readonly number[])[] = [];
  private finished: readonly Polygon[] | undefined;

  constructor(
    readonly steps: Steps,
    readonly marks: Int8Array,
    /** The steps that the puzzle draws itself, the rim among them. */
    readonly given: ReadonlySet<number>,
    readonly listing?: Listing,
  ) {}

  /** YES, NO or OPEN for the step between two dots. */
  between(from: number, to: number): number {
    const step = this.steps.edgeBetween(from, to);
    return step < 0 ? NO : this.marks[step];
  }

  /** The steps that are drawn. */
  get drawn(): number[] {
    return range(this.marks.length).filter((step) => this.marks[step] === YES);
  }

  /** The dots to which a drawn or open step leads from `dot`, clockwise. */
  fan(dot: number): readonly number[] {
    if (this.fans[dot]) return this.fans[dot];
    const { firstArc, arcTarget, arcEdge, dots } = this.steps;
    const ends: number[] = [];
    for (let arc = firstArc[dot]; arc < firstArc[dot + 1]; arc++) {
      if (this.marks[arcEdge[arc]] !== NO) ends.push(arcTarget[arc]);
    }
    this.fans[dot] = ends.sort((a, b) => clockwise(vectorOf(dots, dot, a), vectorOf(dots, dot, b)));
    return ends;
  }

  /** In normal form and in order: those listed, or else the areas into which no further line can lead. */
  get polygons(): readonly Polygon[] {
    this.finished ??= (this.listing?.polygons ?? this.traceAreas()).toSorted(
      (a, b) => a.map((dot, i) => dot - (b[i] ?? -1)).find((gap) => gap !== 0) ?? a.length - b.length,
    );
    return this.finished;
  }

  /** Walks along each bank, always taking the sharpest right turn. */
  private traceAreas(): Polygon[] {
    const { steps, marks } = this;
    const walked = new Uint8Array(2 * marks.length);
    const areas: Polygon[] = [];
    for (let first = 0; first < walked.length; first++) {
      if (walked[first] || marks[first >> 1] !== YES) continue;
      const outline: number[] = [];
      let bank = first;
      while (!walked[bank] && marks[bank >> 1] === YES) {
        walked[bank] = 1;
        const from = steps.edges[bank >> 1][bank & 1];
        const to = steps.edges[bank >> 1][1 - (bank & 1)];
        const fan = this.fan(to);
        const next = fan[(fan.indexOf(from) + fan.length - 1) % fan.length];
        outline.push(from);
        bank = 2 * steps.edgeBetween(to, next) + (next < to ? 1 : 0);
      }
      if (bank === first && twiceArea(steps.dots, outline) > 0) areas.push(normalForm(steps.dots, outline));
    }
    return areas;
  }
}

const layouts = new WeakMap<Steps, string>();

function layoutOf(steps: Steps): string {
  const layout = layouts.get(steps) ?? `${steps.firstArc.join()};${steps.arcTarget.join()}`;
  layouts.set(steps, layout);
  return layout;
}

export type PolygonLayer = AnswerLayer<PolygonMarks, StepLines>;

/** `stepsOf` gives the steps that can be drawn, and `givenOf` the lines that come with the puzzle. */
export function polygonLayer(
  stepsOf: (puzzle: Puzzle) => Steps,
  givenOf: (puzzle: Puzzle) => readonly Segment[] = () => [],
): PolygonLayer {
  const sheets = new WeakMap<Puzzle, { steps: Steps; given: ReadonlySet<number> }>();
  const sheetOf = (puzzle: Puzzle): { steps: Steps; given: ReadonlySet<number> } => {
    const known = sheets.get(puzzle);
    if (known) return known;
    const steps = stepsOf(puzzle);
    const lines = [rimOf(steps.dots), ...givenOf(puzzle).map(({ from, to }) => [from, to])];
    const sheet = { steps, given: new Set(lines.flatMap((line) => steps.around(line))) };
    sheets.set(puzzle, sheet);
    return sheet;
  };
  return {
    name: "polygons",
    kind: "polygons",
    syntax: "a list with the corner dots of each polygon, such as 0,0 0,2 2,0",
    key: linesAtDots(),
    marks(puzzle) {
      const { steps, given } = sheetOf(puzzle);
      return {
        count: steps.edges.length,
        layout: () => layoutOf(steps),
        name: (step) => steps.name(step),
        place: (step) => steps.place([step]),
        say: (some, value) =>
          sayLines(
            puzzle.grid,
            some.map((step) => steps.segment(step)),
            value,
            "line",
          ),
        given: (step) => (given.has(step) ? YES : OPEN),
      };
    },
    view: (puzzle, marks) => new PolygonMarks(sheetOf(puzzle).steps, marks, sheetOf(puzzle).given),
    declare(puzzle, _, lits) {
      const { steps } = sheetOf(puzzle);
      // A search among some of the steps could prove nothing.
      if (!steps.complete) throw new OutOfBudget("memory");
      return new StepLines(steps, lits);
    },
    read(puzzle, field) {
      const { steps, given } = sheetOf(puzzle);
      const marks = new Int8Array(steps.edges.length).fill(NO);
      const polygons: Polygon[] = [];
      const faults: Remark[] = [];
      const items = dotListsIn(field, "0,0 0,2 2,0");
      const outlines = items.map((item) => readCorners(item, steps.dots));
      checkLength(field, steps.dots, outlines);
      for (const [i, item] of items.entries()) {
        const corners = outlines[i];
        if (corners.length === 0) reject(item, "an item is empty. It should list corner dots, such as 0,0 0,2 2,0.");
        const inGrid = corners.filter((dot) => dot >= 0);
        if (inGrid.length < corners.length || twiceArea(steps.dots, corners) === 0) {
          const fault = inGrid.length < corners.length ? "leaves the grid" : "is not the outline of an area";
          faults.push({ at: { dots: inGrid }, message: `${quoted(asText(item).text)} ${fault}.` });
          continue;
        }
        polygons.push(normalForm(steps.dots, corners));
        for (const step of steps.around(corners)) if (step >= 0) marks[step] = YES;
      }
      return new PolygonMarks(steps, marks, given, { polygons, faults });
    },
    write: ({ steps, polygons }) => polygons.map((polygon) => namePolygon(steps.dots, polygon)),
    *figures({ steps, marks, given, listing }): Generator<Figure> {
      for (const [step, mark] of marks.entries()) {
        if (mark !== OPEN && !given.has(step))
          yield { shape: "line", segment: steps.segment(step), role: mark === YES ? "drawn" : "absent" };
      }
      // A wrong answer may have sides that are no steps of this puzzle.
      for (const [from, to] of listing?.polygons.flatMap((polygon) => sidesOf(outlineOf(steps.dots, polygon))) ?? []) {
        if (steps.edgeBetween(from, to) < 0) yield { shape: "line", segment: { on: "dots", from, to }, role: "drawn" };
      }
    },
  };
}

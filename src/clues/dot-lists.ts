import { quoted } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import type { Lattice } from "../grid/lattice.ts";
import { nameSegment, type Place, type Segment } from "../grid/place.ts";
import { followsCompass, type Polygon, sidesOf, vectorOf } from "../grid/plane.ts";
import { compassSteps } from "../grid/steps.ts";
import { asItems, asText, type Field, optional, reject, splitText } from "../notation/field.ts";
import { plainText } from "../notation/spelling.ts";
import { itemClue } from "../puzzle/clues.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import { whereabouts } from "../puzzle/line-words.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { listUnder, readPoint } from "./relations.ts";

export const COMMA_ADVICE = "A list of dots holds commas, at which YAML splits whatever stands in brackets.";

/** The items of a list in which each is a list of dots. */
export function dotListsIn(field: Field, example: string): readonly Field[] {
  const items = asItems(field, `["${example}"]`, /;/);
  const isSplit = (item: Field): boolean =>
    item.kind === "list" ? item.bracketed === true : item.kind === "text" && /^[\d\s]+$/.test(item.text);
  const split = items.find(isSplit);
  if (split && (split.kind === "list" || (field.kind === "list" && field.bracketed))) {
    reject(split, `${COMMA_ADVICE} Write a block list, with a line "- ${example}" for each, or use quotes.`);
  }
  return items;
}

/** A dot may also be written as (0, 2). */
function namesIn(field: Field): string[] {
  const text = plainText(asText(field).text).replace(/\),?|\(/g, " ");
  return splitText(field, text, /\s+/).join(" ").replace(/ ?, ?/g, ",").split(" ").filter(Boolean);
}

/** The corners of a figure in an answer. Leaving the grid breaks a rule and is no bad input, so a stray is -1. */
export function readCorners(field: Field, dots: Lattice): Polygon {
  return namesIn(field).map((name) =>
    /^-?\d+,-?\d+$/.test(name) ? (dots.named(name) ?? -1) : readPoint(field, dots, name),
  );
}

/** Twice what the finest tiling of the largest grid needs. */
const LONGEST_OUTLINES = 200_000;

/** Lines that run to and fro could make a short file take hours to check. */
export function checkLength(field: Field, dots: Lattice, outlines: readonly Polygon[]): void {
  let length = 0;
  for (const outline of outlines) {
    for (const [from, to] of sidesOf(outline)) length += Math.max(1, ...vectorOf(dots, from, to).map(Math.abs));
  }
  if (length > LONGEST_OUTLINES)
    reject(field, `its lines are too long. The limit is ${LONGEST_OUTLINES} steps in all.`);
}

export const atOutline = (polygon: Polygon): Place => ({
  edges: sidesOf(polygon).map(([from, to]) => ({ on: "dots", from, to })),
});

/** Lines that are drawn already. */
export const givenSegments: ClueKey<readonly Segment[]> = {
  keys: ["given"],
  syntax: "a list of segments, each two dots on one level, upright or 45-degree line, such as 0,0 2,2",
  read(file, { grid: { dots } }) {
    const field = optional(file, "given");
    if (!field) return [];
    const segments = dotListsIn(field, "0,0 2,2").map((item): Segment => {
      const text = quoted(asText(item).text);
      const ends = namesIn(item).map((name) => readPoint(item, dots, name));
      const [from, to] = ends;
      if (ends.length !== 2 || from === to) reject(item, `${text} should be two different dots, such as 0,0 2,2.`);
      if (!followsCompass(vectorOf(dots, from, to))) reject(item, `${text} is not level, upright or at 45 degrees.`);
      return { on: "dots", from, to };
    });
    checkLength(
      field,
      dots,
      segments.map(({ from, to }) => [from, to]),
    );
    return segments;
  },
  figures: (segments) => segments.map((segment) => ({ shape: "line", segment, role: "given" })),
  write: (segments, { grid }) =>
    listUnder(
      "given",
      segments.toSorted((a, b) => a.from - b.from || a.to - b.to).map((segment) => nameSegment(grid, segment)),
    ),
  editing: { kind: "segments" },
  setting: {
    start: () => [],
    clues: (segments, { grid }) => segments.map((segment) => segmentClue(grid, segment)),
    offers(_, { grid }) {
      const steps = compassSteps(grid);
      const inner = [...steps.edges.keys()].filter(
        (step) => !steps.liesOutside(2 * step) && !steps.liesOutside(2 * step + 1),
      );
      return inner.map((step) => [segmentClue(grid, steps.segment(step))]);
    },
  },
};

function segmentClue(grid: Grid, segment: Segment): Clue<readonly Segment[]> {
  const name = nameSegment(grid, segment);
  return itemClue(
    grid,
    segment,
    `the line ${whereabouts(grid, segment)}`,
    { edges: [segment] },
    (other) => nameSegment(grid, other) === name,
  );
}

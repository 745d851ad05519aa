// Restrictions on the pattern of the borders.

import { regions } from "../../../answers/regions.ts";
import { windows } from "../../../base/lists.ts";
import { counted } from "../../../base/words.ts";
import type { Grid } from "../../../grid/grid.ts";
import { EAST, SOUTH } from "../../../grid/lattice.ts";
import type { Place } from "../../../grid/place.ts";
import { borderOf } from "../../../grid/place.ts";
import { edgesIn } from "../../../model/division.ts";
import { sayPoint } from "../../../puzzle/line-words.ts";
import { NO, YES } from "../../../puzzle/marks.ts";
import { not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import type { Restriction } from "./restriction.ts";

/** Edges with a border and edges without one that must not all be so. */
interface Pattern {
  readonly drawn: readonly number[];
  readonly absent?: readonly number[];
  readonly at: Place;
  /** Names the place, after a preposition. */
  readonly where: string;
}

/** `hint` is what it comes to at one place. */
function forbidding(
  name: string,
  sentence: string,
  fault: string,
  find: (grid: Grid) => Pattern[],
  hint?: string,
): Restriction {
  return {
    name,
    sentence,
    *check({ grid }, { marks }) {
      for (const { drawn, absent = [], at, where } of find(grid)) {
        if (drawn.every((edge) => marks[edge] === YES) && absent.every((edge) => marks[edge] === NO))
          yield { at, message: `${fault} ${where}.` };
      }
    },
    encode({ grid }, model) {
      const { joined } = model.get(regions);
      for (const { drawn, absent = [], at, where } of find(grid)) {
        model.because(() => ({ at, message: hint ? `${hint} ${where}.` : sentence }));
        noteDetails(model, { breach: () => `${fault} ${where}.` });
        model.clause([...drawn.map((edge) => joined[edge]), ...absent.map((edge) => not(joined[edge]))]);
      }
    },
  };
}

const atDots =
  (find: (edges: number[]) => Pick<Pattern, "drawn" | "absent">[]) =>
  (grid: Grid): Pattern[] =>
    grid.blocks().flatMap((block) => {
      const dot = grid.corners(block[0])[2];
      const place = { at: { dots: [dot] }, where: `at ${sayPoint(grid.dots, dot)}` };
      return find(edgesIn(grid, block)).map((pattern) => ({ ...pattern, ...place }));
    });

function along(grid: Grid, drawn: readonly number[], absent: readonly number[] = []): Pattern {
  const edges = [...drawn, ...absent].map((edge) => borderOf(grid, edge));
  return { drawn, absent, at: { edges }, where: `from ${sayPoint(grid.dots, edges[0].from)}` };
}

/** The edges across each inner line of the grid. */
const gridLines = (grid: Grid): number[][] => [
  ...grid.rows.slice(0, -1).map((row) => row.map((cell) => grid.edgeFrom(cell, SOUTH))),
  ...grid.columns.slice(0, -1).map((column) => column.map((cell) => grid.edgeFrom(cell, EAST))),
];

export const noCrossroads = forbidding(
  "no-crossroads",
  "Four borders never meet at a dot.",
  "Four borders meet",
  atDots((drawn) => [{ drawn }]),
);

/** A map has two colours just when an even number of borders meet at every inner dot. */
export const checkered = forbidding(
  "checkered",
  "The regions can be given two colours so that those which share a side differ.",
  "Two colours are too few for the three regions that meet",
  atDots((edges) => edges.map((gap) => ({ drawn: edges.filter((edge) => edge !== gap), absent: [gap] }))),
  "With two colours for the regions, just three borders cannot meet",
);

export const noFaultLine = forbidding(
  "no-fault-line",
  "No straight border runs right across the grid.",
  "A straight border runs right across the grid",
  (grid) => gridLines(grid).map((line) => along(grid, line)),
);

export const maxBorder = (most: number): Restriction =>
  forbidding(
    `max-border-${most}`,
    `No straight stretch of border inside the grid is longer than ${counted(most, "cell")}.`,
    `A straight border of more than ${counted(most, "cell")} runs`,
    (grid) => gridLines(grid).flatMap((line) => windows(line, most + 1).map((edges) => along(grid, edges))),
  );

export const halfTurnBorders = forbidding(
  "half-turn-borders",
  "The whole pattern of borders is the same after a half turn.",
  "A half turn finds no match for the border that runs",
  (grid) =>
    grid.edges.map(([from, to], edge) =>
      along(grid, [edge], [grid.edgeBetween(grid.size - 1 - from, grid.size - 1 - to)]),
    ),
);

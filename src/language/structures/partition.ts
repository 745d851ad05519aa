import type { Borders, regions } from "../../answers/regions.ts";
import type { Grid } from "../../grid/grid.ts";
import { borderOf } from "../../grid/place.ts";
import { bordersPart, type Division, noLooseEnd } from "../../model/division.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { AnswerLayer, Remark } from "../../puzzle/genre.ts";
import { sayPoint } from "../../puzzle/line-words.ts";
import { YES } from "../../puzzle/marks.ts";
import type { Structure } from "../term.ts";

function* strayBorders(borders: Borders): Generator<Remark> {
  const { grid } = borders;
  yield* borders.flaws;
  for (const [edge, [from, to]] of grid.edges.entries()) {
    if (borders.marks[edge] !== YES || !borders.isOpen(from) || borders.at(from) !== borders.at(to)) continue;
    const message = `The border between ${grid.name(from)} and ${grid.name(to)} has one region on both sides.`;
    yield { at: { edges: [borderOf(grid, edge)] }, message };
  }
}

function encodePartition(grid: Grid, model: Encoding, division: Division): Division {
  bordersPart(model, division);
  for (const block of grid.blocks()) {
    const dot = grid.corners(block[0])[2];
    model.because(() => ({ at: { dots: [dot] }, message: `No border can end at ${sayPoint(grid.dots, dot)}.` }));
    noLooseEnd(model, division, block);
  }
  return division;
}

export const partitionOf = (layer: AnswerLayer): Structure => ({
  id: "partition",
  check: (_, board) => strayBorders(board.get(layer as typeof regions)),
  encode: ({ grid }, model) => void encodePartition(grid, model, model.get(layer as typeof regions)),
});

/** A layer of regions that keeps its shape without a rule, for one that no rule sheet speaks of. */
export const alwaysPartitioned = (layer: typeof regions): typeof regions => ({
  ...layer,
  flaws: strayBorders,
  declare: (puzzle, model, lits) => encodePartition(puzzle.grid, model, layer.declare(puzzle, model, lits)),
});

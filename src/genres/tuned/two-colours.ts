// Shaded and unshaded cells that must each hold together cannot cross.
import { shading } from "../../answers/shading.ts";
import { windows } from "../../base/lists.ts";
import type { Grid } from "../../grid/grid.ts";
import { Lattice } from "../../grid/lattice.ts";
import { connected } from "../../model/connectivity.ts";
import { atMost } from "../../model/counts.ts";
import type { Rule } from "../../puzzle/genre.ts";
import type { Strategy } from "../../rules/tuning.ts";
import { not, TRUE } from "../../sat/literal.ts";
import { ruleOf } from "../patterns.ts";

const noChequers: Rule["encode"] = ({ grid }, model) => {
  const shaded = model.get(shading);
  for (const cells of grid.blocks()) {
    model.because(() => ({
      at: { cells },
      message: `A chequered 2x2 block at ${grid.name(cells[0])} would cut one of the two colours off.`,
    }));
    for (const parity of [0, 1])
      model.clause(cells.map((cell, i) => (i % 2 === parity ? shaded[cell] : not(shaded[cell]))));
  }
};

/** Clockwise, and back to the first. */
function roundTheRim({ rows, columns }: Grid): number[] {
  const sides = [rows[0], columns[columns.length - 1], rows[rows.length - 1].toReversed(), columns[0].toReversed()];
  return [0, ...sides.flatMap((side) => side.slice(1))];
}

const WHITE_CONNECTED = ruleOf("yin-yang", "white-connected");

const bothConnected: Strategy = {
  of: WHITE_CONNECTED,
  needs: [ruleOf("yin-yang", "connected")],
  besides(puzzle, model) {
    noChequers(puzzle, model);
    const [shaded, cells] = [model.get(shading), roundTheRim(puzzle.grid)];
    model.because(() => ({
      at: { cells },
      message: "Round the rim the colour changes at most twice, or one colour would cut the other in two.",
    }));
    const changes = windows(cells, 2).map(([from, to]) => model.and([shaded[from], not(shaded[to])]));
    atMost(model, changes, 1);
  },
};

/** Every group reaches the rim just when all are connected by a frame round the grid. */
const wallsReachRim: Strategy = {
  of: ruleOf("cave", "reach-rim"),
  needs: [WHITE_CONNECTED],
  givesNoReasons: true,
  encode({ grid }, model) {
    const [shaded, framed] = [model.get(shading), new Lattice(grid.height + 2, grid.width + 2, "cells")];
    const member = framed.points.map(
      (point) => shaded[grid.at(framed.row(point) - 1, framed.column(point) - 1)] ?? TRUE,
    );
    connected(model, framed, member);
  },
  besides: noChequers,
};

export const TWO_COLOUR_STRATEGIES: readonly Strategy[] = [bothConnected, wallsReachRim];

import type { Lattice } from "../../../grid/lattice.ts";
import { countOf, exactly } from "../../../model/counts.ts";
import type { Model } from "../../../model/model.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";
import type { Extent } from "./seeded-region.ts";

/** With more, the counts are long and bound little. */
const MOST_CORNERS = 8;
const SLANTS = [-1, 1].flatMap((rows) => [-1, 1].map((columns) => [rows, columns]));

/**
 * For a connected extent with so many concave corners. By Euler's formula, on each slant it has one convex corner more
 * than concave ones, less one for each hole. So an outline with few concave corners cannot wander, which a search is slow to see.
 */
export function balanceCorners(model: Model, lattice: Lattice, extent: Extent, corners: number): void {
  if (corners > MOST_CORNERS) return;
  const cells = [...extent.keys()].sort((a, b) => a - b);
  const counts = SLANTS.map(([rows, columns]) => {
    const blocks = cells.map((cell) => {
      const at = (down: number, right: number): Lit => extent.get(lattice.offset(cell, down, right)) ?? FALSE;
      return [at(0, 0), at(rows, 0), at(0, columns), at(rows, columns)];
    });
    const convex = blocks.map(([own, one, other]) => model.and([own, not(one), not(other)]));
    const concave = blocks.map(([own, one, other, across]) => model.and([own, one, other, not(across)]));
    return { convex: countOf(model, convex, corners + 2), concave: countOf(model, concave, corners + 1) };
  });
  const mayHaveHole = model.and(counts.map(({ concave }) => concave.atLeast(1)));
  const steps: Lit[] = [];
  for (const { convex, concave } of counts) {
    for (let count = 1; count <= corners + 1; count++) {
      model.implies(convex.atLeast(count + 1), concave.atLeast(count));
      model.clause([mayHaveHole, not(concave.atLeast(count)), convex.atLeast(count + 1)]);
      steps.push(concave.atLeast(count));
    }
    model.require(convex.atLeast(1));
  }
  exactly(model, steps, corners);
}

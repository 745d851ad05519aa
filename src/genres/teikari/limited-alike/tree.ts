import { shading } from "../../../answers/shading.ts";
import { areas } from "../../../clues/areas.ts";
import { atMost } from "../../../model/counts.ts";
import { forest } from "../../../model/forest.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Lemma, Strategy } from "../../../rules/tuning.ts";
import { ruleOf } from "../../patterns.ts";

/** The shaded cells form one tree, of which each area holds one piece, as large as its number says. */
export const TREE = ["connected", "no-2x2", "no-cycle", "area-filled", "area-connected", "area-count"].map((id) =>
  ruleOf("limited-alike", id),
);
export const [, NO_POOL, NO_CYCLE, AREA_FILLED, AREA_CONNECTED, AREA_COUNT] = TREE;

/** Two areas that share a side, by their indexes, and the edges that lead from one to the other. */
export interface Frontier {
  readonly first: number;
  readonly second: number;
  readonly edges: number[];
}

export function frontiersOf(puzzle: Puzzle): Frontier[] {
  const { all, indexAt } = puzzle.get(areas);
  const frontiers = new Map<number, Frontier>();
  for (const [edge, [from, to]] of puzzle.grid.edges.entries()) {
    if (indexAt[from] === indexAt[to]) continue;
    const [first, second] = [Math.min(indexAt[from], indexAt[to]), Math.max(indexAt[from], indexAt[to])];
    const known = frontiers.get(first * all.length + second);
    if (known) known.edges.push(edge);
    else frontiers.set(first * all.length + second, { first, second, edges: [edge] });
  }
  return [...frontiers.values()];
}

export const noCycle: Strategy = {
  of: NO_CYCLE,
  needs: [NO_POOL],
  encode: ({ grid }, model) => forest(model, grid, model.get(shading)),
};

/** A second crossing between two areas would close a ring. */
export const oneCrossing: Lemma = {
  needs: [NO_POOL, NO_CYCLE, AREA_CONNECTED],
  encode(puzzle, model) {
    const shaded = model.get(shading);
    for (const { edges } of frontiersOf(puzzle)) {
      if (edges.length < 2) continue;
      const crossings = edges.map((edge) => model.and(puzzle.grid.edges[edge].map((cell) => shaded[cell])));
      atMost(model, crossings, 1);
    }
  },
};

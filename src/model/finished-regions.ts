import { type Lit, not } from "../sat/literal.ts";
import type { Search } from "../sat/propagators.ts";
import type { Division } from "./division.ts";
import type { Model } from "./model.ts";

/** A region whose every edge is decided, and true literals which together say that it is exactly this region. */
export interface FinishedRegion {
  readonly cells: readonly number[];
  readonly outline: readonly Lit[];
}

export type RegionAt = (cell: number) => FinishedRegion | undefined;

/**
 * Shows `judge` each region as soon as the search has finished it. That makes any test of whole regions exact,
 * but teaches the solver one shape at a time, so it wants stronger constraints beside it.
 */
export function whenFinished(
  model: Model,
  { lattice, joined }: Division,
  judge: (search: Search, region: FinishedRegion, regionAt: RegionAt) => void,
): void {
  const { firstArc, arcTarget, arcEdge, edges } = lattice;
  const seenInRun = new Float64Array(lattice.size);
  const seenInWalk = new Float64Array(lattice.size);
  const found = new Array<FinishedRegion | undefined>(lattice.size);
  let [run, walk] = [0, 0];

  const gather = (values: Int8Array, cells: number[]): FinishedRegion | undefined => {
    const outline: Lit[] = [];
    seenInWalk[cells[0]] = ++walk;
    for (const cell of cells) {
      for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
        const lit = joined[arcEdge[arc]];
        if (values[lit] === 0) return undefined;
        if (values[lit] < 0) outline.push(not(lit));
        else if (seenInWalk[arcTarget[arc]] !== walk) {
          seenInWalk[arcTarget[arc]] = walk;
          cells.push(arcTarget[arc]);
          outline.push(lit);
        }
      }
    }
    return { cells, outline };
  };

  const watch = model.propagator({
    propagate(search, tags) {
      run++;
      const regionAt: RegionAt = (start) => {
        if (seenInRun[start] === run) return found[start];
        const cells = [start];
        const region = gather(search.trail.values, cells);
        search.charge(8 * cells.length);
        for (const cell of cells) {
          seenInRun[cell] = run;
          found[cell] = region;
        }
        return region;
      };
      const finished = new Set<FinishedRegion | undefined>();
      for (const edge of tags) finished.add(regionAt(edges[edge][0])).add(regionAt(edges[edge][1]));
      if (edges.length === 0) finished.add(regionAt(0));
      for (const region of finished) if (region && !search.failed) judge(search, region, regionAt);
    },
  });
  for (const [edge, lit] of joined.entries()) {
    watch(lit, edge);
    watch(not(lit), edge);
  }
}

import { type Lit, not } from "../sat/literal.ts";
import type { Search } from "../sat/propagators.ts";
import type { Division } from "./division.ts";
import type { Model } from "./model.ts";

/** Both have a literal for each cell. The caller sees to it that `bound` is the same all over a region. */
export interface Marking {
  /** The count applies to this cell's region. */
  readonly bound: readonly Lit[];
  readonly marked: readonly Lit[];
}

/** A bound region has at least `least` marked cells. */
export function atLeastPerRegion(model: Model, division: Division, { bound, marked }: Marking, least: number): void {
  const { lattice, joined } = division;
  const { firstArc, arcTarget, arcEdge } = lattice;
  const stamps = new Float64Array(lattice.size);
  let [stamp, since] = [0, 0];
  const watch = watchCells(model, division, (search, start, isFirst) => {
    const { values } = search.trail;
    if (isFirst) since = stamp;
    if (values[bound[start]] < 0 || stamps[start] > since) return;
    stamps[start] = ++stamp;
    const room = [start];
    let possible = 0;
    for (const cell of room) {
      if (values[marked[cell]] >= 0 && ++possible >= least) break;
      for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
        if (values[joined[arcEdge[arc]]] < 0 || stamps[arcTarget[arc]] === stamp) continue;
        stamps[arcTarget[arc]] = stamp;
        room.push(arcTarget[arc]);
      }
    }
    search.charge(8 * room.length);
    if (possible >= least) return;
    const causes: Lit[] = [];
    for (const cell of room) {
      if (values[marked[cell]] < 0) causes.push(not(marked[cell]));
      for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
        if (stamps[arcTarget[arc]] !== stamp) causes.push(not(joined[arcEdge[arc]]));
      }
    }
    for (const cell of room) search.imply(not(bound[cell]), causes);
  });
  watch(joined.map(not), marked.map(not));
}

/** A bound region has at most `most` marked cells. */
export function atMostPerRegion(model: Model, division: Division, { bound, marked }: Marking, most: number): void {
  const { lattice, joined } = division;
  const { firstArc, arcTarget, arcEdge } = lattice;
  if (most === 0) {
    for (const cell of lattice.points) model.forbid([bound[cell], marked[cell]]);
    return;
  }
  const stamps = new Float64Array(lattice.size);
  const cameFrom = new Int32Array(lattice.size);
  const cameBy = new Int32Array(lattice.size);
  let [stamp, since] = [0, 0];
  const watch = watchCells(model, division, (search, start, isFirst) => {
    const { values } = search.trail;
    if (isFirst) since = stamp;
    if (values[bound[start]] < 0 || stamps[start] > since) return;
    stamps[start] = ++stamp;
    const group = [start];
    const hits: number[] = [];
    for (const cell of group) {
      if (values[marked[cell]] > 0 && hits.push(cell) > most) break;
      for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
        const to = arcTarget[arc];
        if (values[joined[arcEdge[arc]]] <= 0 || stamps[to] === stamp) continue;
        stamps[to] = stamp;
        cameFrom[to] = cell;
        cameBy[to] = joined[arcEdge[arc]];
        group.push(to);
      }
    }
    search.charge(8 * group.length);
    if (hits.length <= most) return;
    const causes = new Set(hits.map((cell) => marked[cell]));
    for (const hit of hits) for (let cell = hit; cell !== start; cell = cameFrom[cell]) causes.add(cameBy[cell]);
    search.imply(not(bound[start]), [...causes]);
  });
  watch(joined, marked);
}

/** A propagator that examines the cells at which a watched literal, of an edge or of a cell, has become true. */
function watchCells(
  model: Model,
  { lattice }: Division,
  examine: (search: Search, cell: number, isFirst: boolean) => void,
): (byEdge: readonly Lit[], byCell: readonly Lit[]) => void {
  const watch = model.propagator({
    propagate(search, tags) {
      for (let i = 0; i < tags.length && !search.failed; i++) examine(search, tags[i], i === 0);
    },
  });
  return (byEdge, byCell) => {
    for (const [edge, ends] of lattice.edges.entries()) for (const cell of ends) watch(byEdge[edge], cell);
    for (const cell of lattice.points) watch(byCell[cell], cell);
  };
}

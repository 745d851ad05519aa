import type { Graph } from "../grid/graph.ts";
import { type Lit, not, TRUE } from "../sat/literal.ts";
import type { Model } from "./model.ts";

/** Defines, for each vertex, whether links join it to one of the `anchors` that is a member. Only members have links. */
export function reachOf(
  model: Model,
  graph: Graph,
  member: readonly Lit[],
  link: readonly Lit[],
  anchors: readonly number[],
): Lit[] {
  const { solver } = model;
  const { firstArc, arcTarget, arcEdge, edges, size } = graph;
  const reached = member.map((lit, vertex) => (anchors.includes(vertex) || model.isFalse(lit) ? lit : model.bool()));
  for (const [vertex, lit] of reached.entries()) solver.addClause([member[vertex]], lit);
  for (const [edge, [from, to]] of edges.entries()) {
    solver.addClause([not(reached[from]), reached[to]], link[edge]);
    solver.addClause([not(reached[to]), reached[from]], link[edge]);
  }
  const seen = new Float64Array(size);
  /** By vertex: where the last search came from, and by which link. */
  const [parent, cameBy] = [new Int32Array(size), new Int32Array(size)];
  let stamp = 1;
  const isTreeWhole = (values: Int8Array): boolean => {
    for (let vertex = 0; vertex < size; vertex++) {
      if (values[reached[vertex]] < 0) continue;
      if (seen[vertex] !== stamp || values[cameBy[vertex]] < 0 || values[reached[parent[vertex]]] < 0) return false;
    }
    return true;
  };
  const watch = solver.addPropagator({
    costly: true,
    propagate(search) {
      const { values } = search.trail;
      search.charge(size);
      if (isTreeWhole(values)) return;
      const room = anchors.filter((anchor) => values[reached[anchor]] >= 0);
      stamp++;
      for (const anchor of room) [seen[anchor], parent[anchor], cameBy[anchor]] = [stamp, anchor, TRUE];
      for (const from of room) {
        for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
          const to = arcTarget[arc];
          if (seen[to] === stamp || values[link[arcEdge[arc]]] < 0 || values[reached[to]] < 0) continue;
          seen[to] = stamp;
          parent[to] = from;
          cameBy[to] = link[arcEdge[arc]];
          room.push(to);
        }
      }
      search.charge(8 * room.length);
      const cutOff: number[] = [];
      for (let vertex = 0; vertex < size; vertex++)
        if (seen[vertex] !== stamp && values[reached[vertex]] >= 0) cutOff.push(vertex);
      if (cutOff.length === 0) return;
      const walls = new Set(anchors.filter((anchor) => seen[anchor] !== stamp).map((anchor) => not(reached[anchor])));
      for (const from of room) {
        for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
          if (seen[arcTarget[arc]] === stamp) continue;
          walls.add(not(values[reached[arcTarget[arc]]] < 0 ? reached[arcTarget[arc]] : link[arcEdge[arc]]));
        }
      }
      const causes = [...walls];
      for (const vertex of cutOff) search.imply(not(reached[vertex]), causes);
    },
  });
  for (const lit of [...link, ...reached]) watch(not(lit), 0);
  return reached;
}

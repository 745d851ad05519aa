import type { Graph } from "../grid/graph.ts";
import { Lattice } from "../grid/lattice.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Model } from "./model.ts";
import { preventSplits } from "./splits.ts";

/**
 * The vertices whose `member` literal is true are connected. With `link`, only edges whose literal is true join
 * them. No vertex at all counts as connected.
 */
export function connected(model: Model, graph: Graph, member: readonly Lit[], link?: readonly Lit[]): void {
  model.note(() => ({ kind: "connected", member, link }));
  if (graph instanceof Lattice && !link) preventSplits(model, graph, member);
  else if (model.wantsReasons) watchForSplits(model, graph, member, link);
  model.lazily((holds) => {
    const groups = graph.groups((vertex) => holds(member[vertex]), link && ((edge) => holds(link[edge])));
    if (groups.length < 2) return;
    const witnesses = groups.map((group) => member[group.find((vertex) => model.isTrue(member[vertex])) ?? group[0]]);
    const largest = groups.reduce((best, group, i) => (group.length > groups[best].length ? i : best), 0);
    for (const [i, group] of groups.entries()) {
      if (i === largest) continue;
      const exits = waysOut(graph, group, (vertex, edge) =>
        link && holds(member[vertex]) ? link[edge] : member[vertex],
      );
      model.clause([not(witnesses[i]), not(witnesses[largest]), ...exits]);
    }
  });
}

/** Fails as soon as two members cannot be joined. A plain solve does without, but a hint should see that at once. */
function watchForSplits(model: Model, graph: Graph, member: readonly Lit[], link?: readonly Lit[]): void {
  const watch = model.propagator({
    costly: true,
    propagate(search) {
      const { values } = search.trail;
      const rooms = graph.groups((vertex) => values[member[vertex]] >= 0, link && ((edge) => values[link[edge]] >= 0));
      const held = rooms.filter((room) => room.some((vertex) => values[member[vertex]] > 0));
      search.charge(graph.size);
      if (held.length < 2) return;
      const witnesses = held.sort((a, b) => a.length - b.length).slice(0, 2);
      const exits = waysOut(graph, held[0], (vertex, edge) =>
        link && values[member[vertex]] >= 0 ? link[edge] : member[vertex],
      );
      const inside = witnesses.flatMap(
        (room) => room.map((vertex) => member[vertex]).find((lit) => values[lit] > 0) ?? [],
      );
      search.fail([...inside, ...exits.map(not)]);
    },
  });
  for (const lit of [...member, ...member.map(not), ...(link ?? []).map(not)]) watch(lit, 0);
}

/** The literal that `gate` gives for each step from `group` to a vertex outside it. */
export function waysOut(graph: Graph, group: readonly number[], gate: (vertex: number, edge: number) => Lit): Lit[] {
  const inside = new Set(group);
  const gates = new Set<Lit>();
  for (const from of group) {
    for (let arc = graph.firstArc[from]; arc < graph.firstArc[from + 1]; arc++) {
      if (!inside.has(graph.arcTarget[arc])) gates.add(gate(graph.arcTarget[arc], graph.arcEdge[arc]));
    }
  }
  return [...gates];
}

import { range } from "../base/lists.ts";
import type { Graph } from "../grid/graph.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Model } from "./model.ts";
import type { Term } from "./sums.ts";

/** By vertex: whether the total of its group is at least `least`. */
interface Level {
  readonly least: number;
  readonly lits: readonly Lit[];
}

/** The vertices that true links hold together, and what their true terms add up to, in one round of propagation. */
interface Group {
  readonly round: number;
  readonly vertices: number[];
  total: number;
}

/**
 * Defines what the weights add up to in each group that links hold together. Only the levels that are asked about get
 * variables. `terms` has those of each vertex, with weights above 0.
 */
export class GroupTotals implements Propagator {
  readonly costly = true;
  readonly most: number;
  private readonly levels: Level[] = [];
  private readonly watch: (lit: Lit, tag: number) => void;
  /** By vertex: its group, and the round in which a flood of open links last passed it. */
  private readonly groups: Group[];
  private readonly roomSeenIn: Float64Array;
  private readonly seen: Float64Array;
  private readonly cameBy: Int32Array;
  private leasts = new Float64Array(0);
  private stamp = 0;
  private round = 0;
  private hasNewLevel = false;

  constructor(
    private readonly model: Model,
    readonly graph: Graph,
    readonly link: readonly Lit[],
    private readonly terms: readonly (readonly Term[])[],
  ) {
    this.groups = Array<Group>(graph.size).fill({ round: 0, vertices: [], total: 0 });
    this.roomSeenIn = new Float64Array(graph.size);
    this.seen = new Float64Array(graph.size);
    this.cameBy = new Int32Array(graph.size);
    this.most = terms.flat().reduce((sum, { weight }) => sum + weight, 0);
    this.watch = model.solver.addPropagator(this);
    for (const [edge, ends] of graph.edges.entries()) for (const end of ends) this.watchBoth(link[edge], end);
    for (const [vertex, own] of terms.entries()) for (const { lit } of own) this.watchBoth(lit, vertex);
  }

  atLeast(vertex: number, least: number): Lit {
    const index = this.levels.findLastIndex((level) => level.least <= least);
    if (this.levels[index]?.least === least) return this.levels[index].lits[vertex];
    const { solver } = this.model;
    const lits = this.model.bools(this.graph.size);
    const [below, above] = [this.levels[index], this.levels[index + 1]];
    for (const [point, lit] of lits.entries()) {
      if (below) solver.addClause([below.lits[point]], lit);
      if (above) solver.addClause([lit], above.lits[point]);
      this.watchBoth(lit, point);
    }
    for (const [edge, [from, to]] of this.graph.edges.entries()) {
      solver.addClause([not(lits[from]), lits[to]], this.link[edge]);
      solver.addClause([not(lits[to]), lits[from]], this.link[edge]);
    }
    this.levels.splice(index + 1, 0, { least, lits });
    this.leasts = Float64Array.from(this.levels, (level) => level.least);
    this.hasNewLevel = true;
    return lits[vertex];
  }

  /** Looks only round the vertices at which something has changed. */
  propagate(search: Search, changed: readonly number[]): void {
    const { values } = search.trail;
    const vertices = this.hasNewLevel ? range(this.graph.size) : changed;
    this.hasNewLevel = false;
    this.round++;
    const groups = new Set<Group>();
    for (const vertex of vertices) groups.add(this.groupAt(values, vertex));
    for (const { vertices, total } of groups) {
      search.charge(32 * vertices.length);
      const level = this.levels[this.firstAbove(total) - 1];
      if (level && values[level.lits[vertices[0]]] <= 0)
        search.imply(level.lits[vertices[0]], this.proof(values, vertices[0], level.least));
      if (search.failed) return;
    }
    for (const { vertices } of groups) if (!search.failed) this.limitByRoom(search, vertices[0]);
    for (const group of groups) this.partOversize(search, group);
    for (const group of groups) if (!search.failed) this.forceGrowth(search, group);
  }

  /** No group gets more than all that it can still reach. */
  private limitByRoom(search: Search, start: number): void {
    const { values } = search.trail;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    const { seen, link, roomSeenIn, round } = this;
    if (roomSeenIn[start] === round) return;
    const [room, stamp, enough] = [[start], ++this.stamp, this.leasts.at(-1) ?? 0];
    let total = 0;
    seen[start] = stamp;
    for (let head = 0; head < room.length && total < enough; head++) {
      const vertex = room[head];
      // An earlier flood that has passed here without getting to the start had found enough.
      total += roomSeenIn[vertex] === round ? enough : this.weightAt(vertex, values, 0);
      roomSeenIn[vertex] = round;
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        if (seen[arcTarget[arc]] === stamp || values[link[arcEdge[arc]]] < 0) continue;
        seen[arcTarget[arc]] = stamp;
        room.push(arcTarget[arc]);
      }
    }
    search.charge(8 * room.length);
    const level = this.levels[this.firstAbove(total)];
    const due = level ? room.filter((vertex) => values[level.lits[vertex]] >= 0) : [];
    const walls = due.length > 0 ? this.shutIn(values, room) : [];
    for (const vertex of due)
      if (this.groupAt(values, vertex).vertices[0] === vertex) search.imply(not(level.lits[vertex]), walls);
  }

  /** Two groups stay apart if together they would be too much for one of them. */
  private partOversize(search: Search, group: Group): void {
    const { values } = search.trail;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    for (const from of group.vertices) {
      for (let arc = firstArc[from]; arc < firstArc[from + 1] && !search.failed; arc++) {
        const lit = this.link[arcEdge[arc]];
        const to = arcTarget[arc];
        const other = values[lit] === 0 ? this.groupAt(values, to) : group;
        if (other === group) continue;
        const level = this.levels[this.firstAbove(group.total + other.total) - 1];
        const barred = !level ? -1 : values[level.lits[from]] < 0 ? from : values[level.lits[to]] < 0 ? to : -1;
        if (barred < 0) continue;
        const own = Math.min(level.least, group.total);
        search.imply(not(lit), [
          not(level.lits[barred]),
          ...this.proof(values, from, own),
          ...this.proof(values, to, level.least - own),
        ]);
      }
    }
  }

  /** A group that needs more takes the only way to get it. */
  private forceGrowth(search: Search, group: Group): void {
    const { values } = search.trail;
    const { vertices, total } = group;
    const level = this.levels[this.firstAbove(total)];
    if (!level || values[level.lits[vertices[0]]] <= 0) return;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    let way = -1;
    let sum = 0;
    for (const vertex of vertices) {
      sum += this.weightAt(vertex, values, 1);
      for (const { lit } of this.terms[vertex]) {
        if (values[lit] !== 0) continue;
        if (way >= 0) return;
        way = lit;
      }
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        if (this.groups[arcTarget[arc]] === group || values[this.link[arcEdge[arc]]] < 0) continue;
        if (way >= 0) return;
        way = this.link[arcEdge[arc]];
      }
    }
    if (way >= 0 && sum < level.least) search.imply(way, [level.lits[vertices[0]], ...this.shutIn(values, vertices)]);
  }

  private watchBoth(lit: Lit, vertex: number): void {
    this.watch(lit, vertex);
    this.watch(not(lit), vertex);
  }

  private firstAbove(total: number): number {
    let [low, high] = [0, this.levels.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.leasts[middle] <= total) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The group as it was when this round first asked for it. */
  private groupAt(values: Int8Array, start: number): Group {
    const { groups, link, round } = this;
    if (groups[start].round === round) return groups[start];
    const { firstArc, arcTarget, arcEdge } = this.graph;
    const group = { round, vertices: [start], total: 0 };
    groups[start] = group;
    for (const vertex of group.vertices) {
      group.total += this.weightAt(vertex, values, 1);
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        if (groups[arcTarget[arc]].round === round || values[link[arcEdge[arc]]] <= 0) continue;
        groups[arcTarget[arc]] = group;
        group.vertices.push(arcTarget[arc]);
      }
    }
    return group;
  }

  /** The weights at a vertex whose literals have at least this value. */
  private weightAt(vertex: number, values: Int8Array, least: number): number {
    let sum = 0;
    for (const { lit, weight } of this.terms[vertex]) if (values[lit] >= least) sum += weight;
    return sum;
  }

  /** What keeps some vertices from adding up to more. */
  private shutIn(values: Int8Array, vertices: readonly number[]): Lit[] {
    const { firstArc, arcTarget, arcEdge } = this.graph;
    const shut: Lit[] = [];
    const stamp = ++this.stamp;
    for (const vertex of vertices) this.seen[vertex] = stamp;
    for (const vertex of vertices) {
      for (const { lit } of this.terms[vertex]) if (values[lit] < 0) shut.push(not(lit));
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        const lit = this.link[arcEdge[arc]];
        if (this.seen[arcTarget[arc]] !== stamp && values[lit] < 0) shut.push(not(lit));
      }
    }
    return shut;
  }

  /** The nearest weights in the group of `start` that add up to `wanted`, and the links that lead to them. */
  private proof(values: Int8Array, start: number, wanted: number): Lit[] {
    const { firstArc, arcTarget, arcEdge, edges } = this.graph;
    const { seen, cameBy, link, groups } = this;
    const causes: Lit[] = [];
    const [queue, stamp] = [[start], ++this.stamp];
    seen[start] = stamp;
    cameBy[start] = -1;
    for (let head = 0, sum = 0; sum < wanted; head++) {
      const vertex = queue[head];
      const before = sum;
      for (const { lit, weight } of this.terms[vertex]) {
        if (values[lit] <= 0 || sum >= wanted) continue;
        causes.push(lit);
        sum += weight;
      }
      for (let step = vertex; sum > before && cameBy[step] >= 0; ) {
        const edge = cameBy[step];
        cameBy[step] = -1;
        causes.push(link[edge]);
        step = edges[edge][0] + edges[edge][1] - step;
      }
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        const next = arcTarget[arc];
        if (seen[next] === stamp || values[link[arcEdge[arc]]] <= 0 || groups[next] !== groups[start]) continue;
        seen[next] = stamp;
        cameBy[next] = arcEdge[arc];
        queue.push(next);
      }
    }
    return causes;
  }
}

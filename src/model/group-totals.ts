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

/**
 * Defines what the weights add up to in each group that links hold together. Only the levels that are asked about get
 * variables. `terms` has those of each vertex, with weights above 0.
 */
export class GroupTotals implements Propagator {
  readonly costly = true;
  readonly most: number;
  private readonly levels: Level[] = [];
  private readonly watch: (lit: Lit, tag: number) => void;
  /** By vertex: the first vertex of its group, and for that one the group's total so far. */
  private readonly firstOf: Int32Array;
  private readonly totals: Float64Array;
  private readonly seen: Float64Array;
  private readonly cameBy: Int32Array;
  private leasts = new Float64Array(0);
  private stamp = 0;

  constructor(
    private readonly model: Model,
    readonly graph: Graph,
    readonly link: readonly Lit[],
    private readonly terms: readonly (readonly Term[])[],
  ) {
    this.firstOf = new Int32Array(graph.size);
    this.totals = new Float64Array(graph.size);
    this.seen = new Float64Array(graph.size);
    this.cameBy = new Int32Array(graph.size);
    this.most = terms.flat().reduce((sum, { weight }) => sum + weight, 0);
    this.watch = model.solver.addPropagator(this);
    for (const lit of [...link, ...terms.flat().map((term) => term.lit)]) this.watchBoth(lit);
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
      this.watchBoth(lit);
    }
    for (const [edge, [from, to]] of this.graph.edges.entries()) {
      solver.addClause([not(lits[from]), lits[to]], this.link[edge]);
      solver.addClause([not(lits[to]), lits[from]], this.link[edge]);
    }
    this.levels.splice(index + 1, 0, { least, lits });
    this.leasts = Float64Array.from(this.levels, (level) => level.least);
    return lits[vertex];
  }

  propagate(search: Search): void {
    const { values } = search.trail;
    const { graph, firstOf, totals, levels } = this;
    search.charge(16 * graph.size);
    const groups = this.flood(values, 1);
    for (const group of groups) {
      const total = this.sumOver(group, values, 1);
      for (const vertex of group) firstOf[vertex] = group[0];
      totals[group[0]] = total;
      const level = levels[this.firstAbove(total) - 1];
      if (level && values[level.lits[group[0]]] <= 0)
        search.imply(level.lits[group[0]], this.proof(values, group[0], level.least));
      if (search.failed) return;
    }
    for (const room of this.flood(values, 0)) {
      const level = levels[this.firstAbove(this.sumOver(room, values, 0))];
      const due = level ? room.filter((vertex) => firstOf[vertex] === vertex && values[level.lits[vertex]] >= 0) : [];
      const walls = due.length > 0 ? this.shutIn(values, room) : [];
      for (const vertex of due) search.imply(not(level.lits[vertex]), walls);
      if (search.failed) return;
    }
    this.partOversize(search);
    for (const group of groups) if (!search.failed) this.forceGrowth(search, group);
  }

  /** Two groups stay apart if together they would be too much for one of them. */
  private partOversize(search: Search): void {
    const { values } = search.trail;
    const { firstOf, totals, link } = this;
    for (let edge = 0; edge < link.length && !search.failed; edge++) {
      if (values[link[edge]] !== 0) continue;
      const { 0: from, 1: to } = this.graph.edges[edge];
      if (firstOf[from] === firstOf[to]) continue;
      const level = this.levels[this.firstAbove(totals[firstOf[from]] + totals[firstOf[to]]) - 1];
      const barred = !level ? -1 : values[level.lits[from]] < 0 ? from : values[level.lits[to]] < 0 ? to : -1;
      if (barred < 0) continue;
      const own = Math.min(level.least, totals[firstOf[from]]);
      search.imply(not(link[edge]), [
        not(level.lits[barred]),
        ...this.proof(values, from, own),
        ...this.proof(values, to, level.least - own),
      ]);
    }
  }

  /** A group that needs more takes the only way to get it. */
  private forceGrowth(search: Search, group: readonly number[]): void {
    const { values } = search.trail;
    const level = this.levels[this.firstAbove(this.totals[group[0]])];
    if (!level || values[level.lits[group[0]]] <= 0) return;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    let way = -1;
    for (const vertex of group) {
      for (const { lit } of this.terms[vertex]) {
        if (values[lit] !== 0) continue;
        if (way >= 0) return;
        way = lit;
      }
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        if (this.firstOf[arcTarget[arc]] === group[0] || values[this.link[arcEdge[arc]]] < 0) continue;
        if (way >= 0) return;
        way = this.link[arcEdge[arc]];
      }
    }
    if (way >= 0 && this.sumOver(group, values, 1) < level.least)
      search.imply(way, [level.lits[group[0]], ...this.shutIn(values, group)]);
  }

  private watchBoth(lit: Lit): void {
    this.watch(lit, 0);
    this.watch(not(lit), 0);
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

  /** The groups of the links that have at least this value. */
  private flood(values: Int8Array, least: number): number[][] {
    const { firstArc, arcTarget, arcEdge, size } = this.graph;
    const { seen, link } = this;
    const [groups, stamp]: [number[][], number] = [[], ++this.stamp];
    for (let start = 0; start < size; start++) {
      if (seen[start] === stamp) continue;
      const group = [start];
      seen[start] = stamp;
      for (let head = 0; head < group.length; head++) {
        for (let arc = firstArc[group[head]]; arc < firstArc[group[head] + 1]; arc++) {
          if (seen[arcTarget[arc]] === stamp || values[link[arcEdge[arc]]] < least) continue;
          seen[arcTarget[arc]] = stamp;
          group.push(arcTarget[arc]);
        }
      }
      groups.push(group);
    }
    return groups;
  }

  /** The weights whose literals have at least this value. */
  private sumOver(vertices: readonly number[], values: Int8Array, least: number): number {
    let sum = 0;
    for (const vertex of vertices)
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
    const { seen, cameBy, link, firstOf } = this;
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
        if (seen[next] === stamp || values[link[arcEdge[arc]]] <= 0 || firstOf[next] !== firstOf[start]) continue;
        seen[next] = stamp;
        cameBy[next] = arcEdge[arc];
        queue.push(next);
      }
    }
    return causes;
  }
}

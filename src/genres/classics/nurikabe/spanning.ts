import type { Graph } from "../../../grid/graph.ts";
import type { Model } from "../../../model/model.ts";
import { type Lit, not } from "../../../sat/literal.ts";
import type { Propagator, Search } from "../../../sat/propagators.ts";
import type { Trail } from "../../../sat/trail.ts";

/**
 * The members fit into one connected group of at most `size` vertices, which has a vertex in each of `stops`.
 * There must be a stop, and the first had best be small.
 */
export function spannedWithin(
  model: Model,
  graph: Graph,
  member: readonly Lit[],
  size: number,
  stops: readonly (readonly number[])[],
): void {
  const watch = model.propagator(new SpanLimit(Int32Array.from(member), new SpanBound(graph, size, stops)));
  for (const lit of member) {
    watch(lit, 0);
    watch(not(lit), 0);
  }
}

const NO_GOAL = -1;

/** Rules out the vertices that the group cannot afford besides all that it has to join up. */
class SpanLimit implements Propagator {
  readonly costly = true;
  /** By vertex: how long the trail was when the run that ruled it out began. */
  private readonly ruledOutAt: Int32Array;

  constructor(
    private readonly member: Int32Array,
    private readonly bound: SpanBound,
  ) {
    this.ruledOutAt = new Int32Array(member.length);
  }

  propagate(search: Search): void {
    const { member, bound } = this;
    const { trail } = search;
    const position = trail.size;
    for (let vertex = 0; vertex < member.length; vertex++) bound.known[vertex] = trail.values[member[vertex]];
    const slack = bound.slack();
    if (slack < 0) search.fail(this.causes(trail, NO_GOAL, position));
    else {
      const detours = bound.detours(slack);
      for (let vertex = 0; vertex < member.length; vertex++) {
        if (detours[vertex] <= slack || trail.values[member[vertex]] !== 0) continue;
        this.ruledOutAt[vertex] = position;
        search.implyLazily(not(member[vertex]), vertex);
      }
    }
    search.charge(bound.takeSteps());
  }

  explain(trail: Trail, vertex: number): Lit[] {
    return this.causes(trail, vertex, this.ruledOutAt[vertex]);
  }

  private causes(trail: Trail, goal: number, position: number): Lit[] {
    const { member, bound } = this;
    const members: Lit[] = [];
    const obstacles: Lit[] = [];
    for (let vertex = 0; vertex < member.length; vertex++) {
      const value = trail.valueBefore(member[vertex], position);
      const isObstacle = value < 0 && trail.levels[member[vertex] >> 1] > 0;
      if (value > 0) members.push(member[vertex]);
      if (isObstacle) obstacles.push(not(member[vertex]));
      bound.known[vertex] = isObstacle ? 0 : value;
    }
    // Distance alone makes the more general reason, so it is tried first.
    const slack = bound.slack();
    const suffices = slack < 0 || (goal !== NO_GOAL && bound.detours(slack)[goal] > slack);
    return suffices ? members : members.concat(obstacles);
  }
}

const FAR = 1 << 29;

/**
 * A lower bound on the vertices that the group still needs, by dual ascent for Steiner trees (Wong, 1984).
 * Seen from a root, a step onto an open vertex has a toll of 1. Each place to be reached adds its distance from the
 * root, and cancels the tolls that it has used in that, so that no step is paid for twice.
 */
class SpanBound {
  /** By vertex: 1 for a member, -1 if it is ruled out, or 0. */
  readonly known: Int8Array;
  /** By arc: the toll for walking it backwards, towards the vertex that lists it. */
  private readonly tolls: Uint8Array;
  private readonly reverse: Int32Array;
  /** By vertex: the toll for starting there, or FAR. */
  private readonly startTolls: Int32Array;
  private readonly distance: Int32Array;
  private readonly queue: Int32Array;
  private readonly later: Int32Array;
  private roots: readonly number[] = [];
  private steps = 0;

  constructor(
    private readonly graph: Graph,
    private readonly size: number,
    private readonly stops: readonly (readonly number[])[],
  ) {
    const { arcEdge } = graph;
    const arcSums = new Int32Array(graph.edges.length);
    for (let arc = 0; arc < arcEdge.length; arc++) arcSums[arcEdge[arc]] += arc;
    this.reverse = arcEdge.map((edge, arc) => arcSums[edge] - arc);
    this.tolls = new Uint8Array(arcEdge.length);
    this.known = new Int8Array(graph.size);
    this.startTolls = new Int32Array(graph.size);
    this.distance = new Int32Array(graph.size);
    this.queue = new Int32Array(arcEdge.length + graph.size);
    this.later = new Int32Array(arcEdge.length + graph.size);
  }

  takeSteps(): number {
    const { steps } = this;
    this.steps = 0;
    return steps;
  }

  /** At most how many vertices the group has to spare. Below 0 if it cannot be completed. */
  slack(): number {
    const { known, tolls, startTolls } = this;
    const { firstArc, size } = this.graph;
    const members: number[] = [];
    for (let vertex = 0; vertex < size; vertex++) {
      if (known[vertex] > 0) members.push(vertex);
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) tolls[arc] = known[vertex] > 0 ? 0 : 1;
    }
    this.steps += 4 * size;
    this.roots = members.length > 0 ? [members[0]] : this.stops[0];
    startTolls.fill(FAR);
    for (const root of this.roots) if (known[root] >= 0) startTolls[root] = 1 - known[root];
    let slack = this.size - members.length;
    for (const stop of this.stops)
      if (slack >= 0 && !stop.some((vertex) => known[vertex] > 0)) slack -= this.reach(stop, slack);
    for (let i = members.length - 1; i > 0 && slack >= 0; i--) {
      if (!this.followsMember(members[i])) slack -= this.reach([members[i]], slack);
    }
    return slack;
  }

  /** After `slack`, by vertex: the tolls that are left on a way to it from the root, or FAR if above `limit`. */
  detours(limit: number): Int32Array {
    const { distance, startTolls } = this;
    distance.fill(FAR);
    for (const root of this.roots) distance[root] = startTolls[root];
    this.spread(this.roots, limit, true);
    return distance;
  }

  /** Such a member is reached with the earlier one. */
  private followsMember(vertex: number): boolean {
    const { firstArc, arcTarget } = this.graph;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      if (arcTarget[arc] < vertex && this.known[arcTarget[arc]] > 0) return true;
    }
    return false;
  }

  /** Returns the distance from the root to the nearest of `goals`, and cancels the tolls that this has used. */
  private reach(goals: readonly number[], limit: number): number {
    const { distance, tolls, startTolls, known } = this;
    const { firstArc, arcTarget, size } = this.graph;
    distance.fill(FAR);
    for (const goal of goals) if (known[goal] >= 0) distance[goal] = 0;
    const total = this.spread(goals, limit, false);
    if (total === 0 || total > limit) return total;
    for (let vertex = 0; vertex < size; vertex++) {
      const near = distance[vertex];
      if (near >= total) continue;
      if (startTolls[vertex] === 1) startTolls[vertex] = 0;
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++)
        if (distance[arcTarget[arc]] > near) tolls[arc] = 0;
    }
    return total;
  }

  /** Fills in `distance` from `starts`, up to `limit`. Going inwards, it stops at the root and returns its distance. */
  private spread(starts: readonly number[], limit: number, outwards: boolean): number {
    const { distance, tolls, reverse, startTolls, known } = this;
    const { firstArc, arcTarget } = this.graph;
    let { queue, later } = this;
    let length = 0;
    let laterLength = 0;
    let total = FAR;
    for (const start of starts) {
      if (distance[start] === 0) queue[length++] = start;
      else if (distance[start] === 1) later[laterLength++] = start;
    }
    for (let ring = 0; ring <= limit && ring < total && length + laterLength > 0; ring++) {
      for (let head = 0; head < length; head++) {
        const from = queue[head];
        if (distance[from] !== ring) continue;
        if (!outwards && ring + startTolls[from] < total) total = ring + startTolls[from];
        if (total === ring) break;
        for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
          const to = arcTarget[arc];
          const toll = tolls[outwards ? reverse[arc] : arc];
          if (distance[to] <= ring + toll || known[to] < 0) continue;
          distance[to] = ring + toll;
          if (toll === 0) queue[length++] = to;
          else later[laterLength++] = to;
        }
      }
      this.steps += 8 * length;
      const spent = queue;
      queue = later;
      later = spent;
      length = laterLength;
      laterLength = 0;
    }
    return total;
  }
}

import type { Graph } from "../grid/graph.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Trail } from "../sat/trail.ts";
import { groupSizes } from "./group-sizes.ts";
import type { Model } from "./model.ts";

/** The members form one connected group around `root`, which is one of them, with `size` vertices or at `most` so many. */
export function rootedGroup(
  model: Model,
  graph: Graph,
  member: readonly Lit[],
  root: number,
  size?: number,
  most = size ?? graph.size,
): void {
  model.note(() => ({ kind: "group" }));
  model.require(member[root]);
  for (let vertex = 0; vertex < graph.size; vertex++) {
    if (vertex === root) continue;
    const clause = [not(member[vertex])];
    for (let arc = graph.firstArc[vertex]; arc < graph.firstArc[vertex + 1]; arc++) {
      clause.push(member[graph.arcTarget[arc]]);
    }
    model.clause(clause);
  }
  if (size !== undefined) groupSizes(model, { graph, member, least: size, most: size });
  const watch = model.propagator(new Reach(graph, Int32Array.from(member), root, most));
  for (const lit of member) {
    watch(lit, 0);
    watch(not(lit), 0);
  }
}

const FAR = 1 << 29;

/** Rules out the vertices that the group cannot get to with the vertices that it has left to spend. */
class Reach implements Propagator {
  readonly costly = true;
  /** By vertex: what it costs to step onto it. 0 for a member, FAR if it is ruled out. */
  private readonly tolls: Int32Array;
  private readonly fromRoot: Int32Array;
  private readonly fromGoal: Int32Array;
  /** A double-ended queue that starts in the middle. */
  private readonly queue: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly member: Int32Array,
    private readonly root: number,
    private readonly size: number,
  ) {
    const memory = new Int32Array(5 * graph.size + 1);
    this.tolls = memory.subarray(0, graph.size);
    this.fromRoot = memory.subarray(graph.size, 2 * graph.size);
    this.fromGoal = memory.subarray(2 * graph.size, 3 * graph.size);
    this.queue = memory.subarray(3 * graph.size);
  }

  propagate(search: Search): void {
    const { member, tolls, fromRoot } = this;
    const { trail } = search;
    const { values } = trail;
    let spare = this.size;
    for (let vertex = 0; vertex < member.length; vertex++) {
      const value = values[member[vertex]];
      tolls[vertex] = value < 0 ? FAR : 1 - value;
      if (value > 0) spare--;
    }
    if (spare < 0) {
      search.fail(this.membersBefore(trail, trail.size));
      return;
    }
    if (spare === this.size) return;
    search.charge(member.length + 4 * this.measure(this.root, spare, fromRoot));
    for (let vertex = 0; vertex < member.length; vertex++) {
      if (tolls[vertex] !== 0 || fromRoot[vertex] <= spare) continue;
      search.fail([member[vertex], ...this.explain(trail, vertex, trail.size)]);
      return;
    }
    for (let vertex = 0; vertex < member.length; vertex++) {
      if (fromRoot[vertex] > spare && values[member[vertex]] === 0) search.implyLazily(not(member[vertex]), vertex);
    }
  }

  explain(trail: Trail, vertex: number, position: number): Lit[] {
    // Distance alone makes the more general reason, so it is tried first.
    const causes = this.obstacles(trail, vertex, position, false) ?? this.obstacles(trail, vertex, position, true);
    if (!causes) throw new Error("a vertex that was out of reach has a way to the root");
    return causes;
  }

  private membersBefore(trail: Trail, position: number): Lit[] {
    const lits: Lit[] = [];
    for (const lit of this.member) if (trail.valueBefore(lit, position) > 0) lits.push(lit);
    return lits;
  }

  /** What bars every short enough way from `goal` to the root, or undefined if one is free. */
  private obstacles(trail: Trail, goal: number, position: number, countMembers: boolean): Lit[] | undefined {
    const { member, root, tolls, fromRoot, fromGoal } = this;
    const { firstArc, arcTarget } = this.graph;
    const causes = countMembers ? this.membersBefore(trail, position) : [];
    const spare = this.size - causes.length;
    if (!countMembers) causes.push(member[root]);
    const barred: number[] = [];
    for (let vertex = 0; vertex < member.length; vertex++) {
      const value = trail.valueBefore(member[vertex], position);
      tolls[vertex] = countMembers && value > 0 ? 0 : 1;
      if (value < 0 && trail.levels[member[vertex] >> 1] === 0) tolls[vertex] = FAR;
      else if (value < 0) barred.push(vertex);
    }
    this.measure(root, spare, fromRoot);
    for (const vertex of barred) tolls[vertex] = FAR;
    this.measure(goal, spare, fromGoal);
    if (fromGoal[root] <= spare) return undefined;
    for (const vertex of barred) {
      let nearest = FAR;
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        nearest = Math.min(nearest, fromGoal[arcTarget[arc]]);
      }
      if (nearest + fromRoot[vertex] <= spare) causes.push(not(member[vertex]));
    }
    return causes;
  }

  /** The least tolls on a way from `start` to each vertex, ends included, or FAR if above `limit`. */
  private measure(start: number, limit: number, distance: Int32Array): number {
    const { tolls, queue } = this;
    const { firstArc, arcTarget, size } = this.graph;
    distance.fill(FAR);
    if (tolls[start] > limit) return 0;
    distance[start] = tolls[start];
    let head = size;
    let tail = size;
    let steps = 0;
    queue[tail++] = start;
    for (; head < tail; steps++) {
      const from = queue[head++];
      for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
        const to = arcTarget[arc];
        const total = distance[from] + tolls[to];
        if (total > limit || distance[to] !== FAR) continue;
        distance[to] = total;
        if (tolls[to] === 0) queue[--head] = to;
        else queue[tail++] = to;
      }
    }
    return steps;
  }
}

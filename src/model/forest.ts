import type { Graph } from "../grid/graph.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Trail } from "../sat/trail.ts";
import type { Model } from "./model.ts";
import { Unions } from "./unions.ts";

/** The vertices whose `member` literal is true hold no cycle. */
export function forest(model: Model, graph: Graph, member: readonly Lit[]): void {
  const watch = model.propagator(new CycleGuard(graph, Int32Array.from(member)));
  for (const [vertex, lit] of member.entries()) watch(lit, vertex);
}

const UNPLANTED = 1 << 30;

/** Rules out each vertex that has two neighbours in one tree. */
class CycleGuard implements Propagator {
  private readonly trees: Unions;
  /** The members that are in `trees`, in order, and by vertex the decision level at which each got there. */
  private readonly planted: number[] = [];
  private readonly plantedAt: Int32Array;
  /** Pairs, by vertex: the two neighbours that ruled it out. */
  private readonly ends: Int32Array;
  private readonly queue: Int32Array;
  private readonly cameFrom: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly member: Int32Array,
  ) {
    this.trees = new Unions(graph.size);
    this.plantedAt = new Int32Array(graph.size).fill(UNPLANTED);
    this.ends = new Int32Array(2 * graph.size);
    this.queue = new Int32Array(graph.size);
    this.cameFrom = new Int32Array(graph.size).fill(-1);
  }

  propagate(search: Search, tags: readonly number[]): void {
    const { trees, member, plantedAt } = this;
    const { firstArc, arcTarget } = this.graph;
    const { trail } = search;
    const moved: number[] = [];
    for (const vertex of tags) {
      if (this.closesCycle(vertex)) {
        search.fail([member[vertex], ...this.explain(trail, vertex, trail.size)]);
        return;
      }
      plantedAt[vertex] = trail.level;
      this.planted.push(vertex);
      moved.push(vertex);
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        if (plantedAt[arcTarget[arc]] === UNPLANTED) continue;
        const own = trees.leader[vertex];
        const other = trees.leader[arcTarget[arc]];
        const small = trees.sizeOf(own) <= trees.sizeOf(other) ? own : other;
        trees.absorb(own + other - small, small, trail.level, moved);
      }
    }
    for (const vertex of moved) {
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        const next = arcTarget[arc];
        if (trail.values[member[next]] === 0 && this.closesCycle(next)) search.implyLazily(not(member[next]), next);
      }
    }
    search.charge(8 * moved.length);
  }

  backtrack(level: number): void {
    const { planted, plantedAt } = this;
    this.trees.backtrack(level);
    let kept = planted.length;
    while (kept > 0 && plantedAt[planted[kept - 1]] > level) plantedAt[planted[--kept]] = UNPLANTED;
    planted.length = kept;
  }

  /** The members on the way round from one of the vertex's two neighbours to the other. */
  explain(trail: Trail, vertex: number, position: number): Lit[] {
    const { queue, cameFrom, member } = this;
    const { firstArc, arcTarget } = this.graph;
    const start = this.ends[2 * vertex];
    const goal = this.ends[2 * vertex + 1];
    let size = 0;
    queue[size++] = cameFrom[start] = start;
    for (let head = 0; cameFrom[goal] < 0; head++) {
      if (head === size) throw new Error("a cycle could not be traced");
      for (let arc = firstArc[queue[head]]; arc < firstArc[queue[head] + 1]; arc++) {
        const next = arcTarget[arc];
        if (next === vertex || cameFrom[next] >= 0 || trail.valueBefore(member[next], position) <= 0) continue;
        cameFrom[next] = queue[head];
        queue[size++] = next;
      }
    }
    const causes = [member[start]];
    for (let step = goal; step !== start; step = cameFrom[step]) causes.push(member[step]);
    for (let i = 0; i < size; i++) cameFrom[queue[i]] = -1;
    return causes;
  }

  /** Whether two neighbours lie in one tree. If so, it notes them in `ends`. */
  private closesCycle(vertex: number): boolean {
    const { firstArc, arcTarget } = this.graph;
    const { leader } = this.trees;
    for (let arc = firstArc[vertex] + 1; arc < firstArc[vertex + 1]; arc++) {
      for (let earlier = firstArc[vertex]; earlier < arc; earlier++) {
        if (leader[arcTarget[arc]] !== leader[arcTarget[earlier]]) continue;
        this.ends[2 * vertex] = arcTarget[arc];
        this.ends[2 * vertex + 1] = arcTarget[earlier];
        return true;
      }
    }
    return false;
  }
}

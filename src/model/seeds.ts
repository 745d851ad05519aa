import type { Graph } from "../grid/graph.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Trail } from "../sat/trail.ts";
import { bordersPart, type Division } from "./division.ts";
import type { Model } from "./model.ts";
import { Unions } from "./unions.ts";

// Everything here takes for granted that each border parts two different regions.

/** No region holds two of `seeds`. */
export function seedsApart(model: Model, { lattice, joined }: Division, seeds: readonly number[]): void {
  const watch = model.propagator(new SeedSeparator(lattice, Int32Array.from(joined), flagsOf(lattice, seeds)));
  for (const [edge, lit] of joined.entries()) watch(lit, edge);
}

/** Every region holds one of `seeds` at least. */
export function seedInEach(model: Model, { lattice, joined, isOpen }: Division, seeds: readonly number[]): void {
  const needsNone = flagsOf(lattice, [...seeds, ...lattice.points.filter((cell) => !isOpen(cell))]);
  if (seeds.length === 0 && lattice.points.some(isOpen)) model.clause([]);
  for (const cell of lattice.points) {
    if (!needsNone[cell]) model.clause(lattice.edgesAt(cell).map((edge) => joined[edge]));
  }
  const watch = model.propagator(new SeedFinder(lattice, Int32Array.from(joined), needsNone));
  for (const [edge, lit] of joined.entries()) watch(not(lit), edge);
  // A reason may name this demand alone.
  if (model.wantsReasons) bordersPart(model, { lattice, joined, isOpen });
}

function flagsOf(graph: Graph, vertices: readonly number[]): Uint8Array {
  const flags = new Uint8Array(graph.size);
  for (const vertex of vertices) flags[vertex] = 1;
  return flags;
}

/** Parts two groups of joined vertices that each have a seed, and joins the neighbours within one group. */
class SeedSeparator implements Propagator {
  /** A group with a seed is led by it. */
  private readonly groups: Unions;
  private readonly queue: Int32Array;
  private readonly cameBy: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly joined: Int32Array,
    private readonly isSeed: Uint8Array,
  ) {
    this.groups = new Unions(graph.size);
    this.queue = new Int32Array(graph.size);
    this.cameBy = new Int32Array(graph.size).fill(-1);
  }

  propagate(search: Search, tags: readonly number[]): void {
    const { groups, isSeed, joined } = this;
    const { edges, firstArc, arcTarget, arcEdge } = this.graph;
    const { leader } = groups;
    const { trail } = search;
    const moved: number[] = [];
    for (const edge of tags) {
      const a = leader[edges[edge][0]];
      const b = leader[edges[edge][1]];
      if (a === b) continue;
      if (isSeed[a] && isSeed[b]) {
        search.fail(this.way(trail, trail.size, a, b));
        return;
      }
      const kept = isSeed[a] || (!isSeed[b] && groups.sizeOf(a) >= groups.sizeOf(b)) ? a : b;
      groups.absorb(kept, a + b - kept, trail.level, moved);
    }
    search.charge(8 * moved.length);
    for (const from of moved) {
      for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
        const to = arcTarget[arc];
        const edge = arcEdge[arc];
        const value = trail.values[joined[edge]];
        if (value > 0) continue;
        if (leader[from] !== leader[to]) {
          if (value === 0 && isSeed[leader[from]] && isSeed[leader[to]]) search.implyLazily(not(joined[edge]), edge);
        } else if (value === 0) search.implyLazily(joined[edge], edge);
        else {
          search.fail([not(joined[edge]), ...this.way(trail, trail.size, from, to)]);
          return;
        }
      }
    }
  }

  backtrack(level: number): void {
    this.groups.backtrack(level);
  }

  explain(trail: Trail, edge: number, position: number): Lit[] {
    const [from, to] = this.graph.edges[edge];
    if (trail.values[this.joined[edge]] > 0) return this.way(trail, position, from, to);
    const { leader } = this.groups;
    return this.way(trail, position, from, leader[from]).concat(this.way(trail, position, to, leader[to]));
  }

  /** The joins of a shortest way between two vertices, among those made before a position of the trail. */
  private way(trail: Trail, position: number, start: number, goal: number): Lit[] {
    const { queue, cameBy, joined } = this;
    const { edges, firstArc, arcTarget, arcEdge } = this.graph;
    let size = 0;
    queue[size++] = start;
    cameBy[start] = edges.length;
    for (let head = 0; cameBy[goal] < 0; head++) {
      if (head === size) throw new Error("a way through a region could not be traced");
      for (let arc = firstArc[queue[head]]; arc < firstArc[queue[head] + 1]; arc++) {
        if (cameBy[arcTarget[arc]] >= 0 || trail.valueBefore(joined[arcEdge[arc]], position) <= 0) continue;
        cameBy[arcTarget[arc]] = arcEdge[arc];
        queue[size++] = arcTarget[arc];
      }
    }
    const joins: Lit[] = [];
    for (let step = goal; step !== start; step = edges[cameBy[step]][0] + edges[cameBy[step]][1] - step) {
      joins.push(joined[cameBy[step]]);
    }
    for (let i = 0; i < size; i++) cameBy[queue[i]] = -1;
    return joins;
  }
}

const NONE = -1;

/** Sees to it that each side of a new border can get to a seed, and that the two have two seeds between them. */
class SeedFinder implements Propagator {
  private readonly queue: Int32Array;
  /** By vertex: the last flood that reached it. */
  private readonly stamps: Float64Array;
  private stamp = 0;

  constructor(
    private readonly graph: Graph,
    private readonly joined: Int32Array,
    private readonly isSeed: Uint8Array,
  ) {
    this.queue = new Int32Array(graph.size);
    this.stamps = new Float64Array(graph.size);
  }

  propagate(search: Search, tags: readonly number[]): void {
    for (const edge of tags) {
      const ends = this.graph.edges[edge];
      const first = this.flood(search, ends[0], NONE);
      if (first === NONE) return;
      const second = this.flood(search, ends[1], NONE);
      if (second === NONE) return;
      if (first !== second) continue;
      // The nearest seed is the same for both sides, so one of them has to find another.
      const walls = [not(this.joined[edge])];
      if (ends.some((end) => this.flood(search, end, first, walls) !== NONE)) continue;
      search.fail(walls);
      return;
    }
  }

  /**
   * The nearest seed that `start` can get to without passing the seed `taken`. If there is none, the borders that
   * shut it in are added to `walls`, or without that make a conflict.
   */
  private flood(search: Search, start: number, taken: number, walls?: Lit[]): number {
    const { queue, stamps, joined, isSeed } = this;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    const { values } = search.trail;
    if (isSeed[start]) return start === taken ? NONE : start;
    const stamp = ++this.stamp;
    let size = 0;
    queue[size++] = start;
    stamps[start] = stamp;
    if (taken !== NONE) stamps[taken] = stamp;
    for (let head = 0; head < size; head++) {
      for (let arc = firstArc[queue[head]]; arc < firstArc[queue[head] + 1]; arc++) {
        const to = arcTarget[arc];
        if (values[joined[arcEdge[arc]]] < 0 || stamps[to] === stamp) continue;
        if (isSeed[to]) {
          search.charge(4 * size);
          return to;
        }
        stamps[to] = stamp;
        queue[size++] = to;
      }
    }
    search.charge(8 * size);
    const causes = walls ?? [];
    for (let i = 0; i < size; i++) {
      for (let arc = firstArc[queue[i]]; arc < firstArc[queue[i] + 1]; arc++) {
        if (stamps[arcTarget[arc]] !== stamp) causes.push(not(joined[arcEdge[arc]]));
      }
    }
    if (!walls) search.fail(causes);
    return NONE;
  }
}

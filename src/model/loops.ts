import type { Graph } from "../grid/graph.ts";
import { Lattice, SOUTH } from "../grid/lattice.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Trail } from "../sat/trail.ts";
import { atMost } from "./counts.ts";
import { colourOf } from "./forms.ts";
import type { Model } from "./model.ts";
import { Unions } from "./unions.ts";

/** Lines on a graph: a literal for each edge, and one for each vertex that says that some line touches it. */
export interface Lines {
  readonly graph: Graph;
  readonly drawn: readonly Lit[];
  readonly visited: readonly Lit[];
}

export function linesOn(model: Model, graph: Graph, drawn: readonly Lit[]): Lines {
  const visited: Lit[] = [];
  for (let vertex = 0; vertex < graph.size; vertex++) {
    visited.push(model.or(graph.edgesAt(vertex).map((edge) => drawn[edge])));
  }
  return { graph, drawn, visited };
}

/** The lines form exactly one loop, which is not empty. */
export function singleLoop(model: Model, lines: Lines): void {
  // Under one reason these are no single form.
  model.withoutNotes(() => {
    for (let vertex = 0; vertex < lines.graph.size; vertex++) passesThrough(model, lines, vertex);
    model.clause(lines.visited);
    noEarlyLoop(model, lines);
  });
}

/** A vertex has two lines or none. */
export function passesThrough(model: Model, { graph, drawn, visited }: Lines, vertex: number): void {
  const lits = graph.edgesAt(vertex).map((edge) => drawn[edge]);
  model.note(() => ({ kind: "passes" }));
  model.note(() => {
    const colour = graph instanceof Lattice ? colourOf(graph, vertex) : undefined;
    return { kind: "count", lits, least: 2, most: 2, when: [visited[vertex]], colour };
  });
  for (let i = 0; i < lits.length; i++) {
    const others = lits.slice();
    others[i] = not(visited[vertex]);
    model.clause(others);
  }
  atMost(model, lits, 2);
}

/** Given that no line branches: if the lines close a loop, there is no line outside it. */
export function noEarlyLoop(model: Model, lines: Lines): void {
  const watch = model.propagator(new LoopGuard(lines));
  for (let vertex = 0; vertex < lines.visited.length; vertex++) watch(lines.visited[vertex], 2 * vertex + 1);
  for (let edge = 0; edge < lines.drawn.length; edge++) watch(lines.drawn[edge], 2 * edge);
  model.note(() => ({ kind: "closes" }));
  // A reason may name this demand without that against branches, which the propagator takes for granted.
  if (model.wantsReasons) model.lazily((holds) => forbidShortRings(model, lines, holds));
}

function forbidShortRings(model: Model, { graph, drawn, visited }: Lines, holds: (lit: Lit) => boolean): void {
  const pieces = new Unions(graph.size);
  for (const [closing, [from, to]] of graph.edges.entries()) {
    if (!holds(drawn[closing])) continue;
    const [one, other] = [pieces.leader[from], pieces.leader[to]];
    if (one !== other) pieces.absorb(one, other, 0, []);
    const ring = one === other && graph.path(from, to, (_, edge) => edge !== closing && holds(drawn[edge]));
    const stray = ring ? visited.find((lit, vertex) => holds(lit) && !ring.includes(vertex)) : undefined;
    if (!ring || stray === undefined) continue;
    model.forbid([stray, ...ring.map((vertex, i) => drawn[graph.edgeBetween(vertex, ring[(i + 1) % ring.length])])]);
  }
}

/**
 * Closed lines on a lattice part inside from outside. Returns "inside" for each square between four points, at the
 * number of its top left point. Loops imply this; saying so lets the solver count crossings.
 */
export function insideAndOutside(model: Model, lattice: Lattice, drawn: readonly Lit[]): Lit[] {
  const { width, height } = lattice;
  model.note(() => ({ kind: "sides", lattice, drawn }));
  const inside = lattice.points.map((point) => (lattice.offset(point, 1, 1) >= 0 ? model.bool() : FALSE));
  for (let edge = 0; edge < drawn.length; edge++) {
    const from = lattice.edges[edge][0];
    const upright = height > 1 && lattice.edgeFrom(from, SOUTH) === edge;
    const before = upright ? from - 1 : from - width;
    model.differ(before < 0 ? FALSE : inside[before], inside[from], drawn[edge]);
  }
  return inside;
}

/** Follows the two ends of every path as lines are drawn. */
class LoopGuard implements Propagator {
  private readonly graph: Graph;
  private readonly drawn: readonly Lit[];
  private readonly visited: readonly Lit[];
  /** For a vertex at the end of a path: the other end, and the path's number of vertices. */
  private readonly farEnd: Int32Array;
  private readonly length: Int32Array;
  /** Two slots for each vertex: its edges in the order in which they came, or -1. */
  private readonly edgesAt: Int32Array;
  /** Records of [level, edge, end, other end, length before, other length before]. */
  private readonly history: number[] = [];
  /** Pairs of a level and a vertex that is known to be on the loop. */
  private readonly known: number[] = [];
  private readonly onPath: Int32Array;
  private stamp = 0;

  constructor({ graph, drawn, visited }: Lines) {
    this.graph = graph;
    this.drawn = drawn;
    this.visited = visited;
    this.farEnd = new Int32Array(graph.size);
    for (let vertex = 0; vertex < graph.size; vertex++) this.farEnd[vertex] = vertex;
    this.length = new Int32Array(graph.size).fill(1);
    this.edgesAt = new Int32Array(2 * graph.size).fill(-1);
    this.onPath = new Int32Array(graph.size);
  }

  propagate(search: Search, tags: readonly number[]): void {
    const { history, farEnd, length, edgesAt } = this;
    for (const tag of tags) if (tag & 1) this.known.push(search.trail.level, tag >> 1);
    const start = history.length;
    for (const tag of tags) {
      if ((tag & 1) === 0) this.extend(search, tag >> 1);
      if (search.failed) return;
    }
    for (let record = start; record < history.length; record += 6) {
      const end = history[record + 2];
      if (edgesAt[2 * end + 1] >= 0 || length[end] < 3 || 2 * length[end] >= this.known.length) continue;
      const closing = this.graph.edgeBetween(end, farEnd[end]);
      if (closing >= 0 && search.trail.values[this.drawn[closing]] === 0) {
        search.implyLazily(not(this.drawn[closing]), 2 * closing);
      }
    }
  }

  backtrack(level: number): void {
    const { history, known, farEnd, length, edgesAt } = this;
    let record = history.length;
    while (record > 0 && history[record - 6] > level) {
      record -= 6;
      for (let side = 0; side < 2; side++) {
        const joint = this.graph.edges[history[record + 1]][side];
        const end = history[record + 2 + side];
        edgesAt[2 * joint + (edgesAt[2 * joint + 1] >= 0 ? 1 : 0)] = -1;
        farEnd[end] = joint;
        length[end] = history[record + 4 + side];
      }
    }
    history.length = record;
    let kept = known.length;
    while (kept > 0 && known[kept - 2] > level) kept -= 2;
    known.length = kept;
  }

  /** `detail` is twice the closing edge, plus one if that edge is drawn and so ruled out a vertex elsewhere. */
  explain(_: Trail, detail: number): Lit[] {
    const causes = this.tracePath(detail >> 1);
    causes.push(detail & 1 ? this.drawn[detail >> 1] : this.visited[this.firstKnownOffPath()]);
    return causes;
  }

  private extend(search: Search, edge: number): void {
    const { farEnd, length, edgesAt } = this;
    const [from, to] = this.graph.edges[edge];
    if (edgesAt[2 * from + 1] >= 0 || edgesAt[2 * to + 1] >= 0) return;
    const first = farEnd[from];
    const last = farEnd[to];
    if (first === to) {
      this.close(search, edge);
      return;
    }
    this.history.push(search.trail.level, edge, first, last, length[first], length[last]);
    edgesAt[2 * from + (edgesAt[2 * from] >= 0 ? 1 : 0)] = edge;
    edgesAt[2 * to + (edgesAt[2 * to] >= 0 ? 1 : 0)] = edge;
    farEnd[first] = last;
    farEnd[last] = first;
    length[first] = length[last] = length[first] + length[last];
  }

  private close(search: Search, edge: number): void {
    const { visited } = this;
    const path = this.tracePath(edge);
    const stray = this.firstKnownOffPath();
    if (stray >= 0) search.fail([...path, this.drawn[edge], visited[stray]]);
    for (let vertex = 0; stray < 0 && vertex < visited.length; vertex++) {
      if (this.onPath[vertex] === this.stamp) continue;
      const value = search.trail.values[visited[vertex]];
      if (value === 0) search.implyLazily(not(visited[vertex]), 2 * edge + 1);
      else if (value > 0) search.fail([...path, this.drawn[edge], visited[vertex]]);
    }
  }

  /** The lines of the path between the two ends of an edge. Marks its vertices in `onPath`. */
  private tracePath(closing: number): Lit[] {
    const { edgesAt, onPath, graph } = this;
    const [from, to] = graph.edges[closing];
    const stamp = ++this.stamp;
    const lits: Lit[] = [];
    onPath[from] = stamp;
    for (let vertex = from, edge = -1; vertex !== to; ) {
      edge = edgesAt[2 * vertex + (edgesAt[2 * vertex] === edge ? 1 : 0)];
      lits.push(this.drawn[edge]);
      vertex = graph.edges[edge][0] + graph.edges[edge][1] - vertex;
      onPath[vertex] = stamp;
    }
    return lits;
  }

  private firstKnownOffPath(): number {
    const { known } = this;
    for (let i = 1; i < known.length; i += 2) if (this.onPath[known[i]] !== this.stamp) return known[i];
    return -1;
  }
}

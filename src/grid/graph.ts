/** An undirected graph on the vertices 0 to size - 1, laid out in flat arrays for the propagators. */
export class Graph {
  /** The arcs that leave vertex v are numbered from firstArc[v] up to firstArc[v + 1]. */
  readonly firstArc: Int32Array;
  readonly arcTarget: Int32Array;
  readonly arcEdge: Int32Array;
  private neighbourLists: number[][] | undefined;
  private edgeLists: number[][] | undefined;

  constructor(
    readonly size: number,
    readonly edges: readonly (readonly [number, number])[],
  ) {
    const firstArc = new Int32Array(size + 1);
    for (const edge of edges) {
      firstArc[edge[0] + 1]++;
      firstArc[edge[1] + 1]++;
    }
    for (let vertex = 0; vertex < size; vertex++) firstArc[vertex + 1] += firstArc[vertex];
    this.firstArc = firstArc;
    this.arcTarget = new Int32Array(2 * edges.length);
    this.arcEdge = new Int32Array(2 * edges.length);
    const next = firstArc.slice();
    for (let edge = 0; edge < edges.length; edge++) {
      for (let end = 0; end < 2; end++) {
        const arc = next[edges[edge][end]]++;
        this.arcTarget[arc] = edges[edge][1 - end];
        this.arcEdge[arc] = edge;
      }
    }
  }

  neighbours(vertex: number): readonly number[] {
    this.neighbourLists ??= this.byVertex(this.arcTarget);
    return this.neighbourLists[vertex];
  }

  edgesAt(vertex: number): readonly number[] {
    this.edgeLists ??= this.byVertex(this.arcEdge);
    return this.edgeLists[vertex];
  }

  /** The edge that joins two vertices, or -1. */
  edgeBetween(from: number, to: number): number {
    for (let arc = this.firstArc[from]; arc < this.firstArc[from + 1]; arc++) {
      if (this.arcTarget[arc] === to) return this.arcEdge[arc];
    }
    return -1;
  }

  /** The connected groups of the vertices that `includes` accepts, each starting with its least vertex. */
  groups(includes: (vertex: number) => boolean, crosses?: (edge: number) => boolean): number[][] {
    const seen = new Uint8Array(this.size);
    const groups: number[][] = [];
    for (let start = 0; start < this.size; start++) {
      if (seen[start] || !includes(start)) continue;
      seen[start] = 1;
      const group = [start];
      for (let i = 0; i < group.length; i++) {
        for (let arc = this.firstArc[group[i]]; arc < this.firstArc[group[i] + 1]; arc++) {
          const to = this.arcTarget[arc];
          if (seen[to] || !includes(to) || (crosses && !crosses(this.arcEdge[arc]))) continue;
          seen[to] = 1;
          group.push(to);
        }
      }
      groups.push(group);
    }
    return groups;
  }

  /** The vertices at most `steps` steps from `start` along the steps that `enters` accepts, nearest first. */
  within(start: number, steps: number, enters: (vertex: number, edge: number) => boolean): number[] {
    return [...this.explore(start, steps, enters, -1).keys()];
  }

  /** A shortest path, both ends included, along the steps that `enters` accepts. */
  path(start: number, goal: number, enters: (vertex: number, edge: number) => boolean): number[] | undefined {
    const cameFrom = this.explore(goal, this.size, enters, start);
    if (!cameFrom.has(start)) return undefined;
    const path: number[] = [];
    for (let vertex = start; vertex >= 0; vertex = cameFrom.get(vertex) ?? -1) path.push(vertex);
    return path;
  }

  /** The graph on `vertices` alone, in which vertex i stands for vertices[i]. */
  restrictedTo(vertices: readonly number[]): Graph {
    const position = new Map<number, number>();
    const edges: [number, number][] = [];
    for (let i = 0; i < vertices.length; i++) {
      const vertex = vertices[i];
      position.set(vertex, i);
      for (let arc = this.firstArc[vertex]; arc < this.firstArc[vertex + 1]; arc++) {
        const earlier = position.get(this.arcTarget[arc]);
        if (earlier !== undefined) edges.push([earlier, i]);
      }
    }
    return new Graph(vertices.length, edges);
  }

  private byVertex(byArc: Int32Array): number[][] {
    const lists: number[][] = [];
    for (let vertex = 0, arc = 0; vertex < this.size; vertex++) {
      const list: number[] = [];
      while (arc < this.firstArc[vertex + 1]) list.push(byArc[arc++]);
      lists.push(list);
    }
    return lists;
  }

  private explore(
    start: number,
    steps: number,
    enters: (vertex: number, edge: number) => boolean,
    goal: number,
  ): Map<number, number> {
    const cameFrom = new Map([[start, -1]]);
    let front = [start];
    for (let step = 0; step < steps && front.length > 0 && !cameFrom.has(goal); step++) {
      const next: number[] = [];
      for (const from of front) {
        for (let arc = this.firstArc[from]; arc < this.firstArc[from + 1]; arc++) {
          const to = this.arcTarget[arc];
          if (cameFrom.has(to) || !enters(to, this.arcEdge[arc])) continue;
          cameFrom.set(to, from);
          next.push(to);
        }
      }
      front = next;
    }
    return cameFrom;
  }
}

/** For each vertex, the index of the group that holds it, or -1. */
export function groupIndex(size: number, groups: readonly (readonly number[])[]): Int32Array {
  const index = new Int32Array(size).fill(-1);
  for (const [i, group] of groups.entries()) for (const vertex of group) index[vertex] = i;
  return index;
}

/** Sets of vertices that a propagator merges as the search goes down, and that fall apart again as it backs up. */
export class Unions {
  /** By vertex: the vertex that stands for its set. */
  readonly leader: Int32Array;
  /** Links the vertices of each set into a circle. */
  readonly next: Int32Array;
  private readonly sizes: Int32Array;
  /** Triples of a decision level, the leader that stayed and the leader that was absorbed. */
  private readonly history: number[] = [];

  constructor(size: number) {
    this.leader = new Int32Array(size);
    for (let vertex = 0; vertex < size; vertex++) this.leader[vertex] = vertex;
    this.next = this.leader.slice();
    this.sizes = new Int32Array(size).fill(1);
  }

  sizeOf(leader: number): number {
    return this.sizes[leader];
  }

  /** Merges two sets, given by their leaders. It costs a step for each absorbed vertex, and adds those to `moved`. */
  absorb(kept: number, absorbed: number, level: number, moved: number[]): void {
    let vertex = absorbed;
    do {
      this.leader[vertex] = kept;
      moved.push(vertex);
      vertex = this.next[vertex];
    } while (vertex !== absorbed);
    this.sizes[kept] += this.sizes[absorbed];
    this.swapLinks(kept, absorbed);
    this.history.push(level, kept, absorbed);
  }

  /** Undoes the merges made above a decision level. */
  backtrack(level: number): void {
    const { history } = this;
    let end = history.length;
    for (; end > 0 && history[end - 3] > level; end -= 3) {
      const kept = history[end - 2];
      const absorbed = history[end - 1];
      this.swapLinks(kept, absorbed);
      this.sizes[kept] -= this.sizes[absorbed];
      for (let vertex = absorbed; this.leader[vertex] !== absorbed; vertex = this.next[vertex]) {
        this.leader[vertex] = absorbed;
      }
    }
    history.length = end;
  }

  private swapLinks(a: number, b: number): void {
    const afterA = this.next[a];
    this.next[a] = this.next[b];
    this.next[b] = afterA;
  }
}

import type { Lattice } from "../grid/lattice.ts";

/**
 * For each pattern of walls round a point (bit 0 north, then clockwise): its gaps, the open stretches that touch a
 * side of the point. Each gap is a pair of ring positions, one in the gap and one in the wall that follows it.
 */
export const GAPS: readonly (readonly number[])[] = Array.from({ length: 256 }, (_, pattern) => {
  const isWall = (position: number): boolean => ((pattern >> (position & 7)) & 1) === 1;
  const gaps: number[] = [];
  for (let side = 0; side < 8; side += 2) {
    if (isWall(side)) continue;
    if (isWall(side + 1)) gaps.push(side, side + 1);
    else if (isWall(side + 2)) gaps.push(side, (side + 2) & 7);
  }
  return gaps;
});

/**
 * The points of a lattice that are ruled out, grouped as they touch at sides or corners, with the rim as one more
 * wall. Its "spots" number the lattice with that rim added. Walls can be taken back, last first.
 */
export class Walls {
  readonly size: number;
  /** The offsets of the eight spots around a spot, clockwise from north. */
  readonly ring: Int32Array;
  readonly isWall: Uint8Array;
  readonly patterns: Uint8Array;
  /** For a wall: the age at which it was added. The rim's is -1. */
  readonly addedAt: Int32Array;
  private readonly stride: number;
  private readonly parent: Int32Array;
  private readonly weight: Int32Array;
  /** Links the spots of each group into a circle. */
  private readonly next: Int32Array;
  /** A spot that was walled, or the complement of a root that was hung under another. */
  private readonly history: number[] = [];

  constructor(private readonly lattice: Lattice) {
    const stride = lattice.width + 2;
    this.stride = stride;
    this.size = stride * (lattice.height + 2);
    this.ring = Int32Array.of(-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1);
    this.isWall = new Uint8Array(this.size).fill(1);
    this.patterns = new Uint8Array(this.size);
    this.addedAt = new Int32Array(this.size).fill(-1);
    this.parent = new Int32Array(this.size);
    this.next = new Int32Array(this.size);
    this.weight = new Int32Array(this.size).fill(1);
    this.weight[0] = this.size;
    for (const point of lattice.points) {
      const spot = this.spotOf(point);
      this.isWall[spot] = 0;
      this.parent[spot] = this.next[spot] = spot;
    }
    for (const point of lattice.points) {
      const spot = this.spotOf(point);
      for (let i = 0; i < 8; i++) this.patterns[spot] |= this.isWall[spot + this.ring[i]] << i;
    }
  }

  get age(): number {
    return this.history.length;
  }

  spotOf(point: number): number {
    return point + 2 * this.lattice.row(point) + this.stride + 1;
  }

  groupOf(spot: number): number {
    let root = spot;
    while (this.parent[root] !== root) root = this.parent[root];
    return root;
  }

  /** Walls a spot, and adds to `moved` the spots whose group has just met a larger one. */
  add(spot: number, moved: number[]): void {
    const { weight, next } = this;
    this.toggle(spot);
    this.addedAt[spot] = this.age;
    this.history.push(spot);
    moved.push(spot);
    for (let i = 0; i < 8; i++) {
      if (!this.isWall[spot + this.ring[i]]) continue;
      const own = this.groupOf(spot);
      const other = this.groupOf(spot + this.ring[i]);
      if (own === other) continue;
      const small = weight[own] <= weight[other] ? own : other;
      const large = own + other - small;
      let member = small;
      do {
        if (member !== spot) moved.push(member);
        member = next[member];
      } while (member !== small);
      this.parent[small] = large;
      weight[large] += weight[small];
      this.swapLinks(small, large);
      this.history.push(~small);
    }
  }

  rewind(age: number): void {
    const { history, parent, weight } = this;
    for (let i = history.length - 1; i >= age; i--) {
      if (history[i] >= 0) this.toggle(history[i]);
      else {
        const small = ~history[i];
        this.swapLinks(small, parent[small]);
        weight[parent[small]] -= weight[small];
        parent[small] = small;
      }
    }
    history.length = age;
  }

  private swapLinks(a: number, b: number): void {
    const afterA = this.next[a];
    this.next[a] = this.next[b];
    this.next[b] = afterA;
  }

  private toggle(spot: number): void {
    this.isWall[spot] ^= 1;
    for (let i = 0; i < 8; i++) this.patterns[spot + this.ring[i]] ^= 1 << (i ^ 4);
  }
}

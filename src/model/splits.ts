import type { Lattice } from "../grid/lattice.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Trail } from "../sat/trail.ts";
import type { Model } from "./model.ts";
import { GAPS, Walls } from "./walls.ts";

/**
 * Stops the non-members of a lattice from closing a ring with members on both sides. In the plane that is the only
 * way to part the members, and it can be noticed point by point, where a search of the graph would start afresh.
 * A ring that closes before either side has a member is missed, so this goes with a check of the full candidate.
 */
export function preventSplits(model: Model, lattice: Lattice, member: readonly Lit[]): void {
  const walls = new Walls(lattice);
  const lits = new Int32Array(walls.size).fill(FALSE);
  const watch = model.propagator(new SplitGuard(walls, lits));
  for (const point of lattice.points) {
    const spot = walls.spotOf(point);
    lits[spot] = member[point];
    watch(member[point], 2 * spot);
    watch(not(member[point]), 2 * spot + 1);
  }
}

/** A ring of walls that runs from `from` round to `to` and closes at `closer`, with a member on one or both sides. */
interface Ring {
  readonly closer: number;
  readonly from: number;
  readonly to: number;
  readonly witnesses: readonly number[];
  /** Only the walls of that time may trace it: a later one could stand between a witness and the ring. */
  readonly age: number;
}

class SplitGuard implements Propagator {
  /** By spot: the ring that settled it. */
  private readonly rings: Ring[];
  /** Pairs of a decision level and the age of the walls when it began. */
  private readonly checkpoints: number[] = [];
  private readonly stamps: Int32Array;
  private readonly queue: Int32Array;
  private readonly cameFrom: Int32Array;
  private stamp = 0;
  private flooded = 0;

  constructor(
    private readonly walls: Walls,
    private readonly lits: Int32Array,
  ) {
    this.rings = new Array(walls.size);
    this.stamps = new Int32Array(walls.size);
    this.queue = new Int32Array(walls.size);
    this.cameFrom = new Int32Array(walls.size);
  }

  propagate(search: Search, tags: readonly number[]): void {
    const { walls, checkpoints } = this;
    if (checkpoints.length === 0 || checkpoints[checkpoints.length - 2] !== search.trail.level) {
      checkpoints.push(search.trail.level, walls.age);
    }
    const moved: number[] = [];
    for (const tag of tags) {
      if ((tag & 1) === 0) continue;
      this.examine(search, tag >> 1);
      if (search.failed) return;
      walls.add(tag >> 1, moved);
    }
    for (const spot of moved) for (let i = 0; i < 8; i++) this.examineIfOpen(search, spot + walls.ring[i]);
    for (const tag of tags) {
      if ((tag & 1) === 0) for (let i = 0; i < 8; i += 2) this.examineIfOpen(search, (tag >> 1) + walls.ring[i]);
    }
    search.charge(8 * moved.length);
  }

  backtrack(level: number): void {
    const { checkpoints } = this;
    let kept = checkpoints.length;
    while (kept > 0 && checkpoints[kept - 2] > level) kept -= 2;
    if (kept === checkpoints.length) return;
    this.walls.rewind(checkpoints[kept + 1]);
    checkpoints.length = kept;
  }

  explain(trail: Trail, spot: number): Lit[] {
    const ring = this.rings[spot];
    const causes = this.causesOf(trail, ring);
    if (ring.closer !== spot) causes.push(not(this.lits[ring.closer]));
    return causes;
  }

  private examineIfOpen(search: Search, spot: number): void {
    if (search.trail.values[this.lits[spot]] === 0) this.examine(search, spot);
  }

  /** Looks for rings that a wall at `spot`, which is open or has just been ruled out, would close. */
  private examine(search: Search, spot: number): void {
    const { walls, lits } = this;
    const gaps = GAPS[walls.patterns[spot]];
    const { values } = search.trail;
    for (let i = 0; i + 2 < gaps.length; i += 2) {
      const from = spot + walls.ring[gaps[i + 1]];
      const group = walls.groupOf(from);
      for (let j = i + 2; j < gaps.length; j += 2) {
        const to = spot + walls.ring[gaps[j + 1]];
        if (walls.groupOf(to) !== group) continue;
        const isOpen = values[lits[spot]] === 0;
        const inner = this.findMember(search, spot, gaps, i + 2, j + 2);
        if (inner < 0 && isOpen) continue;
        const pocket = inner < 0 ? this.queue.slice(0, this.flooded) : undefined;
        const outer = this.findMember(search, spot, gaps, j + 2, gaps.length + i + 2);
        if (inner >= 0 && outer >= 0) {
          this.keepOpen(search, { closer: spot, from, to, witnesses: [inner, outer], age: walls.age });
          return;
        }
        if (isOpen || (inner < 0 && outer < 0)) continue;
        const ring = { closer: spot, from, to, witnesses: [Math.max(inner, outer)], age: walls.age };
        for (const cutOff of pocket ?? this.queue.subarray(0, this.flooded)) {
          if (values[lits[cutOff]] !== 0) continue;
          this.rings[cutOff] = ring;
          search.implyLazily(not(lits[cutOff]), cutOff);
        }
      }
    }
  }

  private keepOpen(search: Search, ring: Ring): void {
    const { trail } = search;
    const lit = this.lits[ring.closer];
    if (trail.values[lit] === 0) {
      this.rings[ring.closer] = ring;
      search.implyLazily(lit, ring.closer);
    } else search.imply(lit, this.causesOf(trail, ring));
  }

  /** The nearest member beyond some gaps of `spot`, or -1, in which case the queue holds all that lies there. */
  private findMember(search: Search, spot: number, gaps: readonly number[], first: number, end: number): number {
    const { stamps, queue, lits } = this;
    const { ring, isWall } = this.walls;
    const { values } = search.trail;
    const stamp = ++this.stamp;
    stamps[spot] = stamp;
    let size = 0;
    for (let i = first; i < end; i += 2) {
      queue[size] = spot + ring[gaps[i % gaps.length]];
      stamps[queue[size++]] = stamp;
    }
    for (let head = 0; head < size; head++) {
      if (values[lits[queue[head]]] > 0) return queue[head];
      for (let i = 0; i < 8; i += 2) {
        const next = queue[head] + ring[i];
        if (isWall[next] || stamps[next] === stamp) continue;
        stamps[next] = stamp;
        queue[size++] = next;
      }
    }
    search.charge(size);
    this.flooded = size;
    return -1;
  }

  /** The witnesses, and the way round the ring that has the fewest walls which could be undone. */
  private causesOf(trail: Trail, { closer, from, to, witnesses, age }: Ring): Lit[] {
    const { stamps, cameFrom, lits } = this;
    const { ring, size, isWall, addedAt } = this.walls;
    const stamp = ++this.stamp;
    stamps[closer] = stamps[from] = stamp;
    cameFrom[from] = -1;
    for (let front = [from], later: number[] = []; stamps[to] !== stamp; front = later, later = []) {
      if (front.length === 0) throw new Error("a ring of walls could not be traced");
      for (let head = 0; head < front.length && stamps[to] !== stamp; head++) {
        for (let i = 0; i < 8; i++) {
          // A step off one end of a row lands on the rim at the other, and the rim is all one wall.
          const next = front[head] + ring[i];
          if (next < 0 || next >= size || stamps[next] === stamp) continue;
          if (!isWall[next] || addedAt[next] >= age) continue;
          stamps[next] = stamp;
          cameFrom[next] = front[head];
          (trail.levels[lits[next] >> 1] === 0 ? front : later).push(next);
        }
      }
    }
    const causes = witnesses.map((spot) => lits[spot]);
    for (let spot = to; spot >= 0; spot = cameFrom[spot]) causes.push(not(lits[spot]));
    return causes;
  }
}

import type { Graph } from "../../../grid/graph.ts";
import type { Guide } from "../../../sat/guides.ts";
import { type Lit, not } from "../../../sat/literal.ts";

const MOST_MOVES_PER_TURN = 40_000;
const LONGEST_MOVE = 8;
const MOST_TRIES_FOR_A_FLAW = 30;
// What each flaw costs.
const MISCOUNT = 2;
const EQUAL_NEIGHBOUR = 1;
const WRONG_LENGTH = 4;
const TWO_CLUES = 3;
const LONE_CELL = 3;
const AGAINST_THE_SOLVER = 3;

/**
 * Guesses at Snake Nest solutions by simulated annealing. With few clues a grid has very many, yet each line's count
 * hangs on the lines two steps away, and a systematic search finds out too late that a half-filled grid has none.
 * `graph` joins the open cells, `drawn` has a literal for each of its edges, and `clues` a length or 0 for each cell.
 */
export function annealedSnakes(graph: Graph, drawn: readonly Lit[], clues: Int32Array): Guide {
  const nest = new Nest(graph, clues);
  const offered = new Set<string>();
  // A small grid is soon exhausted by the solver itself.
  const movesPerTurn = Math.min(MOST_MOVES_PER_TURN, Math.floor((graph.size * graph.size * graph.size) / 20));
  return (settled) => {
    nest.pin(drawn.map(settled));
    for (let moves = 0; moves < movesPerTurn; moves++) {
      if (!nest.move() || nest.cost > 0) continue;
      const key = nest.linked.join("");
      if (offered.has(key)) continue;
      offered.add(key);
      return drawn.map((lit, edge) => (nest.linked[edge] ? lit : not(lit)));
    }
    return undefined;
  };
}

/** Open paths that cover a graph, with the cost of their flaws. A path goes by the number of one of its ends. */
class Nest {
  cost = 0;
  readonly linked: Uint8Array;
  private readonly pins: Int8Array;
  /** By cell: how many more links it may take. */
  private readonly room: Int8Array;
  private readonly pathAt: Int32Array;
  /** By cell: the next one on its path, or -1. */
  private readonly next: Int32Array;
  /** By cell: its path's length. */
  private readonly lengths: Int32Array;
  /** By path. */
  private readonly costs: Int32Array;
  private readonly seen: Float64Array;
  private readonly involved: Float64Array;
  private stamp = 0;
  private seed = 0x2545f491;
  /** For the move under way: its edges, its cells, and all cells on their paths with what those held before. */
  private readonly toggled = new Int32Array(LONGEST_MOVE);
  private readonly walked = new Int32Array(LONGEST_MOVE + 1);
  private readonly saved: Int32Array;
  /** The paths that the move makes, followed by those beside them, and their new costs. */
  private readonly paths: Int32Array;
  private readonly newCosts: Int32Array;
  private pathCount = 0;

  constructor(
    private readonly graph: Graph,
    private readonly clues: Int32Array,
  ) {
    const { size, edges } = graph;
    this.linked = new Uint8Array(edges.length);
    this.pins = new Int8Array(edges.length);
    this.room = Int8Array.from(clues, (clue) => (clue > 0 ? 1 : 2));
    this.pathAt = Int32Array.from(clues.keys());
    this.next = new Int32Array(size).fill(-1);
    this.lengths = new Int32Array(size).fill(1);
    this.seen = new Float64Array(size);
    this.involved = new Float64Array(size);
    this.saved = new Int32Array(4 * size);
    this.paths = new Int32Array(size);
    this.newCosts = new Int32Array(size);
    this.costs = this.pathAt.map((path) => this.costOf(path));
    for (const cost of this.costs) this.cost += cost;
  }

  /** For each edge, 1 if it should be linked, -1 if it should not, or 0. */
  pin(pins: readonly number[]): void {
    for (const [edge, pin] of pins.entries()) {
      this.cost -= this.pinCost(edge);
      this.pins[edge] = pin;
      this.cost += this.pinCost(edge);
    }
  }

  /** Links and unlinks edges by turns along a short walk, and keeps that unless it costs too much. */
  move(): boolean {
    const { toggled, walked, room, linked } = this;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    let cell = this.cellNearFlaw();
    let steps = 0;
    let change = 0;
    walked[0] = cell;
    while (steps < LONGEST_MOVE && firstArc[cell] < firstArc[cell + 1]) {
      const degree = firstArc[cell + 1] - firstArc[cell];
      const offset = this.random();
      let arc = steps === 0 ? firstArc[cell] + (offset % degree) : -1;
      for (let i = 0; arc < 0 && i < degree; i++) {
        const tried = firstArc[cell] + ((offset + i) % degree);
        if (arcEdge[tried] !== toggled[steps - 1] && linked[arcEdge[tried]] === linked[toggled[steps - 1]]) arc = tried;
      }
      if (arc < 0) break;
      change += this.toggle(arcEdge[arc], cell, arcTarget[arc]);
      toggled[steps++] = arcEdge[arc];
      cell = walked[steps] = arcTarget[arc];
      if (room[cell] >= 0 && room[cell] < 2 && room[walked[0]] >= 0 && (offset & 0x300000) !== 0) break;
    }
    if (steps > 0 && room[cell] >= 0 && room[walked[0]] >= 0 && this.keeps(steps, change)) return true;
    while (steps-- > 0) this.toggle(toggled[steps], walked[steps], walked[steps + 1]);
    return false;
  }

  /** Moves far from any flaw would only undo what is right. */
  private cellNearFlaw(): number {
    const { firstArc, arcTarget, size } = this.graph;
    let cell = this.random() % size;
    for (let tries = 0; tries < MOST_TRIES_FOR_A_FLAW && this.costs[this.pathAt[cell]] === 0; tries++) {
      cell = this.random() % size;
    }
    const degree = firstArc[cell + 1] - firstArc[cell];
    return degree > 0 ? arcTarget[firstArc[cell] + (this.random() % degree)] : cell;
  }

  /** Brings the paths up to date with the links, or leaves them as they were if the move is refused. */
  private keeps(steps: number, pinChange: number): boolean {
    const { walked, saved, pathAt, next, lengths, costs, paths, newCosts } = this;
    // Each unit of cost makes a move a quarter as likely to be kept.
    const allowance = (Math.clz32(this.random()) >> 1) - 1;
    let change = pinChange;
    let end = 0;
    for (let i = 0; i <= steps; i++) {
      const path = pathAt[walked[i]];
      if (path < 0) continue;
      change -= costs[path];
      for (let cell = path; cell >= 0; cell = next[cell]) {
        saved[end++] = cell;
        saved[end++] = path;
        saved[end++] = next[cell];
        saved[end++] = lengths[cell];
        pathAt[cell] = -1;
      }
    }
    let covered = 0;
    this.pathCount = 0;
    for (let i = 0; i < end; i += 4) {
      const cell = saved[i];
      if (pathAt[cell] < 0 && (this.room[cell] > 0 || this.clues[cell] > 0)) covered += this.trace(cell);
    }
    // Cells that no end leads to have closed a loop.
    if (4 * covered === end) {
      const made = this.pathCount;
      for (let i = 0; i < made; i++) change += newCosts[i] = this.costOf(paths[i]);
      this.listNeighbours(end);
      for (let i = made; i < this.pathCount; i++) change -= costs[paths[i]];
      for (let i = made; i < this.pathCount && change <= allowance; i++) change += newCosts[i] = this.costOf(paths[i]);
      if (change <= allowance) {
        for (let i = 0; i < this.pathCount; i++) costs[paths[i]] = newCosts[i];
        this.cost += change;
        return true;
      }
    }
    for (let i = 0; i < end; i += 4) {
      pathAt[saved[i]] = saved[i + 1];
      next[saved[i]] = saved[i + 2];
      lengths[saved[i]] = saved[i + 3];
    }
    return false;
  }

  /** Lists the path that starts at a cell, and returns its length. */
  private trace(path: number): number {
    const { pathAt, next, linked } = this;
    const { firstArc, arcTarget, arcEdge } = this.graph;
    let length = 0;
    for (let cell = path; cell >= 0; cell = next[cell], length++) {
      pathAt[cell] = path;
      next[cell] = -1;
      for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
        if (linked[arcEdge[arc]] && pathAt[arcTarget[arc]] < 0) next[cell] = arcTarget[arc];
      }
    }
    for (let cell = path; cell >= 0; cell = next[cell]) this.lengths[cell] = length;
    this.paths[this.pathCount++] = path;
    return length;
  }

  private listNeighbours(end: number): void {
    const { saved, paths, pathAt, involved } = this;
    const { firstArc, arcTarget } = this.graph;
    const stamp = ++this.stamp;
    for (let i = 0; i < this.pathCount; i++) involved[paths[i]] = stamp;
    for (let i = 0; i < end; i += 4) {
      for (let arc = firstArc[saved[i]]; arc < firstArc[saved[i] + 1]; arc++) {
        const path = pathAt[arcTarget[arc]];
        if (involved[path] !== stamp) paths[this.pathCount++] = path;
        involved[path] = stamp;
      }
    }
  }

  private costOf(path: number): number {
    const { pathAt, next, lengths, seen, clues } = this;
    const { firstArc, arcTarget } = this.graph;
    const length = lengths[path];
    const stamp = ++this.stamp;
    let cost = length === 1 ? LONE_CELL : 0;
    let neighbours = 0;
    seen[path] = stamp;
    for (let cell = path; cell >= 0; cell = next[cell]) {
      if (clues[cell] > 0) cost += WRONG_LENGTH * Math.abs(clues[cell] - length);
      if (clues[cell] > 0 && clues[path] > 0 && cell !== path) cost += TWO_CLUES;
      for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
        const other = pathAt[arcTarget[arc]];
        if (seen[other] === stamp) continue;
        seen[other] = stamp;
        neighbours++;
        if (lengths[other] === length) cost += EQUAL_NEIGHBOUR;
      }
    }
    return cost + MISCOUNT * Math.abs(neighbours - length);
  }

  /** Returns the change in what the edge's pin costs. */
  private toggle(edge: number, from: number, to: number): number {
    const before = this.pinCost(edge);
    const freed = this.linked[edge] ? 1 : -1;
    this.linked[edge] ^= 1;
    this.room[from] += freed;
    this.room[to] += freed;
    return this.pinCost(edge) - before;
  }

  private pinCost(edge: number): number {
    return this.pins[edge] === (this.linked[edge] ? -1 : 1) ? AGAINST_THE_SOLVER : 0;
  }

  /** 30 bits from a fixed sequence, so that every run gives the same answers. */
  private random(): number {
    this.seed ^= this.seed << 13;
    this.seed ^= this.seed >>> 17;
    this.seed ^= this.seed << 5;
    return this.seed >>> 2;
  }
}

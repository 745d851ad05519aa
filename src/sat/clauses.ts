import { OutOfBudget } from "../base/budget.ts";
import { grown, type Lit } from "./literal.ts";
import type { Trail } from "./trail.ts";

/** A clause is [size, status, ...literals] in one block of memory. The status of a learnt one is its glue. */
export const HEADER = 2;
export const PERMANENT = 0;
/** A propagator's reason: never watched, and dropped at the next collection. */
export const SCRATCH = -1;
export const NO_CONFLICT = -1;
const RECENTLY_USED = 1 << 24;
const ALWAYS_KEPT_GLUE = 2;
/** 256 MB of clauses, which with their watches and variables keeps a solver near 1 GB. */
const MOST_WORDS = 1 << 26;

/** The clauses, their two watched literals, and unit propagation. */
export class Clauses {
  memory = new Int32Array(1 << 13);
  used = 0;
  scratchWords = 0;
  learntCount = 0;
  /** How much of the trail has been propagated. */
  propagated = 0;
  /** Clauses from here on have no watches yet: a model is attached in one pass, which is much faster. */
  private attachedUpTo = 0;
  /** Three numbers for each literal: where its watches start and end in `watches`, and where its room ends. */
  private lists = new Int32Array(0);
  /** Pairs of a blocking literal and a clause's address, complemented if the clause is binary. */
  private watches = new Int32Array(0);
  private watchesUsed = 0;

  constructor(private readonly trail: Trail) {}

  reserve(variables: number): void {
    this.lists = grown(this.lists, 6 * variables);
  }

  /** Makes room for a clause of up to `size` literals, to be written at `used + HEADER` and then sealed. */
  prepare(size: number): Int32Array {
    const needed = this.used + HEADER + size;
    if (needed > this.memory.length) {
      if (needed > MOST_WORDS) throw new OutOfBudget("memory");
      this.memory = grown(this.memory, Math.min(MOST_WORDS, 3 * needed));
    }
    return this.memory;
  }

  seal(size: number, status: number): number {
    const clause = this.used;
    this.memory[clause] = size;
    this.memory[clause + 1] = status;
    this.used += HEADER + size;
    if (status === SCRATCH) this.scratchWords += HEADER + size;
    else if (status !== PERMANENT) this.learntCount++;
    return clause;
  }

  /** Stores a clause during the search, watching its first two literals. */
  addWatched(lits: readonly Lit[], status: number): number {
    const memory = this.prepare(lits.length);
    for (let i = 0; i < lits.length; i++) memory[this.used + HEADER + i] = lits[i];
    const clause = this.seal(lits.length, status);
    this.attach(clause);
    return clause;
  }

  markUsed(clause: number): void {
    if (this.memory[clause + 1] > 0) this.memory[clause + 1] |= RECENTLY_USED;
  }

  /** Watches the clauses added since the last search. */
  attachNew(): void {
    if (this.used - this.attachedUpTo > this.attachedUpTo) this.attachAll();
    else this.forEachWatched(this.attachedUpTo, (clause) => this.attach(clause));
  }

  /** Notes that a search has ended, and so that all that it stored is watched. */
  settle(): void {
    this.attachedUpTo = this.used;
  }

  /**
   * Assigns what the clauses force. Returns a falsified clause, or NO_CONFLICT.
   * It does the work of `assign` and `watch` in place: until the code is optimised, calls would take much of its time.
   */
  propagate(): number {
    const { trail, memory, lists } = this;
    const { values, levels, positions, reasons, lits, level } = trail;
    let { watches, propagated } = this;
    let { size } = trail;
    let conflict = NO_CONFLICT;
    while (propagated < size && conflict < 0) {
      const falsified = lits[propagated++] ^ 1;
      const list = 3 * falsified;
      let end = lists[list + 1];
      for (let at = lists[list]; at < end; at += 2) {
        let unit = watches[at];
        if (values[unit] > 0) continue;
        let clause = watches[at + 1];
        if (clause < 0) clause = ~clause;
        else {
          const first = clause + HEADER;
          unit = memory[first] ^ memory[first + 1] ^ falsified;
          watches[at] = unit;
          if (values[unit] > 0) continue;
          const last = first + memory[clause];
          let next = first + 2;
          while (next < last && values[memory[next]] < 0) next++;
          if (next < last) {
            const replacement = memory[next];
            memory[first] = unit;
            memory[first + 1] = replacement;
            memory[next] = falsified;
            end -= 2;
            watches[at] = watches[end];
            watches[at + 1] = watches[end + 1];
            at -= 2;
            const other = 3 * replacement + 1;
            if (lists[other] === lists[other + 1]) watches = this.widen(other - 1);
            const slot = lists[other];
            watches[slot] = unit;
            watches[slot + 1] = clause;
            lists[other] = slot + 2;
            continue;
          }
        }
        if (values[unit] < 0) {
          conflict = clause;
          break;
        }
        const variable = unit >> 1;
        values[unit] = 1;
        values[unit ^ 1] = -1;
        levels[variable] = level;
        positions[variable] = size;
        reasons[variable] = clause;
        lits[size++] = unit;
      }
      lists[list + 1] = end;
    }
    trail.size = size;
    this.propagated = propagated;
    return conflict;
  }

  /** Marks the less useful half of the learnt clauses for the next collection. */
  forgetHalf(): void {
    const { memory } = this;
    const idle: number[] = [];
    this.forEachWatched(0, (clause) => {
      const status = memory[clause + 1];
      if (status & RECENTLY_USED) memory[clause + 1] = status ^ RECENTLY_USED;
      else if (status > ALWAYS_KEPT_GLUE) idle.push(clause);
    });
    idle.sort((a, b) => memory[b + 1] - memory[a + 1] || memory[b] - memory[a] || a - b);
    for (const clause of idle.slice(0, this.learntCount >> 1)) memory[clause + 1] = SCRATCH;
  }

  /** Compacts the memory. Only at a fixpoint of the root level, where no reason is needed any more. */
  collect(): void {
    const { memory, used } = this;
    const { values } = this.trail;
    this.used = this.scratchWords = this.learntCount = 0;
    for (let clause = 0; clause < used; ) {
      const status = memory[clause + 1];
      const end = clause + HEADER + memory[clause];
      let size = 0;
      let kept = status !== SCRATCH;
      for (let i = clause + HEADER; kept && i < end; i++) {
        const lit = memory[i];
        if (values[lit] > 0) kept = false;
        else if (values[lit] === 0) memory[this.used + HEADER + size++] = lit;
      }
      if (kept) this.seal(size, status);
      clause = end;
    }
    this.attachAll();
  }

  private forEachWatched(from: number, visit: (clause: number) => void): void {
    const { memory, used } = this;
    for (let clause = from; clause < used; clause += HEADER + memory[clause]) {
      if (memory[clause + 1] !== SCRATCH) visit(clause);
    }
  }

  private attachAll(): void {
    const { memory, lists, used } = this;
    lists.fill(0);
    for (let clause = 0; clause < used; clause += HEADER + memory[clause]) {
      if (memory[clause + 1] === SCRATCH) continue;
      lists[3 * memory[clause + HEADER] + 2] += 2;
      lists[3 * memory[clause + HEADER + 1] + 2] += 2;
    }
    let total = 0;
    for (let list = 0; list < lists.length; list += 3) {
      lists[list] = lists[list + 1] = total;
      if (lists[list + 2] > 0) total += lists[list + 2] + 4;
      lists[list + 2] = total;
    }
    if (this.watches.length < 1.5 * total) this.watches = new Int32Array(2 * total);
    this.watchesUsed = total;
    // Every list has room, so this is `attach` without its checks and calls.
    const { watches } = this;
    for (let clause = 0; clause < used; clause += HEADER + memory[clause]) {
      if (memory[clause + 1] === SCRATCH) continue;
      const address = memory[clause] === 2 ? ~clause : clause;
      for (let side = 0; side < 2; side++) {
        const list = 3 * memory[clause + HEADER + side] + 1;
        const end = lists[list];
        watches[end] = memory[clause + HEADER + 1 - side];
        watches[end + 1] = address;
        lists[list] = end + 2;
      }
    }
  }

  private attach(clause: number): void {
    const first = this.memory[clause + HEADER];
    const second = this.memory[clause + HEADER + 1];
    const address = this.memory[clause] === 2 ? ~clause : clause;
    this.watch(first, second, address);
    this.watch(second, first, address);
  }

  private watch(lit: Lit, blocker: Lit, address: number): void {
    const { lists } = this;
    if (lists[3 * lit + 1] === lists[3 * lit + 2]) this.widen(3 * lit);
    const end = lists[3 * lit + 1];
    this.watches[end] = blocker;
    this.watches[end + 1] = address;
    lists[3 * lit + 1] = end + 2;
  }

  private widen(list: number): Int32Array<ArrayBuffer> {
    const { lists } = this;
    const length = lists[list + 1] - lists[list];
    const start = this.watchesUsed;
    this.watchesUsed += 2 * length + 8;
    if (this.watchesUsed > this.watches.length) this.watches = grown(this.watches, 2 * this.watchesUsed);
    const { watches } = this;
    for (let i = 0; i < length; i++) watches[start + i] = watches[lists[list] + i];
    lists[list] = start;
    lists[list + 1] = start + length;
    lists[list + 2] = this.watchesUsed;
    return watches;
  }
}

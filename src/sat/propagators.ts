import { type Clauses, HEADER, NO_CONFLICT, SCRATCH } from "./clauses.ts";
import { grown, type Lit, TRUE } from "./literal.ts";
import { LAZY, type Trail } from "./trail.ts";

/** A constraint that is too large to write as clauses, and instead gives a reason for each thing it concludes. */
export interface Propagator {
  /** Costly propagators wait until the others have nothing left to do. */
  readonly costly?: boolean;
  /** Runs at a fixpoint of the clauses: once at the start, then after watched literals became true. */
  propagate(search: Search, tags: readonly number[]): void;
  /** The true literals, all set before trail position `position`, that forced what `implyLazily` set there. */
  explain?(trail: Trail, detail: number, position: number): readonly Lit[];
  /** For a propagator with state: forget what was heard above this decision level. */
  backtrack?(level: number): void;
}

/** What a running propagator sees and may do. Once `failed`, it should return. */
export interface Search {
  readonly trail: Trail;
  readonly failed: boolean;
  /** Sets `lit`, because all of `causes` are true. */
  imply(lit: Lit, causes: readonly Lit[]): void;
  /** Sets `lit`, which must be open, and leaves the reason to `explain`, which gets `detail` back. */
  implyLazily(lit: Lit, detail: number): void;
  /** Says that `causes`, all true, cannot hold together. */
  fail(causes: readonly Lit[]): void;
  /** Counts steps towards the solver's measure of work, by which it pauses and shares out its effort. */
  charge(steps: number): void;
}

interface Entry {
  readonly propagator: Propagator;
  readonly guard: Lit;
  /** For a guarded propagator, pairs of a literal and its tag, to be told late when the guard turns true. */
  readonly watched: number[];
  tags: number[];
  queued: boolean;
}

const GUARD_TAG = -1;

/** Wakes the propagators, runs them, and turns their reasons into clauses. */
export class Propagators implements Search {
  work = 0;
  private conflict = NO_CONFLICT;
  private readonly entries: Entry[] = [];
  private readonly stateful: Propagator[] = [];
  private readonly queues: [number[], number[]] = [[], []];
  private running = 0;
  private notified = 0;
  /** By literal: its first subscription. A subscription is [next, propagator, tag], and 0 ends a list. */
  private firstSubscription = new Int32Array(0);
  private subscriptions = new Int32Array(0);
  private subscriptionsUsed = 3;
  private details = new Int32Array(0);

  constructor(
    readonly trail: Trail,
    private readonly clauses: Clauses,
  ) {}

  get failed(): boolean {
    return this.conflict !== NO_CONFLICT;
  }

  reserve(variables: number): void {
    this.firstSubscription = grown(this.firstSubscription, 2 * variables);
    this.details = grown(this.details, variables);
  }

  /** Adds a propagator that holds while `guard` is true. Returns the way to make it watch a literal. */
  add(propagator: Propagator, guard: Lit): (lit: Lit, tag: number) => void {
    const id = this.entries.length;
    const active = this.trail.values[guard] > 0;
    const entry: Entry = { propagator, guard: active ? TRUE : guard, watched: [], tags: [], queued: false };
    this.entries.push(entry);
    if (propagator.backtrack) this.stateful.push(propagator);
    if (active) this.enqueue(id);
    else this.subscribe(guard, id, GUARD_TAG);
    return (lit, tag) => {
      const value = this.trail.values[lit];
      if (value < 0) return;
      if (!active) entry.watched.push(lit, tag);
      if (value === 0) this.subscribe(lit, id, tag);
      else if (active) entry.tags.push(tag);
    };
  }

  /** Runs clauses and propagators to a fixpoint. Returns a falsified clause, or NO_CONFLICT. */
  propagate(): number {
    const { clauses } = this;
    this.conflict = NO_CONFLICT;
    for (;;) {
      const before = clauses.propagated;
      const conflict = clauses.propagate();
      this.work += clauses.propagated - before + 1;
      if (conflict !== NO_CONFLICT || this.entries.length === 0) return conflict;
      this.notify();
      const id = this.dequeue();
      if (id < 0) return NO_CONFLICT;
      const entry = this.entries[id];
      entry.queued = false;
      this.running = id;
      entry.propagator.propagate(this, entry.tags);
      entry.tags = [];
      if (this.conflict !== NO_CONFLICT) return this.conflict;
    }
  }

  backtrack(level: number): void {
    this.notified = Math.min(this.notified, this.trail.size);
    // Every level below the last was at a fixpoint, so all that is waiting belongs to the undone ones.
    for (let id = this.dequeue(); id >= 0; id = this.dequeue()) {
      this.entries[id].queued = false;
      this.entries[id].tags = [];
    }
    const { stateful } = this;
    for (let i = 0; i < stateful.length; i++) stateful[i].backtrack?.(level);
  }

  /** The clause that forced a variable. A lazy reason is asked for, once. */
  reasonOf(variable: number): number {
    const { trail } = this;
    const reason = trail.reasons[variable];
    if (reason > LAZY) return reason;
    const { propagator, guard } = this.entries[LAZY - reason];
    if (!propagator.explain) throw new Error("a propagator that implies lazily must have `explain`");
    const causes = propagator.explain(trail, this.details[variable], trail.positions[variable]);
    const clause = this.store(causes, guard, TRUE);
    trail.reasons[variable] = clause;
    return clause;
  }

  imply(lit: Lit, causes: readonly Lit[]): void {
    const { trail } = this;
    if (trail.values[lit] > 0 || this.failed) return;
    const { guard } = this.entries[this.running];
    if (trail.values[lit] < 0) this.conflict = this.store(causes, guard, lit ^ 1);
    else trail.assign(lit, this.store(causes, guard, TRUE));
  }

  implyLazily(lit: Lit, detail: number): void {
    this.details[lit >> 1] = detail;
    this.trail.assign(lit, LAZY - this.running);
  }

  fail(causes: readonly Lit[]): void {
    if (!this.failed) this.conflict = this.store(causes, this.entries[this.running].guard, TRUE);
  }

  charge(steps: number): void {
    this.work += steps >> 2;
  }

  /** Stores the negations of true literals as a scratch clause, less those that hold at the root. */
  private store(causes: readonly Lit[], guard: Lit, extra: Lit): number {
    const { clauses } = this;
    const { levels, values } = this.trail;
    const memory = clauses.prepare(causes.length + 2);
    const start = clauses.used + HEADER;
    let end = start;
    for (let i = 0; i < causes.length; i++) {
      // A wrong reason would be learnt, and could end in a false proof.
      if (values[causes[i]] !== 1) throw new Error("a propagator gave a cause that is not true");
      if (levels[causes[i] >> 1] > 0) memory[end++] = causes[i] ^ 1;
    }
    if (levels[guard >> 1] > 0) memory[end++] = guard ^ 1;
    if (levels[extra >> 1] > 0) memory[end++] = extra ^ 1;
    return clauses.seal(end - start, SCRATCH);
  }

  private subscribe(lit: Lit, id: number, tag: number): void {
    const at = this.subscriptionsUsed;
    this.subscriptionsUsed += 3;
    if (this.subscriptionsUsed > this.subscriptions.length)
      this.subscriptions = grown(this.subscriptions, 3 * at + 900);
    this.subscriptions[at] = this.firstSubscription[lit];
    this.subscriptions[at + 1] = id;
    this.subscriptions[at + 2] = tag;
    this.firstSubscription[lit] = at;
  }

  private notify(): void {
    const { trail, subscriptions, firstSubscription } = this;
    for (; this.notified < trail.size; this.notified++) {
      for (let at = firstSubscription[trail.lits[this.notified]]; at !== 0; at = subscriptions[at]) {
        const id = subscriptions[at + 1];
        const entry = this.entries[id];
        const tag = subscriptions[at + 2];
        if (tag === GUARD_TAG) this.catchUp(entry);
        else if (entry.guard === TRUE || trail.valueBefore(entry.guard, this.notified) > 0) entry.tags.push(tag);
        else continue;
        if (!entry.queued) this.enqueue(id);
      }
    }
  }

  private catchUp({ watched, tags }: Entry): void {
    for (let i = 0; i < watched.length; i += 2) {
      if (this.trail.valueBefore(watched[i], this.notified + 1) > 0) tags.push(watched[i + 1]);
    }
  }

  private dequeue(): number {
    return this.queues[0].pop() ?? this.queues[1].pop() ?? -1;
  }

  private enqueue(id: number): void {
    const entry = this.entries[id];
    entry.queued = true;
    this.queues[entry.propagator.costly ? 1 : 0].push(id);
  }
}

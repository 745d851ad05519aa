import { OutOfBudget } from "../base/budget.ts";
import { Analysis } from "./analysis.ts";
import { Clauses, HEADER, NO_CONFLICT, PERMANENT } from "./clauses.ts";
import { grown, type Lit, TRUE } from "./literal.ts";
import { DecisionOrder } from "./order.ts";
import { Phases } from "./phases.ts";
import { Propagators } from "./propagators.ts";
import { DECIDED, Trail } from "./trail.ts";

const MOST_VARIABLES = 1 << 22;

/** The moves that every search is made of: add, decide, propagate, learn and backtrack. */
export class Kernel {
  readonly trail = new Trail();
  readonly clauses = new Clauses(this.trail);
  readonly order = new DecisionOrder();
  readonly phases = new Phases();
  readonly propagators = new Propagators(this.trail, this.clauses);
  readonly analysis = new Analysis(this.trail, this.clauses, this.propagators, this.order);
  variables = 0;
  conflicts = 0;
  /** The constraints have no solution, whatever is assumed. */
  refuted = false;
  /** Off while probing, whose trials say nothing about where a solution lies. */
  savesPhases = true;
  private capacity = 0;
  private stamps = new Int32Array(0);
  private stamp = 0;

  constructor() {
    this.newVariable();
    this.trail.assign(TRUE, DECIDED);
  }

  newVariable(): Lit {
    if (this.variables === this.capacity) {
      if (this.capacity >= MOST_VARIABLES) throw new OutOfBudget("memory");
      this.capacity = Math.max(512, this.capacity * (this.capacity < 8192 ? 4 : 2));
      for (const part of [this.trail, this.clauses, this.order, this.phases, this.propagators, this.analysis]) {
        part.reserve(this.capacity);
      }
      this.stamps = grown(this.stamps, 2 * this.capacity);
    }
    return 2 * this.variables++;
  }

  /** Adds a clause at the root level, with `extra` as one more literal. Building a small model is mostly this, so it makes few calls. */
  addClause(lits: readonly Lit[], extra: Lit): void {
    const { stamps, clauses } = this;
    const { values } = this.trail;
    const stamp = ++this.stamp;
    const start = clauses.used + HEADER;
    const memory = start + lits.length < clauses.memory.length ? clauses.memory : clauses.prepare(lits.length + 1);
    let end = start;
    for (let i = 0; i <= lits.length; i++) {
      const lit = i < lits.length ? lits[i] : extra;
      const value = values[lit];
      if (value === 0) {
        if (stamps[lit ^ 1] === stamp) return;
        if (stamps[lit] !== stamp) memory[end++] = lit;
        stamps[lit] = stamp;
      } else if (value === 1) return;
      // A slip such as an index out of range must not pass for "false".
      else if (value !== -1) throw new TypeError(`a clause holds ${lit}, which is no literal`);
    }
    if (end === start) this.refuted = true;
    else if (end === start + 1) this.trail.assign(memory[start], DECIDED);
    else {
      memory[start - HEADER] = end - start;
      memory[start - 1] = PERMANENT;
      clauses.used = end;
    }
  }

  /** Adds clauses in mid-search, going back just far enough that none is falsified or has been unit unnoticed. */
  addCuts(cuts: readonly (readonly Lit[])[]): void {
    const { trail, order } = this;
    const rank = (lit: Lit): number => (trail.values[lit] < 0 ? trail.levels[lit >> 1] : Number.MAX_SAFE_INTEGER);
    const byRank = (a: Lit, b: Lit): number => rank(b) - rank(a);
    const sorted = cuts.map((cut) => [...new Set(cut)].sort(byRank));
    let level = trail.level;
    for (const lits of sorted) {
      level = Math.min(level, lits.length < 2 ? 0 : Math.max(0, Math.min(rank(lits[1]), rank(lits[0]) - 1)));
      for (const lit of lits) order.bump(lit >> 1);
    }
    this.conflicts++;
    order.decay();
    this.backtrack(level);
    for (const lits of sorted) {
      lits.sort(byRank);
      if (lits.length === 0 || trail.rootValue(lits[0]) < 0) this.refuted = true;
      else {
        const reason = lits.length > 1 ? this.clauses.addWatched(lits, PERMANENT) : DECIDED;
        if (trail.values[lits[0]] === 0 && (lits.length === 1 || trail.values[lits[1]] < 0)) {
          trail.assign(lits[0], reason);
        }
      }
    }
  }

  decide(lit: Lit): void {
    this.trail.openLevel();
    this.trail.assign(lit, DECIDED);
  }

  /** Propagates once. After a conflict it learns, jumps back and returns the learnt clause's glue; otherwise 0. */
  step(): number {
    const conflict = this.propagators.propagate();
    if (conflict === NO_CONFLICT) return 0;
    const { trail } = this;
    const { memory } = this.clauses;
    this.conflicts++;
    // A propagator may notice a conflict some levels after it arose.
    let level = 0;
    for (let i = conflict + HEADER, end = i + memory[conflict]; i < end; i++) {
      level = Math.max(level, trail.levels[memory[i] >> 1]);
    }
    this.backtrack(level);
    if (level === 0) {
      this.refuted = true;
      return 1;
    }
    if (this.savesPhases) this.phases.noteConflict(trail);
    const { lits, glue } = this.analysis.learn(conflict);
    this.backtrack(lits.length > 1 ? trail.levels[lits[1] >> 1] : 0);
    trail.assign(lits[0], lits.length > 1 ? this.clauses.addWatched(lits, glue) : DECIDED);
    this.order.decay();
    return glue;
  }

  backtrack(level: number): void {
    const { trail, order, savesPhases } = this;
    if (trail.level <= level) return;
    const { values, lits } = trail;
    const { saved } = this.phases;
    const size = trail.levelStarts[level];
    for (let position = trail.size - 1; position >= size; position--) {
      const lit = lits[position];
      values[lit] = values[lit ^ 1] = 0;
      if (savesPhases) saved[lit >> 1] = lit & 1;
    }
    order.release(lits, size, trail.size);
    trail.size = this.clauses.propagated = size;
    trail.level = level;
    this.propagators.backtrack(level);
  }
}

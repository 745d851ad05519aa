import { Budget, finish, type OutOfBudget, spentResource, type Task } from "../base/budget.ts";
import { Guidance, type Guide } from "./guides.ts";
import { Kernel } from "./kernel.ts";
import { type Lit, not, TRUE } from "./literal.ts";
import { Lookahead } from "./lookahead.ts";
import { Prober } from "./probing.ts";
import type { Propagator } from "./propagators.ts";

export type Outcome =
  /** `values` is indexed by literal: 1 true, -1 false. */
  | { readonly status: "sat"; readonly values: Int8Array }
  /** `core` holds the assumptions that cannot all be true. It is empty if none is needed. */
  | { readonly status: "unsat"; readonly core: readonly Lit[] }
  /** Out of conflicts, time or memory, or cancelled. */
  | { readonly status: "unknown" };

export interface Question {
  readonly assumptions?: readonly Lit[];
  /** Gives up after this many conflicts. Unlike time, it has the same effect on every machine. */
  readonly conflicts?: number;
  /** The values of an earlier outcome, close to which a solution is likely. */
  readonly near?: Int8Array;
}

/** Looks at a full candidate, and rejects it by adding clauses that it breaks. */
export type LazyCheck = (holds: (lit: Lit) => boolean) => void;

export interface Statistics {
  readonly variables: number;
  readonly clauseBytes: number;
  readonly conflicts: number;
  readonly work: number;
}

const WORK_BETWEEN_PAUSES = 20_000;
const ADDITIONS_BETWEEN_CLOCK_CHECKS = 4096;
const FIRST_PROBE_AT = 40;
const CONFLICTS_BETWEEN_RESTARTS = 30;
const FIRST_FORGETTING_AT = 2000;
const MOST_SCRATCH_WORDS = 1 << 21;
const UNKNOWN: Outcome = { status: "unknown" };

/** An incremental CDCL solver with assumptions, propagators and lazy cuts. */
export class Solver {
  private readonly kernel = new Kernel();
  private readonly prober = new Prober(this.kernel);
  private readonly guidance = new Guidance(this.kernel);
  private readonly checks: { check: LazyCheck; guard: Lit }[] = [];
  /** Set while the lazy checks run, to collect the clauses that they add. */
  private cuts: Lit[][] | undefined;
  /** Hears of each clause as it is added. */
  listener: ((lits: readonly Lit[], guard: Lit) => void) | undefined;
  private readonly postponed: (() => void)[] = [];
  private buildAt = Number.POSITIVE_INFINITY;
  private additions = 0;
  private cutShort = false;
  private recentGlue = 0;
  private usualGlue = 0;
  private restartAt = 0;
  private forgetAt = FIRST_FORGETTING_AT;
  private forgettings = 0;
  private probeAt = FIRST_PROBE_AT;

  /** While constraints are being added, a spent budget throws OutOfBudget. In a search it gives "unknown". */
  constructor(readonly budget: Budget = new Budget()) {}

  get statistics(): Statistics {
    const { variables, clauses, conflicts, propagators } = this.kernel;
    return { variables, clauseBytes: 4 * clauses.used, conflicts, work: propagators.work };
  }

  /** The constraints are already known to have no solution. */
  get refuted(): boolean {
    return this.kernel.refuted;
  }

  /** Out of time or memory, or cancelled: every further question gets "unknown". */
  get exhausted(): boolean {
    return this.cutShort || this.budget.spent;
  }

  /** The lazy checks are looking at a candidate. */
  get isChecking(): boolean {
    return this.cuts !== undefined;
  }

  newVariable(): Lit {
    this.tick();
    return this.kernel.newVariable();
  }

  /** Counts one step of building, and looks at the clock now and then. */
  tick(): void {
    if (++this.additions % ADDITIONS_BETWEEN_CLOCK_CHECKS === 0) this.budget.check();
  }

  /** Requires one of `lits` whenever `guard` is true. */
  addClause(lits: readonly Lit[], guard: Lit = TRUE): void {
    if (++this.additions % ADDITIONS_BETWEEN_CLOCK_CHECKS === 0) this.budget.check();
    this.listener?.(lits, guard);
    if (!this.cuts) this.kernel.addClause(lits, guard ^ 1);
    else {
      const cut = [...lits, not(guard)];
      const slip = cut.findIndex((lit) => this.kernel.trail.values[lit] === undefined);
      if (slip >= 0) throw new TypeError(`a cut holds ${cut[slip]}, which is no literal`);
      this.cuts.push(cut.filter((lit) => this.fixedValue(lit) >= 0));
    }
  }

  /** Returns the way to make the propagator watch a literal, under a tag of its own choice (0 or more). */
  addPropagator(propagator: Propagator, guard: Lit = TRUE): (lit: Lit, tag: number) => void {
    if (this.cuts) throw new Error("a lazy check may add clauses and variables, but no propagator");
    return this.kernel.propagators.add(propagator, guard);
  }

  addCheck(check: LazyCheck, guard: Lit = TRUE): void {
    this.checks.push({ check, guard });
  }

  /** Calls `build` in mid-search, at the root, after at most so many more conflicts. It may add only what changes no outcome. */
  postpone(conflicts: number, build: () => void): void {
    this.postponed.push(build);
    this.buildAt = Math.min(this.buildAt, this.kernel.conflicts + conflicts);
  }

  setGuide(guide: Guide): void {
    this.guidance.guide = guide;
  }

  /** 1 or -1 if the literal is known to be true or false in every solution, and otherwise 0. */
  fixedValue(lit: Lit): number {
    const { values, levels } = this.kernel.trail;
    return values[lit] !== 0 && levels[lit >> 1] === 0 ? values[lit] : 0;
  }

  /** Makes `lit` the way to try its variable next. */
  prefer(lit: Lit): void {
    this.kernel.phases.prefer(lit);
  }

  solve(question: Question = {}): Outcome {
    return finish(this.solving(question));
  }

  *solving({ assumptions = [], conflicts = Number.POSITIVE_INFINITY, near }: Question = {}): Task<Outcome> {
    const { kernel } = this;
    const giveUpAt = kernel.conflicts + conflicts;
    if (this.cutShort) return UNKNOWN;
    kernel.clauses.attachNew();
    kernel.phases.beginSearch(kernel.conflicts, near);
    try {
      while (!this.budget.spent) {
        const outcome = this.search(assumptions, giveUpAt);
        if (outcome) return outcome;
        yield;
      }
      return UNKNOWN;
    } catch (error) {
      if (!spentResource(error)) throw error;
      // The step that was cut short may have left things half done, so nothing more can be trusted.
      this.cutShort = true;
      return UNKNOWN;
    } finally {
      this.cuts = undefined;
      kernel.phases.endSearch();
      kernel.backtrack(0);
      kernel.clauses.settle();
    }
  }

  /** Lets `look` see what follows from groups of assumptions without a search. Undefined if they fail at once. */
  lookAhead<Result>(groups: readonly (readonly Lit[])[], look: (ahead: Lookahead) => Result): Result | undefined {
    const { kernel } = this;
    if (this.exhausted) throw this.exhaustion();
    kernel.clauses.attachNew();
    try {
      const ahead = Lookahead.under(kernel, groups);
      return ahead && look(ahead);
    } finally {
      kernel.backtrack(0);
      kernel.clauses.settle();
    }
  }

  /** The error that says why the solver is exhausted. */
  exhaustion(): OutOfBudget {
    return this.budget.exhaustion();
  }

  /** Searches until there is an outcome or it is time for a pause. */
  private search(assumptions: readonly Lit[], giveUpAt: number): Outcome | undefined {
    const { kernel } = this;
    const { trail, propagators } = kernel;
    const pauseAt = propagators.work + WORK_BETWEEN_PAUSES;
    while (!kernel.refuted) {
      if (propagators.work >= pauseAt) return undefined;
      const glue = kernel.step();
      if (glue > 0) {
        this.recentGlue += (glue - this.recentGlue) / 32;
        this.usualGlue += (glue - this.usualGlue) / Math.min(4096, kernel.conflicts);
        continue;
      }
      if (kernel.conflicts > giveUpAt) return UNKNOWN;
      if (this.maintain(assumptions.length)) continue;
      if (trail.level < assumptions.length) {
        const assumption = assumptions[trail.level];
        if (trail.values[assumption] < 0) return { status: "unsat", core: kernel.analysis.core(assumption) };
        if (trail.values[assumption] > 0) trail.openLevel();
        else kernel.decide(assumption);
        continue;
      }
      if (this.guidance.decides(assumptions.length)) continue;
      // Asking the order about a full assignment would empty its heap for nothing.
      const variable = trail.size < kernel.variables ? kernel.order.next(trail.values, kernel.variables) : -1;
      if (variable >= 0) kernel.decide(kernel.phases.literalOf(variable));
      else if (this.acceptsCandidate()) return { status: "sat", values: trail.values.slice(0, 2 * kernel.variables) };
    }
    return { status: "unsat", core: [] };
  }

  /** Restarts, builds, forgets or probes if one of them is due. True if the assignment may have changed. */
  private maintain(assumed: number): boolean {
    const { kernel, prober } = this;
    const { trail, clauses, conflicts } = kernel;
    const crowded = clauses.scratchWords > MOST_SCRATCH_WORDS && 2 * clauses.scratchWords > clauses.used;
    const isBuildDue = conflicts >= this.buildAt;
    if (conflicts >= this.forgetAt || crowded || conflicts >= this.probeAt || isBuildDue) {
      if (trail.level > 0) kernel.backtrack(0);
      else if (isBuildDue) {
        clauses.settle();
        this.buildAt = Number.POSITIVE_INFINITY;
        for (const build of this.postponed.splice(0)) build();
        clauses.attachNew();
      } else if (conflicts >= this.forgetAt) {
        this.forgetAt = conflicts + FIRST_FORGETTING_AT + 300 * ++this.forgettings;
        clauses.forgetHalf();
        clauses.collect();
      } else if (crowded) clauses.collect();
      else {
        if (!prober.active) prober.resume();
        prober.probeNext();
        if (!prober.active) this.probeAt = 2 * conflicts;
      }
      return true;
    }
    if (conflicts >= kernel.phases.staleAt) {
      kernel.backtrack(assumed);
      kernel.phases.startAfresh(conflicts);
      return true;
    }
    if (conflicts < this.restartAt || this.recentGlue < 1.1 * this.usualGlue || trail.level <= assumed) return false;
    this.restartAt = conflicts + CONFLICTS_BETWEEN_RESTARTS;
    this.restart(assumed);
    return true;
  }

  /** Goes back only as far as the decisions would now be made differently. */
  private restart(assumed: number): void {
    const { trail, order, variables } = this.kernel;
    const next = order.next(trail.values, variables);
    if (next < 0) return;
    let level = assumed;
    while (level < trail.level && order.isMoreActive(trail.lits[trail.levelStarts[level]] >> 1, next)) level++;
    this.kernel.backtrack(level);
  }

  private acceptsCandidate(): boolean {
    const { kernel } = this;
    const cuts: Lit[][] = [];
    const holds = (lit: Lit): boolean => kernel.trail.values[lit] > 0;
    this.cuts = cuts;
    for (const { check, guard } of this.checks) if (holds(guard)) check(holds);
    this.cuts = undefined;
    kernel.propagators.charge(kernel.variables);
    if (cuts.length === 0) return true;
    if (cuts.every((cut) => cut.some(holds))) throw new Error("a lazy check added no clause that the candidate breaks");
    kernel.addCuts(cuts);
    return false;
  }
}

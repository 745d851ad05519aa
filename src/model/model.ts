import type { Budget } from "../base/budget.ts";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.ts";
import type { Propagator } from "../sat/propagators.ts";
import { type LazyCheck, Solver } from "../sat/solver.ts";
import type { Form } from "./forms.ts";
import { Tallies } from "./tallies.ts";

const CONFLICTS_OF_AN_EASY_PUZZLE = 500;

/**
 * Boolean logic over a solver. Constraints hold under the current guard (see `when`); definitions such as `and`
 * only name a formula, and so always hold.
 */
export class Model {
  readonly solver: Solver;
  protected guard: Lit = TRUE;
  /** Those of the `when`s that are open. The guard includes them. */
  protected conditions: readonly Lit[] = [];

  private tallies: Tallies | undefined;

  constructor(budget?: Budget) {
    this.solver = new Solver(budget);
  }

  bool(): Lit {
    return this.solver.newVariable();
  }

  bools(count: number): Lit[] {
    const lits: Lit[] = [];
    for (let i = 0; i < count; i++) lits.push(this.solver.newVariable());
    return lits;
  }

  /** Whether a literal is already known to be false, so that work which depends on it can be skipped. */
  isFalse(lit: Lit): boolean {
    return this.solver.fixedValue(lit) < 0;
  }

  isTrue(lit: Lit): boolean {
    return this.solver.fixedValue(lit) > 0;
  }

  /** For long loops that add no constraint: gives the time limit a chance to act. */
  tick(): void {
    this.solver.tick();
  }

  /** Whether hints will be drawn from this model. */
  get wantsReasons(): boolean {
    return false;
  }

  /** Tells hints the form of the constraints at hand. A plain solve never calls `form`. */
  note(_form: () => Form): void {}

  withoutNotes(build: () => void): void {
    build();
  }

  /** At least one of `lits` is true. */
  clause(lits: readonly Lit[]): void {
    this.solver.addClause(lits, this.guard);
  }

  require(lit: Lit): void {
    this.clause([lit]);
  }

  /** Not all of `lits` are true. */
  forbid(lits: readonly Lit[]): void {
    this.clause(lits.map(not));
  }

  implies(condition: Lit, consequence: Lit): void {
    this.clause([not(condition), consequence]);
  }

  equal(a: Lit, b: Lit): void {
    this.implies(a, b);
    this.implies(b, a);
  }

  /** `result` is true just when `a` and `b` differ. */
  differ(a: Lit, b: Lit, result: Lit): void {
    this.clause([a, b, not(result)]);
    this.clause([not(a), not(b), not(result)]);
    this.clause([a, not(b), result]);
    this.clause([not(a), b, result]);
  }

  or(lits: readonly Lit[]): Lit {
    const open: Lit[] = [];
    for (let i = 0; i < lits.length; i++) {
      const value = this.solver.fixedValue(lits[i]);
      if (value > 0) return TRUE;
      if (value === 0) open.push(lits[i]);
    }
    if (open.length <= 1) return open.length === 1 ? open[0] : FALSE;
    const result = this.bool();
    for (let i = 0; i < open.length; i++) this.solver.addClause([not(open[i]), result]);
    this.solver.addClause(open, result);
    return result;
  }

  and(lits: readonly Lit[]): Lit {
    return not(this.or(lits.map(not)));
  }

  xor(a: Lit, b: Lit): Lit {
    const result = this.bool();
    this.under(TRUE, () => this.differ(a, b, result));
    return result;
  }

  /** The constraints that `build` adds hold only if `condition` is true. */
  when(condition: Lit, build: () => void): void {
    if (!this.isFalse(condition)) this.under(this.and([this.guard, condition]), build, [...this.conditions, condition]);
  }

  /**
   * A constraint that is added piecemeal: `check` sees each full candidate, and rejects a wrong one by adding
   * clauses that it breaks and that every solution keeps. It may make variables, but no propagator.
   */
  lazily(check: LazyCheck): void {
    const { guard } = this;
    this.solver.addCheck((holds) => this.under(guard, () => check(holds)), guard);
  }

  /** Returns the way to make the propagator watch a literal. */
  propagator(propagator: Propagator): (lit: Lit, tag: number) => void {
    return this.solver.addPropagator(propagator, this.guard);
  }

  /** Whether `limit` may be used. Hints follow clauses, and a lazy check can add nothing else. */
  get takesLimits(): boolean {
    return !this.wantsReasons && !this.solver.isChecking;
  }

  /** At most `most` of `lits` are true. They are all open, and `most` is 1 or more. */
  limit(lits: readonly Lit[], most: number): void {
    this.tallies ??= new Tallies(this.solver);
    this.solver.tick();
    this.tallies.add(lits, most, this.guard);
  }

  /** Constraints that follow from the rest and would cost an easy puzzle more than they save. They wait until the search drags on. */
  onceHard(build: () => void): void {
    const { guard } = this;
    this.solver.postpone(CONFLICTS_OF_AN_EASY_PUZZLE, () => this.under(guard, build));
  }

  protected under<Result>(guard: Lit, build: () => Result, conditions: readonly Lit[] = []): Result {
    const [outerGuard, outerConditions] = [this.guard, this.conditions];
    this.guard = guard;
    this.conditions = conditions;
    try {
      return build();
    } finally {
      this.guard = outerGuard;
      this.conditions = outerConditions;
    }
  }
}

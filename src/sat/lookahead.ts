import { HEADER, NO_CONFLICT } from "./clauses.ts";
import type { Kernel } from "./kernel.ts";
import type { Lit } from "./literal.ts";
import { DECIDED } from "./trail.ts";

/** What follows from some assumptions without any search, and from which of them. Nothing is learnt from it. */
export class Lookahead {
  private readonly stamps: Int32Array;
  private stamp = 0;

  private constructor(private readonly kernel: Kernel) {
    this.stamps = new Int32Array(kernel.variables);
  }

  /** Assumes each group in turn. Undefined if that already fails. The caller goes back to the root afterwards. */
  static under(kernel: Kernel, groups: readonly (readonly Lit[])[]): Lookahead | undefined {
    const { trail } = kernel;
    while (!kernel.refuted && kernel.step() > 0);
    if (kernel.refuted) return undefined;
    for (const group of groups) {
      trail.openLevel();
      for (const lit of group) {
        if (trail.values[lit] < 0) return undefined;
        if (trail.values[lit] === 0) trail.assign(lit, DECIDED);
      }
      if (kernel.propagators.propagate() !== NO_CONFLICT) return undefined;
    }
    return new Lookahead(kernel);
  }

  /** When a literal became true, the lower the sooner; -1 if it is not true. */
  timeOf(lit: Lit): number {
    const { values, positions } = this.kernel.trail;
    return values[lit] > 0 ? positions[lit >> 1] : -1;
  }

  /** The assumptions from which `lit` follows, directly or because its opposite fails at once, if it does. */
  support(lit: Lit): Lit[] | undefined {
    const { kernel } = this;
    const { trail } = kernel;
    if (trail.values[lit] !== 0) return trail.values[lit] > 0 ? this.trace([lit]) : undefined;
    kernel.decide(lit ^ 1);
    const conflict = kernel.propagators.propagate();
    const causes = conflict === NO_CONFLICT ? undefined : this.trace(this.literalsOf(conflict));
    kernel.backtrack(trail.level - 1);
    return causes?.filter((cause) => cause !== (lit ^ 1));
  }

  private literalsOf(clause: number): Lit[] {
    const { memory } = this.kernel.clauses;
    return Array.from(memory.subarray(clause + HEADER, clause + HEADER + memory[clause]));
  }

  private trace(pending: Lit[]): Lit[] {
    const { trail, propagators, clauses } = this.kernel;
    const stamp = ++this.stamp;
    const assumptions: Lit[] = [];
    for (let lit = pending.pop(); lit !== undefined; lit = pending.pop()) {
      const variable = lit >> 1;
      if (this.stamps[variable] === stamp || trail.levels[variable] === 0) continue;
      this.stamps[variable] = stamp;
      const reason = propagators.reasonOf(variable);
      if (reason !== DECIDED) {
        for (let i = 0; i < clauses.memory[reason]; i++) pending.push(clauses.memory[reason + HEADER + i]);
      } else assumptions.push(trail.lits[trail.positions[variable]]);
    }
    return assumptions;
  }
}

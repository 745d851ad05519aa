import { HEADER, NO_CONFLICT } from "./clauses.ts";
import type { Kernel } from "./kernel.ts";
import type { Lit } from "./literal.ts";
import { DECIDED } from "./trail.ts";

const never = (): boolean => false;

/** What follows from some assumptions without any search, and from which of them. Nothing is learnt from it. */
export class Lookahead {
  /** Made when the first cause is traced, which most looks never ask for. */
  private stamps: Int32Array | undefined;
  private stamp = 0;
  /** The literals that clashed in the last supposition that failed, and the one supposed, if it was false already. */
  private clash: { readonly lits: Lit[]; readonly supposed: Lit[] } = { lits: [], supposed: [] };
  private floor = 0;

  private constructor(private readonly kernel: Kernel) {}

  /** Assumes each group in turn. Undefined if that already fails. The caller goes back to the root afterwards. */
  static under(kernel: Kernel, groups: readonly (readonly Lit[])[]): Lookahead | undefined {
    while (!kernel.refuted && kernel.step() > 0);
    if (kernel.refuted) return undefined;
    const ahead = new Lookahead(kernel);
    return groups.every((group) => ahead.suppose(group)) ? ahead : undefined;
  }

  /** Assumes some more. False if that fails at once. Either way, `retract` takes it back. */
  suppose(lits: readonly Lit[]): boolean {
    const { trail, propagators } = this.kernel;
    trail.openLevel();
    for (const lit of lits) {
      if (trail.values[lit] === 0) trail.assign(lit, DECIDED);
      else if (trail.values[lit] < 0) {
        this.clash = { lits: [lit], supposed: [lit] };
        return false;
      }
    }
    const conflict = propagators.propagate();
    if (conflict !== NO_CONFLICT) this.clash = { lits: this.literalsOf(conflict), supposed: [] };
    return conflict === NO_CONFLICT;
  }

  retract(): void {
    this.kernel.backtrack(this.kernel.trail.level - 1);
  }

  /** What `look` sees while `lits` are supposed. It is told whether they stand. */
  trying<Result>(lits: readonly Lit[], look: (stands: boolean) => Result): Result {
    const result = look(this.suppose(lits));
    this.retract();
    return result;
  }

  /** All that holds by now is left out of causes from here on. */
  takeForGranted(): void {
    this.floor = this.kernel.trail.level;
  }

  /** 1 if true, -1 if false, and 0 if open. */
  stateOf(lit: Lit): number {
    return this.kernel.trail.values[lit];
  }

  /** When a literal became true, the lower the sooner; -1 if it is not true. */
  timeOf(lit: Lit): number {
    const { values, positions } = this.kernel.trail;
    return values[lit] > 0 ? positions[lit >> 1] : -1;
  }

  /** The time at which the next literal will become true. */
  get now(): number {
    return this.kernel.trail.size;
  }

  /** The literals that have become true from some time on, in order. Good until the next change. */
  since(time: number): Int32Array {
    return this.kernel.trail.lits.subarray(time, this.now);
  }

  /** The assumptions from which `lit` follows, directly or because its opposite fails at once, if it does. */
  support(lit: Lit): Lit[] | undefined {
    if (this.stateOf(lit) !== 0) return this.stateOf(lit) > 0 ? this.trace([lit], never) : undefined;
    const causes = this.trying([lit ^ 1], (stands) => (stands ? undefined : this.causesOfFailure()));
    return causes?.filter((cause) => cause !== (lit ^ 1));
  }

  /** What made a true literal so, nearest first: assumptions, and literals at which `stops` ends the search. */
  causesOf(lit: Lit, stops: (cause: Lit) => boolean = never): Lit[] {
    return this.trace([lit], (cause) => cause !== lit && stops(cause));
  }

  /** The same for the supposition that has just failed. */
  causesOfFailure(stops: (cause: Lit) => boolean = never): Lit[] {
    return [...this.trace([...this.clash.lits], stops), ...this.clash.supposed];
  }

  private literalsOf(clause: number): Lit[] {
    const { memory } = this.kernel.clauses;
    return Array.from(memory.subarray(clause + HEADER, clause + HEADER + memory[clause]));
  }

  private trace(pending: Lit[], stops: (cause: Lit) => boolean): Lit[] {
    const { trail, propagators, clauses } = this.kernel;
    this.stamps ??= new Int32Array(this.kernel.variables);
    const [stamps, stamp] = [this.stamps, ++this.stamp];
    const causes: Lit[] = [];
    for (let next = 0; next < pending.length; next++) {
      const variable = pending[next] >> 1;
      if (stamps[variable] === stamp || trail.levels[variable] <= this.floor) continue;
      stamps[variable] = stamp;
      const lit = trail.lits[trail.positions[variable]];
      const reason = stops(lit) ? DECIDED : propagators.reasonOf(variable);
      if (reason === DECIDED) causes.push(lit);
      else for (let i = 0; i < clauses.memory[reason]; i++) pending.push(clauses.memory[reason + HEADER + i]);
    }
    return causes;
  }
}

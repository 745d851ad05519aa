import { type Lit, not, TRUE } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Solver } from "../sat/solver.ts";
import type { Trail } from "../sat/trail.ts";

/** A limit is [size, most, guard, ...literals] in one list. */
const HEADER = 3;

/** Keeps all of a model's limits on how many of some literals are true. One costs far less to build than its clauses. */
export class Tallies implements Propagator {
  private readonly limits: number[] = [];
  private readonly watch: (lit: Lit, tag: number) => void;

  constructor(solver: Solver) {
    this.watch = solver.addPropagator(this);
  }

  /** While `guard` is true, at most `most` of `lits` are. They are all open, and `most` is 1 or more. */
  add(lits: readonly Lit[], most: number, guard: Lit): void {
    const { limits, watch } = this;
    const limit = limits.length;
    limits.push(lits.length, most, guard);
    for (let i = 0; i < lits.length; i++) {
      limits.push(lits[i]);
      watch(lits[i], limit);
    }
    if (guard !== TRUE) watch(guard, limit);
  }

  propagate(search: Search, tags: readonly number[]): void {
    for (let i = 0; i < tags.length && !search.failed; i++) this.examine(search, tags[i]);
  }

  explain(trail: Trail, limit: number, position: number): Lit[] {
    const causes = this.trueBefore(trail, limit, position);
    causes.push(this.limits[limit + 2]);
    return causes;
  }

  private examine(search: Search, limit: number): void {
    const { limits } = this;
    const { trail } = search;
    const { values } = trail;
    const guard = limits[limit + 2];
    if (values[guard] < 0) return;
    const end = limit + HEADER + limits[limit];
    const most = limits[limit + 1];
    let count = 0;
    for (let i = limit + HEADER; i < end; i++) if (values[limits[i]] > 0) count++;
    search.charge(limits[limit]);
    if (count > most) search.imply(not(guard), this.trueBefore(trail, limit, trail.size));
    if (count !== most || values[guard] === 0) return;
    for (let i = limit + HEADER; i < end; i++) if (values[limits[i]] === 0) search.implyLazily(not(limits[i]), limit);
  }

  private trueBefore(trail: Trail, limit: number, position: number): Lit[] {
    const { limits } = this;
    const lits: Lit[] = [];
    for (let i = limit + HEADER, end = i + limits[limit]; i < end; i++)
      if (trail.valueBefore(limits[i], position) > 0) lits.push(limits[i]);
    return lits;
  }
}

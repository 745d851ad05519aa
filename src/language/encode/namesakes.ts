// Two groups whose totals equal one hidden number have equal totals, whatever that number is. The search would find
// that out one value at a time.
import type { GroupTotals } from "../../model/group-totals.ts";
import type { Model } from "../../model/model.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Amount } from "./amount.ts";

interface Name {
  readonly number: Amount;
  readonly totals: GroupTotals;
  /** By point. Every clause on them is true if they mean that the point's total is the number. */
  readonly lits: readonly Lit[];
}

/** As many as a cipher has letters. */
const MOST_NAMES = 26;

/** Repeats the demands on group totals and hidden numbers in terms of those names. It only saves time. */
export class Namesakes {
  private readonly names: Name[] = [];

  constructor(private readonly model: Model) {}

  equal(a: Amount, b: Amount, unless: readonly Lit[]): void {
    const [number, { source }] = a.source.isFree ? [a, b] : [b, a];
    if (!number.source.isFree || !source.ofGroup) return;
    const name = this.nameOf(number, source.ofGroup.totals);
    if (name) this.model.clause([...unless, name.lits[source.ofGroup.point]]);
  }

  differ(a: Amount, b: Amount, unless: readonly Lit[]): void {
    const [first, second] = [a.source.ofGroup, b.source.ofGroup];
    const notBoth = (one: Lit, other: Lit): void => this.model.clause([...unless, not(one), not(other)]);
    for (const { number, totals, lits } of this.names) {
      if (first?.totals === totals && second?.totals === totals) notBoth(lits[first.point], lits[second.point]);
      const rival = number === a && this.names.find((name) => name.number === b && name.totals === totals);
      if (rival) for (const [point, lit] of lits.entries()) notBoth(lit, rival.lits[point]);
    }
  }

  private nameOf(number: Amount, totals: GroupTotals): Name | undefined {
    const known = this.names.find((name) => name.number === number && name.totals === totals);
    if (known || this.names.length >= MOST_NAMES) return known;
    const lits = this.model.bools(totals.graph.size);
    for (const [edge, [from, to]] of totals.graph.edges.entries()) {
      this.model.solver.addClause([not(lits[from]), lits[to]], totals.link[edge]);
      this.model.solver.addClause([not(lits[to]), lits[from]], totals.link[edge]);
    }
    this.names.push({ number, totals, lits });
    return this.names.at(-1);
  }
}

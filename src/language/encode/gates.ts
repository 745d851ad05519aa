import type { Model } from "../../model/model.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";

/** More than there are literals. */
const STRIDE = 2 ** 24;

const keyOf = (lits: readonly Lit[]): string | number =>
  lits.length === 2
    ? Math.min(lits[0], lits[1]) * STRIDE + Math.max(lits[0], lits[1])
    : Int32Array.from(lits).sort().join();

/** Names formulas, each only once, so that rules which ask the same share what the solver learns about it. */
export class Gates {
  private readonly known = new Map<string | number, Lit>();

  constructor(readonly model: Model) {}

  or(lits: readonly Lit[]): Lit {
    const open: Lit[] = [];
    for (let i = 0; i < lits.length; i++) {
      const value = this.model.solver.fixedValue(lits[i]);
      if (value > 0) return TRUE;
      if (value === 0) open.push(lits[i]);
    }
    if (open.length <= 1) return open[0] ?? FALSE;
    return this.named(keyOf(open), () => this.model.or(open));
  }

  and(lits: readonly Lit[]): Lit {
    return not(this.or(lits.map(not)));
  }

  both(a: Lit, b: Lit): Lit {
    return a === TRUE || a === b ? b : b === TRUE ? a : this.and([a, b]);
  }

  either(a: Lit, b: Lit): Lit {
    return not(this.both(not(a), not(b)));
  }

  choose(condition: Lit, yes: Lit, no: Lit): Lit {
    return yes === no ? yes : this.either(this.both(condition, yes), this.both(not(condition), no));
  }

  xor(a: Lit, b: Lit): Lit {
    if (a <= FALSE || b <= FALSE) return not(a ^ b);
    return this.named(`${a}^${b}`, () => this.model.xor(a, b));
  }

  /** A clause that only says what a new variable means, and so holds whatever is switched off. */
  define(lits: readonly Lit[]): void {
    this.model.solver.addClause(lits);
  }

  private named(key: string | number, make: () => Lit): Lit {
    const lit = this.known.get(key) ?? make();
    this.known.set(key, lit);
    return lit;
  }
}

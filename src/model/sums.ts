import { type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Trail } from "../sat/trail.ts";
import type { Model } from "./model.ts";

/** A literal that adds `weight`, a whole number of either sign, to a sum when it is true. */
export interface Term {
  readonly lit: Lit;
  readonly weight: number;
}

/** The weights of the true terms add up to between `least` and `most`. */
export function sumBetween(model: Model, terms: readonly Term[], least: number, most: number): void {
  sumAtMost(model, terms, most);
  sumAtMost(
    model,
    terms.map(({ lit, weight }) => ({ lit, weight: -weight })),
    -least,
  );
}

function sumAtMost(model: Model, terms: readonly Term[], most: number): void {
  const positive = terms
    .filter(({ weight }) => weight !== 0)
    .map(({ lit, weight }) => (weight > 0 ? { lit, weight } : { lit: not(lit), weight: -weight }))
    .sort((a, b) => b.weight - a.weight);
  const limit = terms.reduce((sum, { weight }) => sum - Math.min(weight, 0), most);
  if (limit < 0) model.clause([]);
  else if (positive.reduce((sum, { weight }) => sum + weight, 0) > limit) {
    const watch = model.propagator(new SumLimit(positive, limit));
    for (const { lit } of positive) watch(lit, 0);
  }
}

/** Keeps a sum of positive weights, heaviest first, at or under a limit. */
class SumLimit implements Propagator {
  private readonly lits: Int32Array;
  private readonly weights: Float64Array;

  constructor(
    terms: readonly Term[],
    private readonly limit: number,
  ) {
    this.lits = Int32Array.from(terms, (term) => term.lit);
    this.weights = Float64Array.from(terms, (term) => term.weight);
  }

  propagate(search: Search): void {
    const { lits, weights } = this;
    const { values, size } = search.trail;
    let room = this.limit;
    for (let i = 0; i < lits.length; i++) if (values[lits[i]] > 0) room -= weights[i];
    search.charge(lits.length);
    if (room < 0) search.fail(this.exceeding(search.trail, this.limit, size));
    for (let i = 0; room >= 0 && i < lits.length && weights[i] > room; i++) {
      if (values[lits[i]] === 0) search.implyLazily(not(lits[i]), i);
    }
  }

  explain(trail: Trail, index: number, position: number): Lit[] {
    return this.exceeding(trail, this.limit - this.weights[index], position);
  }

  private exceeding(trail: Trail, limit: number, position: number): Lit[] {
    const causes: Lit[] = [];
    for (let i = 0, sum = 0; sum <= limit && i < this.lits.length; i++) {
      if (trail.valueBefore(this.lits[i], position) <= 0) continue;
      causes.push(this.lits[i]);
      sum += this.weights[i];
    }
    return causes;
  }
}

import { type Lit, not } from "../sat/literal.ts";
import type { Propagator, Search } from "../sat/propagators.ts";
import type { Trail } from "../sat/trail.ts";
import type { Model } from "./model.ts";

/** A literal that, when true, takes some spots for itself. Spots are numbered from 0. */
export interface Claim {
  readonly lit: Lit;
  readonly spots: readonly number[];
}

/** By spot: the literals that claim it. */
export function claimantsOf(model: Model, claims: readonly Claim[], spotCount: number): Lit[][] {
  const claimants = Array.from({ length: spotCount }, (): Lit[] => []);
  for (const { lit, spots } of claims) {
    model.tick();
    for (const spot of spots) claimants[spot].push(lit);
  }
  return claimants;
}

/** No spot is taken twice. It adds no clauses, so a spot may have thousands of claimants. */
export function noSpotShared(model: Model, claims: readonly Claim[], claimants: readonly (readonly Lit[])[]): void {
  const watch = model.propagator(new Exclusion(claims, claimants));
  for (const [i, { lit }] of claims.entries()) watch(lit, i);
}

class Exclusion implements Propagator {
  constructor(
    private readonly claims: readonly Claim[],
    private readonly claimants: readonly (readonly Lit[])[],
  ) {}

  propagate(search: Search, tags: readonly number[]): void {
    const { values } = search.trail;
    for (const tag of tags) {
      const { lit, spots } = this.claims[tag];
      for (const spot of spots) {
        const rivals = this.claimants[spot];
        search.charge(rivals.length);
        for (let i = 0; i < rivals.length; i++) {
          const rival = rivals[i];
          if (values[rival] === 0) search.implyLazily(not(rival), tag);
          else if (values[rival] > 0 && rival !== lit) {
            search.fail([lit, rival]);
            return;
          }
        }
      }
    }
  }

  explain(_: Trail, tag: number): Lit[] {
    return [this.claims[tag].lit];
  }
}

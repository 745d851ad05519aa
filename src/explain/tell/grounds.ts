// A technique only proposes a step. Here the solver confirms it, and finds just what it rests on.

import type { Task } from "../../base/budget.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import type { Entry, Ledger } from "../position.ts";
import { Premises } from "../premises.ts";
import type { Roles } from "../roles.ts";

const WORK_TO_PARE = 200_000;

export interface Grounds {
  readonly uses: readonly Lit[];
  /** The marks that are on the board. */
  readonly earlier: readonly Lit[];
  /** The bookkeeping that it takes over. */
  readonly folded: readonly Lit[];
}

/** Has models of its own, in which nothing is known but what is assumed. */
export class Grounder {
  /** Silent marks that a step has drawn after all. */
  private readonly drawn = new Set<Lit>();
  private readonly bySilent = new Map<Lit, readonly Lit[]>();

  private learner: Premises | undefined;

  constructor(
    readonly roles: Roles,
    private readonly ledger: Ledger,
  ) {}

  /** A second model for searches. What it learns would blur the chains that are read off the first. */
  *searcher(): Task<Premises> {
    const { puzzle, model } = this.roles.premises;
    this.learner ??= yield* Premises.of(puzzle, model.solver.budget, { tagsLayers: true });
    return this.learner;
  }

  /** What was known at a time. A reason reads better if it cites what is made than what is ruled out. */
  knownAt(time: number): Lit[][] {
    const known = this.ledger.known.slice(0, time);
    const { isMade } = this.roles.marks;
    return [known.filter(isMade), [...this.roles.standing], known.filter((lit) => !isMade(lit))];
  }

  /** What `see` makes of the position at a time. Causes then leave out all that was known. */
  look<Result>(time: number, see: (ahead: Lookahead) => Result): Result {
    return this.under(this.knownAt(time), (ahead) => {
      ahead.takeForGranted();
      return see(ahead);
    });
  }

  /** For the entries of one step. Its bookkeeping counts as drawn from now on, if `draws` says so. */
  *groundsOf(entries: readonly Entry[], draws: (lit: Lit) => boolean): Task<Grounds> {
    const { premises } = this.roles;
    const own = new Set(entries.flatMap(({ lits }) => lits));
    const causes = new Set<Lit>();
    for (const entry of entries) for (const lit of yield* this.causesOf(entry)) causes.add(lit);
    const [earlier, folded]: Lit[][] = [[], []];
    for (const lit of causes) {
      if (premises.isSwitch(lit) || own.has(lit)) continue;
      const entry = this.drawn.has(lit) ? undefined : this.ledger.silent.get(lit);
      (entry ? folded : earlier).push(lit);
      for (const cause of entry ? yield* this.causesOfSilent(lit, entry) : []) causes.add(cause);
    }
    for (const lit of folded) if (draws(lit)) this.drawn.add(lit);
    return { uses: [...causes].filter(premises.isSwitch), earlier, folded };
  }

  private under<Result>(groups: readonly (readonly Lit[])[], see: (ahead: Lookahead) => Result): Result {
    const seen = this.roles.premises.model.solver.lookAhead(groups, (ahead) => ({ result: see(ahead) }));
    if (!seen) throw new Error("the tagged model rejects marks that the plain one accepts");
    return seen.result;
  }

  private *causesOfSilent(lit: Lit, entry: Entry): Task<readonly Lit[]> {
    if (!this.bySilent.has(lit)) {
      this.under([...this.knownAt(entry.time), entry.uses], (ahead) => {
        for (const own of entry.lits) if (ahead.valueOf(own) > 0) this.bySilent.set(own, ahead.causesOf(own));
      });
    }
    const causes = this.bySilent.get(lit) ?? (yield* this.causesOf({ ...entry, lits: [lit] }));
    this.bySilent.set(lit, causes);
    return causes;
  }

  private *causesOf({ uses, lits, time }: Entry): Task<Lit[]> {
    const known = this.knownAt(time);
    // The use that it is about goes first, and so is the one that is named if it will do alone.
    const supports = this.under([...known, uses.slice(0, 1), uses], (ahead) => lits.map((lit) => ahead.support(lit)));
    const hard = lits.filter((_, i) => !supports[i]);
    const searched = hard.length > 0 ? yield* this.searched(hard, uses, known.flat()) : [];
    return [...new Set([...supports.flatMap((support) => support ?? []), ...searched])];
  }

  private *searched(lits: readonly Lit[], uses: readonly Lit[], known: readonly Lit[]): Task<Lit[]> {
    const premises = yield* this.searcher();
    const { model } = premises;
    const denied = model.bool();
    model.clause([not(denied), ...lits.map(not)]);
    const outcome = yield* premises.ask([...known, ...uses, denied], Number.POSITIVE_INFINITY);
    if (outcome.status !== "unsat") throw new Error("a step does not follow from its reasons");
    const core = new Set(outcome.core);
    const workLimit = model.solver.statistics.work + WORK_TO_PARE;
    const kept = yield* premises.shrink(
      [denied],
      [...uses, ...known].filter((lit) => core.has(lit)),
      () => model.solver.statistics.work > workLimit,
    );
    model.require(not(denied));
    return kept;
  }
}

// A technique only proposes a step. Here the solver confirms it, and finds just what it rests on.

import type { Task } from "../../base/budget.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import type { Branch } from "../find/lead.ts";
import type { Entry, Ledger } from "../position.ts";
import { Premises } from "../premises.ts";
import type { Roles } from "../roles.ts";

export const WORK_TO_PARE = 60_000;
const CONFLICTS_TO_CONFIRM = 1000;
const MOST_CASES = 2000;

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

  private latest: { time: number; marks: Int8Array[] } | undefined;
  private learner: Premises | undefined;

  constructor(
    readonly roles: Roles,
    private readonly ledger: Ledger,
  ) {}

  /** How much its solvers have done so far. */
  get work(): number {
    return this.roles.premises.model.solver.statistics.work + (this.learner?.model.solver.statistics.work ?? 0);
  }

  /** A second model for searches. What it learns would blur the chains that are read off the first. */
  private *searcher(): Task<Premises> {
    const { puzzle, model } = this.roles.premises;
    this.learner ??= yield* Premises.of(puzzle, model.solver.budget, { tagsLayers: true });
    this.learner.likely = this.ledger.solution;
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

  /** By layer: the marks at a time, with those that go without saying. */
  marksAt(time: number): readonly Int8Array[] {
    const { marks } = this.roles.premises.model;
    if (this.latest?.time !== time)
      this.latest = {
        time,
        marks: this.look(time, (ahead) => marks.map((lits) => Int8Array.from(lits, (lit) => ahead.stateOf(lit)))),
      };
    return this.latest.marks;
  }

  /**
   * For the entries of one step. `proved` has the causes of the first, if they are known. The step's bookkeeping
   * counts as drawn from now on, if `draws` says so.
   */
  *groundsOf(entries: readonly Entry[], draws: (lit: Lit) => boolean, proved?: readonly Lit[]): Task<Grounds> {
    const { premises } = this.roles;
    const own = new Set(entries.flatMap(({ lits }) => lits));
    const causes = new Set(proved);
    for (const entry of entries.slice(proved ? 1 : 0)) for (const lit of yield* this.causesOf(entry)) causes.add(lit);
    const [earlier, folded]: Lit[][] = [[], []];
    for (const lit of causes) {
      const entry = this.drawn.has(lit) ? undefined : this.ledger.silent.get(lit);
      if (!premises.isSwitch(lit) && !own.has(lit)) (entry ? folded : earlier).push(lit);
      for (const cause of entry ? yield* this.causesOfSilent(lit, entry) : []) causes.add(cause);
    }
    for (const lit of [...folded.filter(draws), ...own]) this.drawn.add(lit);
    return { uses: [...causes].filter(premises.isSwitch), earlier, folded };
  }

  under<Result>(groups: readonly (readonly Lit[])[], see: (ahead: Lookahead) => Result): Result {
    const seen = this.roles.premises.model.solver.lookAhead(groups, (ahead) => ({ result: see(ahead) }));
    if (!seen) throw new Error("the tagged model rejects marks that the plain one accepts");
    return seen.result;
  }

  private *causesOfSilent(lit: Lit, entry: Entry): Task<readonly Lit[]> {
    if (!this.bySilent.has(lit)) {
      this.under([...this.knownAt(entry.time), entry.uses], (ahead) => {
        for (const own of entry.lits) if (ahead.stateOf(own) > 0) this.bySilent.set(own, ahead.causesOf(own));
      });
    }
    const causes = this.bySilent.get(lit) ?? (yield* this.causesOf({ ...entry, lits: [lit] }));
    this.bySilent.set(lit, causes);
    return causes;
  }

  private *causesOf({ uses, lits, time, ways }: Entry): Task<Lit[]> {
    const known = this.knownAt(time);
    // The use that it is about goes first, and so is the one that is named if it will do alone.
    const [causes, hard] = this.under([...known, uses.slice(0, 1), uses], (ahead) => {
      const found = new Set<Lit>();
      const rest = lits.filter(
        (lit) => !addAll(found, ways && ahead.stateOf(lit) === 0 ? undefined : ahead.support(lit)),
      );
      const isShown = rest.length === 0 || (ways && byCases(ahead, ways.branch, rest, found, { left: MOST_CASES }));
      return [found, isShown ? [] : rest] as const;
    });
    if (hard.length === 0) return [...causes];
    const { model } = yield* this.searcher();
    const denied = model.bool();
    model.clause([not(denied), ...hard.map(not)]);
    addAll(causes, yield* this.neededAgainst([denied], [...uses, ...known.flat()]));
    model.require(not(denied));
    return [...causes];
  }

  /**
   * Some of `premises` that clash with `fixed`. More uses are added if a technique has overlooked one, or if the proof
   * is slow without them, as it can be where little holds a loop together.
   */
  *coreAgainst(fixed: readonly Lit[], premises: readonly Lit[]): Task<Lit[]> {
    const searcher = yield* this.searcher();
    const widest = [...new Set([...premises, ...searcher.switches])];
    for (const [tried, conflicts] of [
      [premises, CONFLICTS_TO_CONFIRM],
      [widest, Number.POSITIVE_INFINITY],
    ] as const) {
      searcher.aim();
      const outcome = yield* searcher.ask([...tried.toReversed(), ...fixed], conflicts);
      const core = outcome.status === "unsat" && new Set(outcome.core);
      if (core) return tried.filter((lit) => core.has(lit));
    }
    throw new Error("a step does not follow from the rules");
  }

  /** The same, less those that it can do without. */
  *neededAgainst(fixed: readonly Lit[], premises: readonly Lit[], work = WORK_TO_PARE): Task<Lit[]> {
    const core = yield* this.coreAgainst(fixed, premises);
    const searcher = yield* this.searcher();
    const { solver } = searcher.model;
    const workLimit = solver.statistics.work + work;
    return yield* searcher.shrink(fixed, core, () => solver.statistics.work > workLimit);
  }
}

function addAll(set: Set<Lit>, lits: readonly Lit[] | undefined): boolean {
  for (const lit of lits ?? []) set.add(lit);
  return lits !== undefined;
}

/** Whether every case fails or has all of `lits`. It gathers the assumptions that this takes. */
function byCases(
  ahead: Lookahead,
  branch: Branch,
  lits: readonly Lit[],
  causes: Set<Lit>,
  cases: { left: number },
): boolean {
  const open = lits.filter((lit) => ahead.stateOf(lit) <= 0 || !addAll(causes, ahead.causesOf(lit)));
  if (open.length === 0) return true;
  const [split] = branch(ahead) ?? [];
  if (split === undefined || --cases.left < 0) return false;
  const isShown = [split, not(split)].every((lit) =>
    ahead.trying([lit], (stands) =>
      stands ? byCases(ahead, branch, open, causes, cases) : addAll(causes, ahead.causesOfFailure()),
    ),
  );
  for (const lit of [split, not(split)]) causes.delete(lit);
  return isShown;
}

// Lays a what-if out link by link. Where nothing more follows at once, a link is a what-if of its own.
import type { Task } from "../../base/budget.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import { type Argument, argumentOf, type Inference, inferenceFor, joined, toldLinks } from "../argument.ts";
import { type Allowance, allowed } from "../thrift.ts";
import { type Grounder, WORK_TO_PARE } from "./grounds.ts";

export interface Link extends Inference {
  /** Why the opposite of its one mark fails, if it does not follow at once. */
  readonly trial?: Chain;
}

export interface Chain {
  readonly supposed: Lit;
  readonly links: readonly Link[];
  readonly breach: Inference;
}

/** Nobody follows more. What is left then is told as one search, with all its reasons. */
const INNER_TRIALS: Allowance = { most: 60, least: 10, halvedAt: 3_000_000 };
const WORK_TO_PARE_A_CASE: Allowance = { most: WORK_TO_PARE, least: 2000, halvedAt: 800_000 };
const MOST_TRIALS_COMPARED = 8;

const sizeOf = ({ links }: Argument): number => links.length;

export class ChainMaker {
  constructor(
    private readonly grounder: Grounder,
    private readonly time: number,
    private trialsLeft = allowed(INNER_TRIALS, grounder.work),
  ) {}

  /** It has made all the inner trials that it may. */
  get isSpent(): boolean {
    return this.trialsLeft <= 0;
  }

  /** `outer` has the marks of the chains round this one. */
  *refuting(supposed: Lit, allUses: readonly Lit[], outer: readonly Lit[] = []): Task<Chain> {
    const held = [...outer, supposed];
    const links: Link[] = [];
    for (let uses = allUses; ; ) {
      const seen = this.look(held, uses, (ahead, stands, start) =>
        stands ? { found: this.implied(ahead, start, held) } : argumentOf(this.grounder.roles, ahead),
      );
      if ("breach" in seen) return pruned(supposed, [...links, ...seen.links], seen.breach);
      links.push(...seen.found);
      held.push(...seen.found.flatMap(({ lits }) => lits));
      let next = this.trialsLeft > 0 ? this.failing(held, uses) : undefined;
      if (next === undefined) {
        uses = yield* this.searched(held, uses);
        const isOneDemand = uses.filter((use) => !this.grounder.roles.isRoutine(use)).length <= 1;
        next = isOneDemand || this.trialsLeft <= 0 ? undefined : this.split(held, uses);
        if (next === undefined) return pruned(supposed, links, yield* this.breachOf(held, uses));
      }
      this.trialsLeft--;
      const trial = yield* this.refuting(next, uses, held);
      const needs = needsOf(trial).filter((lit) => held.includes(lit));
      // It failed without what was tried.
      if (!needsOf(trial).includes(next)) return pruned(supposed, [...links, ...trial.links], trial.breach);
      links.push({ uses: trial.breach.uses, lits: [not(next)], needs, trial });
      held.push(not(next));
    }
  }

  /** All that a chain rests on: its uses, and what was known before. */
  *causesOf(chain: Chain): Task<Lit[]> {
    const uses = [...new Set(usesOfChain(chain))];
    const causes = new Set(uses);
    /** The suppositions under which only a search finds the breach. */
    const unseen: Lit[][] = [];
    const replay = (ahead: Lookahead, { supposed, links }: Chain, outer: readonly Lit[]): void => {
      const held = [supposed];
      let stands = ahead.suppose(held);
      for (const { trial } of links) {
        if (!trial || !stands) continue;
        replay(ahead, trial, [...outer, ...held]);
        held.push(not(trial.supposed));
        stands = ahead.suppose([not(trial.supposed)]);
      }
      if (stands) unseen.push([...outer, ...held]);
      else for (const lit of ahead.causesOfFailure()) causes.add(lit);
      for (const _ of held) ahead.retract();
    };
    const known = this.grounder.knownAt(this.time);
    this.grounder.under([...known, uses], (ahead) => replay(ahead, chain, []));
    for (const held of unseen)
      for (const lit of yield* this.grounder.coreAgainst([...uses, ...held], known.flat())) causes.add(lit);
    const wasKnown = new Set(known.flat());
    return [...causes].filter((lit) => wasKnown.has(lit) || this.grounder.roles.premises.isSwitch(lit));
  }

  private look<Result>(
    held: readonly Lit[],
    uses: readonly Lit[],
    see: (ahead: Lookahead, stands: boolean, start: number) => Result,
  ): Result {
    return this.grounder.look(this.time, (ahead) => {
      const { now } = ahead;
      return see(ahead, ahead.suppose([...held, ...uses]), now);
    });
  }

  private implied(ahead: Lookahead, start: number, held: readonly Lit[]): Inference[] {
    const { roles } = this.grounder;
    const marks = [...ahead.since(start)].filter((lit) => roles.premises.isMark(lit) && !held.includes(lit));
    return marks.map((lit) => inferenceFor(roles, ahead, lit));
  }

  private openIn(ahead: Lookahead, uses: readonly Lit[]): Lit[] {
    const { roles } = this.grounder;
    const isSpreading = uses.some(
      (use) => roles.scopeOf(use).length === 0 || roles.premises.useOf(use).forms.some(({ kind }) => kind === "group"),
    );
    const marks = isSpreading
      ? roles.premises.markLits.filter(roles.marks.isMade)
      : uses.flatMap((use) => roles.scopeOf(use));
    return [...new Set(marks)].filter((lit) => ahead.stateOf(lit) === 0);
  }

  /** A mark that fails at once. One whose opposite fails as well ends the chain, and else a short trial that gives much. */
  private failing(held: readonly Lit[], uses: readonly Lit[]): Lit | undefined {
    const { roles } = this.grounder;
    return this.look(held, uses, (ahead) => {
      const tried = (lit: Lit): Argument | undefined =>
        ahead.trying([lit], (stands) => (stands ? undefined : argumentOf(roles, ahead)));
      const trials = this.openIn(ahead, uses)
        .flatMap((lit) => [lit, not(lit)])
        .flatMap((lit) => {
          const argument = tried(lit);
          return argument ? { lit, size: sizeOf(argument) + toldLinks(roles, argument).main.length } : [];
        })
        .sort((a, b) => a.size - b.size);
      const ending = trials.find(({ lit }) => trials.some((other) => other.lit === not(lit)));
      const ranked = trials.slice(0, MOST_TRIALS_COMPARED).map(({ lit, size }) => ({
        lit,
        rank: size - Math.log2(this.gainOf(ahead, not(lit))),
      }));
      return (ending ?? ranked.sort((a, b) => a.rank - b.rank)[0])?.lit;
    });
  }

  private gainOf(ahead: Lookahead, lit: Lit): number {
    const { now } = ahead;
    return ahead.trying([lit], () => ahead.now - now);
  }

  /** The mark that settles most, either way. */
  private split(held: readonly Lit[], uses: readonly Lit[]): Lit | undefined {
    return this.look(held, uses, (ahead) => {
      const open = this.openIn(ahead, uses);
      const gains = open.map((lit) => this.gainOf(ahead, lit) * this.gainOf(ahead, not(lit)));
      return open[gains.indexOf(Math.max(...gains))];
    });
  }

  private knownWith(held: readonly Lit[]): Lit[] {
    return [...this.grounder.knownAt(this.time).flat(), ...held];
  }

  /** The uses that a search needs to find a breach, with the routine ones last. */
  private *searched(held: readonly Lit[], uses: readonly Lit[]): Task<Lit[]> {
    const { grounder } = this;
    const { isRoutine } = grounder.roles;
    const needed = yield* grounder.neededAgainst(
      this.knownWith(held),
      uses,
      allowed(WORK_TO_PARE_A_CASE, grounder.work),
    );
    return needed.toSorted((a, b) => Number(isRoutine(a)) - Number(isRoutine(b)));
  }

  private *breachOf(held: readonly Lit[], uses: readonly Lit[]): Task<Inference> {
    const core = yield* this.grounder.coreAgainst(uses, this.knownWith(held));
    return { uses, lits: [], needs: core.filter((lit) => held.includes(lit)) };
  }
}

const needsOf = ({ links, breach }: Chain): Lit[] => [breach, ...links].flatMap(({ needs }) => needs);

/** Only the links that the breach needs. */
function pruned(supposed: Lit, links: readonly Link[], breach: Inference): Chain {
  const needed = new Set(breach.needs);
  const kept: Link[] = [];
  for (const link of links.toReversed()) {
    if (!link.lits.some((lit) => needed.has(lit))) continue;
    for (const lit of link.needs) needed.add(lit);
    const [next] = kept;
    if (next && !next.trial && !link.trial) kept.splice(0, 1, ...joined([link, next]));
    else kept.unshift(link);
  }
  return { supposed, links: kept, breach };
}

export const usesOfChain = ({ links, breach }: Chain): Lit[] => [
  ...breach.uses,
  ...links.flatMap(({ uses, trial }) => (trial ? usesOfChain(trial) : uses)),
];

import type { Task } from "../base/budget.ts";
import type { Board } from "../puzzle/board.ts";
import type { RuleUse } from "../puzzle/encoding.ts";
import { YES } from "../puzzle/marks.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Lookahead } from "../sat/lookahead.ts";
import type { Fact, Premises } from "./premises.ts";

/**
 * How a step was found: it follows at once, its opposite fails at once, or its opposite fails case by case.
 * A `choice` is no deduction: it picks among solutions that count as the same.
 */
export type Method = "direct" | "trial" | "cases" | "choice";

/** `conclusions` follow from `uses` and `earlier` alone. */
export interface Step {
  readonly uses: readonly RuleUse[];
  readonly earlier: readonly Fact[];
  /** The mark that the argument is about. The other conclusions follow from it at once. */
  readonly target: Fact;
  readonly conclusions: readonly Fact[];
  readonly method: Method;
  /** How hard it is: the weights of `uses`, and something for many earlier marks and for the method. */
  readonly weight: number;
}

/** A mark with premises that force it, which may still hold some that are not needed. */
interface Lead {
  readonly target: Lit;
  readonly premises: readonly Lit[];
  readonly weight: number;
  readonly method: Method;
}

/** Where to stop caring: how heavy a step may be, and how many conflicts one mark may take to prove. */
export interface Ceiling {
  readonly weight: number;
  readonly conflicts: number;
}

const METHOD_WEIGHTS: Readonly<Record<Method, number>> = { direct: 0, choice: 0, trial: 1, cases: 2 };
const MARKS_TO_A_WEIGHT = 6;
const MOST_WEIGHT_OF_MARKS = 3;
const DIRECT_LEADS_TRACED = 40;
/** A direct step that weighs no more than this is taken without looking for a lighter one. */
const OBVIOUS_WEIGHT = 2;
const LEADS_SHRUNK = 3;
/** If the best lead is this many times too heavy, the others are taken to be too heavy as well. */
const HOPELESS = 1.25;
const CASE_LEADS_WANTED = 12;
const WORK_TO_LIGHTEN = 400_000;
const CONFLICTS_TO_CONFIRM = 2000;

/** Finds the easiest next step, again and again. */
export class Reasoner {
  /** The marks that are made, and those that are ruled out. A reason reads better if it cites the former. */
  private readonly settled: [made: Lit[], ruledOut: Lit[]] = [[], []];
  /** The open marks as one solution has them. They say what is worth trying to prove, and are never a premise. */
  private readonly targets: Set<Lit>;
  /** The solutions that count as the same as that one, and that no choice has ruled out yet. */
  private images: Set<Lit>[];
  /** Obvious steps that an earlier look found. They need no new look. */
  private obvious: Lead[] = [];

  /** `solutions` agree with `start`. There are several only if they count as one. */
  constructor(
    private readonly premises: Premises,
    start: readonly Int8Array[],
    solutions: readonly Board[],
    private readonly ceiling: Ceiling = { weight: Number.POSITIVE_INFINITY, conflicts: Number.POSITIVE_INFINITY },
  ) {
    this.settle(premises.litsOf(start));
    // Whichever of them the solver found first, the path is the same.
    const inOrder = solutions.toSorted((a, b) => (a.views[0].marks.join() < b.views[0].marks.join() ? -1 : 1));
    [this.targets, ...this.images] = inOrder.map(
      ({ views }) => new Set(premises.litsOf(views.map(({ marks }) => marks))),
    );
    premises.likely = [...this.targets];
    for (const lit of [...this.known, ...premises.goWithoutSaying(this.known)]) this.targets.delete(lit);
  }

  private get known(): Lit[] {
    return this.settled.flat();
  }

  private settle(lits: readonly Lit[]): void {
    for (const lit of lits) this.settled[this.premises.factOf(lit)?.value === YES ? 0 : 1].push(lit);
  }

  /** Nothing is left that might be forced. */
  get finished(): boolean {
    return this.targets.size === 0;
  }

  /** Undefined when nothing more is forced, or nothing within the ceiling's conflicts. A step above its weight ends the path. */
  *next(): Task<Step | undefined> {
    this.obvious = this.obvious.filter(({ target }) => this.targets.has(target));
    let leads = this.obvious.length > 0 ? this.obvious : this.quickLeads();
    const choice = leads.length === 0 ? this.choice() : undefined;
    if (choice) return this.take(choice);
    if (leads.length === 0) leads = yield* this.leadsByCases();
    if (leads.length === 0) return undefined;
    this.obvious = leads.filter(({ weight, method }) => weight <= OBVIOUS_WEIGHT && method === "direct");
    let best = yield* this.lightened(leads[0], HOPELESS * this.ceiling.weight);
    for (const lead of leads.slice(1, LEADS_SHRUNK)) {
      if (best.weight <= OBVIOUS_WEIGHT || best.weight > HOPELESS * this.ceiling.weight) break;
      const rival = yield* this.lightened(lead, best.weight - 1);
      if (rival.weight < best.weight) best = rival;
    }
    return this.take(best);
  }

  private leadOf(target: Lit, premises: readonly Lit[], method: Method): Lead {
    const marks = premises.filter((lit) => !this.premises.isSwitch(lit)).length;
    const load = Math.min(MOST_WEIGHT_OF_MARKS, Math.floor(marks / MARKS_TO_A_WEIGHT));
    return { target, premises, method, weight: this.premises.weightOf(premises) + load + METHOD_WEIGHTS[method] };
  }

  /** Of equally light steps, one that draws something comes before one that only rules out. */
  private easiestFirst(leads: Lead[]): Lead[] {
    const rulesOut = ({ target }: Lead): number => Number(this.premises.factOf(target)?.value !== YES);
    return leads.sort(
      (a, b) => a.weight - b.weight || rulesOut(a) - rulesOut(b) || a.premises.length - b.premises.length,
    );
  }

  private quickLeads(): Lead[] {
    const { model, switches } = this.premises;
    const look = (ahead: Lookahead): Lead[] => {
      const leads: Lead[] = [];
      const follow = (targets: readonly Lit[], method: Method): void => {
        for (const target of targets) {
          const premises = ahead.support(target);
          if (premises) leads.push(this.leadOf(target, premises, method));
          model.tick();
        }
      };
      const targets = [...this.targets];
      const implied = targets.filter((lit) => ahead.timeOf(lit) >= 0).sort((a, b) => ahead.timeOf(a) - ahead.timeOf(b));
      follow(implied.slice(0, DIRECT_LEADS_TRACED), "direct");
      const others = targets.filter((lit) => ahead.timeOf(lit) < 0);
      if (!leads.some(({ weight }) => weight <= OBVIOUS_WEIGHT)) follow(others, "trial");
      return leads;
    };
    const leads = model.solver.lookAhead([...this.settled, switches], look);
    if (!leads) throw new Error("the tagged model rejects marks that the plain one accepts");
    return this.easiestFirst(leads);
  }

  private choice(): Lead | undefined {
    const target = [...this.targets].find((lit) => this.images.some((image) => !image.has(lit)));
    if (target === undefined) return undefined;
    this.images = this.images.filter((image) => image.has(target));
    return this.leadOf(target, [], "choice");
  }

  private *leadsByCases(): Task<Lead[]> {
    const leads: Lead[] = [];
    const held = [...this.known, ...this.premises.switches];
    for (
      let conflicts = 10;
      leads.length === 0 && !this.finished && conflicts <= this.ceiling.conflicts;
      conflicts *= 3
    ) {
      for (const target of this.targets) {
        const outcome = yield* this.premises.ask([not(target), ...held], conflicts);
        if (outcome.status === "sat") {
          for (const lit of this.targets) if (outcome.values[lit] < 0) this.targets.delete(lit);
        } else if (outcome.status === "unsat") {
          const premises = outcome.core.filter((lit) => lit !== not(target));
          if (leads.push(this.leadOf(target, premises, "cases")) === CASE_LEADS_WANTED) break;
        }
        yield;
      }
    }
    return this.easiestFirst(leads);
  }

  /** Marks that are on the board cost a player nothing, so all of them may stand in for a use of a rule. */
  private *lightened(lead: Lead, useless: number): Task<Lead> {
    const { premises, known } = this;
    const all = lead.premises.filter(premises.isSwitch);
    if (all.length <= 1) return lead;
    const work = (): number => premises.model.solver.statistics.work;
    const workLimit = work() + WORK_TO_LIGHTEN;
    const uses = yield* premises.shrink(
      [not(lead.target), ...known],
      all,
      (needed) => premises.weightOf(needed) > useless || work() > workLimit,
    );
    if (uses.length === all.length) return lead;
    const outcome = yield* premises.ask([not(lead.target), ...uses, ...known], CONFLICTS_TO_CONFIRM);
    if (outcome.status !== "unsat") return lead;
    const kept = outcome.core.filter((lit) => lit !== not(lead.target));
    return this.easiestFirst([lead, this.leadOf(lead.target, kept, lead.method)])[0];
  }

  private take({ target, premises: lits, method, weight }: Lead): Step {
    const { premises, targets } = this;
    const uses = lits.filter(premises.isSwitch);
    const earlier = lits.filter((lit) => !premises.isSwitch(lit));
    const follows = (ahead: Lookahead): Lit[] => [...targets].filter((lit) => ahead.timeOf(lit) >= 0);
    const conclusions = premises.model.solver.lookAhead([[...earlier, target], uses], follows) ?? [target];
    for (const lit of conclusions) targets.delete(lit);
    this.settle(conclusions);
    return {
      uses: premises.usesOf(uses),
      earlier: premises.factsOf(earlier),
      target: premises.factsOf([target])[0],
      conclusions: premises.factsOf(conclusions),
      method,
      weight,
    };
  }
}

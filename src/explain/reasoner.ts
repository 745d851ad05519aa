import type { Task } from "../base/budget.ts";
import type { Board } from "../puzzle/board.ts";
import type { Lit } from "../sat/literal.ts";
import { CaseFinder } from "./find/cases.ts";
import { CoverFinder } from "./find/covers.ts";
import { directLeads, jointLeads } from "./find/direct.ts";
import { Foci } from "./find/foci.ts";
import { type Lead, leadOf } from "./find/lead.ts";
import { optionLeads } from "./find/options.ts";
import { crossingLeads, neckLeads } from "./find/parts.ts";
import { sequelOf } from "./find/sequels.ts";
import { sweptMarks, trialLeads } from "./find/trials.ts";
import { WayFinder } from "./find/ways.ts";
import { type Entry, Position } from "./position.ts";
import type { Fact, Premises } from "./premises.ts";
import { difficultyOf, HEAVIEST, LONGEST_CHAIN } from "./rating.ts";
import type { TechniqueId } from "./techniques.ts";

export interface Step {
  readonly technique: TechniqueId;
  /** Several, where one technique goes on from its own marks. */
  readonly leads: readonly Lead[];
  readonly entries: readonly Entry[];
  /** The mark that the argument is about. */
  readonly target: Fact;
  readonly conclusions: readonly Fact[];
  /** How hard it is to see. */
  readonly weight: number;
}

/** Where to stop caring: how heavy a step may be, and how many conflicts one mark may take to prove. */
export interface Ceiling {
  readonly weight: number;
  readonly conflicts: number;
  /** The most that the chain of a what-if may have. By default any number. */
  readonly links?: number;
  /** It only matters how far the steps get, so most are made in bulk and not returned. For a weight that allows what-ifs. */
  readonly isHasty?: boolean;
}

const NO_CEILING: Ceiling = { weight: Number.POSITIVE_INFINITY, conflicts: Number.POSITIVE_INFINITY };
const MOST_MARKS_THAT_COUNT = 8;
/** A what-if up to this weight says more than a list of the ways that two rules leave. */
const LONGEST_PLAIN_WHAT_IF = 12;

/** More than any promise, so that a long what-if is taken only where no short one of its difficulty is open. */
const FOR_A_LONG_CHAIN = 20;

/** Finds the easiest next step, again and again. */
export class Reasoner {
  readonly position: Position;
  /** The solution that it works towards. */
  readonly aim: Board;
  /** All that it has concluded from, in order, told or not. */
  readonly taken: Lead[] = [];
  private readonly foci: Foci;
  private readonly ways: WayFinder;
  private readonly covers: CoverFinder;
  private readonly cases: CaseFinder;
  /** The solutions that count as the same as the one aimed at, and that no choice has ruled out yet. */
  private images: Set<Lit>[];
  private direct: { time: number; leads: Lead[] } | undefined;
  /** The cells of the latest step. A player looks there first. */
  private latest: ReadonlySet<number> = new Set();

  /** `solutions` agree with `start`. There are several only if they count as one. `premises` has its layers tagged. */
  constructor(
    premises: Premises,
    start: readonly Int8Array[],
    solutions: readonly Board[],
    private readonly ceiling = NO_CEILING,
  ) {
    // Whichever of them the solver found first, the path is the same.
    const [aim, ...images] = solutions.toSorted((a, b) => (a.views[0].marks.join() < b.views[0].marks.join() ? -1 : 1));
    this.images = images.map(({ views }) => new Set(premises.litsOf(views.map(({ marks }) => marks))));
    this.aim = aim;
    this.position = new Position(premises, start, aim);
    this.foci = new Foci(this.position);
    this.ways = new WayFinder(this.position, this.foci);
    this.covers = new CoverFinder(this.position);
    this.cases = new CaseFinder(this.position);
  }

  /** Undefined when nothing more is forced, or nothing under the ceiling. `isDone` ends the search before that. */
  *next(isDone = (): boolean => false): Task<Step | undefined> {
    const { position, ceiling } = this;
    for (let [heaviest, rounds] = [0, 0]; ; ) {
      if (ceiling.isHasty) this.sweep();
      // Bookkeeping that builds on more bookkeeping is a chain of thought, though none of it is drawn.
      const carried = Math.max(heaviest, rounds);
      const unsaid = position.unsaid.shift();
      if (unsaid) {
        const technique = position.roles.marks.isPencilled(unsaid.lits[0]) ? "last-value" : "direct";
        return this.stepOf([leadOf(technique, [], unsaid.lits)], [unsaid], carried);
      }
      position.keepBooks();
      if (position.unsaid.length > 0) continue;
      const leads = isDone() || position.targets.size === 0 ? [] : yield* this.leads();
      if (leads.length === 0) return undefined;
      const shown = leads.filter((lead) => !this.isBookkeeping(lead));
      const isPlain = ({ technique, weight }: Lead): boolean => technique !== "what-if" && weight <= ceiling.weight;
      if (shown.length > 0 && !(ceiling.isHasty && shown.every(isPlain)))
        return this.take(shown, ceiling.isHasty ? 0 : carried);
      for (const lead of leads) {
        const { uses, lits, notes = [], weight, ways } = lead;
        this.taken.push(lead);
        position.addSilently(uses, [...lits, ...notes], ways);
        heaviest = Math.max(heaviest, weight);
      }
      rounds++;
      yield;
    }
  }

  private sweep(): void {
    const { position, ceiling } = this;
    position.add([], sweptMarks(position, ceiling.weight, ceiling.links ?? Number.POSITIVE_INFINITY));
    position.keepBooks();
    position.unsaid.length = 0;
  }

  private isBookkeeping({ technique, lits, weight }: Lead): boolean {
    const { position } = this;
    const { marks } = position.roles;
    // People note the numbers that a cell can take, but seldom the symbols.
    const isOfSymbols = lits.every((lit) => marks.kindOf(lit) === "options") && weight <= HEAVIEST.easy;
    return technique !== "what-if" && (lits.every(marks.isNeverDrawn) || (isOfSymbols && position.onlyNarrows(lits)));
  }

  private directLeads(): Lead[] {
    const time = this.position.known.length;
    if (this.direct?.time !== time) this.direct = { time, leads: directLeads(this.position) };
    return this.direct.leads;
  }

  /** Those of the least difficulty that has any. */
  private *leads(): Task<Lead[]> {
    const { position, ceiling } = this;
    // A free choice comes only after all that can be found, so the ceiling must not bring it forward.
    const heaviest = this.images.length > 0 ? Number.POSITIVE_INFINITY : ceiling.weight;
    const finders: [upTo: number, find: () => Lead[]][] = [
      [0, () => this.directLeads()],
      [HEAVIEST.easy, () => jointLeads(position)],
      [HEAVIEST.easy, () => this.ways.alone()],
      [HEAVIEST.easy, () => trialLeads(position)],
      [
        HEAVIEST.medium,
        () => [
          ...this.covers.leads(),
          ...crossingLeads(position),
          ...neckLeads(position),
          ...this.ways.withNeighbours(),
          ...this.ways.pointing(),
        ],
      ],
    ];
    const found: Lead[] = [];
    for (const [upTo, find] of finders) {
      if (found.some(({ weight }) => weight <= HEAVIEST.easy) || upTo > heaviest) break;
      found.push(...find());
      yield;
    }
    // A what-if is what no technique finds.
    const named = found.filter(({ technique }) => technique !== "what-if");
    if (named.length === 0 && heaviest > HEAVIEST.easy) named.push(...optionLeads(position, this.foci));
    const isLong = found.every(({ weight }) => weight > LONGEST_PLAIN_WHAT_IF);
    if (named.length === 0 && isLong && heaviest > HEAVIEST.medium) named.push(...this.ways.underAnotherRule());
    const leads = named.length > 0 ? named : found.length > 0 ? found : (this.choice() ?? []);
    if (leads.length === 0 && ceiling.weight > HEAVIEST.easy)
      leads.push(...(yield* this.cases.leads(ceiling.conflicts, ceiling.isHasty ? ceiling.weight : undefined)));
    const least = difficultyOf(Math.min(...leads.map(({ weight }) => weight)));
    return leads.filter(({ weight }) => difficultyOf(weight) === least);
  }

  private choice(): Lead[] | undefined {
    const { targets, roles } = this.position;
    const open = [...targets].filter((lit) => this.images.some((image) => !image.has(lit)));
    const target = open.find(roles.marks.isMade) ?? open[0];
    if (target === undefined) return undefined;
    this.images = this.images.filter((image) => image.has(target));
    return [leadOf("free-choice", [], [target])];
  }

  /** A light step that draws much, near the last one, comes first. */
  private best(leads: readonly Lead[]): Lead {
    const { marks } = this.position.roles;
    const rank = ({ weight, lits, promise = 0, links = 0 }: Lead): number => {
      const isMereNote = this.position.onlyNarrows(lits);
      const gain = Math.min(MOST_MARKS_THAT_COUNT, lits.length) / 3 + Number(!lits.every(marks.rulesOut));
      return (
        weight +
        (isMereNote ? HEAVIEST.easy : 0) +
        (links > LONGEST_CHAIN ? FOR_A_LONG_CHAIN : 0) -
        gain -
        promise -
        Number(this.isNear(lits))
      );
    };
    const ranks = leads.map(rank);
    return leads[ranks.indexOf(Math.min(...ranks))];
  }

  private isNear(lits: readonly Lit[]): boolean {
    return lits.some((lit) => this.position.roles.marks.cellsOf(lit).some((cell) => this.latest.has(cell)));
  }

  /** Where the ways of its place give more than it does, or are what it comes to, they are the step. */
  private widened(lead: Lead): Lead {
    if (lead.ways || lead.isTried || lead.uses.length === 0 || !["direct", "ways"].includes(lead.technique))
      return lead;
    const wider = this.ways.at(lead.uses[0], lead.technique === "ways" && lead.uses.length > 1);
    const covers = wider && lead.lits.every((lit) => wider.lits.includes(lit));
    const gains = covers && (lead.technique === "ways" || wider.lits.length > lead.lits.length);
    return gains ? { ...wider, weight: Math.max(lead.weight, Math.min(wider.weight, HEAVIEST.easy)) } : lead;
  }

  private take(open: readonly Lead[], carried: number): Step {
    const { position } = this;
    const [leads, entries]: [Lead[], Entry[]] = [[], []];
    const { marks } = position.roles;
    const belongs = ({ lits: [lit] }: Entry): boolean => !marks.isPencilled(lit) || this.isNear([lit]);
    for (let lead: Lead | undefined = this.widened(this.best(open)); lead; ) {
      this.taken.push(lead);
      this.latest = new Set(lead.lits.flatMap((lit) => marks.cellsOf(lit)));
      // The crosses that follow from its own marks are bookkeeping.
      const lits: Lit[] = [];
      const unseen = lead.technique === "what-if" ? [] : lead.lits.filter(marks.isNeverDrawn);
      const crosses = lead.lits.filter((lit) => marks.rulesOut(lit) && !unseen.includes(lit));
      for (const some of [lead.lits.filter((lit) => !marks.rulesOut(lit)), crosses]) {
        const own = some.filter((lit) => position.stateOf(lit) === 0);
        if (own.length === 0) continue;
        lits.push(...own);
        entries.push(position.add(lead.uses, own, lead.ways));
        position.keepBooks();
        while (position.unsaid.length > 0 && belongs(position.unsaid[0])) entries.push(...position.unsaid.splice(0, 1));
        if (position.unsaid.length > 0) break;
      }
      leads.push({ ...lead, lits });
      position.addSilently(lead.uses, [...unseen, ...(lead.notes ?? [])], lead.ways);
      position.keepBooks();
      lead = position.unsaid.length > 0 ? undefined : sequelOf(position, leads, () => this.directLeads());
    }
    return this.stepOf(leads, entries, carried);
  }

  private stepOf(leads: readonly Lead[], entries: readonly Entry[], carried: number): Step {
    const { premises } = this.position;
    const [{ technique, lits }] = leads;
    const weight = Math.max(carried, ...leads.map((lead) => lead.weight));
    const conclusions = premises.factsOf(entries.flatMap((entry) => entry.lits));
    return { technique, leads, entries, weight, conclusions, target: premises.factsOf([lits[0]])[0] };
  }
}

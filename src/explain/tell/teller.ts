import type { Budget, Task } from "../../base/budget.ts";
import type { Place } from "../../grid/place.ts";
import { type RuleUse, tuningOf } from "../../puzzle/encoding.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lead, Ways } from "../find/lead.ts";
import type { Ledger } from "../position.ts";
import { type Fact, Premises } from "../premises.ts";
import { HEAVIEST } from "../rating.ts";
import type { Step } from "../reasoner.ts";
import { formsOf, Roles } from "../roles.ts";
import { ChainMaker, usesOfChain } from "./chain.ts";
import { linksIn, sayWhatIf, type ToldLink, tellChain } from "./chain-words.ts";
import { Grounder } from "./grounds.ts";
import { sayFacts } from "./mark-words.ts";
import { concluding, Scene } from "./scene.ts";
import { sayStep } from "./step-words.ts";
import { saySettled, type ToldWay, tellWays } from "./way-words.ts";

/** A step in words. `conclusions` follow from `uses` and `earlier` alone. */
export interface ToldStep extends Step {
  readonly text: string;
  /** All its marks in words, where `text` only points to them. */
  readonly unsaid?: string;
  readonly rules: readonly string[];
  readonly uses: readonly RuleUse[];
  readonly earlier: readonly Fact[];
  /** Where to look. */
  readonly at: Place;
  readonly chain?: readonly ToldLink[];
  readonly ways?: readonly ToldWay[];
}

/** The ids of some rules, with those that they take for granted, in the genre's order. */
function leanedOn({ genre }: Puzzle, own: readonly string[]): string[] {
  const ids = new Set(own);
  for (const id of ids)
    for (const other of tuningOf(genre).rules.find((rule) => rule.id === id)?.leansOn ?? []) ids.add(other);
  return genre.rules.map(({ id }) => id).filter((id) => ids.has(id));
}

/** Puts the steps of one reasoner into words, in their order. With a model of its own it leaves their path alone. */
export class Teller {
  private readonly shown = new Set<Ways>();

  private constructor(
    private readonly grounder: Grounder,
    private readonly ledger: Ledger,
  ) {}

  static *of(puzzle: Puzzle, ledger: Ledger, budget: Budget): Task<Teller> {
    const premises = yield* Premises.of(puzzle, budget, { tagsLayers: true });
    return new Teller(new Grounder(new Roles(premises), ledger), ledger);
  }

  *tell(step: Step): Task<ToldStep> {
    const { grounder } = this;
    const { premises, marks } = grounder.roles;
    const [[lead], [first]] = [step.leads, step.entries];
    const scene = new Scene(grounder, first.time);
    const maker = new ChainMaker(grounder, first.time);
    const trial = step.technique === "what-if" ? yield* maker.refuting(not(lead.lits[0]), lead.uses) : undefined;
    const chained = trial ? [...new Set(usesOfChain(trial))] : [];
    const proved = step.technique === "free-choice" ? [] : trial && (yield* maker.causesOf(trial));
    const grounds = yield* grounder.groundsOf(step.entries, this.draws, proved);
    const named = [
      ...step.leads.flatMap(({ uses, ways }) => ways?.about ?? (trial ? [] : uses.slice(0, 1))),
      ...chained,
    ];
    const uses = premises.usesOf([...new Set([...named, ...grounds.uses])]);
    const lits = step.entries.flatMap((entry) => entry.lits);
    const [news, chain] = [scene.news(lits), trial && tellChain(scene, trial)];
    if (lead.ways) this.shown.add(lead.ways);
    const settled = this.settledFor(grounds.folded);
    const prefaces = settled.flatMap(({ scene: then, ways }) => saySettled(then, ways) ?? []).slice(-1);
    if (step.weight > Math.max(lead.weight, HEAVIEST.easy) && prefaces.length === 0)
      prefaces.push(...this.sayNarrowing(grounds.folded, lead));
    const text = chain ? concluding(sayWhatIf(chain), news) : sayStep(scene, step.leads, grounds, lits, prefaces);
    const surveys = [...settled, ...(lead.ways && lead.ways.all.length > 1 ? [{ scene, ways: lead.ways }] : [])];
    return {
      ...step,
      text,
      unsaid: !text.includes("as shown") ? undefined : sayFacts(scene.puzzle, scene.facts(marks.worthSaying(lits))),
      rules: rulesOf(scene, lead, uses, chain?.at(-1)?.rule),
      uses,
      earlier: scene.facts(grounds.earlier),
      conclusions: scene.facts([...lits, ...grounds.folded.filter(this.draws)]),
      at: placeOf(scene, step, named, grounds.uses, [...grounds.earlier, ...lits]),
      ...(chain && { chain }),
      ...(surveys.length > 0 && { ways: surveys.flatMap((own) => tellWays(own.scene, own.ways)) }),
    };
  }

  /** Whether the chain of a what-if has more than so many links, which is much quicker to find than all its reasons. */
  *isLonger({ leads: [lead], entries: [{ time }] }: Step, links: number): Task<boolean> {
    const maker = new ChainMaker(this.grounder, time, links);
    const trial = yield* maker.refuting(not(lead.lits[0]), lead.uses);
    return maker.isSpent || linksIn(tellChain(new Scene(this.grounder, time), trial)) > links;
  }

  /** Whether a piece of bookkeeping is drawn with the step that needs it. */
  private readonly draws = (lit: Lit): boolean => {
    const { premises, marks } = this.grounder.roles;
    return premises.isMark(lit) && !marks.isPencilled(lit) && !marks.isNeverDrawn(lit) && !this.ledger.givens.has(lit);
  };

  /** For a step that is heavier than it looks: the latest place whose ways had to be gone through before it. */
  private sayNarrowing(folded: readonly Lit[], { uses }: Lead): string[] {
    const entries = folded.flatMap((lit) => this.ledger.silent.get(lit) ?? []).sort((a, b) => b.time - a.time);
    const entry = entries.find(({ ways }) => ways && !uses.includes(ways.about[0]));
    const use = entry?.ways?.about[0];
    return entry && use !== undefined
      ? [`First see which ways are left for ${new Scene(this.grounder, entry.time).subject(use)}.`]
      : ["First rule out, round by round, what cannot stand in the highlighted places."];
  }

  /** The ways that settled some bookkeeping, for the first step that needs it. */
  private settledFor(folded: readonly Lit[]): { scene: Scene; ways: Ways }[] {
    const entries = [...new Set(folded.flatMap((lit) => this.ledger.silent.get(lit) ?? []))];
    return entries
      .sort((a, b) => a.time - b.time)
      .flatMap((entry) => {
        if (!entry.ways || this.shown.has(entry.ways) || entry.lits.some(this.grounder.roles.premises.isMark))
          return [];
        this.shown.add(entry.ways);
        return { scene: new Scene(this.grounder, entry.time), ways: entry.ways };
      });
  }
}

function rulesOf(scene: Scene, lead: Lead, uses: readonly RuleUse[], breaks?: string): string[] {
  const { puzzle } = scene;
  const own = uses.flatMap((use) => [use.rule.id, ...formsOf(use, "leaning").flatMap(({ on }) => on)]);
  const broken = lead.uses.length === 0 ? scene.ruleAgainst(lead.lits[0])?.id : breaks;
  const rules = leanedOn(puzzle, broken === undefined ? own : [...own, broken]);
  return lead.technique === "free-choice" || rules.length === 0 ? puzzle.genre.rules.map(({ id }) => id) : rules;
}

/** The places of the demands that are named, and the marks. Bookkeeping would light up half the grid. */
function placeOf(
  scene: Scene,
  { leads }: Step,
  named: readonly Lit[],
  uses: readonly Lit[],
  lits: readonly Lit[],
): Place {
  const { roles } = scene;
  const [{ part, uses: own }] = leads;
  if (part) {
    const isOfDots = formsOf(scene.use(own[0]), "sides").some(({ lattice }) => lattice.kind === "dots");
    return joinPlaces([isOfDots ? { dots: part } : { cells: part }, scene.placeOf([], leads[0].lits)]);
  }
  const counted = leads.flatMap(({ cover }) => (cover ? [...cover.needy, ...cover.limiting] : []));
  const others = uses.filter((use) => roles.isMain(use) || roles.isStanding(use));
  return scene.placeOf([...named, ...counted.flatMap((count) => count.uses), ...others], lits);
}

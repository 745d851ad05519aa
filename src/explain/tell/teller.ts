import type { Budget, Task } from "../../base/budget.ts";
import type { Place } from "../../grid/place.ts";
import { firstViolation } from "../../puzzle/board.ts";
import { type RuleUse, tuningOf } from "../../puzzle/encoding.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Ledger } from "../position.ts";
import { type Fact, Premises } from "../premises.ts";
import type { Step } from "../reasoner.ts";
import { formsOf, Roles } from "../roles.ts";
import { ChainMaker, usesOfChain } from "./chain.ts";
import { type ToldLink, tellChain } from "./chain-words.ts";
import { Grounder } from "./grounds.ts";
import { sayFacts } from "./mark-words.ts";
import { concluding, Scene } from "./scene.ts";
import { sayPlainly, sayReason } from "./step-words.ts";
import { type ToldWay, tellWays } from "./way-words.ts";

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

function sayWhatIf([first, ...links]: readonly ToldLink[], news: readonly string[]): string {
  const end = links[links.length - 1].text.replace(/^But then /, "");
  const lead = links.length > 1 ? `After ${links.length - 1} forced ${links.length === 2 ? "move" : "moves"},` : "Then";
  return concluding([`${first.text} ${lead} ${end} So`, `${first.text} ${lead} a rule breaks. So`], news);
}

/** Puts the steps of one reasoner into words, in their order. With a model of its own it leaves their path alone. */
export class Teller {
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
    const { roles } = grounder;
    const { premises, marks } = roles;
    const { puzzle } = premises;
    const [[lead], [{ time }]] = [step.leads, step.entries];
    const scene = new Scene(grounder, time);
    const isChoice = step.technique === "free-choice";
    const trial =
      step.technique === "what-if"
        ? yield* new ChainMaker(grounder, time).refuting(not(lead.lits[0]), lead.uses)
        : undefined;
    const entries = step.entries.map((entry, i) =>
      trial && i === 0 ? { ...entry, uses: [...new Set(usesOfChain(trial))] } : entry,
    );
    const draws = (lit: Lit): boolean =>
      premises.isMark(lit) && !marks.isPencilled(lit) && !marks.isNeverDrawn(lit) && !this.ledger.givens.has(lit);
    const grounds = yield* grounder.groundsOf(isChoice ? entries.slice(1) : entries, draws);
    const named = [
      ...step.leads.flatMap(({ uses, ways }) => ways?.about ?? uses.slice(0, 1)),
      ...(trial ? entries[0].uses : []),
    ];
    const uses = premises.usesOf([...new Set([...named, ...grounds.uses])]);
    const lits = entries.flatMap((entry) => entry.lits);
    const news = scene.news(lits);
    const chain = trial && tellChain(scene, trial);
    const own = uses.filter(({ enabled }) => !roles.isFilling(enabled));
    const broken = lead.uses.length === 0 ? firstViolation(puzzle, scene.with([not(lits[0])]).board)?.rule : undefined;
    const ids = [
      ...own.flatMap((use) => [use.rule.id, ...formsOf(use, "points").flatMap(({ leansOn }) => leansOn)]),
      ...(broken ? [broken] : []),
    ];
    const rules = leanedOn(puzzle, ids);
    const sentence = (puzzle.genre.rules.find(({ id }) => id === broken) ?? puzzle.genre.rules[0]).sentence;
    const openings =
      lead.uses.length > 0 || isChoice
        ? sayReason(scene, step.leads, grounds)
        : sayPlainly(scene, grounds.uses, sentence);
    const text = chain ? sayWhatIf(chain, news) : concluding(openings, news);
    const conclusions = premises.factsOf([...lits, ...grounds.folded.filter(draws)]);
    const part =
      formsOf(scene.use(lead.uses[0] ?? premises.switches[0]), "sides")[0]?.lattice.kind === "dots"
        ? { dots: lead.part }
        : { cells: lead.part };
    return {
      ...step,
      text,
      unsaid: text.includes(news[0]) ? undefined : sayFacts(puzzle, premises.factsOf(marks.worthSaying(lits))),
      rules: isChoice || rules.length === 0 ? puzzle.genre.rules.map(({ id }) => id) : rules,
      uses,
      earlier: premises.factsOf(grounds.earlier),
      conclusions,
      at: joinPlaces([this.placeOf(scene, step, named, grounds.uses, [...grounds.earlier, ...lits]), part]),
      ...(chain && { chain }),
      ...(lead.ways && { ways: tellWays(scene, lead.ways) }),
    };
  }

  /** The places of the demands that are named, and the marks. Bookkeeping would light up half the grid. */
  private placeOf(
    scene: Scene,
    { leads }: Step,
    named: readonly Lit[],
    uses: readonly Lit[],
    lits: readonly Lit[],
  ): Place {
    const { roles } = scene;
    const counted = leads.flatMap(({ cover }) => (cover ? [...cover.needy, ...cover.limiting] : []));
    const others = leads[0].part ? [] : uses.filter((use) => roles.isMain(use) || roles.isStanding(use));
    return scene.placeOf([...named, ...counted.flatMap((count) => count.uses), ...others], lits);
  }
}

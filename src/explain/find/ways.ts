import { groupBy } from "../../base/lists.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import { argumentOf, toldLinks, usesIn } from "../argument.ts";
import type { Position } from "../position.ts";
import { formsOf, hasForm } from "../roles.ts";
import type { Foci, Focus } from "./foci.ts";
import { forRivals, type Lead, leadOf, type Way, weightOfMany } from "./lead.ts";
import { Strikes } from "./strikes.ts";
import { commonTo, MOST_WAYS_LISTED, type Survey, surveyOf } from "./survey.ts";

const MOST_WAYS_BARRED = 12;
/** A way that a neighbour rules out may first have a line or the like go on so many times. */
const MOST_ROUTINE_LINKS = 2;
const MOST_WAYS_UNDER_A_RULE = 8;
const UNDER_A_RULE = 9;
const [FOR_A_NEIGHBOUR, FOR_A_PAIR] = [2, 3];

const gainOf = (lead: Lead | undefined): number => (lead ? lead.lits.length + (lead.notes?.length ?? 0) / 100 : 0);

/** All ways to fill one place agree. */
export class WayFinder {
  /** By focus: its latest survey, and how many marks near it were open then. */
  private readonly surveys = new Map<Focus, { open: number; survey: Survey }>();
  private readonly surroundings = new Map<Focus, readonly Lit[]>();

  constructor(
    private readonly position: Position,
    private readonly foci: Foci,
  ) {}

  /** What each place gives by itself. */
  alone(foci = this.foci.singles()): Lead[] {
    return this.position.look((ahead) => foci.flatMap((focus) => this.leadOf(focus, this.survey(ahead, focus)) ?? []));
  }

  /** The most that the place of one use gives, with or without its neighbours. */
  at(use: Lit, withNeighbours: boolean): Lead | undefined {
    const foci = this.foci.of(use);
    return [...this.alone(foci), ...(withNeighbours ? this.withNeighbours(foci) : [])].sort(
      (a, b) => gainOf(b) - gainOf(a),
    )[0];
  }

  /** What two clues give together, and what a place gives once its neighbours have ruled out some of its ways. */
  withNeighbours(foci = [...this.foci.singles(), ...this.foci.pairs()]): Lead[] {
    const { position } = this;
    return position.look((ahead) => {
      const surveyed = foci.map((plain) => {
        const { isWhole, ways } = this.survey(ahead, plain);
        const isFew = isWhole && (!plain.scope || ways.length <= MOST_WAYS_BARRED);
        const focus = isFew || plain.about.length > 1 ? plain : this.foci.widened(plain);
        return { focus, survey: this.survey(ahead, focus) };
      });
      ahead.suppose(position.roles.local);
      const verdicts = new Map<string, Way>();
      return surveyed.flatMap(({ focus, survey }) => {
        const plain =
          survey.isWhole && (focus.about.length > 1 || focus.isWidened) ? this.leadOf(focus, survey) : undefined;
        const most = focus.scope ? MOST_WAYS_BARRED : MOST_WAYS_LISTED;
        if (!survey.isWhole || survey.ways.length < 2 || survey.ways.length > most) return plain ?? [];
        const ways = survey.ways.map((way) => {
          const key = `${way.choices}|${way.marks}`;
          if (!verdicts.has(key)) verdicts.set(key, this.tried(ahead, way));
          return verdicts.get(key) ?? way;
        });
        const common = commonTo(ways.filter(({ barredBy }) => !barredBy));
        const barred = ways.some(({ barredBy }) => barredBy)
          ? this.leadOf(focus, { ...survey, ways, common })
          : undefined;
        return (gainOf(barred) > gainOf(plain) ? barred : plain) ?? [];
      });
    });
  }

  /** All ways of a cage or a line may put some number into one row, which then has no other. */
  pointing(): Lead[] {
    const { position } = this;
    const { roles } = position;
    const strikes = new Strikes(position);
    return position.look((ahead) =>
      this.foci.singles().flatMap((focus) => {
        const survey = this.survey(ahead, focus);
        if (!survey.isWhole || survey.ways.length < 2 || !focus.scope?.some(roles.marks.isPencilled)) return [];
        const made = survey.ways.map(({ marks }) => marks.filter(roles.marks.isMade));
        const common = strikes.commonTo(made).filter((lit) => !focus.scope?.includes(not(lit)));
        if (common.length === 0) return [];
        const helpers = [...focus.helpers, ...strikes.usesFor(made.flat(), common)];
        const lead = this.leadOf(
          { ...focus, helpers, scope: [...focus.scope, ...common.map(not)] },
          { ...survey, common },
        );
        return lead?.ways
          ? { ...lead, weight: lead.weight + FOR_A_NEIGHBOUR, ways: { ...lead.ways, isPointing: true } }
          : [];
      }),
    );
  }

  /** A place with very many ways may have just a few that also keep one other rule. */
  underAnotherRule(): Lead[] {
    const { position } = this;
    const { premises, roles } = position;
    return position.look((ahead) =>
      this.foci.singles().flatMap((focus) => {
        const plain = this.survey(ahead, focus);
        if (plain.isWhole && plain.ways.length <= MOST_WAYS_BARRED) return [];
        const near = focus.scope ? new Set(focus.scope.flatMap((lit) => roles.usesAt(lit))) : roles.switches;
        const others = [...near].filter((use) => roles.isMain(use) && !hasForm(premises.useOf(use), "group", "sides"));
        const byRule = groupBy(others, (use) => premises.useOf(use).rule);
        byRule.delete(premises.useOf(focus.about[0]).rule);
        return [...byRule.values()].flatMap((uses) => {
          premises.model.tick();
          const stricter = { ...focus, helpers: [...focus.helpers, ...uses] };
          const survey = surveyOf(position, ahead, stricter, false);
          const isFew = survey.isWhole && survey.ways.length <= MOST_WAYS_UNDER_A_RULE;
          const lead = isFew ? this.leadOf(stricter, survey) : undefined;
          if (!lead?.ways) return [];
          const touches = (use: Lit): boolean =>
            roles.scopeOf(use).some((lit) => lead.lits.includes(lit) || lead.lits.includes(not(lit)));
          const ways = { ...lead.ways, under: uses.find(touches) ?? uses[0] };
          return { ...lead, ways, weight: UNDER_A_RULE + weightOfMany(survey.branches / MOST_WAYS_UNDER_A_RULE) };
        });
      }),
    );
  }

  /** A way is ruled out only if it breaks a demand outright, or after a line or the like has gone on a little. */
  private tried(ahead: Lookahead, way: Way): Way {
    const { roles, truth } = this.position;
    if (way.choices.every((lit) => truth[lit] > 0)) return way;
    const argument = ahead.trying([...way.choices, ...way.marks], (stands) =>
      stands ? undefined : argumentOf(roles, ahead),
    );
    const { main, routine } = argument ? toldLinks(roles, argument) : { main: [], routine: [] };
    if (!argument?.breach.uses.length || main.length > 0 || routine.length > MOST_ROUTINE_LINKS) return way;
    const marks = [...new Set([...way.marks, ...argument.links.flatMap(({ lits }) => lits)])];
    return { ...way, marks, barredBy: usesIn(argument) };
  }

  private survey(ahead: Lookahead, focus: Focus): Survey {
    const { position, surroundings } = this;
    if (focus.scope && !surroundings.has(focus))
      surroundings.set(focus, [
        ...new Set([...focus.scope, ...focus.helpers.flatMap((use) => position.roles.scopeOf(use))]),
      ]);
    const open = surroundings.get(focus)?.filter((lit) => position.stateOf(lit) === 0).length ?? -position.known.length;
    const known = this.surveys.get(focus);
    if (known?.open === open) return known.survey;
    position.premises.model.tick();
    const survey = surveyOf(position, ahead, focus, focus.about.length === 1 && !focus.isWidened);
    this.surveys.set(focus, { open, survey });
    return survey;
  }

  /** The orders of one set of numbers are seen together, so they count for little. */
  private setsIn(ways: readonly Way[], orders: number): number {
    const sets = new Set(ways.map(({ marks }) => `${this.position.roles.marks.valuesOf(marks)}`));
    return Math.max(sets.size, Math.sqrt(orders) / 2);
  }

  private leadOf(
    { about, helpers, scope, isWidened, branch }: Focus,
    { ways, isWhole, common }: Survey,
  ): Lead | undefined {
    const { roles, premises, targets, stateOf } = this.position;
    const { marks } = roles;
    const isOwn = (lit: Lit): boolean =>
      !scope || !marks.rulesOut(lit) || !marks.isPencilled(lit) || scope.includes(not(lit));
    const lits = marks.worthSaying(common.filter((lit) => targets.has(lit) && isOwn(lit)));
    const [live, barred] = [ways.filter(({ barredBy }) => !barredBy), ways.filter(({ barredBy }) => barredBy)];
    const isNamed = isWhole && live.length === 1 && formsOf(premises.useOf(about[0]), "choice").some(({ say }) => say);
    const notes = isNamed ? live[0].choices.filter((lit) => stateOf(lit) === 0 && !premises.isMark(lit)) : [];
    if (lits.length + notes.length === 0) return undefined;
    const count = isWhole ? ways.length : 2 * MOST_WAYS_LISTED;
    const spread = weightOfMany(scope?.some(marks.isPencilled) ? this.setsIn(ways, count) : count / 2);
    const help = Math.max(
      barred.length > 0 || isWidened ? FOR_A_NEIGHBOUR : 0,
      forRivals(this.position, premises.useOf(about[0])),
    );
    const extra = about.length > 1 ? FOR_A_PAIR + Math.min(3, spread) : spread + help;
    const uses = [...new Set([...about, ...helpers, ...barred.flatMap(({ barredBy = [] }) => barredBy)])];
    return { ...leadOf("ways", uses, lits, extra), notes, ways: { about, all: ways, isWhole, branch } };
  }
}

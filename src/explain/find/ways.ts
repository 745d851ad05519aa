import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import { argumentOf, toldLinks, usesIn } from "../argument.ts";
import type { Position } from "../position.ts";
import { formsOf } from "../roles.ts";
import { Foci, type Focus } from "./foci.ts";
import { type Lead, leadOf, type Way, weightOfMany } from "./lead.ts";

const MOST_WAYS_LISTED = 24;
const MOST_WAYS_BARRED = 12;
const MOST_BRANCHES = 160;
const MOST_BRANCHES_FOR_CANDIDATES = 900;
/** A way that a neighbour rules out may first have a line or the like go on so many times. */
const MOST_ROUTINE_LINKS = 2;
const [FOR_A_PAIR, FOR_A_NEIGHBOUR] = [3, 2];

interface Survey {
  readonly ways: readonly Way[];
  readonly isWhole: boolean;
  /** The marks that all ways have. */
  readonly common: readonly Lit[];
}

/** Goes through the ways of one focus, as far as its branches last. */
class Walk {
  private readonly choices: Lit[] = [];

  constructor(
    private readonly position: Position,
    private readonly ahead: Lookahead,
    private readonly focus: Focus,
    private readonly start: number,
    private branches: number,
  ) {}

  /** Adds ways until there are `wanted`. True if it has seen all that there are. */
  collect(ways: Way[], wanted: number, isReversed = false): boolean {
    const { ahead, choices } = this;
    const options = this.focus.branch(ahead);
    if (!options)
      return ways.push({ choices: [...choices], marks: this.position.marksSince(ahead, this.start) }) < wanted;
    return (isReversed ? options.toReversed() : options).every((option) => {
      if (--this.branches < 0) return false;
      choices.push(option);
      const isDone = ahead.trying([option], (stands) => !stands || this.collect(ways, wanted, isReversed));
      choices.pop();
      return isDone;
    });
  }
}

const commonTo = ([first, ...others]: readonly Way[]): Lit[] =>
  first ? first.marks.filter((lit) => others.every(({ marks }) => marks.includes(lit))) : [];

function surveyOf(position: Position, ahead: Lookahead, focus: Focus): Survey {
  const { now } = ahead;
  const isPencilled = focus.scope?.some(position.roles.marks.isPencilled) === true;
  const walk = new Walk(position, ahead, focus, now, isPencilled ? MOST_BRANCHES_FOR_CANDIDATES : MOST_BRANCHES);
  return ahead.trying([...focus.about, ...focus.helpers], () => {
    const ways: Way[] = [];
    if (walk.collect(ways, MOST_WAYS_LISTED + 1)) return { ways, isWhole: true, common: commonTo(ways) };
    const last: Way[] = [];
    if (focus.scope) walk.collect(last, 1, true);
    // Too many to list: each mark that those seen share stands if no way lacks it.
    let doubtful = last.length > 0 ? commonTo([...ways, ...last]).filter((lit) => position.targets.has(lit)) : [];
    const common: Lit[] = [];
    for (let lit = doubtful.pop(); lit !== undefined; lit = doubtful.pop()) {
      const others: Way[] = [];
      if (ahead.trying([not(lit)], (stands) => !stands || walk.collect(others, 1))) common.unshift(lit);
      for (const { marks } of others) doubtful = doubtful.filter((mark) => marks.includes(mark));
    }
    return { ways: [...ways.slice(0, 1), ...last], isWhole: false, common };
  });
}

/** All ways to fill one place agree. */
export class WayFinder {
  private readonly foci: Foci;
  /** By focus: its latest survey, and how many marks near it were open then. */
  private readonly surveys = new Map<Focus, { open: number; survey: Survey }>();
  private readonly surroundings = new Map<Focus, readonly Lit[]>();

  constructor(private readonly position: Position) {
    this.foci = new Foci(position);
  }

  /** What a place gives by itself. */
  alone(uses?: readonly Lit[]): Lead[] {
    const foci = uses?.flatMap((use) => this.foci.of(use) ?? []) ?? this.foci.singles();
    return this.position.look((ahead) => foci.flatMap((focus) => this.leadOf(focus, this.survey(ahead, focus)) ?? []));
  }

  /** What two clues give together, and what a place gives once its neighbours have ruled out some of its ways. */
  withNeighbours(): Lead[] {
    const { position } = this;
    return position.look((ahead) => {
      const surveyed = [...this.foci.singles(), ...this.foci.pairs()].map((focus) => ({
        focus,
        survey: this.survey(ahead, focus),
      }));
      ahead.suppose(position.roles.switches);
      const verdicts = new Map<string, Way>();
      return surveyed.flatMap(({ focus, survey }) => {
        const plain = focus.about.length > 1 ? this.leadOf(focus, survey) : undefined;
        if (!survey.isWhole || survey.ways.length < 2 || survey.ways.length > MOST_WAYS_BARRED) return plain ?? [];
        const ways = survey.ways.map((way) => {
          const key = `${way.choices}|${way.marks}`;
          if (!verdicts.has(key)) verdicts.set(key, this.tried(ahead, way));
          return verdicts.get(key) ?? way;
        });
        const common = commonTo(ways.filter(({ barredBy }) => !barredBy));
        const barred = ways.some(({ barredBy }) => barredBy)
          ? this.leadOf(focus, { ways, isWhole: true, common })
          : undefined;
        return (
          (barred && barred.lits.length + (barred.notes?.length ?? 0) > (plain?.lits.length ?? 0) ? barred : plain) ??
          []
        );
      });
    });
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
    const open = surroundings.get(focus)?.filter((lit) => position.valueOf(lit) === 0).length ?? -position.known.length;
    const known = this.surveys.get(focus);
    if (known?.open === open) return known.survey;
    position.premises.model.tick();
    const survey = surveyOf(position, ahead, focus);
    this.surveys.set(focus, { open, survey });
    return survey;
  }

  private leadOf({ about, helpers, scope }: Focus, { ways, isWhole, common }: Survey): Lead | undefined {
    const { roles, premises, targets, valueOf } = this.position;
    const { marks } = roles;
    const isOwn = (lit: Lit): boolean =>
      !scope || !marks.rulesOut(lit) || !marks.isPencilled(lit) || scope.includes(not(lit));
    const lits = marks.worthSaying(common.filter((lit) => targets.has(lit) && isOwn(lit)));
    const [live, barred] = [ways.filter(({ barredBy }) => !barredBy), ways.filter(({ barredBy }) => barredBy)];
    const isNamed = isWhole && live.length === 1 && formsOf(premises.useOf(about[0]), "choice").some(({ say }) => say);
    const notes = isNamed ? live[0].choices.filter((lit) => valueOf(lit) === 0) : [];
    if (lits.length + notes.length === 0) return undefined;
    const count = isWhole ? ways.length : 2 * MOST_WAYS_LISTED;
    // The orders of one set of numbers are seen together.
    const spread = weightOfMany((scope?.some(marks.isPencilled) ? Math.sqrt(count) : count) / 2);
    const help = barred.length > 0 ? FOR_A_NEIGHBOUR : 0;
    const extra = about.length > 1 ? FOR_A_PAIR + Math.min(3, spread) : spread + help;
    const uses = [...new Set([...about, ...helpers, ...barred.flatMap(({ barredBy = [] }) => barredBy)])];
    return { ...leadOf("ways", uses, lits, extra), notes, ways: { about, all: ways, isWhole } };
  }
}

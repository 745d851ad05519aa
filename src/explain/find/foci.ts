// The places whose ways can be gone through: a clue, a room, a line, a group, or two clues that share a mark.

import type { RuleUse } from "../../puzzle/encoding.ts";
import { isNowhere } from "../../puzzle/places.ts";
import { FALSE, type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import type { Position } from "../position.ts";
import { formsOf, hasForm, MOST_PLAIN_CLAUSES, type Roles } from "../roles.ts";
import type { Branch } from "./lead.ts";

export interface Focus {
  readonly about: readonly Lit[];
  /** The uses that a player keeps without thought while trying its ways. */
  readonly helpers: readonly Lit[];
  /** The marks that are its own. Absent where it spreads, as a group does. */
  readonly scope?: readonly Lit[];
  /** Its ways are the options of one choice. */
  readonly isChoice?: boolean;
  /** Its helpers take in the demands on the whole grid. */
  readonly isWidened?: boolean;
  readonly branch: Branch;
}

const MOST_OPEN_MARKS = 30;
const MOST_OPEN_CANDIDATES = 90;
const MOST_OPEN_IN_A_PAIR = 12;

function outwards({ premises, marks }: Roles, use: RuleUse, scope: readonly Lit[]): Lit[] {
  const { grid } = premises.puzzle;
  const [centre = 0] = use.remark().at.cells ?? [];
  const gap = (cell: number): number =>
    Math.abs(grid.row(cell) - grid.row(centre)) + Math.abs(grid.column(cell) - grid.column(centre));
  const gaps = new Map(scope.map((lit) => [lit, Math.min(...marks.cellsOf(lit).map(gap))]));
  return scope.toSorted((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0));
}

/** Whether a mark still changes any of a use's own variables. A cell behind a wall is nothing to a clue that sees. */
function matters({ enabled, end, mentions }: RuleUse, ahead: Lookahead, mark: Lit): boolean {
  const { now } = ahead;
  const isOwn = (lit: Lit): boolean => (lit > enabled && lit < end) || mentions.has(lit & ~1);
  return [mark, not(mark)].some((lit) => ahead.trying([lit], (stands) => !stands || ahead.since(now + 1).some(isOwn)));
}

function overMarks({ premises, roles }: Position, about: readonly Lit[]): Focus {
  const scope = [...new Set(about.flatMap((use) => roles.scopeOf(use)))];
  const [first] = about.map((use) => premises.useOf(use));
  const isFormula =
    about.length === 1 &&
    first.forms.length === 0 &&
    first.size > MOST_PLAIN_CLAUSES &&
    !scope.some(roles.marks.isPencilled);
  const order = isFormula ? outwards(roles, first, scope) : scope;
  const own = new Set(scope);
  const isWithin = (use: Lit): boolean => roles.scopeOf(use).every((lit) => own.has(lit));
  // Another clue that counts within the place is a thought of its own.
  const isClue = (use: Lit): boolean =>
    roles.isMain(use) && premises.useOf(use).size > 1 && !scope.some(roles.marks.isPencilled);
  const helps = (use: Lit): boolean =>
    !about.includes(use) && (roles.isRoutine(use) || (isWithin(use) && !isClue(use)));
  return {
    about,
    scope,
    helpers: [...new Set(scope.flatMap((lit) => roles.usesAt(lit)))].filter(helps),
    branch(ahead) {
      const lit = order.find((mark) => ahead.stateOf(mark) === 0 && (!isFormula || matters(first, ahead, mark)));
      return lit === undefined ? undefined : [lit, not(lit)];
    },
  };
}

function overChoices({ roles }: Position, use: Lit, lits: readonly Lit[]): Focus {
  const helpers = [...new Set(roles.scopeOf(use).flatMap((lit) => roles.usesAt(lit)))];
  return {
    about: [use],
    helpers: helpers.filter((other) => !roles.isMain(other)),
    isChoice: true,
    branch: (ahead) =>
      lits.some((lit) => ahead.stateOf(lit) > 0) ? undefined : lits.filter((lit) => ahead.stateOf(lit) === 0),
  };
}

/** A group grows from its root, one open cell or link at a time. */
function overGrowth({ premises, roles }: Position, use: Lit, root: number, member?: readonly Lit[]): Focus | undefined {
  const { puzzle, model } = premises;
  const layer = puzzle.genre.answer.findIndex(({ kind }) => kind.endsWith("regions") || kind === "cell-lines");
  if (!member && layer < 0) return undefined;
  const link =
    member ?? model.marks[layer].map((lit) => (puzzle.genre.answer[layer].kind === "cell-lines" ? lit : not(lit)));
  const gateOf = (cell: number, edge: number): Lit => link[member ? cell : edge];
  const [label = FALSE] = roles.isStanding(use) ? premises.useOf(use).clauses.flat() : [];
  // Another demand on the same group, or the one that gives a clue's label its meaning.
  const isCompanion = (lit: Lit): boolean => {
    const other = premises.useOf(lit);
    return (
      lit !== use &&
      hasForm(other, "group") &&
      (other.mentions.has(label) || `${other.remark().at.cells}` === `${root}`)
    );
  };
  return {
    about: [use],
    helpers: roles.switches.filter((other) => roles.isRoutine(other) || isCompanion(other)),
    branch(ahead) {
      let gate: Lit | undefined;
      puzzle.grid.within(root, puzzle.grid.size, (cell, edge) => {
        const value = ahead.stateOf(gateOf(cell, edge));
        if (value === 0) gate ??= gateOf(cell, edge);
        return value > 0 && gate === undefined;
      });
      return gate === undefined ? undefined : [gate, not(gate)];
    },
  };
}

/** The foci of one position. Each is made once. */
export class Foci {
  private readonly made = new Map<string, Focus[]>();
  private latest: { time: number; foci: readonly Focus[] } | undefined;

  constructor(private readonly position: Position) {}

  /** None if a use has no ways that a person would list. */
  of(lit: Lit): Focus[] {
    const { position } = this;
    const { premises, roles } = position;
    const use = premises.useOf(lit);
    const { root, member } = formsOf(use, "group").find((form) => form.root !== undefined) ?? {};
    const [choice] = formsOf(use, "choice");
    const chosen = choice ? this.once(`choice ${lit}`, () => overChoices(position, lit, choice.lits)) : [];
    if (root !== undefined && premises.puzzle.hasClue(root) && !choice)
      return this.once(`${lit}`, () => overGrowth(position, lit, root, member));
    if (!roles.isMain(lit) || hasForm(use, "closes", "sides", "points", "group")) return chosen;
    if (choice && !(choice.say && hasForm(use, "count"))) return chosen;
    if (isNowhere(use.remark().at)) return chosen;
    const open = this.openIn(lit);
    // What speaks of whole regions is not settled by the borders at its place.
    if (
      roles.marks.kindOf(open[0])?.endsWith("regions") &&
      ![...use.mentions].every(premises.isMark) &&
      !hasForm(use, "count")
    )
      return chosen;
    // A clause or two have no ways to speak of, unless they are a choice of one.
    if (use.size <= 2 && !formsOf(use, "count").some(({ most }) => most === 1)) return chosen;
    const most = open.some(roles.marks.isPencilled) ? MOST_OPEN_CANDIDATES : MOST_OPEN_MARKS;
    const suits = open.length > 0 && open.length <= most;
    return [...chosen, ...(suits ? this.once(`${lit}`, () => overMarks(position, [lit])) : [])];
  }

  singles(): readonly Focus[] {
    const { known, premises } = this.position;
    if (this.latest?.time !== known.length)
      this.latest = { time: known.length, foci: premises.switches.flatMap((use) => this.of(use)) };
    return this.latest.foci;
  }

  /** The same without the ways that would cut something off or close a loop, if the rules have such a demand. */
  widened(focus: Focus): Focus {
    const { premises, roles } = this.position;
    const [wider = focus] = this.once(`wide ${focus.isChoice} ${focus.about}`, () => {
      // A clue's region also makes room for those of other sizes.
      const isWide = (use: RuleUse): boolean =>
        hasForm(use, "connected", "closes") || (roles.isStanding(focus.about[0]) && hasForm(use, "group"));
      const wide = roles.switches.filter((use) => isWide(premises.useOf(use)) && !focus.about.includes(use));
      return wide.length > 0 ? { ...focus, helpers: [...focus.helpers, ...wide], isWidened: true } : undefined;
    });
    return wider;
  }

  pairs(): Focus[] {
    const { position } = this;
    const { premises, roles } = position;
    const isClue = (use: Lit): boolean => {
      const counts = formsOf(premises.useOf(use), "count");
      return counts.length === 1 && !counts[0].when?.length && this.of(use).some(({ scope }) => scope);
    };
    return roles.switches.filter(isClue).flatMap((use) => {
      const open = this.openIn(use);
      if (open.length > MOST_OPEN_IN_A_PAIR) return [];
      const others = [...new Set(open.flatMap((lit) => roles.usesAt(lit)))].filter(
        (other) => other > use && isClue(other),
      );
      return others
        .filter((other) => new Set([...open, ...this.openIn(other)]).size <= MOST_OPEN_IN_A_PAIR)
        .flatMap((other) => this.once(`${use} ${other}`, () => overMarks(position, [use, other])));
    });
  }

  private openIn(use: Lit): Lit[] {
    return this.position.roles.scopeOf(use).filter((lit) => this.position.stateOf(lit) === 0);
  }

  private once(key: string, make: () => Focus | undefined): Focus[] {
    const foci = this.made.get(key) ?? [make()].filter((focus) => focus !== undefined);
    this.made.set(key, foci);
    return foci;
  }
}

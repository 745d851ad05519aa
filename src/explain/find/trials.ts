// Each open mark is tried the wrong way. A failure that one demand accounts for has that demand's technique.
import { groupBy } from "../../base/lists.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import { type Argument, argumentOf, linksWhenTold, toldLinks, usesIn } from "../argument.ts";
import type { Position } from "../position.ts";
import { hasForm } from "../roles.ts";
import { TECHNIQUES } from "../techniques.ts";
import { leadByForm } from "./direct.ts";
import { type Lead, leadOf, weightOfMany } from "./lead.ts";

const TRIALS_PARED = 10;
const MOST_ROUTINE_LINKS = 3;
const FOR_TRYING = 2;
const FOR_A_CUT = 2;
const MOST_PROMISE = 4;

interface Trial {
  readonly target: Lit;
  readonly argument: Argument;
}

/** How much there is to follow, from 1 up. */
function lengthOf({ roles, premises }: Position, argument: Argument): number {
  const { main, routine } = toldLinks(roles, argument);
  const helpers = [...main, argument.breach].flatMap(({ uses }) => uses.slice(1).filter(roles.isMain));
  const cuts = usesIn(argument).filter((use) => hasForm(premises.useOf(use), "sides")).length;
  return 1 + main.length + FOR_A_CUT * cuts + routine.length / 2 + weightOfMany(new Set(helpers).size) / 2;
}

const extraFor = (length: number): number => Math.max(0, Math.round(length) - 2);

function trialOf({ roles }: Position, ahead: Lookahead, target: Lit, start?: number): Trial | undefined {
  if (ahead.stateOf(target) !== 0) return undefined;
  roles.premises.model.tick();
  return ahead.trying([not(target)], (stands) =>
    stands ? undefined : { target, argument: argumentOf(roles, ahead, start) },
  );
}

/** The same without the uses that it can do without. */
function pared(position: Position, ahead: Lookahead, trial: Trial): Trial {
  let best = trial;
  for (const use of usesIn(trial.argument).toReversed()) {
    const uses = usesIn(best.argument);
    if (!uses.includes(use)) continue;
    const rest = uses.filter((other) => other !== use);
    const next = ahead.trying(rest, () => trialOf(position, ahead, trial.target));
    if (next && lengthOf(position, next.argument) <= lengthOf(position, best.argument)) best = next;
  }
  return best;
}

/** The one demand that a trial is about, if there is no other. */
function soleUse({ premises, roles }: Position, argument: Argument): Lit | undefined {
  const { main, routine } = toldLinks(roles, argument);
  const uses = [argument.breach, ...main].flatMap((link) => link.uses.slice(0, 1)).filter(roles.isMain);
  const isSole = new Set(uses).size === 1 && main.every((link) => link.uses[0] === uses[0]);
  const isWide = isSole && hasForm(premises.useOf(uses[0]), "group", "connected", "closes", "points");
  const isPlain = isSole && routine.length === 0 && !hasForm(premises.useOf(uses[0]), "sides");
  return isPlain || (isWide && routine.length <= MOST_ROUTINE_LINKS) ? uses[0] : undefined;
}

function promisesUnder(position: Position, ahead: Lookahead, targets: readonly Lit[]): Map<Lit, number> {
  const { switches, marks } = position.roles;
  const gainOf = (target: Lit): number =>
    position
      .following(ahead, [target])
      .filter((lit) => !marks.isPencilled(lit) || marks.isMade(lit))
      .filter((lit) => !marks.isNeverDrawn(lit)).length;
  return ahead.trying(
    switches,
    () => new Map(targets.map((target) => [target, Math.min(MOST_PROMISE, Math.log2(1 + gainOf(target)))])),
  );
}

/** How far each mark would take a solver. Of two what-ifs, a slightly longer one is better if it saves many more. */
export const promisesOf = (position: Position, targets: readonly Lit[]): Map<Lit, number> =>
  position.look((ahead) => promisesUnder(position, ahead, targets));

/** All the marks that follow at once or by trials within the limits, each building on those before it. */
export function sweptMarks(position: Position, heaviest: number, mostLinks: number): Lit[] {
  const { roles, targets } = position;
  const fits = (argument: Argument): boolean =>
    linksWhenTold(roles, argument) <= mostLinks &&
    TECHNIQUES["what-if"].weight + extraFor(lengthOf(position, argument)) <= heaviest;
  return position.look((ahead) => {
    const start = ahead.now;
    ahead.suppose(roles.local);
    for (let before = -1; before < ahead.now; ) {
      before = ahead.now;
      for (const target of targets) {
        const trial = trialOf(position, ahead, target, ahead.now);
        if (trial && fits(trial.argument)) ahead.suppose([target]);
      }
    }
    return position.marksSince(ahead, start);
  });
}

export function trialLeads(position: Position): Lead[] {
  const { roles, premises } = position;
  const [trials, promises] = position.look((ahead) => {
    const under = (uses: readonly Lit[]): Trial[] =>
      ahead.trying(uses, () => [...position.targets].flatMap((target) => trialOf(position, ahead, target) ?? []));
    const found = under(roles.local);
    if (found.length === 0 && roles.local.length < roles.switches.length) found.push(...under(roles.switches));
    const promise = promisesUnder(
      position,
      ahead,
      found.map(({ target }) => target),
    );
    const lengths = new Map(found.map((trial) => [trial, lengthOf(position, trial.argument)]));
    const rank = (trial: Trial): number => (lengths.get(trial) ?? 0) - (promise.get(trial.target) ?? 0) / 2;
    found.sort((a, b) => rank(a) - rank(b));
    return [found.map((trial, i) => (i < TRIALS_PARED ? pared(position, ahead, trial) : trial)), promise] as const;
  });
  const leads = trials.map(({ target, argument }): Lead => {
    const [sole, uses, length] = [soleUse(position, argument), usesIn(argument), lengthOf(position, argument)];
    if (uses.length === 0) return leadOf("direct", uses, [target], FOR_TRYING);
    if (sole === undefined)
      return {
        ...leadOf("what-if", uses, [target], extraFor(length)),
        promise: promises.get(target),
        links: linksWhenTold(roles, argument),
      };
    const extra = FOR_TRYING + Math.floor((length - 1) / 2);
    return { ...leadByForm(position, [sole, ...uses.filter((use) => use !== sole)], [target], extra), isTried: true };
  });
  const keyOf = (lead: Lead): unknown => {
    const use = lead.isTried ? premises.useOf(lead.uses[0]) : undefined;
    // What one group gives is one step, and so is what one rule rules out cell by cell.
    if (use && hasForm(use, "group")) return `${lead.technique} ${use.enabled} ${lead.weight}`;
    return use && lead.technique === "direct" && lead.lits.every(roles.marks.rulesOut)
      ? `${use.rule.id} ${lead.weight}`
      : lead;
  };
  return [...groupBy(leads, keyOf).values()].map((own) => ({
    ...own[0],
    uses: [...new Set(own.flatMap(({ uses }) => uses))],
    lits: own.flatMap(({ lits }) => lits),
  }));
}

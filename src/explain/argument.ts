import type { Lit } from "../sat/literal.ts";
import type { Lookahead } from "../sat/lookahead.ts";
import { hasForm, type Roles } from "./roles.ts";

/** Some marks, and what they follow from at once. The first use is the one that settles them. */
export interface Inference {
  readonly uses: readonly Lit[];
  readonly lits: readonly Lit[];
  /** Earlier marks, and whatever else was supposed. */
  readonly needs: readonly Lit[];
}

/** How a supposition fails: the marks that follow, in order, and then the breach, which has no marks. */
export interface Argument {
  readonly links: readonly Inference[];
  readonly breach: Inference;
}

function inferenceOf({ premises }: Roles, lits: readonly Lit[], causes: readonly Lit[]): Inference {
  return { lits, uses: causes.filter(premises.isSwitch), needs: causes.filter((lit) => !premises.isSwitch(lit)) };
}

/** Why a mark has become true. It has no uses and no needs if it was supposed. */
export function inferenceFor(roles: Roles, ahead: Lookahead, lit: Lit): Inference {
  const causes = ahead.causesOf(lit, roles.premises.isMark).filter((cause) => cause !== lit);
  return inferenceOf(roles, [lit], causes);
}

/** Joins neighbours that one use settles. */
export function joined(inferences: readonly Inference[]): Inference[] {
  const links: Inference[] = [];
  for (const next of inferences) {
    const last = links.at(-1);
    if (last === undefined || last.uses[0] !== next.uses[0]) links.push(next);
    else
      links[links.length - 1] = {
        uses: [...new Set([...last.uses, ...next.uses])],
        lits: [...last.lits, ...next.lits],
        needs: [...last.needs, ...next.needs.filter((lit) => !last.lits.includes(lit))],
      };
  }
  return links;
}

/** For the supposition that has just failed. Marks from before the time `start` are taken as known. */
export function argumentOf(roles: Roles, ahead: Lookahead, start = 0): Argument {
  const breach = inferenceOf(roles, [], ahead.causesOfFailure(roles.premises.isMark));
  const needed = new Set(breach.needs);
  const found: Inference[] = [];
  for (const lit of needed) {
    const inference =
      roles.premises.isMark(lit) && ahead.timeOf(lit) >= start ? inferenceFor(roles, ahead, lit) : undefined;
    if (!inference || inference.uses.length + inference.needs.length === 0) continue;
    found.push(inference);
    for (const need of inference.needs) needed.add(need);
  }
  return { links: joined(found.sort((a, b) => ahead.timeOf(a.lits[0]) - ahead.timeOf(b.lits[0]))), breach };
}

/** It runs for every trial, where `flatMap` is too slow. */
export function usesIn({ links, breach }: Argument): Lit[] {
  const all = new Set(breach.uses);
  for (const { uses } of links) for (const use of uses) all.add(use);
  return [...all];
}

/** Whether a link is bookkeeping, which is drawn but not told. */
export const isQuiet = (roles: Roles, { uses, lits }: Inference): boolean =>
  lits.length > 0 && (uses.length === 0 || lits.every((lit) => roles.hides(uses[0], lit)));

/** How many links it has when it is told, where a line that goes on and on is one. */
export function linksWhenTold(roles: Roles, { links }: Argument): number {
  const goesOn = links
    .filter((link) => !isQuiet(roles, link))
    .map(({ uses }) => hasForm(roles.premises.useOf(uses[0]), "passes"));
  return 2 + goesOn.filter((own, i) => !(own && goesOn[i - 1])).length;
}

/** The links that need thought, and those in which a line or the like only goes on. */
export function toldLinks(roles: Roles, { links }: Argument): { main: Inference[]; routine: Inference[] } {
  const told = links.filter((link) => !isQuiet(roles, link));
  return {
    main: told.filter(({ uses }) => !roles.isRoutine(uses[0])),
    routine: told.filter(({ uses }) => roles.isRoutine(uses[0])),
  };
}

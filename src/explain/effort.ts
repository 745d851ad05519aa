// Effort is counted in rounds. A round makes all the lightest steps that are open, so the fewer are open at each
// moment, the more rounds it takes. That is the same in whatever order a solver happens to make them.
import type { Budget, Task } from "../base/budget.ts";
import { directLeads, jointLeads } from "./find/direct.ts";
import type { Lead } from "./find/lead.ts";
import { Position } from "./position.ts";
import { HEAVIEST } from "./rating.ts";
import type { Reasoner } from "./reasoner.ts";

/** The lightest steps that follow at once. */
function plainRound(position: Position): Lead[] {
  const direct = directLeads(position);
  const leads = direct.length > 0 ? direct : jointLeads(position).filter(({ weight }) => weight <= HEAVIEST.easy);
  const least = Math.min(...leads.map(({ weight }) => weight));
  return leads.filter(({ weight }) => weight === least);
}

/** A round costs what its step takes to think through, times the width of the part that is left to search. */
function costOf({ weight, ways }: Lead, { targets, roles }: Position): number {
  const cells = new Set([...targets].flatMap((lit) => roles.marks.cellsOf(lit)));
  return weight * (weight + (ways?.all.length ?? 0)) * Math.sqrt(cells.size);
}

/** For a reasoner that has got from the empty grid to the solution. Where no round is open, its next lead is one. */
export function* effortOf({ position: { premises }, aim, taken }: Reasoner, budget: Budget): Task<number> {
  const position = yield* Position.atStart(premises.puzzle, aim, budget);
  const newsOf = ({ lits, notes = [] }: Lead): number[] =>
    [...lits, ...notes].filter((lit) => position.stateOf(lit) === 0);
  let effort = 0;
  while (position.left > 0) {
    const plain = plainRound(position);
    const round = plain.length > 0 ? plain : taken.filter((lead) => newsOf(lead).length > 0).slice(0, 1);
    if (round.length === 0) break;
    effort += costOf(round[0], position);
    position.add([], round.flatMap(newsOf));
    position.keepBooks();
    yield;
  }
  return Math.round(effort);
}

// Some steps only finish the thought of the one before, and a player makes them in the same stroke.
import type { Lit } from "../../sat/literal.ts";
import type { Position } from "../position.ts";
import { hasForm } from "../roles.ts";
import type { TechniqueId } from "../techniques.ts";
import type { Lead } from "./lead.ts";

/** A player sees several of these in one sweep. */
const MOST_TOGETHER: Partial<Record<TechniqueId, number>> = { "count-full": 3, "out-of-reach": 12 };

type Test = (next: Lead) => boolean;

/** The open lead that belongs to the same step as `leads`, if there is one. */
export function sequelOf(position: Position, leads: readonly Lead[], open: () => readonly Lead[]): Lead | undefined {
  if (leads[0].uses.length === 0) return undefined;
  for (const test of [closing, completing, goingOn, sweeping].map((make) => make(position, leads))) {
    const next = test && open().find(test);
    if (next) return next;
  }
  return undefined;
}

const cellsUnder = ({ roles }: Position, lits: readonly Lit[]): Set<number> =>
  new Set(lits.flatMap((lit) => roles.marks.cellsOf(lit)));

const meets = ({ roles }: Position, lits: readonly Lit[], cells: ReadonlySet<number>): boolean =>
  lits.some((lit) => roles.marks.cellsOf(lit).some((cell) => cells.has(cell)));

/** The borders round a region that has just become as large as it may be. */
function closing(position: Position, leads: readonly Lead[]): Test | undefined {
  const { marks, premises } = position.roles;
  const links = leads.flatMap(({ lits }) => lits).filter((lit) => !marks.isMade(lit) && !marks.rulesOut(lit));
  if (links.length === 0) return undefined;
  const cells = cellsUnder(position, links);
  return ({ uses, lits }) =>
    hasForm(premises.useOf(uses[0]), "tile", "choice", "group") &&
    lits.every(marks.isMade) &&
    meets(position, lits, cells);
}

/** The one value that is left for a cell, where the step has only struck out the others. */
function completing(position: Position, leads: readonly Lead[]): Test | undefined {
  const { roles } = position;
  const [{ lits }] = leads;
  if (!lits.every((lit) => roles.marks.rulesOut(lit) && roles.marks.isPencilled(lit))) return undefined;
  const cells = cellsUnder(position, lits);
  return (next) =>
    (roles.isFilling(next.uses[0]) || roles.isRoutine(next.uses[0])) &&
    next.lits.every(roles.marks.isPencilled) &&
    meets(position, next.lits, cells);
}

/** A line or a group that has only one way again. */
function goingOn(position: Position, leads: readonly Lead[]): Test | undefined {
  const { roles, premises } = position;
  const [{ technique, uses, lits, isTried }] = leads;
  if (technique !== "only-way-out" || isTried || uses.length > 1) return undefined;
  const [use] = uses;
  const cells = cellsUnder(position, leads[leads.length - 1].lits);
  const isAlike = (other: Lit): boolean =>
    roles.isRoutine(use)
      ? roles.isRoutine(other) && premises.useOf(other).family === premises.useOf(use).family
      : other === use;
  return (next) =>
    next.technique === technique &&
    isAlike(next.uses[0]) &&
    premises.factOf(next.lits[0])?.layer === premises.factOf(lits[0])?.layer &&
    meets(position, next.lits, cells);
}

function sweeping({ premises }: Position, leads: readonly Lead[]): Test | undefined {
  const [{ technique, uses }] = leads;
  const isClause = technique === "count-full" && premises.useOf(uses[0]).forms.length === 0;
  if (isClause || leads.length >= (MOST_TOGETHER[technique] ?? 1)) return undefined;
  return (next) => next.technique === technique && premises.useOf(next.uses[0]).rule === premises.useOf(uses[0]).rule;
}

import { type Lit, not } from "../../sat/literal.ts";
import type { Position } from "../position.ts";
import { countsOf, formsOf, hasForm } from "../roles.ts";
import type { TechniqueId } from "../techniques.ts";

/** The technique by which one use gives some marks, going by its form. */
export function techniqueOf(position: Position, lit: Lit, lits: readonly Lit[]): TechniqueId {
  const { premises, roles } = position;
  const use = premises.useOf(lit);
  if (hasForm(use, "points")) return "grid-points";
  if (formsOf(use, "rest").length > 0) return "count-inside";
  if (hasForm(use, "closes")) return "closes-early";
  if (hasForm(use, "passes", "seam")) return "only-way-out";
  if (hasForm(use, "runs", "choice")) return "ways";
  if (roles.isFilling(lit)) return "last-value";
  const byCount = hasForm(use, "group") ? undefined : countTechnique(position, lit, lits);
  const connected = formsOf(use, "connected").find(({ link, member }) => (link ?? member).some(premises.isMark));
  if (byCount || !connected) return byCount ?? (hasForm(use, "group") ? groupTechnique(position, lit, lits) : "direct");
  return lits.some((mark) => (connected.link ?? connected.member).includes(mark)) ? "only-way-out" : "cut-off";
}

function countTechnique(
  { premises, roles, stateOf }: Position,
  lit: Lit,
  marks: readonly Lit[],
): TechniqueId | undefined {
  if (roles.isRoutine(lit)) return undefined;
  const counts = countsOf(premises.useOf(lit));
  for (const { lits, least, most, when = [] } of counts) {
    if (counts.length > 1 && !lits.some(premises.isMark)) return undefined;
    if (when.some((condition) => stateOf(condition) <= 0)) continue;
    // A clause over marks of both kinds, or over borders, is no count to a player.
    const isAlike = lits.every(roles.marks.isMade) || lits.every(roles.marks.rulesOut);
    if (premises.useOf(lit).forms.length === 0 && !isAlike) continue;
    const open = lits.filter((own) => stateOf(own) === 0);
    const made = lits.filter((own) => stateOf(own) > 0).length;
    const bearsOn = (own: Lit): boolean => !premises.isMark(own) || marks.includes(own) || marks.includes(not(own));
    if (open.length === 0 || !open.some(bearsOn)) continue;
    // "Not all of these" is a limit.
    if (premises.useOf(lit).forms.length === 0 && lits.every(roles.marks.rulesOut)) return "count-full";
    if (made === most) return "count-full";
    if (made + open.length === least)
      return least === 1 && most === 1 && roles.marks.isPencilled(open[0]) ? "last-place" : "count-needs-all";
  }
  return undefined;
}

function groupTechnique({ premises, roles, stateOf }: Position, lit: Lit, lits: readonly Lit[]): TechniqueId {
  const { grid } = premises.puzzle;
  const { marks } = roles;
  const { member, root } = formsOf(premises.useOf(lit), "group").find((form) => form.member) ?? {};
  const kind = marks.kindOf(lits[0]) ?? "";
  if (kind.endsWith("regions") || kind === "cell-lines") {
    const joins = (mark: Lit): boolean => marks.isMade(mark) === (kind === "cell-lines");
    if (lits.some(joins)) return "only-way-out";
    const isTaken = (cell: number): boolean =>
      premises.puzzle.hasClue(cell) ||
      marks.at({ cells: [cell] }).some((mark) => stateOf(joins(mark) ? mark : not(mark)) > 0);
    return lits.every((mark) => marks.cellsOf(mark).every(isTaken)) ? "would-merge" : "group-full";
  }
  if (!member || kind !== "cells") return "direct";
  if (lits.some((mark) => member.includes(mark))) return "only-way-out";
  const groups = grid.groups((cell) => stateOf(member[cell]) > 0 || cell === root);
  const [own, ...others] = premises.useOf(lit).remark().at.cells ?? [];
  const isAtOpenCell = others.length === 0 && lits.length === 1 && marks.cellsOf(lits[0])[0] === own;
  const met = (mark: Lit, around: (cell: number) => readonly number[]): number => {
    const beside = marks.cellsOf(mark).flatMap(around);
    return groups.filter((group) => beside.some((cell) => group.includes(cell))).length;
  };
  const [bySides, byCorners] = [(cell: number) => grid.neighbours(cell), (cell: number) => grid.touching(cell)];
  // A demand that measures no group may keep them apart at corners too.
  if (lits.every((mark) => met(mark, root === undefined && !isAtOpenCell ? byCorners : bySides) > 1))
    return "would-merge";
  return lits.every((mark) => met(mark, bySides) === 0) || isAtOpenCell ? "out-of-reach" : "group-full";
}

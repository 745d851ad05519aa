import { groupBy } from "../../base/lists.ts";
import type { RuleUse } from "../../puzzle/encoding.ts";
import type { Lit } from "../../sat/literal.ts";
import { inferenceFor } from "../argument.ts";
import type { Position } from "../position.ts";
import { HEAVIEST } from "../rating.ts";
import { formsOf, hasForm } from "../roles.ts";
import { TECHNIQUES } from "../techniques.ts";
import { forRivals, type Lead, leadOf, weightOfMany } from "./lead.ts";
import { techniqueOf } from "./naming.ts";

/** What it adds to have to look at a whole group, or at the whole grid. */
const WIDE_LOOK = 2;
/** One line and two cells are as much as one count inside another. */
const USUAL_PARTS = 3;
/** One line is never more than a medium step. */
const MOST_FOR_SLIDING = HEAVIEST.medium - TECHNIQUES.ways.weight;
const MOST_MARKS_TRACED = 300;

/** What it adds to have to slide a line's unfinished runs to and fro. A line with one way only needs no sliding. */
function forSliding({ stateOf }: Position, use: RuleUse, found: number): number {
  const [runs] = formsOf(use, "runs");
  if (!runs || runs.lits.filter((lit) => stateOf(lit) === 0).length <= found) return 0;
  const line = runs.lits.map((lit) => "-?#"[stateOf(lit) + 1]).join("");
  const finished = line.split("-").filter((stretch) => /^#+$/.test(stretch)).length;
  return Math.min(MOST_FOR_SLIDING, runs.count - finished);
}

export function leadByForm(position: Position, uses: readonly Lit[], marks: readonly Lit[], extra = 0): Lead {
  const lits = position.roles.marks.worthSaying(marks);
  const technique = techniqueOf(position, uses[0], lits);
  const use = position.premises.useOf(uses[0]);
  const isWide = technique === "only-way-out" && hasForm(use, "connected", "group");
  const [rest] = formsOf(use, "rest");
  const more =
    (isWide ? WIDE_LOOK : 0) +
    (rest ? rest.parts - USUAL_PARTS : 0) +
    forSliding(position, use, marks.length) +
    forRivals(position, use);
  return leadOf(technique, uses, lits, extra + more);
}

/** What each use gives by itself. */
export function directLeads(position: Position): Lead[] {
  const found = position.look((ahead) =>
    position.roles.local.flatMap((use) => {
      const marks = position.following(ahead, [use]);
      return marks.length > 0 ? { use, marks } : [];
    }),
  );
  return found.map(({ use, marks }) => leadByForm(position, [use], marks));
}

/** What several uses give together, with no mark on the way: they pass on which shapes or owners are left. */
export function jointLeads(position: Position): Lead[] {
  const { roles } = position;
  const inferences = position.look((ahead) => {
    const { now } = ahead;
    ahead.suppose(roles.local);
    const marks = position.marksSince(ahead, now).slice(0, MOST_MARKS_TRACED);
    return marks.map((lit) => inferenceFor(roles, ahead, lit));
  });
  const first = inferences.filter(({ uses, needs }) => uses.length > 0 && needs.length === 0);
  return [...groupBy(first, ({ uses }) => uses[0]).values()].map((own) => {
    const uses = [...new Set(own.flatMap((inference) => inference.uses))];
    const helpers = Math.max(...own.map((inference) => inference.uses.slice(1).filter(roles.isMain).length));
    return leadByForm(
      position,
      uses,
      own.flatMap(({ lits }) => lits),
      weightOfMany(helpers),
    );
  });
}

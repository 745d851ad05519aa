import type { Task } from "../base/budget.ts";
import { pairs } from "../base/lists.ts";
import type { RuleUse } from "../puzzle/encoding.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Fact, Premises } from "./premises.ts";
import type { Step } from "./reasoner.ts";

/** Some uses of rules, and the marks that they lead to. */
export interface Link {
  readonly uses: readonly RuleUse[];
  readonly marks: readonly Fact[];
}

/** What would follow, link by link, from the opposite of a step's target, and the uses that could then not hold. */
export interface Chain {
  readonly links: readonly Link[];
  readonly broken: readonly RuleUse[];
}

interface Finding {
  readonly lit: Lit;
  readonly causes: readonly Lit[];
}

/** Longer arguments are not worth spelling out, and trying each pair of their uses would be slow. */
export const MOST_USES_CHAINED = 14;
const CONFLICTS_TO_CONFIRM = 2000;

export function* chainOf(premises: Premises, step: Step): Task<Chain> {
  const switches = step.uses.map(({ enabled }) => enabled);
  const held = [not(premises.litOf(step.target)), ...step.earlier.map((fact) => premises.litOf(fact))];
  const groups = [...switches.map((lit) => [lit]), ...pairs(switches)];
  const findings: Finding[] = [];
  let last = switches;
  for (let stuck = false; !stuck; ) {
    const results = groups.map((group) => consequences(premises, held, group));
    const failing = results.indexOf(undefined);
    if (failing >= 0) last = groups[failing];
    const found = failing < 0 ? results.find((result) => result?.length) : undefined;
    stuck = !found;
    for (const finding of found ?? []) {
      findings.push(finding);
      held.push(finding.lit);
    }
    yield;
  }
  const outcome = yield* premises.ask([...last, ...held], CONFLICTS_TO_CONFIRM);
  if (outcome.status !== "unsat") return { links: [], broken: step.uses };
  const needed = new Set(outcome.core);
  const links: { switches: Lit[]; lits: Lit[] }[] = [];
  for (const { lit, causes } of findings.toReversed()) {
    if (!needed.has(lit)) continue;
    for (const cause of causes) needed.add(cause);
    const own = causes.filter(premises.isSwitch).sort((a, b) => a - b);
    if (links[0]?.switches.join() === own.join()) links[0].lits.push(lit);
    else links.unshift({ switches: own, lits: [lit] });
  }
  return {
    links: links.map((link) => ({ uses: premises.usesOf(link.switches), marks: premises.factsOf(link.lits) })),
    broken: premises.usesOf(outcome.core),
  };
}

/** The new marks that follow at once under some switches, or undefined if those fail at once. */
function consequences(premises: Premises, held: readonly Lit[], switches: readonly Lit[]): Finding[] | undefined {
  const known = new Set(held);
  return premises.model.solver.lookAhead([held, switches], (ahead) =>
    premises.markLits
      .filter((lit) => ahead.timeOf(lit) >= 0 && !known.has(lit))
      .map((lit) => ({ lit, causes: ahead.support(lit) ?? [] }))
      .filter(({ causes }) => causes.some(premises.isSwitch)),
  );
}

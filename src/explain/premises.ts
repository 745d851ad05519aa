import { Encoding, type RuleUse } from "../puzzle/encoding.ts";
import { NO, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Budget, Task } from "../sat/budget.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";
import type { Outcome } from "../sat/solver.ts";

/** One mark of one answer layer, made (YES) or ruled out (NO). */
export interface Fact {
  readonly layer: number;
  readonly mark: number;
  readonly value: number;
}

/** A premise that takes longer than this to judge is kept: the argument stays true, if longer than need be. */
const CONFLICTS_TO_JUDGE_A_PREMISE = 200;

/** A puzzle's model in which both marks and uses of rules are premises that can be assumed or left out. */
export class Premises {
  /** One for each use of a rule. */
  readonly switches: readonly Lit[];
  private readonly uses: ReadonlyMap<Lit, RuleUse>;
  private readonly facts = new Map<Lit, Fact>();

  private constructor(readonly model: Encoding) {
    this.uses = new Map(model.uses.map((use) => [use.enabled, use]));
    this.switches = [...this.uses.keys()];
    for (const [layer, lits] of model.marks.entries()) {
      for (const [mark, lit] of lits.entries()) {
        if (lit > FALSE) this.facts.set(lit, { layer, mark, value: YES }).set(not(lit), { layer, mark, value: NO });
      }
    }
  }

  static *of(puzzle: Puzzle, budget: Budget): Task<Premises> {
    return new Premises(yield* Encoding.of(puzzle, budget, true));
  }

  readonly isSwitch = (lit: Lit): boolean => this.uses.has(lit);

  usesOf(lits: readonly Lit[]): RuleUse[] {
    return lits.toSorted((a, b) => a - b).flatMap((lit) => this.uses.get(lit) ?? []);
  }

  factsOf(lits: readonly Lit[]): Fact[] {
    return lits.toSorted((a, b) => a - b).flatMap((lit) => this.facts.get(lit) ?? []);
  }

  /** The marks that are settled in `marks` and not given by the puzzle. */
  litsOf(marks: readonly Int8Array[]): Lit[] {
    return [...this.facts].filter(([, { layer, mark, value }]) => marks[layer][mark] === value).map(([lit]) => lit);
  }

  /** Like the solver's own, but "unknown" only ever means out of conflicts. */
  *ask(assumptions: readonly Lit[], conflicts: number): Task<Outcome> {
    const { solver } = this.model;
    const outcome = yield* solver.solving({ assumptions, conflicts });
    if (outcome.status === "unknown" && solver.exhausted) throw solver.exhaustion();
    return outcome;
  }

  /** Drops from `premises`, last first, all that is not needed for them to clash with `fixed`. */
  *shrink(fixed: readonly Lit[], premises: readonly Lit[], workLimit = Number.POSITIVE_INFINITY): Task<Lit[]> {
    const { solver } = this.model;
    const needed: Lit[] = [];
    let untried = [...premises];
    while (untried.length > 0 && solver.statistics.work < workLimit) {
      const premise = untried.pop() ?? FALSE;
      for (const lit of this.switches) solver.prefer(not(lit));
      const outcome = yield* this.ask([...fixed, ...needed, ...untried], CONFLICTS_TO_JUDGE_A_PREMISE);
      if (outcome.status !== "unsat") needed.push(premise);
      else {
        const core = new Set(outcome.core);
        untried = untried.filter((lit) => core.has(lit));
      }
    }
    return [...needed, ...untried];
  }
}

import type { Budget, Task } from "../base/budget.ts";
import { Board, startingMarks } from "../puzzle/board.ts";
import { Encoding, type EncodingOptions, type RuleUse } from "../puzzle/encoding.ts";
import { NO, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";
import type { Outcome } from "../sat/solver.ts";

/** One mark of one answer layer, made (YES) or ruled out (NO). */
export interface Fact {
  readonly layer: number;
  readonly mark: number;
  readonly value: number;
}

/** A copy of some marks, with some more of them settled. */
export function marksWith(start: readonly Int8Array[], facts: readonly Fact[]): Int8Array[] {
  const marks = start.map((layer) => layer.slice());
  for (const { layer, mark, value } of facts) marks[layer][mark] = value;
  return marks;
}

/** A board, by default the one that a puzzle starts with, with some more marks settled. */
export const boardWith = (puzzle: Puzzle, facts: readonly Fact[], start?: Board): Board =>
  Board.of(puzzle, marksWith(start?.views.map(({ marks }) => marks) ?? startingMarks(puzzle), facts));

export const litOfFact = ({ marks }: Encoding, { layer, mark, value }: Fact): Lit =>
  value === YES ? marks[layer][mark] : not(marks[layer][mark]);

/** A premise that takes longer than this to judge is kept: the argument stays true, if longer than need be. */
const CONFLICTS_TO_JUDGE_A_PREMISE = 100;

/** A puzzle's model in which both marks and uses of rules are premises that can be assumed or left out. */
export class Premises {
  /** One for each use of a rule. */
  readonly switches: readonly Lit[];
  /** Both literals of each mark that the puzzle does not give. */
  readonly markLits: readonly Lit[];
  /** Marks near which a board that keeps most premises will lie, such as those of a solution. */
  likely: readonly Lit[] = [];
  private readonly uses: ReadonlyMap<Lit, RuleUse>;
  private readonly facts = new Map<Lit, Fact>();

  private readonly markFlags: Uint8Array;

  private constructor(
    readonly puzzle: Puzzle,
    readonly model: Encoding,
  ) {
    this.uses = new Map(model.uses.map((use) => [use.enabled, use]));
    this.switches = [...this.uses.keys()];
    for (const [layer, lits] of model.marks.entries()) {
      for (const [mark, lit] of lits.entries()) {
        if (lit > FALSE) this.facts.set(lit, { layer, mark, value: YES }).set(not(lit), { layer, mark, value: NO });
      }
    }
    this.markLits = [...this.facts.keys()];
    this.markFlags = new Uint8Array(2 * model.solver.statistics.variables);
    for (const lit of this.markLits) this.markFlags[lit] = 1;
  }

  /** Models of one puzzle number their literals alike. */
  static *of(puzzle: Puzzle, budget: Budget, options?: EncodingOptions): Task<Premises> {
    return new Premises(puzzle, yield* Encoding.of(puzzle, budget, true, options));
  }

  readonly isSwitch = (lit: Lit): boolean => this.uses.has(lit);

  usesOf(lits: readonly Lit[]): RuleUse[] {
    return lits.toSorted((a, b) => a - b).flatMap((lit) => this.uses.get(lit) ?? []);
  }

  readonly isMark = (lit: Lit): boolean => this.markFlags[lit] === 1;

  useOf(lit: Lit): RuleUse {
    const use = this.uses.get(lit);
    if (!use) throw new Error("the literal is no switch");
    return use;
  }

  factOf(lit: Lit): Fact | undefined {
    return this.facts.get(lit);
  }

  factsOf(lits: readonly Lit[]): Fact[] {
    return lits.toSorted((a, b) => a - b).flatMap((lit) => this.facts.get(lit) ?? []);
  }

  /** The marks that are settled in `marks` and not given by the puzzle. */
  litsOf(marks: readonly Int8Array[]): Lit[] {
    return [...this.facts].filter(([, { layer, mark, value }]) => marks[layer][mark] === value).map(([lit]) => lit);
  }

  litOf(fact: Fact): Lit {
    return litOfFact(this.model, fact);
  }

  /** Like the solver's own, but "unknown" only ever means out of conflicts. */
  *ask(assumptions: readonly Lit[], conflicts: number): Task<Outcome> {
    const { solver } = this.model;
    const outcome = yield* solver.solving({ assumptions, conflicts });
    if (outcome.status === "unknown" && solver.exhausted) throw solver.exhaustion();
    return outcome;
  }

  /** Sends the next search towards the likely marks, with every use off that is not assumed. */
  aim(): void {
    for (const lit of this.switches) this.model.solver.prefer(not(lit));
    for (const lit of this.likely) this.model.solver.prefer(lit);
  }

  /**
   * Drops from `premises`, last first, all that is not needed for them to clash with `fixed`. It stops, and keeps
   * the untried ones, as soon as `enough` says so of those found to be needed.
   */
  *shrink(
    fixed: readonly Lit[],
    premises: readonly Lit[],
    enough: (needed: readonly Lit[]) => boolean = () => false,
  ): Task<Lit[]> {
    const needed: Lit[] = [];
    let untried = [...premises];
    while (untried.length > 0 && !enough(needed)) {
      const premise = untried.pop() ?? FALSE;
      this.aim();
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

import { type Clauses, HEADER } from "./clauses.ts";
import { grown, type Lit } from "./literal.ts";
import type { DecisionOrder } from "./order.ts";
import type { Propagators } from "./propagators.ts";
import { DECIDED, type Trail } from "./trail.ts";

const SEEN = 1;
const NEEDED = 2;
const DEEPEST_MINIMISATION = 30;

export interface Learnt {
  /** The literal to assert comes first, and one from the level to jump back to second. */
  readonly lits: Lit[];
  /** How many decision levels the clause spans. The fewer, the more useful it tends to be. */
  readonly glue: number;
}

/** Follows reasons back from a conflict, to a clause worth learning or to the assumptions at fault. */
export class Analysis {
  private marks = new Uint8Array(0);
  private marked = new Int32Array(0);
  private markedCount = 0;
  private levelStamps = new Int32Array(0);
  private stamp = 0;

  constructor(
    private readonly trail: Trail,
    private readonly clauses: Clauses,
    private readonly propagators: Propagators,
    private readonly order: DecisionOrder,
  ) {}

  reserve(variables: number): void {
    this.marks = grown(this.marks, variables);
    this.marked = grown(this.marked, variables);
  }

  /** The first-UIP clause of a conflict that has a literal on the current level. */
  learn(conflict: number): Learnt {
    const { trail, marks } = this;
    const { levels, level } = trail;
    const lits: Lit[] = [0];
    let unresolved = 0;
    let position = trail.size;
    for (let clause = conflict; ; clause = this.propagators.reasonOf(trail.lits[position] >> 1)) {
      const { memory } = this.clauses;
      this.clauses.markUsed(clause);
      for (let i = clause + HEADER, end = i + memory[clause]; i < end; i++) {
        const variable = memory[i] >> 1;
        if (marks[variable] || levels[variable] === 0) continue;
        this.mark(variable, SEEN);
        this.order.bump(variable);
        if (levels[variable] === level) unresolved++;
        else lits.push(memory[i]);
      }
      do position--;
      while (!marks[trail.lits[position] >> 1]);
      if (--unresolved === 0) break;
    }
    lits[0] = trail.lits[position] ^ 1;
    const glue = this.stampLevels(lits);
    this.minimise(lits);
    this.unmark();
    return { lits, glue };
  }

  /** The assumptions that, with `assumption` itself, cannot all hold, given that it is false. */
  core(assumption: Lit): Lit[] {
    const { trail, marks } = this;
    const core = [assumption];
    if (trail.levels[assumption >> 1] === 0) return core;
    this.mark(assumption >> 1, SEEN);
    for (let position = trail.size - 1; position >= trail.levelStarts[0]; position--) {
      const lit = trail.lits[position];
      if (!marks[lit >> 1]) continue;
      const clause = this.propagators.reasonOf(lit >> 1);
      if (clause === DECIDED) {
        core.push(lit);
        continue;
      }
      const { memory } = this.clauses;
      for (let i = clause + HEADER, end = i + memory[clause]; i < end; i++) {
        if (!marks[memory[i] >> 1]) this.mark(memory[i] >> 1, SEEN);
      }
    }
    this.unmark();
    return core;
  }

  private stampLevels(lits: readonly Lit[]): number {
    const { levels, level } = this.trail;
    if (this.levelStamps.length <= level) this.levelStamps = new Int32Array(2 * level + 16);
    const stamp = ++this.stamp;
    let count = 0;
    for (let i = 0; i < lits.length; i++) {
      if (this.levelStamps[levels[lits[i] >> 1]] !== stamp) count++;
      this.levelStamps[levels[lits[i] >> 1]] = stamp;
    }
    return count;
  }

  private minimise(lits: Lit[]): void {
    const { levels } = this.trail;
    let size = 1;
    for (let i = 1; i < lits.length; i++) {
      const lit = lits[i];
      if (this.followsFromOthers(lit >> 1, 0)) continue;
      lits[size] = lit;
      if (levels[lit >> 1] > levels[lits[1] >> 1]) {
        lits[size] = lits[1];
        lits[1] = lit;
      }
      size++;
    }
    lits.length = size;
  }

  private followsFromOthers(variable: number, depth: number): boolean {
    const { marks } = this;
    const { levels, reasons } = this.trail;
    // Lazy reasons are negative too, and cost more to ask for than a shorter clause repays.
    const clause = reasons[variable];
    if (clause < 0 || depth > DEEPEST_MINIMISATION) return false;
    const { memory } = this.clauses;
    for (let i = clause + HEADER, end = i + memory[clause]; i < end; i++) {
      const cause = memory[i] >> 1;
      if (cause === variable || marks[cause] === SEEN || levels[cause] === 0) continue;
      if (marks[cause] === NEEDED) return false;
      const follows = this.levelStamps[levels[cause]] === this.stamp && this.followsFromOthers(cause, depth + 1);
      this.mark(cause, follows ? SEEN : NEEDED);
      if (!follows) return false;
    }
    return true;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked[this.markedCount++] = variable;
  }

  private unmark(): void {
    while (this.markedCount > 0) this.marks[this.marked[--this.markedCount]] = 0;
  }
}

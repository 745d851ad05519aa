import { grown, type Lit } from "./literal.ts";

/** A reason is a clause's address, DECIDED, or LAZY - n for propagator n, which explains only when asked. */
export const DECIDED = -1;
export const LAZY = -2;

/** The current assignment, in the order in which it was made. */
export class Trail {
  /** By literal: 1 true, -1 false, 0 open. */
  values = new Int8Array(0);
  /** By variable. */
  levels = new Int32Array(0);
  positions = new Int32Array(0);
  reasons = new Int32Array(0);
  lits = new Int32Array(0);
  size = 0;
  level = 0;
  /** Where each decision level after the root begins. */
  readonly levelStarts: number[] = [];

  reserve(variables: number): void {
    this.values = grown(this.values, 2 * variables);
    this.levels = grown(this.levels, variables);
    this.positions = grown(this.positions, variables);
    this.reasons = grown(this.reasons, variables);
    this.lits = grown(this.lits, variables);
  }

  assign(lit: Lit, reason: number): void {
    const variable = lit >> 1;
    this.values[lit] = 1;
    this.values[lit ^ 1] = -1;
    this.levels[variable] = this.level;
    this.positions[variable] = this.size;
    this.reasons[variable] = reason;
    this.lits[this.size++] = lit;
  }

  openLevel(): void {
    this.levelStarts[this.level++] = this.size;
  }

  /** A literal's value if it holds whatever is decided, and otherwise 0. */
  rootValue(lit: Lit): number {
    const value = this.values[lit];
    return value !== 0 && this.levels[lit >> 1] === 0 ? value : 0;
  }

  /** A literal's value when the trail was `position` long. */
  valueBefore(lit: Lit, position: number): number {
    const value = this.values[lit];
    return value !== 0 && this.positions[lit >> 1] < position ? value : 0;
  }
}

import { grown, type Lit } from "./literal.ts";
import type { Trail } from "./trail.ts";

/** Conflicts before the first fresh start. Each later gap is longer by as much. */
const FIRST_GAP = 200;

/**
 * Which way to decide a variable: as in the longest assignment that had no conflict, or else as it last was.
 * That can hold a search in a corner without solutions, so now and then it starts afresh.
 */
export class Phases {
  /** By variable: the sign bit of its last value. */
  saved = new Uint8Array(0);
  /** The count of conflicts at which to start afresh. */
  staleAt = 0;
  /** By literal: 1 or -1 for the value to aim at, or 0. */
  private target = new Int8Array(0);
  /** How long the trail was when it became the target. */
  private targetLength = 0;
  /** What the caller has asked for since the last search. */
  private wishes: Lit[] = [];
  private starts = 0;

  reserve(variables: number): void {
    const known = this.saved.length;
    this.saved = grown(this.saved, variables).fill(1, known);
    this.target = grown(this.target, 2 * variables);
  }

  prefer(lit: Lit): void {
    this.saved[lit >> 1] = lit & 1;
    this.wishes.push(lit);
  }

  /** A solution to stay `near` is the target until the first fresh start. */
  beginSearch(conflicts: number, near: Int8Array | undefined): void {
    this.target.fill(0);
    if (near) this.target.set(near);
    this.targetLength = near ? near.length : 0;
    this.starts = 1;
    this.staleAt = conflicts + FIRST_GAP;
  }

  endSearch(): void {
    this.wishes = [];
  }

  startAfresh(conflicts: number): void {
    this.target.fill(0);
    this.saved.fill(1);
    this.targetLength = 0;
    this.staleAt = conflicts + FIRST_GAP * ++this.starts;
    if (this.starts % 2 === 1) for (const lit of this.wishes) this.saved[lit >> 1] = lit & 1;
  }

  /** The trail's last level has failed. */
  noteConflict({ lits, levelStarts, level }: Trail): void {
    const length = levelStarts[level - 1];
    if (length <= this.targetLength) return;
    this.targetLength = length;
    const { target } = this;
    for (let position = levelStarts[0]; position < length; position++) {
      target[lits[position]] = 1;
      target[lits[position] ^ 1] = -1;
    }
  }

  literalOf(variable: number): Lit {
    const aim = this.target[2 * variable];
    return 2 * variable + (aim === 0 ? this.saved[variable] : aim > 0 ? 0 : 1);
  }
}

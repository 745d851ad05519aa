import type { Kernel } from "./kernel.ts";
import type { Lit } from "./literal.ts";

/**
 * Looks for a solution by some other means, a little at each call, and gives literals worth deciding first if it finds
 * one. `settled` is 1 or -1 for what holds under the assumptions, and otherwise 0. A wrong guess costs only time.
 */
export type Guide = (settled: (lit: Lit) => number) => readonly Lit[] | undefined;

/** Conflicts between a guide's turns. The gap widens while it finds nothing, since there may be nothing to find. */
const LEAST_GAP = 30;
const MOST_GAP = 600;
const WIDENING = 1.1;

/** Gives a guide its turns, and follows its guesses for as long as they hold. */
export class Guidance {
  guide: Guide | undefined;
  private guess: readonly Lit[] = [];
  private gap = LEAST_GAP;
  private callAt = 4 * LEAST_GAP;

  constructor(private readonly kernel: Kernel) {}

  /** Makes the next decision, if there is a guess to follow. `assumed` levels stay as they are. */
  decides(assumed: number): boolean {
    const { kernel, guide } = this;
    if (!guide) return false;
    const { values, levels } = kernel.trail;
    if (this.guess.length === 0 && kernel.conflicts >= this.callAt) {
      this.guess = guide((lit) => (values[lit] !== 0 && levels[lit >> 1] <= assumed ? values[lit] : 0)) ?? [];
      this.gap = this.guess.length > 0 ? LEAST_GAP : Math.min(MOST_GAP, WIDENING * this.gap);
      this.callAt = kernel.conflicts + this.gap;
      if (this.guess.length > 0) kernel.backtrack(assumed);
    }
    if (this.guess.some((lit) => values[lit] < 0)) this.guess = [];
    const next = this.guess.find((lit) => values[lit] === 0);
    if (next !== undefined) kernel.decide(next);
    return next !== undefined;
  }
}

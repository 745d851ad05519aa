import type { Kernel } from "./kernel.ts";
import { DECIDED } from "./trail.ts";

/** The work that probing may spend in vain, as a share of the work that the search has had. */
const PATIENCE = 0.25;
/** The work that each variable settled earns back. */
const REWARD = 2000;

/**
 * Tries each variable both ways at the root and keeps what follows. A puzzle made for people yields to many such
 * small steps, where a plain search on a large grid gets lost in parts that cannot be settled yet.
 */
export class Prober {
  /** Between `resume` and the end of a spell of probing. */
  active = false;
  private work = 0;
  private giveUpAt = 0;
  private patience = 0;
  private variable = 0;
  private sinceProgress = 0;
  /** By literal: the round in which a trial implied it, so that it cannot fail in that round itself. */
  private impliedIn = new Int32Array(0);
  private impliedBy = new Int32Array(0);
  private round = 1;

  constructor(private readonly kernel: Kernel) {}

  /** Starts again after a search that may have learnt something. */
  resume(): void {
    this.active = true;
    this.sinceProgress = 0;
    this.round++;
    this.patience = PATIENCE * (this.kernel.propagators.work - this.work);
    this.giveUpAt = this.work + this.patience;
  }

  /** Probes one variable, at a fixpoint of the root. A spell ends when nothing has been found for long. */
  probeNext(): void {
    const { kernel } = this;
    const { trail } = kernel;
    if (this.impliedIn.length < trail.values.length) {
      this.impliedIn = new Int32Array(trail.values.length);
      this.impliedBy = new Int32Array(trail.values.length);
    }
    do {
      this.active = this.sinceProgress++ < kernel.variables && this.work < this.giveUpAt;
      if (!this.active) return;
      this.variable = (this.variable + 1) % kernel.variables;
      if (this.variable === 0) this.round++;
    } while (trail.values[2 * this.variable] !== 0);
    const [known, workBefore] = [trail.size, kernel.propagators.work];
    kernel.savesPhases = false;
    this.tryBothWays(2 * this.variable);
    kernel.savesPhases = true;
    this.work += kernel.propagators.work - workBefore;
    if (trail.size === known) return;
    this.sinceProgress = 0;
    this.giveUpAt = Math.min(this.work + this.patience, this.giveUpAt + REWARD * (trail.size - known));
  }

  private tryBothWays(positive: number): void {
    const { kernel, impliedIn, impliedBy } = this;
    const { trail } = kernel;
    const eitherWay: number[] = [];
    for (let lit = positive; lit <= positive + 1; lit++) {
      if (impliedIn[lit] === this.round) continue;
      kernel.decide(lit);
      if (kernel.step() > 0) return;
      for (let position = trail.levelStarts[0] + 1; position < trail.size; position++) {
        const implied = trail.lits[position];
        if (impliedBy[implied] === (lit ^ 1)) eitherWay.push(implied);
        impliedBy[implied] = lit;
        impliedIn[implied] = this.round;
      }
      kernel.backtrack(0);
    }
    for (const lit of eitherWay) if (trail.values[lit] === 0) trail.assign(lit, DECIDED);
  }
}

import type { Budget, Task } from "../base/budget.ts";
import type { Path } from "../explain/path.ts";
import { LONGEST_CHAIN } from "../explain/rating.ts";
import type { Made } from "./generate.ts";
import { scoreOf } from "./score.ts";

export interface Candidate {
  readonly made: Made;
  readonly path: Path;
  /** In how many ways it fails to show its genre. */
  readonly lacks: number;
  /** It has a clue in most of its cells, and its genre does not call for that. */
  readonly isCrowded: boolean;
  /** Its recipe keeps spare clues, so a crowded grid is no reason to make more candidates. */
  readonly isThinnedLightly: boolean;
  readonly isSymmetric: boolean;
}

/** After so many puzzles that do not show their genre well, the best of them has to do. */
const MOST_LESSER_PUZZLES = 6;
/** About a quarter of a second. */
const STEPS_FOR_A_CANDIDATE = 400;
/** How many times as long the search goes on while it has only crowded puzzles. */
const PATIENCE_WITH_CROWDS = 8;

/** Keeps the best of the puzzles that one request gives, and says when there have been enough. */
export class Shortlist {
  private leader: { readonly candidate: Candidate; readonly total?: number } | undefined;
  private compared = 0;
  /** How many did not show their genre well, since the search last changed its ways. */
  lesser = 0;

  constructor(
    private readonly wanted: number,
    private readonly budget: Budget,
  ) {}

  get best(): Made | undefined {
    return this.leader?.candidate.made;
  }

  /** Whether it has a puzzle that would do. */
  get isMet(): boolean {
    return this.leader?.candidate.lacks === 0;
  }

  /** The count of steps at which the search for a better puzzle ends. */
  get allowance(): number {
    if (!this.isMet) return Number.POSITIVE_INFINITY;
    if (this.budget.isLate) return 0;
    return this.wanted * STEPS_FOR_A_CANDIDATE * (this.leader?.candidate.isCrowded ? PATIENCE_WITH_CROWDS : 1);
  }

  /** Another is not worth starting on if, at the rate so far, it would not be finished. */
  isComplete(steps: number): boolean {
    if (!this.isMet) return this.lesser >= MOST_LESSER_PUZZLES;
    return this.compared >= this.wanted || steps + steps / Math.max(1, this.compared) > this.allowance;
  }

  *add(candidate: Candidate): Task<void> {
    const { leader, budget } = this;
    const { path, lacks, isCrowded, isThinnedLightly, isSymmetric } = candidate;
    // A chain that rests on a search may be told otherwise after all the steps before it, so it is counted again.
    const isScored = leader !== undefined || path.steps.some(({ technique }) => technique === "what-if");
    const score = isScored ? yield* scoreOf(path, budget) : undefined;
    if (score && score.longestChain > LONGEST_CHAIN) return;
    if (lacks > 0) this.lesser++;
    else if (!isCrowded || isThinnedLightly) this.compared++;
    const entry = { candidate, total: score?.total };
    if (!leader) {
      this.leader = entry;
      return;
    }
    const total = leader.total ?? (yield* scoreOf(leader.candidate.path, budget)).total;
    const lead =
      lacks - leader.candidate.lacks ||
      Number(isCrowded) - Number(leader.candidate.isCrowded) ||
      Number(leader.candidate.isSymmetric) - Number(isSymmetric) ||
      total - (entry.total ?? 0);
    this.leader = lead < 0 ? entry : { ...leader, total };
  }
}

// Which clues a site can take, and which of them make the puzzle unique.
import { Budget, type Task } from "../base/budget.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { solve, type Verdict } from "../solve/solve.ts";
import { ifLegal } from "../verify/random-puzzles.ts";
import { hasPlaces, withCluesToCome } from "./more-clues.ts";
import { tokensToTry, withClueAt } from "./site.ts";

export interface TriedClue {
  /** As a file has it. */
  readonly clue: string;
  /** Of the puzzle with it. `open`: it makes no clash, and the puzzle needs more clues. */
  readonly verdict: Verdict | "open";
  /** There is a solution, or while more clues will come, no clash. Absent if not even that was settled. */
  readonly fits?: boolean;
}

/** Each clue gets the shortest first, so that a hard one holds up no others. */
const MILLISECONDS_BY_ROUND = [400, 3000, 15_000, Number.POSITIVE_INFINITY];

/** No verdict holds for what a file could not state, such as walls that lack the puzzle's symmetry. */
const isStatable = (puzzle: Puzzle): boolean => !hasPlaces(puzzle) && ifLegal(puzzle) !== undefined;

/** Takes one clue further than it has got. */
function* tryClue(puzzle: Puzzle, awaitsClues: boolean, known: TriedClue, budget: Budget): Task<TriedClue> {
  const { clue } = known;
  const awaiting = awaitsClues ? withCluesToCome(puzzle) : puzzle;
  if (awaiting.pending && !known.fits) {
    const { verdict, solutions } = yield* solve(awaiting, budget);
    if (solutions.length === 0) return verdict === "none" ? { clue, verdict, fits: false } : known;
  }
  if (!isStatable(puzzle))
    return awaiting.pending ? { clue, verdict: "open", fits: true } : { clue, verdict: "none", fits: false };
  const { verdict, solutions } = yield* solve(puzzle, budget);
  const fits = known.fits || awaiting.pending !== undefined || solutions.length > 0;
  if (verdict === "none") return { clue, verdict: fits ? "open" : "none", fits };
  return fits ? { clue, verdict, fits } : known;
}

/** `onTried` hears of all the clues whenever one has got further. A draft with places gets clues just there. */
export function* fittingClues(
  puzzle: Puzzle,
  site: number,
  moreClues: boolean,
  budget: Budget,
  onTried?: (clues: readonly TriedClue[]) => void,
): Task<TriedClue[]> {
  const clues = tokensToTry(puzzle, site).map((clue): TriedClue => ({ clue, verdict: "timeout" }));
  const signal = {
    get aborted() {
      return budget.spent;
    },
  };
  for (const milliseconds of MILLISECONDS_BY_ROUND) {
    for (const [i, known] of clues.entries()) {
      if (known.verdict !== "timeout" || budget.spent) continue;
      const next = withClueAt(puzzle, site, known.clue);
      const awaitsClues = hasPlaces(puzzle) ? hasPlaces(next) : moreClues;
      clues[i] = yield* tryClue(next, awaitsClues, known, new Budget(milliseconds, signal));
      if (clues[i] !== known) onTried?.([...clues]);
      yield;
    }
  }
  return clues;
}

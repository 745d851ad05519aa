import type { Budget, Task } from "../base/budget.ts";
import type { Board } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { solutionsByBase } from "./base-first.ts";
import { candidatesOf, Session, untilSpent } from "./session.ts";

export type Verdict = "unique" | "multiple" | "none" | "timeout";

export const OUT_OF_MEMORY = "The search stopped because the model outgrew the memory allowed.";

export interface Solved {
  readonly verdict: Verdict;
  /** None, one, or two that differ. */
  readonly solutions: readonly Board[];
  /** The solutions that count as the one, where they are several. */
  readonly images?: readonly Board[];
  readonly warning?: string;
  readonly candidates?: readonly (Candidate & { readonly verdict: Verdict })[];
}

/** Finds a solution, and then a second one or the proof that there is none. */
export function* solve(puzzle: Puzzle, budget: Budget): Task<Solved> {
  let candidates: Candidate[] | undefined;
  const spent = yield* untilSpent(
    (function* () {
      candidates = yield* candidatesOf(puzzle, budget);
    })(),
  );
  if (spent) return { verdict: "timeout", solutions: [] };
  return candidates ? yield* solveCandidates(candidates, budget) : yield* solveResolved(puzzle, budget);
}

function verdictOf(solutions: readonly Board[], finished: boolean): Verdict {
  if (solutions.length > 1) return "multiple";
  return !finished ? "timeout" : solutions.length === 1 ? "unique" : "none";
}

function* solveResolved(puzzle: Puzzle, budget: Budget): Task<Solved> {
  const { genre } = puzzle;
  const solutions: Board[] = [];
  let images: Board[] = [];
  function* search(): Task<void> {
    const byBase = yield* solutionsByBase(puzzle, budget);
    if (byBase) {
      solutions.push(...byBase);
      images = byBase;
      return;
    }
    const session = yield* Session.open(puzzle, budget);
    const first = yield* session.next();
    if (!first) return;
    solutions.push(first);
    images = (!puzzle.pending && genre.images?.(puzzle, first).map((image) => session.checked(image))) || [first];
    for (const image of images) session.exclude(image);
    const second = yield* session.next();
    if (second) solutions.push(second);
  }
  const spent = yield* untilSpent(search());
  const verdict = verdictOf(solutions, !spent);
  if (verdict !== "unique") return { verdict, solutions, warning: spent === "memory" ? OUT_OF_MEMORY : undefined };
  return { verdict, solutions, images: images.length > 1 ? images : undefined, warning: genre.caveat?.(images) };
}

/** The solutions are those that any candidate allows. One that a candidate makes unique comes first. */
function* solveCandidates(candidates: readonly Candidate[], budget: Budget): Task<Solved> {
  const results: Solved[] = [];
  for (const { puzzle } of candidates) results.push(yield* solveResolved(puzzle, budget));
  const found = results
    .toSorted((a, b) => Number(b.verdict === "unique") - Number(a.verdict === "unique"))
    .flatMap((result) => result.solutions);
  const solutions = found.filter((board, i) => found.findIndex((other) => other.equals(board)) === i).slice(0, 2);
  const finished = results.every(({ verdict }) => verdict !== "timeout");
  return {
    verdict: verdictOf(solutions, finished),
    solutions,
    warning: results.find(({ warning }) => warning)?.warning,
    candidates: candidates.map((candidate, i) => ({ ...candidate, verdict: results[i].verdict })),
  };
}

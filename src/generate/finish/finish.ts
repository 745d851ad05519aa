import type { Budget, Task } from "../../base/budget.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { orElse, resolved } from "../../solve/session.ts";
import { provedAgain } from "../reports.ts";
import { Brief, type Wishes } from "./brief.ts";
import { Finishing } from "./finishing.ts";
import type { Proof } from "./proof.ts";
import { Misses, Unfinished } from "./unfinished.ts";

/**
 * A finished draft, proved unique from its own file. Throws `Unfinished` if there is none. Given the `earlier` ones of
 * its seed, it is the next that differs from them, or undefined if none turns up.
 */
export function finishDraft(draft: Puzzle, wishes: Wishes, budget: Budget): Task<Puzzle>;
export function finishDraft(
  draft: Puzzle,
  wishes: Wishes,
  budget: Budget,
  earlier: readonly Puzzle[],
): Task<Puzzle | undefined>;
export function* finishDraft(
  draft: Puzzle,
  wishes: Wishes,
  budget: Budget,
  earlier: readonly Puzzle[] = [],
): Task<Puzzle | undefined> {
  const number = earlier.length + 1;
  const misses = new Misses(wishes);
  let restore = (puzzle: Puzzle): Puzzle => puzzle;
  function* work(): Task<Puzzle | Proof | undefined> {
    const known = yield* resolved(draft, budget);
    // A hidden rule that has been worked out must not be given away.
    const hidden = (draft.genre.keys ?? []).filter((key) => known.get(key) !== draft.get(key));
    restore = (puzzle) => hidden.reduce((rest, key) => rest.with(key, draft.get(key)), puzzle);
    const brief = new Brief(known, wishes);
    budget.covering(() => brief.checkSolution());
    const others = earlier.map((other) => hidden.reduce((rest, key) => rest.with(key, known.get(key)), other));
    const made = yield* new Finishing(
      brief,
      { ...wishes, seed: `${wishes.seed}/${number}` },
      budget,
      misses,
      others,
    ).run();
    if (!made || "reason" in made) return made;
    if (!brief.isMetBy(made)) throw new Error("a finished puzzle does not keep to its draft");
    const { id = draft.genre.id, meta } = draft.attached;
    const puzzle = restore(made.puzzle).attach({
      id: `${id}-${wishes.seed}-${number}`,
      meta: { ...Object(meta), ...made.rating },
      solution: made.solution,
      progress: undefined,
      places: undefined,
    });
    return yield* provedAgain(puzzle, budget);
  }
  const result = yield* orElse<Puzzle | Proof | undefined | "time" | "memory">(work(), (spent) => spent);
  if (!result || (typeof result !== "string" && !("reason" in result))) return result;
  const { nearest } = misses;
  throw new Unfinished(draft, wishes, result, nearest && { ...nearest, puzzle: restore(nearest.puzzle) });
}

// The worker's side of "Finish it". An error loses its fields on the way to the page, so a failure is a result.

import type { Budget, Task } from "../../base/budget.ts";
import { fileOf, yamlOf } from "../../formats/write.ts";
import type { Wishes } from "../../generate/finish/brief.ts";
import { finishDraft } from "../../generate/finish/finish.ts";
import { Unfinished } from "../../generate/finish/unfinished.ts";
import type { NamedPlace } from "../../grid/place.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";

export interface Failure {
  readonly message: string;
  readonly proved: boolean;
  readonly nearest?: { readonly file: string; readonly text: string; readonly at: NamedPlace };
}

/** The file of a finished puzzle unlike the `earlier` ones, or why there is none. Undefined if only those turned up. */
export function* finished(
  draft: Puzzle,
  wishes: Wishes,
  earlier: readonly Puzzle[],
  budget: Budget,
): Task<string | Failure | undefined> {
  try {
    const puzzle = yield* finishDraft(draft, wishes, budget, earlier);
    return puzzle && yamlOf(fileOf(puzzle));
  } catch (error) {
    if (!(error instanceof Unfinished)) throw error;
    const { plain: message, proved, nearest } = error;
    const file = nearest && yamlOf(fileOf(nearest.puzzle));
    return { message, proved, nearest: nearest && file ? { file, text: nearest.text, at: nearest.at } : undefined };
  }
}

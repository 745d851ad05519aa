// A solution that a draft is set round. Unlike that of a finished puzzle, it outlasts changes to the clues and the rules.
import type { Areas } from "../../clues/areas.ts";
import { fieldOf } from "../../notation/data.ts";
import { type Board, firstViolation } from "../../puzzle/board.ts";
import { cluesOf } from "../../puzzle/clues.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer, withCluesFor } from "../../puzzle/read.ts";
import { cluesMayMend, hasPlaces } from "../../setting/more-clues.ts";
import { borderedKey, type Draft, orElse } from "./draft.ts";

function isUnfinished(puzzle: Puzzle, solution: Board): boolean {
  const { genre } = puzzle;
  const areas = borderedKey(genre);
  const isBlank = cluesOf(puzzle).length === 0 && !(areas && (puzzle.get(areas) as Areas).all.length > 1);
  const lacksClues = (): boolean =>
    cluesMayMend(genre) && !genre.resolve && firstViolation(puzzle, solution) !== undefined;
  return !genre.gridless && (isBlank || hasPlaces(puzzle) || orElse(lacksClues, () => false));
}

/** A file whose clues are plainly still to come means its solution as the setter's idea. */
export function withMeantSolution(draft: Draft): Draft {
  const { solution } = draft.puzzle.attached;
  const isMeant = solution && !draft.meant && isUnfinished(draft.puzzle, solution);
  return isMeant
    ? { ...draft, meant: solution.write(), moreClues: cluesMayMend(draft.puzzle.genre) || undefined }
    : draft;
}

/** The solution that finishing keeps. Undefined also while the grid's size or layers do not suit the one that is meant. */
export function solutionToKeep({ puzzle, meant }: Draft): Board | undefined {
  if (puzzle.attached.solution || !meant) return puzzle.attached.solution;
  const field = fieldOf(meant);
  return orElse(
    () => readAnswer(withCluesFor(puzzle, field), field),
    () => undefined,
  );
}

export const withSolutionToKeep = (draft: Draft): Draft => ({
  ...draft,
  puzzle: draft.puzzle.attach({ solution: solutionToKeep(draft) }),
});

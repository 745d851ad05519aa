import type { Task } from "../../../base/budget.ts";
import { KeyFault } from "../../../base/errors.ts";
import type { Candidate, FindSolutions } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { example } from "./example.ts";
import { breachesOf, infer } from "./infer.ts";
import { variant } from "./variant.ts";

/** The restriction that a puzzle names, or those that its example leaves. */
export function* restrictionCandidates(puzzle: Puzzle, findSolutions: FindSolutions): Task<Candidate[]> {
  const [given, shown] = [puzzle.get(variant), puzzle.get(example)];
  const restrictions = given ? [given] : shown && (yield* infer(shown, findSolutions));
  if (!restrictions)
    throw new KeyFault(
      'Give "variant" to name the restriction, or "example" to show it.',
      "The restriction is neither stated nor shown by an example.",
    );
  return restrictions.map((restriction) => ({
    name: restriction.name,
    sentence: restriction.sentence,
    puzzle: puzzle.with(variant, restriction),
    breaches: shown ? breachesOf(restriction, shown) : [],
  }));
}

// How far an answer is from keeping the rules, so that a search for clues can tell a step in the right direction.
import type { Place } from "../grid/place.ts";
import type { Evaluator } from "../language/evaluate/evaluator.ts";
import { brokenPlaces } from "../language/evaluate/judge.ts";
import { leastOf, mostOf } from "../language/evaluate/values.ts";
import { withEvidentNumbers } from "../language/read-off.ts";
import { placeOf } from "../language/remarks.ts";
import { evaluatorOf, isStated, witnessFor } from "../language/rule.ts";
import type { Term } from "../language/term.ts";
import type { Rule } from "../puzzle/genre.ts";
import { NO } from "../puzzle/marks.ts";
import { blaming } from "../puzzle/rule-fault.ts";
import type { Draft } from "./setter.ts";
import { clausesOf, heedsClues, isHidden } from "./survey.ts";

export interface Fault {
  readonly at: Place;
  /** 1 or more. */
  readonly distance: number;
}

/** A gap between two numbers counts for less and less, since one change of a clue may close any. */
const worthOf = (gap: number): number => 1 + Math.log2(Math.max(1, gap)) / 2;

/** For a truth that is false. */
function distanceOf(evaluator: Evaluator, { op, args }: Term): number {
  if (op === "and" || op === "or") {
    const parts = args.filter((arg) => evaluator.truth(arg) === NO).map((arg) => distanceOf(evaluator, arg));
    return op === "and" ? parts.reduce((sum, part) => sum + part, 0) : Math.min(parts[0] ?? 1, ...parts);
  }
  if (op !== "equal" && op !== "less") return 1;
  const [a, b] = args.map((arg) => evaluator.number(arg));
  if (a === undefined || b === undefined) return 2;
  return worthOf(op === "less" ? leastOf(a) - mostOf(b) + 1 : Math.max(leastOf(a) - mostOf(b), leastOf(b) - mostOf(a)));
}

function faultsBy(evaluator: Evaluator, rules: readonly Rule[]): Fault[] {
  const { puzzle, board } = evaluator;
  const faults: Fault[] = [];
  for (const rule of rules) {
    const remarks = isStated(rule) ? [] : blaming(puzzle.genre, rule, () => [...rule.check(puzzle, board)]);
    for (const { at } of remarks) faults.push({ at, distance: 1 });
    for (const clause of clausesOf(puzzle.genre, rule)) {
      for (const _ of brokenPlaces(evaluator, clause)) {
        const at = placeOf(puzzle, clause.place.type, evaluator.slots[clause.place.n]);
        faults.push({ at, distance: distanceOf(evaluator, clause.holds) });
      }
    }
  }
  return faults;
}

/** Where the clues do not suit a board that keeps `looseRules`. Only a guide: the checkers have the last word. */
export function faultsOf({ puzzle, solution }: Draft, looseRules: readonly Rule[]): Fault[] {
  const { genre } = puzzle;
  const rules = genre.rules.filter((rule) => heedsClues(genre, rule) || !looseRules.includes(rule));
  if (!looseRules.some((rule) => isHidden(genre, rule) && rules.includes(rule)))
    return faultsBy(evaluatorOf(puzzle, solution), rules);
  const evident = withEvidentNumbers(puzzle, solution, (evaluator) => faultsBy(evaluator, rules));
  if (evident) return evident;
  // The loose rules tell what a hidden number is, such as the truth behind a lie.
  const witness = witnessFor(puzzle.under(looseRules), solution);
  if (witness && "evaluator" in witness) return faultsBy(witness.evaluator, rules);
  const faults = faultsBy(evaluatorOf(puzzle, solution), rules);
  return [...faults, { at: witness?.remark.at ?? faults.at(0)?.at ?? {}, distance: puzzle.grid.size }];
}

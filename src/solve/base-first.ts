// A twist that only adds rules has some of its base's solutions. Where the base leaves just one, the added rules need no
// encoding, which may be far slower than the tuned ones of the base: their checkers can tell.
import type { Budget, Task } from "../base/budget.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import { Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** Without the added rules the search may be hopeless. */
const MOST_CONFLICTS = 2000;

/** Rules that are tuned together are remembered by their list, so a genre keeps to one. */
const inherited = new WeakMap<readonly Rule[], readonly Rule[]>();

/** With one of these, a twist's solutions are not among its base's, or its added rules are sure to matter. */
const CHANGES = ["without", "clues", "answer", "hidden", "numbers"];

/** Undefined unless the genre is its base with more rules. */
function baseRulesOf({ source, rules, images }: Genre): readonly Rule[] | undefined {
  const base = source && !source.isShipped && !CHANGES.some((key) => key in source.file) && source.base;
  if (!base || images || rules.length === base.rules.length) return undefined;
  const kept = inherited.get(rules) ?? rules.filter((rule) => base.rules.includes(rule));
  inherited.set(rules, kept);
  return kept.length === base.rules.length ? kept : undefined;
}

/** Up to two solutions, which are all if they are fewer. Undefined as soon as an added rule matters. */
export function* solutionsByBase(puzzle: Puzzle, budget: Budget): Task<Board[] | undefined> {
  const rules = puzzle.pending ? undefined : baseRulesOf(puzzle.genre);
  if (!rules) return undefined;
  const model = yield* Encoding.of(puzzle.under(rules), budget);
  const found: Board[] = [];
  for (let near: Int8Array | undefined; found.length < 2; ) {
    const outcome = yield* model.solver.solving({ near, conflicts: MOST_CONFLICTS });
    if (outcome.status !== "sat") return outcome.status === "unsat" ? found : undefined;
    const board = model.boardOf(outcome.values);
    if (budget.covering(() => firstViolation(puzzle, board))) return undefined;
    found.push(board);
    model.exclude(board);
    near = outcome.values;
  }
  return found;
}

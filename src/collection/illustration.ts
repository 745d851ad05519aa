import type { Budget, Task } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { listed, quoted } from "../base/words.ts";
import { pictureOf } from "../draw/picture.ts";
import { type Board, type Violation, violations } from "../puzzle/board.ts";
import { OPEN, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { not } from "../sat/literal.ts";
import { resolved, Session } from "../solve/session.ts";
import type { DrawnIllustration, Illustration } from "./collection.ts";

/** With the first rule that a wrong one breaks pointed out. A label that the checker contradicts throws. */
export function* drawn(illustration: Illustration, budget: Budget): Task<DrawnIllustration> {
  const puzzle = illustration.puzzle.attach({ key: undefined });
  const board = puzzle.attached.solution ?? puzzle.attached.progress;
  const faults = board && illustration.label ? yield* faultsIn(illustration, board, budget) : [];
  const highlights = faults
    .filter(({ rule }) => rule === faults[0].rule)
    .map(({ at }) => ({ at, emphasis: "error" }) as const);
  return { ...illustration, picture: pictureOf(puzzle, board, highlights), isPartial: !puzzle.attached.solution };
}

function* faultsIn({ puzzle, label, rules }: Illustration, board: Board, budget: Budget): Task<Violation[]> {
  const known = yield* resolved(puzzle, budget);
  const ids = rules?.map(({ id }) => id);
  const judged = ids ? known.under(known.genre.rules.filter(({ id }) => ids.includes(id))) : known;
  // A layer's flaws, such as an empty cell, are no breach of the rule that a fragment is about.
  const faults = budget
    .covering(() => [...violations(judged, board)])
    .filter(({ rule }) => ids?.includes(rule) ?? true);
  const [first] = faults;
  if (label === "right" && first) {
    const advice = ids ? "" : ' If it is about one rule only, name that under "rule".';
    throw new InputError(`It is labelled right, but breaks the rule ${quoted(first.rule)}: ${first.message}${advice}`);
  }
  if (label === "right" || first || (board.open > 0 && (yield* isDeadEnd(judged, board, budget)))) return faults;
  const kept = ids ? `keeps ${listed(ids.map(quoted))}` : "breaks no rule";
  const open =
    board.open > 0 ? ' What "progress" does not list is still open. List it under "no", or draw a "solution".' : "";
  throw new InputError(`It is labelled wrong, but ${kept}.${open}`);
}

/** Whether the puzzle has solutions, and the marks rule them all out. */
function* isDeadEnd(puzzle: Puzzle, board: Board, budget: Budget): Task<boolean> {
  const session = yield* Session.open(puzzle, budget);
  const made = session.model.marks.flatMap((lits, layer) =>
    [...board.views[layer].marks].flatMap((mark, i) => (mark === OPEN ? [] : mark === YES ? lits[i] : not(lits[i]))),
  );
  return (yield* session.next()) !== undefined && (yield* session.next(made)) === undefined;
}

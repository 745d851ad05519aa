// Trying every token cannot find a sum or a list of runs. But a rule that compares a clue with something says what it is.
import type { Board } from "../puzzle/board.ts";
import type { ClueParts } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { evaluatorOf, isStated, statementIn } from "./rule.ts";
import type { Clause } from "./statement.ts";
import type { Syntax } from "./syntax.ts";
import type { Term } from "./term.ts";
import { partNames } from "./words/clues.ts";

/** Each part of a clause's own clue that is compared with something, and that something. */
function comparisons({ syntax, terms, place }: Clause, parts: readonly string[]): [part: string, value: Term][] {
  const within = ({ kind, args }: Syntax): [string, Term][] => {
    if (!["=", "is", "fits"].includes(kind)) return args.flatMap(within);
    return [args, args.toReversed()].flatMap(([clue, other]): [string, Term][] => {
      const value = terms.get(other);
      const isOwn = clue.kind === "word" && clue.args.length === 0 && parts.includes(clue.name);
      return isOwn && value?.free.every((slot) => slot === place.n) ? [[clue.name, value]] : [];
    });
  };
  return place.type === "cell" ? within(syntax) : [];
}

/**
 * The numbers and lists that would make the clue at a cell, or at a place outside, true of a full board: for each part
 * the values that some rule compares it with. The clue's other parts, such as its arrow, are read from the puzzle.
 */
export function readOff(puzzle: Puzzle, solution: Board, place: number): Map<string, ClueParts[string][]> {
  const { genre } = puzzle;
  const found = new Map<string, ClueParts[string][]>();
  for (const clause of genre.rules.filter(isStated).flatMap(({ text }) => statementIn(genre, text).clauses)) {
    for (const [part, term] of comparisons(clause, partNames(genre))) {
      const value = evaluatorOf(puzzle, solution).at(clause.place.n, place, term);
      const isSettled =
        typeof value === "number" || (Array.isArray(value) && value.every((item) => typeof item === "number"));
      if (isSettled) found.set(part, [...(found.get(part) ?? []), value as ClueParts[string]]);
    }
  }
  return found;
}

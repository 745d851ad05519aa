// Trying every token cannot find a sum or a list of runs. But a rule that compares a clue with something says what it is.
import { facesBack } from "../clues/outside.ts";
import { outsideAt } from "../clues/parts.ts";
import type { Board } from "../puzzle/board.ts";
import type { ClueParts, Genre, TokenKind } from "../puzzle/genre.ts";
import { YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { Evaluator } from "./evaluate/evaluator.ts";
import { placesOf } from "./evaluate/judge.ts";
import { allows, leastOf } from "./evaluate/values.ts";
import { unknownKey } from "./geometry.ts";
import { evaluatorOf, isStated, largestHidden, statementIn } from "./rule.ts";
import type { Clause } from "./statement.ts";
import type { Syntax } from "./syntax.ts";
import { holdsTerm, type Term } from "./term.ts";
import { partNames } from "./words/clues.ts";

const clausesIn = (genre: Genre): Clause[] =>
  genre.rules.filter(isStated).flatMap(({ text }) => statementIn(genre, text).clauses);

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
  const [evaluator, parts] = [evaluatorOf(puzzle, solution), partNames(genre)];
  const side = outsideAt(puzzle, place)?.side;
  const found = new Map<string, ClueParts[string][]>();
  for (const clause of clausesIn(genre)) {
    for (const [part, term] of comparisons(clause, parts)) {
      const value = evaluator.at(clause.place.n, place, term);
      const isList = Array.isArray(value) && value.every((item) => typeof item === "number");
      if (typeof value !== "number" && !isList) continue;
      const written = isList && side && facesBack(side) ? value.toReversed() : value;
      found.set(part, [...(found.get(part) ?? []), written as ClueParts[string]]);
    }
  }
  return found;
}

/** Whether each part of a kind's tokens is compared with something, and shown as it is. */
export function readsOffAll(genre: Genre, { parts }: TokenKind): boolean {
  const compared = clausesIn(genre)
    .filter(({ holds }) => holds.op === "equal" && !holdsTerm(holds, ({ op }) => op === "unknown"))
    .flatMap((clause) => comparisons(clause, parts?.names ?? []).map(([part]) => part));
  return parts?.names.every((name) => compared.includes(name)) === true;
}

/** Notes whether it was asked for a number that it lacks. */
class Findings extends Map<string, number> {
  isShort = false;

  override get(key: string): number | undefined {
    this.isShort ||= !this.has(key);
    return super.get(key);
  }
}

/** The hidden number that a term stands for at the evaluator's place, if it is just that. */
function unknownIn(evaluator: Evaluator, term: Term): Term | undefined {
  const [condition, yes, no] = term.args;
  if (term.op !== "choose" || !condition.isFixed) return term.op === "unknown" ? term : undefined;
  return unknownIn(evaluator, evaluator.truth(condition) === YES ? yes : no);
}

/**
 * Judges a full board with the hidden numbers that a rule sets equal to something plain, which spares a search for them.
 * The result is undefined if `judge` needs any other hidden thing.
 */
export function withEvidentNumbers<Result>(
  puzzle: Puzzle,
  board: Board,
  judge: (evaluator: Evaluator) => Result,
): Result | undefined {
  const { genre } = puzzle;
  if (genre.hidden?.length) return undefined;
  const [open, values] = [evaluatorOf(puzzle, board), new Findings()];
  for (const clause of clausesIn(genre).filter(({ holds }) => holds.op === "equal")) {
    const { args } = clause.holds;
    if (!holdsTerm(clause.holds, ({ op }) => op === "unknown")) continue;
    for (const _ of placesOf(open, clause)) {
      for (const [own, other] of [args, args.toReversed()]) {
        const unknown = unknownIn(open, own);
        const [key, value] = unknown ? [open.number(unknown.args[0]), open.number(other)] : [];
        if (!unknown || typeof key !== "number" || typeof value !== "number") continue;
        // A value out of range breaks this clause, as any other would.
        const range = open.number(unknown);
        values.set(unknownKey(unknown, key), allows(range, value) ? value : leastOf(range));
      }
    }
  }
  const result = judge(new Evaluator(puzzle, board, { largest: () => largestHidden(puzzle), values }));
  return values.isShort ? undefined : result;
}

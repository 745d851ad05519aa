// Which clues to grey. It is worked out from the sheet alone, so that nothing goes stale after an undo.

import { outsideAt, partsAt } from "../../clues/parts.ts";
import { placesOf } from "../../language/evaluate/judge.ts";
import { itemsOf, type List, presenceAt } from "../../language/evaluate/values.ts";
import { evaluatorOf, isStated, statementIn } from "../../language/rule.ts";
import type { Clause } from "../../language/statement.ts";
import { holdsTerm } from "../../language/term.ts";
import { isNumberPart, partNames } from "../../language/words/clues.ts";
import { Board } from "../../puzzle/board.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import { kindOf, type Puzzle } from "../../puzzle/puzzle.ts";
import { filledWith, marksAbsences, marksOf } from "./notation.ts";
import { blankSheet, type Sheet } from "./sheet.ts";

/** A clause about one clue, or about a group with clues in it, and the numbers of theirs that it reads. */
interface Demand {
  readonly clause: Clause;
  readonly parts: readonly string[];
}

function demandsOf({ genre }: Puzzle): Demand[] {
  const numbers = partNames(genre).filter((name) => name === "numbers" || isNumberPart(name));
  const clauses = genre.rules.filter(isStated).flatMap(({ text }) => statementIn(genre, text).clauses);
  return clauses.flatMap((clause) => {
    const { places, place, holds, variable } = clause;
    const isGroup = places.op === "groups" && place.type === "cell[]";
    const parts = numbers.filter((name) =>
      holdsTerm(
        holds,
        ({ lookup, args: [at] }) => lookup?.id === name && (isGroup || (at.op === "slot" && at.n === place.n)),
      ),
    );
    return !variable && (isGroup || (place.type === "cell" && parts.length > 0)) ? { clause, parts } : [];
  });
}

/** As a picture knows the clue. The two sums of a split cell have a name each. */
function nameOf(puzzle: Puzzle, place: number, parts: readonly string[]): string {
  const { genre, grid, tokens } = puzzle;
  if (place >= grid.size) return outsideAt(puzzle, place)?.at.clues?.[0] ?? "";
  const kind = kindOf(genre, tokens[place]);
  const figure = kind?.figure(place, kind.read(tokens[place]));
  const isHalf = figure?.shape === "token" && figure.look === "split" && parts.length === 1;
  return grid.name(place) + (isHalf ? `/${kind?.parts?.names.indexOf(parts[0])}` : "");
}

/** The clues whose numbers some demand reads, and all of whose demands are sure to hold. */
function keptOn(puzzle: Puzzle, demands: readonly Demand[], marks: readonly Int8Array[]): Set<string> {
  const evaluator = evaluatorOf(puzzle, Board.of(puzzle, marks));
  const [read, unmet] = [new Set<string>(), new Set<string>()];
  for (const { clause, parts } of demands) {
    for (const _ of placesOf(evaluator, clause)) {
      const here = evaluator.slots[clause.place.n] as number | List;
      const places =
        typeof here === "number" ? [here] : (itemsOf(here).filter((_, i) => presenceAt(here, i) === YES) as number[]);
      const clues = places.filter((place) => place >= puzzle.grid.size || puzzle.hasClue(place));
      const isKept = clues.length === 0 || evaluator.value(clause.holds) === YES;
      for (const place of clues) {
        if (parts.some((part) => partsAt(puzzle, place)[part] !== undefined)) read.add(nameOf(puzzle, place, parts));
        if (!isKept) unmet.add(nameOf(puzzle, place, parts));
      }
    }
  }
  return new Set([...read].filter((name) => !unmet.has(name)));
}

/** Every cell that lacks its number, with the first of the layer's numbers or the last. */
function withNumber(puzzle: Puzzle, marks: Int8Array, isLast: boolean): Int8Array {
  const count = marks.length / puzzle.grid.size;
  const filled = marks.slice();
  for (const cell of puzzle.grid.points) {
    const own = filled.subarray(cell * count, (cell + 1) * count);
    if (!own.includes(YES) && own.includes(OPEN)) own.fill(NO)[isLast ? count - 1 : 0] = YES;
  }
  return filled;
}

/**
 * The boards on all of which a clue must hold to count as satisfied by what is drawn, with `rest` for the other places
 * of the first layer. A cell that lacks its number stays open. If it could stay empty too, it is taken not to.
 */
function asDrawn(puzzle: Puzzle, marks: readonly Int8Array[], rest: number): Int8Array[][] {
  const { answer } = puzzle.genre;
  const hasGaps = answer.some(({ kind, mayBeEmpty }) => kind === "numbers" && mayBeEmpty);
  return (hasGaps ? [false, true] : [false]).map((isLast) =>
    answer.map(({ kind, values, mayBeEmpty }, i) => {
      if (values && !mayBeEmpty) return marks[i];
      if (kind === "numbers") return withNumber(puzzle, marks[i], isLast);
      return i === 0 ? filledWith(puzzle, marks, rest) : marks[i].map((mark) => mark || NO);
    }),
  );
}

/**
 * Gives the clues that a sheet satisfies as it is drawn. One that an empty grid satisfies too, such as a 0, waits
 * until notes leave it no choice. One that is true from the start, such as a given number, is never among them.
 */
export function spentClues(puzzle: Puzzle): (sheet: Sheet) => Set<string> {
  const demands = demandsOf(puzzle);
  if (demands.length === 0) return () => new Set();
  const kept = (...boards: (readonly Int8Array[])[]): Set<string> => {
    const [first, ...others] = boards.map((marks) => keptOn(puzzle, demands, marks));
    return new Set([...first].filter((name) => others.every((other) => other.has(name))));
  };
  const blank = blankSheet(puzzle).marks;
  const given = kept(blank);
  const rests = puzzle.genre.answer[0].kind.endsWith("regions") ? [NO, YES] : [NO];
  const idle = rests.map((rest) => kept(...asDrawn(puzzle, blank, rest)));
  return (sheet) => {
    const marks = marksOf(puzzle, sheet);
    const drawn = rests.flatMap((rest, i) =>
      rest === NO || marksAbsences(puzzle, marks)
        ? [...kept(...asDrawn(puzzle, marks, rest))].filter((name) => !idle[i].has(name))
        : [],
    );
    return new Set([...drawn, ...kept(marks)].filter((name) => !given.has(name)));
  };
}

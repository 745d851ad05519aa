// What the form of a genre's rules tells about how to make its puzzles.
import { closesCell } from "../clues/tokens.ts";
import { itemsOf } from "../language/evaluate/values.ts";
import { readsClues as readsAnyClue } from "../language/lasting.ts";
import { evaluatorOf, isStated, statementIn } from "../language/rule.ts";
import { type Clause, termsOf } from "../language/statement.ts";
import { holdsTerm, type Term } from "../language/term.ts";
import { Board, startingMarks } from "../puzzle/board.ts";
import type { Genre, Rule, TokenKind } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

export const clausesOf = (genre: Genre, rule: Rule): readonly Clause[] =>
  isStated(rule) ? statementIn(genre, rule.text).clauses : [];

/** Whether a rule speaks of a hidden layer or number, so that its checker has to search. */
export const isHidden = (genre: Genre, rule: Rule): boolean => isStated(rule) && statementIn(genre, rule.text).isHidden;

const mentions = (clause: Clause, test: (term: Term) => boolean): boolean =>
  termsOf(clause).some((root) => holdsTerm(root, test));

const readsWalls = ({ lookup }: Term): boolean => /^token (.*,)?#(,|$)/.test(lookup?.id ?? "");
const readsOwnArea = ({ lookup }: Term): boolean => lookup?.id.startsWith("own ") === true && !lookup.reads;
const readsClues = (term: Term): boolean =>
  term.lookup?.reads !== undefined || readsOwnArea(term) || term.lookup?.id.startsWith("all ") === true;

const heeding = new WeakMap<readonly Clause[], boolean>();

/** Whether other clues could make the rule judge the same answer otherwise. Of a rule in code nothing is known. */
export function heedsClues(genre: Genre, rule: Rule): boolean {
  const clauses = clausesOf(genre, rule);
  const heeds = heeding.get(clauses) ?? (!isStated(rule) || clauses.some((clause) => mentions(clause, readsClues)));
  heeding.set(clauses, heeds);
  return heeds;
}

/** Whether it could do so even while the areas, the settings and the closed cells stay as they are. */
export const readsTokens = (genre: Genre, rule: Rule): boolean =>
  !isStated(rule) || clausesOf(genre, rule).some((clause) => termsOf(clause).some(readsAnyClue));

/** The same, for a setting too. */
export const heedsPuzzle = (genre: Genre, rule: Rule): boolean =>
  heedsClues(genre, rule) ||
  clausesOf(genre, rule).some((clause) =>
    mentions(clause, ({ lookup }) => /^(setting|values of|leads)\b/.test(lookup?.id ?? "")),
  );

/** The clauses that demand something even where there is no clue. */
function standingClauses(blank: Puzzle, rule: Rule): Clause[] {
  const evaluator = evaluatorOf(blank, Board.of(blank, startingMarks(blank)));
  return clausesOf(blank.genre, rule).filter(({ places }) => itemsOf(evaluator.list(places)).length > 0);
}

/** The rules that may call for clues, as "each island has two numbers" does, or for areas that suit the answer. */
export const demandingRules = (blank: Puzzle): Rule[] =>
  blank.genre.rules.filter((rule) =>
    standingClauses(blank, rule).some((clause) => mentions(clause, (term) => readsClues(term) && !readsWalls(term))),
  );

/** The rules that ask nothing until there are clues. */
export const waitingRules = (blank: Puzzle): Rule[] =>
  blank.genre.rules.filter((rule) => isStated(rule) && standingClauses(blank, rule).length === 0);

/** Without clues such a layer has no marks at all. */
export const spansClues = ({ answer }: Genre): boolean => answer.some(({ kind }) => kind === "bridges");

/** Whether a rule may call for clues in cells. */
export const demandsTokens = (blank: Puzzle): boolean =>
  blank.genre.rules.some((rule) =>
    standingClauses(blank, rule).some((clause) =>
      mentions(clause, (term) => term.lookup?.reads === "token" && !readsWalls(term)),
    ),
  );

/** Whether a blocked cell changes what is asked of the others, so that it cannot be added to a finished answer. */
export function wallsShapeAnswer(blank: Puzzle): boolean {
  const { genre } = blank;
  const readsAnyToken = (term: Term): boolean => readsWalls(term) || term.lookup?.id.startsWith("clue(") === true;
  return (
    genre.answer.some(({ kind }) => kind !== "cells") ||
    genre.rules.some(
      (rule) => !isStated(rule) || standingClauses(blank, rule).some((clause) => mentions(clause, readsAnyToken)),
    )
  );
}

/** Whether a clue in a cell speaks of its area, so that one in each area may be enough. */
export function cluesSpeakOfAreas(genre: Genre): boolean {
  const atClues = genre.rules
    .flatMap((rule) => clausesOf(genre, rule))
    .filter(
      ({ place, places }) => place.type === "cell" && holdsTerm(places, ({ lookup }) => lookup?.reads === "token"),
    );
  return atClues.some(({ holds }) => holdsTerm(holds, readsOwnArea));
}

/** The colour whose groups a rule speaks of one by one: true for shaded cells. */
export function groupedColour(genre: Genre): boolean | undefined {
  for (const { places } of genre.rules.flatMap((rule) => clausesOf(genre, rule))) {
    const member = places.grouping?.member;
    if (member && holdsTerm(member, ({ layer }) => layer?.name === "shading"))
      return !holdsTerm(member, ({ op }) => op === "not");
  }
  return undefined;
}

/** A token such as `?`, which holds a place and tells nothing more. */
export const isVague = (kind: TokenKind): boolean => !kind.parts && (["?", "o"].includes(kind.id) || closesCell(kind));

export const isCipher = ({ id }: TokenKind): boolean => id.startsWith("enciphered ");

export const hasCipher = ({ grid, keys = [] }: Genre): boolean =>
  [...grid, ...keys.flatMap(({ editing }) => (editing?.kind === "outside" ? editing.tokens : []))].some(isCipher);

// A rule's text as a `Rule`: its checker, its encoding and its words all follow from the one statement.

import { Budget, checkBudget, finish } from "../base/budget.ts";
import { listed, uncapitalised } from "../base/words.ts";
import { Board, givenMarks, violations } from "../puzzle/board.ts";
import { type Definition, Encoding } from "../puzzle/encoding.ts";
import type { Genre, Remark, Rule } from "../puzzle/genre.ts";
import { joinPlaces } from "../puzzle/places.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { largestNeeded } from "./cost.ts";
import { encodeClause } from "./encode/demands.ts";
import { Encoder } from "./encode/encoder.ts";
import { PendingEncoder } from "./encode/pending-encoder.ts";
import { Evaluator } from "./evaluate/evaluator.ts";
import type { BoardGroups } from "./evaluate/groups.ts";
import { brokenPlaces } from "./evaluate/judge.ts";
import { lasts, listsClues } from "./lasting.ts";
import { filled, Instance } from "./remarks.ts";
import { type Clause, type RuleText, type Statement, statementOf } from "./statement.ts";
import { holdsTerm } from "./term.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

export interface StatedRule extends Rule {
  readonly text: RuleText;
}

export const isStated = (rule: Rule): rule is StatedRule => "text" in rule;

const statements = new WeakMap<Vocabulary, WeakMap<RuleText, Statement>>();

/** What a rule's text means in a genre. Throws an InputError if it means nothing there. */
export function statementIn(genre: Genre, text: RuleText): Statement {
  const vocabulary = vocabularyOf(genre);
  const known = statements.get(vocabulary) ?? new WeakMap<RuleText, Statement>();
  statements.set(vocabulary, known);
  const statement = known.get(text) ?? statementOf(text, vocabulary, genre.hidden?.map(({ name }) => name) ?? []);
  known.set(text, statement);
  return statement;
}

const hiddenRules = (genre: Genre): StatedRule[] =>
  genre.rules.filter(isStated).filter(({ text }) => statementIn(genre, text).isHidden);
const largestValues = new WeakMap<Puzzle, number>();

export function largestHidden(puzzle: Puzzle): number {
  const { genre } = puzzle;
  const largest =
    largestValues.get(puzzle) ??
    largestNeeded(
      puzzle,
      hiddenRules(genre).map(({ text }) => statementIn(genre, text)),
    );
  largestValues.set(puzzle, largest);
  return largest;
}

/** Whether no further clue can take a demand away from a rule. */
export const isLasting = (genre: Genre, rule: Rule): boolean =>
  isStated(rule) ? statementIn(genre, rule.text).clauses.every(lasts) : rule.lasts === true;

const encoderOf: Definition<Encoder> = (puzzle, model) =>
  new (puzzle.pending ? PendingEncoder : Encoder)(puzzle, model, () => largestHidden(puzzle));
const encoderAsItStands: Definition<Encoder> = (puzzle, model) =>
  new Encoder(puzzle.asItStands, model, () => largestHidden(puzzle), model.shared(encoderOf));
const NO_BOARD = new Board([], []);
let latest: { puzzle: Puzzle; board: Board; groups: Map<string, BoardGroups> } | undefined;

/** Without a board it can tell only what the puzzle settles. Hidden layers and numbers are open. */
export function evaluatorOf(puzzle: Puzzle, board = NO_BOARD): Evaluator {
  const { hidden = [] } = puzzle.genre;
  const open = board === NO_BOARD ? [] : hidden.map((layer) => givenMarks(puzzle, layer));
  if (latest?.puzzle !== puzzle || latest.board !== board) latest = { puzzle, board, groups: new Map() };
  return new Evaluator(
    puzzle,
    withHidden(puzzle, board, open),
    { largest: () => largestHidden(puzzle) },
    latest.groups,
  );
}

function withHidden(puzzle: Puzzle, board: Board, marks: readonly Int8Array[]): Board {
  const { hidden = [] } = puzzle.genre;
  return marks.length === 0
    ? board
    : new Board(
        [...board.layers, ...hidden],
        [...board.views, ...hidden.map((layer, i) => layer.view(puzzle, marks[i]))],
      );
}

/** Hidden layers and numbers that go with a full board, or the rule that allows none. */
type Witness = { readonly evaluator: Evaluator } | { readonly rule: string; readonly remark: Remark } | undefined;
const witnesses = new WeakMap<Board, { puzzle: Puzzle; witness: Witness }>();

/** Undefined for a board that is wrong anyway, on which a search could only waste time. */
export function witnessFor(puzzle: Puzzle, board: Board): Witness {
  const known = witnesses.get(board);
  if (known?.puzzle === puzzle) return known.witness;
  const rules = hiddenRules(puzzle.genre);
  const others = puzzle.under(puzzle.genre.rules.filter((rule) => !rules.some((own) => own === rule)));
  const witness = violations(others, board).next().done ? search(puzzle, rules, board) : undefined;
  witnesses.set(board, { puzzle, witness });
  return witness;
}

function search(puzzle: Puzzle, rules: readonly Rule[], board: Board): Witness {
  // A checker is lent its budget, which throws when it is spent.
  const budget = new Budget(Number.POSITIVE_INFINITY, {
    get aborted() {
      checkBudget();
      return false;
    },
  });
  const model = finish(
    Encoding.of(puzzle.under(rules), budget, true, { marks: board.views.map(({ marks }) => marks) }),
  );
  const outcome = model.solver.solve({ assumptions: model.uses.map(({ enabled }) => enabled) });
  if (outcome.status === "unknown") throw model.solver.exhaustion();
  if (outcome.status === "sat") {
    const marks = (puzzle.genre.hidden ?? []).map((layer) =>
      Int8Array.from(model.litsOf(layer), (lit) => outcome.values[lit]),
    );
    const values = new Map(
      [...model.shared(encoderOf).unknowns].map(([key, free]) => [key, free.valueIn(outcome.values)]),
    );
    return {
      evaluator: new Evaluator(puzzle, withHidden(puzzle, board, marks), {
        largest: () => largestHidden(puzzle),
        values,
      }),
    };
  }
  const core = new Set(outcome.core);
  const uses = model.uses.filter(({ enabled }) => core.has(enabled));
  const demands = [...new Set(uses.map(({ rule }) => rule))];
  const said = uses.length <= 3 ? uses.map(({ remark }) => remark().message) : demands.map(({ sentence }) => sentence);
  const message = `There is no way to keep ${said.length > 1 ? "all of " : ""}this: ${listed(said.map((sentence) => uncapitalised(sentence).replace(/\.$/, "")))}.`;
  return {
    rule: (demands.at(-1) ?? rules[0]).id,
    remark: { at: joinPlaces(uses.map(({ remark }) => remark().at)), message },
  };
}

type Wording = Parameters<typeof encodeClause>[2];

/** A clause that lasts holds as it stands, and at the clues to come as well. Any other has to heed those throughout. */
function encodePending(puzzle: Puzzle, model: Encoding, clause: Clause, say: Wording): void {
  const isPending = (place: unknown): place is number =>
    clause.place.type === "cell" && model.doubtful.has(Number(place));
  const [isLasting, isOfClues] = [lasts(clause), listsClues(clause.places)];
  // A demand on the number of a clue that may never come would be built only to be left out.
  const readsNumber = holdsTerm(clause.holds, ({ lookup }) => lookup?.reads === "token" && !lookup.ofKind);
  const isWanted = (place: unknown): boolean =>
    isPending(place) ? !(isOfClues && readsNumber) || puzzle.hasClue(place) : !isLasting;
  const goesByKinds = holdsTerm(clause.places, ({ lookup }) => lookup?.ofKind !== undefined);
  const hedged: Wording = (place, value, isSure) => {
    const remark = say(place, value, isSure);
    if (isSure || !isPending(place) || !goesByKinds) return remark;
    const name = puzzle.grid.name(place);
    const opening = isOfClues ? `If such a clue comes to ${name}` : `Unless a clue at ${name} lifts this`;
    return { at: remark.at, subject: name, message: `${opening}, ${uncapitalised(remark.message)}` };
  };
  if (isLasting) encodeClause(model.shared(encoderAsItStands), clause, say);
  if (!isLasting || (isOfClues && clause.place.type === "cell"))
    encodeClause(model.shared(encoderOf), clause, hedged, isWanted);
}

/** `sentence` is for the rule sheet. */
export function statedRule(text: RuleText, sentence: string): StatedRule {
  const saysOn = (puzzle: Puzzle): string | undefined => {
    const { says } = statementIn(puzzle.genre, text);
    return says && (filled(says, evaluatorOf(puzzle), () => "the grid") ?? sentence);
  };
  function* breaches(evaluator: Evaluator): Generator<Remark> {
    // Two groups are looked at wherever they meet.
    const told = new Set<string>();
    for (const clause of statementIn(evaluator.puzzle.genre, text).clauses) {
      for (const _ of brokenPlaces(evaluator, clause)) {
        for (const remark of new Instance(clause, evaluator, saysOn(evaluator.puzzle)).breaches()) {
          if (!told.has(remark.message)) yield remark;
          told.add(remark.message);
        }
      }
    }
  }
  return {
    id: text.id,
    text,
    sentence,
    heedsPending: true,
    sentenceOn: (puzzle) => saysOn(puzzle) ?? sentence,
    *check(puzzle, board) {
      let isKept = true;
      for (const remark of breaches(evaluatorOf(puzzle, board))) {
        isKept = false;
        yield remark;
      }
      if (!isKept || !statementIn(puzzle.genre, text).isHidden || board.open > 0) return;
      const witness = witnessFor(puzzle, board);
      // What the search has found is judged like any board.
      if (witness && "evaluator" in witness) yield* breaches(witness.evaluator);
      else if (witness?.rule === text.id) yield witness.remark;
    },
    encode(puzzle, model) {
      for (const clause of statementIn(puzzle.genre, text).clauses) {
        const say: Wording = (place, value) => {
          const evaluator = evaluatorOf(puzzle);
          evaluator.slots[clause.place.n] = place;
          if (clause.variable) evaluator.slots[clause.variable.slot.n] = value;
          return new Instance(clause, evaluator, saysOn(puzzle)).demand();
        };
        if (puzzle.pending) encodePending(puzzle, model, clause, say);
        else encodeClause(model.shared(encoderOf), clause, say);
      }
    },
  };
}

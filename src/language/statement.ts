// A rule's text, resolved with the words of one genre.

import { listIn } from "./operators.ts";
import { parseExpression, parsePlaces, parseVariable } from "./parse.ts";
import { errorIn, type Passage, within } from "./passage.ts";
import { nounOf, placesOf } from "./places.ts";
import { firstReading, type Names, Resolver, type Scope } from "./resolve.ts";
import { Mistake, mentions, type Syntax } from "./syntax.ts";
import { holdsTerm, isList, itemOf, junction, keyOf, type Term, term, truth } from "./term.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { Word } from "./words/word.ts";

/** One demand of a rule, as its file states it. */
export interface RulePart {
  readonly each?: Passage;
  readonly for?: Passage;
  readonly holds: Passage;
  readonly hint?: Passage;
  readonly fault?: Passage;
  /** No hint should bother to name it. */
  readonly isObvious?: boolean;
}

export interface RuleText {
  readonly id: string;
  readonly says?: Passage;
  readonly layer?: string;
  readonly parts: readonly RulePart[];
  readonly names: Names;
  /** Words that only this rule has, for one that is made in code. */
  readonly words?: readonly Word[];
}

/** Text with expressions in braces. `place` stands for the name of the place. */
export type Template = readonly (string | Term | { readonly place: true })[];

/** A demand on one kind of place. */
export interface Clause {
  /** Absent for a demand on the whole grid. */
  readonly each?: Syntax;
  readonly places: Term;
  /** The variable for one of them. */
  readonly place: Term;
  readonly noun: string;
  readonly variable?: { readonly syntax: Syntax; readonly list: Term; readonly slot: Term };
  readonly syntax: Syntax;
  readonly holds: Term;
  /** What each piece of its text came to mean. */
  readonly terms: ReadonlyMap<Syntax, Term>;
  readonly hint?: Template;
  readonly fault?: Template;
  readonly isObvious: boolean;
  readonly readsClues: boolean;
}

export interface Statement {
  readonly clauses: readonly Clause[];
  readonly says?: Template;
  /** It speaks of a hidden layer or number. */
  readonly isHidden: boolean;
  /** Equal for two rules that demand the same in the same words. */
  readonly key: string;
}

export const termsOf = ({ places, variable, holds }: Clause): Term[] => [
  places,
  ...(variable ? [variable.list] : []),
  holds,
];

/**
 * The commonest kind of clause: each of some sets of cells that the puzzle settles has one that meets a condition, which
 * speaks of that cell alone. Gives the condition and its variable, so that it can be worked out once for each cell.
 */
export function someCellIn({ places, place, variable, holds }: Clause): { slot: number; condition: Term } | undefined {
  const [list] = holds.args;
  if (variable || !places.direct || place.type !== "cell[]" || holds.op !== "any" || list.op !== "map")
    return undefined;
  const [set, condition] = list.args;
  const isOfPlace = set.op === "slot" && set.n === place.n && condition.free.every((slot) => slot === list.n);
  return isOfPlace ? { slot: list.n, condition } : undefined;
}

export function statementOf(rule: RuleText, vocabulary: Vocabulary, hiddenLayers: readonly string[]): Statement {
  const scopeOf = (resolver: Resolver): Scope => {
    const here = resolver.grid;
    return { here, variables: { this: here }, names: rule.names, layer: rule.layer };
  };
  const resolver = new Resolver(vocabulary, rule.words);
  const clauses = rule.parts.flatMap((part) => clausesOf(part, resolver, scopeOf(resolver)));
  const isHidden = ({ op, layer }: Term): boolean => op === "unknown" || hiddenLayers.includes(layer?.name ?? "");
  return {
    clauses,
    says: rule.says && templateOf(rule.says, resolver, scopeOf(resolver)),
    isHidden: clauses.flatMap(termsOf).some((root) => holdsTerm(root, isHidden)),
    key: clauses
      .map((clause) => {
        const slots = [clause.place.n];
        return termsOf(clause).map((root) => keyOf(root, slots));
      })
      .join(";"),
  };
}

/** `all(shaded in rows)` with no `each` is told place by place too. */
function split(holds: Syntax): { each?: Syntax; syntax: Syntax } {
  const [over] = holds.args;
  const isSplit =
    holds.kind === "word" &&
    holds.name === "all" &&
    holds.args.length === 1 &&
    over.kind === "in" &&
    !mentions(over, ["this"]);
  return isSplit ? { each: over.args[1], syntax: over.args[0] } : { syntax: holds };
}

function clausesOf(part: RulePart, resolver: Resolver, scope: Scope): Clause[] {
  const holds = within(part.holds, () => parseExpression(part.holds.text));
  const { each: passage } = part;
  const kinds = passage
    ? within(passage, () => parsePlaces(passage.text)).map((each) => ({ each, syntax: holds }))
    : [part.for ? { syntax: holds } : split(holds)];
  return kinds.map(({ each, syntax }: ReturnType<typeof split>): Clause => {
    resolver.terms = new Map();
    const places = each
      ? within(passage ?? part.holds, () => placesOf(resolver, each, scope))
      : term("list", "cell[][]", [scope.here]);
    const place = resolver.variable(places);
    const variable = part.for && variableOf(part.for, resolver, { ...scope, here: place, variables: { this: place } });
    const at = (here: Term): Scope => ({
      ...scope,
      here,
      variables: { this: here, ...(variable && { [variable.syntax.name]: variable.slot }) },
    });
    // What is said of the first and the second of two must hold either way round.
    const isTwo =
      each !== undefined && holdsSyntax(each, "two") && mentions(syntax, ["first", "second", "last", "item"]);
    const orders = isTwo ? [term("reversed", place.type, [place]), place] : [place];
    const demand = within(part.holds, () => {
      const all = orders.map((here) => resolver.as("truth", syntax, at(here)));
      checkWanted(all[0], true, syntax);
      return all.length > 1 && !isSymmetric(syntax) ? junction("and", all.reverse()) : all[all.length - 1];
    });
    within(passage ?? part.holds, () => checkWanted(places, false, each ?? syntax));
    const [hint, fault] = [part.hint, part.fault].map((text) => text && templateOf(text, resolver, at(place)));
    const readsClues = [places, demand].some((root) => holdsTerm(root, ({ lookup }) => lookup?.reads === "token"));
    const noun = each ? nounOf(each) : "grid";
    return {
      each,
      places,
      place,
      noun,
      variable,
      syntax,
      holds: demand,
      terms: resolver.terms,
      hint,
      fault,
      readsClues,
      isObvious: part.isObvious === true,
    };
  });
}

const holdsSyntax = (syntax: Syntax, kind: string): boolean =>
  syntax.kind === kind || syntax.args.some((arg) => holdsSyntax(arg, kind));

const SWAPPED = new Map([
  ["first", "second"],
  ["second", "first"],
]);
const isMirror = (a: Syntax, b: Syntax): boolean =>
  a.kind === b.kind &&
  (SWAPPED.get(a.name) ?? a.name) === b.name &&
  a.args.length === b.args.length &&
  a.args.every((arg, i) => isMirror(arg, b.args[i]));

/** Such as `size(first) != size(second)`, which need not be demanded twice. */
const isSymmetric = (syntax: Syntax): boolean =>
  ["=", "!="].includes(syntax.kind) &&
  isMirror(syntax.args[0], syntax.args[1]) &&
  !mentions(syntax, ["this", "here", "last", "item", "reversed"]) &&
  onlyOfEnds(syntax);

/** Each side is words applied to `first` or `second` alone. */
const onlyOfEnds = ({ kind, name, args }: Syntax): boolean =>
  args.length > 0
    ? args.every(onlyOfEnds) && ["=", "!=", "word"].includes(kind) && !SWAPPED.has(name)
    : SWAPPED.has(name);

function variableOf(passage: Passage, resolver: Resolver, scope: Scope): Clause["variable"] {
  return within(passage, () => {
    const syntax = parseVariable(passage.text);
    const list = listIn(resolver, syntax.args[0], scope, syntax.name);
    if (!list.isFixed) throw new Mistake("this list must not depend on the answer.", syntax.args[0].at);
    return { syntax, list, slot: resolver.variable(list) };
  });
}

/** The encoder can make a structure hold, but cannot make it fail. */
function checkWanted(root: Term, wanted: boolean | undefined, syntax: Syntax): void {
  const { op, args, grouping } = root;
  if ((op === "connected" || op === "structure") && wanted !== true)
    throw new Mistake(
      'a rule can only demand that cells are connected or that lines are a loop, and cannot deny or count it. Use "count(groups(…))".',
      syntax.at,
    );
  const passes = ["and", "or", "any"].includes(op) ? 0 : op === "map" || op === "choose" ? 1 : args.length;
  for (const [i, arg] of args.entries())
    checkWanted(arg, op === "not" && wanted !== undefined ? !wanted : i >= passes ? wanted : undefined, syntax);
  if (grouping) checkWanted(grouping.member, undefined, syntax);
}

const LONGEST_SENTENCE = 600;

function templateOf(passage: Passage, resolver: Resolver, scope: Scope): Template {
  if (passage.text.length > LONGEST_SENTENCE)
    throw errorIn(passage, `it is too long. The limit is ${LONGEST_SENTENCE} characters.`);
  let offset = 0;
  return passage.text.split(/\{([^{}]*)\}/).map((piece, i) => {
    const start = offset;
    offset += piece.length + 1;
    if (i % 2 === 0) return piece.replace(/[\s\p{Cc}]+/gu, " ");
    return piece.trim() === "place"
      ? { place: true }
      : within(passage, () => resolver.resolve(parseExpression(" ".repeat(start) + piece), scope));
  });
}

/** Whether a rule applies at a place, and whether it then holds. */
export function ruleAt(
  rule: RuleText,
  place: Term,
  resolver: Resolver,
  written: Syntax,
): { applies: Term; holds: Term } {
  const [here, scope] = [
    resolver.grid,
    { here: place, variables: { this: place }, names: rule.names, layer: rule.layer },
  ];
  const demands = rule.parts.flatMap((part) => {
    if (part.for) throw new Mistake('a rule with "for" has no truth at one place.', written.at);
    const lists = part.each
      ? parsePlaces(part.each.text).map((each) => placesOf(resolver, each, { ...scope, here }))
      : [term("list", "cell[][]", [here])];
    const fitting = lists.filter(({ type }) => itemOf(type) === place.type);
    if (fitting.length === 0) return [];
    const applies = isList(place.type)
      ? truth(true)
      : junction(
          "or",
          fitting.map((list) => includes(list, place, resolver, part.each, scope)),
        );
    return [{ applies, holds: resolver.as("truth", parseExpression(part.holds.text), scope) }];
  });
  if (demands.length === 0)
    throw new Mistake(`the rule "${rule.id}" speaks of another kind of place than the one here.`, written.at);
  const kept = demands.map(({ applies, holds }) =>
    demands.length > 1 ? resolver.phrase("not a or b", { ...scope, variables: { a: applies, b: holds } }) : holds,
  );
  return {
    applies: junction(
      "or",
      demands.map(({ applies }) => applies),
    ),
    holds: junction("and", kept),
  };
}

/** Where `each` is one condition, asking it is cheaper than a search of its list. */
function includes(list: Term, place: Term, resolver: Resolver, each: Passage | undefined, scope: Scope): Term {
  const searched = (): Term => term("contains", "truth", [list, place]);
  if (list.op !== "where" || list.args[0].lookup?.id !== "grid" || !each) return searched();
  return firstReading(
    () => junction("and", [resolver.phrase("in-grid", scope), resolver.as("truth", parseExpression(each.text), scope)]),
    searched,
  );
}

// Looks each word up, checks what it is given, and writes it out as a term.
import { quoted, suggestion } from "../base/words.ts";
import { adviceOn, coerced, sayType } from "./coerce.ts";
import { resolveOperator } from "./operators.ts";
import { parseExpression } from "./parse.ts";
import { isBareWord, Mistake, type Syntax } from "./syntax.ts";
import { constant, isList, itemOf, listOf, type Term, term } from "./term.ts";
import { INTERNAL_WORDS, type Meaning, type Vocabulary } from "./vocabulary.ts";
import { valueOfLetter } from "./words/layers.ts";
import type { Builder, Parameter } from "./words/word.ts";

/** Definitions may build on each other, so a short text can stand for a huge term. */
const MOST_STEPS = 40_000;
const LARGEST_TERM = 5000;
const DEEPEST = 150;

/** A word that a genre file defines. */
export interface Definition {
  readonly parameters: readonly string[];
  readonly syntax: Syntax;
  readonly names: Names;
  /** Throws a mistake in the definition as an error at its place in the file. */
  blame(mistake: Mistake): never;
}

/** What the text of one file can refer to. */
export interface Names {
  definition(name: string): Definition | undefined;
  /** Whether the file, or its base, has a clue or a layer of that name. */
  knows(name: string): boolean;
  /** For `keeps` and `breaks`: whether a rule holds at a place, and whether it applies there. */
  ruleAt(id: Syntax, place: Term, resolver: Resolver): { applies: Term; holds: Term };
  readonly defined: readonly string[];
}

export interface Scope {
  /** The place that is being spoken of. `in` and `of` move it. */
  readonly here: Term;
  /** Among them `this`, the rule's own place. */
  readonly variables: Readonly<Record<string, Term>>;
  /** Absent within the built-in words. */
  readonly names?: Names;
  /** The layer that is meant, where several have a word. */
  readonly layer?: string;
  /** The condition that a built-in word was given. */
  readonly meets?: (at: Term) => Term;
}

/** No other reading of the text can help with it. */
export class TooLarge extends Mistake {}

const phrases = new Map<string, Syntax>();

function parsedPhrase(text: string): Syntax {
  const syntax = phrases.get(text) ?? parseExpression(text);
  phrases.set(text, syntax);
  return syntax;
}

function orMistake<Result>(read: () => Result): Result | Mistake {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake && !(error instanceof TooLarge)) return error;
    throw error;
  }
}

/** The first result of some ways to read a text. If all fail, the mistake is the one that came furthest into it. */
export function firstReading<Result>(...readings: readonly (() => Result)[]): Result {
  let furthest = new Mistake("", -1);
  for (const read of readings) {
    const result = orMistake(read);
    if (!(result instanceof Mistake)) return result;
    if (result.at >= furthest.at) furthest = result;
  }
  throw furthest;
}

export class Resolver {
  /** What each piece of text came to mean. */
  terms = new Map<Syntax, Term>();
  private slots = 0;
  private steps = 0;
  private depth = 0;

  constructor(
    readonly vocabulary: Vocabulary,
    private readonly own: readonly Meaning[] = [],
  ) {}

  /** A new variable for the items of a list. */
  readonly variable = (list: Term): Term =>
    term("slot", itemOf(list.type), [], { n: this.slots++ }, list.known.slice(1));

  /** The whole grid, which is the place of a rule that names none. */
  get grid(): Term {
    return this.phrase("grid", { here: constant("number", 0), variables: {} });
  }

  resolve(syntax: Syntax, scope: Scope): Term {
    if (++this.steps > MOST_STEPS) throw new TooLarge("it is too large once its words are written out.", syntax.at);
    if (this.depth >= DEEPEST) throw new TooLarge("it is nested too deep. Does a word refer to itself?", syntax.at);
    this.depth++;
    try {
      const result = this.read(syntax, scope);
      if (result.size > LARGEST_TERM) throw new TooLarge("it is too large once its words are written out.", syntax.at);
      this.terms.set(syntax, result);
      return result;
    } finally {
      this.depth--;
    }
  }

  as(wanted: Parameter, syntax: Syntax, scope: Scope): Term {
    return this.fitted(wanted, this.resolve(syntax, scope), syntax);
  }

  fitted(wanted: Parameter, value: Term, { at }: Syntax): Term {
    const result = coerced(value, wanted, this.variable);
    if (result) return result;
    const advice = adviceOn(value.type, wanted);
    throw new Mistake(`${sayType(wanted)} belongs here, and this is ${sayType(value.type)}.${advice}`, at);
  }

  /** An expression of the built-in words. */
  phrase(text: string, scope: Scope): Term {
    return this.resolve(parsedPhrase(text), { ...scope, names: undefined });
  }

  /** A built-in word on terms. Its mistakes are put down to `syntax`. */
  apply(name: string, args: readonly Term[], syntax: Syntax, scope: Scope): Term {
    const names = args.map((_, i) => `#${i}`);
    const call = {
      ...syntax,
      kind: "word",
      name,
      args: names.map((own) => ({ ...syntax, kind: "word", name: own, args: [] })),
    };
    const variables = Object.fromEntries(names.map((own, i) => [own, args[i]]));
    return this.call(call, { ...scope, names: undefined, variables });
  }

  meanings(name: string, { names, layer }: Scope): Meaning[] {
    const own = this.own.filter((word) => word.name === name);
    if (own.length > 0) return own;
    if (names && INTERNAL_WORDS.has(name) && !names.knows(name)) return [];
    return this.vocabulary.meanings(name, (word) => names?.knows(word) === true, layer);
  }

  /** `body` for each item of a list. With a name the item is that variable, and otherwise the place spoken of. */
  bound(op: "map" | "where" | "until", list: Term, body: Syntax, scope: Scope, name?: string): Term {
    const item = this.variable(list);
    const inner = name ? { ...scope, variables: { ...scope.variables, [name]: item } } : { ...scope, here: item };
    const result = op === "map" ? this.resolve(body, inner) : this.as("truth", body, inner);
    return term(op, op === "map" ? listOf(result.type) : list.type, [list, result], { n: item.n });
  }

  private read(syntax: Syntax, scope: Scope): Term {
    if (syntax.kind === "number") return constant("number", Number(syntax.name));
    if (syntax.kind === "letter") return constant("number", valueOfLetter(syntax.name));
    if (syntax.kind !== "word") return resolveOperator(this, syntax, scope);
    const { name, args } = syntax;
    if (isBareWord(syntax) && Object.hasOwn(scope.variables, name)) return scope.variables[name];
    const definition = scope.names?.definition(name);
    if (definition) return this.defined(definition, syntax, scope);
    if (name === "here" && args.length === 0) return scope.here;
    if (name === "meets" && scope.meets) return scope.meets(scope.here);
    if ((name === "keeps" || name === "breaks") && scope.names && args.length === 1) {
      const { applies, holds } = scope.names.ruleAt(args[0], scope.here, this);
      return this.phrase(name === "keeps" ? "a and b" : "a and not b", {
        ...scope,
        variables: { a: applies, b: holds },
      });
    }
    return this.call(syntax, scope);
  }

  private defined({ parameters, syntax: body, names, blame }: Definition, syntax: Syntax, scope: Scope): Term {
    const args = syntax.args.map((arg) => this.resolve(arg, scope));
    if (args.length !== parameters.length && args.length !== parameters.length + 1)
      throw new Mistake(
        `${quoted(syntax.name)} is written ${syntax.name}${parameters.length > 0 ? `(${parameters.join(", ")})` : " alone"}.`,
        syntax.at,
      );
    const here = args.length > parameters.length ? args[0] : scope.here;
    const own = Object.fromEntries(parameters.map((name, i) => [name, args[i + args.length - parameters.length]]));
    try {
      return this.resolve(body, { here, names, layer: scope.layer, variables: { this: here, ...own } });
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      // The caller may yet find a reading, so the mistake stays one, and carries its place along.
      const Kind = error instanceof TooLarge ? TooLarge : Mistake;
      throw Object.assign(new Kind(error.message, syntax.at), { blame: error.blame ?? (() => blame(error)) });
    }
  }

  private call(syntax: Syntax, scope: Scope): Term {
    const { name, args, at } = syntax;
    const meanings = this.meanings(name, scope);
    if (meanings.length === 0) throw this.unknownWord(syntax, scope);
    const resolved = new Map<Syntax, Term | Mistake>();
    const mistakes: Mistake[] = [];
    for (const word of meanings) {
      const isOmitted = word.isPlaced === true && args.length === word.takes.length - 1;
      const isListed = word.takes.length === 1 && args.length > 1 && /\[\]$|^list$/.test(word.takes[0]);
      if (!isOmitted && !isListed && args.length !== word.takes.length) continue;
      try {
        const given = isListed ? [{ ...syntax, kind: "list" }] : args;
        return this.built(word, syntax, isOmitted ? [undefined, ...given] : given, scope, resolved);
      } catch (error) {
        if (!(error instanceof Mistake) || error instanceof TooLarge) throw error;
        mistakes.push(error);
      }
    }
    const forms = meanings.map(({ takes }) =>
      takes.length > 0 ? `takes ${takes.map(sayType).join(" and ")}` : "stands alone",
    );
    throw mistakes[0] ?? new Mistake(`${quoted(name)} ${forms[0]}.`, at);
  }

  private built(
    word: Meaning,
    syntax: Syntax,
    given: readonly (Syntax | undefined)[],
    outer: Scope,
    resolved: Map<Syntax, Term | Mistake>,
  ): Term {
    const refuse = (cause: string): never => {
      throw new Mistake(`${quoted(word.name)} ${cause}`, syntax.at);
    };
    const args = word.takes.flatMap((wanted, i) => {
      const arg = given[i];
      if (wanted === "condition") return [];
      if (arg) return this.argument(wanted, arg, outer, resolved);
      const advice =
        isList(outer.here.type) && !isList(wanted)
          ? ` Say which, as in "any(${word.name} in …)", or give the rule an "each".`
          : ` Give it one, as in "${word.name}(${wanted === "number[]" ? "value" : "…"})".`;
      return (
        coerced(outer.here, wanted === "cell[]" && outer.here.type === "cell" ? "cell[][]" : wanted, this.variable) ??
        refuse(`speaks of ${sayType(wanted)}, and here it is ${sayType(outer.here.type)}.${advice}`)
      );
    });
    const written = given[word.takes.indexOf("condition")];
    const condition = (at: Term): Term =>
      written ? this.as("truth", written, { ...outer, here: at }) : refuse("has no condition.");
    const phrase: Builder["phrase"] = (text, here, variables = {}) => {
      let inCondition: unknown;
      const meets = (at: Term): Term => {
        try {
          return condition(at);
        } catch (error) {
          inCondition = error;
          throw error;
        }
      };
      try {
        return this.phrase(text, { here: here ?? outer.here, variables, meets, layer: word.layer ?? outer.layer });
      } catch (error) {
        if (!(error instanceof Mistake) || error === inCondition) throw error;
        if (error instanceof TooLarge) throw new TooLarge(error.message, syntax.at);
        return refuse(`cannot be used so: ${error.message}`);
      }
    };
    const expression = (text: string): Term => {
      const result = orMistake(() =>
        this.resolve(parseExpression(text), { here: this.grid, variables: {}, names: outer.names }),
      );
      return result instanceof Mistake ? refuse(`is declared with ${quoted(text)}: ${result.message}`) : result;
    };
    return word.build(args, { itemOf: this.variable, condition, phrase, expression, refuse });
  }

  /** Where a list is wanted and a set is being spoken of, `shaded` means `shaded in here`. */
  private argument(wanted: Parameter, syntax: Syntax, scope: Scope, resolved: Map<Syntax, Term | Mistake>): Term {
    const direct = (): Term => {
      const known = resolved.get(syntax) ?? orMistake(() => this.resolve(syntax, scope));
      resolved.set(syntax, known);
      if (known instanceof Mistake) throw known;
      return this.fitted(wanted, known, syntax);
    };
    const isWritten = ["in", "for", "list", "where", "until"].includes(syntax.kind);
    if (isWritten || !(isList(wanted) || wanted === "list")) return direct();
    if (wanted === "cell[]") {
      const cells = scope.here.type === "cell[]" ? scope.here : this.grid;
      return firstReading(direct, () => this.bound("where", cells, syntax, scope), direct);
    }
    if (!isList(scope.here.type)) return direct();
    const lifted = (): Term => {
      const known = resolved.get(syntax);
      if (known && !(known instanceof Mistake) && isList(known.type)) return direct();
      const list = this.bound("map", scope.here, syntax, scope);
      if (!list.args[1].free.includes(list.n))
        throw new Mistake(
          "this is the same at every place. Say what is to be counted or summed, and in which set.",
          syntax.at,
        );
      return this.fitted(wanted, list, syntax);
    };
    return firstReading(direct, lifted);
  }

  private unknownWord({ name, at }: Syntax, { names, variables }: Scope): Mistake {
    const known = [
      ...(names?.defined ?? []),
      ...Object.keys(variables),
      ...this.vocabulary.words.map((word) => word.name),
      "here",
      "keeps",
      "breaks",
    ];
    const isSum = name.includes("-") && name.split("-").every((part) => known.includes(part) || /^\d+$/.test(part));
    const advice = isSum ? " To subtract, put spaces round the -." : (NEEDS[name] ?? suggestion(name, known));
    return new Mistake(`there is no word ${quoted(name)} in this genre.${advice}`, at);
  }
}

/** What a genre must declare to have some of the usual words. */
const NEEDS: Readonly<Record<string, string>> = Object.assign(
  Object.create(null),
  ...[
    ["number", 'no clue with a number. Add "number: number" under "clues"'],
    ["area areas", 'no areas. Add "regions: areas" under "clues"'],
    ["shaded unshaded", "no shading in its answer"],
    ["value values", 'no numbers in its answer. A clue\'s number is "number"'],
    ["drawn visited turns inside one-loop", "no lines in its answer"],
    ["region regions border", 'no regions in its answer. Those that are drawn on the grid are "areas"'],
  ].map(([words, lack]) => Object.fromEntries(words.split(" ").map((word) => [word, ` It has ${lack}.`]))),
  { numbers: ' The numbers of the answer are "value", and that of a clue is "number".' },
  { adjacent: ' Did you mean "neighbours"?', neighbors: ' Did you mean "neighbours"?' },
  ..."loop apart no-touch no-2x2 no-run no-repeats latin givens clear-clues one-clue per-line per-area"
    .split(" ")
    .map((word) => ({ [word]: ' That is a rule of the catalogue: put it under "use", in place of "holds".' })),
);

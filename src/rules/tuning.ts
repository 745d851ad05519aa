// Every rule has a plain encoding that is right alone. What is quicker takes other rules for granted, and says which.
import { closesCell } from "../clues/tokens.ts";
import { isLasting, isStated, statementIn } from "../language/rule.ts";
import type { Genre, Rule, Tuning } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { byChecker } from "./by-checker.ts";

/** A rule to look for, in a genre that has it. Any rule matches that demands the same, whatever its id and its genre. */
export type Pattern = () => { readonly genre: Genre; readonly rule: Rule };

/** A tuned encoding of one rule. */
export interface Strategy {
  readonly of: Pattern;
  /** It takes these for granted, and a reason drawn from it names them too. */
  readonly needs?: readonly Pattern[];
  /** It takes these for granted where no reasons are wanted, or shares its variables with them. */
  readonly alongside?: readonly Pattern[];
  /** It is sound while clues are pending. Without this it serves then only if all its rules last. */
  readonly heedsPending?: boolean;
  /** Its `encode` only saves time, so hints keep the plain encoding. */
  readonly givesNoReasons?: boolean;
  suits?(puzzle: Puzzle): boolean;
  /** A rule in code has its own. */
  readonly encode?: Rule["encode"];
  /** More demands, which follow from the rules and which a reason may name, unlike a lemma's. */
  readonly besides?: Rule["encode"];
}

/** Constraints that follow from some rules together, and only save time. */
export interface Lemma {
  readonly needs: readonly Pattern[];
  readonly encode: Rule["encode"];
}

/** Copies of a rule in code share its checker. */
const keyIn = (genre: Genre, rule: Rule): unknown => (isStated(rule) ? statementIn(genre, rule.text).key : rule.check);

/** Comparing this first spares most rules from being resolved. */
const openingOf = (rule: Rule): unknown =>
  isStated(rule)
    ? rule.text.parts
        .map(({ holds }) =>
          holds.text
            .toLowerCase()
            .replace(/[^a-z]/g, "")
            .slice(0, 9),
        )
        .join()
    : rule.check;

/** Remembers a function of a genre's rules and layers, which copies of the genre share. */
function perGenre<Value>(compute: (genre: Genre) => Value): (genre: Genre) => Value {
  const known = new WeakMap<Genre["rules"], { answer: Genre["answer"]; value: Value }>();
  return (genre) => {
    const entry = known.get(genre.rules);
    if (entry?.answer === genre.answer) return entry.value;
    const value = compute(genre);
    known.set(genre.rules, { answer: genre.answer, value });
    return value;
  };
}

const matches = perGenre((genre) => ({
  openings: genre.rules.map(openingOf),
  found: new Map<Pattern, Rule | undefined>(),
}));

/** The genre's rule that matches a pattern, if it has one. */
export function ruleLike(genre: Genre, pattern: Pattern): Rule | undefined {
  const { openings, found } = matches(genre);
  if (!found.has(pattern)) {
    const { genre: home, rule: wanted } = pattern();
    const opening = openingOf(wanted);
    found.set(
      pattern,
      genre.rules.find((rule, i) => openings[i] === opening && keyIn(genre, rule) === keyIn(home, wanted)),
    );
  }
  return found.get(pattern);
}

export const tuningBy = (strategies: readonly Strategy[], lemmas: readonly Lemma[]): ((genre: Genre) => Tuning) =>
  perGenre((genre) => {
    const hasAll = (patterns: readonly Pattern[] = []): boolean =>
      patterns.every((pattern) => ruleLike(genre, pattern));
    // No reason names an obvious demand, so every reason may rest on it.
    const obvious = genre.rules.filter((rule) => isStated(rule) && rule.text.parts.some(({ isObvious }) => isObvious));
    const tuned = (rule: Rule): Rule => {
      const own = strategies.filter(({ of }) => ruleLike(genre, of) === rule);
      const strategy = own.find(({ needs, alongside }) => hasAll(needs) && hasAll(alongside));
      if (!strategy) return own.length > 0 && !isStated(rule) ? byChecker(rule) : rule;
      const { needs = [], suits = () => true, encode = rule.encode, besides } = strategy;
      const company = [strategy.of, ...needs, ...(strategy.alongside ?? [])].flatMap(
        (each) => ruleLike(genre, each) ?? [],
      );
      const outlastsClues = (): boolean =>
        !genre.grid.some(closesCell) && company.every((own) => isLasting(genre, own));
      const leansOn = needs.flatMap((pattern) => ruleLike(genre, pattern)?.id ?? []);
      return {
        ...rule,
        leansOn,
        heedsPending: rule.heedsPending || strategy.heedsPending,
        encode(puzzle, model) {
          const chosen = strategy.givesNoReasons && model.explaining ? rule.encode : encode;
          if (puzzle.pending && !strategy.heedsPending) {
            if (suits(puzzle) && outlastsClues()) chosen(puzzle, model);
            else if (isStated(rule)) rule.encode(puzzle, model);
            return;
          }
          (suits(puzzle) ? chosen : rule.encode)(puzzle, model);
          besides?.(puzzle, model);
        },
      };
    };
    const rules = genre.rules
      .map(tuned)
      .map((rule) =>
        obvious.length > 0 ? { ...rule, leansOn: [...(rule.leansOn ?? []), ...obvious.map(({ id }) => id)] } : rule,
      );
    return { rules, lemmas: lemmas.filter(({ needs }) => hasAll(needs)).map(({ encode }) => encode) };
  });

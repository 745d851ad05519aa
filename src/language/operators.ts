import { quoted } from "../base/words.ts";
import { sayType } from "./coerce.ts";
import { firstReading, type Resolver, type Scope } from "./resolve.ts";
import { isBareWord, Mistake, type Syntax } from "./syntax.ts";
import {
  constant,
  isList,
  isPlace,
  itemOf,
  junction,
  listOf,
  negation,
  type Term,
  type Type,
  term,
  truth,
} from "./term.ts";

type Operator = (resolver: Resolver, syntax: Syntax, scope: Scope) => Term;

const isScalar = (type: Type): boolean => type === "truth" || type === "number";
const placeOf = ({ type }: Term): Type => (isList(type) ? itemOf(type) : type);

export function listIn(resolver: Resolver, syntax: Syntax, scope: Scope, name?: string): Term {
  const { kind, args } = syntax;
  // After "for x in", a filter speaks of x too.
  if (kind === "where" || kind === "until")
    return resolver.bound(kind, listIn(resolver, args[0], scope, name), args[1], scope, name);
  const list = resolver.resolve(syntax, scope);
  if (isList(list.type)) return list;
  throw new Mistake(
    `a set or a list belongs here, such as "row" or "neighbours", and this is ${sayType(list.type)}.`,
    syntax.at,
  );
}

/** Terms as one type: numbers if any is one. */
function alike(resolver: Resolver, values: readonly Term[], written: readonly Syntax[]): Term[] {
  const type = values.some((value) => value.type === "number") ? "number" : values[0].type;
  return values.map((value, i) => resolver.fitted(type, value, written[i]));
}

const and: Operator = (resolver, { args }, scope) => {
  const parts = args.map((arg) => resolver.resolve(arg, scope));
  const place = placeOf(parts[0]);
  const isSet = ({ type }: Term): boolean => isList(type) || parts.every((part) => part.type === type && isPlace(type));
  if (!parts.some(isSet) || !parts.every((part) => placeOf(part) === place))
    return junction(
      "and",
      parts.map((part, i) => resolver.fitted("truth", part, args[i])),
    );
  const lists = parts.map((part) => (isList(part.type) ? part : term("list", listOf(place), [part])));
  const joined = term("join", listOf(place), [term("list", listOf(listOf(place)), lists)]);
  return isPlace(place) ? term("unique", joined.type, [joined]) : joined;
};

function equality(resolver: Resolver, syntax: Syntax, scope: Scope, isDenied: boolean): Term {
  const sides = syntax.args.map((arg) => resolver.resolve(arg, scope));
  const signed = (holds: Term): Term => (isDenied ? negation(holds) : holds);
  const clue = sides.findIndex(({ lookup }) => lookup?.presence);
  if (clue >= 0 && sides[clue].type === "number" && sides[1 - clue].type === "truth")
    throw new Mistake(
      'a condition is compared with a clue\'s value. For whether there is one, write "clue".',
      syntax.args[clue].at,
    );
  const asNumbers = sides.map((side, i) =>
    side.type === "number" && sides[1 - i].type === "number[]"
      ? term("list", "number[]", [side])
      : side.type === "truth[]"
        ? resolver.fitted("number[]", side, syntax.args[i])
        : side,
  );
  const [a, b] = alike(resolver, asNumbers, syntax.args);
  if (a.type === "truth") {
    const same = isDenied ? negation(b) : b;
    return junction("and", [junction("or", [negation(a), same]), junction("or", [a, negation(same)])]);
  }
  if (a.type === "shape" || a.type === "pose") return signed(resolver.apply(`same-${a.type}`, [a, b], syntax, scope));
  if (a.type === "number[]") return signed({ ...resolver.apply("same-items", [a, b], syntax, scope), equates: [a, b] });
  if (!isList(a.type)) return term(isDenied ? "differ" : "equal", "truth", [a, b]);
  if (!isPlace(itemOf(a.type))) throw new Mistake(`${sayType(a.type)} cannot be compared.`, syntax.at);
  return signed(
    resolver.phrase("all(among(x, b) for x in a) and all(among(x, a) for x in b)", { ...scope, variables: { a, b } }),
  );
}

/** `size is even` and `region is square` ask a word, and `value is 3` compares. */
function is(resolver: Resolver, syntax: Syntax, scope: Scope, isDenied: boolean): Term {
  const [subject, quality] = syntax.args;
  const asked = (): Term => {
    const holds = isBareWord(quality) ? resolver.resolve({ ...quality, args: [subject] }, scope) : undefined;
    if (holds?.type !== "truth") throw new Mistake("", -1);
    return isDenied ? negation(holds) : holds;
  };
  return firstReading(asked, () => equality(resolver, syntax, scope, isDenied));
}

const plus = (a: Term, b: Term): Term =>
  a.op === "constant" && b.op === "constant" ? constant("number", a.n + b.n) : term("add", "number", [a, b]);

const ordering =
  (isTurned: boolean, isStrict: boolean): Operator =>
  (resolver, { args }, scope) => {
    const sides = args.map((arg) => resolver.as("number", arg, scope));
    const [small, large] = isTurned ? sides.toReversed() : sides;
    return term("less", "truth", [small, isStrict ? large : plus(large, constant("number", 1))]);
  };

const conditional: Operator = (resolver, { args, at }, scope) => {
  const condition = resolver.as("truth", args[0], scope);
  const given = args.slice(1).map((arg) => resolver.resolve(arg, scope));
  const [yes, no = yes.type === "truth" ? truth(true) : constant("number", Number.NaN)] = alike(
    resolver,
    given,
    args.slice(1),
  );
  if (yes.type !== no.type) throw new Mistake('this "if" needs an "else".', at);
  if (yes.type === "truth" && given.length === 1) return junction("or", [negation(condition), yes]);
  if (yes.type === "truth" && !condition.isFixed)
    return junction("and", [junction("or", [negation(condition), yes]), junction("or", [condition, no])]);
  if (!isScalar(yes.type) && !condition.isFixed)
    throw new Mistake(
      `an "if" that depends on the answer gives a number or a condition, not ${sayType(yes.type)}.`,
      at,
    );
  return term("choose", yes.type, [condition, yes, no]);
};

const of: Operator = (resolver, syntax, scope) => {
  const [what, whose] = syntax.args;
  const isLayer = isBareWord(whose) && !Object.hasOwn(scope.variables, whose.name);
  const layer = resolver.vocabulary.layers.find(
    ({ name, kind }) => isLayer && name === whose.name && /-lines$|regions$/.test(kind),
  );
  if (layer && resolver.meanings(whose.name, scope).length === 0)
    return resolver.resolve(what, { ...scope, layer: layer.name });
  if (isBareWord(what)) return resolver.resolve({ ...what, args: [whose] }, scope);
  return resolver.resolve(what, { ...scope, here: resolver.resolve(whose, scope) });
};

const applied: Operator = (resolver, syntax, scope) => {
  const wanted = syntax.kind === "fits" ? "number[]" : "number";
  return resolver.apply(
    syntax.kind,
    syntax.args.map((arg) => resolver.as(wanted, arg, scope)),
    syntax,
    scope,
  );
};

const OPERATORS: Readonly<Record<string, Operator>> = {
  and,
  or: (resolver, { args }, scope) =>
    junction(
      "or",
      args.map((arg) => resolver.as("truth", arg, scope)),
    ),
  not: (resolver, { args }, scope) => negation(resolver.as("truth", args[0], scope)),
  if: conditional,
  of,
  "=": (resolver, syntax, scope) => equality(resolver, syntax, scope, false),
  "!=": (resolver, syntax, scope) => equality(resolver, syntax, scope, true),
  is: (resolver, syntax, scope) => is(resolver, syntax, scope, false),
  "is not": (resolver, syntax, scope) => is(resolver, syntax, scope, true),
  "<": ordering(false, true),
  "<=": ordering(false, false),
  ">": ordering(true, true),
  ">=": ordering(true, false),
  "+"(resolver, { args }, scope) {
    const [a, b] = args.map((arg) => resolver.as("number", arg, scope));
    return plus(a, b);
  },
  "-"(resolver, { args }, scope) {
    const [a, b] = args.map((arg) => resolver.as("number", arg, scope));
    return term("add", "number", [a, term("negate", "number", [b])]);
  },
  ...{ "*": applied, "/": applied, mod: applied, to: applied, fits: applied },
  list(resolver, { args }, scope) {
    const items = alike(
      resolver,
      args.map((arg) => resolver.resolve(arg, scope)),
      args,
    );
    return term("list", listOf(items[0].type), items);
  },
  in(resolver, syntax, scope) {
    const [body, set] = syntax.args;
    const list = listIn(resolver, set, scope);
    // "number in (1, 2)" asks whether it is one of them.
    const asked = (): Term => {
      const item = list.type === "number[]" && set.kind !== "word" ? resolver.resolve(body, scope) : undefined;
      if (item?.type !== "number") throw new Mistake("", -1);
      return resolver.apply("among", [item, list], syntax, scope);
    };
    return firstReading(() => resolver.bound("map", list, body, scope), asked);
  },
  for: (resolver, { args: [list, body], name }, scope) =>
    resolver.bound("map", listIn(resolver, list, scope, name), body, scope, name),
  where: listIn,
  until: listIn,
};

export function resolveOperator(resolver: Resolver, syntax: Syntax, scope: Scope): Term {
  if (Object.hasOwn(OPERATORS, syntax.kind)) return OPERATORS[syntax.kind](resolver, syntax, scope);
  throw new Mistake(`${quoted(syntax.kind)} belongs in "each".`, syntax.at);
}

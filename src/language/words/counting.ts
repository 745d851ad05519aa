import { range, windows } from "../../base/lists.ts";
import {
  constant,
  isList,
  isPlace,
  itemOf,
  junction,
  listOf,
  negation,
  type Op,
  type Term,
  type Type,
  term,
  truth,
} from "../term.ts";
import { type Builder, builtWord, lookupWord, phraseWord, type Word } from "./word.ts";

/** The places of a set, such as a row's cells, differ whatever they hold. So to compare them cannot be what was meant. */
const comparingWord = (signature: string, text: string): Word =>
  builtWord(signature, undefined, ([list], { phrase, refuse }) => {
    const isSet = list.op === "lookup" ? isPlace(list.type.replaceAll("[]", "")) : list.type === "cell[]";
    if (isSet && list.op !== "map" && list.op !== "list") refuse("compares what places hold, and not the places.");
    return phrase(text, list, { a: list });
  });

function isPrime(value: number): boolean {
  for (let factor = 2; factor * factor <= value; factor++) if (value % factor === 0) return false;
  return value > 1;
}

export const NUMBER_WORDS: readonly Word[] = [
  builtWord("true", undefined, () => truth(true)),
  builtWord("never", "false everywhere, for places that must not exist", () => truth(false)),
  builtWord("false", undefined, () => truth(false)),
  lookupWord("*(number, number)", "number", undefined, (_, a: number, b: number) => a * b + 0, {
    bound: (_, [a], [b]) => [a * b],
  }),
  lookupWord(
    "/(number, number)",
    "number",
    undefined,
    (_, a: number, b: number) => (b !== 0 && a % b === 0 ? a / b + 0 : undefined),
    { bound: (_, a) => [...a] },
  ),
  lookupWord(
    "mod(number, number)",
    "number",
    undefined,
    (_, a: number, b: number) => (b > 0 ? ((a % b) + b) % b : undefined),
    { bound: (_, _a, b) => [...b] },
  ),
  lookupWord(
    "to(number, number)",
    "number[]",
    undefined,
    (_, a: number, b: number) => range(b - a + 1).map((i) => a + i),
    {
      bound: (_, [a], [b]) => [a + b + 1, Math.max(a, b)],
    },
  ),
  lookupWord(
    "difference(number, number)",
    "number",
    "the larger less the smaller",
    (_, a: number, b: number) => Math.abs(a - b),
    { bound: (_, [a], [b]) => [a + b] },
  ),
  phraseWord(
    "difference(number[])",
    "of a pair, or the largest less the smallest of more",
    "difference(max(a), min(a))",
  ),
  lookupWord("odd(number)", "truth", "whether it is odd", (_, a: number) => a % 2 !== 0),
  lookupWord("even(number)", "truth", "whether it is even", (_, a: number) => a % 2 === 0),
  lookupWord("prime(number)", "truth", "whether it is prime", (_, a: number) => isPrime(a)),
];

/** Each item of a list, changed by `body`. */
export function mapped(list: Term, { itemOf: variable }: Pick<Builder, "itemOf">, body: (item: Term) => Term): Term {
  const item = variable(list);
  const result = body(item);
  return term("map", listOf(result.type), [list, result], { n: item.n });
}

const over = (op: Op, gives: Type) => (args: readonly Term[]) => term(op, gives, args);
const keeping = (op: Op) => (args: readonly Term[]) => term(op, args[0].type, args);
const negative = (value: Term): Term => term("negate", "number", [value]);

/** The item at a position from 1, missing numbers counted. */
function itemAt([list, position]: readonly Term[], { refuse }: Builder): Term {
  const type = itemOf(list.type);
  if (type !== "number" && type !== "truth" && !(list.known[0] && position.isFixed))
    refuse('cannot pick a place that depends on the answer. Pick a value, as in "first(value in line)".');
  return term("item", type, [list, position]);
}

function stretchesOf([list]: readonly Term[], { refuse }: Builder): Term {
  if (list.op !== "map" || !list.args[0].known[0])
    refuse('needs a condition and a line that the puzzle settles, as in "shaded in row".');
  return term("stretches", listOf(list.args[0].type), list.args, { n: list.n });
}

/** For `group(shaded) in neighbours`: keeps the first of the cells that lie in one group. */
function eachGroupOnce({ op, type, n, args: [cells, group] }: Term, builder: Builder): Term {
  const anchor =
    op === "map" && group.op === "group" && group.args[0].op === "list" ? group.args[0].args[0] : undefined;
  if (anchor?.op !== "slot" || anchor.n !== n)
    return builder.refuse('needs places, or groups as in "region in neighbours". For numbers there is "distinct".');
  const places = term("unique", cells.type, [cells]);
  const together = (other: Term): Term => term("together", "truth", [other, anchor], { grouping: group.grouping });
  const earlier = mapped(places, builder, (other) =>
    junction("and", [term("less", "truth", [other, anchor]), together(other)]),
  );
  const isFirst = junction("and", [together(anchor), negation(term("any", "truth", [earlier]))]);
  return term("map", type, [term("where", cells.type, [places, isFirst], { n }), group], { n });
}

const isNested = ({ type }: Term): boolean => /^(truth|number)\[\]\[/.test(type);

/** Conditions or numbers in lists within lists count as one list. `otherwise` is for a list of places or sets. */
const ofNested = (name: string, otherwise?: string): Word =>
  builtWord(`${name}(list)`, undefined, ([a], { phrase, refuse }) =>
    phrase(isNested(a) ? `${name}(join(a))` : (otherwise ?? refuse("needs conditions or numbers.")), a, { a }),
  );

export const LIST_WORDS: readonly Word[] = [
  builtWord("count(truth[])", "how many meet the condition", over("count", "number")),
  ofNested("count", "size(a)"),
  builtWord("size(list)", "how many items there are", ([list], builder) =>
    term("count", "number", [mapped(list, builder, () => truth(true))]),
  ),
  builtWord("any(truth[])", "whether at least one meets the condition", over("any", "truth")),
  ofNested("any", "any(true in a)"),
  builtWord("all(truth[])", "whether every one does. That is so if there are none", ([list], builder) => {
    const broken =
      list.op === "map"
        ? term("map", list.type, [list.args[0], negation(list.args[1])], list)
        : mapped(list, builder, negation);
    return negation(term("any", "truth", [broken]));
  }),
  phraseWord("no(list)", "whether none does", "not any(a)"),
  builtWord("sum(number[])", "the total. Of no numbers it is 0", over("sum", "number")),
  builtWord("product(number[])", "all multiplied. Of no numbers it is 1", over("product", "number")),
  builtWord("max(number[])", "the largest. Of no numbers it is missing", over("max", "number")),
  builtWord("min(number[])", "the smallest", ([list], builder) =>
    negative(term("max", "number", [mapped(list, builder, negative)])),
  ),
  builtWord(
    "different(number[])",
    "whether no two are equal. It takes shapes and lists too",
    over("different", "truth"),
  ),
  comparingWord("different(list)", "no(first = second in pairs(a))"),
  phraseWord("same(number[])", "whether all are equal. It takes shapes and lists too", "not (max(a) > min(a))"),
  comparingWord("same(list)", "all(first = second in pairs(a))"),
  builtWord(
    "distinct(number[])",
    "the numbers that occur, each once, from the smallest up",
    over("distinct", "number[]"),
  ),
  ...["all", "sum", "product", "max", "min", "distinct"].map((name) => ofNested(name)),
  phraseWord(
    "consecutive(number[])",
    "whether they differ and, once sorted, rise in steps of 1",
    "different(a) and not (max(a) - min(a) >= count(a))",
  ),
  phraseWord(
    "increasing(number[])",
    "whether each is larger than those before it",
    "no(item-at(here, 1) >= item-at(here, 2) in pairs(a))",
  ),
  builtWord("visible(number[])", "how many are larger than all before them, as in Skyscrapers", (args) =>
    term("count", "number", [term("records", "truth[]", args)]),
  ),
  phraseWord(
    "visible-ones(number[])",
    "those numbers themselves",
    "distinct(max(take(a, i)) for i in 1 to capacity(a))",
  ),
  phraseWord(
    "take(list, number)",
    "its first so many items",
    "item-at(a, i) for i in 1 to capacity(a) where i <= b and i <= size(a)",
  ),
  phraseWord(
    "amid(cell[], condition)",
    "the cells of a line between the first and the last that meet the condition",
    "x for x in a where any(meets in a until here = x) and any(meets in reversed(a) until here = x)",
  ),
  builtWord(
    "stretches(truth[])",
    "the unbroken stretches of a line that meet the condition, each as a set of cells",
    stretchesOf,
  ),
  phraseWord("runs(truth[])", "the lengths of those stretches, in order", "size in stretches(a)"),
  phraseWord("first(list)", "the first item. Missing numbers are passed over", "item(a, 1)"),
  phraseWord("second(list)", "the second item", "item(a, 2)"),
  phraseWord("last(list)", "the last item", "item(reversed(a), 1)"),
  builtWord("item(list, number)", "the item at that position, from 1", ([list, position], builder) =>
    itemAt([list.type === "number[]" ? builder.phrase("a where here", list, { a: list }) : list, position], builder),
  ),
  builtWord("item-at(list, number)", undefined, itemAt),
  builtWord("reversed(list)", "the same from the other end", keeping("reversed")),
  builtWord("pairs(list)", "every two items, in their order", ([list]) => term("pairs", listOf(list.type), [list])),
  builtWord("windows(list, number)", "every so many items that follow each other", ([list, length], builder) =>
    lookupWord(
      "windows(list, number)",
      listOf(list.type),
      undefined,
      (_, items: number[], count: number) => (count < 1 ? [] : windows(items, count)),
      {
        bound: (_, [count, ...item], [most]) => [count, Math.min(count, most), ...item],
      },
    ).build([list, length], builder),
  ),
  builtWord("join(list)", "the items of several lists, as one list", ([lists], { refuse }) =>
    isList(itemOf(lists.type)) ? term("join", itemOf(lists.type), [lists]) : refuse("needs a list of lists."),
  ),
  builtWord("once(list)", "the same places or groups, each only once", ([list], builder) =>
    isPlace(itemOf(list.type)) ? term("unique", list.type, [list]) : eachGroupOnce(list, builder),
  ),
  builtWord("among(any, list)", "whether it is one of the items", ([item, list], { phrase }) =>
    isPlace(item.type) && listOf(item.type) === list.type
      ? term("contains", "truth", [list, item])
      : phrase("any(a = x for x in b)", list, { a: item, b: list }),
  ),
  lookupWord(
    "without-item(number[], number)",
    "number[]",
    "a clue's list without the item at that position, from 1",
    (_, items: number[], position: number) => items.filter((_, i) => i + 1 !== position),
    { bound: (_, list) => [...list] },
  ),
  builtWord("capacity(list)", undefined, over("capacity", "number")),
  phraseWord(
    "same-items(number[], number[])",
    undefined,
    "size(a) = size(b) and no(item-at(a, i) != item-at(b, i) for i in 1 to min(capacity(a), capacity(b)))",
  ),
  phraseWord(
    "fits(number[], number[])",
    undefined,
    "size(a) = size(b) and all(count(x = y for x in a) >= count(x = y for x in b) for y in b)",
  ),
  builtWord("nowhere", undefined, () => constant("cell", Number.NaN)),
];

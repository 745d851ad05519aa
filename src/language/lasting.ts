// Which demands outlast any further clue. A Sudoku's all do, but a new number may take over a Nurikabe's stray island.
// The answer errs only one way: a demand that is not seen to last is taken not to.
import type { Clause } from "./statement.ts";
import { holdsTerm, type Term } from "./term.ts";

/**
 * What more clues can do to a term. A condition goes `up` to true, a list by gaining items, and a count by growing.
 * A number that `appears` stays as it is once it is there.
 */
type Trend = "same" | "up" | "down" | "appears" | "any";

/** The slots whose places have their clues already. */
type Clued = readonly number[];

const flipped = (trend: Trend): Trend => (trend === "up" ? "down" : trend === "down" ? "up" : trend);

function merged(trends: readonly Trend[]): Trend {
  const moving = [...new Set(trends)].filter((trend) => trend !== "same");
  return moving.length > 1 || moving[0] === "appears" ? "any" : (moving[0] ?? "same");
}

const isOpaque = ({ op, layer }: Term): boolean =>
  op === "reading" || (op === "structure" && layer?.kind === "bridges");

export const readsClues = (root: Term): boolean =>
  holdsTerm(root, (term) => term.lookup?.reads !== undefined || isOpaque(term));

const isSlot = ({ op, n }: Term, slots: Clued): boolean => op === "slot" && slots.includes(n);

/** Whether a condition is true only where a clue stands at the place in a slot. */
function needsClue(term: Term, slot: number): boolean {
  const { op, args, lookup, n } = term;
  const needs = args.map((arg) => needsClue(arg, slot));
  if (op === "lookup") return lookup?.reads === "token" && !lookup.findsMarks && isSlot(args[0], [slot]);
  if (op === "and" || op === "present") return needs.includes(true);
  if (op === "or") return !needs.includes(false);
  if (op === "choose") return (needs[0] || needs[1]) && needs[2];
  return op === "constant" && term.type === "truth" && n === 0;
}

/** Whether each item of a list is a clue, or a place with one. */
export const listsClues = ({ op, args, n, lookup }: Term): boolean =>
  op === "where" ? needsClue(args[1], n) || listsClues(args[0]) : lookup?.reads === "key" && args.length === 0;

function trendOfLookup({ lookup, args, type }: Term, clued: Clued): Trend {
  if (args.some((arg) => trendOf(arg, clued) !== "same") || (lookup?.findsMarks && lookup.reads)) return "any";
  if (!lookup?.reads) return "same";
  if (args.length === 0) return "up";
  // A token stays whole. Between two cells a number stays, but a mark of another kind may join it.
  if (isSlot(args[0], clued) && (lookup.reads === "token" || (args[0].type === "cell[]" && type === "number")))
    return "same";
  return type === "truth" ? "up" : type === "number" && lookup.reads === "token" ? "appears" : "any";
}

function trendOf(term: Term, clued: Clued): Trend {
  const { op, args, n, type } = term;
  if (!readsClues(term)) return "same";
  if (op === "lookup") return trendOfLookup(term, clued);
  if (term.grouping || isOpaque(term)) return "any";
  if (op === "map" || op === "where") {
    const list = trendOf(args[0], clued);
    if (op === "where" && needsClue(args[1], n) && trendOf(args[1], [...clued, n]) === "same")
      return merged([list, "up"]);
    const body = trendOf(args[1], listsClues(args[0]) ? [...clued, n] : clued);
    if (op === "where" || type === "truth[]" || body === "same") return merged([list, body]);
    return list === "same" && body === "appears" ? "appears" : "any";
  }
  const trends = args.map((arg) => trendOf(arg, clued));
  if (trends.every((trend) => trend === "same")) return "same";
  const onlyAppear = trends.every((trend) => trend === "same" || trend === "appears");
  if (["equal", "differ", "less", "present", "distinct"].includes(op) && onlyAppear) return "up";
  if (op === "less") return merged([flipped(trends[0]), trends[1]]);
  if (op === "not") return flipped(merged(trends));
  return ["and", "or", "any", "count", "one-if", "add", "pairs"].includes(op) ? merged(trends) : "any";
}

/** `any(shaded)`, said of the set in a slot: what holds of a part of it holds of all. */
const asksForOne = ({ op, args: [list] }: Term, slot: number): boolean =>
  op === "any" && list.op === "map" && isSlot(list.args[0], [slot]) && !list.args[1].free.includes(slot);

/** Whether an answer that keeps a clause after more clues have come keeps it without them too. */
export function lasts({ places, place, variable, holds }: Clause): boolean {
  if (places.lookup?.narrows)
    return !variable && asksForOne(holds, place.n) && ![holds, ...places.args].some(readsClues);
  const clued = listsClues(places) ? [place.n] : [];
  const lists = [places, ...(variable ? [variable.list] : [])];
  return merged(["up", ...lists.map((list) => trendOf(list, clued)), flipped(trendOf(holds, clued))]) === "up";
}

import { constant, isList, isPlace, itemOf, listOf, type Term, type Type, term } from "./term.ts";
import type { Parameter } from "./words/word.ts";

const NOUNS: Readonly<Record<string, string>> = { truth: "condition", any: "value", condition: "condition" };

/** "a number", "a set of cells". */
export function sayType(type: string): string {
  const plural = (inner: string): string =>
    isList(inner) ? `lists of ${plural(inner.slice(0, -2))}` : `${NOUNS[inner] ?? inner}s`;
  if (isList(type)) return `a ${type === "cell[]" ? "set" : "list"} of ${plural(type.slice(0, -2))}`;
  return `${type === "edge" ? "an" : "a"} ${NOUNS[type] ?? type}`;
}

/** How to get from one type to another, as a sentence to add to a message, if there is a usual way. */
export function adviceOn(type: Type, wanted: Parameter): string {
  if (isList(type) && !isList(wanted)) return ' Say "count", "sum", "any" or "all" of it.';
  if (type === "number" && wanted === "truth") return ' Compare it, as in "… > 0".';
  return type.startsWith("cell[]") && wanted === "number[]" ? ' Say which numbers, as in "value in …".' : "";
}

/** Whether a number or a place is there. For a clue's number the puzzle settles that, even if its value is hidden. */
function presence(value: Term): Term | undefined {
  const { op, args, lookup, type } = value;
  if (lookup?.presence) return term("lookup", "truth", args, { lookup: lookup.presence });
  if (type !== "number" && !isPlace(type)) return undefined;
  if (op === "unknown") return presence(args[0]);
  if (op === "choose") return term("choose", "truth", [args[0], ...args.slice(1).map((arg) => presence(arg) ?? arg)]);
  return op === "constant" ? constant("truth", Number(!Number.isNaN(value.n))) : term("present", "truth", [value]);
}

/** As a condition it would always be true, which cannot be what was meant. */
const isNeverMissing = ({ op, type, n, args }: Term): boolean =>
  type === "number" &&
  (["count", "sum", "product", "one-if"].includes(op) ||
    (op === "constant" && !Number.isNaN(n)) ||
    ((op === "add" || op === "negate") && args.every(isNeverMissing)));

/** A term as another type, if it can stand for one. `variable` gives a new one for the items of a list. */
export function coerced(value: Term, wanted: Parameter, variable: (list: Term) => Term): Term | undefined {
  const { type } = value;
  if (type === wanted || wanted === "any" || (wanted === "list" && isList(type))) return value;
  if (wanted === "truth") return isNeverMissing(value) ? undefined : presence(value);
  if (wanted === "number") return type === "truth" ? term("one-if", "number", [value]) : undefined;
  if (wanted === "cell[]" && type === "cell") return term("list", "cell[]", [value]);
  if ((wanted !== "truth[]" && wanted !== "number[]") || !isList(type)) return undefined;
  const [list, item] = value.op === "map" ? [value.args[0], value] : [value, variable(value)];
  const body = coerced(value.op === "map" ? value.args[1] : item, itemOf(wanted as Type), variable);
  return body && term("map", listOf(body.type), [list, body], { n: item.n });
}

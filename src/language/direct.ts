// Most of the terms that a rule works out only find a place or read a clue. Each of those is made a function once,
// which spares both interpreters most of their steps.
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Lookup, Plain, Term } from "./term.ts";

export type Direct = (puzzle: Puzzle, slots: readonly unknown[]) => Plain;

const EMPTY: Plain = [];

function ofLookup(
  { value, outside }: Lookup,
  args: readonly Term[],
  ways: readonly Direct[],
  missing: Plain,
): Direct | undefined {
  const call = value as (puzzle: Puzzle, a?: Plain, b?: Plain) => Plain;
  const [first, second] = ways;
  const [needsCell, secondNeedsCell] = args.map(({ type }) => type === "cell" && !outside);
  if (args.length > 2) return undefined;
  if (!first) return (puzzle) => call(puzzle) ?? missing;
  const slot = args[0].op === "slot" ? args[0].n : -1;
  return (puzzle, slots) => {
    const a = slot >= 0 ? (slots[slot] as Plain) : first(puzzle, slots);
    if (a === undefined || (needsCell && (a as number) >= puzzle.grid.size)) return missing;
    if (!second) return call(puzzle, a) ?? missing;
    const b = second(puzzle, slots);
    if (b === undefined || (secondNeedsCell && (b as number) >= puzzle.grid.size)) return missing;
    return call(puzzle, a, b) ?? missing;
  };
}

/** For a term that the puzzle settles. Of conditions only a lookup has one, since each interpreter has its own truths. */
export function directOf({
  op,
  type,
  args,
  n,
  lookup,
}: Pick<Term, "op" | "type" | "args" | "n" | "lookup">): Direct | undefined {
  if (type.startsWith("truth") && op !== "lookup") return undefined;
  if (op === "slot") return (_, slots) => slots[n] as Plain;
  if (op === "constant") return Number.isNaN(n) ? () => undefined : () => n;
  const ways = args.flatMap((arg) => (arg.type !== "truth" && arg.direct) || []);
  if (ways.length < args.length) return undefined;
  const missing = type === "truth" ? false : type.endsWith("[]") ? EMPTY : undefined;
  const [first, second] = ways;
  if (op === "lookup" && lookup) return ofLookup(lookup, args, ways, missing);
  if (op === "reversed") return (puzzle, slots) => (first(puzzle, slots) as Plain[]).toReversed();
  if (op === "item" && args[0].op === "slot" && args[1].op === "constant") {
    const [slot, index] = [args[0].n, args[1].n - 1];
    return (_, slots) => (slots[slot] as Plain[])[index] ?? missing;
  }
  if (op === "item")
    return (puzzle, slots) => (first(puzzle, slots) as Plain[])[Number(second(puzzle, slots)) - 1] ?? missing;
  if (op !== "add") return undefined;
  return (puzzle, slots) => {
    const total = Number(first(puzzle, slots)) + Number(second(puzzle, slots));
    return Number.isNaN(total) ? undefined : total;
  };
}

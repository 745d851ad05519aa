// A rule that counts each value in a place may ask for more cells than the place has, or leave some without a value.
// A search would try every arrangement before it saw that.
import { counted } from "../../base/words.ts";
import type { Remark } from "../../puzzle/genre.ts";
import { FALSE, TRUE } from "../../sat/literal.ts";
import type { Clause } from "../statement.ts";
import type { Term } from "../term.ts";
import { amountOf, type Num, presenceOf } from "./amount.ts";
import type { Encoder } from "./encoder.ts";

/** The parts of `count(value = n in cells) = goal`, or of the same with `<`, where `n` is the clause's variable. */
interface Census {
  readonly cells: Term;
  readonly cellSlot: number;
  readonly value: Term;
  readonly goal: Term;
  readonly isExact: boolean;
}

export function censusIn({ variable, holds }: Clause): Census | undefined {
  if (!variable?.list.isFixed || (holds.op !== "equal" && holds.op !== "less")) return undefined;
  const [count, goal] = holds.args;
  if (count.op !== "count" || count.args[0].op !== "map" || !goal.isFixed) return undefined;
  const [{ n: cellSlot, args }] = count.args;
  const [cells, test] = args;
  if (test.op !== "equal" || !cells.isFixed || cells.type !== "cell[]") return undefined;
  const { n } = variable.slot;
  const isVariable = (term: Term): boolean => term.op === "slot" && term.n === n;
  const value = test.args.some(isVariable) ? test.args.find(({ op }) => op === "value") : undefined;
  if (!value || value.free.includes(n) || cells.free.includes(n)) return undefined;
  return { cells, cellSlot, value, goal, isExact: holds.op === "equal" };
}

/** What keeps the counts of the values in `slot` from all being met at the encoder's place, if its size alone does. */
export function misfitOf(encoder: Encoder, census: Census, slot: number, values: readonly Num[]): Remark | undefined {
  const wanted = new Set(values);
  let total = 0;
  for (const value of wanted) {
    const goal = typeof value === "number" ? encoder.at(slot, value, census.goal) : undefined;
    if (typeof goal !== "number") return undefined;
    total += census.isExact ? goal : goal - 1;
  }
  const cells = encoder.list(census.cells) as readonly number[];
  const held = cells.map((cell) => encoder.at(census.cellSlot, cell, census.value) as Num);
  const usable = held.filter((value) => presenceOf(value) !== FALSE).length;
  if (usable === 0 || usable === total || total < 0) return undefined;
  const remark = (count: number, trouble: string): Remark => ({
    at: { cells },
    message: `The ${counted(count, "cell")} from ${encoder.puzzle.grid.name(cells[0])} on ${count === 1 ? "is" : "are"} ${trouble} ${counted(total, "value")}.`,
  });
  if (usable < total) return census.isExact ? remark(usable, "too few for") : undefined;
  const isCounted = (value: Num): boolean =>
    presenceOf(value) === TRUE && amountOf(encoder.gates, value).values.every((each) => wanted.has(each));
  const filled = held.filter(isCounted).length;
  return filled > total ? remark(filled, "too many for") : undefined;
}

import { runsAre } from "../../model/runs.ts";
import type { Lit } from "../../sat/literal.ts";
import { predecessors } from "../geometry.ts";
import type { Term } from "../term.ts";
import { checkAllSettled, settledValue } from "./doubt.ts";
import type { Encoder } from "./encoder.ts";
import { itemsOf } from "./lists.ts";

/** Whether a term is the size of the set in a slot. */
function isSizeOf({ op, args: [list] }: Term, slot: number): boolean {
  const [set, counted] = list?.op === "map" ? list.args : [];
  return op === "count" && set?.op === "slot" && set.n === slot && counted.op === "constant" && counted.n === 1;
}

/** If two lists to be made equal are the runs of a straight line and numbers that the puzzle gives: how to demand that. */
export function runsDemand(encoder: Encoder, sides: readonly Term[]): (() => void) | undefined {
  const [runs, lengths] = sides[0].isFixed ? sides.toReversed() : sides;
  if (!lengths.isFixed || runs.op !== "map") return undefined;
  const [stretches, measure] = runs.args;
  if (stretches.op !== "stretches" || !isSizeOf(measure, runs.n)) return undefined;
  const line = itemsOf(settledValue(encoder.list(stretches.args[0])));
  if (predecessors(encoder.puzzle.grid, stretches, line).some((before, i) => before !== i - 1)) return undefined;
  const lits = line.map((item) => encoder.at(stretches.n, item, stretches.args[1]) as Lit);
  const wanted = encoder.list(lengths) as readonly (number | undefined)[];
  checkAllSettled(wanted);
  return () => runsAre(encoder.model, lits, wanted);
}

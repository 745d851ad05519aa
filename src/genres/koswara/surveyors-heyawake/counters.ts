import { shading } from "../../../answers/shading.ts";
import { groupBy } from "../../../base/lists.ts";
import { capitalised, listed } from "../../../base/words.ts";
import { areas } from "../../../clues/areas.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { exactly } from "../../../model/counts.ts";
import { Tally } from "../../../puzzle/marks.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { type Lit, not, TRUE } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";

interface Counter {
  /** "the 2 at r1c1". */
  readonly name: string;
  readonly count: number;
  readonly countsRoom: Lit;
  readonly block: readonly Lit[];
}

/** Which number counts the room, or which count has gone wrong. */
function sayCounters(
  counters: readonly Counter[],
  room: readonly Lit[],
  holds: (lit: Lit) => boolean,
  isBroken: boolean,
): string | undefined {
  const own = counters.length === 1 ? counters[0] : counters.find(({ countsRoom }) => holds(countsRoom));
  const faultOf = ({ name, count, block }: Counter, isRoom: boolean): string | undefined => {
    const tally = new Tally((isRoom ? room : block).map((lit) => Number(holds(lit)) - Number(holds(not(lit)))));
    return tally.allows(count)
      ? undefined
      : `${name} counts ${tally.against(count)} in its ${isRoom ? "room" : "3x3 block"}`;
  };
  if (isBroken) {
    const faults = (own ? [own] : counters).map(
      (chosen) => counters.flatMap((each) => faultOf(each, each === chosen) ?? [])[0],
    );
    return faults.every(Boolean) ? `${capitalised(listed([...new Set(faults)]))}.` : undefined;
  }
  const others = counters.filter((each) => each !== own).map(({ name }) => name);
  if (!own || others.length === 0) return undefined;
  return `Here ${own.name} counts the room, and ${listed(others)} ${others.length === 1 ? "its 3x3 block" : "their 3x3 blocks"}.`;
}

/** The search chooses which number counts its room. */
export const roomCounters: Strategy = {
  of: ruleOf("surveyors-heyawake", "surveyors"),
  encode(puzzle, model) {
    const { grid } = puzzle;
    const [shaded, { all, indexAt }] = [model.get(shading), puzzle.get(areas)];
    const litsOf = (cells: readonly number[]): Lit[] => cells.map((cell) => shaded[cell]);
    for (const [cells, clues] of groupBy(numbersIn(puzzle), ([cell]) => all[indexAt[cell]])) {
      if (cells.some((cell) => model.doubtful.has(cell))) continue;
      const counters = clues.map(
        ([cell, count]): Counter => ({
          name: `the ${count} at ${grid.name(cell)}`,
          count,
          countsRoom: clues.length === 1 ? TRUE : model.bool(),
          block: litsOf([cell, ...grid.touching(cell)]),
        }),
      );
      const names = counters.map(({ name }) => name);
      model.because(() => ({
        at: { cells },
        subject: `the room at ${grid.name(cells[0])}`,
        message:
          clues.length === 1
            ? `${capitalised(names[0])} is alone in its room, so it counts the room.`
            : `One of ${listed(names)} counts their room, and ${clues.length === 2 ? "the other" : "each other"} its 3x3 block.`,
      }));
      model.note(() => ({
        kind: "detail",
        say: (holds, isBroken) => sayCounters(counters, litsOf(cells), holds, isBroken),
      }));
      if (clues.length > 1) {
        const lits = counters.map(({ countsRoom }) => countsRoom);
        model.note(() => ({ kind: "choice", lits, say: (i) => `${names[i]} counts the room` }));
        exactly(model, lits, 1);
      }
      for (const { count, countsRoom, block } of counters) {
        model.when(countsRoom, () => exactly(model, litsOf(cells), count));
        model.when(not(countsRoom), () => exactly(model, block, count));
      }
    }
  },
};

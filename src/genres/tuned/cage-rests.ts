// Rows, columns and boxes have known totals. Set against the cages, those leave a sum for the few cells that differ.
import { numbers } from "../../answers/choices.ts";
import { range } from "../../base/lists.ts";
import { capitalised, listed } from "../../base/words.ts";
import { areas, boxesUnder } from "../../clues/areas.ts";
import { numbersIn } from "../../clues/parts.ts";
import { sumBetween } from "../../model/sums.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { ruleLike, type Strategy } from "../../rules/tuning.ts";
import { ruleOf } from "../patterns.ts";

const [LATIN, BOXES] = ["latin", "boxes"].map((id) => ruleOf("killer-sudoku", id));
const MOST_CELLS = 4;

/** Some whole rows or columns side by side, or a box. */
interface Part {
  readonly name: string;
  readonly units: readonly (readonly number[])[];
}

function bandsOf({ grid }: Puzzle): Part[] {
  return (["row", "column"] as const).flatMap((kind) => {
    const lines = grid[`${kind}s`];
    return range(lines.length).flatMap((first) =>
      range(Math.min(lines.length - first, Math.floor(lines.length / 2))).map((more) => ({
        name: more === 0 ? `${kind} ${first + 1}` : `${kind}s ${first + 1} to ${first + more + 1}`,
        units: lines.slice(first, first + more + 1),
      })),
    );
  });
}

export const cageRests: Strategy = {
  of: ruleOf("killer-sudoku", "cage-sum"),
  besides(puzzle, model) {
    const { grid, genre } = puzzle;
    const [latin, boxed] = [ruleLike(genre, LATIN), ruleLike(genre, BOXES)];
    if (!model.explaining || !latin || model.doubtful.size > 0 || model.doubtsKeys) return;
    const { options, is } = model.get(numbers);
    const { all, indexAt } = puzzle.get(areas);
    const sums = new Map([...numbersIn(puzzle)].map(([cell, sum]) => [all[indexAt[cell]], sum]));
    const boxes = boxed ? puzzle.get(boxesUnder("boxes")).all : [];
    const parts = [
      ...bandsOf(puzzle),
      ...boxes.map((box) => ({ name: `the box at ${grid.name(box[0])}`, units: [box] })),
    ];
    const told = new Set<string>();
    const demand = (cells: readonly number[], sum: number, lines: number, reason: string): void => {
      if (cells.length === 0 || cells.length > MOST_CELLS || told.has(`${cells}`)) return;
      told.add(`${cells}`);
      const names = listed(cells.map((cell) => grid.name(cell)));
      model.because(() => ({
        at: { cells },
        subject: names,
        message: `${reason} That leaves ${sum} for ${names}.`,
        fault: `${names} can no longer make the ${sum} that the totals leave.`,
      }));
      model.note(() => ({ kind: "leaning", on: [latin.id, ...(boxed ? [boxed.id] : [])] }));
      model.note(() => ({ kind: "rest", parts: lines + cells.length }));
      const terms = cells.flatMap((cell) => options.map((weight) => ({ lit: is(cell, weight), weight })));
      sumBetween(model, terms, sum, sum);
      if (cells.length === 1) model.require(is(cells[0], sum));
    };
    for (const { name, units } of parts) {
      const inside = new Set(units.flat());
      const total = units.length * options.reduce((sum, value) => sum + value, 0);
      const met = [...new Set([...inside].map((cell) => all[indexAt[cell]]))];
      const whole = met.filter((cage) => sums.has(cage) && cage.every((cell) => inside.has(cell)));
      const sumOf = (cages: typeof met): number => cages.reduce((sum, cage) => sum + (sums.get(cage) ?? 0), 0);
      const opening = `${capitalised(name)} must add up to ${total}`;
      const within = [...inside].filter((cell) => !whole.includes(all[indexAt[cell]])).sort((a, b) => a - b);
      demand(within, total - sumOf(whole), units.length, `${opening}, and the cages within take ${sumOf(whole)}.`);
      const beyond = met
        .flat()
        .filter((cell) => !inside.has(cell))
        .sort((a, b) => a - b);
      if (met.every((cage) => sums.has(cage)))
        demand(beyond, sumOf(met) - total, units.length, `${opening}, and the cages there to ${sumOf(met)}.`);
    }
  },
};

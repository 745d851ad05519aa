import { type Choices, type ChoiceVariables, numbers } from "../answers/choices.ts";
import { counted } from "../base/words.ts";
import { outside } from "../clues/outside.ts";
import { number } from "../clues/tokens.ts";
import { exactly } from "../model/counts.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { Tally } from "../puzzle/marks.ts";
import { givens, latin } from "../rules/latin.ts";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.ts";

/** How many skyscrapers show along a line, judged by the heights up to its first empty cell. */
export function countSeen(heights: Choices<number>, cells: readonly number[]): Tally {
  let [seen, tallest] = [0, 0];
  for (const [i, cell] of cells.entries()) {
    const height = heights.at(cell);
    if (height === undefined) return Tally.between(seen, seen + Math.min(cells.length - i, cells.length - tallest));
    if (height > tallest) [seen, tallest] = [seen + 1, height];
  }
  return Tally.between(seen, seen);
}

/** For each cell of a line, whether it is taller than all before it. */
export function seenAlong(model: Encoding, { is, options }: ChoiceVariables<number>, cells: readonly number[]): Lit[] {
  // skyline[h - 1]: one of the cells so far is at least h tall.
  let skyline = options.map(() => FALSE);
  return cells.map((cell, position) => {
    const seen = position === 0 ? TRUE : model.bool();
    const next: Lit[] = [];
    for (const height of options.toReversed()) {
      const [here, hidden] = [is(cell, height), skyline[height - 1]];
      model.clause([not(here), hidden, seen]);
      model.clause([not(here), not(hidden), not(seen)]);
      const taller = next[height] ?? FALSE;
      next[height - 1] = model.or([here, hidden, taller]);
      model.clause([not(seen), not(hidden), taller]);
      // Heights differ, so the first few reach at least their number.
      if (height <= position + 1) model.shortcut(() => model.require(next[height - 1]));
      model.clause([seen, hidden, not(next[height - 1])]);
    }
    skyline = next;
    return seen;
  });
}

const visible: Rule = {
  id: "visible",
  sentence: "The numbers are heights. A number outside counts those in its line that are taller than all before them.",
  leansOn: ["latin"],
  *check(puzzle, board) {
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      const found = countSeen(board.get(numbers), cells);
      if (clue !== undefined && !found.allows(clue))
        yield { at, message: `The ${clue} ${where} sees ${found.against(clue)}.` };
    }
  },
  encode(puzzle, model) {
    const heights = model.get(numbers);
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      if (clue === undefined) continue;
      model.because(() => ({ at, message: `The ${clue} ${where} sees exactly ${counted(clue, "skyscraper")}.` }));
      // A tall one near the clue leaves too few that are taller.
      for (const [i, cell] of cells.entries()) {
        for (const height of heights.options)
          if (i + 1 + cells.length - height < clue) model.require(not(heights.is(cell, height)));
      }
      if (clue === 1) model.require(heights.is(cells[0], cells.length));
      else exactly(model, seenAlong(model, heights, cells), clue);
    }
  },
};

export const skyscrapers: Genre = {
  id: "skyscrapers",
  name: "Skyscrapers",
  inventor: "Masanori Natsuhara",
  grid: [number],
  square: true,
  keys: [outside],
  answer: [numbers],
  rules: [givens, latin, visible],
  example: `
    grid: |
      . . . .
      4 . . .
      . . . .
      . 3 . .
    top: . . . 1
    bottom: . 2 . 4
    left: 4 . . .`,
};

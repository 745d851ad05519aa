import type { ChoiceVariables } from "../../../answers/choices.ts";
import { numbers } from "../../../answers/choices.ts";
import { counted } from "../../../base/words.ts";
import { outside } from "../../../clues/outside.ts";
import { closesCell } from "../../../clues/tokens.ts";
import { countOf, exactly } from "../../../model/counts.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import type { Lit } from "../../../sat/literal.ts";
import { FALSE, not, TRUE } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";

const LATIN = ruleOf("skyscrapers", "latin");

/** Each line holds every height from 1 to its length. */
function isLatinSquare(puzzle: Puzzle): boolean {
  const { genre, grid } = puzzle;
  const layer = genre.answer.find(({ name }) => name === numbers.name);
  const heights = layer?.values?.(puzzle) ?? [];
  return (
    grid.height === grid.width &&
    heights.length === grid.width &&
    heights[0] === 1 &&
    heights.at(-1) === grid.width &&
    !genre.grid.some(closesCell) &&
    !layer?.mayBeEmpty
  );
}

/** For each cell of a line, whether it is taller than all before it. */
function seenAlong(model: Encoding, { is, options }: ChoiceVariables<number>, cells: readonly number[]): Lit[] {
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

export const visibleHeights: Strategy = {
  of: ruleOf("skyscrapers", "visible"),
  needs: [LATIN],
  suits: isLatinSquare,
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

export const noUnmarkedThree: Strategy = {
  of: ruleOf("all-3-skyscrapers", "all-threes"),
  alongside: [LATIN],
  suits: isLatinSquare,
  encode(puzzle, model) {
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      if (clue !== undefined) continue;
      model.because(() => ({
        at,
        message: `The empty place ${where} does not see exactly 3.`,
        fault: `The empty place ${where} sees 3.`,
      }));
      const seen = countOf(model, seenAlong(model, model.get(numbers), cells), 4);
      model.implies(seen.atLeast(3), seen.atLeast(4));
    }
  },
};

import { cellLines } from "../answers/lines.ts";
import { shading } from "../answers/shading.ts";
import { arrow, greyCell } from "../clues/tokens.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { loop } from "../rules/loop.ts";
import { shadedCounts } from "../rules/shaded-counts.ts";
import { apart } from "../rules/shading.ts";
import { not } from "../sat/literal.ts";

const cover: Rule = {
  id: "cover",
  sentence: "Every white cell is either on the loop or shaded. A grey cell, with or without a clue, is neither.",
  *check(puzzle, board) {
    const [lines, shaded] = [board.get(cellLines), board.get(shading)];
    for (const cell of puzzle.grid.points) {
      const { least, most } = lines.degree(cell);
      const isGrey = puzzle.hasClue(cell);
      let fault = "";
      if (isGrey) fault = least > 0 ? "on the loop" : shaded.yes(cell) ? "shaded" : "";
      else if (least > 0 && shaded.yes(cell)) fault = "both on the loop and shaded";
      else if (most === 0 && shaded.no(cell)) fault = "neither on the loop nor shaded";
      if (!fault) continue;
      yield {
        at: { cells: [cell] },
        message: `${isGrey ? "The grey cell " : ""}${puzzle.grid.name(cell)} is ${fault}.`,
      };
    }
  },
  encode(puzzle, model) {
    const [{ visited }, shaded] = [model.get(cellLines), model.get(shading)];
    for (const cell of puzzle.grid.points) {
      if (model.doubtful.has(cell)) continue;
      const isGrey = puzzle.hasClue(cell);
      model.because(() => ({
        at: { cells: [cell] },
        message: `${puzzle.grid.name(cell)} is ${isGrey ? "grey, so neither on the loop nor" : "either on the loop or"} shaded.`,
      }));
      model.equal(visited[cell], isGrey ? shaded[cell] : not(shaded[cell]));
      if (isGrey) model.require(not(shaded[cell]));
    }
  },
};

const arrowCount = shadedCounts(
  "arrow-count",
  "A clue tells how many shaded cells lie in the direction of its arrow, all the way to the rim.",
  function* (puzzle) {
    for (const [cell, { count, direction }] of puzzle.clues(arrow)) {
      if (count === undefined) continue;
      const cells = puzzle.grid.ray(cell, direction);
      const subject = (): string => `The line that the ${count} at ${puzzle.grid.name(cell)} points along`;
      yield { cells, count, at: { cells: [cell, ...cells] }, subject };
    }
  },
);

export const yajilin: Genre = {
  id: "yajilin",
  name: "Yajilin",
  inventor: "Nikoli",
  grid: [arrow, greyCell],
  answer: [cellLines, { ...shading, implied: true }],
  rules: [cover, loop(cellLines), apart, arrowCount],
  recipe: { seeds: [{ tokens: ["#"], share: 0.11, becomes: [arrow], alwaysReplaced: true }], fullness: 0.36 },
  example: `
    grid: |
      . . . . . .
      . . . # 0^ .
      0< . # . 1v .
      . . . . 0< .
      . # . . . .
      . . . . . .`,
};

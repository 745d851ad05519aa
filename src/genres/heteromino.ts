import { regions } from "../answers/regions.ts";
import { groupBy } from "../base/lists.ts";
import { blocked } from "../clues/tokens.ts";
import { shapeKey } from "../grid/shapes.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { partition } from "../rules/partition.ts";
import { equalPieces } from "../rules/pieces.ts";
import { FALSE, not } from "../sat/literal.ts";

const trominoes = equalPieces("trominoes", "Every region has three cells.", () => 3);

const alikeApart: Rule = {
  id: "alike-apart",
  sentence: "Two regions of the same shape, lying the same way, never share a side.",
  *check({ grid }, board) {
    for (const [{ cells: first }, { cells: second }] of board.get(regions).adjacentPairs()) {
      if (shapeKey(grid, first) !== shapeKey(grid, second)) continue;
      const message = `The regions at ${grid.name(first[0])} and ${grid.name(second[0])} are alike and share a side.`;
      yield { at: { cells: [...first, ...second] }, message };
    }
  },
  encode({ grid }, model) {
    const { joined } = model.get(regions);
    const placements = model.shared(trominoes.placements)?.all ?? [];
    const shapes = [...groupBy(placements, ({ cells }) => shapeKey(grid, cells)).values()].map((alike) => {
      const covering = grid.points.map((): number[] => []);
      for (const { cells, used } of alike) for (const cell of cells) covering[cell].push(used);
      return covering.map((lits) => model.or(lits));
    });
    for (const [edge, cells] of grid.edges.entries()) {
      const [from, to] = cells;
      model.because(() => ({
        at: { cells },
        message: `${grid.name(from)} and ${grid.name(to)} cannot lie in two regions that are alike.`,
      }));
      for (const has of shapes) if (has[from] !== FALSE) model.clause([joined[edge], not(has[from]), not(has[to])]);
    }
  },
};

export const heteromino: Genre = {
  id: "heteromino",
  name: "Heteromino",
  inventor: "Naoki Inaba",
  grid: [blocked],
  answer: [regions],
  rules: [partition, trominoes.rule, alikeApart],
  recipe: { seeds: [{ tokens: ["#"], share: 0.13 }] },
  example: `
    grid: |
      . . . . .
      # . . . .
      . . . . .
      . . . . #
      . # # . .`,
};

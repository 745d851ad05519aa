import { cellLines } from "../answers/lines.ts";
import { windows } from "../base/lists.ts";
import type { Grid } from "../grid/grid.ts";
import { atEdges } from "../grid/place.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { yajilin } from "./yajilin.ts";

/** Every three edges in a straight line. */
function longStretches(grid: Grid): { edges: number[]; span: () => string }[] {
  return [...grid.rows, ...grid.columns]
    .flatMap((line) => windows(line, 4))
    .map((cells) => ({
      edges: windows(cells, 2).map(([from, to]) => grid.edgeBetween(from, to)),
      span: () => `from ${grid.name(cells[0])} to ${grid.name(cells[3])}`,
    }));
}

const short: Rule = {
  id: "short",
  sentence: "The loop never goes straight through two cells in a row.",
  *check({ grid }, board) {
    for (const { edges, span } of longStretches(grid)) {
      if (board.get(cellLines).tally(edges).least < 3) continue;
      yield { at: atEdges(grid, edges), message: `The loop runs straight ${span()}.` };
    }
  },
  encode({ grid }, model) {
    const { drawn } = model.get(cellLines);
    for (const { edges, span } of longStretches(grid)) {
      model.because(() => ({ at: atEdges(grid, edges), message: `The loop cannot run straight ${span()}.` }));
      model.forbid(edges.map((edge) => drawn[edge]));
    }
  },
};

export const shortYajilin: Genre = {
  ...yajilin,
  id: "short-yajilin",
  name: "Short Yajilin",
  inventor: "Ivan Koswara",
  rules: [...yajilin.rules, short],
  recipe: { ...yajilin.recipe, plainRules: yajilin.rules },
  example: `
    grid: |
      # . # . . .
      . . . . . #
      . . . 0< . .
      . . . . . .
      . . . # . .
      . . . . 1> .`,
};

import { regions, sizedRegions } from "../answers/regions.ts";
import { walledEdges, walls } from "../clues/edge-clues.ts";
import { borderOf } from "../grid/place.ts";
import type { Rule } from "../puzzle/genre.ts";
import { NO, OPEN, YES } from "../puzzle/marks.ts";
import { not } from "../sat/literal.ts";

/** Regions in which the puzzle's walls are borders from the start, so that nobody has to draw them or be told to. */
export const walledRegions: typeof sizedRegions = {
  ...sizedRegions,
  marks(puzzle) {
    const [set, walled] = [sizedRegions.marks(puzzle), walledEdges(puzzle)];
    return { ...set, given: (edge) => (walled.has(edge) ? YES : (set.given?.(edge) ?? OPEN)) };
  },
};

export const givenBorders: Rule = {
  id: "given-borders",
  sentence: "Any borders that are already drawn stay.",
  about: walls,
  *check(puzzle, board) {
    const { grid } = puzzle;
    for (const edge of walledEdges(puzzle)) {
      if (board.get(regions).marks[edge] !== NO) continue;
      const [from, to] = grid.edges[edge].map((cell) => grid.name(cell));
      yield { at: { edges: [borderOf(grid, edge)] }, message: `A given border parts ${from} and ${to}.` };
    }
  },
  encode(puzzle, model) {
    for (const edge of walledEdges(puzzle)) model.require(not(model.get(regions).joined[edge]));
  },
};

import { regions } from "../answers/regions.ts";
import { borderOf } from "../grid/place.ts";
import { bordersPart, noLooseEnd } from "../model/division.ts";
import type { Rule } from "../puzzle/genre.ts";
import { sayPoint } from "../puzzle/line-words.ts";
import { YES } from "../puzzle/marks.ts";

export const partition: Rule = {
  id: "partition",
  sentence: "Divide the open cells into connected regions. A border always parts two different regions.",
  *check({ grid }, board) {
    const borders = board.get(regions);
    yield* borders.flaws;
    for (const [edge, [from, to]] of grid.edges.entries()) {
      if (borders.marks[edge] !== YES || !borders.isOpen(from) || borders.at(from) !== borders.at(to)) continue;
      const message = `The border between ${grid.name(from)} and ${grid.name(to)} has one region on both sides.`;
      yield { at: { edges: [borderOf(grid, edge)] }, message };
    }
  },
  encode({ grid }, model) {
    const division = model.get(regions);
    bordersPart(model, division);
    for (const block of grid.blocks()) {
      const dot = grid.corners(block[0])[2];
      model.because(() => ({ at: { dots: [dot] }, message: `No border can end at ${sayPoint(grid.dots, dot)}.` }));
      noLooseEnd(model, division, block);
    }
  },
};

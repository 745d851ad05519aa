import { regions } from "../answers/regions.ts";
import { listed } from "../base/words.ts";
import { seedInEach, seedsApart } from "../model/seeds.ts";
import type { Rule, TokenKind } from "../puzzle/genre.ts";
import { YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** Each region holds exactly one seed: a clue of one of `kinds`. `noun` names such a clue. */
export function oneSeedEach(id: string, noun: string, kinds: readonly TokenKind[]): Rule {
  const seedsOf = (puzzle: Puzzle): number[] => kinds.flatMap((kind) => [...puzzle.clues(kind).keys()]);
  return {
    id,
    sentence: `Each region holds exactly one ${noun}.`,
    leansOn: ["partition"],
    *check(puzzle, board) {
      const { grid } = puzzle;
      const borders = board.get(regions);
      const seeds = new Set(seedsOf(puzzle));
      for (const { cells } of borders.all) {
        const held = cells.filter((cell) => seeds.has(cell)).map((cell) => grid.name(cell));
        if (held.length > 1) yield { at: { cells }, message: `The ${noun}s at ${listed(held)} share a region.` };
      }
      for (const cells of grid.groups(borders.isOpen, (edge) => borders.marks[edge] !== YES)) {
        if (cells.some((cell) => seeds.has(cell))) continue;
        yield { at: { cells }, message: `The region at ${grid.name(cells[0])} has no ${noun}.` };
      }
    },
    encode(puzzle, model) {
      const { grid } = puzzle;
      const division = model.get(regions);
      const seeds = seedsOf(puzzle);
      const isSeed = new Set(seeds);
      for (const [edge, cells] of grid.edges.entries()) {
        if (!isSeed.has(cells[0]) || !isSeed.has(cells[1])) continue;
        model.because(() => ({
          at: { cells },
          message: `A border parts the ${noun}s at ${grid.name(cells[0])} and ${grid.name(cells[1])}.`,
        }));
        model.forbid([division.joined[edge]]);
      }
      model.because(() => ({ at: {}, message: `No two ${noun}s share a region.` }));
      seedsApart(model, division, seeds);
      if (model.doubtful.size > 0) return;
      model.because(() => ({ at: {}, message: `Every region needs a ${noun}.` }));
      seedInEach(model, division, seeds);
    },
  };
}

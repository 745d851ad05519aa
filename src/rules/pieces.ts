import { regions } from "../answers/regions.ts";
import { counted } from "../base/words.ts";
import { polyominoes } from "../grid/shapes.ts";
import { groupSizes } from "../model/group-sizes.ts";
import { coveredByPlacement, type Placements, placementsOf } from "../model/placements.ts";
import type { Definition } from "../puzzle/encoding.ts";
import type { Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { FALSE, TRUE } from "../sat/literal.ts";

/** Hexominoes have 216 orientations, and the next size up 760. */
const MOST_PLACEMENTS_PER_CELL = 220;
const MOST_LISTED_CELLS = 4_000_000;
/** Listing goes one call deeper for each cell. */
const LARGEST_LISTED_PIECE = 500;

/** A rule that all regions have one size, and their placements, unless those are too many to list. */
export function equalPieces(
  id: string,
  sentence: string,
  sizeOf: (puzzle: Puzzle) => number,
): { rule: Rule; placements: Definition<Placements | undefined> } {
  const placements: Definition<Placements | undefined> = (puzzle, model) => {
    const division = model.get(regions);
    const isOpen = (cell: number): boolean => {
      model.tick();
      return division.isOpen(cell);
    };
    const size = sizeOf(puzzle);
    const most = Math.min(MOST_PLACEMENTS_PER_CELL * puzzle.grid.size, MOST_LISTED_CELLS / size);
    const pieces = size <= LARGEST_LISTED_PIECE ? polyominoes(puzzle.grid, size, isOpen, most) : undefined;
    return pieces && placementsOf(model, division, pieces);
  };
  const rule: Rule = {
    id,
    sentence,
    leansOn: ["partition"],
    *check(puzzle, board) {
      const [borders, size] = [board.get(regions), sizeOf(puzzle)];
      for (const region of borders.all) {
        const found = borders.size(region);
        if (found.allows(size)) continue;
        const message = `The region at ${puzzle.grid.name(region.cells[0])} needs ${counted(size, "cell")}, but has ${found.against(size)}.`;
        yield { at: { cells: region.cells }, message };
      }
    },
    encode(puzzle, model) {
      const { grid } = puzzle;
      const [division, size] = [model.get(regions), sizeOf(puzzle)];
      const isSure = (cell: number): boolean => !model.doubtful.has(cell);
      // The search cannot count this far by itself.
      if (grid.groups(division.isOpen).some((room) => room.length % size !== 0 && room.every(isSure))) {
        model.because(() => ({ at: {}, message: `The open cells cannot be shared out in regions of ${size}.` }));
        model.clause([]);
        if (!model.explaining) return;
      }
      const listed = model.shared(placements);
      if (!listed) {
        const member = grid.points.map((cell) => (!isSure(cell) ? model.bool() : division.isOpen(cell) ? TRUE : FALSE));
        groupSizes(model, { graph: grid, member, link: division.joined, least: size, most: size });
        return;
      }
      for (const cell of grid.points.filter(division.isOpen).filter(isSure)) {
        model.because(() => ({
          at: { cells: [cell] },
          message: `${grid.name(cell)} lies in a region of ${counted(size, "cell")}.`,
        }));
        coveredByPlacement(model, division, listed, cell);
      }
    },
  };
  return { rule, placements };
}

import { regions } from "../../../answers/regions.ts";
import { groupBy } from "../../../base/lists.ts";
import { counted } from "../../../base/words.ts";
import { polyominoes, shapeKey } from "../../../grid/shapes.ts";
import { groupSizes } from "../../../model/group-sizes.ts";
import type { Placements } from "../../../model/placements.ts";
import { coveredByPlacement, placementsOf } from "../../../model/placements.ts";
import type { Definition } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Pattern, Strategy } from "../../../rules/tuning.ts";
import { FALSE, not, TRUE } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";

/** Hexominoes have 216 orientations, and the next size up 760. */
const MOST_PLACEMENTS_PER_CELL = 220;
const MOST_LISTED_CELLS = 4_000_000;
/** Listing goes one call deeper for each cell. */
const LARGEST_LISTED_PIECE = 500;

/** For a rule that all regions have one size, and their placements, unless those are too many to list. */
export function equalPieces(
  of: Pattern,
  sizeOf: (puzzle: Puzzle) => number,
): { strategy: Strategy; placements: Definition<Placements | undefined> } {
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
  const strategy: Strategy = {
    of,
    needs: [ruleOf("heteromino", "partition")],
    suits: (puzzle) => sizeOf(puzzle) > 0,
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
  return { strategy, placements };
}

const TROMINOES = ruleOf("heteromino", "trominoes");
export const trominoes = equalPieces(TROMINOES, () => 3);

export const alikeApart: Strategy = {
  of: ruleOf("heteromino", "alike-apart"),
  alongside: [TROMINOES],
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
      model.note(() => ({
        kind: "detail",
        say: (_, isBroken) =>
          isBroken ? `Two regions that are alike meet at ${grid.name(from)} and ${grid.name(to)}.` : undefined,
      }));
      for (const has of shapes) if (has[from] !== FALSE) model.clause([joined[edge], not(has[from]), not(has[to])]);
    }
  },
};

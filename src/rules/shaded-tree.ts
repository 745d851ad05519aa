import { shading } from "../answers/shading.ts";
import { areas } from "../clues/areas.ts";
import type { Grid } from "../grid/grid.ts";
import { Lattice } from "../grid/lattice.ts";
import { boundsOf } from "../grid/shapes.ts";
import { connected } from "../model/connectivity.ts";
import { atMost } from "../model/counts.ts";
import { forest } from "../model/forest.ts";
import type { Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { FALSE } from "../sat/literal.ts";
import { areaCounts } from "./shaded-counts.ts";
import { no2x2, separateGroups, shadedConnected } from "./shading.ts";

/** Two areas that share a side, by their indexes, and the edges that lead from one to the other. */
export interface Frontier {
  readonly first: number;
  readonly second: number;
  readonly edges: number[];
}

export function frontiersOf(puzzle: Puzzle): Frontier[] {
  const { all, indexAt } = puzzle.get(areas);
  const frontiers = new Map<number, Frontier>();
  for (const [edge, [from, to]] of puzzle.grid.edges.entries()) {
    if (indexAt[from] === indexAt[to]) continue;
    const [first, second] = [Math.min(indexAt[from], indexAt[to]), Math.max(indexAt[from], indexAt[to])];
    const known = frontiers.get(first * all.length + second);
    if (known) known.edges.push(edge);
    else frontiers.set(first * all.length + second, { first, second, edges: [edge] });
  }
  return [...frontiers.values()];
}

/** The groups of cells, joined at sides or corners, that walls shut off from the rim. */
function pockets(grid: Grid, isWall: (cell: number) => boolean): number[][] {
  const seen = new Uint8Array(grid.size);
  const found: number[][] = [];
  for (const start of grid.points) {
    if (seen[start] || isWall(start)) continue;
    seen[start] = 1;
    const group = [start];
    for (const cell of group) {
      for (const next of grid.touching(cell)) {
        if (!seen[next] && !isWall(next)) group.push(next);
        seen[next] = 1;
      }
    }
    if (!group.some((cell) => grid.onRim(cell))) found.push(group);
  }
  return found;
}

const noCycle: Rule = {
  id: "no-cycle",
  sentence: "The shaded cells form no ring.",
  leansOn: ["no-2x2"],
  *check({ grid }, board) {
    const { yes } = board.get(shading);
    for (const pocket of pockets(grid, yes)) {
      const cells = pocket.flatMap((cell) => grid.touching(cell)).filter(yes);
      yield { at: { cells }, message: `Shaded cells form a ring round ${grid.name(pocket[0])}.` };
    }
    // A ring of more than four cells with nothing inside holds two 2x2 blocks side by side.
    const full = new Map(grid.blocks().flatMap((block) => (block.every(yes) ? [[block[0], block]] : [])));
    for (const block of full.values()) {
      const beside = full.get(block[1]) ?? full.get(block[3]);
      if (!beside) continue;
      const message = `The six shaded cells from ${grid.name(block[0])} form a ring.`;
      yield { at: { cells: [...block, ...beside] }, message };
    }
  },
  encode: ({ grid }, model) => forest(model, grid, model.get(shading)),
};

const areaFilled: Rule = {
  id: "area-filled",
  sentence: "Every area has a shaded cell.",
  *check(puzzle, board) {
    for (const cells of puzzle.get(areas).all) {
      if (!cells.every(board.get(shading).no)) continue;
      yield { at: { cells }, message: `The area at ${puzzle.grid.name(cells[0])} has no shaded cell.` };
    }
  },
  encode(puzzle, model) {
    const shaded = model.get(shading);
    for (const cells of puzzle.get(areas).all) {
      model.because(() => ({
        at: { cells },
        message: `The area at ${puzzle.grid.name(cells[0])} needs a shaded cell.`,
      }));
      model.clause(cells.map((cell) => shaded[cell]));
    }
  },
};

const areaConnected: Rule = {
  id: "area-connected",
  sentence: "The shaded cells of an area are connected within that area.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const { marks } = board.get(shading);
    for (const area of puzzle.get(areas).all) {
      const [main, ...others] = separateGroups(grid.restrictedTo(area), (i) => marks[area[i]]);
      for (const part of others) {
        const message = `Within their area, the shaded cells at ${grid.name(area[part[0]])} are cut off from those at ${grid.name(area[main[0]])}.`;
        yield { at: { cells: [...main, ...part].map((i) => area[i]) }, message };
      }
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { all, indexAt } = puzzle.get(areas);
    const shaded = model.get(shading);
    for (const [index, cells] of all.entries()) {
      if (cells.length < 3) continue;
      model.because(() => ({
        at: { cells },
        message: `The shaded cells of the area at ${grid.name(cells[0])} are connected within it.`,
      }));
      const { top, left, height, width } = boundsOf(grid, cells);
      const box = new Lattice(height, width, "cells");
      const member = box.points.map((point) => {
        const cell = grid.at(top + box.row(point), left + box.column(point));
        return indexAt[cell] === index ? shaded[cell] : FALSE;
      });
      connected(model, box, member);
    }
    model.shortcut(() => {
      // A second crossing between two areas would close a ring.
      for (const { edges } of frontiersOf(puzzle)) {
        if (edges.length < 2) continue;
        const crossings = edges.map((edge) => model.and(grid.edges[edge].map((cell) => shaded[cell])));
        atMost(model, crossings, 1);
      }
    });
  },
};

/** The shaded cells form one tree, of which each area holds one piece. */
export const treeThroughAreas: readonly Rule[] = [
  shadedConnected,
  no2x2,
  noCycle,
  areaFilled,
  areaConnected,
  areaCounts("area-count", "area"),
];

import { shading } from "../answers/shading.ts";
import type { Graph } from "../grid/graph.ts";
import { connected } from "../model/connectivity.ts";
import type { Rule } from "../puzzle/genre.ts";
import { NO, YES } from "../puzzle/marks.ts";
import { not } from "../sat/literal.ts";

export const apart: Rule = {
  id: "apart",
  sentence: "No two shaded cells share a side.",
  *check({ grid }, board) {
    const { yes } = board.get(shading);
    for (const cells of grid.edges) {
      if (!cells.every(yes)) continue;
      yield { at: { cells }, message: `${grid.name(cells[0])} and ${grid.name(cells[1])} are both shaded.` };
    }
  },
  encode({ grid }, model) {
    const shaded = model.get(shading);
    for (const cells of grid.edges) {
      model.because(() => ({
        at: { cells },
        message: `${grid.name(cells[0])} and ${grid.name(cells[1])} cannot both be shaded.`,
      }));
      model.clause([not(shaded[cells[0]]), not(shaded[cells[1]])]);
    }
  },
};

export const no2x2: Rule = {
  id: "no-2x2",
  sentence: "No 2x2 block is wholly shaded.",
  *check({ grid }, board) {
    const { yes } = board.get(shading);
    for (const cells of grid.blocks()) {
      if (cells.every(yes))
        yield { at: { cells }, message: `The 2x2 block from ${grid.name(cells[0])} is wholly shaded.` };
    }
  },
  encode({ grid }, model) {
    const shaded = model.get(shading);
    for (const cells of grid.blocks()) {
      model.because(() => ({
        at: { cells },
        message: `The 2x2 block from ${grid.name(cells[0])} needs an unshaded cell.`,
      }));
      model.forbid(cells.map((cell) => shaded[cell]));
    }
  },
};

/** The members of each group that no open mark can join to another, the largest group first. */
export function separateGroups(graph: Graph, membership: (vertex: number) => number): number[][] {
  return graph
    .groups((vertex) => membership(vertex) !== NO)
    .map((room) => room.filter((vertex) => membership(vertex) === YES))
    .filter((members) => members.length > 0)
    .sort((a, b) => b.length - a.length);
}

function allConnected(id: string, colour: "shaded" | "unshaded"): Rule {
  const sign = colour === "shaded" ? 1 : -1;
  return {
    id,
    sentence: `All ${colour} cells are connected through their sides.`,
    *check({ grid }, board) {
      const { marks } = board.get(shading);
      const [main, ...others] = separateGroups(grid, (cell) => sign * marks[cell]);
      for (const cells of others) {
        const message = `The ${colour} cells at ${grid.name(cells[0])} are cut off from those at ${grid.name(main[0])}.`;
        yield { at: { cells }, message };
      }
    },
    encode({ grid }, model) {
      const shaded = model.get(shading);
      connected(model, grid, colour === "shaded" ? shaded : shaded.map(not));
    },
  };
}

export const shadedConnected = allConnected("connected", "shaded");
export const whiteConnected = allConnected("white-connected", "unshaded");

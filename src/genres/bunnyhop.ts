import { dotLines } from "../answers/lines.ts";
import { blocked } from "../clues/tokens.ts";
import type { Grid } from "../grid/grid.ts";
import { COMPASS, EAST, opposite, SOUTH } from "../grid/lattice.ts";
import { atEdges, type Place } from "../grid/place.ts";
import { exactly } from "../model/counts.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { YES } from "../puzzle/marks.ts";
import { encodeLoop, loopFaults } from "../rules/loop.ts";
import { FALSE, type Lit } from "../sat/literal.ts";
import { hops, sidesTaken } from "./teikari/bunnyhop/hops.ts";

/** A side between two cells, with the name that it has in each. */
interface SharedSide {
  readonly cells: readonly [number, number];
  readonly names: readonly [string, string];
  readonly at: () => Place;
}

function sharedSides(grid: Grid): SharedSide[] {
  return grid.edges.map((cells, edge) => {
    const direction = grid.edgeFrom(cells[0], SOUTH) === edge ? SOUTH : EAST;
    const at = (): Place => ({ cells, ...atEdges(grid.dots, [grid.sideAcross(edge)]) });
    return { cells, names: [COMPASS[direction], COMPASS[opposite(direction)]], at };
  });
}

const oneHopEach: Rule = {
  id: "hops",
  sentence:
    "Exactly one side of each open cell bends into it, and none into a blocked cell. No side bends into both of its cells.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const view = board.get(hops);
    for (const cell of grid.points) {
      const [at, name, taken] = [{ cells: [cell] }, grid.name(cell), view.chosen(cell).length];
      if (puzzle.clues(blocked).has(cell)) {
        if (taken > 0) yield { at, message: `A side bends into the blocked cell ${name}.` };
      } else if (taken > 1) yield { at, message: `${taken} sides bend into ${name}.` };
      else if (view.isEmpty(cell)) yield { at, message: `No side bends into ${name}.` };
    }
    for (const { cells, names, at } of sharedSides(grid)) {
      if (view.mark(cells[0], names[0]) !== YES || view.mark(cells[1], names[1]) !== YES) continue;
      yield { at: at(), message: `One side bends into both ${grid.name(cells[0])} and ${grid.name(cells[1])}.` };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { options, is } = model.get(hops);
    for (const cell of grid.points) {
      if (puzzle.clues(blocked).has(cell) || model.doubtful.has(cell)) continue;
      model.because(() => ({ at: { cells: [cell] }, message: `Exactly one side bends into ${grid.name(cell)}.` }));
      const sides = options.map((side) => is(cell, side));
      exactly(model, sides, 1);
    }
    for (const { cells, names, at } of sharedSides(grid)) {
      model.because(() => ({
        at: at(),
        message: `The side between ${grid.name(cells[0])} and ${grid.name(cells[1])} cannot bend both ways.`,
      }));
      model.forbid([is(cells[0], names[0]), is(cells[1], names[1])]);
    }
    model.shortcut(() => {
      // The loop has a side for each open cell, and no loop on the dots has an odd length.
      if ((grid.size - puzzle.clues(blocked).size) % 2 === 1) model.require(FALSE);
    });
  },
};

const loopOfSides: Rule = {
  id: "loop",
  sentence: "The sides that bend form one closed loop, which passes no dot twice.",
  check: (_, board) => loopFaults(sidesTaken(board.get(hops))),
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { is } = model.get(hops);
    const takers: Lit[][] = grid.dots.edges.map(() => []);
    for (const cell of grid.points) {
      for (const [direction, side] of grid.sides(cell).entries()) takers[side].push(is(cell, COMPASS[direction]));
    }
    const drawn = takers.map((lits) => model.or(lits));
    encodeLoop(model, dotLines.declare(puzzle, model, drawn));
  },
};

export const bunnyhop: Genre = {
  id: "bunnyhop",
  name: "Bunnyhop",
  inventor: "Arvi Teikari",
  grid: [blocked],
  answer: [hops],
  rules: [oneHopEach, loopOfSides],
  note: "The bends are part of the answer: one loop that can bend in two ways makes two solutions.",
  recipe: { seeds: [{ tokens: ["#"], share: 0.16 }] },
  example: `
    grid: |
      # . . # .
      . # . . .
      . . # . .
      . . . . .`,
};

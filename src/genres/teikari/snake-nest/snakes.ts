import { cellLines } from "../../../answers/lines.ts";
import { blocked } from "../../../clues/tokens.ts";
import { groupIndex } from "../../../grid/graph.ts";
import type { Grid } from "../../../grid/grid.ts";
import { bordersPart, type Division, edgesIn, noLooseEnd, outlineOf, regionsOf } from "../../../model/division.ts";
import { groupSizes } from "../../../model/group-sizes.ts";
import type { Board } from "../../../puzzle/board.ts";
import type { Definition } from "../../../puzzle/encoding.ts";
import { OPEN, YES } from "../../../puzzle/marks.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { FALSE, type Lit, not, TRUE } from "../../../sat/literal.ts";
import { pathLengths } from "./paths.ts";

/** Cells that are known to be on one line. */
export interface Snake {
  readonly cells: readonly number[];
  /** It cannot grow. */
  readonly finished: boolean;
}

/** The lines on a board. */
export class Snakes {
  readonly all: readonly Snake[];
  private readonly indexAt: Int32Array;
  private readonly grid: Grid;

  constructor(puzzle: Puzzle, board: Board) {
    const lines = board.get(cellLines);
    const { lattice, marks } = lines;
    const groups = lattice.groups(
      (cell) => (puzzle.clues(blocked).has(cell) ? lines.degree(cell).least : lines.degree(cell).most) > 0,
      (edge) => marks[edge] === YES,
    );
    const isSettled = (cell: number): boolean =>
      lines.degree(cell).least >= 2 || lattice.edgesAt(cell).every((edge) => marks[edge] !== OPEN);
    this.grid = puzzle.grid;
    this.indexAt = groupIndex(lattice.size, groups);
    this.all = groups.map((cells) => ({ cells, finished: cells.every(isSettled) }));
  }

  /** Undefined for a cell that no line can enter. */
  at(cell: number): Snake | undefined {
    return this.all[this.indexAt[cell]];
  }

  beside(snake: Snake): Snake[] {
    const cells = snake.cells.flatMap((cell) => this.grid.neighbours(cell));
    return [...new Set(cells.flatMap((cell) => this.at(cell) ?? []))].filter((other) => other !== snake);
  }
}

/** Lengths up to this have variables of their own, and longer lines share one. Only the speed depends on it. */
export const LISTED = 10;

export interface SnakeVariables {
  /** The lines as regions that are held together by what is drawn. */
  readonly linked: Division;
  /** The same regions, in which any two adjacent cells of one line are joined. */
  readonly whole: Division;
  /** A cell's line has at least this length, which may be up to LISTED + 1. */
  atLeast(cell: number, length: number): Lit;
  /** By length up to LISTED, then by cell. */
  readonly exactly: readonly (readonly Lit[])[];
}

export const snakeVariables: Definition<SnakeVariables> = (puzzle, model) => {
  const { grid } = puzzle;
  const isOpen = (cell: number): boolean => !puzzle.clues(blocked).has(cell);
  const link = model.get(cellLines).drawn.map((line, edge) => (grid.edges[edge].every(isOpen) ? line : FALSE));
  const together = link.map((line) => (line === FALSE ? FALSE : model.bool()));
  const linked = { lattice: grid, isOpen, joined: link };
  const whole = { lattice: grid, isOpen, joined: together };

  const ladders = grid.points.map((cell) =>
    isOpen(cell) ? [TRUE, model.or(grid.edgesAt(cell).map((edge) => link[edge])), ...model.bools(LISTED - 1)] : [],
  );
  const atLeast = (cell: number, length: number): Lit => ladders[cell][Math.max(0, length - 1)] ?? FALSE;
  const exactly: Lit[][] = [[]];
  for (let length = 1; length <= LISTED; length++) {
    for (const cell of grid.points) model.implies(atLeast(cell, length + 1), atLeast(cell, length));
    const member = grid.points.map((cell) => model.and([atLeast(cell, length), not(atLeast(cell, length + 1))]));
    exactly.push(member);
    if (length > 1) groupSizes(model, { graph: grid, member, link, least: length, most: length });
    for (const [edge, [from, to]] of grid.edges.entries()) {
      model.clause([not(together[edge]), not(atLeast(from, length + 1)), atLeast(to, length + 1)]);
      model.clause([not(together[edge]), not(atLeast(to, length + 1)), atLeast(from, length + 1)]);
      model.clause([not(together[edge]), not(member[from]), member[to]]);
      model.clause([not(together[edge]), not(member[to]), member[from]]);
    }
  }
  model.shortcut(() => pathLengths(model, grid, link, atLeast, LISTED + 1));
  const long = grid.points.map((cell) => atLeast(cell, LISTED + 1));
  groupSizes(model, { graph: grid, member: long, link, least: LISTED + 1, most: grid.size });

  // Two adjacent cells of one line are linked, or joined by three links round a dot, or by five or more.
  const ways = link.map((line, edge) => [line, atLeast(grid.edges[edge][0], 6)]);
  for (const block of grid.blocks()) {
    const edges = edgesIn(grid, block);
    for (const [i, edge] of edges.entries())
      ways[edge].push(model.and(edges.toSpliced(i, 1).map((other) => link[other])));
    noLooseEnd(model, whole, block);
  }
  for (const [edge, line] of link.entries()) {
    model.implies(line, together[edge]);
    model.clause([not(together[edge]), ...ways[edge]]);
  }
  bordersPart(model, whole);
  model.lazily((holds) => {
    const snakes = regionsOf(linked, holds);
    const indexAt = groupIndex(grid.size, snakes);
    for (const [edge, ends] of grid.edges.entries()) {
      if (!holds(together[edge]) || indexAt[ends[0]] === indexAt[ends[1]]) continue;
      model.forbid([together[edge], ...outlineOf(linked, snakes[indexAt[ends[0]]], holds)]);
    }
  });
  return { linked, whole, atLeast, exactly };
};

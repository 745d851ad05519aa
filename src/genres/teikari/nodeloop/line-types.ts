import { cellLines } from "../../../answers/lines.ts";
import type { CellMarks } from "../../../answers/shading.ts";
import { groupBy, windows } from "../../../base/lists.ts";
import { choiceSetting } from "../../../clues/settings.ts";
import { Graph } from "../../../grid/graph.ts";
import type { Grid } from "../../../grid/grid.ts";
import { EAST, NORTH, opposite, SOUTH, WEST } from "../../../grid/lattice.ts";
import { junctionsOf, type Strand, strandsOf } from "../../../language/structures/crossing-loop.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Remark, Rule } from "../../../puzzle/genre.ts";
import { OPEN } from "../../../puzzle/marks.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import { nodes } from "./nodes.ts";
import { type Quota, unmeetable } from "./quotas.ts";

export const crossingReading = choiceSetting("crossings", "Crossings", ["over-under", "mutual"]);

/** A stretch of the loop, both ends included, with no node between them. */
interface Stretch {
  readonly cells: readonly number[];
  readonly turns: number;
}

/** Cuts a strand wherever `stops`, and at its ends if it has any. */
export function stretchesOf({ cells, closed }: Strand, stops: (cell: number) => boolean): Stretch[] {
  const first = closed ? cells.findIndex(stops) : 0;
  if (first < 0) return [];
  const tour = closed ? [...cells.slice(first), ...cells.slice(0, first + 1)] : cells;
  const cuts = [...tour.keys()].filter((i) => i === 0 || i === tour.length - 1 || stops(tour[i]));
  return windows(cuts, 2).map(([from, to]) => {
    const part = tour.slice(from, to + 1);
    return { cells: part, turns: windows(part, 3).filter(([a, b, c]) => b - a !== c - b).length };
  });
}

/** What the rule asks of the lines of a whole loop, as quotas of B lines. */
function quotasOfB(lines: readonly Stretch[], mutual: boolean): Quota[] {
  const visits = lines.flatMap(({ cells }, line) => cells.slice(1, -1).map((cell) => ({ cell, line })));
  const crossed = [...groupBy(visits, ({ cell }) => cell).values()].filter((both) => both.length === 2);
  const graph = new Graph(
    lines.length,
    crossed.map(([first, second]) => [first.line, second.line]),
  );
  const quotas: Quota[] = [];
  for (const [line, { turns }] of lines.entries()) {
    if (turns > 0 || (mutual && graph.edgesAt(line).length !== 1)) quotas.push({ items: [line], least: 1, most: 1 });
    quotas.push({ items: [line, (line + 1) % lines.length, (line + 2) % lines.length], least: 1, most: 2 });
  }
  if (mutual) return [...quotas, ...graph.edges.map((items) => ({ items, least: 0, most: 1 }))];
  // Among lines that cross each other, each crossing needs an A line of its own. That leaves one line over if they
  // form a tree, and it can be any; none if they hold one ring; and too few lines if they hold more.
  for (const items of graph.groups(() => true)) {
    const spare = items.length - items.reduce((ends, line) => ends + graph.edgesAt(line).length, 0) / 2;
    quotas.push({ items, least: spare, most: spare });
  }
  return quotas;
}

function* typeFaults(grid: Grid, strands: readonly Strand[], node: CellMarks, mutual: boolean): Generator<Remark> {
  // A loop without a node is one line.
  const stretches = strands.flatMap((strand) => {
    const hasNode = strand.cells.some((cell) => !node.no(cell));
    return stretchesOf(strand, (cell) => (hasNode ? !node.no(cell) : strand.closed && cell === strand.cells[0]));
  });
  const winding = stretches.filter(({ turns }) => turns > 1);
  for (const { cells, turns } of winding) {
    const ends = `${grid.name(cells[0])} to ${grid.name(cells[cells.length - 1])}`;
    yield { at: { cells }, message: `From ${ends} the loop turns ${turns} times without a node.` };
  }
  const isWhole = strands.length === 1 && strands[0].closed && stretches.every(({ cells }) => node.yes(cells[0]));
  const stuck = isWhole && winding.length === 0 && unmeetable(stretches.length, quotasOfB(stretches, mutual));
  if (!stuck) return;
  const cells = stuck.flatMap((line) => stretches[line].cells);
  yield { at: { cells }, message: `No choice of types A and B works for the lines from ${grid.name(cells[0])} on.` };
}

/** An A line is straight, and passes over once. */
function encodePassing(grid: Grid, model: Encoding, typeA: readonly Lit[], mutual: boolean): void {
  const [node, crossing] = [model.get(nodes), junctionsOf(model, cellLines).crossing];
  /** By edge: it is on an A line that has passed over another, further north or west. */
  const passed = model.bools(typeA.length);
  const at = (lits: readonly Lit[], edge: number): Lit => (edge < 0 ? FALSE : lits[edge]);
  for (const cell of grid.points) {
    model.because(
      () => ({
        at: { cells: [cell] },
        message: "The top line at a crossing is an A, which runs straight from node to node and over no other.",
      }),
      encodePassing,
    );
    noteDetails(model, {
      demand: (holds) =>
        holds(crossing[cell])
          ? `The top line at the crossing at ${grid.name(cell)} is an A line: straight from node to node, and over no other.`
          : grid.edgesAt(cell).some((edge) => holds(typeA[edge]))
            ? `A line at ${grid.name(cell)} can only be of type A, and so runs straight from node to node over exactly one line.`
            : undefined,
      breach: (holds) =>
        holds(crossing[cell])
          ? `No A line can be on top at the crossing at ${grid.name(cell)}.`
          : `The line through ${grid.name(cell)} must be of type A, but cannot run straight over exactly one line.`,
    });
    const overs = ([NORTH, WEST] as const).map((back) => {
      const [before, after] = [grid.edgeFrom(cell, back), grid.edgeFrom(cell, opposite(back))];
      const [aBefore, aAfter, was, is] = [at(typeA, before), at(typeA, after), at(passed, before), at(passed, after)];
      const over = model.isFalse(crossing[cell]) ? FALSE : model.bool();
      model.clause([node[cell], not(aBefore), aAfter]);
      model.clause([node[cell], aBefore, not(aAfter)]);
      model.implies(over, crossing[cell]);
      if (mutual) model.clause([over, not(crossing[cell]), not(aAfter)]);
      model.implies(is, aAfter);
      model.implies(over, is);
      model.forbid([over, was]);
      model.clause([not(was), node[cell], is]);
      model.clause([not(is), over, was]);
      model.forbid([is, node[cell]]);
      model.clause([not(aBefore), not(node[cell]), was]);
      return over;
    });
    model.clause([not(crossing[cell]), ...overs]);
    if (!mutual) model.forbid(overs);
  }
}

/** No line turns twice. */
function encodeTurning(grid: Grid, model: Encoding): void {
  const [node, through, { drawn }] = [model.get(nodes), junctionsOf(model, cellLines).through, model.get(cellLines)];
  /** By edge: its line turns further north or west. */
  const bent = model.bools(drawn.length);
  for (const cell of grid.points) {
    model.because(
      () => ({ at: { cells: [cell] }, message: "Between two nodes the loop turns at most once." }),
      encodeTurning,
    );
    noteDetails(model, {
      demand: () => `The line through ${grid.name(cell)} may turn only once between its nodes.`,
      breach: () => `The line through ${grid.name(cell)} turns twice with no node between.`,
    });
    for (const { edges, straight, used } of through[cell]) {
      if (straight) model.clause([not(used), node[cell], not(bent[edges[0]]), bent[edges[1]]]);
      else {
        for (const edge of edges) {
          const leadsOn = edge === grid.edgeFrom(cell, EAST) || edge === grid.edgeFrom(cell, SOUTH);
          model.clause([not(used), node[cell], leadsOn ? bent[edge] : not(bent[edge])]);
        }
      }
    }
  }
}

/** The type changes at one end of each line at least. */
function encodeAlternating(grid: Grid, model: Encoding, typeA: readonly Lit[]): void {
  const [node, through] = [model.get(nodes), junctionsOf(model, cellLines).through];
  // So each line can be given an end at which it does, and each of its edges can point there.
  const pointsOn = model.bools(typeA.length);
  for (const cell of grid.points) {
    model.because(
      () => ({
        at: { cells: [cell] },
        message: "No three lines in a row have one type, and only a straight line over a crossing is an A.",
      }),
      encodeAlternating,
    );
    noteDetails(model, {
      demand: () =>
        `Three lines in a row at ${grid.name(cell)} cannot have one type, and only a straight line over a crossing is an A.`,
      breach: () => `Three lines in a row at ${grid.name(cell)} have one type.`,
    });
    for (const { edges, used } of through[cell]) {
      const inward = edges.map((edge) => (grid.edges[edge][1] === cell ? pointsOn[edge] : not(pointsOn[edge])));
      const [first, second] = [typeA[edges[0]], typeA[edges[1]]];
      model.clause([not(used), node[cell], not(inward[0]), not(inward[1])]);
      for (const pointing of inward) {
        model.clause([not(used), not(node[cell]), not(pointing), first, second]);
        model.clause([not(used), not(node[cell]), not(pointing), not(first), not(second)]);
      }
    }
  }
}

const LOOP = ruleOf("nodeloop", "loop");

export const lineTypes: Rule = {
  id: "line-types",
  lasts: true,
  sentence:
    "Each line is of type A or B, and at a crossing one line passes over the other. An A line is straight and passes over exactly one line. A B line turns at most once and passes over none. No three lines in a row have one type.",
  check(puzzle, board) {
    const lines = board.get(cellLines);
    // In a twist without the loop, one more line could branch off and cut a strand in two.
    if (lines.marks.includes(OPEN) && !ruleLike(puzzle.genre, LOOP)) return [];
    return typeFaults(puzzle.grid, strandsOf(lines), board.get(nodes), puzzle.get(crossingReading) === "mutual");
  },
  encode(puzzle, model) {
    const { drawn } = model.get(cellLines);
    const typeA = model.bools(drawn.length);
    // This only says what the variables mean, so no reason should name it.
    for (const [edge, line] of drawn.entries()) model.solver.addClause([line], typeA[edge]);
    encodePassing(puzzle.grid, model, typeA, puzzle.get(crossingReading) === "mutual");
    encodeTurning(puzzle.grid, model);
    encodeAlternating(puzzle.grid, model, typeA);
  },
};

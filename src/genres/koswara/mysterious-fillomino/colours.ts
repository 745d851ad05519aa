import { regions } from "../../../answers/regions.ts";
import { checkBudget } from "../../../base/budget.ts";
import { range } from "../../../base/lists.ts";
import { Graph } from "../../../grid/graph.ts";
import { regionFlags } from "../../../language/shapes/property.ts";
import { not } from "../../../sat/literal.ts";
import type { Restriction } from "./restriction.ts";
import { fillominoPieces } from "./restriction.ts";

const COLOURS = range(3);

/** Two colours are `checkered`, and four are enough for any map. */
export const threeColours: Restriction = {
  name: "three-colours",
  sentence: "The regions can be given three colours so that those which share a side differ.",
  *check({ grid }, borders) {
    const { finished } = borders;
    const index = new Map(finished.map((region, i) => [region, i]));
    const edges = [...borders.adjacentPairs()].map(([a, b]): [number, number] => [
      index.get(a) ?? 0,
      index.get(b) ?? 0,
    ]);
    const map = new Graph(finished.length, edges);
    const core = crowdedPart(map);
    for (const group of map.groups((vertex) => core.has(vertex))) {
      if (canColour(map.restrictedTo(group))) continue;
      const cells = group.flatMap((vertex) => finished[vertex].cells);
      yield { at: { cells }, message: `Three colours are too few for the regions around ${grid.name(cells[0])}.` };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { joined } = model.get(regions);
    const colours = COLOURS.map(() => regionFlags(model.shared(fillominoPieces)));
    for (const cell of grid.points) model.clause(colours.map((has) => has[cell]));
    for (const [edge, [from, to]] of grid.edges.entries()) {
      for (const has of colours) model.forbid([has[from], has[to], not(joined[edge])]);
    }
    // The colours can be swapped, so two of them may be placed at will.
    const middle = grid.at(grid.height >> 1, grid.width >> 1);
    model.require(colours[0][middle]);
    for (const next of grid.neighbours(middle).slice(0, 1)) model.clause([colours[0][next], colours[1][next]]);
  },
};

/** What is left after taking away, again and again, a vertex with so few neighbours that a colour is always free. */
function crowdedPart(graph: Graph): Set<number> {
  const left = new Set(range(graph.size));
  const waiting = [...left];
  for (const vertex of waiting) {
    const near = graph.neighbours(vertex).filter((other) => left.has(other));
    if (near.length < COLOURS.length && left.delete(vertex)) waiting.push(...near);
  }
  return left;
}

/** Backtracks, always at the vertex with the fewest colours left. */
function canColour(graph: Graph): boolean {
  const colourOf = new Int8Array(graph.size).fill(-1);
  const free = (vertex: number): number[] =>
    COLOURS.filter((colour) => graph.neighbours(vertex).every((other) => colourOf[other] !== colour));
  const choices = [{ vertex: 0, untried: [0] }];
  for (let choice = choices.at(-1); choice; choice = choices.at(-1)) {
    checkBudget();
    colourOf[choice.vertex] = choice.untried.pop() ?? -1;
    if (colourOf[choice.vertex] < 0) choices.pop();
    else if (choices.length === graph.size) return true;
    else {
      const open = range(graph.size).filter((vertex) => colourOf[vertex] < 0);
      const options = open.map((vertex) => ({ vertex, untried: free(vertex) }));
      choices.push(options.reduce((best, other) => (other.untried.length < best.untried.length ? other : best)));
    }
  }
  return false;
}

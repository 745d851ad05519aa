import { cellLines } from "../answers/lines.ts";
import { counted } from "../base/words.ts";
import { outside } from "../clues/outside.ts";
import { blocked } from "../clues/tokens.ts";
import { exactly } from "../model/counts.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { crossingLoop, crossings } from "../rules/crossing-loop.ts";
import { not } from "../sat/literal.ts";
import { bridges } from "./teikari/nodeloop/bridges.ts";
import { crossingReading, lineTypes } from "./teikari/nodeloop/line-types.ts";
import { nodes } from "./teikari/nodeloop/nodes.ts";

const visits: Rule = {
  id: "visits",
  sentence: "The loop visits every open cell and no blocked one.",
  *check(puzzle, board) {
    for (const cell of puzzle.grid.points) {
      const [at, name] = [{ cells: [cell] }, puzzle.grid.name(cell)];
      const { least, most } = board.get(cellLines).degree(cell);
      if (puzzle.clues(blocked).has(cell)) {
        if (least > 0) yield { at, message: `The loop enters the blocked cell ${name}.` };
      } else if (most === 0) yield { at, message: `The loop misses ${name}.` };
    }
  },
  encode(puzzle, model) {
    const { visited } = model.get(cellLines);
    for (const cell of puzzle.grid.points) {
      if (model.doubtful.has(cell)) continue;
      const isBlocked = puzzle.clues(blocked).has(cell);
      model.evidently(() => model.require(isBlocked ? not(visited[cell]) : visited[cell]));
    }
  },
};

const nodesOnLoop: Rule = {
  id: "nodes",
  leansOn: ["visits"],
  sentence:
    "One or more nodes cut the loop into lines. A node lies on the loop, whether it turns there or not, but never on a crossing.",
  *check({ grid }, board) {
    const [lines, node] = [board.get(cellLines), board.get(nodes)];
    for (const cell of grid.points.filter(node.yes)) {
      const { least, most } = lines.degree(cell);
      const fault = most === 0 ? "is not on the loop" : least === 4 ? "lies on a crossing" : "";
      if (fault) yield { at: { cells: [cell] }, message: `The node at ${grid.name(cell)} ${fault}.` };
    }
    if (grid.points.every(node.no)) yield { at: { cells: grid.points }, message: "There is no node." };
  },
  encode({ grid }, model) {
    const [{ visited }, node, crossing] = [model.get(cellLines), model.get(nodes), model.shared(crossings)];
    for (const cell of grid.points) {
      model.evidently(() => {
        model.implies(node[cell], visited[cell]);
        model.forbid([node[cell], crossing[cell]]);
      });
    }
    model.because(() => ({ at: {}, message: "There must be a node." }));
    model.clause(node);
  },
};

const nodeCount: Rule = {
  id: "node-count",
  leansOn: ["nodes"],
  sentence: "A number outside the grid tells how many nodes its row or column has.",
  *check(puzzle, board) {
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      if (clue === undefined) continue;
      const found = board.get(nodes).tally(cells);
      if (!found.allows(clue))
        yield { at, message: `The ${clue} ${where} has nodes in ${found.against(clue)} of its cells.` };
    }
  },
  encode(puzzle, model) {
    const node = model.get(nodes);
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      if (clue === undefined) continue;
      model.because(() => ({ at, message: `The ${clue} ${where} asks for exactly ${counted(clue, "node")}.` }));
      const lits = cells.map((cell) => node[cell]);
      exactly(model, lits, clue);
    }
  },
};

export const nodeloop: Genre = {
  id: "nodeloop",
  name: "Nodeloop",
  inventor: "Arvi Teikari",
  grid: [blocked],
  keys: [outside, crossingReading],
  answer: [cellLines, nodes],
  rules: [visits, crossingLoop, nodesOnLoop, nodeCount, lineTypes],
  note: "Types, and which line is on top, are not part of the answer. It is enough that some choice of them works.",
  readings: [
    "A line of either type may pass under any number of others. So two A lines may cross, but two B lines may not.",
    "With crossings mutual, a crossing counts for both of its lines, so that an A line has exactly one crossing.",
    "A straight line with one crossing may be of either type.",
    "A loop of two lines of one type counts as three of that type in a row.",
  ],
  adornments: bridges,
  recipe: { seeds: [{ tokens: ["#"], share: 0.18 }], plainRules: [visits, crossingLoop, nodesOnLoop, nodeCount] },
  example: `
    grid: |
      # . . . .
      . . . . .
      . . . . .
      . . . . .
      # # . . #
    top: . . 3 . .
    right: . . . 1 .`,
};

import type { LineLayer, LineMarks, LineVariables } from "../answers/lines.ts";
import { DIRECTIONS } from "../grid/lattice.ts";
import { atEdges, atPoints } from "../grid/place.ts";
import { insideAndOutside, noEarlyLoop, passesThrough } from "../model/loops.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { Remark, Rule } from "../puzzle/genre.ts";
import { sayPoint } from "../puzzle/line-words.ts";
import { NO, OPEN, YES } from "../puzzle/marks.ts";

/** Each of the layers holds one loop. */
export function loop(...layers: readonly LineLayer[]): Rule {
  const prefix = (layer: LineLayer): string => (layers.length > 1 ? `In the ${layer.name} grid: ` : "");
  return {
    id: "loop",
    sentence: `The lines${layers.length > 1 ? " of each grid" : ""} form one closed loop that never branches, touches or crosses itself.`,
    *check(_, board) {
      for (const layer of layers) {
        for (const { at, message } of loopFaults(board.get(layer))) yield { at, message: prefix(layer) + message };
      }
    },
    encode(_, model) {
      for (const layer of layers) encodeLoop(model, model.get(layer), prefix(layer));
    },
  };
}

/** Why some lines are not, and cannot become, one loop. */
export function* loopFaults(lines: LineMarks): Generator<Remark> {
  const { lattice, marks } = lines;
  yield* lines.stubs;
  const degrees = lattice.points.map((point) => lines.degree(point));
  for (const [point, { least, most }] of degrees.entries()) {
    const fault = least === 4 ? "meets itself" : least === 3 ? "branches" : least === 1 && most === 1 ? "ends" : "";
    if (fault) yield { at: atPoints(lattice, [point]), message: `The line ${fault} at ${sayPoint(lattice, point)}.` };
  }
  if (marks.every((mark) => mark === NO)) yield { at: atPoints(lattice, lattice.points), message: "There is no loop." };
  const pieces = lattice.groups(
    (point) => degrees[point].least > 0,
    (edge) => marks[edge] === YES,
  );
  const closed = pieces.filter((piece) => piece.every((point) => degrees[point].least >= 2));
  // Where all are closed, the longest passes for the loop that was meant.
  if (closed.length === pieces.length) closed.sort((a, b) => a.length - b.length).pop();
  for (const piece of closed) {
    const edges = [...new Set(piece.flatMap((point) => lattice.edgesAt(point)))].filter((edge) => marks[edge] === YES);
    yield {
      at: atEdges(lattice, edges),
      message: `The loop through ${sayPoint(lattice, piece[0])} closes early, without the other lines.`,
    };
  }
}

export function encodeLoop(model: Encoding, lines: LineVariables, prefix = ""): void {
  const lattice = lines.graph;
  for (const point of lattice.points) {
    model.because(() => ({
      at: atPoints(lattice, [point]),
      message: `${prefix}The loop neither ends nor branches at ${sayPoint(lattice, point)}.`,
    }));
    passesThrough(model, lines, point);
  }
  model.because(() => ({ at: {}, message: `${prefix}There must be a loop.` }));
  model.clause(lines.visited);
  model.because(() => ({ at: {}, message: `${prefix}The loop cannot close before it has taken in every line.` }));
  noEarlyLoop(model, lines);
  model.because(() => ({ at: {}, message: `${prefix}A loop that enters a part of the grid must leave it again.` }));
  insideAndOutside(model, lattice, lines.drawn);
}

/** YES, NO or OPEN: whether a loop turns at a point. */
export function turnMark(lines: LineMarks, point: number): number {
  if (lines.turns(point)) return YES;
  const [north, east, south, west] = DIRECTIONS.map((direction) => lines.toward(point, direction) === NO);
  return (north && south) || (east && west) || lines.goesStraight(point) ? NO : OPEN;
}

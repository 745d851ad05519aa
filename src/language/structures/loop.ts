import type { LineLayer, LineMarks, LineVariables } from "../../answers/lines.ts";
import { atEdges, atPoints } from "../../grid/place.ts";
import { insideAndOutside, noEarlyLoop, passesThrough } from "../../model/loops.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { AnswerLayer, Remark } from "../../puzzle/genre.ts";
import { sayPoint } from "../../puzzle/line-words.ts";
import { NO, YES } from "../../puzzle/marks.ts";
import type { Structure } from "../term.ts";

export function singleLoopOn(layer: AnswerLayer): Structure {
  const prefix = layer.ownGrid ? `In the ${layer.name} grid: ` : "";
  return {
    id: "loop",
    *check(_, board) {
      for (const { at, message } of loopFaults(board.get(layer as LineLayer))) yield { at, message: prefix + message };
    },
    encode: (_, model) => encodeLoop(model, model.get(layer as LineLayer), prefix),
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

import type { LineLayer, LineMarks, LineVariables } from "../../answers/lines.ts";
import { pairs } from "../../base/lists.ts";
import { Graph } from "../../grid/graph.ts";
import type { Grid } from "../../grid/grid.ts";
import { DIRECTIONS, type Direction, type Lattice, opposite } from "../../grid/lattice.ts";
import { atEdges } from "../../grid/place.ts";
import { insideAndOutside, noEarlyLoop } from "../../model/loops.ts";
import type { Definition, Encoding } from "../../puzzle/encoding.ts";
import type { AnswerLayer } from "../../puzzle/genre.ts";
import { NO, YES } from "../../puzzle/marks.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Structure } from "../term.ts";

/** By cell: all four lines are drawn. */
const crossingsOf = (grid: Grid, model: Encoding, { toward }: LineVariables): Lit[] => {
  return grid.points.map((cell) => model.and(DIRECTIONS.map((direction) => toward(cell, direction))));
};

/** A way through a cell, between two of its edges. */
export interface Passage {
  readonly cell: number;
  /** The edge to the north or west comes first, where the passage is straight. */
  readonly edges: readonly [number, number];
  readonly straight: boolean;
  /** The loop takes it. */
  readonly used: Lit;
}

const passagesOf = (grid: Grid, model: Encoding, drawn: readonly Lit[], crossing: readonly Lit[]): Passage[][] => {
  return grid.points.map((cell) =>
    Array.from(pairs(grid.edgesAt(cell)), (edges): Passage => {
      const straight = DIRECTIONS.some(
        (way) => grid.edgeFrom(cell, way) === edges[0] && grid.edgeFrom(cell, opposite(way)) === edges[1],
      );
      const lits = [drawn[edges[0]], drawn[edges[1]]];
      return { cell, edges, straight, used: model.and(straight ? lits : [...lits, not(crossing[cell])]) };
    }),
  );
};

type Junctions = { crossing: Lit[]; through: Passage[][] };
const definitions = new Map<string, Definition<Junctions>>();

/** By cell: whether lines cross in it, and the ways through it. */
export function junctionsOf(model: Encoding, layer: LineLayer): Junctions {
  const definition: Definition<Junctions> =
    definitions.get(layer.name) ??
    (({ grid }, own) => {
      const lines = own.get(layer);
      const crossing = crossingsOf(grid, own, lines);
      return { crossing, through: passagesOf(grid, own, lines.drawn, crossing) };
    });
  definitions.set(layer.name, definition);
  return model.shared(definition);
}

/** The way on for a line that enters a cell heading in some direction, unless that is not settled. */
function wayOn(lines: LineMarks, cell: number, heading: Direction): Direction | undefined {
  if (lines.toward(cell, heading) === YES) return heading;
  const exits = DIRECTIONS.filter((way) => way !== opposite(heading) && lines.toward(cell, way) === YES);
  const mayCross = DIRECTIONS.every((way) => lines.toward(cell, way) !== NO);
  return exits.length === 1 && !mayCross ? exits[0] : undefined;
}

/** Lines that are known to follow each other, going straight through crossings. */
export interface Strand {
  /** In order. A closed strand does not repeat its first cell at the end. */
  readonly cells: readonly number[];
  readonly edges: readonly number[];
  readonly closed: boolean;
}

export function strandsOf(lines: LineMarks): Strand[] {
  const { lattice, marks } = lines;
  const seen = new Uint8Array(marks.length);
  const follow = (start: number, firstHeading: Direction | undefined): Strand => {
    const [cells, edges]: number[][] = [[start], []];
    for (let cell = start, heading = firstHeading; heading !== undefined; heading = wayOn(lines, cell, heading)) {
      const edge = lattice.edgeFrom(cell, heading);
      if (edge === edges[0]) return { cells: cells.slice(0, -1), edges, closed: true };
      if (seen[edge]) break;
      seen[edge] = 1;
      cell = lattice.step(cell, heading);
      edges.push(edge);
      cells.push(cell);
    }
    return { cells, edges, closed: false };
  };
  const strands: Strand[] = [];
  // Loose ends go first, so that no strand is entered in its middle.
  for (const fromEnds of [true, false]) {
    for (const cell of lattice.points) {
      for (const way of DIRECTIONS) {
        if (lines.toward(cell, way) !== YES || seen[lattice.edgeFrom(cell, way)]) continue;
        if (!fromEnds || wayOn(lines, cell, opposite(way)) === undefined) strands.push(follow(cell, way));
      }
    }
  }
  return strands;
}

function flawAt(lines: LineMarks, cell: number): string | undefined {
  const { least, most } = lines.degree(cell);
  return least !== most || least % 2 === 0 ? undefined : least === 1 ? "ends" : "branches";
}

const loopThrough = (lattice: Lattice, { cells }: Strand): string => `The loop through ${lattice.name(cells[0])}`;

export const crossingLoop = (layer: AnswerLayer): Structure => ({
  id: "crossing loop",
  *check({ grid }, board) {
    const lines = board.get(layer as LineLayer);
    yield* lines.stubs;
    for (const cell of grid.points) {
      const flaw = flawAt(lines, cell);
      if (flaw) yield { at: { cells: [cell] }, message: `The line ${flaw} at ${grid.name(cell)}.` };
    }
    if (lines.marks.every((mark) => mark === NO)) yield { at: { cells: grid.points }, message: "There is no loop." };
    const strands = strandsOf(lines);
    const closed = strands.filter((strand) => strand.closed);
    // Where all are closed, the longest passes for the loop that was meant.
    if (closed.length === strands.length) closed.sort((a, b) => a.edges.length - b.edges.length).pop();
    for (const strand of closed) {
      yield {
        at: atEdges(grid, strand.edges),
        message: `${loopThrough(grid, strand)} closes without the other lines.`,
      };
    }
  },
  encode({ grid }, model) {
    const { drawn, visited, toward } = model.get(layer as LineLayer);
    const { crossing, through } = junctionsOf(model, layer as LineLayer);
    for (const cell of grid.points) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The loop neither ends nor branches at ${grid.name(cell)}.`,
      }));
      const lits = DIRECTIONS.map((direction) => toward(cell, direction));
      model.note(() => ({ kind: "passes" }));
      model.note(() => ({
        kind: "detail",
        say(holds, isBroken) {
          const [made, name] = [lits.filter(holds).length, grid.name(cell)];
          if (made === 3)
            return isBroken
              ? `The loop branches at ${name}.`
              : `Three lines meet at ${name}, which must be a crossing.`;
          return isBroken ? `The loop ${made > 0 ? "has no way on from" : "cannot pass through"} ${name}.` : undefined;
        },
      }));
      for (const direction of DIRECTIONS) {
        const others = lits.toSpliced(direction, 1);
        model.clause([not(visited[cell]), ...others]);
        model.clause([crossing[cell], ...others.map(not)]);
      }
    }
    model.because(() => ({ at: {}, message: "There must be a loop." }));
    model.clause(visited);
    model.because(() => ({ at: {}, message: "The loop cannot close before it has taken in every line." }));
    // With edges for vertices and passages for edges, it is an ordinary loop that never meets itself.
    const all = through.flat();
    const graph = new Graph(
      grid.edges.length,
      all.map(({ edges }) => edges),
    );
    noEarlyLoop(model, { graph, drawn: all.map(({ used }) => used), visited: drawn });
    model.because(() => ({ at: {}, message: "A loop that enters a part of the grid must leave it again." }));
    insideAndOutside(model, grid, drawn);
  },
});

import type { LineLayer, LineMarks, LineVariables } from "../answers/lines.ts";
import { blackCircle, whiteCircle } from "../clues/tokens.ts";
import { EAST, NORTH, SOUTH, WEST } from "../grid/lattice.ts";
import type { Model } from "../model/model.ts";
import type { Board } from "../puzzle/board.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { Rule } from "../puzzle/genre.ts";
import { NO, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.ts";

export type Colour = "w" | "b";

/** Where the colours of the circles come from: the puzzle, or the answer. */
export interface Circles {
  mark(puzzle: Puzzle, board: Board, cell: number, colour: Colour): number;
  lit(puzzle: Puzzle, model: Encoding, cell: number, colour: Colour): Lit;
}

const isPrinted = (puzzle: Puzzle, cell: number, colour: Colour): boolean =>
  puzzle.clues(colour === "w" ? whiteCircle : blackCircle).has(cell);

export const printedCircles: Circles = {
  mark: (puzzle, _, cell, colour) => (isPrinted(puzzle, cell, colour) ? YES : NO),
  lit: (puzzle, _, cell, colour) => (isPrinted(puzzle, cell, colour) ? TRUE : FALSE),
};

interface Signalling {
  readonly id: string;
  readonly avoids: Colour;
  readonly obeys: Colour;
  readonly manner: string;
  disobeys(lines: LineMarks, cell: number): boolean;
  obey(model: Model, lines: LineVariables, cell: number): void;
}

const COLOURS = { w: "white", b: "black" };

function signalling(
  { id, avoids, obeys, manner, disobeys, obey }: Signalling,
  layer: LineLayer,
  circles: Circles,
): Rule {
  const loop = layer.ownGrid ? `The ${layer.name} loop` : "The loop";
  return {
    id,
    leansOn: layer.ownGrid ? ["circles"] : [],
    sentence: `${loop} visits every cell but those with a ${COLOURS[avoids]} circle, and ${manner} on each ${COLOURS[obeys]} circle.`,
    *check(puzzle, board) {
      const lines = board.get(layer);
      for (const cell of puzzle.grid.points) {
        const [at, name] = [{ cells: [cell] }, puzzle.grid.name(cell)];
        const avoided = circles.mark(puzzle, board, cell, avoids);
        const { least, most } = lines.degree(cell);
        if (avoided === YES && least > 0)
          yield { at, message: `${loop} enters the ${COLOURS[avoids]} circle at ${name}.` };
        if (avoided === NO && most === 0) yield { at, message: `${loop} misses ${name}.` };
        if (circles.mark(puzzle, board, cell, obeys) === YES && disobeys(lines, cell)) {
          yield { at, message: `${loop} never ${manner} on the ${COLOURS[obeys]} circle at ${name}.` };
        }
      }
    },
    encode(puzzle, model) {
      const lines = model.get(layer);
      for (const cell of puzzle.grid.points) {
        if (model.doubtful.has(cell)) continue;
        const name = (): string => puzzle.grid.name(cell);
        const avoided = circles.lit(puzzle, model, cell, avoids);
        model.because(() => ({
          at: { cells: [cell] },
          message:
            avoided === FALSE
              ? `${loop} visits ${name()}.`
              : avoided === TRUE
                ? `${loop} stays out of the ${COLOURS[avoids]} circle at ${name()}.`
                : `${loop} visits ${name()} unless its circle is ${COLOURS[avoids]}, and then it does not.`,
        }));
        model.equal(lines.visited[cell], not(avoided));
        const signals = circles.lit(puzzle, model, cell, obeys);
        if (model.isFalse(signals)) continue;
        model.because(() => ({
          at: { cells: [cell] },
          message: `${loop} ${manner} on a ${COLOURS[obeys]} circle at ${name()}.`,
        }));
        model.when(signals, () => obey(model, lines, cell));
      }
    },
  };
}

const SIGNAL: Signalling = {
  id: "signal",
  avoids: "b",
  obeys: "w",
  manner: "goes straight",
  disobeys: (lines, cell) =>
    lines.turns(cell) ||
    [
      lines.toward(cell, NORTH) * lines.toward(cell, SOUTH),
      lines.toward(cell, EAST) * lines.toward(cell, WEST),
    ].includes(YES * NO),
  obey(model, { toward }, cell) {
    model.equal(toward(cell, NORTH), toward(cell, SOUTH));
    model.equal(toward(cell, EAST), toward(cell, WEST));
    model.equal(toward(cell, NORTH), not(toward(cell, EAST)));
  },
};

const ANTISIGNAL: Signalling = {
  id: "antisignal",
  avoids: "w",
  obeys: "b",
  manner: "turns",
  disobeys: (lines, cell) => lines.goesStraight(cell) || lines.degree(cell).most === 1,
  obey(model, { toward }, cell) {
    model.equal(toward(cell, NORTH), not(toward(cell, SOUTH)));
    model.equal(toward(cell, EAST), not(toward(cell, WEST)));
  },
};

export const signal = (layer: LineLayer, circles: Circles): Rule => signalling(SIGNAL, layer, circles);
export const antisignal = (layer: LineLayer, circles: Circles): Rule => signalling(ANTISIGNAL, layer, circles);

import { choiceLayer } from "../answers/choices.ts";
import { lineLayer } from "../answers/lines.ts";
import { blackCircle, circleToken, whiteCircle } from "../clues/tokens.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { loop } from "../rules/loop.ts";
import { antisignal, type Circles, type Colour, signal } from "../rules/signals.ts";
import { not } from "../sat/literal.ts";

const dashedCircle = circleToken("?", "a dashed circle", "dashed");
const signalLines = { ...lineLayer("signal", "cells"), ownGrid: true };
const antisignalLines = { ...lineLayer("antisignal", "cells"), ownGrid: true };

function printedColour(puzzle: Puzzle, cell: number): Colour | null | undefined {
  if (puzzle.clues(dashedCircle).has(cell)) return undefined;
  return puzzle.clues(whiteCircle).has(cell) ? "w" : puzzle.clues(blackCircle).has(cell) ? "b" : null;
}

const colours = choiceLayer<Colour>({
  name: "circles",
  syntax: "the grid with each ? made w or b",
  options: () => ["w", "b"],
  blank: ".",
  given: printedColour,
  words: (colours) => colours.map((colour) => (colour === "w" ? "white" : "black")).join(" or "),
  figure: (_, cell, colour) => ({ shape: "circle", cell, style: colour === "w" ? "white" : "black", chosen: true }),
});

const chosenCircles: Circles = {
  mark: (_, board, cell, colour) => board.get(colours).mark(cell, colour),
  lit: (_, model, cell, colour) => model.get(colours).is(cell, colour),
};

const circles: Rule = {
  id: "circles",
  sentence: "Make each dashed circle white or black. Both grids get the same colours.",
  *check(puzzle, board) {
    const coloured = board.get(colours);
    for (const cell of puzzle.grid.points) {
      const [at, name] = [{ cells: [cell] }, puzzle.grid.name(cell)];
      const printed = printedColour(puzzle, cell);
      if (printed !== undefined) {
        if ((coloured.at(cell) ?? null) !== printed)
          yield { at, message: `${name} has no dashed circle, and must stay as it is.` };
      } else if (coloured.isEmpty(cell) || coloured.chosen(cell).length > 1) {
        yield { at, message: `The dashed circle at ${name} must have one colour.` };
      }
    }
  },
  encode(puzzle, model) {
    const { is } = model.get(colours);
    for (const cell of puzzle.clues(dashedCircle).keys()) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The circle at ${puzzle.grid.name(cell)} is either white or black.`,
      }));
      model.equal(is(cell, "w"), not(is(cell, "b")));
    }
  },
};

export const linkedSignals: Genre = {
  id: "linked-signals",
  name: "Linked Signals",
  inventor: "Ivan Koswara",
  grid: [whiteCircle, blackCircle, dashedCircle],
  answer: [{ ...colours, implied: true }, signalLines, antisignalLines],
  rules: [
    circles,
    signal(signalLines, chosenCircles),
    antisignal(antisignalLines, chosenCircles),
    loop(signalLines, antisignalLines),
  ],
  recipe: {
    seeds: [{ tokens: ["?"], share: 0.2, becomes: [whiteCircle, blackCircle] }],
    accepts: (puzzle) => puzzle.clues(dashedCircle).size > 1,
  },
  example: `
    grid: |
      . . . . b
      . . . . b
      ? ? w . b
      . . . . .
      . . . . .`,
};

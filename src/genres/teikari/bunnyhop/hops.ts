import { type Choices, type ChoiceVariables, choiceLayer } from "../../../answers/choices.ts";
import { LineMarks } from "../../../answers/lines.ts";
import { listed } from "../../../base/words.ts";
import { blocked } from "../../../clues/tokens.ts";
import { COMPASS, DIRECTIONS } from "../../../grid/lattice.ts";
import type { AnswerLayer } from "../../../puzzle/genre.ts";
import { NO } from "../../../puzzle/marks.ts";

const SIDE_NAMES = ["top", "right", "bottom", "left"];

const sideChoices = choiceLayer<string>({
  name: "hops",
  syntax: "a layer with the side (n, e, s or w) that bends into each open cell, and # for a blocked cell",
  options: () => [...COMPASS],
  key: {
    sentence: "For each open cell of a marked line, the side that bends into it: 1 top, 2 right, 3 bottom, 4 left.",
    along: "cells",
    read: (view, cells) => cells.flatMap((cell) => view.chosen(cell).map((side) => COMPASS.indexOf(side) + 1)).join(""),
  },
  blank: "#",
  given: (puzzle, cell) => (puzzle.clues(blocked).has(cell) ? null : undefined),
  parse: (token) => (/^[nesw]{1,4}$/i.test(token) ? [...token.toLowerCase()] : undefined),
  words: (sides) =>
    `entered from the ${listed(
      sides.map((side) => SIDE_NAMES[COMPASS.indexOf(side)]),
      "or",
    )}`,
  figure: (_, cell, side) => ({ shape: "hop", cell, direction: DIRECTIONS[COMPASS.indexOf(side)] }),
});

/** For each cell, the side that bends into it. */
export const hops: AnswerLayer<Choices<string>, ChoiceVariables<string>> = {
  ...sideChoices,
  kind: "hops",
  *figures(view) {
    yield* sideChoices.figures(view);
    for (const cell of view.grid.points) {
      if (view.at(cell) !== undefined) continue;
      for (const direction of DIRECTIONS)
        if (view.mark(cell, COMPASS[direction]) === NO) yield { shape: "hop", cell, direction, absent: true };
    }
  },
};

/** The sides that some cell takes, as lines on the dots. */
export function sidesTaken(view: Choices<string>): LineMarks {
  const { grid } = view;
  const marks = new Int8Array(grid.dots.edges.length).fill(NO);
  for (const cell of grid.points) {
    for (const [direction, side] of grid.sides(cell).entries()) {
      marks[side] = Math.max(marks[side], view.mark(cell, COMPASS[direction]));
    }
  }
  return new LineMarks(grid.dots, marks);
}

import { cellLines } from "../answers/lines.ts";
import { blackCircle, whiteCircle } from "../clues/tokens.ts";
import type { Genre } from "../puzzle/genre.ts";
import { loop } from "../rules/loop.ts";
import { printedCircles, signal } from "../rules/signals.ts";

export const signalLoop: Genre = {
  id: "signal-loop",
  name: "Signal Loop",
  inventor: "not known; the rules are those that Ivan Koswara gives",
  grid: [whiteCircle, blackCircle],
  answer: [cellLines],
  rules: [signal(cellLines, printedCircles), loop(cellLines)],
  recipe: { seeds: [{ tokens: ["b"], share: 0.08 }] },
  example: `
    grid: |
      . . w w . .
      . . . . . .
      w . . . w .
      . . w w . .
      . . . . . .`,
};

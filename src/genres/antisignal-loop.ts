import { cellLines } from "../answers/lines.ts";
import { blackCircle, whiteCircle } from "../clues/tokens.ts";
import type { Genre } from "../puzzle/genre.ts";
import { loop } from "../rules/loop.ts";
import { antisignal, printedCircles } from "../rules/signals.ts";

export const antisignalLoop: Genre = {
  id: "antisignal-loop",
  name: "Antisignal Loop",
  inventor: "not known; the rules are those that Ivan Koswara gives",
  grid: [whiteCircle, blackCircle],
  answer: [cellLines],
  rules: [antisignal(cellLines, printedCircles), loop(cellLines)],
  recipe: { seeds: [{ tokens: ["w"], share: 0.08 }] },
  example: `
    grid: |
      . . w . .
      . . w . .
      . . . . .
      . b w w .
      . . b . .
      . . . . .`,
};

import { inequalities, poset } from "../clues/relations.ts";
import type { Genre } from "../puzzle/genre.ts";
import { givens, latin } from "../rules/latin.ts";
import { futoshiki, inequality, plainSigns } from "./futoshiki.ts";

const pathInDiagram = inequality(
  "A sign points at a number from which a path in the diagram leads, always rightward, to the number on its other side.",
  "have a rightward path to",
  (puzzle, a, b) => puzzle.get(poset).above[a].has(b),
);

export const posetFutoshiki: Genre = {
  ...futoshiki,
  id: "poset-futoshiki",
  name: "Poset Futoshiki",
  inventor: "Ivan Koswara",
  keys: [inequalities, poset],
  rules: [givens, latin, pathInDiagram],
  recipe: { plainRules: [givens, latin, plainSigns] },
  example: `
    grid: |
      . . . .
      4 . . .
      . . . .
      . . . 4
    less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
    order: [1<4, 1<2, 2<3, 4<3]`,
};

import { inequalities, poset } from "../layers/relations.ts";
import type { Genre } from "../puzzle/genre.ts";
import { givens, latin } from "../rules/latin.ts";
import { futoshiki, inequality } from "./futoshiki.ts";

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
  recipe: { plainRules: futoshiki.rules },
  example: `
    grid: |
      . . . 2
      . . . 3
      . . . 1
      . 1 . .
    less: [r2c3<r1c3]
    order: [1<2, 1<3, 4<3]`,
};

import { regions } from "../layers/regions.ts";
import { number } from "../layers/tokens.ts";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import { partition } from "../rules/partition.ts";
import { equalSizesApart, numberIsSize } from "../rules/region-sizes.ts";
import { example } from "./restrictions/example.ts";
import { infer } from "./restrictions/infer.ts";
import { NAMED } from "./restrictions/named.ts";
import { labels } from "./restrictions/restriction.ts";
import { variant, variantRule } from "./restrictions/variant.ts";

export const mysteriousFillomino: Genre = {
  id: "mysterious-fillomino",
  name: "Mysterious Fillomino",
  inventor: "Ivan Koswara",
  grid: [number],
  keys: [variant, example],
  answer: [regions],
  rules: [partition, numberIsSize(labels), equalSizesApart(labels), variantRule],
  *resolve(puzzle, findSolutions) {
    const [given, shown] = [puzzle.get(variant), puzzle.get(example)];
    if (given) return [{ name: given.name, sentence: given.sentence, puzzle }];
    if (!shown) throw new InputError('Give "variant" to name the restriction, or "example" to show it.');
    const fitting = yield* infer(shown, [NAMED], findSolutions);
    return fitting.map((each) => ({ name: each.name, sentence: each.sentence, puzzle: puzzle.with(variant, each) }));
  },
  example: `
    variant: all-rectangles
    grid: |
      . 2 . .
      . . . 3
      4 . . .`,
};

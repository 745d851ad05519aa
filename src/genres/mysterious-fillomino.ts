import { sizedRegions } from "../answers/regions.ts";
import { KeyFault } from "../base/errors.ts";
import { number } from "../clues/tokens.ts";
import type { Genre } from "../puzzle/genre.ts";
import { oddRegions } from "../rules/appeal.ts";
import { partition } from "../rules/partition.ts";
import { equalSizesApart, numberIsSize } from "../rules/region-sizes.ts";
import { example } from "./koswara/mysterious-fillomino/example.ts";
import { breachesOf, infer } from "./koswara/mysterious-fillomino/infer.ts";
import { withExample } from "./koswara/mysterious-fillomino/make-example.ts";
import { labels } from "./koswara/mysterious-fillomino/restriction.ts";
import { variant, variantRule } from "./koswara/mysterious-fillomino/variant.ts";

const PLAIN_RULES = [partition, numberIsSize(labels), equalSizesApart(labels)];

export const mysteriousFillomino: Genre = {
  id: "mysterious-fillomino",
  name: "Mysterious Fillomino",
  inventor: "Ivan Koswara",
  grid: [number],
  keys: [variant, example],
  answer: [sizedRegions],
  rules: [...PLAIN_RULES, variantRule],
  note: "Of the restrictions that fit the example, the simplest counts. If several are as simple, any of them will do.",
  readings: ["A restriction fits an example when the shown solution is the only one that it leaves."],
  *resolve(puzzle, findSolutions) {
    const [given, shown] = [puzzle.get(variant), puzzle.get(example)];
    const restrictions = given ? [given] : shown && (yield* infer(shown, findSolutions));
    if (!restrictions)
      throw new KeyFault(
        'Give "variant" to name the restriction, or "example" to show it.',
        "The restriction is neither stated nor shown by an example.",
      );
    return restrictions.map((restriction) => ({
      name: restriction.name,
      sentence: restriction.sentence,
      puzzle: puzzle.with(variant, restriction),
      breaches: shown ? breachesOf(restriction, shown) : [],
    }));
  },
  recipe: { fullness: 0.52, flaws: oddRegions(8), plainRules: PLAIN_RULES, finish: withExample },
  example: `
    grid: |
      8 . . . 3
      . . 4 . .
      . . . . 1
      . . 4 . .
      5 . . . .
    example:
      grid: |
        3 . . . .
        . . . 4 .
        . 5 . . .
        . . . 1 .
        . . . 4 8
      solution: |
        a b b b c
        a b c c c
        a b d d d
        d d d e d
        f f f f d
      wrong:
        - |
          a b b c c
          a a b c c
          d d b b b
          d d d e b
          f f f f b`,
};

import { Budget, finish } from "../src/base/budget.ts";
import { InputError } from "../src/base/errors.ts";
import { range } from "../src/base/lists.ts";
import { isStated } from "../src/language/rule.ts";
import type { Genre } from "../src/puzzle/genre.ts";
import { solve } from "../src/solve/solve.ts";
import { finishedPuzzles, type PuzzleFile, puzzleOf, type Settings } from "./cases.ts";
import { geometricMean, millisecondsOf, quantile, table } from "./figures.ts";

const MOST_CELLS = 400;
const TURNS = 3;

/** Rules that follow from a genre's own, as a user might add them. */
const IMPLIED: Readonly<Record<string, object>> = {
  slitherlink: { each: "dot", holds: "count(drawn in sides) != 3" },
  yajilin: { each: "2x2 block", holds: "count(shaded) <= 2" },
  heyawake: { each: "unshaded", holds: "any(unshaded in neighbours)" },
  nurikabe: { each: "shaded", holds: "any(shaded in neighbours)" },
  fillomino: { each: "number where number = 1", holds: "all(border in sides where not rim)" },
  kurotto: { each: "number", holds: "count(shaded in neighbours) <= number" },
  skyscrapers: { each: "row", holds: "different(value)" },
  sudoku: { each: "row, column", holds: "sum(value) = sum(values)" },
  masyu: { each: "cell", holds: "not ends" },
  "star-battle": { each: "2x2 block", holds: "count(star) <= 1" },
  lits: { each: "area", holds: "any(shaded)" },
  akari: { each: "two adjacent cells", holds: "not all(lamp)" },
  shikaku: { each: "region", holds: "count(clue) <= 1" },
  "yin-yang": { each: "2x2 block", holds: "count(shaded) > 0" },
};

/** Each rule of a genre, said once more. */
const copiesOf = ({ rules }: Genre): object[] =>
  rules.filter(isStated).map(({ text }) => ({
    layer: text.layer,
    parts: text.parts.map((part) => ({ each: part.each?.text, for: part.for?.text, holds: part.holds.text })),
  }));

/** The time with a rule added to each file, over that without. The two take turns, and each has its best one counted. */
function ratioWith(rule: object, files: readonly PuzzleFile[], seconds: number): number {
  const ratios = files.map((file) => {
    const turns = range(TURNS).map(() =>
      [{ ...file, rules: { redundant: rule } }, file]
        .map(puzzleOf)
        .map((puzzle) => millisecondsOf(() => finish(solve(puzzle, new Budget(1000 * seconds))))),
    );
    const [twisted, plain] = [0, 1].map((side) => Math.min(...turns.map((times) => times[side])));
    return twisted / plain;
  });
  return geometricMean(ratios);
}

/** A shipped rule may cost more than a user's rules are allowed to. */
function isAllowed(rule: object, files: readonly PuzzleFile[]): boolean {
  try {
    for (const file of files) puzzleOf({ ...file, rules: { redundant: rule } });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function measureRedundant(settings: Settings): void {
  const row = table("With a redundant rule in the puzzle file, over without", [
    "genre",
    "a rule that follows",
    "each of its rules twice: worst",
    "copies refused",
  ]);
  for (const genre of settings.genres) {
    const files = finishedPuzzles(settings, genre, MOST_CELLS);
    if (files.length === 0) continue;
    const few = files.slice(0, 5);
    const copies = copiesOf(genre);
    const ratios = copies.filter((rule) => isAllowed(rule, few)).map((rule) => ratioWith(rule, few, settings.seconds));
    const implied = IMPLIED[genre.id];
    row([
      genre.id,
      implied ? ratioWith(implied, files, settings.seconds) : "",
      quantile(ratios, 1) ?? "",
      copies.length - ratios.length || "",
    ]);
  }
}

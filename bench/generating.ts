import { Budget, finish } from "../src/base/budget.ts";
import { range } from "../src/base/lists.ts";
import { hint } from "../src/explain/hint.ts";
import { stepsOf } from "../src/explain/path.ts";
import { boardWith } from "../src/explain/premises.ts";
import { startOf } from "../src/explain/start.ts";
import { generateProved } from "../src/generate/reports.ts";
import { Unmet } from "../src/generate/unmet.ts";
import { cluesOf } from "../src/puzzle/clues.ts";
import type { Genre } from "../src/puzzle/genre.ts";
import type { Puzzle } from "../src/puzzle/puzzle.ts";
import { usualSide } from "../src/puzzle/recipe.ts";
import type { Settings } from "./cases.ts";
import { millisecondsOf, quantile, rounded, table } from "./figures.ts";

const SMALL = { side: 7, seeds: 5, seconds: 10 };
const LARGE = { side: 10, seeds: 3, seconds: 30 };
const USUAL = { seeds: 3, seconds: 30 };
const CLASSIC = { side: 8, seeds: 5, seconds: 10 };
const HINTS_ASKED = 10;

function generated(genre: Genre, { side, seeds, seconds }: typeof SMALL): { figures: string[]; puzzles: Puzzle[] } {
  const puzzles: Puzzle[] = [];
  const times = range(seeds).map((i) => {
    const task = generateProved(genre, { width: side, height: side, seed: "bench" }, i + 1, new Budget(1000 * seconds));
    try {
      return millisecondsOf(() => puzzles.push(finish(task))) / 1000;
    } catch (error) {
      if (error instanceof Unmet) return Number.POSITIVE_INFINITY;
      throw error;
    }
  });
  const figures = [0.5, 1]
    .map((share) => quantile(times, share))
    .map((time) => (time > seconds ? `over ${seconds}` : rounded(time)));
  return { figures, puzzles };
}

/** The time for a hint from scratch, at places spread evenly along the way to the solution. */
function hintTimes(puzzle: Puzzle): number[] {
  const { steps } = finish(stepsOf(finish(startOf(puzzle, new Budget())), new Budget()));
  return range(HINTS_ASKED).map((i) => {
    const progress = boardWith(
      puzzle,
      steps.slice(0, Math.floor((i * steps.length) / HINTS_ASKED)).flatMap(({ conclusions }) => conclusions),
    );
    return millisecondsOf(() => finish(hint(puzzle.attach({ progress }), new Budget(1000 * LARGE.seconds))));
  });
}

/** Making puzzles of any difficulty, and hints for the first of the large ones. */
function figuresOf(genre: Genre, few: typeof SMALL, many: typeof SMALL): (string | number)[] {
  const [small, large] = [generated(genre, few), generated(genre, many)];
  const hints = large.puzzles.slice(0, 1).flatMap(hintTimes);
  const clues = quantile(
    large.puzzles.map((puzzle) => cluesOf(puzzle).length),
    0.5,
  );
  return [...small.figures, ...large.figures, clues ?? "", quantile(hints, 0.5) ?? "", quantile(hints, 1) ?? ""];
}

/** The genres that have a usual size get a table of their own. */
export function measureGenerating({ genres }: Settings): void {
  const rest = ["slowest", "clues", "hint, ms", "slowest"];
  const unsized = genres.filter(({ gridless, recipe }) => !gridless && !recipe?.side);
  const sized = genres.filter(({ recipe }) => recipe?.side);
  if (unsized.length > 0) {
    const title = `Generating (medians of ${SMALL.seeds} and ${LARGE.seeds}), and hints at 10x10`;
    const row = table(title, ["genre", "7x7, s", "slowest", "10x10, s", ...rest]);
    for (const genre of unsized) row([genre.id, ...figuresOf(genre, SMALL, LARGE)]);
  }
  if (sized.length > 0) {
    const title = `Generating (medians of ${CLASSIC.seeds} and ${USUAL.seeds}), and hints at the usual size`;
    const row = table(title, ["genre", "usual side", "8x8, s", "slowest", "usual, s", ...rest]);
    for (const genre of sized) {
      const side = usualSide(genre);
      row([genre.id, `${side}`, ...figuresOf(genre, CLASSIC, { ...USUAL, side })]);
    }
  }
}

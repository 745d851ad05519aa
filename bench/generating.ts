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
import type { Settings } from "./cases.ts";
import { millisecondsOf, quantile, rounded, table } from "./figures.ts";

const SIDE = 10;
const SEEDS = 5;
const SECONDS = 30;
const HINTS_ASKED = 10;

function generated(genre: Genre): { figures: string[]; puzzles: Puzzle[] } {
  const puzzles: Puzzle[] = [];
  const times = range(SEEDS).map((i) => {
    const task = generateProved(genre, { width: SIDE, height: SIDE, seed: "bench" }, i + 1, new Budget(1000 * SECONDS));
    try {
      return millisecondsOf(() => puzzles.push(finish(task))) / 1000;
    } catch (error) {
      if (error instanceof Unmet) return Number.POSITIVE_INFINITY;
      throw error;
    }
  });
  const figures = [0.5, 1]
    .map((share) => quantile(times, share))
    .map((time) => (time > SECONDS ? `over ${SECONDS}` : rounded(time)));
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
    return millisecondsOf(() => finish(hint(puzzle.attach({ progress }), new Budget(1000 * SECONDS))));
  });
}

/** Making puzzles of any difficulty, and hints for the first of them. */
export function measureGenerating({ genres }: Settings): void {
  const title = `Generating ${SIDE}x${SIDE} puzzles (medians of ${SEEDS}), and hints`;
  const row = table(title, ["genre", "s", "slowest", "clues", "hint, ms", "slowest"]);
  for (const genre of genres.filter(({ gridless }) => !gridless)) {
    const { figures, puzzles } = generated(genre);
    const hints = puzzles.slice(0, 1).flatMap(hintTimes);
    const clues = puzzles.map((puzzle) => cluesOf(puzzle).length);
    row([genre.id, ...figures, quantile(clues, 0.5) ?? "", quantile(hints, 0.5) ?? "", quantile(hints, 1) ?? ""]);
  }
}

import { Budget, finish } from "../src/base/budget.ts";
import { explain } from "../src/explain/path.ts";
import { finishedPuzzles, puzzleOf, type Settings } from "./cases.ts";
import { millisecondsOf, quantile, table } from "./figures.ts";

const MOST_CELLS = 200;

/** Every step to the solution, with its reason in words. */
export function measureExplaining(settings: Settings): void {
  const row = table(`Explaining puzzles of up to ${MOST_CELLS} cells`, [
    "genre",
    "puzzles",
    "median, s",
    "slowest",
    "which",
  ]);
  for (const genre of settings.genres) {
    const files = finishedPuzzles(settings, genre, MOST_CELLS);
    if (files.length === 0) continue;
    const times = files
      .map(puzzleOf)
      .map((puzzle) => millisecondsOf(() => finish(explain(puzzle, new Budget(1000 * settings.seconds)))) / 1000);
    const slowest = quantile(times, 1);
    row([genre.id, `${files.length}`, quantile(times, 0.5), slowest, `${files[times.indexOf(slowest)].id ?? ""}`]);
  }
}

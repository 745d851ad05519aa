import { Budget, finish } from "../src/base/budget.ts";
import { range } from "../src/base/lists.ts";
import { Random } from "../src/base/random.ts";
import type { Genre } from "../src/puzzle/genre.ts";
import { deduce } from "../src/solve/deduce.ts";
import { solve } from "../src/solve/solve.ts";
import { finishedPuzzles, type PuzzleFile, puzzleOf, type Settings } from "./cases.ts";
import { millisecondsOf, quantile, rounded, table } from "./figures.ts";
import { largestFitting, redraw } from "./redraw.ts";

const SIDE = 10;
const DRAWS_FOR_EACH_SHARE = 6;

/** 10x10 grids with none, a quarter and half of the clues of finished puzzles. */
export function draftsOf(genre: Genre, files: readonly PuzzleFile[]): PuzzleFile[] {
  const finished = largestFitting(files, SIDE, 3);
  if (finished.length === 0) return [];
  const random = new Random(finished[0].genre);
  // Without the number of an island, say, there is hardly ever a solution, so in every second draft its ? stays.
  const seedOf = (token: string): string =>
    genre.recipe?.seeds?.find(({ becomes }) => becomes?.some((kind) => kind.read(token) !== undefined))?.tokens[0] ??
    ".";
  const partly = (share: number): PuzzleFile[] =>
    range(DRAWS_FOR_EACH_SHARE).map((i) =>
      redraw(finished[i % finished.length], SIDE, () => random.chance(share), i % 2 === 0 ? undefined : seedOf),
    );
  return [redraw(finished[0], SIDE, () => false), ...partly(0.25), ...partly(0.5)];
}

/** Many drafts have no solution, which can be quick to see, so the others get a median of their own. */
export function measureDrafts(settings: Settings): void {
  const figures = ["median", "median if solvable", "slowest"];
  const columns = ["genre", "solvable", ...["solve", "deduce"].flatMap((name) => [`${name}: empty`, ...figures])];
  const row = table(`Half-drawn 10x10 puzzles, ${1 + 2 * DRAWS_FOR_EACH_SHARE} of each genre, in ms`, columns);
  const limit = 1000 * settings.seconds;
  const shown = (ms: number | undefined): string => (ms === undefined ? "" : ms < limit ? rounded(ms) : "out");
  for (const genre of settings.genres) {
    const drafts = draftsOf(genre, finishedPuzzles(settings, genre)).map(puzzleOf);
    if (drafts.length === 0) continue;
    // This pass also warms the code up. A time-out counts as solvable.
    const solvable = drafts.map((puzzle) => finish(solve(puzzle, new Budget(limit))).verdict !== "none");
    const cells = [solve, deduce].flatMap((command) => {
      const times = drafts.map((puzzle) => millisecondsOf(() => finish<unknown>(command(puzzle, new Budget(limit)))));
      const ifSolvable = times.filter((_, i) => solvable[i]);
      const timedOut = times.filter((ms) => ms >= limit).length;
      return [
        ...[times[0], quantile(times, 0.5), quantile(ifSolvable, 0.5)].map(shown),
        timedOut > 0 ? `${timedOut} out` : shown(quantile(times, 1)),
      ];
    });
    row([genre.id, `${solvable.filter(Boolean).length}`, ...cells]);
  }
}

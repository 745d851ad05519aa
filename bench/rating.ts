import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Budget, finish } from "../src/base/budget.ts";
import { rate } from "../src/explain/path.ts";
import { readPuzzles } from "../src/formats/puzzle-file.ts";
import type { Settings } from "./cases.ts";
import { table } from "./figures.ts";

/** Spearman's, with ties sharing their ranks. */
function rankCorrelation(pairs: readonly (readonly [number, number])[]): number {
  const [xs, ys] = [0, 1].map((side) =>
    pairs.map((pair) => pairs.reduce((sum, other) => sum + Math.sign(pair[side] - other[side]), 0)),
  );
  const product = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((sum, value, i) => sum + value * b[i], 0);
  return product(xs, ys) / Math.sqrt(product(xs, xs) * product(ys, ys));
}

/** How well `effort` follows `meta.points`, over the puzzles of one test, whose ids hold `test`. */
export function measureRating({ genres, folders, seconds }: Settings, test: string | undefined): void {
  if (test === undefined) return;
  const rated = genres
    .flatMap((genre) => folders.map((folder) => join(folder, `${genre.id}.yaml`)))
    .filter(existsSync)
    .flatMap((path) => readPuzzles(readFileSync(path, "utf8"), genres))
    .filter(({ attached }) => attached.id?.includes(test) && Object(attached.meta).points > 0)
    .map((puzzle) => ({
      points: Number(Object(puzzle.attached.meta).points),
      cells: puzzle.grid.size,
      effort: finish(rate(puzzle, new Budget(1000 * seconds))).rating?.effort ?? Number.POSITIVE_INFINITY,
    }));
  const row = table("Rank correlation with a test's points", ["puzzles", "effort", "cells"]);
  row([
    `${rated.length}`,
    ...(["effort", "cells"] as const).map((by) => rankCorrelation(rated.map((each) => [each[by], each.points]))),
  ]);
}

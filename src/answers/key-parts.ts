import type { Steps } from "../grid/steps.ts";
import type { KeyFamily, LayerView } from "../puzzle/genre.ts";
import { YES } from "../puzzle/marks.ts";

/** A key holds only the last digit of each number. */
export const lastDigits = (numbers: readonly number[]): string => numbers.map((value) => value % 10).join("");

/** Cuts a line into runs, between every two neighbours that `continues` does not hold together. */
export function runsOf(points: readonly number[], continues: (from: number, to: number) => boolean): number[][] {
  const runs: number[][] = [];
  for (const [i, point] of points.entries()) {
    if (i > 0 && continues(points[i - 1], point)) runs[runs.length - 1].push(point);
    else runs.push([point]);
  }
  return runs;
}

export const runLengths = (runs: readonly (readonly number[])[]): string =>
  lastDigits(runs.map(({ length }) => length));

/** For lines at any slant, where lengths would be hard to read off paper. */
export function linesAtDots<View extends LayerView & { readonly steps: Steps }>(): KeyFamily<View> {
  return {
    sentence:
      "For each dot on a marked line of dots, how many drawn lines leave it. A line that passes through leaves it twice.",
    along: "dots",
    read({ steps, marks }, dots) {
      const counts = new Int32Array(steps.size);
      // A layer may hold several marks for each step, one for each loop.
      for (const [mark, value] of marks.entries()) {
        if (value === YES) for (const dot of steps.edges[mark % steps.edges.length]) counts[dot]++;
      }
      return lastDigits(dots.map((dot) => counts[dot]));
    },
  };
}

import { readFileSync } from "node:fs";
import { Budget, finish } from "../src/base/budget.ts";
import { readPuzzles } from "../src/formats/puzzle-file.ts";
import { finishDraft } from "../src/generate/finish/finish.ts";
import { Unfinished } from "../src/generate/finish/unfinished.ts";
import { parse, stringify } from "../src/index.ts";
import { cluesOf, withoutClues } from "../src/puzzle/clues.ts";
import type { Puzzle } from "../src/puzzle/puzzle.ts";
import type { Settings } from "./cases.ts";
import { millisecondsOf, rounded, table } from "./figures.ts";

const SECONDS = 20;
const SHARE_OF_AN_OPENING = 0.4;

/** The places of a puzzle's clues, the clues of its top rows, and its solution. */
function draftsOf(puzzle: Puzzle): (Puzzle | undefined)[] {
  const { grid } = puzzle;
  const places = grid.points.filter((cell) => puzzle.hasClue(cell));
  const unsolved = puzzle.attach({ solution: undefined });
  const lower = cluesOf(puzzle).filter(({ spot: [row] }) => row > 2 * SHARE_OF_AN_OPENING * grid.height);
  return [
    places.length > 0
      ? places.reduce((rest, cell) => rest.withToken(cell, "."), unsolved).attach({ places })
      : undefined,
    lower.length > 0 ? withoutClues(unsolved, lower) : undefined,
    cluesOf(puzzle).length > 0 ? withoutClues(puzzle, cluesOf(puzzle)) : undefined,
  ];
}

function timeOf(made: Puzzle): string {
  // In some genres a solution's marks depend on the clues, so it has to be read again.
  const [draft] = parse(stringify(made), { drafts: true });
  try {
    return rounded(
      millisecondsOf(() => finish(finishDraft(draft, { seed: "bench" }, new Budget(1000 * SECONDS)))) / 1000,
    );
  } catch (error) {
    if (error instanceof Unfinished && !error.proved) return `over ${SECONDS}`;
    throw error;
  }
}

/** Each draft comes from the first medium puzzle that is shipped, so it can be finished. */
export function measureFinishing({ genres }: Settings): void {
  const row = table("Finishing drafts, in seconds", ["genre", "size", "places", "opening", "solution"]);
  for (const genre of genres.filter(({ gridless }) => !gridless)) {
    const puzzles = readPuzzles(readFileSync(`puzzles/${genre.id}.yaml`, "utf8"), [genre]);
    const puzzle = puzzles.find(({ attached }) => attached.title === "Medium 1") ?? puzzles[0];
    const { width, height } = puzzle.grid;
    const times = draftsOf(puzzle).map((draft) => (draft ? timeOf(draft) : ""));
    if (times.some(Boolean)) row([genre.id, `${width}x${height}`, ...times]);
  }
}

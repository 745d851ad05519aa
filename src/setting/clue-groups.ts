// Tried clues as people are told of them.
import type { TriedClue } from "./fitting.ts";

const HEADINGS = {
  unique: "Make it unique",
  multiple: "Leave several solutions",
  open: "Fit, and need more clues",
  fitting: "Fit, but were not settled further in time",
  timeout: "Not settled in time",
  none: "Leave no solution",
};

export interface ClueGroup {
  readonly kind: keyof typeof HEADINGS;
  readonly heading: string;
  readonly clues: readonly string[];
}

const kindOfClue = ({ verdict, fits }: TriedClue): string => (verdict === "timeout" && fits ? "fitting" : verdict);

/** Those that have some, the best first. */
export function groupsOfClues(tried: readonly TriedClue[]): ClueGroup[] {
  return (Object.keys(HEADINGS) as ClueGroup["kind"][])
    .map((kind) => ({
      kind,
      heading: HEADINGS[kind],
      clues: tried.filter((each) => kindOfClue(each) === kind).map(({ clue }) => clue),
    }))
    .filter(({ clues }) => clues.length > 0);
}

/** With `4 to 49` in place of three or more numbers in a row. */
export function inRanges(clues: readonly string[]): string[] {
  const runs: string[][] = [];
  for (const clue of clues) {
    const run = runs.at(-1);
    if (run && /^\d+$/.test(clue) && run.at(-1) === `${Number(clue) - 1}`) run.push(clue);
    else runs.push([clue]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
}

import type { Terms } from "./contest.ts";
import { isInTime, type Sitting, type Stamp, timeLeft, timeUsed } from "./sitting.ts";

export interface Entry extends Stamp {
  readonly key: string;
}

/** For each puzzle, in the order they came. */
export type Entries = readonly (readonly Entry[])[];

/** A puzzle as the organiser's rulings have left it. */
export interface Graded {
  readonly points: number;
  readonly keys: ReadonlySet<string>;
  readonly voided: boolean;
}

export interface Result {
  /** The different wrong keys that came before the right one. */
  readonly wrong: readonly string[];
  /** What it earned, or would earn now. */
  readonly worth: number;
  /** When it was finished, in milliseconds of the entrant's own time. */
  readonly finished?: number;
}

export interface Score {
  readonly results: readonly Result[];
  readonly bonus: number;
  readonly total: number;
  /** Of the last right answer, in milliseconds of the entrant's own time. It breaks ties. */
  readonly lastRight?: number;
  /** The key that finished the last puzzle, once all are. */
  readonly lastKey?: Entry;
}

const NO_KEYS: readonly string[] = [];

const hundredths = (points: number): number => Math.round(100 * points) / 100;

function resultOf(terms: Terms, sitting: Sitting, { points, keys, voided }: Graded, entries: readonly Entry[]): Result {
  // Most puzzles of most entrants are untried, and a server scores thousands of entrants at once.
  if (entries.length === 0) return { wrong: NO_KEYS, worth: voided ? 0 : points, finished: undefined };
  const inTime = entries.filter((entry) => isInTime(sitting, entry));
  const right = inTime.findIndex(({ key }) => keys.has(key));
  const wrong = [...new Set(inTime.slice(0, right < 0 ? undefined : right).map(({ key }) => key))];
  const share = wrong.length === 0 ? 100 : terms.ladder[Math.min(wrong.length, terms.ladder.length) - 1];
  return {
    wrong,
    worth: voided ? 0 : (points * share) / 100,
    finished: right < 0 ? undefined : timeUsed(sitting, inTime[right]),
  };
}

/** A voided puzzle earns nothing, is not needed for the bonus, and breaks no tie. */
export function scoreOf(terms: Terms, puzzles: readonly Graded[], sitting: Sitting, entries: Entries): Score {
  const results = puzzles.map((puzzle, i) => resultOf(terms, sitting, puzzle, entries[i]));
  const counting = results.filter((_, i) => !puzzles[i].voided);
  const times = counting.flatMap(({ finished }) => finished ?? []);
  const lastRight = times.length > 0 ? Math.max(...times) : undefined;
  const lastKey = times.length === counting.length ? lastRightKey(puzzles, entries) : undefined;
  const secondsLeft = lastKey ? Math.floor(timeLeft(sitting, lastKey) / 1000) : 0;
  const minutesLeft = terms.bonusCounts === "seconds" ? secondsLeft / 60 : Math.floor(secondsLeft / 60);
  const bonus = hundredths(terms.bonus * minutesLeft);
  const earned = counting.reduce((sum, { worth, finished }) => sum + (finished === undefined ? 0 : worth), 0);
  return { results, bonus, total: hundredths(earned + bonus), lastRight, lastKey };
}

const lastRightKey = (puzzles: readonly Graded[], entries: Entries): Entry | undefined =>
  puzzles
    .flatMap(({ keys, voided }, i) => (!voided && entries[i].find(({ key }) => keys.has(key))) || [])
    .sort((a, b) => a.at - b.at || a.number - b.number)
    .at(-1);

/** Negative if `a` ranks above `b`, and 0 if they share a rank. */
export function byMerit(a: Score, b: Score): number {
  const time = ({ lastRight }: Score): number => lastRight ?? Number.MAX_SAFE_INTEGER;
  return b.total - a.total || time(a) - time(b);
}

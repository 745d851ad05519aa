import type { Terms } from "./contest.ts";

export interface Entry {
  readonly key: string;
  readonly at: number;
}

/** One entrant's go at the contest. */
export interface Sitting {
  readonly started: number;
  readonly grantedSeconds: number;
  /** For each puzzle, in the order they came. */
  readonly entries: readonly (readonly Entry[])[];
}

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
  /** When it was finished, in milliseconds from the entrant's start. */
  readonly finished?: number;
}

export interface Score {
  readonly results: readonly Result[];
  readonly bonus: number;
  readonly total: number;
  /** Of the last right answer, in milliseconds from the entrant's start. It breaks ties. */
  readonly lastRight?: number;
}

const NO_KEYS: readonly string[] = [];

const hundredths = (points: number): number => Math.round(100 * points) / 100;

/** Granted time is added after the window has cut, so that it can make up for an outage in the last hour. */
export const deadlineOf = ({ minutes, closes }: Terms, { started, grantedSeconds }: Sitting): number =>
  Math.min(started + 60_000 * minutes, closes) + 1000 * grantedSeconds;

function resultOf(terms: Terms, sitting: Sitting, { points, keys, voided }: Graded, entries: readonly Entry[]): Result {
  // Most puzzles of most entrants are untried, and a server scores thousands of entrants at once.
  if (entries.length === 0) return { wrong: NO_KEYS, worth: voided ? 0 : points, finished: undefined };
  const deadline = deadlineOf(terms, sitting);
  const inTime = entries.filter(({ at }) => at < deadline);
  const right = inTime.findIndex(({ key }) => keys.has(key));
  const wrong = [...new Set(inTime.slice(0, right < 0 ? undefined : right).map(({ key }) => key))];
  const share = wrong.length === 0 ? 100 : terms.ladder[Math.min(wrong.length, terms.ladder.length) - 1];
  return {
    wrong,
    worth: voided ? 0 : (points * share) / 100,
    finished: right < 0 ? undefined : inTime[right].at - sitting.started,
  };
}

/** A voided puzzle earns nothing, is not needed for the bonus, and breaks no tie. */
export function scoreOf(terms: Terms, puzzles: readonly Graded[], sitting: Sitting): Score {
  const results = puzzles.map((puzzle, i) => resultOf(terms, sitting, puzzle, sitting.entries[i] ?? []));
  const counting = results.filter((_, i) => !puzzles[i].voided);
  const times = counting.flatMap(({ finished }) => finished ?? []);
  const lastRight = times.length > 0 ? Math.max(...times) : undefined;
  const isComplete = lastRight !== undefined && times.length === counting.length;
  const secondsLeft = isComplete ? Math.floor((deadlineOf(terms, sitting) - sitting.started - lastRight) / 1000) : 0;
  const minutesLeft = terms.bonusCounts === "seconds" ? secondsLeft / 60 : Math.floor(secondsLeft / 60);
  const bonus = hundredths(terms.bonus * minutesLeft);
  const earned = counting.reduce((sum, { worth, finished }) => sum + (finished === undefined ? 0 : worth), 0);
  return { results, bonus, total: hundredths(earned + bonus), lastRight };
}

/** Negative if `a` ranks above `b`, and 0 if they share a rank. */
export function byMerit(a: Score, b: Score): number {
  const time = ({ lastRight }: Score): number => lastRight ?? Number.MAX_SAFE_INTEGER;
  return b.total - a.total || time(a) - time(b);
}

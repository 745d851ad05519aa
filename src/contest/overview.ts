import type { Ledger, Phase } from "./ledger.ts";
import type { LogEvent, Status } from "./log.ts";
import { type Listed, listedPuzzles } from "./views.ts";

// What the organiser sees. These shapes are public: the server sends them as JSON.

const WRONG_KEYS_SHOWN = 3;

export interface Overview {
  readonly title: string;
  readonly now: number;
  readonly phase: Phase;
  readonly puzzles: readonly PuzzleProgress[];
  readonly entrants: readonly EntrantProgress[];
}

export interface PuzzleProgress extends Listed {
  readonly keys: readonly string[];
  readonly finished: number;
  /** The commonest. Many entrants with one wrong key may have found a fault of the puzzle. */
  readonly wrongKeys: readonly { readonly key: string; readonly entrants: number }[];
}

export interface EntrantProgress {
  readonly id: number;
  readonly name: string;
  readonly status: Status;
  readonly started?: number;
  readonly ends?: number;
  readonly finished: number;
  readonly mistakes: number;
  readonly total: number;
}

export interface Invitation {
  readonly code: string;
  /** Who has used it. */
  readonly entrant?: number;
}

/** An event with its place in the log, from 1. */
export type NumberedEvent = LogEvent & { readonly number: number };

export function overviewOf(ledger: Ledger, now: number): Overview {
  const tallies = ledger.puzzles.map(() => ({ finished: 0, wrong: new Map<string, number>() }));
  const entrants = [...ledger.entrants.values()].map((entrant): EntrantProgress => {
    const { results, total } = ledger.scoreOf(entrant);
    let [finished, mistakes] = [0, 0];
    for (const [i, result] of results.entries()) {
      const tally = tallies[i];
      for (const key of result.wrong) tally.wrong.set(key, (tally.wrong.get(key) ?? 0) + 1);
      mistakes += result.wrong.length;
      if (result.finished === undefined) continue;
      tally.finished++;
      finished++;
    }
    const { id, name, status, started } = entrant;
    return { id, name, status, started, ends: ledger.endOf(entrant), finished, mistakes, total };
  });
  const puzzles = listedPuzzles(ledger).map((listed, i) => ({
    ...listed,
    keys: [...ledger.puzzles[i].keys],
    finished: tallies[i].finished,
    wrongKeys: [...tallies[i].wrong]
      .sort((a, b) => b[1] - a[1])
      .slice(0, WRONG_KEYS_SHOWN)
      .map(([key, count]) => ({ key, entrants: count })),
  }));
  return { title: ledger.contest.title, now, phase: ledger.phaseAt(now), puzzles, entrants };
}

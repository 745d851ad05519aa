import type { Entrant, Ledger } from "./ledger.ts";
import type { Status } from "./log.ts";
import { byMerit } from "./scoring.ts";
import { type Listed, listedPuzzles } from "./views.ts";

// These shapes are public: the server sends them as JSON.

export interface Placing {
  /** Only official entrants have one. Those who tie share it. */
  readonly rank?: number;
  readonly id: number;
  readonly name: string;
  readonly country: string;
  readonly status: Status;
  /** Their time has not ended, so their score may grow. */
  readonly running: boolean;
  readonly total: number;
  readonly bonus: number;
  readonly lastRight?: number;
  readonly results: readonly { readonly points: number; readonly mistakes: number; readonly finished?: number }[];
}

export interface Ranking {
  readonly title: string;
  readonly final: boolean;
  readonly puzzles: readonly Listed[];
  readonly entrants: readonly Placing[];
}

/** Everyone who has started, best first. The unofficial stand among the rest, and the disqualified last. */
export function rankingOf(ledger: Ledger, now: number): Ranking {
  const isOut = ({ status }: Entrant): number => Number(status === "disqualified");
  const sorted = [...ledger.entrants.values()]
    .filter(({ started }) => started !== undefined)
    .sort((a, b) => isOut(a) - isOut(b) || byMerit(ledger.scoreOf(a), ledger.scoreOf(b)));
  const ranks = new Map<Entrant, number>();
  const official = sorted.filter(({ status }) => status === "official");
  for (const [i, entrant] of official.entries()) {
    const ties = i > 0 && byMerit(ledger.scoreOf(official[i - 1]), ledger.scoreOf(entrant)) === 0;
    ranks.set(entrant, (ties && ranks.get(official[i - 1])) || i + 1);
  }
  const entrants = sorted.map((entrant): Placing => {
    const { id, name, country, status } = entrant;
    const { total, bonus, lastRight, results } = ledger.scoreOf(entrant);
    return {
      ...{ rank: ranks.get(entrant), id, name, country, status },
      running: ledger.isRunning(entrant, now),
      ...{ total, bonus, lastRight },
      results: results.map(({ worth, wrong, finished }) => ({
        points: finished === undefined ? 0 : worth,
        mistakes: wrong.length,
        finished,
      })),
    };
  });
  return {
    title: ledger.contest.title,
    final: ledger.phaseAt(now) === "over",
    puzzles: listedPuzzles(ledger),
    entrants,
  };
}

import type { Entrant } from "./entrant.ts";
import type { Ledger } from "./ledger.ts";
import type { Status } from "./log.ts";
import { byMerit, type Score } from "./scoring.ts";
import { type Listed, listedPuzzles } from "./views.ts";

// `Placing` and `Ranking` are public: the server sends them as JSON.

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
  /** How many there are, of whom `entrants` may be a part. */
  readonly count: number;
  readonly entrants: readonly Placing[];
  /** With a part: the entrant who asks. */
  readonly you?: Placing;
}

export interface Ranked {
  readonly entrant: Entrant;
  readonly status: Status;
  readonly score: Score;
  readonly rank?: number;
}

/** Everyone who has started, best first. The unofficial stand among the rest, and the disqualified last. */
export function inOrder(ledger: Ledger): Ranked[] {
  const isOut = ({ status }: Ranked): number => Number(status === "disqualified");
  const sorted = [...ledger.entrants.values()]
    .filter(({ started }) => started !== undefined)
    .map((entrant): Ranked => ({ entrant, status: ledger.statusOf(entrant).status, score: ledger.scoreOf(entrant) }))
    .sort((a, b) => isOut(a) - isOut(b) || byMerit(a.score, b.score));
  let above: Ranked | undefined;
  let officials = 0;
  return sorted.map((row) => {
    if (row.status !== "official") return row;
    officials++;
    above = { ...row, rank: above && byMerit(above.score, row.score) === 0 ? above.rank : officials };
    return above;
  });
}

export function placingOf(ledger: Ledger, { entrant, status, score, rank }: Ranked, now: number): Placing {
  const [{ id, name, country }, { total, bonus, lastRight }] = [entrant, score];
  const results = score.results.map(({ worth, wrong, finished }) => ({
    points: finished === undefined ? 0 : worth,
    mistakes: wrong.length,
    finished,
  }));
  return { rank, id, name, country, status, running: ledger.isRunning(entrant, now), total, bonus, lastRight, results };
}

export function rankingOf(ledger: Ledger, now: number, rows: readonly Ranked[] = inOrder(ledger)): Ranking {
  return {
    title: ledger.contest.title,
    final: ledger.phaseAt(now) === "over",
    puzzles: listedPuzzles(ledger),
    count: rows.length,
    entrants: rows.map((row) => placingOf(ledger, row, now)),
  };
}

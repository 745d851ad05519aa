import type { Jump, Ledger, Phase } from "./ledger.ts";
import type { Logged, Ruling, Status } from "./log.ts";
import { debtsAt, unsettledOutages } from "./outage.ts";
import { type Hold, holdsAt } from "./secrecy.ts";
import { hasStopped } from "./sitting.ts";
import { type Listed, listedPuzzles, secondsGranted } from "./views.ts";

// What the organiser sees. These shapes are public: the server sends them as JSON.

const WRONG_KEYS_SHOWN = 3;

export interface Overview {
  readonly title: string;
  readonly now: number;
  readonly phase: Phase;
  readonly puzzles: readonly PuzzleProgress[];
  readonly entrants: readonly EntrantProgress[];
  readonly notices: readonly Logged<Ruling & { kind: "notice" }>[];
  readonly isTimeUp: boolean;
  readonly holds: readonly Hold[];
  /** Those that are not settled, and have cost someone something. */
  readonly outages: readonly OutageView[];
  readonly owed: readonly Owed[];
  /** Of the machine's clock, since the organiser last answered one. */
  readonly jumps: readonly Jump[];
}

export interface OrganiserView extends Overview {
  /** How far the machine's clock is ahead of the contest's, in milliseconds. */
  readonly clockAhead: number;
  /** Of the puzzle booklet. */
  readonly password: string;
}

export interface OutageView {
  readonly from: number;
  readonly to: number;
  readonly guessed?: boolean;
  readonly shutOut: number;
}

export interface Owed {
  readonly id: number;
  readonly name: string;
  readonly lostSeconds: number;
  readonly owedSeconds: number;
  readonly ranOut: boolean;
  readonly finished: boolean;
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
  readonly reason?: string;
  readonly started?: number;
  readonly ends?: number;
  /** They ended their own time. */
  readonly stopped: boolean;
  readonly grantedSeconds: number;
  readonly finished: number;
  readonly mistakes: number;
  readonly total: number;
}

export interface Invitation {
  readonly code: string;
  /** Who has used it. */
  readonly entrant?: number;
}

export type LogLine = Logged & {
  /** A ruling that has been taken back. */
  readonly takenBack?: boolean;
  /** An entry that does not count. */
  readonly late?: boolean;
};

function outagesOf(ledger: Ledger, now: number): Pick<Overview, "outages" | "owed"> {
  const owed = debtsAt(ledger, now).map(({ entrant: { id, name }, lost, owed, ranOut, finished }) => ({
    ...{ id, name, ranOut, finished },
    lostSeconds: Math.ceil(lost / 1000),
    owedSeconds: Math.ceil(owed / 1000),
  }));
  const ids = new Set(owed.map(({ id }) => id));
  const outages = unsettledOutages(ledger)
    .filter(({ losses, shutOut }) => shutOut > 0 || losses.some(({ entrant }) => ids.has(entrant)))
    .map(({ from, at, guessed, shutOut }) => ({ from, to: at, guessed, shutOut }));
  return { outages, owed };
}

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
    const [{ id, name, started }, { status, reason }] = [entrant, ledger.statusOf(entrant)];
    const [ends, grantedSeconds] = [ledger.endOf(entrant), secondsGranted(ledger, entrant)];
    const stopped = hasStopped(ledger.sittingOf(entrant));
    return { id, name, status, reason, started, ends, stopped, grantedSeconds, finished, mistakes, total };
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
  return {
    ...{ title: ledger.contest.title, now, phase: ledger.phaseAt(now), puzzles, entrants },
    notices: ledger.standing("notice"),
    isTimeUp: ledger.isTimeUp(now),
    holds: holdsAt(ledger, now),
    ...outagesOf(ledger, now),
    jumps: ledger.jumps,
  };
}

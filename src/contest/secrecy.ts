// What may be shown to whom, and when a contest may be published.
import type { Entrant } from "./entrant.ts";
import type { Ledger } from "./ledger.ts";
import { debtsAt, unsettledOutages } from "./outage.ts";
import { hasStopped } from "./sitting.ts";

/** A key that misses the deadline by less than this is logged, so that granted time can make it count. */
const LATENESS_LOGGED = 10 * 60_000;

/** Why publishing waits for the organiser. */
export type Hold = "outage" | "clock" | "ruling";

interface Owing {
  /** Those whose time ran out in an outage. */
  readonly ranOut: ReadonlySet<number>;
  readonly isGrave: boolean;
}

const known = new WeakMap<Ledger, { length: number; owing: Owing }>();

/** Every request asks, and a crowd may be owed. Grave debts do not lapse, so only the log changes the answer. */
function owingOf(ledger: Ledger, now: number): Owing {
  const kept = known.get(ledger);
  if (kept?.length === ledger.length) return kept.owing;
  const debts = debtsAt(ledger, now);
  const owing = {
    ranOut: new Set(debts.flatMap(({ entrant, ranOut }) => (ranOut ? entrant.id : []))),
    isGrave: debts.some(({ isGrave }) => isGrave) || unsettledOutages(ledger).some(({ shutOut }) => shutOut > 0),
  };
  known.set(ledger, { length: ledger.length, owing });
  return owing;
}

export function holdsAt(ledger: Ledger, now: number): Hold[] {
  if (ledger.phaseAt(now) === "over") return [];
  // The contest's clock may be the wrong one, if it was started from a fast one.
  const ahead = ledger.jumps.at(-1)?.ahead ?? 0;
  return [
    ...(owingOf(ledger, now).isGrave ? (["outage"] as const) : []),
    ...(ledger.isTimeUp(now) && !ledger.isTimeUp(now + ahead) && ahead < 0 ? (["clock"] as const) : []),
    ...(ledger.isCutShort ? (["ruling"] as const) : []),
  ];
}

export const isDueToPublish = (ledger: Ledger, now: number): boolean =>
  ledger.phaseAt(now) !== "over" && ledger.isTimeUp(now) && holdsAt(ledger, now).length === 0;

/** Their time ran out while the server was down, and has not been given back. */
export const awaitsTime = (ledger: Ledger, entrant: Entrant, now: number): boolean =>
  ledger.isDone(entrant, now) && owingOf(ledger, now).ranOut.has(entrant.id);

export const maySeePuzzles = (ledger: Ledger, viewer: Entrant | undefined, now: number): boolean =>
  viewer?.started !== undefined || ledger.phaseAt(now) === "over";

export const isRankingHeld = (ledger: Ledger, now: number): boolean => owingOf(ledger, now).ranOut.size > 0;

export const maySeeRanking = (ledger: Ledger, viewer: Entrant | undefined, now: number): boolean =>
  ledger.phaseAt(now) === "over" || (viewer !== undefined && ledger.isDone(viewer, now) && !isRankingHeld(ledger, now));

/** Until when an entrant's keys are logged. None that could be a copy of a published one is. */
export function lastLogged(ledger: Ledger, entrant: Entrant, now: number): number | undefined {
  const end = ledger.endOf(entrant);
  if (end === undefined || hasStopped(ledger.sittingOf(entrant))) return end;
  if (ledger.phaseAt(now) === "over" || (ledger.exposedAt ?? 0) >= end) return end;
  return (awaitsTime(ledger, entrant, now) ? now : end) + LATENESS_LOGGED;
}

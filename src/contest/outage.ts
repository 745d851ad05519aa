// Who lost time while the server was down, and who is still owed it.
import { groupBy } from "../base/lists.ts";
import type { Entrant } from "./entrant.ts";
import type { Ledger } from "./ledger.ts";
import type { Ruling } from "./log.ts";
import { earnsBonus, grantsOf, hasStopped, lengthOf, type Stamp } from "./sitting.ts";

/** A shorter loss is offered back while the entrant's time runs, and holds nothing up. */
const LEAST_GRAVE_LOSS = 60_000;

interface Loss {
  /** The outage's, in the log. */
  readonly number: number;
  readonly entrant: number;
  readonly milliseconds: number;
  readonly ranOut: boolean;
}

/** Its stamp is that of its end. */
export interface Outage extends Stamp {
  readonly from: number;
  readonly guessed?: boolean;
  readonly losses: readonly Loss[];
  /** How many had registered and not started, if the window closed meanwhile. */
  readonly shutOut: number;
}

export interface Debt {
  readonly entrant: Entrant;
  readonly lost: number;
  /** Less what has been granted since. */
  readonly owed: number;
  readonly ranOut: boolean;
  /** They have since finished every puzzle, so what they are owed is bonus. */
  readonly finished: boolean;
  /** Publishing waits for it. */
  readonly isGrave: boolean;
}

/** Nothing is logged during an outage, so the ledger at its end tells who was solving at its start. */
export function outageOf(ledger: Ledger, from: number, { at, number }: Stamp, guessed?: boolean): Outage {
  const losses = ledger
    .runningAt(from)
    .filter((entrant) => !ledger.scoreOf(entrant).lastKey)
    .map((entrant): Loss => {
      const { ends } = ledger.sittingOf(entrant);
      return { number, entrant: entrant.id, milliseconds: Math.min(ends, at) - from, ranOut: ends <= at };
    });
  const { closes } = ledger.contest;
  const waiting = from < closes && closes <= at ? [...ledger.entrants.values()] : [];
  return { from, at, number, guessed, losses, shutOut: waiting.filter(({ started }) => started === undefined).length };
}

export function unsettledOutages(ledger: Ledger): Outage[] {
  if (ledger.outages.length === 0) return [];
  const settled = ledger.standing("make-up").at(-1)?.number ?? 0;
  return ledger.outages.filter(({ number }) => number > settled);
}

export function debtsAt(ledger: Ledger, now: number): Debt[] {
  const all = unsettledOutages(ledger).flatMap(({ losses }) => losses);
  return [...groupBy(all, ({ entrant }) => entrant)].flatMap(([id, losses]) => {
    const entrant = ledger.entrant(id);
    let [lost, owed, ranOut] = [0, 0, false];
    // Time that was granted before an outage does not pay for it.
    for (const [i, loss] of losses.entries()) {
      lost += loss.milliseconds;
      owed = Math.max(0, owed + loss.milliseconds - givenBetween(ledger, entrant, loss.number, losses[i + 1]?.number));
      ranOut = owed > 0 && (ranOut || loss.ranOut);
    }
    const finished = ledger.scoreOf(entrant).lastKey !== undefined;
    const isGrave = ranOut || owed >= LEAST_GRAVE_LOSS;
    const hasGivenUp = !finished && hasStopped(ledger.sittingOf(entrant));
    const isOwed = owed > 0 && !hasGivenUp && (isGrave || ledger.isRunning(entrant, now));
    return isOwed ? { entrant, lost, owed, ranOut, finished, isGrave } : [];
  });
}

/** Between two events of the log, and only what was of use: a grant that left their time over gave them nothing. */
function givenBetween(ledger: Ledger, entrant: Entrant, first: number, last = Number.POSITIVE_INFINITY): number {
  const [sitting, { lastKey }] = [ledger.sittingOf(entrant), ledger.scoreOf(entrant)];
  const isBetween = (number: number): boolean => first < number && number < last;
  const given = lastKey
    ? lengthOf(grantsOf(sitting).filter((grant) => isBetween(grant.number) && earnsBonus(grant, lastKey)))
    : [...sitting.gains].reduce((sum, [number, gain]) => sum + (isBetween(number) ? gain : 0), 0);
  return Math.max(0, given);
}

/** The ruling that gives back just what is owed. */
export const makeUpFor = (debts: readonly Debt[]): Ruling => ({
  kind: "make-up",
  entrants: debts.map(({ entrant }) => entrant.id),
  seconds: debts.map(({ owed }) => Math.ceil(owed / 1000)),
  finished: debts.flatMap(({ entrant, finished }) => (finished ? entrant.id : [])),
});

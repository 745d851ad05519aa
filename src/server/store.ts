import { InputError } from "../base/errors.ts";
import type { ProvenContest, Terms } from "../contest/contest.ts";
import type { Entrant } from "../contest/entrant.ts";
import { Ledger } from "../contest/ledger.ts";
import type { LogEvent } from "../contest/log.ts";
import { dueOf, hasStopped } from "../contest/sitting.ts";
import { Accounts } from "./accounts.ts";
import { bindPuzzles, changedTerms } from "./binding.ts";
import { type Clocks, ContestClock, lastPulse, REAL_CLOCKS } from "./clock.ts";
import { randomCode } from "./codes.ts";
import { Database } from "./database.ts";
import { Journal } from "./journal.ts";
import { Watch } from "./watch.ts";

/** All that is kept of a contest while it runs. */
export interface ContestStore {
  /** Tells this run of a contest from any other at the same address. */
  readonly id: string;
  readonly database: Database;
  readonly clock: ContestClock;
  readonly journal: Journal;
  readonly watch: Watch;
  readonly ledger: Ledger;
  readonly accounts: Accounts;
}

export interface OfficeOptions {
  /** Take up changed times or points, even if that changes scores. */
  readonly regrade?: boolean;
  /** Take up a later end, even if the keys have been public. */
  readonly reopen?: boolean;
  readonly clocks?: Clocks;
  /** In milliseconds. A longer time between two looks at the clock is an outage. */
  readonly longestSilence?: number;
}

export function openStore(path: string, contest: ProvenContest, options: OfficeOptions = {}): ContestStore {
  const database = Database.open(path);
  try {
    return officeOn(database, contest, options);
  } catch (error) {
    database.close();
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

export function officeOn(database: Database, contest: ProvenContest, options: OfficeOptions): ContestStore {
  bindPuzzles(database, contest);
  const last = lastPulse(database);
  const clock = new ContestClock(options.clocks ?? REAL_CLOCKS, last);
  const ledger = new Ledger(contest);
  const journal = new Journal(database, ledger, clock);
  const { changes, before, keep } = changedTerms(database, contest);
  const hasBegun = [...ledger.entrants.values()].some(({ started }) => started !== undefined);
  if (changes && hasBegun && !options.regrade)
    throw new InputError(
      `Entrants have started, and the contest file changes ${changes}. Undo that, or give --regrade to apply it to everyone.`,
    );
  const endsLater = contest.closes > before.closes || contest.minutes > before.minutes;
  if (endsLater && ledger.exposedAt !== undefined && !ledger.isTimeUp(clock.now()) && !options.reopen)
    throw new InputError(
      `The keys and solutions have been public, and the contest file changes ${changes}. Whoever gets time can copy them. Undo that, or give --reopen if you mean it.`,
    );
  const watch = new Watch(database, journal, clock, last, options.longestSilence);
  const at = clock.now();
  const events: LogEvent[] = changes ? [{ kind: "terms", changes, at }] : [];
  if (changes && cutsShort(ledger, before, at)) events.push({ kind: "hold", at });
  journal.write(events, keep);
  const id = database.setting("id") ?? randomCode(2);
  database.set("id", id);
  return { id, database, clock, journal, watch, ledger, accounts: new Accounts(database, journal, clock) };
}

/** The new terms end the contest under someone who would still be solving by the old ones, as a mistyped date does. */
function cutsShort(ledger: Ledger, before: Terms, now: number): boolean {
  const wasSolving = (entrant: Entrant): boolean =>
    entrant.started !== undefined && now < dueOf(before, entrant.started) && !hasStopped(ledger.sittingOf(entrant));
  return ledger.isTimeUp(now) && [...ledger.entrants.values()].some(wasSolving);
}

/** What was acknowledged is on disk already. This only tells the next start when the outage began. */
export function closeStore({ database, journal, watch }: ContestStore): void {
  try {
    watch.look();
    journal.write([], () => watch.store());
  } finally {
    database.close();
  }
}

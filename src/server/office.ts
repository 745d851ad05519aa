import type { ProvenContest } from "../contest/contest.ts";
import { Ledger } from "../contest/ledger.ts";
import { InputError } from "../puzzle/field.ts";
import { Accounts } from "./accounts.ts";
import { bindPuzzles, changedTerms } from "./binding.ts";
import { Database } from "./database.ts";
import { Journal } from "./journal.ts";
import { randomCode } from "./secrets.ts";

/** All that is kept of a contest while it runs. */
export interface Office {
  /** Tells this run of a contest from any other at the same address. */
  readonly id: string;
  readonly database: Database;
  readonly journal: Journal;
  readonly ledger: Ledger;
  readonly accounts: Accounts;
}

export interface OfficeOptions {
  /** Take up changed times or points, even if that changes scores. */
  readonly regrade?: boolean;
  readonly clock?: () => number;
}

export function openOffice(path: string, contest: ProvenContest, { regrade, clock }: OfficeOptions = {}): Office {
  const database = Database.open(path);
  try {
    bindPuzzles(database, contest);
    const ledger = new Ledger(contest);
    const journal = new Journal(database, ledger, clock);
    const { changes, keep } = changedTerms(database, contest);
    const hasBegun = [...ledger.entrants.values()].some(({ started }) => started !== undefined);
    if (changes && hasBegun && !regrade)
      throw new InputError(
        `Entrants have started, and the contest file changes ${changes}. Undo that, or give --regrade to apply it to everyone.`,
      );
    if (changes) journal.appendWith({ kind: "terms", changes }, keep);
    else keep();
    const id = database.setting("id") ?? randomCode(2);
    database.set("id", id);
    return { id, database, journal, ledger, accounts: new Accounts(database, journal) };
  } catch (error) {
    database.close();
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

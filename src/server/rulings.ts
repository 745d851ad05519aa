// From what the organiser asks for to the decision that is logged. Each throws a refusal if there is none to make.
import type { Ledger } from "../contest/ledger.ts";
import type { Decision, Status } from "../contest/log.ts";
import { debtsAt, makeUpFor, unsettledOutages } from "../contest/outage.ts";
import { grantsOf, lengthOf } from "../contest/sitting.ts";
import { readTypedKey } from "../contest/typed-key.ts";
import { Refusal } from "./refusal.ts";

const LAST_KEY = "That would leave the puzzle without a key. Accept another first, or void the puzzle.";

export function known(ledger: Ledger, entrant: number): number {
  if (!ledger.entrants.has(entrant)) throw new Refusal(404, "not-found", `There is no entrant ${entrant}.`);
  return entrant;
}

export interface AcceptRequest {
  readonly puzzle: number;
  readonly key: string | readonly string[];
  readonly accepted: boolean;
}

export function accept(ledger: Ledger, { puzzle, key: typed, accepted }: AcceptRequest): Decision {
  const key = readTypedKey(ledger.contest.puzzles[puzzle - 1].puzzle, typed);
  if (!accepted && [...ledger.puzzles[puzzle - 1].keys].every((other) => other === key))
    throw new Refusal(409, "last-key", LAST_KEY);
  return { kind: "accept", puzzle, key, accepted };
}

export interface GrantRequest {
  readonly entrants: readonly number[] | "running";
  readonly seconds: number;
  readonly fromNow?: boolean;
}

export function grant(ledger: Ledger, { entrants, seconds, fromNow }: GrantRequest, now: number): Decision {
  if (entrants !== "running") {
    const mode = fromNow ? "from-now" : "added";
    return { kind: "grant", entrants: entrants.map((id) => known(ledger, id)), seconds, mode };
  }
  const running = ledger.runningAt(now);
  if (running.length === 0) throw new Refusal(409, "nobody", "Nobody's time is running.");
  // Those who started after a general grant never had it.
  const concerned = running.filter(
    (entrant) => seconds >= 0 || lengthOf(grantsOf(ledger.sittingOf(entrant)).filter(({ mode }) => mode === "general")),
  );
  if (concerned.length === 0)
    throw new Refusal(
      409,
      "nobody",
      "Nobody who is running has time from a grant to everyone. To cut time, name them.",
    );
  return { kind: "grant", entrants: concerned.map(({ id }) => id), seconds, mode: "general" };
}

export interface StatusRequest {
  readonly entrant: number;
  readonly status: Status;
  readonly reason?: string;
}

export const setStatus = (ledger: Ledger, { entrant, status, reason }: StatusRequest): Decision => ({
  kind: "status",
  entrant: known(ledger, entrant),
  status,
  reason: reason?.trim() || undefined,
});

export function undo(ledger: Ledger, { event, undone }: { event: number; undone: boolean }, now: number): Decision {
  const ruling = ledger.rulings.get(event);
  if (!ruling) throw new Refusal(404, "not-found", `Event ${event} of the log is no ruling.`);
  const decision: Decision = { kind: "undo", event, undone };
  if (ruling.kind === "accept" && ledger.after({ ...decision, at: now }).puzzles[ruling.puzzle - 1].keys.size === 0)
    throw new Refusal(409, "last-key", LAST_KEY);
  return decision;
}

export function makeUp(ledger: Ledger, { give }: { give: boolean }, now: number): Decision {
  if (unsettledOutages(ledger).length === 0) throw new Refusal(409, "nobody", "No outage is left to make up for.");
  return makeUpFor(give ? debtsAt(ledger, now) : []);
}

export function publish(ledger: Ledger, now: number): Decision {
  if (!ledger.isTimeUp(now)) throw new Refusal(409, "running", "The window is open, or someone's time is running.");
  return { kind: "publish" };
}

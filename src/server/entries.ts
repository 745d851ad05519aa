import { lastLogged } from "../contest/secrecy.ts";
import { isInTime } from "../contest/sitting.ts";
import { readTypedKey } from "../contest/typed-key.ts";
import type { EntryView } from "../contest/views.ts";
import { Refusal } from "./refusal.ts";
import type { ContestStore } from "./store.ts";

/** Grades a key. It is on disk before this returns, and sending it again changes nothing. */
export async function enter(
  { ledger, journal, clock }: ContestStore,
  id: number,
  puzzle: number,
  typed: string | readonly string[],
): Promise<EntryView> {
  const [now, entrant, index] = [clock.now(), ledger.entrant(id), puzzle - 1];
  const loggedUntil = lastLogged(ledger, entrant, now);
  if (loggedUntil === undefined) throw new Refusal(403, "not-started", "Press Start first.");
  const key = readTypedKey(ledger.contest.puzzles[index].puzzle, typed);
  const earlier = entrant.entries[index].find((entry) => entry.key === key);
  const isLate = earlier ? !isInTime(ledger.sittingOf(entrant), earlier) : !ledger.isRunning(entrant, now);
  // An entry for a voided puzzle is kept too, since the ruling may be taken back.
  const isKept = !earlier && ledger.scoreOf(entrant).results[index].finished === undefined && now < loggedUntil;
  if (isKept) await journal.append({ kind: "entry", entrant: id, puzzle, key }, now);
  if (isLate) throw lateRefusal(isKept || earlier !== undefined);

  const { results, total } = ledger.scoreOf(ledger.entrant(id));
  const result = results[index];
  if (result.wrong.includes(key)) return { verdict: earlier ? "repeated" : "wrong", ...result, total };
  return { verdict: ledger.puzzles[index].keys.has(key) ? "right" : "finished", ...result, total };
}

function lateRefusal(logged: boolean): Refusal {
  const message = logged
    ? "Your time is over. This key is logged, and counts if the organiser grants you the time."
    : "Your time is over, so this key does not count.";
  return new Refusal(403, "late", message, { logged });
}

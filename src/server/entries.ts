import type { Entrant } from "../contest/ledger.ts";
import { readTypedKey } from "../contest/typed-key.ts";
import type { EntryView } from "../contest/views.ts";
import type { Office } from "./office.ts";
import { Refusal } from "./refusal.ts";

/** A key that misses the deadline by less than this is logged, so that granted time can make it count. */
const LATENESS_LOGGED = 10 * 60_000;

/** Grades a key. It is on disk before this returns, and sending it again changes nothing. */
export async function enter(
  { ledger, journal }: Office,
  entrant: Entrant,
  puzzle: number,
  typed: string | readonly string[],
): Promise<EntryView> {
  const [now, end, index] = [journal.now(), ledger.endOf(entrant), puzzle - 1];
  if (end === undefined) throw new Refusal(403, "not-started", "Press Start first.");
  const key = readTypedKey(ledger.contest.puzzles[index].puzzle, typed);
  const earlier = entrant.entries[index].find((entry) => entry.key === key);
  const isFinished = (): boolean => ledger.scoreOf(entrant).results[index].finished !== undefined;
  const isLate = (earlier?.at ?? now) >= end;
  const isWorthKeeping =
    !isLate || (entrant.stopped === undefined && now < end + LATENESS_LOGGED && ledger.phaseAt(now) !== "over");
  // An entry for a voided puzzle is kept too, since the ruling may be taken back.
  if (!earlier && !isFinished() && isWorthKeeping)
    await journal.append({ kind: "entry", entrant: entrant.id, puzzle, key }, now);
  if (isLate) throw new Refusal(403, "late", "Your time is over, so this key does not count.");

  const { results, total } = ledger.scoreOf(entrant);
  const result = results[index];
  if (result.wrong.includes(key)) return { verdict: earlier ? "repeated" : "wrong", ...result, total };
  return { verdict: ledger.puzzles[index].keys.has(key) ? "right" : "finished", ...result, total };
}

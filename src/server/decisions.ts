import { type Danger, type Effect, effectOf, momentAfter } from "../contest/effect.ts";
import type { Decision, LogEvent } from "../contest/log.ts";
import { Refusal } from "./refusal.ts";
import type { ContestStore } from "./store.ts";

export interface Manner {
  /** Only find out what it would do. */
  readonly preview?: boolean;
  readonly confirm?: readonly Danger[];
  /** As a preview gave it. The decision is refused if another was made since. */
  readonly revision?: number;
}

export type Outcome = Decision & {
  readonly effect: Effect;
  readonly revision: number;
  /** Its place in the log, once it is made. */
  readonly number?: number;
};

/** Nothing happens between the check of a decision and its record. `decide` may throw a refusal. */
export function carryOut(store: ContestStore, decide: (now: number) => Decision, manner: Manner = {}): Outcome {
  const { ledger, journal, clock, watch } = store;
  const { preview, confirm = [], revision = ledger.revision } = manner;
  if (revision !== ledger.revision)
    throw new Refusal(409, "stale", "The contest has changed since this was shown, so it was not done. See the log.");
  journal.flush();
  const now = clock.now();
  const decision = decide(now);
  const effect = effectOf(ledger, decision, now);
  if (preview) return { ...decision, effect, revision };
  const unconfirmed = effect.dangers.filter(({ code }) => !confirm.includes(code));
  if (unconfirmed.length > 0) {
    const codes = JSON.stringify(effect.dangers.map(({ code }) => code));
    const texts = unconfirmed.map(({ text }) => text).join(" ");
    throw new Refusal(409, "confirm", `${texts} If you mean it, send it again with "confirm": ${codes}.`, { effect });
  }
  const [at, number] = [momentAfter(decision, now), ledger.length + 1];
  const events: LogEvent[] = [{ ...decision, at }, ...(effect.endsContest ? [{ kind: "hold" as const, at }] : [])];
  if (decision.kind === "clock") watch.move(decision.by, (store) => journal.write(events, store));
  else journal.write(events);
  return { ...decision, effect, revision: ledger.revision, number };
}

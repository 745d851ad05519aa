// Rating a puzzle takes as long as dozens of probes, so one that is too easy is first made harder by their measure.
import type { Task } from "../base/budget.ts";
import { HEAVIEST } from "../explain/rating.ts";
import { isUnique, probed } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";
import type { Band } from "./tune.ts";

/** Tries some changes, the more the harder the band, and keeps those that leave one solution and no less resistance. */
export function* hardened(
  setter: Setter,
  start: Draft,
  { above }: Band,
  changed: (draft: Draft) => Task<Draft | undefined>,
): Task<Draft> {
  let [draft, { resistance }] = [start, yield* probed(setter, start)];
  const tries = (setter.grid.size / 2) * (above / HEAVIEST.hard) * (above / HEAVIEST.hard);
  for (let left = Math.ceil(tries); left > 0; left--) {
    const next = yield* changed(draft);
    const after = next && (yield* probed(setter, next));
    if (!next || !after || after.resistance < resistance) continue;
    if (after.open.length === 0 || (yield* isUnique(setter, next))) [draft, resistance] = [next, after.resistance];
  }
  return draft;
}

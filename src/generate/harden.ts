// Rating a puzzle takes as long as many quick guesses, so one that is too easy is made harder by those first.
import type { Task } from "../base/budget.ts";
import { HEAVIEST } from "../explain/rating.ts";
import { Session } from "../solve/session.ts";
import { isUnique, litsOf } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";
import type { Band } from "./tune.ts";

/** A trial may take this much more work than the hardest so far, and count as no harder. */
const SLACK = 1.15;

/**
 * A guess at the rating. Each mark is tried in turn, and only the trials that fail soonest are used. It is the work of
 * the longest that could not be avoided, or more than that of any if some marks stay open.
 */
function* resistanceOf(
  { budget }: Setter,
  { puzzle, solution }: Draft,
): Task<{ resistance: number; isSolved: boolean }> {
  const session = yield* Session.open(puzzle, budget);
  const { model } = session;
  const work = (): number => model.solver.statistics.work;
  let [open, resistance] = [litsOf(session, solution), 0];
  while (open.length > 0) {
    const trials = model.solver.lookAhead([], (ahead) =>
      open.flatMap((lit) => {
        const before = work();
        return ahead.support(lit) ? { lit, cost: work() - before } : [];
      }),
    );
    if (!trials?.length) return { resistance: 2 ** 30 + open.length, isSolved: false };
    resistance = Math.max(resistance, Math.min(...trials.map(({ cost }) => cost)));
    for (const { lit, cost } of trials) if (cost <= SLACK * resistance) model.require(lit);
    open = open.filter((lit) => !model.isTrue(lit));
    yield;
  }
  return { resistance, isSolved: true };
}

/** Tries some changes, the more the harder the band, and keeps those that leave one solution and no less resistance. */
export function* hardened(
  setter: Setter,
  start: Draft,
  { above }: Band,
  changed: (draft: Draft) => Task<Draft | undefined>,
): Task<Draft> {
  let [draft, { resistance }] = [start, yield* resistanceOf(setter, start)];
  const tries = (setter.grid.size / 2) * (above / HEAVIEST.hard) * (above / HEAVIEST.hard);
  for (let left = Math.ceil(tries); left > 0; left--) {
    const next = yield* changed(draft);
    const after = next && (yield* resistanceOf(setter, next));
    if (!next || !after || after.resistance < resistance) continue;
    if (after.isSolved || (yield* isUnique(setter, next))) [draft, resistance] = [next, after.resistance];
  }
  return draft;
}

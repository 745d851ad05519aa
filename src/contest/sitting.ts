// One entrant's time, as it follows from their start, their stops and the grants that stand.
import type { Terms } from "./contest.ts";
import type { GrantMode } from "./log.ts";

/** When something happened, and where it stands in the log. */
export interface Stamp {
  readonly at: number;
  readonly number: number;
}

export interface Grant extends Stamp {
  readonly kind: "grant";
  /** `credit` is for the bonus alone, and starts no clock. `whole` also cancels a stop, as version 1 did. */
  readonly mode: GrantMode | "credit" | "whole";
  readonly milliseconds: number;
}

export type Act = Grant | (Stamp & { readonly kind: "stop" });

/** A stretch of time without a pause. Most sittings have one. */
interface Spell {
  readonly from: number;
  /** Its deadline before any grant. */
  readonly due: number;
  grants: Grant[];
  stop?: Stamp;
}

export interface Sitting {
  readonly spells: readonly Spell[];
  readonly ends: number;
  /** By a grant's number: how much more time to solve in it gave when it was made. */
  readonly gains: ReadonlyMap<number, number>;
}

export const lengthOf = (grants: readonly Grant[]): number =>
  grants.reduce((sum, { milliseconds }) => sum + milliseconds, 0);

const deadlineOf = ({ due, grants }: Spell): number => due + lengthOf(grants);
const endOf = (spell: Spell): number => Math.min(deadlineOf(spell), spell.stop?.at ?? Number.POSITIVE_INFINITY);
const lastOf = (spells: readonly Spell[]): Spell => spells[spells.length - 1];

export const grantsOf = ({ spells }: Sitting): Grant[] => spells.flatMap(({ grants }) => grants);
export const hasStopped = ({ spells }: Sitting): boolean => lastOf(spells).stop !== undefined;

/** The deadline before any grant. */
export const dueOf = ({ minutes, closes }: Pick<Terms, "minutes" | "closes">, started: number): number =>
  Math.min(started + 60_000 * minutes, closes);

/** Granted time is added after the window has cut, so that it can make up for an outage in the last hour. */
export function sittingOf(started: number, due: number, acts: readonly Act[]): Sitting {
  const spells: Spell[] = [{ from: started, due, grants: [] }];
  const gains = new Map<number, number>();
  for (const act of acts) {
    if (act.kind === "stop") {
      lastOf(spells).stop ??= act;
      continue;
    }
    const endBefore = endOf(lastOf(spells));
    if (act.milliseconds < 0 && act.mode !== "whole") takeBack(spells, act);
    else if (act.milliseconds !== 0) give(spells, act);
    gains.set(act.number, Math.max(act.at, endOf(lastOf(spells))) - Math.max(act.at, endBefore));
  }
  return { spells, ends: endOf(lastOf(spells)), gains };
}

function give(spells: Spell[], grant: Grant): void {
  const [spell, { mode, at }] = [lastOf(spells), grant];
  if (mode === "whole" && grant.milliseconds > 0) spell.stop = undefined;
  // Time that was given up stays so: the entrant gets what is granted, and no more.
  const startsAgain = spell.stop
    ? mode === "added" || mode === "from-now"
    : mode === "from-now" && at >= Math.max(spell.from, deadlineOf(spell));
  if (startsAgain) spells.push({ from: at, due: at, grants: [grant] });
  else spell.grants.push(grant);
}

/** Cancels grants, the latest first. One by name then cuts the entrant's own time; a general one never does. */
function takeBack(spells: Spell[], cut: Grant): void {
  let rest = -cut.milliseconds;
  for (const spell of spells.toReversed()) {
    for (const [i, grant] of [...spell.grants.entries()].reverse()) {
      if (cut.mode === "general" && grant.mode !== "general") continue;
      const taken = Math.max(0, Math.min(rest, grant.milliseconds));
      spell.grants[i] = { ...grant, milliseconds: grant.milliseconds - taken };
      rest -= taken;
    }
    if (spells.length > 1 && spell === lastOf(spells) && lengthOf(spell.grants) === 0) spells.pop();
  }
  if (cut.mode !== "general" && rest > 0) lastOf(spells).grants.push({ ...cut, milliseconds: -rest });
}

/** A key that was sent in a pause counts in the spell after it. */
const spellOf = ({ spells }: Sitting, { at, number }: Stamp): number =>
  spells.findIndex((spell) => at < deadlineOf(spell) && !(spell.stop && spell.stop.number < number));

export const isInTime = (sitting: Sitting, entry: Stamp): boolean => spellOf(sitting, entry) >= 0;

/** How much of their time the entrant had used when a key came in time. */
export function timeUsed(sitting: Sitting, entry: Stamp): number {
  const index = spellOf(sitting, entry);
  const earlier = sitting.spells.slice(0, index).map((spell) => Math.max(0, endOf(spell) - spell.from));
  return earlier.reduce((sum, length) => sum + length, Math.max(0, entry.at - sitting.spells[index].from));
}

/** Time for all who were running is no use to someone who had sent their last key. */
export const earnsBonus = (grant: Grant, lastKey: Stamp): boolean =>
  grant.mode !== "general" || grant.number < lastKey.number;

/** How much was left after the last right key, for the bonus. */
export function timeLeft(sitting: Sitting, lastKey: Stamp): number {
  const spells = sitting.spells.slice(spellOf(sitting, lastKey));
  const granted = lengthOf(spells.flatMap(({ grants }) => grants).filter((grant) => earnsBonus(grant, lastKey)));
  return Math.max(0, spells[0].due + granted - Math.max(lastKey.at, spells[0].from));
}

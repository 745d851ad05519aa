import type { Logged, Ruling } from "./log.ts";
import type { Entries } from "./scoring.ts";
import type { Act, Stamp } from "./sitting.ts";

/** All that the log says of an entrant, rulings that were undone included. A change makes a new one. */
export interface Entrant {
  readonly id: number;
  readonly name: string;
  readonly country: string;
  readonly started?: number;
  /** How far the window's end has moved for them, when the clock was set back. */
  readonly closesMoved?: number;
  readonly acts: readonly Act[];
  readonly entries: Entries;
  readonly statuses: readonly Logged<Ruling & { kind: "status" }>[];
  /** The password is one that the organiser was shown. */
  readonly hasResetPassword?: boolean;
}

export function withEntry(entrant: Entrant, puzzle: number, key: string, { at, number }: Stamp): Entrant {
  const entries = entrant.entries.with(puzzle - 1, [...entrant.entries[puzzle - 1], { key, at, number }]);
  const last = entrant.acts.at(-1);
  // No key is taken after a stop, so this one came while the stop was on its way to the disk.
  return {
    ...entrant,
    entries,
    acts: last?.kind === "stop" ? entrant.acts.with(-1, { ...last, number }) : entrant.acts,
  };
}

/** With all their moments moved, so that each stretch of their time keeps its length. */
export function movedBy(entrant: Entrant, milliseconds: number, { withWindow }: { withWindow: boolean }): Entrant {
  const moved = <Item extends Stamp>(item: Item): Item => ({ ...item, at: item.at + milliseconds });
  return {
    ...entrant,
    started: entrant.started === undefined ? undefined : entrant.started + milliseconds,
    closesMoved: (entrant.closesMoved ?? 0) + (withWindow ? milliseconds : 0),
    acts: entrant.acts.map(moved),
    entries: entrant.entries.map((list) => list.map(moved)),
  };
}

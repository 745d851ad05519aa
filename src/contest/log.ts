// These shapes are stored in contest databases, so a change to one needs a migration.

export const STATUSES = ["official", "unofficial", "disqualified"] as const;
export type Status = (typeof STATUSES)[number];

/**
 * - `added`: to the deadline, even one that has passed.
 * - `from-now`: the same, but time that is over starts again.
 * - `general`: to all who were running. It earns no bonus for those who had finished by then.
 */
export type GrantMode = "added" | "from-now" | "general";

/** What an organiser can do to a contest, and take back. */
export type Ruling =
  | { readonly kind: "notice"; readonly text: string; readonly startedOnly: boolean; readonly afterEnd?: boolean }
  | { readonly kind: "accept"; readonly puzzle: number; readonly key: string; readonly accepted: boolean }
  | { readonly kind: "void"; readonly puzzle: number; readonly voided: boolean }
  /** Those that a database of version 1 holds have no mode. They also cancel "End my time". */
  | {
      readonly kind: "grant";
      readonly entrants: readonly number[];
      readonly seconds: number;
      readonly mode?: GrantMode;
    }
  | { readonly kind: "status"; readonly entrant: number; readonly status: Status; readonly reason?: string }
  /** Settles all outages so far. `seconds` has a number for each entrant. The `finished` get theirs as bonus only. */
  | {
      readonly kind: "make-up";
      readonly entrants: readonly number[];
      readonly seconds: readonly number[];
      readonly finished: readonly number[];
    };

export const RULINGS: readonly string[] = [
  "notice",
  "accept",
  "void",
  "grant",
  "status",
  "make-up",
] satisfies Ruling["kind"][];

export type Decision =
  | Ruling
  /** Everything is then as if that ruling had never been made. `undone: false` restores it. */
  | { readonly kind: "undo"; readonly event: number; readonly undone: boolean }
  /** The contest's clock is moved by some milliseconds, or by none. The event's moment is by the moved clock. */
  | { readonly kind: "clock"; readonly by: number }
  /** Keys, solutions and the ranking are public from here on. */
  | { readonly kind: "publish" };

export type NewEvent =
  | Decision
  | { readonly kind: "register"; readonly entrant: number; readonly name: string; readonly country: string }
  | { readonly kind: "start" | "stop"; readonly entrant: number }
  /** Reset by the organiser, unless it is the entrant's `own` choice. */
  | { readonly kind: "password"; readonly entrant: number; readonly own?: boolean }
  | { readonly kind: "entry"; readonly entrant: number; readonly puzzle: number; readonly key: string }
  | { readonly kind: "terms"; readonly changes: string }
  /** Nothing was served since `from`. Version 1 kept no record of when it ran, so after it that is only `guessed`. */
  | { readonly kind: "outage"; readonly from: number; readonly guessed?: boolean }
  /** The machine's clock jumped, and is now `ahead` of the contest's by some milliseconds. */
  | { readonly kind: "jump"; readonly by: number; readonly ahead: number }
  /** The event before this one ended the contest, so publishing waits for the organiser. */
  | { readonly kind: "hold" };

/** An event, with its moment by the contest's clock. */
export type LogEvent = NewEvent & { readonly at: number };

/** With its moment, and its place in the log from 1. */
export type Logged<Kind extends NewEvent = NewEvent> = Kind & { readonly at: number; readonly number: number };

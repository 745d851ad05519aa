export const STATUSES = ["official", "unofficial", "disqualified"] as const;
export type Status = (typeof STATUSES)[number];

/** What an organiser can do to a contest. A later ruling takes back an earlier one; nothing is ever erased. */
export type Ruling =
  | { readonly kind: "notice"; readonly text: string; readonly startedOnly: boolean }
  | { readonly kind: "accept"; readonly puzzle: number; readonly key: string; readonly accepted: boolean }
  | { readonly kind: "void"; readonly puzzle: number; readonly voided: boolean }
  | { readonly kind: "grant"; readonly entrants: readonly number[]; readonly seconds: number }
  | { readonly kind: "status"; readonly entrant: number; readonly status: Status };

/** These shapes are stored in contest databases, so a change to one needs a migration. */
export type Deed =
  | Ruling
  | { readonly kind: "register"; readonly entrant: number; readonly name: string; readonly country: string }
  | { readonly kind: "start" | "stop" | "password"; readonly entrant: number }
  | { readonly kind: "entry"; readonly entrant: number; readonly puzzle: number; readonly key: string }
  | { readonly kind: "terms"; readonly changes: string };

/** A deed, with its moment by the server's clock. */
export type LogEvent = Deed & { readonly at: number };

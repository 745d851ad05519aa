import type { Overview } from "../../contest/overview.ts";

/** What each part of the organiser's page works with. */
export interface Desk {
  readonly overview: Overview & { readonly password: string };
  /** Sends something to the organiser's API, and then shows the contest afresh. */
  rule<Answer>(path: string, body: object): Promise<Answer>;
}

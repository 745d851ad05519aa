import type { OrganiserView } from "../../../contest/overview.ts";

/** A decision that the organiser has yet to confirm. */
export interface Proposal {
  /** Such as "Void puzzle 3". */
  readonly title: string;
  readonly path: string;
  readonly body: object;
  readonly note?: string;
  /** The entrant will be shown a reason, if one is given. */
  readonly asksReason?: boolean;
  /** It needs no second look unless it has a danger. */
  readonly isRoutine?: boolean;
}

/** What each part of the organiser's page works with. */
export interface Desk {
  readonly overview: OrganiserView;
  /** Sends something to the organiser's API, and then shows the contest afresh. */
  send<Answer>(path: string, body: object): Promise<Answer>;
  /** Shows what a decision would do, and makes it if the organiser agrees. Tells whether it was made. */
  propose(proposal: Proposal): Promise<boolean>;
}

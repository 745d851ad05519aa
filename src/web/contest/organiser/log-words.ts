import { someOf } from "../../../base/words.ts";
import type { Ruling } from "../../../contest/log.ts";
import type { LogLine, Overview } from "../../../contest/overview.ts";
import { shift, span, stamp } from "../times.ts";

export const audienceOf = ({ startedOnly, afterEnd }: Ruling & { kind: "notice" }): string =>
  afterEnd ? "everyone, once the keys are public" : startedOnly ? "those who have started" : "everyone";

export function sayEvent(event: LogLine, { entrants, puzzles }: Overview): string {
  const who = (id: number): string => entrants[id - 1]?.name ?? `Entrant ${id}`;
  switch (event.kind) {
    case "register":
      return `${event.name} registered`;
    case "start":
      return `${who(event.entrant)} started`;
    case "stop":
      return `${who(event.entrant)} ended their time`;
    case "password":
      return `${who(event.entrant)} ${event.own ? "changed their" : "was given a new"} password`;
    case "entry": {
      const verdict = puzzles[event.puzzle - 1].keys.includes(event.key) ? "right" : "wrong";
      const seconds = Math.ceil((event.at - (entrants[event.entrant - 1]?.ends ?? event.at)) / 1000);
      const lateness = event.late ? `, ${span(Math.max(1, seconds))} late` : "";
      return `${who(event.entrant)} sent ${event.key} for puzzle ${event.puzzle}: ${verdict}${lateness}`;
    }
    case "status":
      return `${who(event.entrant)} was marked ${event.status}${event.reason ? `: ${event.reason}` : ""}`;
    case "grant": {
      const whom = someOf(event.entrants.map(who));
      return event.seconds < 0
        ? `Took ${span(event.seconds)} from ${whom}`
        : `Granted ${span(event.seconds)} to ${whom}`;
    }
    case "make-up": {
      const shares = event.entrants.map((id, i) => `${span(event.seconds[i])} to ${who(id)}`);
      return `Gave back, for the outage, ${someOf(shares) || "nothing"}`;
    }
    case "accept":
      return `${event.accepted ? "Accepted" : "Withdrew"} the key ${event.key} for puzzle ${event.puzzle}`;
    case "void":
      return `${event.voided ? "Voided" : "Restored"} puzzle ${event.puzzle}`;
    case "notice":
      return `Notice to ${audienceOf(event)}: ${event.text}`;
    case "undo":
      return `${event.undone ? "Took back" : "Restored"} number ${event.event}`;
    case "terms":
      return `The contest file changed ${event.changes}`;
    case "outage":
      return `The server ${event.guessed ? "may have been" : "was"} down since ${stamp(event.from)}`;
    case "jump":
      return `The machine's clock jumped ${shift(event.by)}`;
    case "clock":
      return event.by === 0 ? "Kept the contest's clock" : `Set the contest's clock ${shift(event.by)}`;
    case "hold":
      return "That ended the contest. Publishing waits for the organiser";
    case "publish":
      return "The keys, the solutions and the ranking became public";
  }
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LogEvent } from "../../contest/log.ts";
import type { NumberedEvent, Overview } from "../../contest/overview.ts";
import { counted, someOf } from "../../puzzle/words.ts";
import { Button } from "../controls.tsx";
import type { Desk } from "./desk.ts";
import { stamp, Table, useLive } from "./parts.tsx";

const SECONDS_BETWEEN_LOOKS = 5;

function say(event: LogEvent, { entrants, puzzles }: Overview): string {
  const who = (id: number): string => entrants[id - 1]?.name ?? `Entrant ${id}`;
  switch (event.kind) {
    case "register":
      return `${event.name} registered`;
    case "start":
      return `${who(event.entrant)} started`;
    case "stop":
      return `${who(event.entrant)} ended their time`;
    case "password":
      return `${who(event.entrant)} was given a new password`;
    case "entry": {
      const verdict = puzzles[event.puzzle - 1].keys.includes(event.key) ? "right" : "wrong";
      const late = event.at - (entrants[event.entrant - 1]?.ends ?? Number.POSITIVE_INFINITY);
      const lateness = late >= 0 ? `, ${Math.ceil(late / 1000)} s late` : "";
      return `${who(event.entrant)} sent ${event.key} for puzzle ${event.puzzle}: ${verdict}${lateness}`;
    }
    case "status":
      return `${who(event.entrant)} was marked ${event.status}`;
    case "grant":
      return `Granted ${counted(Number((event.seconds / 60).toFixed(2)), "minute")} to ${someOf(event.entrants.map(who))}`;
    case "accept":
      return `${event.accepted ? "Accepted" : "Withdrew"} the key ${event.key} for puzzle ${event.puzzle}`;
    case "void":
      return `${event.voided ? "Voided" : "Restored"} puzzle ${event.puzzle}`;
    case "notice":
      return `Notice${event.startedOnly ? " to those who have started" : ""}: ${event.text}`;
    case "terms":
      return `The contest file changed ${event.changes}`;
  }
}

export function LogTab({ overview }: Desk): JSX.Element {
  const [query, setQuery] = useState({ entrant: "", before: "" });
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const { answer } = useLive<{ events: NumberedEvent[]; more: boolean }>(
    `organiser/log?${search}`,
    SECONDS_BETWEEN_LOOKS,
  );
  const events = answer?.events ?? [];
  return (
    <div class="stack">
      <div class="toolbar start">
        <label>
          Of
          <select
            value={query.entrant}
            onChange={(event) => setQuery({ entrant: event.currentTarget.value, before: "" })}
          >
            <option value="">Everyone</option>
            {overview.entrants.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <Button disabled={!query.before} onClick={() => setQuery({ ...query, before: "" })}>
          Latest
        </Button>
        <Button disabled={!answer?.more} onClick={() => setQuery({ ...query, before: `${events.at(-1)?.number}` })}>
          Older
        </Button>
      </div>
      <Table label="Log" head={["#", "When", "What"]}>
        {events.map((event) => (
          <tr key={event.number}>
            <td>{event.number}</td>
            <td>{stamp(event.at)}</td>
            <td class="prose">{say(event, overview)}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RULINGS } from "../../../contest/log.ts";
import type { LogLine } from "../../../contest/overview.ts";
import { Button } from "../../controls.tsx";
import { Table, useLive } from "../parts.tsx";
import { stamp } from "../times.ts";
import { Propose } from "./decision.tsx";
import type { Desk } from "./desk.ts";
import { sayEvent } from "./log-words.ts";

const SECONDS_BETWEEN_LOOKS = 5;

function Row({ event, desk }: { event: LogLine; desk: Desk }): JSX.Element {
  const { number, at, kind, takenBack } = event;
  const [words, verb] = [sayEvent(event, desk.overview), takenBack ? "Restore" : "Take back"];
  return (
    <tr>
      <td>{number}</td>
      <td>{stamp(at)}</td>
      <td class="prose">{takenBack ? <s>{words}</s> : words}</td>
      <td>
        {RULINGS.includes(kind) && (
          <Propose
            desk={desk}
            proposal={{ title: `${verb}: ${words}`, path: "undo", body: { event: number, undone: !takenBack } }}
          >
            {verb}
          </Propose>
        )}
      </td>
    </tr>
  );
}

export function LogTab(desk: Desk): JSX.Element {
  const { overview } = desk;
  const [query, setQuery] = useState({ entrant: "", only: "", before: "" });
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const { answer, reload } = useLive<{ events: LogLine[]; more: boolean }>(
    `organiser/log?${search}`,
    SECONDS_BETWEEN_LOOKS,
  );
  const propose: Desk["propose"] = (proposal) => desk.propose(proposal).finally(reload);
  const events = answer?.events ?? [];
  return (
    <div class="stack">
      <div class="toolbar start">
        <label>
          Of
          <select
            value={query.entrant}
            onChange={(event) => setQuery({ ...query, entrant: event.currentTarget.value, before: "" })}
          >
            <option value="">Everyone</option>
            {overview.entrants.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="inline">
          <input
            type="checkbox"
            checked={Boolean(query.only)}
            onChange={(event) => setQuery({ ...query, only: event.currentTarget.checked ? "rulings" : "", before: "" })}
          />
          Only rulings
        </label>
        <Button disabled={!query.before} onClick={() => setQuery({ ...query, before: "" })}>
          Latest
        </Button>
        <Button disabled={!answer?.more} onClick={() => setQuery({ ...query, before: `${events.at(-1)?.number}` })}>
          Older
        </Button>
      </div>
      <Table label="Log" head={["#", "When", "What", "Ruling"]}>
        {events.map((event) => (
          <Row key={event.number} event={event} desk={{ ...desk, propose }} />
        ))}
      </Table>
    </div>
  );
}

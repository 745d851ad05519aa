import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STATUSES } from "../../../contest/log.ts";
import type { EntrantProgress } from "../../../contest/overview.ts";
import { Button } from "../../controls.tsx";
import { Confirm, Fault, SearchBox, Table, useAction } from "../parts.tsx";
import { duration, span, stamp } from "../times.ts";
import type { Desk } from "./desk.ts";
import { GrantTime } from "./grant.tsx";

const ROWS_AT_FIRST = 100;

function sayTime({ ends, stopped }: EntrantProgress, now: number): string {
  if (ends === undefined) return "not started";
  return now < ends ? `${duration(ends - now)} left` : `${stopped ? "stopped" : "ended"} ${stamp(ends)}`;
}

function Row({ entrant, desk }: { entrant: EntrantProgress; desk: Desk }): JSX.Element {
  const { id, name, status, reason, grantedSeconds, finished, mistakes, total } = entrant;
  const [password, setPassword] = useState("");
  const { error, run } = useAction();
  const reset = async (): Promise<void> =>
    setPassword((await desk.send<{ password: string }>("password", { entrant: id })).password);
  const mark = (value: string): Promise<boolean> =>
    desk.propose({
      title: `Mark ${name} ${value}`,
      path: "status",
      body: { entrant: id, status: value },
      asksReason: value !== "official",
    });
  return (
    <tr>
      <th scope="row" class="name">
        <bdi>{name}</bdi>
      </th>
      <td>
        {sayTime(entrant, desk.overview.now)}
        {grantedSeconds !== 0 && (
          <p class="quiet">
            {span(grantedSeconds)} {grantedSeconds > 0 ? "granted" : "taken off"}
          </p>
        )}
      </td>
      <td>{finished}</td>
      <td>{mistakes}</td>
      <td>{total}</td>
      <td>
        <select
          aria-label={`Status of ${name}`}
          value={status}
          onChange={({ currentTarget: { value } }) => run(() => mark(value))}
        >
          {STATUSES.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
        {reason && <p class="quiet name">{reason}</p>}
        <Fault error={error} />
      </td>
      <td>
        {password ? (
          <code class="password">{password}</code>
        ) : (
          <Confirm question={`Give ${name} a new password, and sign them out?`} onConfirm={reset}>
            Reset
          </Confirm>
        )}
      </td>
    </tr>
  );
}

export function EntrantsTab(desk: Desk): JSX.Element {
  const [{ text, most }, setSearch] = useState({ text: "", most: ROWS_AT_FIRST });
  const found = desk.overview.entrants.filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()));
  const shown = found.slice(0, most);
  return (
    <div class="stack">
      <GrantTime desk={desk} offered={shown} />
      <SearchBox text={text} onInput={(typed) => setSearch({ text: typed, most: ROWS_AT_FIRST })} />
      <Table label="Entrants" head={["Name", "Time", "Finished", "Wrong keys", "Points", "Status", "Password"]}>
        {shown.map((entrant) => (
          <Row key={entrant.id} entrant={entrant} desk={desk} />
        ))}
      </Table>
      {found.length > most && (
        <Button onClick={() => setSearch({ text, most: 3 * most })}>Show more of the {found.length}</Button>
      )}
    </div>
  );
}

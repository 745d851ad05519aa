import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STATUSES } from "../../contest/log.ts";
import type { EntrantProgress } from "../../contest/overview.ts";
import { counted } from "../../puzzle/words.ts";
import type { Desk } from "./desk.ts";
import { Confirm, duration, Fault, Form, stamp, Table, useAction, useSearch } from "./parts.tsx";

function sayTime({ ends }: EntrantProgress, now: number): string {
  if (ends === undefined) return "not started";
  return now < ends ? `${duration(ends - now)} left` : `ended ${stamp(ends)}`;
}

function Row({ entrant, desk: { overview, rule } }: { entrant: EntrantProgress; desk: Desk }): JSX.Element {
  const { id, name, status, finished, mistakes, total } = entrant;
  const [password, setPassword] = useState("");
  const { error, run } = useAction();
  const reset = async (): Promise<void> =>
    setPassword((await rule<{ password: string }>("password", { entrant: id })).password);
  return (
    <tr>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      <td>{sayTime(entrant, overview.now)}</td>
      <td>{finished}</td>
      <td>{mistakes}</td>
      <td>{total}</td>
      <td>
        <select
          aria-label={`Status of ${name}`}
          value={status}
          onChange={({ currentTarget: { value } }) => run(() => rule("status", { entrant: id, status: value }))}
        >
          {STATUSES.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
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
  const { shown, box, more } = useSearch(desk.overview.entrants);
  const [said, setSaid] = useState("");
  const grant = async ({ whom, minutes }: Readonly<Record<string, string>>, form: HTMLFormElement): Promise<void> => {
    setSaid("");
    const body = { entrants: whom === "running" ? whom : [Number(whom)], seconds: Math.round(60 * Number(minutes)) };
    const { entrants } = await desk.rule<{ entrants: number[] }>("grant", body);
    setSaid(`Granted ${counted(Number(minutes), "minute")} to ${counted(entrants.length, "entrant")}.`);
    form.reset();
  };
  return (
    <div class="stack">
      <section class="panel">
        <h2>Grant time</h2>
        <Form label="Grant time" button="Grant" class="toolbar start" onSubmit={grant}>
          <label>
            To
            <select name="whom">
              <option value="running">Everyone whose time is running</option>
              {shown.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <label>
            Minutes
            <input name="minutes" type="number" step="any" min={-10080} max={10080} required />
          </label>
        </Form>
        <p class="quiet">It moves their deadline, also past the window's end. A negative number takes time back.</p>
        <p role="status">{said}</p>
      </section>
      {box}
      <Table label="Entrants" head={["Name", "Time", "Finished", "Wrong keys", "Points", "Status", "Password"]}>
        {shown.map((entrant) => (
          <Row key={entrant.id} entrant={entrant} desk={desk} />
        ))}
      </Table>
      {more}
    </div>
  );
}

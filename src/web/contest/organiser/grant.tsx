import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EntrantProgress } from "../../../contest/overview.ts";
import { Form } from "../parts.tsx";
import { span } from "../times.ts";
import type { Desk } from "./desk.ts";

const MOST_MINUTES = 7 * 24 * 60;

interface GrantProps {
  readonly desk: Desk;
  /** Those whom the search has found. */
  readonly offered: readonly EntrantProgress[];
}

export function GrantTime({ desk: { overview, propose }, offered }: GrantProps): JSX.Element {
  const [whom, setWhom] = useState("");
  const [said, setSaid] = useState("");
  const chosen: EntrantProgress | undefined = overview.entrants[Number(whom) - 1];
  const hasRunOut = chosen?.ends !== undefined && chosen.ends <= overview.now && !chosen.stopped;
  const grant = async ({ minutes, from }: Readonly<Record<string, string>>, form: HTMLFormElement): Promise<void> => {
    setSaid("");
    const seconds = Math.round(60 * Number(minutes));
    if (seconds === 0) throw new Error("Give at least a second.");
    const who = chosen?.name ?? "everyone whose time is running";
    const what = `${span(seconds)} ${seconds > 0 ? "to" : "from"} ${who}`;
    const body = { entrants: chosen ? [chosen.id] : "running", seconds, fromNow: from === "now" };
    if (!(await propose({ title: `${seconds > 0 ? "Grant" : "Take"} ${what}`, path: "grant", body }))) return;
    setSaid(`${seconds > 0 ? "Granted" : "Took"} ${what}.`);
    (form.elements.namedItem("minutes") as HTMLInputElement).value = "";
  };
  return (
    <section class="panel">
      <h2>Grant time</h2>
      <Form label="Grant time" button="Grant" class="toolbar start" onSubmit={grant}>
        <label>
          To
          <select required value={whom} onChange={(event) => setWhom(event.currentTarget.value)}>
            <option value="">Choose…</option>
            <option value="running">Everyone whose time is running</option>
            {[...(chosen && !offered.includes(chosen) ? [chosen] : []), ...offered].map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Minutes
          <input name="minutes" type="number" step="any" min={-MOST_MINUTES} max={MOST_MINUTES} required />
        </label>
        {hasRunOut && (
          <label>
            Counted from
            <select name="from">
              <option value="now">now, to go on solving</option>
              <option value="deadline">their deadline, for late keys</option>
            </select>
          </label>
        )}
      </Form>
      <p class="quiet">
        You see the effect first. A negative number takes time off. To take a grant back, use the{" "}
        <a href="#/organiser/log">log</a>.
      </p>
      <p role="status">{said}</p>
    </section>
  );
}

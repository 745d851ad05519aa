import type { JSX } from "preact";
import { capitalised, messageOf } from "../../../base/words.ts";
import type { ContestView } from "../../../contest/views.ts";
import { Button } from "../../controls.tsx";
import { ask, Refused } from "../api.ts";
import { Fault, Form, useContestTitle, useLive } from "../parts.tsx";
import { refresh } from "../state.ts";
import { moment } from "../times.ts";
import { useProposals } from "./decision.tsx";
import type { Desk } from "./desk.ts";
import { EntrantsTab } from "./entrants.tsx";
import { GeneralTab } from "./general.tsx";
import { LogTab } from "./log.tsx";
import { PuzzlesTab } from "./puzzles.tsx";
import { Trouble } from "./trouble.tsx";

const SECONDS_BETWEEN_LOOKS = 5;
const TABS = ["general", "entrants", "puzzles", "log"];

function summaryOf({ opens, closes }: ContestView, { phase, entrants, now }: Desk["overview"]): string {
  const started = entrants.filter(({ ends }) => ends !== undefined);
  const running = started.filter(({ ends = 0 }) => now < ends).length;
  const open = now < closes ? `Open until ${moment(closes)}` : "The window has closed";
  const state = { before: `Opens on ${moment(opens)}`, open, over: "Over, and the keys are public" }[phase];
  return `${state} · ${entrants.length} registered, ${running} solving, ${started.length - running} done`;
}

export function OrganiserPage({ view, tab = TABS[0] }: { view: ContestView; tab?: string }): JSX.Element | null {
  const { answer: overview, error, reload } = useLive<Desk["overview"]>("organiser/overview", SECONDS_BETWEEN_LOOKS);
  const send = async <Answer,>(path: string, body: object): Promise<Answer> => {
    const answer = await ask<Answer>(`organiser/${path}`, body);
    await Promise.all([reload(), refresh()]);
    return answer;
  };
  const { propose, dialog } = useProposals(send);
  useContestTitle("Organiser", view.title);
  if (error instanceof Refused && error.code === "signed-out")
    return (
      <div class="narrow">
        <h1>Organiser</h1>
        <Form label="Sign in" button="Sign in" onSubmit={(values) => ask("organiser/sign-in", values).then(reload)}>
          <label>
            The organiser's password, which the server printed at its first start
            <input name="password" type="password" required maxLength={200} autocomplete="current-password" />
          </label>
        </Form>
      </div>
    );
  if (!overview) return <Fault error={error === undefined ? undefined : messageOf(error)} />;
  const desk: Desk = { overview, send, propose };
  return (
    <>
      <div class="heading">
        <div>
          <h1>Organiser</h1>
          <p class="quiet">{summaryOf(view, overview)}</p>
        </div>
        <Button onClick={() => void send("sign-out", {}).catch(reload)}>Sign out</Button>
      </div>
      <Trouble {...desk} />
      <nav class="tabs" aria-label="Organiser">
        {TABS.map((name) => (
          <a key={name} href={`#/organiser/${name}`} aria-current={name === tab ? "true" : undefined}>
            {capitalised(name)}
          </a>
        ))}
      </nav>
      {tab === "entrants" ? (
        <EntrantsTab {...desk} />
      ) : tab === "puzzles" ? (
        <PuzzlesTab {...desk} />
      ) : tab === "log" ? (
        <LogTab {...desk} />
      ) : (
        <GeneralTab view={view} desk={desk} />
      )}
      {dialog}
    </>
  );
}

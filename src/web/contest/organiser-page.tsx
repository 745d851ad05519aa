import type { JSX } from "preact";
import type { Invitation } from "../../contest/overview.ts";
import type { ContestView } from "../../contest/views.ts";
import { capitalised, counted, messageOf } from "../../puzzle/words.ts";
import { Button } from "../controls.tsx";
import { ask, Refused } from "./api.ts";
import type { Desk } from "./desk.ts";
import { Booklet } from "./home-page.tsx";
import { EntrantsTab } from "./organiser-entrants.tsx";
import { LogTab } from "./organiser-log.tsx";
import { PuzzlesTab } from "./organiser-puzzles.tsx";
import { Fault, Form, moment, useContestTitle, useLive } from "./parts.tsx";
import { refresh } from "./state.ts";

const SECONDS_BETWEEN_LOOKS = 5;
const TABS = ["general", "entrants", "puzzles", "log"];

function Invitations({ rule }: Desk): JSX.Element {
  const { answer, reload } = useLive<{ invitations: Invitation[] }>("organiser/invitations", 30);
  const all = answer?.invitations ?? [];
  const unused = all.filter(({ entrant }) => entrant === undefined).map(({ code }) => code);
  return (
    <section class="panel stack">
      <h2>Invitations</h2>
      <Form
        label="Invitations"
        button="Make codes"
        class="toolbar start"
        onSubmit={({ count }) => rule("invitations", { count: Number(count) }).then(reload)}
      >
        <label>
          How many
          <input name="count" type="number" min={1} max={5000} defaultValue="10" required />
        </label>
      </Form>
      <label>
        {counted(unused.length, "unused code")} of {all.length}, each for one entrant
        <textarea readOnly rows={6} value={unused.join("\n")} />
      </label>
    </section>
  );
}

function GeneralTab({ view, desk }: { view: ContestView; desk: Desk }): JSX.Element {
  const post = async (
    { text, startedOnly }: Readonly<Record<string, string>>,
    form: HTMLFormElement,
  ): Promise<void> => {
    await desk.rule("notice", { text, startedOnly: Boolean(startedOnly) });
    form.reset();
  };
  return (
    <div class="columns">
      <section class="panel">
        <h2>Notice</h2>
        <Form label="Notice" button="Post" onSubmit={post}>
          <label>
            Text
            <textarea name="text" rows={3} maxLength={2000} required />
          </label>
          <label class="inline">
            <input type="checkbox" name="startedOnly" />
            Only for those who have started, since it tells of a puzzle
          </label>
        </Form>
      </section>
      <section class="panel">
        <h2>Files</h2>
        <ul class="rules">
          <Booklet kind="instructions">Instructions</Booklet>
          <Booklet kind="puzzles">Puzzles</Booklet>
          <Booklet kind="solutions">Solutions</Booklet>
          <li>
            <a href="api/organiser/backup">A backup of the database</a>
          </li>
        </ul>
        <p>
          The puzzles' password is <code class="password">{desk.overview.password}</code>
        </p>
      </section>
      {view.registration === "invitation" && <Invitations {...desk} />}
    </div>
  );
}

function summaryOf({ opens, closes }: ContestView, { phase, entrants, now }: Desk["overview"]): string {
  const started = entrants.filter(({ ends }) => ends !== undefined);
  const running = started.filter(({ ends = 0 }) => now < ends).length;
  const state = { before: `Opens on ${moment(opens)}`, open: `Open until ${moment(closes)}`, over: "Over" }[phase];
  return `${state} · ${entrants.length} registered, ${running} solving, ${started.length - running} done`;
}

export function OrganiserPage({ view, tab = TABS[0] }: { view: ContestView; tab?: string }): JSX.Element | null {
  const { answer: overview, error, reload } = useLive<Desk["overview"]>("organiser/overview", SECONDS_BETWEEN_LOOKS);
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
  const desk: Desk = {
    overview,
    async rule<Answer>(path: string, body: object): Promise<Answer> {
      const answer = await ask<Answer>(`organiser/${path}`, body);
      await Promise.all([reload(), refresh()]);
      return answer;
    },
  };
  return (
    <>
      <div class="heading">
        <div>
          <h1>Organiser</h1>
          <p class="quiet">{summaryOf(view, overview)}</p>
        </div>
        <Button onClick={() => void desk.rule("sign-out", {}).catch(reload)}>Sign out</Button>
      </div>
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
    </>
  );
}

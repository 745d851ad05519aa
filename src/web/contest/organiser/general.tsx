import type { JSX } from "preact";
import { counted } from "../../../base/words.ts";
import type { Invitation } from "../../../contest/overview.ts";
import type { ContestView } from "../../../contest/views.ts";
import { Booklet } from "../home-page.tsx";
import { Form, useLive } from "../parts.tsx";
import { stamp } from "../times.ts";
import { Propose } from "./decision.tsx";
import type { Desk } from "./desk.ts";
import { audienceOf } from "./log-words.ts";

const AUDIENCES = [
  { label: "Everyone, signed-out visitors too", fields: { startedOnly: false } },
  { label: "Those who have started", fields: { startedOnly: true } },
  { label: "Everyone, once the keys are public", fields: { startedOnly: true, afterEnd: true } },
];

function Notices(desk: Desk): JSX.Element {
  const post = async ({ text, audience }: Readonly<Record<string, string>>, form: HTMLFormElement): Promise<void> => {
    const { label, fields } = AUDIENCES[Number(audience)];
    if (!text.trim()) throw new Error("The notice is empty.");
    const [title, body] = [`Post: ${text}`, { text, ...fields }];
    if (await desk.propose({ title, note: `To: ${label}.`, path: "notice", body, isRoutine: true })) form.reset();
  };
  return (
    <section class="panel">
      <h2>Notices</h2>
      <Form label="Notice" button="Post" onSubmit={post}>
        <label>
          Text
          <textarea name="text" rows={3} maxLength={2000} required />
        </label>
        <fieldset>
          <legend class="quiet">Who will see it</legend>
          {AUDIENCES.map(({ label }, i) => (
            <label key={label} class="inline">
              <input type="radio" name="audience" value={i} required />
              {label}
            </label>
          ))}
        </fieldset>
      </Form>
      <ul class="posted" aria-label="Posted notices">
        {desk.overview.notices.toReversed().map((notice) => (
          <li key={notice.number}>
            <p class="quiet">
              {stamp(notice.at)}, to {audienceOf(notice)}
            </p>
            <p class="prose">{notice.text}</p>
            <Propose
              desk={desk}
              proposal={{
                title: `Withdraw: ${notice.text}`,
                note: "It leaves every page. Some may have read it already.",
                path: "undo",
                body: { event: notice.number },
              }}
            >
              Withdraw
            </Propose>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Invitations({ send }: Desk): JSX.Element {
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
        onSubmit={({ count }) => send("invitations", { count: Number(count) }).then(reload)}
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

export function GeneralTab({ view, desk }: { view: ContestView; desk: Desk }): JSX.Element {
  return (
    <div class="columns">
      <Notices {...desk} />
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

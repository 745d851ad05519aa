import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/words.ts";
import type { ContestView, OwnView } from "../../contest/views.ts";
import { Button, Notice } from "../controls.tsx";
import { ask, insist } from "./api.ts";
import { Confirm, Fault, Form, useAction } from "./parts.tsx";
import { isCutOff, isDone, isRunning, now, refresh, takesKeys } from "./state.ts";
import { moment, span } from "./times.ts";

const sayGranted = (seconds: number): string =>
  seconds > 0 ? `The organiser has granted you ${span(seconds)}.` : `The organiser has taken off ${span(seconds)}.`;

function Start({ view: { opens, closes, minutes }, you }: { view: ContestView; you: OwnView }): JSX.Element {
  if (now.value < opens) return <p>The contest opens on {moment(opens)}.</p>;
  if (now.value >= closes) return <p>The contest has closed, and you did not start.</p>;
  const own = Math.min(minutes, Math.floor((closes - now.value) / 60_000));
  const allowed = Math.floor(own + you.grantedSeconds / 60);
  return (
    <>
      <p>
        {own < minutes && "The contest closes soon. "}You will have{" "}
        {allowed > 0 ? counted(allowed, "minute") : "less than a minute"}
        {you.grantedSeconds !== 0 && " in all"}. The clock cannot be paused.
      </p>
      <Confirm primary question="Start your clock now?" onConfirm={() => insist("start", {}).then(refresh)}>
        Start
      </Confirm>
    </>
  );
}

export function TimeOver({ view: { you, held } }: { view: ContestView }): JSX.Element {
  const awaitsTime = you?.awaitsTime;
  return (
    <Notice mood="plain" title={awaitsTime ? "Your time ran out while the server was down." : "Your time is over."}>
      {awaitsTime && <p>The organiser can give it back. Keep this page open: your clock would start again at once.</p>}
      {!awaitsTime && isCutOff.value && <p>If the server is down, the organiser can give back what you have lost.</p>}
      {takesKeys.value && <p>A key that you send now is logged. It counts only if you are granted the time.</p>}
      {held && !awaitsTime && <p>The keys and the final ranking wait for the organiser.</p>}
    </Notice>
  );
}

function NewPassword({ you }: { you: OwnView }): JSX.Element {
  const [isChanged, setChanged] = useState(false);
  const change = async (values: Readonly<Record<string, string>>, form: HTMLFormElement): Promise<void> => {
    setChanged(false);
    await ask("password", values);
    form.reset();
    setChanged(true);
    await refresh();
  };
  return (
    <>
      <details open={you.hasResetPassword}>
        <summary>Change my password</summary>
        {you.hasResetPassword && <p>The organiser has reset your password. Choose one of your own.</p>}
        <Form label="Change my password" button="Change" onSubmit={change}>
          <input autocomplete="username" value={you.name} hidden readOnly />
          <label>
            The present one
            <input name="password" type="password" required maxLength={200} autocomplete="current-password" />
          </label>
          <label>
            A new one, at least 8 characters
            <input name="newPassword" type="password" required maxLength={200} autocomplete="new-password" />
          </label>
        </Form>
      </details>
      <div role="status">{isChanged && <p class="right">✓ Changed. Your other devices are signed out.</p>}</div>
    </>
  );
}

export function Account({ view, you }: { view: ContestView; you: OwnView }): JSX.Element {
  const { error, run } = useAction();
  const counting = view.puzzles.filter(({ voided }) => !voided);
  const finished = counting.filter(({ number }) => you.results[number - 1].finished !== undefined).length;
  return (
    <section class="panel">
      <h2>
        <bdi>{you.name}</bdi>
        {you.status !== "official" && ` (${you.status})`}
      </h2>
      {you.reason && <p class="prose">The organiser's reason: {you.reason}</p>}
      {you.grantedSeconds !== 0 && <p>{sayGranted(you.grantedSeconds)}</p>}
      {you.started !== undefined && (
        <p>
          <strong class="score">{counted(you.total, "point")}</strong> {finished} of {counting.length} finished
          {you.bonus > 0 && `, with a time bonus of ${you.bonus}`}
        </p>
      )}
      {you.started === undefined && <Start view={view} you={you} />}
      {isDone.value && <TimeOver view={view} />}
      <div class="toolbar start spaced">
        {isDone.value && view.showsRanking && (
          <a class="button primary" href="#/ranking">
            See the ranking
          </a>
        )}
        {isRunning.value && (
          <Confirm
            primary={finished === counting.length}
            question="End your time? You keep your points and any bonus, but can send no more keys."
            onConfirm={() => insist("stop", {}).then(refresh)}
          >
            End my time
          </Confirm>
        )}
        <Button onClick={() => run(() => ask("sign-out", {}).then(refresh))}>Sign out</Button>
      </div>
      <Fault error={error} />
      <NewPassword you={you} />
    </section>
  );
}

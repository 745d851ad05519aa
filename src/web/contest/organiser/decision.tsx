import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../base/words.ts";
import type { Change, Effect, Position } from "../../../contest/effect.ts";
import { Button } from "../../controls.tsx";
import { ask } from "../api.ts";
import { Fault, Form, Table, useAction } from "../parts.tsx";
import { duration, stamp } from "../times.ts";
import type { Desk, Proposal } from "./desk.ts";

interface Preview {
  readonly effect: Effect;
  readonly revision: number;
}

interface Pending extends Preview {
  readonly proposal: Proposal;
  close(isMade: boolean): void;
}

function sayTime({ ends, secondsLeft, grantedSeconds }: Position): string {
  if (secondsLeft) return `${duration(1000 * secondsLeft)} left`;
  if (ends !== undefined) return `ended ${stamp(ends)}`;
  return grantedSeconds
    ? `${grantedSeconds > 0 ? "+" : "−"}${duration(1000 * Math.abs(grantedSeconds))}`
    : "not started";
}

const COLUMNS: Readonly<Record<string, (position: Position) => string>> = {
  Time: sayTime,
  Points: ({ total }) => `${total}`,
  Rank: ({ rank, status }) => (status === "official" ? `${rank ?? "–"}` : status),
};

function Changes({ changes }: { changes: readonly Change[] }): JSX.Element {
  return (
    <Table label="What changes" head={["Name", ...Object.keys(COLUMNS)]}>
      {changes.map(({ id, name, before, after }) => (
        <tr key={id}>
          <th scope="row" class="name">
            <bdi>{name}</bdi>
          </th>
          {Object.entries(COLUMNS).map(([title, say]) => (
            <td key={title} class="change">
              {say(before)}
              {say(after) !== say(before) && <strong>→&nbsp;{say(after)}</strong>}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

function Question({ pending, send }: { pending: Pending } & Pick<Desk, "send">): JSX.Element {
  const { proposal, effect, revision, close } = pending;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const make = async ({ reason }: Readonly<Record<string, string>>): Promise<void> => {
    await send(proposal.path, { ...proposal.body, reason, revision, confirm: effect.dangers.map(({ code }) => code) });
    close(true);
  };
  const unlisted = effect.affected - effect.changes.length;
  return (
    <dialog ref={dialog} class="panel" aria-label="Check before you decide" onClose={() => close(false)}>
      <Form label="Decision" button="Confirm" onSubmit={make} onCancel={() => dialog.current?.close()}>
        <h2 class="prose">{proposal.title}</h2>
        {[proposal.note, ...effect.remarks].map((text) => text && <p key={text}>{text}</p>)}
        {effect.affected > 0 ? <Changes {...effect} /> : <p class="quiet">Nobody's time or points change.</p>}
        {unlisted > 0 && <p class="quiet">It affects {counted(unlisted, "more entrant")}.</p>}
        {proposal.asksReason && (
          <label>
            The reason, which only they will see
            <input name="reason" maxLength={500} autocomplete="off" />
          </label>
        )}
        {effect.dangers.map(({ code, text }) => (
          <label key={code} class="inline danger">
            <input type="checkbox" required />
            {text} I mean it.
          </label>
        ))}
      </Form>
    </dialog>
  );
}

/** The way to propose a decision, and the dialog in which that is settled. */
export function useProposals(send: Desk["send"]): { propose: Desk["propose"]; dialog: JSX.Element | undefined } {
  const [pending, setPending] = useState<Pending | undefined>(undefined);
  const propose = async (proposal: Proposal): Promise<boolean> => {
    const { path, body, isRoutine } = proposal;
    const { effect, revision } = await ask<Preview>(`organiser/${path}`, { ...body, preview: true });
    if (isRoutine && effect.dangers.length === 0) return send(path, { ...body, revision }).then(() => true);
    const isMade = await new Promise<boolean>((close) =>
      setPending((earlier) => {
        earlier?.close(false);
        return { proposal, effect, revision, close };
      }),
    );
    setPending((shown) => (shown?.effect === effect ? undefined : shown));
    return isMade;
  };
  return { propose, dialog: pending && <Question key={pending.effect} pending={pending} send={send} /> };
}

interface ProposeProps {
  readonly desk: Desk;
  readonly proposal: Proposal;
  readonly primary?: boolean;
  readonly children: string;
}

export function Propose({ desk, proposal, primary, children }: ProposeProps): JSX.Element {
  const { error, run } = useAction();
  return (
    <>
      <Button primary={primary} onClick={() => run(() => desk.propose(proposal))}>
        {children}
      </Button>
      <Fault error={error} />
    </>
  );
}

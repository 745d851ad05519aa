import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../base/words.ts";
import { Button } from "../controls.tsx";
import { ask } from "./api.ts";

export function useContestTitle(...parts: string[]): void {
  const title = parts.filter(Boolean).join(" · ");
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

export interface Action {
  readonly error?: string;
  readonly busy: boolean;
  /** Does nothing while earlier work is under way, so that a double click counts once. */
  run(work: () => Promise<unknown>): void;
  /** Takes the error away. */
  clear(): void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ error?: string; busy: boolean }>({ busy: false });
  const isUnderWay = useRef(false);
  const run = (work: () => Promise<unknown>): void => {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setState({ busy: true });
    void work()
      .then(() => undefined, messageOf)
      .then((error) => {
        isUnderWay.current = false;
        setState({ error, busy: false });
      });
  };
  return { ...state, run, clear: () => setState(({ busy }) => ({ busy })) };
}

export const Fault = ({ error }: { error?: string }): JSX.Element | null =>
  error ? (
    <p class="fault" role="alert">
      ✕ {error}
    </p>
  ) : null;

interface FormProps {
  readonly label: string;
  readonly button: string;
  readonly class?: string;
  readonly onSubmit: (values: Readonly<Record<string, string>>, form: HTMLFormElement) => Promise<unknown>;
  readonly onCancel?: () => void;
  readonly children?: ComponentChildren;
}

/** A form that shows why it failed, and keeps what was typed. */
export function Form({ label, button, class: look = "stack", onSubmit, onCancel, children }: FormProps): JSX.Element {
  const { error, busy, run } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    run(() => onSubmit(Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`])), form));
  };
  return (
    <form class={look} aria-label={label} aria-busy={busy} onSubmit={submit}>
      {children}
      <div class="toolbar start">
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        <button type="submit" class="primary">
          {button}
        </button>
      </div>
      <Fault error={error} />
    </form>
  );
}

interface ConfirmProps {
  readonly question: string;
  readonly primary?: boolean;
  readonly onConfirm: () => Promise<unknown>;
  readonly children: string;
}

/** A button for what cannot be taken back. */
export function Confirm({ question, primary, onConfirm, children }: ConfirmProps): JSX.Element {
  const { error, run } = useAction();
  return (
    <>
      <Button primary={primary} onClick={() => run(async () => confirm(question) && onConfirm())}>
        {children}
      </Button>
      <Fault error={error} />
    </>
  );
}

/** The latest answer from a path of the API, asked for again every so often while the page is in view. */
export function useLive<Answer>(
  path: string,
  seconds: number,
): { answer?: Answer; error?: unknown; reload(): Promise<void> } {
  const [state, setState] = useState<{ answer?: Answer; error?: unknown }>({});
  const turns = useRef(0);
  const reload = async (): Promise<void> => {
    const turn = ++turns.current;
    const news = await ask<Answer>(path).then(
      (answer) => ({ answer, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (turn === turns.current) setState((earlier) => ({ ...earlier, ...news }));
  };
  useEffect(() => {
    void reload();
    const timer = setInterval(() => document.hidden || void reload(), 1000 * seconds);
    return () => clearInterval(timer);
  }, [path]);
  return { ...state, reload };
}

/** A table that scrolls sideways on a small screen, by keyboard too. */
export function Table({
  label,
  head,
  children,
}: {
  label: string;
  head: ComponentChildren[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((title, i) => (
              <th key={i} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

export function SearchBox({ text, onInput }: { text: string; onInput: (text: string) => void }): JSX.Element {
  return (
    <label class="search">
      Find a name
      <input type="search" maxLength={200} value={text} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}

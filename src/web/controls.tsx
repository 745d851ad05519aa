import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Job } from "./use-job.ts";

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "m5 13 4 4L19 7",
  hint: "M9 18h6M10 21h4M9 15c-2-1.500-3-3-3-6a6 6 0 0 1 12 0c0 3-1 4.500-3 6z",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  theme: "M20 14A8 8 0 1 1 10 4a6.500 6.500 0 0 0 10 10z",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
  readonly icon?: keyof typeof ICONS;
  /** For a button that shows only its icon, or a sign. */
  readonly label?: string;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** A double click counts as one. */
  readonly once?: boolean;
}

export function Button({ onClick, children, icon, label, primary, pressed, disabled, once }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      onClick={({ detail }) => (once && detail > 1) || onClick()}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Shown while a job runs. It may come up under the second click of the double click that started the job. */
export function StopButton({ job, children = "Stop" }: { job: Job; children?: string }): JSX.Element | null {
  return job.busy ? (
    <Button once onClick={job.cancel}>
      {children}
    </Button>
  ) : null;
}

interface SwitchProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few, all in view. */
export function Switch<Value>({ label, options, value, onChange }: SwitchProps<Value>): JSX.Element {
  return (
    <fieldset class="switch" aria-label={label}>
      {options.map(([option, text]) => (
        <Button key={text} pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

/** These have an undo of their own. */
const TYPED_IN = "input:not([type=checkbox]), textarea, [contenteditable]";

export function UndoRedo({
  history,
}: {
  history: { canUndo: boolean; canRedo: boolean; undo(): void; redo(): void };
}): JSX.Element {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping = event.target instanceof Element && event.target.matches(TYPED_IN);
      if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) history.redo();
      else history.undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [history]);
  return (
    <div class="group">
      <Button icon="undo" label="Undo" onClick={history.undo} disabled={!history.canUndo} />
      <Button icon="redo" label="Redo" onClick={history.redo} disabled={!history.canRedo} />
    </div>
  );
}

export type Mood = "good" | "bad" | "open" | "plain";

const SIGNS: Readonly<Record<Mood, string>> = { good: "✓", bad: "✕", open: "?", plain: "i" };

/** A result, told by a sign and by words as well as by colour. */
export function Notice({
  mood,
  title,
  children,
}: {
  mood: Mood;
  title: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`notice ${mood}`}>
      <p class="notice-title">
        <span class="sign" aria-hidden="true">
          {SIGNS[mood]}
        </span>
        {title}
      </p>
      {children}
    </div>
  );
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Gridwright` : "Gridwright";
  }, [title]);
}

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

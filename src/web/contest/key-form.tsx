import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../contest/scoring.ts";
import type { ContestView, EntryView, Listed, PuzzleView } from "../../contest/views.ts";
import { counted } from "../../puzzle/words.ts";
import { Button } from "../controls.tsx";
import { insist, Refused } from "./api.ts";
import { duration, Fault, useAction } from "./parts.tsx";
import { isRunning, record, refresh } from "./state.ts";

/** What a puzzle is worth to this entrant. */
export function Standing({ listing: { points, voided }, result }: { listing: Listed; result?: Result }): JSX.Element {
  if (voided) return <p class="quiet">Void: it counts for nobody</p>;
  const mistakes = result?.wrong.length ?? 0;
  return (
    <p class="quiet">
      {result && mistakes > 0
        ? `Worth ${result.worth} of ${points}, after ${counted(mistakes, "wrong key")}`
        : counted(points, "point")}
    </p>
  );
}

function sayGraded({ verdict, worth }: EntryView, key: string): string | undefined {
  if (verdict === "wrong") return `${key} is wrong. The puzzle is now worth ${counted(worth, "point")}.`;
  return verdict === "repeated" ? `${key} is wrong, as it was before. It costs nothing more.` : undefined;
}

interface KeyFormProps {
  readonly view: ContestView;
  readonly puzzle: PuzzleView;
  /** Reads the key off the grid on screen. */
  readonly fromGrid?: () => string[];
}

/** A box for each part of a puzzle's key, and the verdict on it. */
export function KeyForm({ view, puzzle: { number, boxes, keys }, fromGrid }: KeyFormProps): JSX.Element {
  const [typed, setTyped] = useState(() => boxes.map(() => ""));
  const [said, setSaid] = useState<string | undefined>(undefined);
  const { error, busy, run } = useAction();
  const result = view.you?.results[number - 1];
  const send = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      setSaid(undefined);
      const graded = await insist<EntryView>("entries", { puzzle: number, key: typed }).catch((failure: unknown) => {
        if (failure instanceof Refused && failure.code === "malformed")
          throw new Error(`${failure.message} This cost nothing.`);
        void refresh();
        throw failure;
      });
      record(number, graded);
      setSaid(sayGraded(graded, typed.join(", ")));
    });
  };
  // A whole key typed or pasted into the first box goes on into the others.
  const type = (box: number, input: HTMLInputElement): void => {
    const parts = input.value.split(/[,;，；]\s*/);
    if (parts.length === 1 || box + parts.length > boxes.length) setTyped(typed.with(box, input.value));
    else {
      setTyped(typed.map((part, i) => parts[i - box] ?? part));
      input.value = parts[0];
      input.form?.querySelectorAll("input")[box + parts.length - 1].focus();
    }
  };
  const isOpen = isRunning.value && result?.finished === undefined && !view.puzzles[number - 1].voided;
  return (
    <div class="key">
      {isOpen && (
        <form class="toolbar start" aria-label={`Key of puzzle ${number}`} aria-busy={busy} onSubmit={send}>
          {boxes.map(({ label, digits }, i) => (
            <label key={i}>
              {label}
              <input
                inputMode={digits ? "numeric" : "text"}
                autocomplete="off"
                size={Math.min(16, Math.max(6, digits?.[1] ?? 10))}
                value={typed[i]}
                onInput={(event) => type(i, event.currentTarget)}
              />
            </label>
          ))}
          {fromGrid && <Button onClick={() => setTyped(fromGrid())}>Fill in from the grid</Button>}
          <button type="submit" class="primary">
            Send
          </button>
        </form>
      )}
      <div role="status">
        {result?.finished !== undefined && (
          <p class="right">
            ✓ Right, at {duration(result.finished)}: {counted(result.worth, "point")}
          </p>
        )}
        {said && result?.finished === undefined && <p class="fault">✕ {said}</p>}
      </div>
      <Fault error={error} />
      {result && result.finished === undefined && result.wrong.length > (said ? 1 : 0) && (
        <p class="quiet">Wrong so far: {result.wrong.slice(-8).join(" · ")}</p>
      )}
      {keys && (
        <p>
          Key: <code>{keys.join(" or ")}</code>
        </p>
      )}
    </div>
  );
}

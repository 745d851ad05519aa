import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../base/words.ts";
import type { Result } from "../../contest/scoring.ts";
import type { ContestView, EntryView, Listed, PuzzleView } from "../../contest/views.ts";
import { Button } from "../controls.tsx";
import { insist, Refused } from "./api.ts";
import { useKeyDraft } from "./key-draft.ts";
import { Fault, useAction } from "./parts.tsx";
import { isRunning, record, refresh, takesKeys } from "./state.ts";
import { duration } from "./times.ts";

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

/** A key may be repeated only because its first answer was lost, so the words hold either way. */
function sayGraded({ verdict, worth }: EntryView, key: string): string | undefined {
  const value = `The puzzle is now worth ${counted(worth, "point")}.`;
  if (verdict === "wrong") return `${key} is wrong. ${value}`;
  return verdict === "repeated"
    ? `${key} is wrong, and counts as one mistake however often it is sent. ${value}`
    : undefined;
}

function sayFailed(failure: unknown): Error {
  if (!(failure instanceof Refused))
    return new Error("The server did not answer, and may not have this key. Send it again: it counts only once.");
  return failure.code === "malformed" ? new Error(`${failure.message} This cost nothing.`) : failure;
}

interface KeyFormProps {
  readonly view: ContestView;
  readonly puzzle: PuzzleView;
  readonly isBesideGrid?: boolean;
}

/** A box for each part of a puzzle's key, and the verdict on it. */
export function KeyForm({ view, puzzle, isBesideGrid }: KeyFormProps): JSX.Element {
  const { number, boxes, keys } = puzzle;
  const { voided } = view.puzzles[number - 1];
  const draft = useKeyDraft(puzzle);
  const { parts, fromGrid } = draft;
  const [said, setSaid] = useState<string | undefined>(undefined);
  const { error, busy, run, clear } = useAction();
  const result = view.you?.results[number - 1];
  // Why a key was turned back no longer holds once it has changed, or time is granted.
  useLayoutEffect(clear, [parts.join()]);
  useLayoutEffect(() => (isRunning.value ? clear() : undefined), [isRunning.value]);
  const send = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      setSaid(undefined);
      const doubt = fromGrid?.doubt;
      if (fromGrid && !fromGrid.parts) throw new Error("Nothing was sent.");
      if (doubt && !confirm(`${doubt} If the grid is not finished, the key is likely to be wrong. Send it?`)) return;
      const graded = await insist<EntryView>("entries", { puzzle: number, key: parts }).catch((failure: unknown) => {
        void refresh();
        throw sayFailed(failure);
      });
      record(number, graded);
      setSaid(sayGraded(graded, parts.map((part) => part.trim()).join(", ")));
    });
  };
  // A whole key typed or pasted into the first box goes on into the others.
  const type = (box: number, input: HTMLInputElement): void => {
    const texts = input.value.split(/[,;，；]\s*/);
    if (texts.length === 1 || box + texts.length > boxes.length) draft.type(box, [input.value]);
    else {
      draft.type(box, texts);
      input.value = texts[0];
      input.form?.querySelectorAll("input")[box + texts.length - 1].focus();
    }
  };
  const isOpen = takesKeys.value && result?.finished === undefined && !voided;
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
                value={parts[i]}
                onInput={(event) => type(i, event.currentTarget)}
              />
            </label>
          ))}
          {isBesideGrid && <Button onClick={draft.followGrid}>Fill in from the grid</Button>}
          <button type="submit" class="primary">
            {isRunning.value ? "Send" : "Send late"}
          </button>
        </form>
      )}
      <div role="status">
        {isOpen && fromGrid && (
          <p class="quiet">
            {fromGrid.parts && "The key follows the grid. "}
            {fromGrid.doubt}
          </p>
        )}
        {result?.finished !== undefined && (
          <p class="right">
            ✓ Right, at {duration(result.finished)}: {counted(result.worth, "point")}
          </p>
        )}
        {said && result?.finished === undefined && <p class="fault">✕ {said}</p>}
      </div>
      <Fault error={result?.finished === undefined ? error : undefined} />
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

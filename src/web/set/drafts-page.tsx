import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readPayload } from "../../formats/link.ts";
import { findGenre, readPuzzles } from "../../formats/puzzle-file.ts";
import { decodeText } from "../../formats/text.ts";
import { InputError } from "../../puzzle/field.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, Notice, useTitle } from "../controls.tsx";
import { messageOf } from "../engine.ts";
import { Thumbnail } from "../gallery/gallery.tsx";
import { allGenres, collections } from "../genres.ts";
import { go, links } from "../routes.ts";
import { deleteDraft, draftIds, loadDraft, newDraft, saveDraft } from "./drafts.ts";
import { blankPuzzle } from "./resize.ts";

const MOST_OPENED_AT_ONCE = 100;

function puzzlesIn(text: string): Puzzle[] {
  const payload = /^\S*#\/play\/(\S+)$/.exec(text.trim())?.[1];
  const puzzles = payload ? [readPayload(payload, allGenres())] : readPuzzles(text, allGenres());
  if (puzzles.length === 0) throw new InputError("There is no puzzle in it.");
  if (puzzles.length > MOST_OPENED_AT_ONCE)
    throw new InputError(
      `It holds ${puzzles.length} puzzles, and at most ${MOST_OPENED_AT_ONCE} can be opened at once.`,
    );
  return puzzles;
}

function DraftCard({ id, onDelete }: { id: string; onDelete: (restore: () => void) => void }): JSX.Element {
  try {
    const draft = loadDraft(id);
    const { attached, genre, grid } = draft.puzzle;
    const title = attached.title ?? attached.id ?? "Untitled draft";
    const remove = (): void => {
      deleteDraft(id);
      onDelete(() => saveDraft(id, draft));
    };
    return (
      <>
        <a class="card" href={links.draft(id)}>
          <Thumbnail puzzle={draft.puzzle} />
          <strong>{title}</strong>
          <span class="quiet">
            {genre.name}
            {grid.size > 0 && ` · ${grid.width}×${grid.height}`}
          </span>
        </a>
        <Button icon="close" label={`Delete ${title}`} onClick={remove} />
      </>
    );
  } catch (error) {
    return <p class="card quiet">This draft is kept, but cannot be opened. {messageOf(error)}</p>;
  }
}

export function DraftsPage(): JSX.Element {
  useTitle("Set a puzzle");
  const [genre, setGenre] = useState(allGenres()[0].id);
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string | undefined>(undefined);
  const [deleted, setDeleted] = useState<{ restore?: () => void }>({});
  const open = (source: string, name: string): void => {
    try {
      const ids = puzzlesIn(source).toReversed().map(newDraft);
      setFault(undefined);
      if (ids.length === 1) go(links.draft(ids[0]));
      else setDeleted({});
    } catch (error) {
      setFault(
        `${name}${error instanceof InputError && error.line ? `, line ${error.line}` : ""}: ${messageOf(error)}`,
      );
    }
  };
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (target instanceof HTMLTextAreaElement || !clipboardData) return;
      setText(clipboardData.getData("text"));
      open(clipboardData.getData("text"), "The pasted text");
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) open(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
    input.value = "";
  };
  const ids = draftIds();
  return (
    <>
      <div class="hero">
        <h1>Set a puzzle</h1>
        <p>After each edit you see whether it has exactly one solution, and if not, where and why.</p>
      </div>
      <div class="columns">
        <section class="panel">
          <h2>Start afresh</h2>
          <div class="toolbar start">
            <label>
              Genre
              <select value={genre} onChange={(event) => setGenre(event.currentTarget.value)}>
                {collections.map(({ title, genres }) => (
                  <optgroup key={title} label={title}>
                    {genres.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {name}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </select>
            </label>
            <Button primary onClick={() => go(links.draft(newDraft(blankPuzzle(findGenre(genre, allGenres())))))}>
              New draft
            </Button>
          </div>
        </section>
        <section class="panel">
          <h2>Open a puzzle</h2>
          <div class="toolbar start">
            <label class="wide">
              A puzzle file
              <input type="file" onChange={(event) => openFile(event.currentTarget)} />
            </label>
            <label class="wide">
              Or paste its text, or a Gridwright link
              <textarea
                rows={4}
                spellcheck={false}
                value={text}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            </label>
            <Button onClick={() => open(text, "The pasted text")}>Open</Button>
          </div>
          <div role="alert">{fault && <Notice mood="bad" title={fault} />}</div>
        </section>
      </div>
      {(ids.length > 0 || deleted.restore) && (
        <section>
          <h2>Your drafts</h2>
          {deleted.restore && (
            <p>
              <Button
                icon="undo"
                onClick={() => {
                  deleted.restore?.();
                  setDeleted({});
                }}
              >
                Bring back the deleted draft
              </Button>
            </p>
          )}
          <ul class="cards">
            {ids.map((id) => (
              <li key={id}>
                <DraftCard id={id} onDelete={(restore) => setDeleted({ restore })} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

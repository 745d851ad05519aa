import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findGenre } from "../../formats/puzzle-file.ts";
import { messageOf } from "../../puzzle/words.ts";
import { Button, useTitle } from "../controls.tsx";
import { Thumbnail } from "../gallery/gallery.tsx";
import { allGenres } from "../genres.ts";
import { go, links } from "../routes.ts";
import { deleteDraft, draftIds, loadDraft, newDraft, saveDraft } from "./drafts.ts";
import { GenreOptions, OpenPanel } from "./open-panel.tsx";
import { blankPuzzle } from "./resize.ts";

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
  const [deleted, setDeleted] = useState<{ restore?: () => void }>({});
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
                <GenreOptions />
              </select>
            </label>
            <Button primary onClick={() => go(links.draft(newDraft(blankPuzzle(findGenre(genre, allGenres())))))}>
              New draft
            </Button>
          </div>
        </section>
        <OpenPanel onAdded={() => setDeleted({})} />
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

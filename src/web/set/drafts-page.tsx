import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findGenre } from "../../formats/genre-file.ts";
import { Button, useTitle } from "../controls.tsx";
import { allGenres } from "../genres.ts";
import { GenreBin, KeptGenres } from "../own/genre-cards.tsx";
import { knownGenres } from "../own/kept-genres.ts";
import { go, links } from "../routes.ts";
import { BackupPanel } from "../store/backup-panel.tsx";
import { DraftList } from "./draft-list.tsx";
import { newDraft } from "./drafts.ts";
import { GenreOptions, OpenPanel } from "./open-panel.tsx";
import { blankDraft } from "./resize.ts";
import { NewGenre } from "./rules/new-genre.tsx";

export function DraftsPage(): JSX.Element {
  useTitle("Set a puzzle");
  const [chosen, setGenre] = useState("");
  const genre = knownGenres().some(({ id }) => id === chosen) ? chosen : allGenres()[0].id;
  return (
    <>
      <div class="hero">
        <h1>Set a puzzle</h1>
        <p>After each edit you see whether it has exactly one solution, and if not, where and why.</p>
      </div>
      <div class="columns">
        <div class="side">
          <section class="panel">
            <h2>Start afresh</h2>
            <div class="toolbar start">
              <label>
                Genre
                <select value={genre} onChange={(event) => setGenre(event.currentTarget.value)}>
                  <GenreOptions />
                </select>
              </label>
              <Button
                primary
                once
                onClick={() => go(links.draft(newDraft(blankDraft(findGenre(genre, knownGenres())))))}
              >
                New draft
              </Button>
            </div>
          </section>
          <OpenPanel />
        </div>
        <NewGenre />
      </div>
      <KeptGenres />
      <DraftList />
      <GenreBin />
      <BackupPanel />
    </>
  );
}

import type { JSX } from "preact";
import { carriesRules } from "../../formats/genre-file.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button, Notice } from "../controls.tsx";
import { GenrePage } from "../gallery/genre-page.tsx";
import { allGenres } from "../genres.ts";
import { exampleOf } from "../library.ts";
import { go, links } from "../routes.ts";
import { draftOf } from "../set/draft.ts";
import { newDraft } from "../set/drafts.ts";
import { blankDraft } from "../set/resize.ts";
import { downloadGenre, ownIdOf, textToKeep } from "./genre-file.ts";
import { genreIn, keepGenre, keptGenres, savedGenre, setGenreDeleted } from "./kept-genres.ts";

export function KeptGenrePage({ name }: { name: string }): JSX.Element {
  const saved = savedGenre(name);
  if (!saved)
    throw new Error("This genre is not in this browser. To pass one on, download it or share a puzzle of it.");
  const genre = genreIn(saved.text);
  if (genre instanceof Error) throw genre;
  const edit = (): void => {
    const example = exampleOf(genre);
    go(links.draft(newDraft(example ? draftOf(example) : blankDraft(genre))));
  };
  return (
    <GenrePage key={name} genre={genre}>
      <div class="toolbar start">
        <Button once onClick={edit}>
          Edit the rules
        </Button>
        <Button once onClick={() => downloadGenre(genre.id, saved.text)}>
          Download the genre file
        </Button>
        <Button once onClick={() => setGenreDeleted(name, !saved.isDeleted)}>
          {saved.isDeleted ? "Bring back" : "Remove"}
        </Button>
      </div>
      <div role="status">
        {saved.isDeleted && (
          <Notice mood="open" title="It is no longer among your genres. Its drafts and games stay." />
        )}
      </div>
      {allGenres().some(({ id }) => id === genre.id) && (
        <p class="quiet">
          Another genre has the id "{genre.id}", and a file that only names it means that one. Puzzles that you make
          here carry these rules.
        </p>
      )}
    </GenrePage>
  );
}

/** The words on a button that keeps a genre file with this id. */
export function sayKeep(id: string): string {
  return keptGenres().some(({ genre }) => genre.id === id) ? "Replace the kept genre" : "Keep as a genre";
}

/** The genre of a puzzle that carries its own rules. */
export function CarriedGenrePage({ puzzle: { genre } }: { puzzle: Puzzle }): JSX.Element {
  return (
    <GenrePage genre={genre}>
      {carriesRules(genre) && (
        <div class="toolbar start">
          <Button once onClick={() => go(links.keptGenre(keepGenre(textToKeep(genre))))}>
            {sayKeep(ownIdOf(genre))}
          </Button>
          <Button once onClick={() => downloadGenre(ownIdOf(genre), textToKeep(genre))}>
            Download the genre file
          </Button>
        </div>
      )}
    </GenrePage>
  );
}

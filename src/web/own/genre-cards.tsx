import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plainMessage } from "../../base/errors.ts";
import { counted } from "../../base/words.ts";
import { examplePuzzle } from "../../formats/puzzle-file.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { Button } from "../controls.tsx";
import { GenreCard } from "../gallery/genre-card.tsx";
import { thumbnailScene } from "../gallery/thumbnail-scene.ts";
import { pluginGenres } from "../genres.ts";
import { gamesOf } from "../play/games.ts";
import { links } from "../routes.ts";
import { downloadGenre } from "./genre-file.ts";
import { allSavedGenres, emptyGenreBin, genreIn, type SavedGenre, setGenreDeleted } from "./kept-genres.ts";

function OwnCard({ genre, href }: { genre: Genre; href: string }): JSX.Element {
  const scene = useMemo(() => {
    const example = examplePuzzle(genre);
    return example && thumbnailScene(example);
  }, [genre]);
  return <GenreCard id={genre.id} name={genre.name} href={href} scene={scene} games={gamesOf(genre)} />;
}

function KeptCard({ name, saved: { text, savedAt, isDeleted } }: { name: string; saved: SavedGenre }): JSX.Element {
  const genre = genreIn(text);
  if (!(genre instanceof Error || isDeleted)) return <OwnCard genre={genre} href={links.keptGenre(name)} />;
  const [id, title] = genre instanceof Error ? ["genre", "A genre file"] : [genre.id, genre.name];
  return (
    <div class="card shelved">
      <strong>{title}</strong>
      <span class="quiet">
        {genre instanceof Error
          ? `It is kept, but cannot be opened. ${plainMessage(genre)}`
          : `Kept on ${new Date(savedAt).toLocaleString()}`}
      </span>
      <Button once onClick={() => setGenreDeleted(name, !isDeleted)}>
        {isDeleted ? "Bring back" : "Remove"}
      </Button>
      <Button once onClick={() => downloadGenre(id, text)}>
        Download
      </Button>
    </div>
  );
}

function KeptCards({ genres }: { genres: ReturnType<typeof allSavedGenres> }): JSX.Element {
  return (
    <ul class="cards">
      {genres.map(({ name, value }) => (
        <li key={name}>
          <KeptCard name={name} saved={value} />
        </li>
      ))}
    </ul>
  );
}

export function KeptGenres(): JSX.Element | null {
  const genres = allSavedGenres().filter(({ value }) => !value.isDeleted);
  if (genres.length === 0) return null;
  return (
    <section>
      <h2>Your genres</h2>
      <KeptCards genres={genres} />
    </section>
  );
}

export function GenreBin(): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const genres = allSavedGenres().filter(({ value }) => value.isDeleted);
  if (genres.length === 0) return null;
  const empty = (): void => {
    setAsking(false);
    emptyGenreBin();
  };
  return (
    <section>
      <h2>Removed and replaced genres</h2>
      <p class="toolbar start">
        <Button once onClick={() => setAsking(!isAsking)}>
          {isAsking ? "Keep these genres" : "Empty this bin"}
        </Button>
        {isAsking && <Button once onClick={empty}>{`Delete ${counted(genres.length, "genre")} for good`}</Button>}
      </p>
      <KeptCards genres={genres} />
    </section>
  );
}

export function PluginGenres(): JSX.Element | null {
  if (pluginGenres.value.length === 0) return null;
  return (
    <section>
      <h2>Your plug-ins</h2>
      <ul class="cards">
        {pluginGenres.value.map((genre) => (
          <li key={genre.id}>
            <OwnCard genre={genre} href={links.genre(genre.id)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pictureOf } from "../../draw/picture.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { useTitle } from "../controls.tsx";
import { collections } from "../genres.ts";
import { exampleOf, shippedFiles } from "../library.ts";
import { allGames, gameNamed, nameOfFile } from "../play/games.ts";
import { links } from "../routes.ts";
import { BackupPanel } from "../store/backup-panel.tsx";
import { Games } from "./puzzle-cards.tsx";
import { Thumbnail } from "./thumbnail.tsx";

const MOST_GAMES_SHOWN = 6;

function GenreCard({ genre, started }: { genre: Genre; started: number }): JSX.Element {
  const example = useMemo(() => exampleOf(genre), [genre]);
  const picture = useMemo(() => pictureOf(example, example.attached.solution), [example]);
  const files = shippedFiles(genre);
  const solved = files.filter((file) => gameNamed(nameOfFile(file))?.record !== undefined).length;
  const facts = [
    files.length > 0 && (solved > 0 ? `${solved} of ${files.length} solved` : `${files.length} puzzles`),
    started > 0 && `${started} in progress`,
  ];
  return (
    <a class="card" href={links.genre(genre.id)}>
      <Thumbnail puzzle={example} picture={picture} />
      <strong>{genre.name}</strong>
      <span class="quiet">{facts.filter(Boolean).join(", ")}</span>
    </a>
  );
}

export function Gallery(): JSX.Element {
  useTitle("");
  const unsolved = allGames().filter(({ value }) => !value.solved);
  return (
    <>
      <div class="hero">
        <h1>Pencil puzzles that explain themselves</h1>
        <p>
          Pick a genre and play. Every hint gives its reason. Or <a href={links.drafts}>set a puzzle of your own</a>,
          and see after each stroke whether it has exactly one solution.
        </p>
      </div>
      <Games title="In progress" games={unsolved} most={MOST_GAMES_SHOWN} withGenre />
      {collections.value.map(({ title, genres }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul class="cards">
            {genres.map((genre) => (
              <li key={genre.id}>
                <GenreCard genre={genre} started={unsolved.filter(({ value }) => value.genre === genre.id).length} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <BackupPanel />
    </>
  );
}

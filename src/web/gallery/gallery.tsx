import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notice, useTitle } from "../controls.tsx";
import { playerPart } from "../on-demand.ts";
import { plugins } from "../plugins.ts";
import { links } from "../routes.ts";
import { BackupPanel } from "../store/backup-panel.tsx";
import { allGames } from "../store/saved-games.ts";
import { namesOn } from "../store/storage.ts";
import { GenreCard } from "./genre-card.tsx";
import type { shippedFaces } from "./shipped-faces.ts";
import { shippedFiles } from "./shipped-files.ts";

/** The build fills this in. */
declare const SHIPPED_FACES: ReturnType<typeof shippedFaces>;

const MOST_GAMES_SHOWN = 6;

/** Whether there is more to show than the shipped genres. That has to be drawn here, which takes the rules. */
export const hasOwnCards = (): boolean =>
  plugins.value.length > 0 || namesOn("genre").length > 0 || allGames().some(({ value }) => !value.solved);

export function Gallery(): JSX.Element {
  useTitle("");
  const [games, isNeeded, state] = [allGames(), hasOwnCards(), playerPart.state.value];
  useEffect(() => void (isNeeded && playerPart.preload()), [isNeeded]);
  const part = state instanceof Error ? undefined : state;
  const replaced = part?.pluginGenres.value.map(({ id }) => id) ?? [];
  return (
    <>
      <div class="hero">
        <h1>Pencil puzzles that explain themselves</h1>
        <p>
          Pick a genre and play. Every hint gives its reason. Or <a href={links.drafts}>set a puzzle of your own</a>,
          under any rules you like, and see after each stroke whether it has exactly one solution.
        </p>
      </div>
      {isNeeded && state instanceof Error && <Notice mood="bad" title={state.message} />}
      {part && (
        <>
          <part.Games
            title="In progress"
            games={games.filter(({ value }) => !value.solved)}
            most={MOST_GAMES_SHOWN}
            withGenre
          />
          <part.KeptGenres />
          <part.PluginGenres />
        </>
      )}
      {SHIPPED_FACES.map(({ title, faces }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul class="cards">
            {faces
              .filter(({ id }) => !replaced.includes(id))
              .map((face) => (
                <li key={face.id}>
                  <GenreCard
                    {...face}
                    href={links.genre(face.id)}
                    files={shippedFiles(face.id).slice(1)}
                    games={games}
                  />
                </li>
              ))}
          </ul>
        </section>
      ))}
      <BackupPanel />
    </>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../base/words.ts";
import { found, grouped, groupNames, type Section } from "../../genres/directory.ts";
import { Notice, useTitle } from "../controls.tsx";
import { onDemand } from "../on-demand.ts";
import { playerPart } from "../parts.ts";
import { plugins } from "../plugins.ts";
import { go, links } from "../routes.ts";
import { BackupPanel } from "../store/backup-panel.tsx";
import { allGames } from "../store/saved-games.ts";
import { namesOn } from "../store/storage.ts";
import { GenreCard, type ListedCard } from "./genre-card.tsx";
import { Search, useSearch } from "./search.tsx";
import type { shippedFaces } from "./shipped-faces.ts";
import { shippedFiles } from "./shipped-files.ts";

/** The build fills this in. */
declare const SHIPPED_FACES: ReturnType<typeof shippedFaces>;

const MOST_GAMES_SHOWN = 6;

const ownPart = onDemand(() => import("./own-cards.ts"));

const hasOwnGenres = (): boolean => plugins.value.length > 0 || namesOn("genre").length > 0;

/** Whether there is more to show than the shipped genres. That has to be drawn here, which takes the rules. */
export const hasOwnCards = (): boolean => hasOwnGenres() || allGames().some(({ value }) => !value.solved);

function Cards({ title, items }: Section<ListedCard>): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {items.length === 0 && (
        <p>
          Try fewer letters, <a href={links.home}>see all genres</a>, or <a href={links.drafts}>invent it</a>.
        </p>
      )}
      <ul class="cards">
        {items.map((card) => (
          <li key={card.href}>
            <GenreCard {...card} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Gallery(): JSX.Element {
  useTitle("");
  const [search, setSearch] = useSearch();
  const [games, isNeeded, state] = [allGames(), hasOwnCards(), playerPart.state.value];
  const [isOwnNeeded, ownState] = [hasOwnGenres(), ownPart.state.value];
  useEffect(() => void (isNeeded && playerPart.preload()), [isNeeded]);
  useEffect(() => void (isOwnNeeded && ownPart.preload()), [isOwnNeeded]);
  const part = state instanceof Error ? undefined : state;
  const failure = [isNeeded && state, isOwnNeeded && ownState].find((each) => each instanceof Error);
  const replaced = part?.pluginGenres.value.map(({ id }) => id) ?? [];
  const shipped = SHIPPED_FACES.filter(({ id }) => !replaced.includes(id)).map((face) => ({
    ...face,
    href: links.genre(face.id),
    files: shippedFiles(face.id).slice(1),
    games,
  }));
  const own = search && ownState && !(ownState instanceof Error) ? ownState.ownCards() : [];
  const result = found([...own, ...shipped], search);
  const list = useRef<HTMLDivElement>(null);
  // Going to the results also puts a phone's keyboard away.
  const enter = (): void =>
    result?.items.length === 1 ? go(result.items[0].href) : list.current?.querySelector("a")?.focus();
  return (
    <>
      <div class="hero">
        <h1>Pencil puzzles that explain themselves</h1>
        <p>
          Pick a genre and play. Every hint gives <a href={links.techniques}>its reason</a>. Or{" "}
          <a href={links.drafts}>set a puzzle of your own</a>, under any rules you like, and see after each stroke
          whether it has exactly one solution.
        </p>
      </div>
      <Search search={search} groups={groupNames(shipped)} onChange={setSearch} onEnter={enter} />
      <p class="unseen" role="status">
        {result && `${counted(result.items.length, "genre")} found`}
      </p>
      {failure && <Notice mood="bad" title={failure.message} />}
      <div ref={list}>
        {part && !result && (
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
        {result ? <Cards {...result} /> : grouped(shipped).map((section) => <Cards key={section.title} {...section} />)}
      </div>
      <BackupPanel />
    </>
  );
}

// What needs the genres' rules, which the first page can do without.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { findGenre } from "../formats/genre-file.ts";
import { readPayload } from "../formats/link.ts";
import { GenrePage } from "./gallery/genre-page.tsx";
import { allGenres } from "./genres.ts";
import { CarriedGenrePage, KeptGenrePage } from "./own/genre-pages.tsx";
import { PlayPage } from "./play/play-page.tsx";

export { Games } from "./gallery/puzzle-cards.tsx";
export { pluginGenres } from "./genres.ts";
export { KeptGenres, PluginGenres } from "./own/genre-cards.tsx";

export function PlayerPage({ section, name }: { section: string; name: string }): JSX.Element {
  return useMemo(() => {
    if (section === "genre") return <GenrePage genre={findGenre(name, allGenres())} />;
    if (section === "my-genre") return <KeptGenrePage name={name} />;
    const puzzle = readPayload(name, allGenres());
    return section === "play" ? <PlayPage puzzle={puzzle} /> : <CarriedGenrePage puzzle={puzzle} />;
  }, [section, name]);
}

// A user's genres, for the search. Drawing them takes the rules, so this is loaded only if there are any.
import { examplePuzzle } from "../../formats/puzzle-file.ts";
import { listingOf } from "../../genres/directory.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { pluginGenres } from "../genres.ts";
import { keptGenres } from "../own/kept-genres.ts";
import { gamesOf } from "../play/games.ts";
import { links } from "../routes.ts";
import type { ListedCard } from "./genre-card.tsx";
import { thumbnailScene } from "./thumbnail-scene.ts";

function cardOf(genre: Genre, title: string, href: string): ListedCard {
  const example = examplePuzzle(genre);
  return { ...listingOf(genre, { title }), href, scene: example && thumbnailScene(example), games: gamesOf(genre) };
}

export const ownCards = (): ListedCard[] => [
  ...keptGenres().map(({ name, genre }) => cardOf(genre, "Your genres", links.keptGenre(name))),
  ...pluginGenres.value.map((genre) => cardOf(genre, "Your plug-ins", links.genre(genre.id))),
];

import { rulesKey } from "../formats/genre-file.ts";
import { payloadOf } from "../formats/link.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { allGenres } from "./genres.ts";
import { keptGenres } from "./own/kept-genres.ts";
import { links } from "./routes.ts";

/** The library's puzzles and saved games keep their answer. A setter's link has it only on request. */
export const playLink = (puzzle: Puzzle, withAnswer = true): string => `#/play/${payloadOf(puzzle, { withAnswer })}`;

/** The page of a puzzle's genre. Rules that are neither installed nor kept travel in the link. */
export function genreLink(puzzle: Puzzle): string {
  const rules = rulesKey(puzzle.genre);
  const kept = keptGenres().find(({ genre }) => rulesKey(genre) === rules);
  if (kept) return links.keptGenre(kept.name);
  return allGenres().some((genre) => rulesKey(genre) === rules)
    ? links.genre(puzzle.genre.id)
    : `#/rules/${payloadOf(puzzle.attach({ places: undefined }))}`;
}

// The genre files that this browser keeps. Drafts and games carry their own rules, and never depend on these.
import { carriesRules } from "../../formats/genre-file.ts";
import { readGenres } from "../../formats/puzzle-file.ts";
import { yamlOf } from "../../formats/write.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { GENRE_FORMAT } from "../../rules/compile/keys.ts";
import { allGenres, genreData } from "../genres.ts";
import { plugins } from "../plugins.ts";
import { forget, latestFirst, load, newName, save } from "../store/storage.ts";

export interface SavedGenre {
  /** A genre file of one genre, which builds on no other genre file. */
  readonly text: string;
  readonly savedAt: number;
  /** It is in the bin, from which it can be brought back. */
  readonly isDeleted?: boolean;
}

export const savedGenre = (name: string): SavedGenre | undefined => load("genre", name);
export const allSavedGenres = (): { name: string; value: SavedGenre }[] => latestFirst("genre");

/** Returns the name that it is stored under. */
export function storeGenre(saved: SavedGenre): string {
  const name = newName();
  save("genre", name, saved);
  return name;
}

export function setGenreDeleted(name: string, isDeleted: boolean): void {
  const saved = savedGenre(name);
  if (saved) save("genre", name, { ...saved, isDeleted: isDeleted || undefined });
}

export function emptyGenreBin(): void {
  for (const { name, value } of allSavedGenres()) if (value.isDeleted) forget("genre", name);
}

const byText = new Map<string, Genre | Error>();
plugins.subscribe(() => byText.clear());

/** An error if it cannot be read, as when its base is a plug-in that is not loaded. */
export function genreIn(text: string): Genre | Error {
  const known = byText.get(text);
  if (known) return known;
  try {
    byText.set(
      text,
      readGenres(
        text,
        allGenres().filter((genre) => !carriesRules(genre)),
      )[0],
    );
  } catch (error) {
    byText.set(text, error instanceof Error ? error : new Error(`${error}`));
  }
  return genreIn(text);
}

/** The latest first. */
export const keptGenres = (): { name: string; genre: Genre }[] =>
  allSavedGenres().flatMap(({ name, value }) => {
    const genre = value.isDeleted ? undefined : genreIn(value.text);
    return !genre || genre instanceof Error ? [] : { name, genre };
  });

/** For what the user opens. Kept genres come last, so that none changes the meaning of a file of a shipped genre. */
export const knownGenres = (): Genre[] => [...allGenres(), ...keptGenres().map(({ genre }) => genre)];

export const genreText = (genre: Genre): string => yamlOf({ format: GENRE_FORMAT, ...genreData(genre) });

/** Keeps a genre file in place of any with the same id, which goes to the bin. Returns the name that it is stored under. */
export function keepGenre(text: string): string {
  const genre = genreIn(text);
  if (genre instanceof Error) throw genre;
  const twin = allSavedGenres().find(({ value }) => value.text === text)?.name;
  const name = twin ?? storeGenre({ text, savedAt: Date.now() });
  if (twin) setGenreDeleted(twin, false);
  for (const other of keptGenres())
    if (other.genre.id === genre.id && other.name !== name) setGenreDeleted(other.name, true);
  return name;
}

/** Keeps every genre of a file. Its text stays as it was written, unless it needs another genre of the user's. */
export function keepGenreFile(text: string): string[] {
  const genres = readGenres(text, knownGenres());
  const standsAlone = genres.length === 1 && !(genreIn(text) instanceof Error);
  return (standsAlone ? [text] : genres.map(genreText)).map(keepGenre);
}

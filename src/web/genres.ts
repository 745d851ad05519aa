// The genres that a file can name: the shipped ones and the plug-ins.
import { computed } from "@preact/signals";
import { genreOfPuzzle, rulesFileOf } from "../formats/genre-file.ts";
import { readGenres } from "../formats/puzzle-file.ts";
import { jsonOf, type PuzzleFile } from "../formats/write.ts";
import { type Collection, genresOf, withOwn } from "../genres/index.ts";
import { fieldOf } from "../notation/data.ts";
import { asMapping } from "../notation/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import { GENRE_FILE_KEYS } from "../rules/compile/keys.ts";
import { plugins } from "./plugins.ts";

/** A genre file may come before the one that it builds on, so one that fails is tried again after the others. */
function withGenreFiles(known: readonly Genre[], texts: readonly string[]): readonly Genre[] {
  const [genres, waiting] = [[...known], [] as string[]];
  for (const text of texts) {
    try {
      genres.push(...readGenres(text, genres));
    } catch (error) {
      if (waiting.push(text) === texts.length) throw error;
    }
  }
  return waiting.length > 0 ? withGenreFiles(genres, waiting) : genres;
}

export const pluginGenres = computed(() =>
  withGenreFiles(
    plugins.value.filter((plugin) => typeof plugin !== "string"),
    plugins.value.filter((plugin) => typeof plugin === "string"),
  ),
);

export const collections = computed((): readonly Collection[] => {
  const own = { title: "Your plug-ins", genres: pluginGenres.value };
  return withOwn([own]).toSorted((a, b) => Number(b === own) - Number(a === own));
});

export const allGenres = (): Genre[] => genresOf(collections.value);

/** A genre as plain data, for another thread. */
export const genreData = (genre: Genre): PuzzleFile =>
  genre.source && !genre.source.isShipped ? genre.source.file : rulesFileOf(genre);

export const genreFromData = (data: PuzzleFile): Genre =>
  data.example
    ? readGenres(jsonOf(data), allGenres())[0]
    : genreOfPuzzle(asMapping(fieldOf(data), GENRE_FILE_KEYS), allGenres());

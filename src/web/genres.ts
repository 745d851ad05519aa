import { COLLECTIONS, type Collection, genresOf, withOwn } from "../genres/index.ts";
import type { Genre } from "../puzzle/genre.ts";

export let collections: readonly Collection[] = COLLECTIONS;
export const allGenres = (): Genre[] => genresOf(collections);

/** Adds the plug-ins' genres. Offline there are none to be had, which is no fault. */
export async function loadPlugins(): Promise<Genre[]> {
  const address = new URL("./plugins.js", import.meta.url).href;
  const genres = await import(address).then(
    (module: { default: Genre[] }) => module.default,
    (error: unknown) => {
      if (navigator.onLine) console.error("The plug-ins could not be loaded.", error);
      return [];
    },
  );
  const own = { title: "Your plug-ins", genres };
  collections = withOwn([own]).toSorted((a, b) => Number(b === own) - Number(a === own));
  return genres;
}

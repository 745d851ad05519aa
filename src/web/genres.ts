import { COLLECTIONS, type Collection } from "../genres/index.ts";
import type { Genre } from "../puzzle/genre.ts";

export const collections: Collection[] = [...COLLECTIONS];
export const allGenres = (): Genre[] => collections.flatMap(({ genres }) => genres);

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
  if (genres.length > 0) collections.unshift({ title: "Your plug-ins", genres });
  return genres;
}

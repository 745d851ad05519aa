import { computed, signal } from "@preact/signals";
import { type Collection, genresOf, withOwn } from "../genres/index.ts";
import type { Genre } from "../puzzle/genre.ts";

/** A network that stalls must not keep the page blank. */
const MILLISECONDS_TO_WAIT = 1500;

export const plugins = signal<readonly Genre[]>([]);

export const collections = computed((): readonly Collection[] => {
  const own = { title: "Your plug-ins", genres: plugins.value };
  return withOwn([own]).toSorted((a, b) => Number(b === own) - Number(a === own));
});

export const allGenres = (): Genre[] => genresOf(collections.value);

export async function loadPlugins(): Promise<Genre[]> {
  const module: { default: Genre[] } = await import(new URL("./plugins.js", import.meta.url).href);
  if (module.default.length > 0) plugins.value = module.default;
  return module.default;
}

/** Waits a moment for the plug-ins, which otherwise join later. Offline there are none to be had, which is no fault. */
export function offerPlugins(): Promise<unknown> {
  const loading = loadPlugins().catch((error: unknown) => {
    if (navigator.onLine) console.error("The plug-ins could not be loaded.", error);
  });
  return Promise.race([loading, new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_WAIT))]);
}

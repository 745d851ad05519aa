import { signal } from "@preact/signals";
import type { Genre } from "../puzzle/genre.ts";

/** A network that stalls must not keep the page blank. */
const MILLISECONDS_TO_WAIT = 1500;

/** What `serve --plugin` was given, in order: genres in code, and the texts of genre files. */
export const plugins = signal<readonly (Genre | string)[]>([]);

export async function loadPlugins(): Promise<void> {
  const module: { default: (Genre | string)[] } = await import(new URL("./plugins.js", import.meta.url).href);
  if (module.default.length > 0) plugins.value = module.default;
}

/** Waits a moment for the plug-ins, which otherwise join later. Offline there are none to be had, which is no fault. */
export function offerPlugins(): Promise<unknown> {
  const loading = loadPlugins().catch((error: unknown) => {
    if (navigator.onLine) console.error("The plug-ins could not be loaded.", error);
  });
  return Promise.race([loading, new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_WAIT))]);
}

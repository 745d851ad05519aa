import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { COLLECTIONS, type Collection } from "../genres/index.ts";
import { defineGenre } from "../puzzle/define.ts";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";

/** The built-in genres, followed by those that the modules at `paths` export. */
export async function loadCollections(paths: readonly string[]): Promise<Collection[]> {
  const collections = [...COLLECTIONS];
  if (paths.length > 0) await serveOurselves();
  for (const path of paths) {
    const taken = genresOf(collections).map(({ id }) => id);
    const genres = await importGenres(path);
    const clash = genres.find(({ id }, i) => taken.includes(id) || genres.findIndex((other) => other.id === id) !== i);
    if (clash) throw new InputError(`${path}: There is already a genre "${clash.id}". Give yours another id.`);
    collections.push({ title: `From ${path}`, genres });
  }
  return collections;
}

export const genresOf = (collections: readonly Collection[]): Genre[] => collections.flatMap(({ genres }) => genres);

/** Makes `import "gridwright"` mean the copy that is running, wherever the plug-in lies and whatever is installed there. */
async function serveOurselves(): Promise<void> {
  const { register } = await import("node:module");
  const library = JSON.stringify(new URL("./index.js", import.meta.url).href);
  const hook = `export const resolve = (name, context, next) => next(name === "gridwright" ? ${library} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

async function importGenres(path: string): Promise<Genre[]> {
  if (!existsSync(path)) throw new InputError(`${path}: There is no such plug-in.`);
  const url = pathToFileURL(resolve(path)).href;
  try {
    const { default: exported } = (await import(url)) as { default?: Genre | Genre[] };
    if (!exported) throw new Error("A plug-in needs `export default defineGenre({ ... })`.");
    return [exported].flat().map(defineGenre);
  } catch (error) {
    const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
    const line = stack.split(url)[1]?.match(/^:\d+/)?.[0] ?? "";
    const advice = error instanceof SyntaxError && !line ? ` ("node --check ${path}" shows where.)` : "";
    throw new InputError(`${path}${line}: ${message}${advice}`);
  }
}

import { existsSync, realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { InputError } from "../base/errors.ts";
import { messageOf } from "../base/words.ts";
import { readGenres } from "../formats/puzzle-file.ts";
import { type Collection, genresOf, withOwn } from "../genres/index.ts";
import { defineGenre } from "../puzzle/define.ts";
import type { Genre } from "../puzzle/genre.ts";
import { RuleFault } from "../puzzle/rule-fault.ts";
import { noteInput } from "./output.ts";
import { readText } from "./read-text.ts";

/** The genres of each plug-in that this thread has loaded, by its path. */
const loaded = new Map<string, readonly Genre[]>();

/** The built-in genres, followed by those that the modules at `paths` export. */
export async function loadCollections(paths: readonly string[]): Promise<Collection[]> {
  const own: Collection[] = [];
  if (paths.length > 0) await serveOurselves();
  for (const path of paths) {
    const taken = genresOf(own).map(({ id }) => id);
    const genres = /\.(ya?ml|json|txt)$/i.test(path)
      ? await readGenreFile(path, genresOf(own))
      : await importGenres(path);
    const clash = genres.find(({ id }, i) => taken.includes(id) || genres.findIndex((other) => other.id === id) !== i);
    if (clash) throw new InputError(`${path}: Your plug-ins have the genre "${clash.id}" twice. Give one another id.`);
    own.push({ title: `From ${path}`, genres });
    loaded.set(path, genres);
  }
  return withOwn(own);
}

/** For an error that is no fault of the input: whose it is, and for a plug-in also where. */
export function describeFault(error: unknown): string {
  const owner = [...loaded].find(
    ([path, genres]) =>
      lineIn(path, error) !== "" || (error instanceof RuleFault && genres.some(({ id }) => id === error.genre)),
  )?.[0];
  return `${owner ? `fault in the plug-in ${owner}${lineIn(owner, error)}` : "internal fault"}: ${messageOf(error)}`;
}

/** The last line of a module that an error passed through, as `:12`, or nothing. */
function lineIn(path: string, error: unknown): string {
  const thrown = error instanceof RuleFault ? error.cause : error;
  const stack = (thrown instanceof Error && thrown.stack) || "";
  return stack.split(urlOf(path))[1]?.match(/^:\d+/)?.[0] ?? "";
}

/** As a stack names a module. */
const urlOf = (path: string): string => pathToFileURL(realpathSync(path)).href;

type Resolve = (name: string, context: unknown, next: (name: string, context: unknown) => unknown) => unknown;

/** Makes `import "gridwright"` mean the copy that is running, wherever the plug-in lies and whatever is installed there. */
async function serveOurselves(): Promise<void> {
  const modules = await import("node:module");
  const library = new URL("./index.js", import.meta.url).href;
  // This came with Node 22.15, and Node 26 deprecates the older way.
  const { registerHooks } = modules as { registerHooks?(hooks: { resolve: Resolve }): unknown };
  if (registerHooks) {
    registerHooks({ resolve: (name, context, next) => next(name === "gridwright" ? library : name, context) });
    return;
  }
  const hook = `export const resolve = (name, context, next) => next(name === "gridwright" ? ${JSON.stringify(library)} : name, context);`;
  modules.register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

async function readGenreFile(path: string, known: readonly Genre[]): Promise<Genre[]> {
  try {
    return readGenres(await readText(path), known);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${[path, error.line, error.line && error.column].filter(Boolean).join(":")}: ${error.message}`,
    );
  }
}

async function importGenres(path: string): Promise<Genre[]> {
  if (!existsSync(path)) throw new InputError(`${path}: There is no such plug-in.`);
  noteInput(path);
  try {
    const { default: exported } = (await import(urlOf(path))) as { default?: Genre | Genre[] };
    if (!exported) throw new Error("A plug-in needs `export default defineGenre({ ... })`.");
    return [exported].flat().map(defineGenre);
  } catch (error) {
    const line = lineIn(path, error);
    const advice = error instanceof SyntaxError && !line ? ` ("node --check ${path}" shows where.)` : "";
    throw new InputError(`${path}${line}: ${messageOf(error)}${advice}`);
  }
}

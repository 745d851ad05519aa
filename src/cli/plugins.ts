import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";
import { InputError, KeyFault } from "../base/errors.ts";
import { messageOf, printable } from "../base/words.ts";
import { NO_SUCH_GENRE, standInWarning } from "../formats/genre-file.ts";
import { readGenres } from "../formats/puzzle-file.ts";
import { type Collection, genresOf, withOwn } from "../genres/index.ts";
import { defineGenre } from "../puzzle/define.ts";
import type { Genre } from "../puzzle/genre.ts";
import { RuleFault } from "../puzzle/rule-fault.ts";
import { noteInput } from "./output.ts";
import { placed } from "./places.ts";
import { readTextSync } from "./read-text.ts";

/** The genres of each module that this thread has loaded, by its path. */
const loaded = new Map<string, readonly Genre[]>();

export const isGenreFilePath = (path: string): boolean => /\.(ya?ml|json|txt)$/i.test(path);

/** The built-in genres, followed by those of the plug-ins at `paths`. */
export async function loadCollections(paths: readonly string[]): Promise<Collection[]> {
  const distinct = [...new Map(paths.map((path) => [resolve(path), path])).values()];
  const found = new Map<string, readonly Genre[]>();
  for (const path of distinct) if (!isGenreFilePath(path)) found.set(path, await importGenres(path));
  // A genre file may come before the one that it builds on, as it does in an alphabetical list.
  for (let rest = distinct.filter(isGenreFilePath); rest.length > 0; rest = rest.filter((path) => !found.has(path))) {
    const faults: unknown[] = [];
    for (const path of rest) {
      try {
        found.set(path, readGenres(textOf(path), [...found.values()].flat()));
      } catch (error) {
        // A base may be missing only because its own file has a mistake.
        faults[error instanceof KeyFault && error.message.startsWith(NO_SUCH_GENRE) ? "push" : "unshift"](
          placed(error, path),
        );
      }
    }
    if (faults.length === rest.length) throw faults[0];
  }
  const own: Collection[] = [];
  for (const path of distinct) {
    const [taken, genres] = [genresOf(own).map(({ id }) => id), found.get(path) ?? []];
    const clash = genres.find(({ id }, i) => taken.includes(id) || genres.findIndex((other) => other.id === id) !== i);
    if (clash) throw new InputError(`${path}: Your plug-ins have the genre "${clash.id}" twice. Give one another id.`);
    own.push({ title: `From ${path}`, genres });
    if (isMainThread) for (const genre of genres) warnOfStandIn(path, genre);
  }
  return withOwn(own);
}

export function warnOfStandIn(path: string, genre: Genre): void {
  const warning = standInWarning(genre);
  if (warning) process.stderr.write(`${printable(`${path}: warning: ${warning}`)}\n`);
}

/** Threads that start later get the text that was read first, whatever has become of the file. */
function textOf(path: string): string {
  const name = `plug-in ${path}`;
  const kept = getEnvironmentData(name);
  const text = typeof kept === "string" ? kept : readTextSync(path);
  setEnvironmentData(name, text);
  return text;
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

let hooks: Promise<void> | undefined;

export async function importGenres(path: string): Promise<Genre[]> {
  if (!existsSync(path)) throw new InputError(`${path}: There is no such plug-in.`);
  noteInput(path);
  hooks ??= serveOurselves();
  await hooks;
  try {
    const { default: exported } = (await import(urlOf(path))) as { default?: Genre | Genre[] };
    if (!exported) throw new Error("A plug-in needs `export default defineGenre({ ... })`.");
    const genres = [exported].flat().map(defineGenre);
    loaded.set(path, genres);
    return genres;
  } catch (error) {
    const line = lineIn(path, error);
    const advice = error instanceof SyntaxError && !line ? ` ("node --check ${path}" shows where.)` : "";
    throw new InputError(`${path}${line}: ${messageOf(error)}${advice}`);
  }
}

import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../base/errors.ts";
import { counted, listed, printable } from "../../base/words.ts";
import type { Front } from "../../collection/collection.ts";
import { siteData } from "../../collection/site-data.ts";
import { escaped } from "../../draw/svg.ts";
import { needsPlugin } from "../../formats/genre-file.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { bundlePlugins } from "../../server/site.ts";
import { warn } from "../complaints.ts";
import { printLine } from "../options.ts";
import { isGenreFilePath } from "../plugins.ts";
import { loadCollection, provenOrStatus } from "./load.ts";
import { replaceSite } from "./site-folder.ts";

export interface SiteRequest {
  readonly output: string;
  readonly timeout: number;
  readonly preview?: boolean;
  readonly port?: number;
}

const PAGES = fileURLToPath(new URL("./collection", import.meta.url));

/** Returns the exit status. */
export async function writeSite(
  path: string,
  { output, timeout, preview, port }: SiteRequest,
  genres: readonly Genre[],
  plugins: readonly string[],
): Promise<number> {
  const { collection, picture, sources } = await loadCollection(path, genres);
  const exposed =
    existsSync(output) && sources.find((file) => realpathSync(file).startsWith(join(realpathSync(output), sep)));
  if (exposed)
    throw new InputError(
      `The folder "${output}" holds ${exposed}, which would be published with its solutions. Give -o a folder for the site alone.`,
    );
  const { proven, status } = await provenOrStatus(collection, timeout);
  if (!proven) return status;

  const files = new Map<string, Buffer>(readdirSync(PAGES).map((name) => [name, readFileSync(join(PAGES, name))]));
  const pictureName = picture && `cover.${picture.type}`;
  if (picture && pictureName) files.set(pictureName, picture.bytes);
  files.set("collection.json", Buffer.from(JSON.stringify(siteData(proven, pictureName))));
  files.set("index.html", Buffer.from(titled(`${files.get("index.html")}`, proven)));
  const puzzles = proven.chapters.flatMap((chapter) => chapter.puzzles);
  // A genre file's rules travel with each puzzle, and its text may hold a solution.
  if (puzzles.some(({ puzzle }) => needsPlugin(puzzle.genre)))
    files.set("plugins.js", Buffer.from(await bundlePlugins(plugins.filter((plugin) => !isGenreFilePath(plugin)))));
  for (const { puzzle, place } of puzzles)
    if (puzzle.genre.keys?.some(({ isAnswer }) => isAnswer))
      warn(`${place}: The site holds no answers, so it cannot check a reply to this question.`);

  await replaceSite(output, files);
  const counts = `${counted(puzzles.length, "puzzle")} in ${counted(proven.chapters.length, "genre")}`;
  printLine(printable(`Wrote ${output}: a site with ${counts}. Copy the folder to any web server.`));
  if (preview) {
    const { serveFolder } = await import("../serve.ts");
    printLine(`Look at it at ${listed(await serveFolder(resolve(output), port), "or")} (Ctrl-C stops this)`);
  } else printLine("--preview shows it on this computer.");
  return status;
}

/** Chat programs and search engines show these, and run no script. */
function titled(page: string, { title, subtitle, author }: Front): string {
  const description = [subtitle ?? "Pencil puzzles to play", author && `by ${author}`].filter(Boolean).join(" · ");
  return page.replace(/\{(title|description)\}/g, (_, name) => escaped(name === "title" ? title : description));
}

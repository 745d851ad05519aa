// A site's folder may hold its author's files too, so a record in it tells which are ours.

import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { messageOf, someOf } from "../../base/words.ts";
import { writeWhole } from "../output.ts";

const RECORD = "gridwright-site.json";
const RECORD_FORMAT = 1;

/** Git changes the line ends of a site that is kept in it, which is no edit. */
const entryOf = (name: string, content: Buffer): string =>
  `${createHash("sha256").update(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1").digest("hex")} ${name}`;

/** Writes `files`, and removes what an earlier run wrote besides. A file that it did not write, or that was edited, stays. */
export async function replaceSite(folder: string, files: ReadonlyMap<string, Buffer>): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true });
    const pathOf = (name: string): string => join(folder, name);
    const fresh = [...files].map(([name, content]) => entryOf(name, content));
    const known = new Set([...recordIn(pathOf(RECORD)), ...fresh]);
    const names = new Set([...known].map((entry) => entry.slice(entry.indexOf(" ") + 1)));
    const isOurs = (name: string): boolean =>
      names.has(name) && lstatSync(pathOf(name)).isFile() && known.has(entryOf(name, readFileSync(pathOf(name))));
    const foreign = [...files.keys()].filter(
      (name) => lstatSync(pathOf(name), { throwIfNoEntry: false }) && !isOurs(name),
    );
    if (foreign.length > 0) throw inTheWay(foreign.map(pathOf));
    const stale = readdirSync(folder).filter((name) => !files.has(name) && isOurs(name));
    const record = (entries: Iterable<string>): Promise<void> =>
      writeWhole(pathOf(RECORD), `${JSON.stringify({ format: RECORD_FORMAT, files: [...entries] }, null, 2)}\n`);
    // A run that is cut short leaves old files and new ones, and the next must know both.
    await record(known);
    for (const [name, content] of files) await writeWhole(pathOf(name), content);
    for (const name of stale) rmSync(pathOf(name));
    await record(fresh);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isFile = ["EEXIST", "ENOTDIR"].includes(`${(error as NodeJS.ErrnoException).code}`);
    throw new InputError(`${folder} cannot be written: ${isFile ? "it is a file, or lies in one" : messageOf(error)}.`);
  }
}

const inTheWay = (paths: readonly string[]): InputError =>
  new InputError(
    `Nothing was written: the site would replace ${someOf(paths)}, which Gridwright did not write or which you have changed. Move that away, or give -o another folder.`,
  );

function recordIn(path: string): string[] {
  if (!existsSync(path)) return [];
  let record: { format?: unknown; files?: unknown } | null;
  try {
    record = JSON.parse(readFileSync(path, "utf8"));
  } catch {
    throw inTheWay([path]);
  }
  if (Number(record?.format) > RECORD_FORMAT)
    throw new InputError(`${path} was written by a later Gridwright. Upgrade, or give -o another folder.`);
  if (!Array.isArray(record?.files)) throw inTheWay([path]);
  return record.files.map(String);
}

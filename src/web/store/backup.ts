// All of a browser's drafts, games and genres as one file.
import { entryAt, namesOn, type Section } from "./storage.ts";

export const BACKUP_FORMAT = "gridwright-backup";
/** Version 2 added genres. A backup without any is written as version 1, which every release reads. */
export const BACKUP_VERSION = 2;

/** Entries keep their own versions, so that a backup needs no migrations besides those of the storage. */
export function backupText(): string {
  const entries = (section: Section): object =>
    Object.fromEntries(namesOn(section).map((name) => [name, entryAt(section, name)]));
  const genres = namesOn("genre").length > 0 ? entries("genre") : undefined;
  const version = genres ? BACKUP_VERSION : 1;
  const backup = { format: BACKUP_FORMAT, version, drafts: entries("draft"), games: entries("play"), genres };
  // A file with a replacement character in it is refused, as text that did not decode.
  return JSON.stringify(backup).replaceAll("\uFFFD", "\\uFFFD");
}

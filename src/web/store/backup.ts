// All of a browser's drafts and games as one file.
import { jsonOf } from "../../formats/write.ts";
import { entryAt, namesOn, type Section } from "./storage.ts";

export const BACKUP_FORMAT = "gridwright-backup";
export const BACKUP_VERSION = 1;

/** Entries keep their own versions, so that a backup needs no migrations besides those of the storage. */
export function backupText(): string {
  const entries = (section: Section): object =>
    Object.fromEntries(namesOn(section).map((name) => [name, entryAt(section, name)]));
  return jsonOf({ format: BACKUP_FORMAT, version: BACKUP_VERSION, drafts: entries("draft"), games: entries("play") });
}

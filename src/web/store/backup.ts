// All of a browser's drafts and games as one file.
import { jsonOf } from "../../formats/write.ts";
import { entryAt, namesOn, type Shelf } from "./storage.ts";

export const BACKUP_FORMAT = "gridwright-backup";
export const BACKUP_VERSION = 1;

/** Entries keep their own versions, so that a backup needs no migrations besides those of the storage. */
export function backupText(): string {
  const entries = (shelf: Shelf): object =>
    Object.fromEntries(namesOn(shelf).map((name) => [name, entryAt(shelf, name)]));
  return jsonOf({ format: BACKUP_FORMAT, version: BACKUP_VERSION, drafts: entries("draft"), games: entries("play") });
}

import { join } from "node:path";
import { copyParts } from "../copy-sample.ts";

const COLLECTION_FILE = "collection.yaml";

/** Returns the collection file's path. */
export function copyCollection(folder: string): string {
  copyParts("sample-collection", [COLLECTION_FILE, "cover.png", "crosshairs.yaml", "puzzles"], folder);
  return join(folder, COLLECTION_FILE);
}

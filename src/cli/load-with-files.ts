import { dirname, isAbsolute, join } from "node:path";
import type { Surroundings } from "../formats/named-files.ts";
import { readDocuments, type SourceDocument } from "../formats/yaml.ts";
import type { Genre } from "../puzzle/genre.ts";
import { placed } from "./places.ts";
import { readTextSync } from "./read-text.ts";

/** By name. It is plain data, so threads can pass it. */
export type FilesRead = Map<string, SourceDocument[]>;

/** A path that stands in the file at `from`. */
export const pathFrom = (from: string, path: string): string => (isAbsolute(path) ? path : join(dirname(from), path));

/**
 * Reads a file that names others. Those that are not in `files` are read from the disk, and added to it.
 * An error's message starts with the file and the line.
 */
export function loadWithFiles<Result>(
  read: (documents: readonly SourceDocument[], around: Surroundings) => Result,
  path: string,
  genres: readonly Genre[],
  files: FilesRead = new Map(),
): Result {
  const documentsIn = (name: string): SourceDocument[] => {
    const documents = files.get(name) ?? readDocuments(readTextSync(name));
    files.set(name, documents);
    return documents;
  };
  const open: Surroundings["open"] = (relative) => {
    const name = pathFrom(path, relative);
    return { name, documents: documentsIn(name) };
  };
  try {
    return read(documentsIn(path), { name: path, genres, open });
  } catch (error) {
    throw placed(error, path);
  }
}

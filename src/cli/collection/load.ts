import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/words.ts";
import type { Collection, ProvenCollection } from "../../collection/collection.ts";
import { readCollection } from "../../collection/collection-file.ts";
import { proveCollection } from "../../collection/prove.ts";
import type { CoverPicture } from "../../print/collection/cover-picture.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { complain, warn } from "../complaints.ts";
import { type FilesRead, loadWithFiles, pathFrom } from "../load-with-files.ts";
import { BatchProgress } from "../present/progress.ts";
import { readBytesSync } from "../read-text.ts";
import { BAD_INPUT, STATUSES, SUCCESS } from "../status.ts";

export interface Loaded {
  readonly collection: Collection;
  readonly picture?: CoverPicture;
  /** The paths of the files that its puzzles and genres were read from. */
  readonly sources: readonly string[];
}

/** An error's message starts with the file and the line. */
export async function loadCollection(path: string, genres: readonly Genre[]): Promise<Loaded> {
  const files: FilesRead = new Map();
  const collection = loadWithFiles(readCollection, path, genres, files);
  const loaded = { collection, sources: [...files.keys()] };
  if (!collection.picture) return loaded;
  const { path: name, line } = collection.picture;
  const { coverPicture } = await import("../../print/collection/cover-picture.ts");
  try {
    return { ...loaded, picture: coverPicture(readBytesSync(pathFrom(path, name))) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}:${line}: picture: ${name}: ${error.message}`) : error;
  }
}

/** Tells of every fault. If there is one, it gives only the exit status. */
export async function provenOrStatus(
  collection: Collection,
  seconds: number,
): Promise<{ proven?: ProvenCollection; status: number }> {
  for (const warning of collection.warnings) warn(warning);
  const progress = new BatchProgress(collection.chapters.flatMap(({ puzzles }) => puzzles).length);
  const { proven, faults } = await proveCollection(collection, seconds, () => progress.advance()).finally(() =>
    progress.stop(),
  );
  for (const { message } of faults) complain(message);
  if (!proven) complain(`Nothing was written: ${counted(faults.length, "fault")} must be mended first.`);
  return {
    proven,
    status: Math.max(SUCCESS, ...faults.map(({ verdict }) => (verdict ? STATUSES[verdict] : BAD_INPUT))),
  };
}

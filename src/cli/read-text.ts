import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { checkSize } from "../formats/limits.ts";
import { decodeText } from "../formats/text.ts";
import { noteInput } from "./output.ts";

const READ_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  ENAMETOOLONG: "There is no such file.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "You have no permission to read this file.",
  EPERM: "You have no permission to read this file.",
  EBUSY: "Another program has locked this file.",
};

const CHUNK = 65_536;

/** The text of a file, or of standard input for `-`. An `InputError` gives the cause, but not the file's name. */
export async function readText(path: string): Promise<string> {
  if (path !== "-") return readTextSync(path);
  noteInput(0);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of process.stdin) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw explained(error);
  }
  return decodeText(Buffer.concat(chunks));
}

export const readTextSync = (path: string): string => decodeText(readBytesSync(path));

/** A file is read in chunks, since a pipe or a device has no size and may have no end. */
export function readBytesSync(path: string): Buffer {
  const chunks: Buffer[] = [];
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    noteInput(file);
    for (let size = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const length = readSync(file, chunk);
      if (length === 0) break;
      size += length;
      checkSize(size);
      chunks.push(length === CHUNK ? chunk : Buffer.from(chunk.subarray(0, length)));
    }
  } catch (error) {
    throw explained(error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return Buffer.concat(chunks);
}

function explained(error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError(READ_ERRORS[code] ?? `It cannot be read: ${message}`);
}

import { fstatSync, statSync } from "node:fs";
import { InputError } from "../base/errors.ts";

const WRITE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "you have no permission",
  ENOSPC: "the disk is full",
};

/** The files that this command has read. */
const inputs = new Set<string>();

/** The same for every name of one file. A number stands for an open file. */
function identityOf(file: string | number): string | undefined {
  try {
    const stats = typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a file from being written over. */
export function noteInput(file: string | number): void {
  const identity = identityOf(file);
  if (identity) inputs.add(identity);
}

export const isInput = (path: string): boolean => inputs.has(identityOf(path) ?? "");

/** Writes a file whole or not at all, and never over an input unless `content` holds all that it held. */
export async function writeWhole(path: string, content: string | Buffer, { holdsAll = false } = {}): Promise<void> {
  if (!holdsAll && isInput(path))
    throw new InputError(`${path} is an input, and the output would hold less than it does. Give -o another name.`);
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    await writeFileAtomic(path, content);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path} cannot be written: ${WRITE_ERRORS[code] ?? message}.`);
  }
}

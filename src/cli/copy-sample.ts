import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../base/errors.ts";

/** Copies files and folders of one of the package's samples, unless one of them is there already. */
export function copyParts(sample: string, parts: readonly string[], folder: string): void {
  const source = fileURLToPath(new URL(`../${sample}`, import.meta.url));
  const taken = parts.find((name) => existsSync(join(folder, name)));
  if (taken) throw new InputError(`${join(folder, taken)} exists already. Name another folder.`);
  try {
    for (const part of parts) cpSync(join(source, part), join(folder, part), { recursive: true });
  } catch (error) {
    throw new InputError(`${folder} cannot be written: ${(error as Error).message}`);
  }
}

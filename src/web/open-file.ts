import { InputError } from "../base/errors.ts";
import { messageOf } from "../base/words.ts";
import { checkSize } from "../formats/limits.ts";
import { decodeText } from "../formats/text.ts";

export async function textOfFile(file: File): Promise<string> {
  checkSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function sayFaultIn(name: string, error: unknown): string {
  const { line, column } = error instanceof InputError ? error : {};
  return `${name}${line ? `, line ${line}` : ""}${line && column ? `, column ${column}` : ""}: ${messageOf(error)}`;
}

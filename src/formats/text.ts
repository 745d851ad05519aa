import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../base/errors.ts";
import { checkSize } from "./limits.ts";

/** A file's text, from UTF-8 or as its byte order mark says. The rest is refused: a guess could garble it unseen. */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const text = legacyHookDecode(bytes);
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled < 0) return text;
  const lines = text.slice(0, garbled).split(/\r\n?|\n/);
  throw new InputError(
    `Character ${(lines.at(-1) ?? "").length + 1} of this line is garbled, or not UTF-8. Save the file as plain text with the encoding UTF-8.`,
    lines.length,
  );
}

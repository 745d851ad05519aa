import { InputError } from "../puzzle/field.ts";
import { checkSize } from "./limits.ts";

const SAVE_AS_TEXT = "Paste its content into a plain text file.";

/** What people take for a puzzle file, by the bytes that it starts with. */
const OTHER_FILES: readonly (readonly [start: string, cause: string])[] = [
  ["PK\x03\x04", `This is a zip archive or an office file (.xlsx, .docx, .ods), not plain text. ${SAVE_AS_TEXT}`],
  ["\xd0\xcf\x11\xe0", `This is an office file (.xls, .doc), not plain text. ${SAVE_AS_TEXT}`],
  ["{\\rtf", `This is rich text (.rtf), not plain text. ${SAVE_AS_TEXT}`],
  ["%PDF-", "This is a PDF, not plain text."],
  ["\x89PNG", "This is a picture, not plain text."],
  ["\xff\xd8\xff", "This is a picture, not plain text."],
  ["\x1f\x8b", "This is a compressed file. Unpack it first."],
  ["\xff\xfe\0\0", "This is UTF-32. Save it as UTF-8."],
  ["\0\0\xfe\xff", "This is UTF-32. Save it as UTF-8."],
];

/** A file's text, from UTF-8 or UTF-16. Anything else is refused, since a guess could garble it unseen. */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const other = OTHER_FILES.find(([signature]) => start.startsWith(signature));
  if (other) throw new InputError(other[1]);
  const encoding = encodingOf(start);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new InputError("This is a binary file, not plain text.");
  const garbled = text.indexOf("\uFFFD");
  if (garbled < 0 || isValid(bytes, encoding)) return text;
  const lines = text.slice(0, garbled).split(/\r\n?|\n/);
  throw new InputError(
    `Character ${(lines.at(-1) ?? "").length + 1} of this line is not ${encoding.toUpperCase()}. Save the file with the encoding UTF-8.`,
    lines.length,
  );
}

/** As YAML defines it: by the byte order mark, or else by the zero byte of a first character that is ASCII. */
function encodingOf(start: string): string {
  if (start.startsWith("\xff\xfe") || start[1] === "\0") return "utf-16le";
  return start.startsWith("\xfe\xff") || start[0] === "\0" ? "utf-16be" : "utf-8";
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** UTF-8, or UTF-16 as Windows saves it, with a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const mark = 256 * bytes[0] + bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

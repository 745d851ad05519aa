// Text for people. To YAML a # after a space begins a comment, which would quietly cut a title or a question short.

import { quoted } from "../base/words.ts";
import { asText, type MappingField, normalKey, reject, type TextField } from "./field.ts";

/** "#2" and "the # of dots" are no comments to anyone but YAML. */
const NUMBER_SIGN = /^#(?:\d|s? of\b)/i;

/** The text under a key, unless that is absent or left empty. */
export function proseAt(mapping: MappingField, key: string): string | undefined {
  const field = mapping.entries.get(normalKey(key));
  const text = field && wholeText(asText(field));
  return text?.trim() ? text : undefined;
}

/** Like `proseAt`, for text that is shown on one line. */
export const lineAt = (mapping: MappingField, key: string): string | undefined =>
  proseAt(mapping, key)?.trim().replace(/\s+/g, " ").normalize();

export function wholeText(field: TextField): string {
  const { text, bare, comments } = field;
  const sequel = bare ? comments?.find(({ adjoins }) => adjoins) : undefined;
  // Programs write a missing text as null.
  if (!sequel) return bare && text === "null" ? "" : text;
  if (!sequel.alone && NUMBER_SIGN.test(sequel.text)) return `${text} ${sequel.text}`.trim();
  const isSetOff = !sequel.alone && (sequel.gap > 1 || (text === "" && /^#(?!\S)/.test(sequel.text)));
  if (isSetOff) return text;
  const advice = sequel.alone ? "start it in the key's column" : "put two spaces before it";
  return reject(
    field,
    `YAML takes ${quoted(sequel.text)} for a comment. If it is part of the text, put the whole text in quotes. If it is a comment, ${advice}.`,
    sequel.line,
  );
}

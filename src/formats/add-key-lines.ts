import type { Field } from "../notation/field.ts";
import { LINE_END } from "./yaml.ts";

const EMPTY_VALUE = String.raw`(?:\s*(?:\[\s*\]|""|''|null|~))?`;

/**
 * A file's text with `key` added to one puzzle, in each way that might suit how it was typed, the neatest first.
 * No other character changes, as it would if YAML were written anew. The caller keeps the first that reads right.
 */
export function* withKeyLines(text: string, puzzle: Field, names: readonly string[]): Generator<string> {
  if (puzzle.kind !== "mapping") return;
  const pieces = text.split(new RegExp(`(${LINE_END.source})`));
  const name = puzzle.keyLines.has("key") ? "key" : "genre";
  const index = 2 * ((puzzle.keyLines.get(name) ?? puzzle.line) - 1);
  const [line = "", lineEnd = pieces[1] ?? "\n"] = pieces.slice(index);
  const pattern = new RegExp(`(["']?)\\b${name}\\1\\s*[:：]${name === "key" ? EMPTY_VALUE : ""}`, "gi");
  for (const { 0: found, 1: quote, index: column } of line.matchAll(pattern)) {
    const entry = quote === '"' ? `"key": ${JSON.stringify(names)}` : `key: [${names.join(", ")}]`;
    const [before, indent] = [line.slice(0, column), line.slice(0, column).replace(/-/g, " ")];
    const rest = line.slice(column + found.length);
    const ownLine = indent.trim() === "" && [
      `${line}${lineEnd}${indent}${entry}${/,\s*$/.test(line) ? "," : ""}`,
      `${before}${entry}${lineEnd}${indent}${found}${rest}`,
    ];
    const lines =
      name === "key" ? [`${before}${entry}${rest}`] : [...(ownLine || []), `${before}${entry}, ${found}${rest}`];
    for (const changed of lines) yield pieces.with(index, changed).join("");
  }
}

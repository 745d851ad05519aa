import { type Field, normalKey } from "./field.ts";
import { proseAt } from "./prose.ts";

/** A value of a puzzle file. Text with line ends in it is a layer. */
export type Written = string | number | readonly Written[] | { readonly [key: string]: Written };

/** Plain data as if it stood in a file. */
export function fieldOf(data: unknown, key = ""): Field {
  const line = 1;
  if (Array.isArray(data)) return { kind: "list", key, line, items: data.map((item) => fieldOf(item, key)) };
  if (typeof data !== "object" || data === null) return { kind: "text", key, line, text: `${data ?? ""}` };
  const pairs = Object.entries(data).filter(([, value]) => value !== undefined);
  const entries = new Map(
    pairs.map(([name, value]) => [normalKey(name), fieldOf(value, key ? `${key}.${name}` : name)]),
  );
  return { kind: "mapping", key, line, entries, keyLines: new Map([...entries.keys()].map((name) => [name, line])) };
}

const PROSE_KEYS = ["name", "inventor", "note", "says", "hint", "fault", "title", "author"];

/** A field as plain data, from which `fieldOf` makes one that reads the same. */
export function dataOf(field: Field): Written {
  if (field.kind === "text") {
    const text = field.typed
      ? `${field.typed
          .map((line) => line.text.trim())
          .join("\n")
          .trim()}\n`
      : field.text;
    return /^(0|[1-9]\d{0,5})$/.test(text) ? Number(text) : text;
  }
  if (field.kind === "list") return field.items.map(dataOf);
  return Object.fromEntries(
    [...field.entries].map(([key, value]) => [
      key,
      PROSE_KEYS.includes(key) && value.kind === "text" ? (proseAt(field, key) ?? "").trim() : dataOf(value),
    ]),
  );
}

import { asItems, asText, type Field, type MappingField, normalKey, optional } from "../../notation/field.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { entriesAt, isBlank } from "./keys.ts";

const BY_NAME = ["clues", "answer", "hidden", "define", "rules"];

const mappingOf = (like: Field, entries: ReadonlyMap<string, Field>): MappingField => ({
  kind: "mapping",
  key: like.key,
  line: like.line,
  entries,
  keyLines: new Map(),
});
const textOf = ({ key, line }: Field, text: string): Field => ({ kind: "text", key, line, text });

/** A rule that is switched off stays in its file, where other rules can still ask about it. */
function switchedOff(id: string, rule: Field, isListed: (text: string) => boolean): Field {
  const text = rule.kind === "text" ? rule.text : "";
  const own =
    rule.kind === "mapping"
      ? rule.entries
      : new Map([[isBlank(rule) || isListed(text) ? "use" : "holds", textOf(rule, text || id)]]);
  return mappingOf(rule, new Map([...own, ["off", textOf(rule, "yes")]]));
}

/** One file that says what `parent` and then `child` do. `base` is what the parent builds on. */
export function merged(
  parent: MappingField,
  child: MappingField,
  base: Genre | undefined,
  isListed: (text: string) => boolean,
): MappingField {
  const entries = new Map([...parent.entries, ...child.entries]);
  const idsIn = (file: MappingField): Field[] =>
    [optional(file, "without") ?? []].flat().flatMap((field) => asItems(field, "[apart]"));
  const idOf = (item: Field): string => normalKey(asText(item).text);
  const inherited = new Map(entriesAt(parent, "rules").map(({ name, field }) => [name, field]));
  for (const key of BY_NAME.filter((each) => entries.has(each))) {
    const all = new Map(entriesAt(parent, key).map(({ name, field }) => [name, field]));
    for (const id of key === "rules" ? idsIn(child).map(idOf) : []) {
      const rule = inherited.get(id);
      if (rule) all.set(id, switchedOff(id, rule, isListed));
    }
    for (const { name, field } of entriesAt(child, key)) {
      const isInBase =
        [...(base?.grid ?? []), ...(base?.answer ?? [])].some((part) => part.name === name) ||
        base?.keys?.some(({ keys }) => keys.includes(name));
      if (field.kind === "text" && field.text.trim() === "none" && all.has(name) && !isInBase) all.delete(name);
      else all.set(name, field);
    }
    entries.set(key, mappingOf(entries.get(key) ?? child, all));
  }
  const without = [...idsIn(parent), ...idsIn(child).filter((item) => !inherited.has(idOf(item)))];
  if (without.length > 0) entries.set("without", { kind: "list", key: "without", line: child.line, items: without });
  else entries.delete("without");
  return { ...child, entries };
}

import { InputError } from "../../base/errors.ts";
import { quoted } from "../../base/words.ts";
import type { Field, MappingField } from "../../notation/field.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { findGenre } from "../genre-file.ts";
import { type ParsedDocument, readDocuments } from "../yaml.ts";
import { refined } from "./reading.ts";

/** What the user adds to an input that lacks it. */
export interface Supplement {
  readonly genre?: string;
  /** Each is `key=value`, with a YAML value. */
  readonly set?: readonly string[];
  /** With this, a link that is read only in part is refused, and the sentence tells how to go on all the same. */
  readonly howToSkip?: string;
  /** A sentence that tells the user how to supply a key, `genre` included. */
  sayHow(key: string): string;
}

/** A field as if all of it stood on one line. */
export function onLine(field: Field, line: number): Field {
  if (field.kind === "text") return { ...field, line, column: undefined, block: false };
  if (field.kind === "list") return { ...field, line, items: field.items.map((item) => onLine(item, line)) };
  const entries = new Map([...field.entries].map(([key, value]) => [key, onLine(value, line)]));
  return {
    ...field,
    line,
    entries,
    keyColumns: undefined,
    keyLines: new Map([...entries.keys()].map((key) => [key, line])),
  };
}

/** A document of one key, from `key=value`. */
function readSetting(setting: string): ParsedDocument {
  const [, key, value] = /^\s*([\w-]+)\s*=(.*)$/s.exec(setting) ?? [];
  if (!key) throw new InputError(`${quoted(setting)} should look like key=value, such as region-size=4.`);
  const lines = value.trim().split(/\r?\n/);
  // Bare rows are a layer. Anything else that spans lines is YAML's own.
  const opening = lines.length === 1 || /^[|>]/.test(lines[0]) ? [] : [/^([[{"']|- |\w+:)/.test(lines[0]) ? "" : "|"];
  const [document] = readDocuments(`${key}: ${[...opening, ...lines].join("\n  ")}\n`);
  if ("problem" in document) throw new InputError(`The value given for ${quoted(key)}: ${document.problem}`);
  return document;
}

const entriesOf = ({ root }: ParsedDocument): [string, Field][] => (root.kind === "mapping" ? [...root.entries] : []);

/** A supplement that has been checked, to lay over any number of documents. */
export class Overlay {
  readonly genre: Genre | undefined;
  readonly keys: ReadonlySet<string>;
  private readonly fields: ReadonlyMap<string, Field>;
  private readonly meta: unknown;

  constructor(
    { genre, set = [] }: Supplement,
    private readonly genres: readonly Genre[],
  ) {
    const settings = set.map(readSetting);
    const fields = new Map(settings.flatMap(entriesOf).map(([key, field]) => [key.toLowerCase(), field]));
    const typed = fields.get("genre");
    const name = genre ?? (typed?.kind === "text" ? typed.text : undefined);
    this.genre = name === undefined ? undefined : findGenre(name, genres);
    if (this.genre) fields.set("genre", { kind: "text", key: "genre", line: 0, text: this.genre.id });
    this.fields = fields;
    this.keys = new Set(fields.keys());
    this.meta = settings.findLast(({ meta }) => meta !== undefined)?.meta;
  }

  over(document: ParsedDocument): ParsedDocument {
    const { root, line } = document;
    if (root.kind !== "mapping" || this.fields.size === 0) return document;
    const [entries, keyLines] = [new Map(root.entries), new Map(root.keyLines)];
    for (const [key, field] of root.entries) {
      if (!this.keys.has(key.toLowerCase())) continue;
      if (key.toLowerCase() === "genre" && field.kind === "text")
        refined(findGenre(field.text, this.genres), this.genre);
      entries.delete(key);
      keyLines.delete(key);
    }
    for (const [key, field] of this.fields) {
      entries.set(key, onLine(field, line));
      keyLines.set(key, line);
    }
    const mapping: MappingField = { ...root, entries, keyLines };
    return { ...document, root: mapping, meta: this.meta ?? document.meta };
  }
}

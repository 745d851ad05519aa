import { quoted } from "../../base/words.ts";
import { KEYWORDS } from "../../language/parse.ts";
import { asItems, asText, type Field, type MappingField, normalKey, optional, reject } from "../../notation/field.ts";

export const GENRE_FORMAT = 1;

/** The keys by which a puzzle file changes the rules of its genre. */
export const TWIST_KEYS = ["name", "note", "clues", "hidden", "define", "numbers", "without", "rules"];
/** With these, a puzzle file states a whole genre. */
export const GENRE_KEYS = ["base", "inventor", "readings", "square", "answer", ...TWIST_KEYS];
export const GENRE_FILE_KEYS = ["format", "genre", ...GENRE_KEYS, "also-called", "example"];
export const PUZZLE_KEYS = [
  "genre",
  "format",
  "id",
  "title",
  "author",
  "source",
  "meta",
  "key",
  "solution",
  "progress",
];

const MOST_ENTRIES = 100;
const LONGEST_NAME = 40;

/** One entry of a mapping of names. */
export interface Entry {
  readonly name: string;
  readonly field: Field;
  readonly line: number;
}

/** The entries under a key. A list, or names with commas between them, will do where no name needs a value. */
export function entriesAt(file: MappingField, key: string): Entry[] {
  const field = optional(file, key);
  if (!field) return [];
  const ofMapping = ({ entries, keyLines }: MappingField): Entry[] =>
    [...entries].map(([name, value]) => ({ name, field: value, line: keyLines.get(name) ?? value.line }));
  const ofItem = (item: Field): Entry[] => {
    if (item.kind === "mapping") return ofMapping(item);
    const name = normalKey(asText(item).text.split("(")[0]);
    return [{ name, field: { ...item, key: `${key}.${name}` }, line: item.line }];
  };
  const all =
    field.kind === "mapping" ? ofMapping(field) : asItems(field, "[loop, apart]", /[,;](?![^(]*\))/).flatMap(ofItem);
  if (all.length > MOST_ENTRIES) reject(field, `the limit is ${MOST_ENTRIES} entries.`);
  const twice = all.find(({ name }, i) => all.findIndex((other) => other.name === name) < i);
  return twice
    ? reject(
        field,
        `${quoted(twice.name)} stands twice. Give each a name of its own, as in "my-name: ${twice.name}".`,
        twice.line,
      )
    : all;
}

export const isBlank = (field: Field): boolean => field.kind === "text" && field.text.trim() === "";

/** A name that expressions can use. */
export function checkName({ name, field, line }: Entry): string {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name) || name.length > LONGEST_NAME)
    reject(
      field,
      `${quoted(name)} cannot be a name. Use up to ${LONGEST_NAME} letters from a to z, digits and hyphens, and begin with a letter.`,
      line,
    );
  if ([...KEYWORDS, "this", "here", "keeps", "breaks"].includes(name))
    reject(field, `${quoted(name)} has a meaning in rules already. Choose another name.`, line);
  return name;
}

export function asYesOrNo(field: Field | undefined): boolean | undefined {
  const text = field && normalKey(asText(field).text);
  if (!field || /^(yes|true|no|false)$/.test(text ?? "")) return field && /^(yes|true)$/.test(text ?? "");
  return reject(field, 'this is "yes" or "no".');
}

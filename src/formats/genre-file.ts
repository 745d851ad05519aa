// Genre files, and the keys by which a puzzle file carries its own rules.

import { InputError, KeyFault } from "../base/errors.ts";
import { capitalised, quoted, suggestion } from "../base/words.ts";
import { GENRES } from "../genres/index.ts";
import { TOOLBOX } from "../genres/toolbox.ts";
import { dataOf, fieldOf } from "../notation/data.ts";
import {
  asMapping,
  asNumber,
  asText,
  type Field,
  type MappingField,
  normalKey,
  optional,
  reject,
  required,
} from "../notation/field.ts";
import type { Genre, GenreSource } from "../puzzle/genre.ts";
import { usedName } from "../rules/catalogue.ts";
import { aliasesIn, compile } from "../rules/compile/compile.ts";
import { GENRE_FILE_KEYS, GENRE_FORMAT, GENRE_KEYS, TWIST_KEYS } from "../rules/compile/keys.ts";
import { merged } from "../rules/compile/merge.ts";
import { locating } from "./locate.ts";
import { parsed, type SourceDocument } from "./yaml.ts";

export const NO_SUCH_GENRE = "There is no genre";

const plain = (text: string): string => normalKey(text).replace(/[-'’]/g, "");

/** Whether this is a genre's id or printed name, in any letter case. */
export const isCalled = (genre: Genre, name: string): boolean =>
  [genre.id, genre.name].map(plain).includes(plain(name));

export function findGenre(name: string, genres: readonly Genre[]): Genre {
  const genre =
    genres.find(({ id }) => id === name) ??
    genres.find((known) => isCalled(known, name)) ??
    genres.find(({ aliases = [] }) => aliases.map(plain).includes(plain(name)));
  if (genre) return genre;
  const ids = genres.map(({ id }) => id);
  const cause = `${NO_SUCH_GENRE} ${quoted(name)}.`;
  throw new KeyFault(
    cause + (suggestion(normalKey(name), ids) || ' "gridwright genres" lists them, and --plugin adds your own.'),
    `${cause} It may be that of a plug-in which this page has not loaded.`,
  );
}

function genreAt(field: Field, genres: readonly Genre[]): Genre {
  try {
    return findGenre(asText(field).text, genres);
  } catch (error) {
    throw error instanceof KeyFault ? new KeyFault(error.message, error.plain, field.line) : error;
  }
}

/** A question has an `answer` too, which is a number. */
const statesGenre = ({ entries }: MappingField): boolean =>
  entries.has("base") ||
  (entries.has("answer") && !entries.has("question") && ["rules", "clues"].some((key) => entries.has(key)));

/** Whether a document states a genre and holds no puzzle. */
export const isGenreFile = (document: SourceDocument): boolean =>
  "root" in document &&
  document.root.kind === "mapping" &&
  statesGenre(document.root) &&
  !["grid", "question"].some((key) => document.root.kind === "mapping" && document.root.entries.has(key));

const only = (file: MappingField, keys: readonly string[]): MappingField => ({
  ...file,
  entries: new Map([...file.entries].filter(([key]) => keys.includes(key) && optional(file, key))),
});

/** The same rules give the same genre, so that puzzles which carry them are known to belong together. */
const compiled = new WeakMap<object, Map<string, Genre>>();
const MOST_KEPT = 200;

interface Origin {
  readonly id: string;
  readonly name: string;
  /** Undefined for a genre that starts from nothing. */
  readonly parent: Genre | undefined;
  readonly isTwist: boolean;
}

/** What only a genre file says, and no puzzle carries. */
interface Extras {
  readonly aliases?: readonly string[];
  readonly example?: GenreSource["file"];
}

const isListed = (text: string): boolean =>
  [TOOLBOX.catalogue, TOOLBOX.rules].some((list) => list.has(usedName(text) ?? ""));

/** A file that builds on a user's genre takes that one's text in, so that it needs nothing installed. */
function genreOf(own: MappingField, { id, name, parent, isTwist }: Origin, { aliases, example }: Extras = {}): Genre {
  const inherited = parent?.source && !parent.source.isShipped ? parent.source : undefined;
  const base = inherited ? inherited.base : parent;
  const file = inherited
    ? merged(only(fieldOf({ ...inherited.file, name }) as MappingField, GENRE_KEYS), own, base, isListed)
    : own;
  // A twist of a genre that everyone has, or that is code, goes by that genre's id.
  const isWhole = !isTwist || file.entries.has("base") || file.entries.has("answer");
  const text = dataOf(
    only(
      file,
      GENRE_KEYS.filter((key) => key !== "base"),
    ),
  ) as GenreSource["file"];
  const written = {
    genre: id,
    ...(isWhole && base && { base: base.id }),
    ...text,
    ...(aliases && { "also-called": aliases }),
    ...(example && { example }),
  };
  const known = compiled.get(base ?? compiled) ?? new Map<string, Genre>();
  compiled.set(base ?? compiled, known);
  const key = JSON.stringify(written);
  const genre =
    known.get(key) ??
    compile(file, { id, name, aliases, example, source: { file: written, base, isShipped: false } }, TOOLBOX);
  known.delete(key);
  known.set(key, genre);
  for (const oldest of [...known.keys()].slice(0, -MOST_KEPT)) known.delete(oldest);
  return genre;
}

function wholeGenre(root: MappingField, genres: readonly Genre[], extras?: Extras): Genre {
  const field = asText(required(root, "genre"));
  const id = normalKey(field.text);
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id) || id.length > 60)
    reject(
      field,
      `${quoted(field.text)} cannot be an id. Use up to 60 letters from a to z, digits and hyphens, and put any other title under "name".`,
    );
  const base = optional(root, "base");
  // A shipped genre comes first, so that a file means the same whichever plug-ins are loaded.
  const parent = base && genreAt(base, [...GENRES, ...genres]);
  const name = id.split("-").map(capitalised).join(" ");
  const keys = GENRE_KEYS.filter((key) => key !== "answer" || !root.entries.has("question"));
  return genreOf(only(root, keys), { id, name, parent, isTwist: false }, extras);
}

/** The genre of a genre file. `genres` are those that it may build on. Its example is not read yet. */
export function readGenre(document: SourceDocument, genres: readonly Genre[]): Genre {
  const { root } = parsed(document);
  return locating(root, () => genreOfFile(root, genres));
}

function genreOfFile(root: Field, genres: readonly Genre[]): Genre {
  const version = root.kind === "mapping" ? optional(root, "format") : undefined;
  if (version && asNumber(version, 1) > GENRE_FORMAT)
    reject(version, `this Gridwright reads genre files up to format ${GENRE_FORMAT}. Upgrade Gridwright to open it.`);
  if (root.kind === "mapping" && root.entries.has("grid"))
    reject(root, 'This is a puzzle. A genre file has its example under "example".', root.keyLines.get("grid"));
  const file = asMapping(root, GENRE_FILE_KEYS);
  const example = optional(file, "example");
  if (example && example.kind !== "mapping")
    reject(example, 'a puzzle belongs here: its "grid" and its other keys, indented.');
  const named = optional(file, "genre");
  if (
    named?.kind === "text" &&
    !file.entries.has("base") &&
    !file.entries.has("answer") &&
    GENRES.some(({ id }) => id === normalKey(named.text))
  )
    reject(
      named,
      `to twist ${quoted(named.text)}, write "base: ${normalKey(named.text)}", and an id of your own under "genre".`,
    );
  return wholeGenre(file, genres, {
    aliases: aliasesIn(file),
    example: example && (dataOf(example) as GenreSource["file"]),
  });
}

/** The keys of a puzzle file that are about its genre. */
export const genreKeysOf = (root: MappingField): readonly string[] => (statesGenre(root) ? GENRE_KEYS : TWIST_KEYS);

/** The genre that a puzzle file names, with the file's own rules. */
export function genreOfPuzzle(root: MappingField, genres: readonly Genre[]): Genre {
  if (!root.entries.has("genre")) {
    const misspelt = [...root.keyLines].find(([key]) => suggestion(key, ["genre"]));
    if (misspelt) reject(root, `unknown key ${quoted(misspelt[0])}. Did you mean "genre"?`, misspelt[1]);
  }
  const stated = statesGenre(root) ? locating(root, () => wholeGenre(root, genres)) : twistIn(root, genres);
  if (!carriesRules(stated)) return stated;
  // One that is known has an example too.
  const key = rulesKey(stated);
  return genres.find((known) => known.id === stated.id && rulesKey(known) === key) ?? stated;
}

function twistIn(root: MappingField, genres: readonly Genre[]): Genre {
  const parent = genreAt(required(root, "genre"), genres);
  // A plug-in in code may have keys of its own with these names.
  const twist = only(
    root,
    TWIST_KEYS.filter((key) => !parent.keys?.some(({ keys }) => keys.includes(key))),
  );
  if (twist.entries.size === 0) return parent;
  const name = parent.name.endsWith(" variant") ? parent.name : `${parent.name} variant`;
  return locating(twist, () => genreOf(twist, { id: parent.id, name, parent, isTwist: true }));
}

/** A genre with the keys of a twist, such as `without` and `rules`. */
export const twistOf = (parent: Genre, keys: GenreSource["file"]): Genre =>
  twistIn(fieldOf({ ...keys, genre: parent.id }) as MappingField, [parent]);

/** Whether its puzzles' files state rules, and do not just name the genre. */
export const carriesRules = ({ source }: Genre): boolean => source?.isShipped === false;

/** Whether it is a plug-in in code or builds on one, so that its puzzles open only where that is loaded. */
export const needsPlugin = (genre: Genre): boolean =>
  !GENRES.includes(genre) && (!genre.source || (genre.source.base !== undefined && needsPlugin(genre.source.base)));

/** What a puzzle file says of its genre: its id, and its rules unless every copy of Gridwright has them or they are code. */
export function rulesFileOf({ id, source }: Genre): GenreSource["file"] {
  if (!source || source.isShipped) return { genre: id };
  const { example: _example, "also-called": _aliases, ...file } = source.file;
  return file;
}

/** Equal for genres whose puzzles share a rule sheet. An id is not, since a twist has that of its base. */
export function rulesKey(genre: Genre): string {
  const file = rulesFileOf(genre);
  return JSON.stringify(["genre", ...GENRE_KEYS].map((key) => file[key]));
}

/** The genre file that states a genre. A twist gets an id of its own there. */
export function genreFileOf({ id, name, source }: Genre): GenreSource["file"] {
  if (!source) throw new InputError(`${name} is written in code. A genre file can build on it with "base: ${id}".`);
  const { file } = source;
  const isTwist = !("base" in file || "answer" in file);
  return {
    format: GENRE_FORMAT,
    ...(isTwist && { genre: id, base: id }),
    ...file,
    ...(isTwist && { genre: `${id}-variant` }),
  };
}

/** For a user's genre that takes the id of a built-in one. */
export function standInWarning(genre: Genre): string | undefined {
  if (!GENRES.some((shipped) => shipped.id === genre.id && shipped !== genre)) return undefined;
  const elsewhere = carriesRules(genre) ? "" : " Its files and links get the built-in rules wherever it is not loaded.";
  return `It takes the place of the built-in genre ${quoted(genre.id)}, so every puzzle of that genre is judged by its rules.${elsewhere} Give it another id to keep both.`;
}

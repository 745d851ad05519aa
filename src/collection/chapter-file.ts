import { InputError } from "../base/errors.ts";
import { listed, quoted } from "../base/words.ts";
import { findGenre, isCalled, rulesKey } from "../formats/genre-file.ts";
import { isLink } from "../formats/links/recognise.ts";
import { markdownAt } from "../formats/markdown.ts";
import { readSource, readSources, SOURCE_KEYS, type Surroundings } from "../formats/named-files.ts";
import { examplePuzzle } from "../formats/puzzle-file.ts";
import {
  asChoice,
  asItems,
  asMapping,
  asText,
  type Field,
  type MappingField,
  normalKey,
  optional,
  reject,
} from "../notation/field.ts";
import { lineAt } from "../notation/prose.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { rulesOf } from "../puzzle/rule-sentences.ts";
import { UNKNOWN_INVENTOR } from "../rules/compile/compile.ts";
import { readLinks, readWording } from "./chapter-prose.ts";
import { type Chapter, type Illustration, type Item, LABELS } from "./collection.ts";
import { type Legend, readSigns } from "./marks.ts";

export const CHAPTER_KEYS = [
  "genre",
  "title",
  "inventor",
  "date",
  "marks",
  "commentary",
  "links",
  "rules",
  "illustrations",
  "example",
  "puzzles",
];
export const ITEM_KEYS = [...SOURCE_KEYS, "caption"];
export const ILLUSTRATION_KEYS = [...ITEM_KEYS, "label", "rule"];

export interface ReadChapter extends Chapter {
  /** The example is the genre's own, and the author did not ask for it. */
  readonly hasStockExample: boolean;
}

/** One thing will do for a list of one. */
const itemsOf = (field: Field | undefined): readonly Field[] =>
  field?.kind === "list" ? field.items : field ? [field] : [];

export function readChapter(field: Field, number: number, legend: Legend, around: Surroundings): ReadChapter {
  const entry = asMapping(field, CHAPTER_KEYS);
  const named = optional(entry, "genre");
  const puzzles: Item[] = [];
  const known = named && knownGenre(named, around);
  for (const item of itemsOf(optional(entry, "puzzles"))) {
    const usual = known instanceof InputError ? puzzles[0]?.puzzle.genre : (known ?? puzzles[0]?.puzzle.genre);
    const source = sourceAt(item, ITEM_KEYS);
    if (known instanceof InputError && !usual && lacksGenre(source)) throw known;
    const caption = markdownAt(source, "caption");
    puzzles.push(
      ...readSources(...under(usual, source, around)).map((read) => ({ ...read, line: source.line, caption })),
    );
  }
  if (puzzles.length === 0) reject(entry, 'this genre has no "puzzles".');
  const genre = genreOf(puzzles, named && asText(named).text, known);
  const itemAt = (source: MappingField): Item => {
    const item = readSource(...under(genre, source, around));
    return belonging({ ...item, line: source.line, caption: markdownAt(source, "caption") }, genre);
  };
  for (const item of puzzles) belonging(item, genre);
  const [wording, example] = [optional(entry, "rules"), optional(entry, "example")];
  const stock = example ? undefined : examplePuzzle(genre);
  const isDeclined = example?.kind === "text" && /^(no|none|false)$/.test(normalKey(example.text));
  return {
    number,
    title: lineAt(entry, "title") ?? genre.name,
    genre,
    inventor:
      lineAt(entry, "inventor") ??
      (!genre.source?.isShipped && genre.inventor === UNKNOWN_INVENTOR ? undefined : genre.inventor),
    date: lineAt(entry, "date"),
    signs: readSigns(optional(entry, "marks"), legend),
    commentary: [...markdownAt(entry, "commentary"), ...readLinks(optional(entry, "links"))],
    wording: wording && readWording(wording),
    illustrations: itemsOf(optional(entry, "illustrations")).map((item) => {
      const source = sourceAt(item, ILLUSTRATION_KEYS);
      return labelled({ ...itemAt(source), place: `${around.name}:${source.line}` }, source);
    }),
    example:
      example && !isDeclined
        ? itemAt(sourceAt(example, ITEM_KEYS))
        : stock && { puzzle: stock, place: `${around.name}:${entry.line}`, line: entry.line, caption: [] },
    hasStockExample: stock !== undefined,
    puzzles,
  };
}

/** The error counts only if no puzzle brings a genre of that name along. */
function knownGenre(field: Field, { genres }: Surroundings): Genre | InputError {
  const { text } = asText(field);
  try {
    return findGenre(text, genres);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return new InputError(error.message, field.line);
  }
}

/** Puzzles that all carry one twist make that the genre. */
function genreOf(puzzles: readonly Item[], name: string | undefined, known: Genre | InputError | undefined): Genre {
  const genres = puzzles.map(({ puzzle }) => puzzle.genre);
  if (name === undefined || !known) return genres[0];
  const called = genres.find((genre) => isCalled(genre, name));
  if (known instanceof InputError) {
    if (called) return called;
    throw known;
  }
  return called && genres.every((genre) => rulesKey(genre) === rulesKey(called)) ? called : known;
}

/** A path will do for a mapping with only `file`. */
function sourceAt(field: Field, keys: readonly string[]): MappingField {
  if (field.kind === "mapping" && field.entries.has("grid"))
    reject(field, 'write "puzzle:" above the "grid" and the puzzle\'s other keys, and indent them.');
  if (field.kind !== "text") return asMapping(field, keys);
  if (!field.text.trim()) reject(field, "this item is empty.");
  if (isLink(field.text)) reject(field, 'a puzzle file belongs here. "gridwright convert" makes one of a link.');
  return {
    kind: "mapping",
    key: field.key,
    line: field.line,
    entries: new Map([["file", field]]),
    keyLines: new Map(),
  };
}

function lacksGenre(source: MappingField): boolean {
  const puzzle = optional(source, "puzzle");
  return puzzle?.kind === "mapping" && !puzzle.entries.has("genre");
}

/** A puzzle in place that names no genre is one of `genre`. */
function under(genre: Genre | undefined, source: MappingField, around: Surroundings): [MappingField, Surroundings] {
  const puzzle = optional(source, "puzzle");
  if (!genre || puzzle?.kind !== "mapping" || !lacksGenre(source)) return [source, around];
  const entries = new Map(puzzle.entries).set("genre", {
    kind: "text",
    key: "genre",
    line: puzzle.line,
    text: genre.id,
  });
  return [
    { ...source, entries: new Map(source.entries).set("puzzle", { ...puzzle, entries }) },
    { ...around, genres: [genre, ...around.genres] },
  ];
}

/** A variant may stand with its genre, but what has no rule in common was put there by mistake. */
function belonging(item: Item, genre: Genre): Item {
  const [own, usual] = [item.puzzle.genre, rulesOf(genre)];
  if (own.id === genre.id || rulesOf(own).some((sentence) => usual.includes(sentence))) return item;
  throw new InputError(
    `This is a ${own.name}, not a ${genre.name}. Give it an entry of its own under "genres".`,
    item.line,
  );
}

function labelled(item: Item, source: MappingField): Illustration {
  const [label, named] = [optional(source, "label"), optional(source, "rule")];
  const { genre, attached } = item.puzzle;
  if (label && !attached.solution && !attached.progress)
    reject(label, 'there is nothing to judge. Draw the marks under the puzzle\'s "solution" or "progress".');
  if (named && !label) reject(named, 'give a "label" too, which says whether this rule is kept.');
  const ruleAt = (field: Field): Rule => {
    const id = normalKey(asText(field).text);
    const ids = listed(genre.rules.map((rule) => rule.id));
    return (
      genre.rules.find((rule) => rule.id === id) ??
      reject(field, `${genre.name} has no rule ${quoted(id)}. It has ${ids}.`)
    );
  };
  return { ...item, label: label && asChoice(label, LABELS), rules: named && asItems(named, "[loop]").map(ruleAt) };
}

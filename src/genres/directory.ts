// How genres are grouped and searched, wherever they are listed. It needs no rules, so the first page can load it.
import { distance } from "fastest-levenshtein";
import { groupBy } from "../base/lists.ts";
import { quoted } from "../base/words.ts";
import type { AnswerKind, Genre } from "../puzzle/genre.ts";
import type { Collection } from "./index.ts";

/** By kind of answer, in the order in which they are shown. */
const TITLES = {
  shading: "Shading",
  objects: "Objects",
  numbers: "Numbers",
  lines: "Loops and lines",
  regions: "Regions",
  other: "Other answers",
};

type Kind = keyof typeof TITLES;

const KINDS: Readonly<Record<AnswerKind, Kind>> = {
  cells: "shading",
  options: "objects",
  numbers: "numbers",
  "cell-lines": "lines",
  "dot-lines": "lines",
  bridges: "lines",
  hops: "lines",
  loops: "lines",
  regions: "regions",
  "sized-regions": "regions",
  polygons: "regions",
  reply: "other",
};

const LONGEST_SEARCH = 100;
/** Fewer letters than this are in the middle of too many names, and are one slip away from too many. */
const LEAST_FOR_GUESS = 4;

/** What a list of genres knows of one, as plain data. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly inventor: string;
  readonly aliases: readonly string[];
  readonly kind: Kind;
  readonly collection: Omit<Collection, "genres">;
}

export interface Section<Item> {
  readonly title: string;
  readonly items: readonly Item[];
}

function kindOf({ answer }: Genre): Kind {
  const layer = answer.find(({ implied }) => !implied) ?? answer[0];
  return layer.object ? "objects" : (KINDS[layer.kind] ?? "other");
}

export function listingOf(genre: Genre, { title, label, isBooklet }: Listing["collection"]): Listing {
  const { id, name, inventor, aliases = [] } = genre;
  return { id, name, inventor, aliases, kind: kindOf(genre), collection: { title, label, isBooklet } };
}

export const listingsOf = (collections: readonly Collection[]): Listing[] =>
  collections.flatMap((collection) => collection.genres.map((genre) => listingOf(genre, collection)));

/** The shipped genres by kind of answer. A user's collection stays a section, before or after them as it was given. */
export function grouped<Item extends Listing>(items: readonly Item[]): Section<Item>[] {
  const collections = [...groupBy(items, ({ collection }) => collection.title)];
  const isShipped = ([, [first]]: [string, Item[]]): boolean => first.collection.label !== undefined;
  const shipped = collections
    .filter(isShipped)
    .flatMap(([, own]) => own.toSorted((a, b) => a.name.localeCompare(b.name, "en")));
  const byKind = Object.entries(TITLES)
    .map(([kind, title]) => ({ title, items: shipped.filter((item) => item.kind === kind) }))
    .filter((section) => section.items.length > 0);
  const first = collections.findIndex(isShipped);
  return collections.flatMap((entry, i) =>
    i === first ? byKind : isShipped(entry) ? [] : { title: entry[0], items: entry[1] },
  );
}

const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const squeezed = (text: string): string => wordsOf(text).join("");

/** The searches that each give a group of several: the kinds of answer, and the shipped collections. */
export function groupNames(items: readonly Listing[]): string[] {
  const kinds = Object.entries(TITLES).filter(([kind]) => items.filter((item) => item.kind === kind).length > 1);
  return [...kinds.map(([, title]) => title), ...new Set(items.flatMap(({ collection }) => collection.label ?? []))];
}

/** The group that a search names, if it does. */
function groupNamed<Item extends Listing>(items: readonly Item[], search: string): Section<Item> | undefined {
  const isNamed = (...names: string[]): boolean => names.some((name) => squeezed(name) === squeezed(search));
  const ofKind = items.filter(({ kind }) => isNamed(kind, TITLES[kind]));
  if (ofKind.length > 0) return { title: TITLES[ofKind[0].kind], items: grouped(ofKind).flatMap((own) => own.items) };
  const collected = items.filter(({ collection }) => isNamed(collection.label ?? collection.title));
  return collected.length > 0 ? { title: collected[0].collection.title, items: collected } : undefined;
}

/** The best first: by a whole name, its start, words that begin as those typed, and last its middle. Failing all, by a slip. */
function matching<Item extends Listing>(items: readonly Item[], search: string): Item[] {
  const [words, typed] = [wordsOf(search), squeezed(search)];
  const namesOf = ({ id, name, aliases }: Item): string[] => [id, name, ...aliases];
  const named = (test: (name: string) => boolean): Item[] =>
    items.filter((item) => namesOf(item).map(squeezed).some(test));
  const worded = (textsOf: (item: Item) => string[]): Item[] =>
    items.filter((item) => {
      const own = textsOf(item).flatMap(wordsOf);
      return words.every((word) => own.some((each) => each.startsWith(word)));
    });
  const mayGuess = typed.length >= LEAST_FOR_GUESS;
  const found = new Set([
    ...items.filter(({ name }) => name.toLowerCase() === search.toLowerCase()),
    ...named((name) => name === typed),
    ...named((name) => name.startsWith(typed)),
    ...worded(namesOf),
    ...worded((item) => [
      ...namesOf(item),
      item.inventor,
      TITLES[item.kind],
      item.collection.title,
      item.collection.label ?? "",
    ]),
    ...named((name) => mayGuess && name.includes(typed)),
  ]);
  return found.size > 0 ? [...found] : named((name) => mayGuess && distance(name, typed) <= typed.length / 3);
}

/** What a search finds, which may be nothing. Undefined for one that asks for nothing in particular. */
export function found<Item extends Listing>(items: readonly Item[], text: string): Section<Item> | undefined {
  const search = text.trim().slice(0, LONGEST_SEARCH);
  if (squeezed(search) === "") return undefined;
  const group = groupNamed(items, search);
  if (group) return group;
  const matches = matching(items, search);
  return {
    title: `${matches.length > 0 ? "Genres that match" : "No genre matches"} ${quoted(search)}`,
    items: matches,
  };
}

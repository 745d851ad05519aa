// The changes that the panel's menus make to a puzzle's rules.
import { carriesRules, rulesFileOf } from "../../../formats/genre-file.ts";
import { dataOf, fieldOf, type Written } from "../../../notation/data.ts";
import { asItems, asText, type MappingField, normalKey } from "../../../notation/field.ts";
import type { ClueKey, Genre } from "../../../puzzle/genre.ts";
import { shapeRuleIds } from "../../../rules/compile/compile.ts";
import { entriesAt } from "../../../rules/compile/keys.ts";
import { idFor, isWhole } from "../../own/genre-file.ts";
import { genreIfSound, type RulesFile } from "./rules-text.ts";

type Entries = Readonly<Record<string, Written>>;

const isMapping = (value: Written | undefined): value is Entries => typeof value === "object" && !Array.isArray(value);
const less = (entries: Entries, name: string): Entries =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => key !== name));

/** What the genre's file builds on. A genre without a file of the user's is its own base. */
const baseOf = (genre: Genre): Genre | undefined => (carriesRules(genre) ? genre.source?.base : genre);

/** By name, in whichever form the file lists them. */
const entriesIn = (file: RulesFile, key: "rules" | "clues"): Entries =>
  Object.fromEntries(entriesAt(fieldOf(file) as MappingField, key).map(({ name, field }) => [name, dataOf(field)]));

/** The order in which rules read best. */
const ORDER = "genre name base inventor note readings square clues answer hidden numbers define without rules".split(
  " ",
);

const changed = (entries: Entries, name: string, value: Written | undefined): Entries =>
  value === undefined ? less(entries, name) : { ...entries, [name]: value };

export const withValue = (file: RulesFile, key: string, value: Written | undefined): RulesFile =>
  Object.fromEntries(Object.entries(changed(file, key, value)).sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b)));

function withEntry(file: RulesFile, key: "rules" | "clues", name: string, value: Written | undefined): RulesFile {
  const entries = changed(entriesIn(file, key), name, value);
  // A file with an answer and nothing else would not be taken for a genre.
  return withValue(file, key, Object.keys(entries).length > 0 || "answer" in file ? entries : undefined);
}

const droppedIn = ({ without }: RulesFile): string[] =>
  without ? asItems(fieldOf(without), "").map((item) => normalKey(asText(item).text)) : [];

function withDropped(file: RulesFile, id: string, isDropped: boolean): RulesFile {
  const ids = [...droppedIn(file).filter((other) => other !== id), ...(isDropped ? [id] : [])];
  return withValue(file, "without", ids.length > 0 ? ids : undefined);
}

function switchedOn(file: RulesFile, id: string): RulesFile {
  const own = entriesIn(file, "rules")[id];
  return withDropped(isMapping(own) && "off" in own ? withEntry(file, "rules", id, less(own, "off")) : file, id, false);
}

export function withRuleSwitched(genre: Genre, id: string, isOn: boolean): RulesFile {
  const file = rulesFileOf(genre);
  if (isOn) return switchedOn(file, id);
  const own = entriesIn(file, "rules")[id];
  if (own === undefined || !baseOf(genre)?.rules.some((rule) => rule.id === id)) return withDropped(file, id, true);
  // `without` would drop only the base's rule, whose place this one takes.
  const isUse = /^\s*[\w-]*\s*(\(.*\))?\s*$/s.test(`${own}`);
  const forms: Entries[] = isMapping(own) ? [own] : [...(isUse ? [{ use: own || id }] : []), { holds: own }];
  const files = forms.map((form) => withEntry(file, "rules", id, { ...form, off: "yes" }));
  return files.find(genreIfSound) ?? files[0];
}

/** `wanted`, or the same with a number if that is taken. */
export function freeName(wanted: string, taken: readonly string[], count = 1): string {
  const name = count > 1 ? `${wanted}-${count}` : wanted;
  return taken.includes(name) ? freeName(wanted, taken, count + 1) : name;
}

export function withRule(genre: Genre, wanted: string, rule: Written): { file: RulesFile; id: string } {
  const file = rulesFileOf(genre);
  const ids = [...(baseOf(genre)?.rules ?? []), ...genre.rules].map(({ id }) => id);
  const id = freeName(wanted, [...ids, ...Object.keys(entriesIn(file, "rules"))]);
  return { file: withEntry(file, "rules", id, rule), id };
}

export function withoutRule(genre: Genre, id: string): RulesFile {
  const file = withEntry(rulesFileOf(genre), "rules", id, undefined);
  return baseOf(genre)?.rules.some((rule) => rule.id === id) ? file : withDropped(file, id, false);
}

export const withClue = (genre: Genre, name: string, phrase: string | undefined): RulesFile =>
  withEntry(rulesFileOf(genre), "clues", name, phrase);

/** A whole genre's id follows its name, so that keeping it under another name replaces nothing. */
export function withName(genre: Genre, name: string): RulesFile {
  const file = withValue(rulesFileOf(genre), "name", name || undefined);
  return isWhole(genre) && name ? { ...file, genre: idFor(name) } : file;
}

export interface RuleRow {
  readonly id: string;
  readonly sentence: string;
  readonly isOn: boolean;
  /** The puzzle's file states it, so it can be deleted. */
  readonly isOwn: boolean;
  /** It comes with a layer or with the numbers' disguise, and cannot be switched off. */
  readonly isFixed: boolean;
}

/** All rules, with those that are switched off in their places. */
export function ruleRows(genre: Genre): RuleRow[] {
  const file = rulesFileOf(genre);
  const own = Object.keys(entriesIn(file, "rules"));
  const inherited = baseOf(genre)?.rules ?? [];
  const ids = new Set([...inherited.map(({ id }) => id), ...own, ...genre.rules.map(({ id }) => id)]);
  return [...ids].map((id) => {
    const [isOwn, isIt] = [own.includes(id), (rule: { id: string }): boolean => rule.id === id];
    const on = genre.rules.find(isIt);
    const rule = on ?? (isOwn ? genreIfSound(switchedOn(file, id))?.rules : inherited)?.find(isIt);
    const isFixed = shapeRuleIds(genre).includes(id) || !(isOwn || inherited.some(isIt));
    return { id, sentence: rule?.sentence ?? id, isOn: on !== undefined, isOwn, isFixed };
  });
}

export interface ClueRow {
  readonly name: string;
  readonly meaning: string;
  readonly isOn: boolean;
  /** The base has no clue of this name. */
  readonly isOwn: boolean;
}

/** The other keys belong to rules in code, which cannot do without them. */
const isKindOfClue = ({ editing }: ClueKey): boolean =>
  !["text", "choice", "example"].includes(editing?.kind ?? "text");

/** By the names that `clues` knows them by. */
function clueMeanings({ grid, keys = [] }: Genre): [string, string][] {
  return [
    ...grid.flatMap(({ name, meaning }): [string, string][] => (name ? [[name, meaning]] : [])),
    ...keys
      .filter(isKindOfClue)
      .map(({ keys: [name], editing }): [string, string] => [editing?.kind === "outside" ? "outside" : name, ""]),
  ];
}

export function clueRows(genre: Genre): ClueRow[] {
  const base = baseOf(genre);
  const [inherited, own] = [new Map(base && clueMeanings(base)), entriesIn(rulesFileOf(genre), "clues")];
  return [...new Set([...inherited.keys(), ...Object.keys(own)])].map((name) => {
    const stated = own[name];
    const phrase = `${(isMapping(stated) ? stated.is : stated) ?? ""}`;
    const meaning = (phrase !== "none" && phrase) || inherited.get(name) || "";
    return { name, meaning: meaning === name ? "" : meaning, isOn: phrase !== "none", isOwn: !inherited.has(name) };
  });
}

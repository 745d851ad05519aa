// What may be typed at a place in a puzzle's rules. It goes by the lines alone, since the text is half finished.
import { LAYER_PHRASES } from "../../../answers/declare.ts";
import { CLUE_PHRASES } from "../../../clues/declare.ts";
import { KEYWORDS } from "../../../language/parse.ts";
import { vocabularyOf } from "../../../language/vocabulary.ts";
import type { Phrase } from "../../../notation/phrases.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { CATALOGUE } from "../../../rules/catalogue.ts";
import { GENRE_KEYS, TWIST_KEYS } from "../../../rules/compile/keys.ts";
import { RULE_KEYS } from "../../../rules/compile/rules.ts";
import { DISGUISES } from "../../../rules/compile/unknowns.ts";
import { allGenres } from "../../genres.ts";
import { isWhole } from "../../own/genre-file.ts";
import { ruleRows } from "./edits.ts";
import { plainly } from "./menus.ts";

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** What is put in, if that is not the label. */
  readonly apply?: string;
}

const PROSE_KEYS = ["name", "note", "inventor", "readings", "says", "hint", "fault", "means", "shows", "look"];
const PHRASES: Readonly<Record<string, readonly Phrase[] | undefined>> = {
  clues: CLUE_PHRASES,
  answer: LAYER_PHRASES,
  hidden: LAYER_PHRASES,
  numbers: DISGUISES,
};

const asKeys = (keys: readonly string[]): Completion[] => keys.map((label) => ({ label, apply: `${label}: ` }));
const listedRules = (): Completion[] =>
  [...CATALOGUE].map(([label, { says }]) => ({ label, detail: says.replaceAll("$", "") }));

/** Each of a genre's words once, with its likeliest meaning. */
export function wordsOf(genre: Genre): Completion[] {
  const { words } = vocabularyOf(genre);
  return words
    .filter((word) => words.find(({ name }) => name === word.name) === word)
    .map(({ name, means = "" }) => ({ label: name, detail: plainly(means) }));
}

/** `before` is the text up to the cursor, and `typed` the end of it that an option replaces. */
export function completionsAt(before: string, genre: Genre): { typed: string; options: Completion[] } {
  const lines = before.split("\n");
  const line = lines[lines.length - 1];
  const section = lines.map((each) => /^([\w-]+):/.exec(each)?.[1]).findLast(Boolean) ?? "";
  const typed = /[\w-]*$/.exec(line)?.[0] ?? "";
  const offer = (options: Completion[]): { typed: string; options: Completion[] } => ({ typed, options });
  if (/(^|\s)#/.test(line)) return offer([]);
  if (line === typed) return offer(asKeys(["genre", ...(isWhole(genre) ? GENRE_KEYS : TWIST_KEYS)]));
  const key = [...line.matchAll(/([\w-]+):(?= |$)/g)].at(-1)?.[1];
  if (PROSE_KEYS.includes(key ?? section)) return offer([]);
  if (section === "genre" || section === "base") return offer(allGenres().map(({ id }) => ({ label: id })));
  if (section === "without") return offer(ruleRows(genre).map(({ id, sentence }) => ({ label: id, detail: sentence })));
  const phrases = PHRASES[section];
  if (phrases) {
    const options = phrases.map(({ phrase, description }) => ({ label: phrase, detail: plainly(description) }));
    return key ? { typed: (/[^:,{[]*$/.exec(line)?.[0] ?? "").trimStart(), options } : offer([]);
  }
  const words = [...wordsOf(genre), ...KEYWORDS.map((label) => ({ label }))];
  if (section !== "rules") return offer(key ? words : []);
  // At the depth of the first rule, a new line holds the id of another.
  const depthOfIds = /^rules:.*\n(?:\s*\n)*( *)/m.exec(before)?.[1].length ?? 0;
  if (!key)
    return offer(
      /^[\s-]*$/.test(line.slice(0, line.length - typed.length))
        ? line.search(/\S|$/) > depthOfIds
          ? asKeys(RULE_KEYS)
          : []
        : words,
    );
  const startsValue = line
    .slice(0, line.length - typed.length)
    .trimEnd()
    .endsWith(":");
  if (!startsValue || (RULE_KEYS.includes(key) && key !== "use")) return offer(words);
  return offer(key === "use" ? listedRules() : [...listedRules(), ...words]);
}

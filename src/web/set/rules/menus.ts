// What the panel offers to add: the catalogue's rules that suit a genre, and the kinds of clue.
import { vocabularyOf } from "../../../language/vocabulary.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { CATALOGUE } from "../../../rules/catalogue.ts";
import { withRule } from "./edits.ts";
import { genreIfSound, type RulesFile } from "./rules-text.ts";

const STATES_OF_CELLS = ["shaded", "unshaded", "visited", "turns", "inside", "empty", "open"];
const PLACES = ["rows", "columns", "boxes", "areas", "regions"];

export interface Parameter {
  readonly name: string;
  /** Absent for a number, which is typed. */
  readonly choices?: readonly string[];
}

export interface Offer {
  readonly name: string;
  readonly sentence: string;
  readonly parameters: readonly Parameter[];
  /** One for each parameter. With these the rule is sound, and one that the genre lacks. */
  readonly values: readonly string[];
}

/** The genre's rules with one of the catalogue, and that rule's sentence unless it has a fault. */
export function withListedRule(
  genre: Genre,
  name: string,
  values: readonly string[],
): { file: RulesFile; sentence?: string } {
  const { file, id } = withRule(genre, name, values.length > 0 ? `${name}(${values.join(", ")})` : name);
  return { file, sentence: genreIfSound(file)?.rules.find((rule) => rule.id === id)?.sentence };
}

function choicesFor(genre: Genre, parameter: string, usual: string): string[] | undefined {
  if (/^\d+$/.test(usual)) return undefined;
  const mayBeEmpty = genre.answer.some((layer) => layer.mayBeEmpty);
  const words = vocabularyOf(genre)
    .words.filter(({ name, takes }) => takes[0] !== "dot" && (name !== "empty" || mayBeEmpty))
    .map(({ name }) => name);
  const [clues, keys] = [genre.grid.map(({ name = "" }) => name), (genre.keys ?? []).map((key) => key.keys[0])];
  const objects = genre.answer.flatMap(({ object }) => object ?? []);
  const others = { cells: [...objects, ...STATES_OF_CELLS], clues, places: [...PLACES, ...keys] }[parameter] ?? [];
  return [...new Set([usual, ...others])].filter((word) => words.includes(word));
}

export function offersFor(genre: Genre): Offer[] {
  const isNew = (sentence: string | undefined): sentence is string =>
    sentence !== undefined && !genre.rules.some((rule) => rule.sentence === sentence);
  const hasOutside = genre.keys?.some(({ editing }) => editing?.kind === "outside");
  return [...CATALOGUE].flatMap(([name, { takes = {}, ...rule }]) => {
    // These rules are sound in other genres too, but say nothing of use there.
    if (name === "visits-all" && !genre.answer.some(({ kind }) => kind === "cell-lines")) return [];
    if (!hasOutside && "each" in rule && rule.each?.startsWith("outside")) return [];
    const parameters = Object.entries(takes).map(([own, usual]) => ({
      name: own,
      choices: choicesFor(genre, own, `${usual}`),
    }));
    if (parameters.some(({ choices }) => choices?.length === 0)) return [];
    const usual = parameters.map(({ name: own, choices }) => choices?.[0] ?? `${takes[own]}`);
    // Every cell is open, so that is no state to fall back on.
    const firsts = parameters[0]?.choices?.filter((word) => word !== "open" || word === takes[parameters[0].name]);
    for (const values of firsts?.map((word) => usual.with(0, word)) ?? [usual]) {
      const { sentence } = withListedRule(genre, name, values);
      if (isNew(sentence)) return { name, sentence, parameters, values };
    }
    return [];
  });
}

const CLUE_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^outside/, "outside"],
  [/setting/, "amount"],
  [/^areas/, "regions"],
  [/pairs/, "marks"],
  [/^lines/, "paths"],
  [/^list/, "numbers"],
  [/arrow/, "arrow"],
  [/^(circled )?number/, "number"],
];

/** A name for a new kind of clue, by which rules will know it. */
export const clueNameFor = (phrase: string): string =>
  CLUE_NAMES.find(([pattern]) => pattern.test(phrase))?.[1] ?? phrase.replace(/^any /, "").split(" ")[0];

/** The manual's marks round a token mean nothing in a menu. */
export const plainly = (description: string): string => description.replaceAll("`", '"');

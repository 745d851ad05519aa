import { printable, quoted, suggestion } from "../base/words.ts";
import { asMapping, asText, type Field, optional, reject, required } from "./field.ts";
import { plainText } from "./spelling.ts";

/** One way to declare a clue or an answer layer, as an example of it. */
export interface Phrase {
  readonly phrase: string;
  readonly description: string;
}

/** A phrase on its own, or under `is` in a mapping with some details. */
export interface Declaration {
  readonly text: string;
  readonly field: Field;
  detail(key: string): Field | undefined;
}

const LONGEST_PHRASE = 200;

export function shortText(field: Field, longest = LONGEST_PHRASE): string {
  const text = printable(asText(field).text).replace(/\s+/g, " ");
  return [...text].length > longest ? reject(field, `${quoted(text)} is longer than ${longest} characters.`) : text;
}

/** Capitals and a full stop mean nothing, except in the tokens that some phrases end with. */
function asListed(phrase: string): string {
  const [, words, tokens] = /^((?:implied |outside )?(?:symbol|token|one of) )(.*)$/i.exec(phrase) ?? [];
  return words ? words.toLowerCase() + tokens : phrase.toLowerCase().replace(/\.$/, "");
}

export function readDeclaration(whole: Field, details: readonly string[]): Declaration {
  const mapping = whole.kind === "mapping" ? asMapping(whole, ["is", ...details]) : undefined;
  const field = mapping ? required(mapping, "is") : whole;
  return { text: asListed(plainText(shortText(field))), field, detail: (key) => mapping && optional(mapping, key) };
}

export function rejectPhrase({ text, field }: Declaration, noun: string, known: readonly Phrase[]): never {
  const phrases = known.map(({ phrase }) => phrase);
  const advice = suggestion(text, phrases) || ` These are: ${phrases.join(", ")}.`;
  return reject(field, `${quoted(text)} is no kind of ${noun}.${advice}`);
}

export const phrasesOf = (rows: Readonly<Record<string, string>>): readonly Phrase[] =>
  Object.entries(rows).map(([phrase, description]) => ({ phrase, description }));

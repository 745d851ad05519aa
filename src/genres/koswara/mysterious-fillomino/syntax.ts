import { InputError } from "../../../base/errors.ts";
import { quoted, suggestion } from "../../../base/words.ts";
import { non, type Property } from "../../../language/shapes/property.ts";
import { wholeNumber } from "../../../notation/field.ts";
import { plainText } from "../../../notation/spelling.ts";
import { every, no } from "./classes.ts";
import { allPairs, somePair } from "./pairs.ts";
import { allOf, type Restriction } from "./restriction.ts";
import { ARRANGEMENTS, CONTACTS, PROPERTIES, RELATIONS, type Vocabulary, WHOLES, type Word } from "./vocabulary.ts";

const QUANTIFIERS = ["every", "no"];
const MODES = ["always", "never", "sometimes"];
const LARGEST_PARAMETER = 999;
const MOST_PARTS = 8;
const FORMS =
  'Write a name such as "sentry", or a phrase such as "every snake", "no odd is rectangle", "odd connected" or "adjacent never same-parity".';

const ending = (word: string): number | undefined => wholeNumber(/-(\d+)$/.exec(word)?.[1] ?? "");

/** All the words of a vocabulary, with the number of `like`, or the nearest allowed, in those that take one. */
function wordsLike<Meaning extends Word>({ words, families }: Vocabulary<Meaning>, like: string): Meaning[] {
  const value = Math.min(LARGEST_PARAMETER, ending(like) ?? 2);
  return [...words, ...families.map(({ least, make }) => make(Math.max(least, value)))];
}

function refuse(word: string, noun: string, known: readonly string[]): never {
  throw new InputError(`${quoted(word)} is not ${noun}.${suggestion(word, known) || ` ${FORMS}`}`);
}

function lookUp<Meaning extends Word>(vocabulary: Vocabulary<Meaning>, word: string, hints: string[] = []): Meaning {
  const meanings = wordsLike(vocabulary, word);
  const names = [...meanings.map(({ name }) => name), ...hints];
  return meanings.find(({ name }) => name === word) ?? refuse(word, vocabulary.noun, names);
}

function readProperty(word: string, hints: string[] = []): Property {
  return word.startsWith("non-") ? non(lookUp(PROPERTIES, word.slice(4))) : lookUp(PROPERTIES, word, hints);
}

function keyword(word: string, choices: readonly string[]): string {
  return choices.includes(word) ? word : refuse(word, choices.map(quoted).join(" or "), choices);
}

function readPart(words: readonly string[]): Restriction {
  const [first, second, third, fourth] = words;
  const quantified = (): typeof every => (keyword(first, QUANTIFIERS) === "every" ? every : no);
  switch (words.length) {
    case 1: {
      const phrases = wordsLike(PROPERTIES, first).flatMap(({ name }) => QUANTIFIERS.map((word) => `${word} ${name}`));
      return lookUp(WHOLES, first, phrases);
    }
    case 2: {
      if (QUANTIFIERS.includes(first)) return quantified()(readProperty(second));
      const property = readProperty(first, QUANTIFIERS);
      return lookUp(ARRANGEMENTS, second).of(property);
    }
    case 3: {
      const [contact, mode, relation] = [lookUp(CONTACTS, first), keyword(second, MODES), lookUp(RELATIONS, third)];
      return mode === "sometimes" ? somePair(contact, relation) : allPairs(contact, mode === "always", relation);
    }
    case 4:
      keyword(third, ["is"]);
      return quantified()(readProperty(fourth), readProperty(second));
    default:
      throw new InputError(`${quoted(words.join(" "))} is not a restriction. ${FORMS}`);
  }
}

/** The restriction that a text names. Throws an InputError without a line. */
export function readRestriction(text: string): Restriction {
  const parts: string[][] = [[]];
  for (const word of plainText(text).trim().toLowerCase().split(/\s+/)) {
    if (word === "and") parts.push([]);
    else parts[parts.length - 1].push(word);
  }
  if (parts.some((words) => words.length === 0)) throw new InputError('"and" needs a restriction on each side.');
  if (parts.length > MOST_PARTS) throw new InputError(`"and" can join at most ${MOST_PARTS} restrictions.`);
  return parts.length === 1 ? readPart(parts[0]) : allOf(parts.map(readPart));
}

// Numbers that the solver has to find and that are no part of the answer: those under `hidden`, and clues in disguise.
import { quoted } from "../../base/words.ts";
import { canBeEnciphered, enciphered } from "../../clues/cipher.ts";
import { outsideOf } from "../../clues/outside.ts";
import { type Term, term } from "../../language/term.ts";
import { isNumberPart, partNames, partWord } from "../../language/words/clues.ts";
import { type Builder, builtWord, phraseWord, type Word } from "../../language/words/word.ts";
import { fieldOf } from "../../notation/data.ts";
import { asText, type Field, reject } from "../../notation/field.ts";
import { phrasesOf, readDeclaration, rejectPhrase } from "../../notation/phrases.ts";
import type { TokenKind } from "../../puzzle/genre.ts";
import { checkName, type Entry } from "./keys.ts";
import type { Clues } from "./parts.ts";

function unknown(name: string, key: Term, bounds: readonly Term[], { refuse }: Builder): Term {
  if (
    ![key, ...bounds].every(({ isFixed }) => isFixed) ||
    bounds.some(({ type }) => type !== "number") ||
    key.type.endsWith("[]") ||
    key.type === "truth"
  )
    refuse("is declared with a range or a key that is not a number which the puzzle settles.");
  return term("unknown", "number", [key, ...bounds], { unknown: name });
}

const KEYS = new Map([
  ["cell", "here"],
  ["clue", "if clue then here else nowhere"],
  ["row", "row-number"],
  ["column", "column-number"],
  ["area", "first(area)"],
  ["piece", "first(piece)"],
  ["letter", "letter"],
  ["number", "number"],
]);

/** `number from 1 to 9 for each letter`. */
export function unknownWords(entry: Entry): Word[] {
  const [name, { text, field }] = [checkName(entry), readDeclaration(entry.field, [])];
  const [found, from = "0", to, each] = /^number(?: from (.+?)(?: to (.+?))?)?(?: for each (.+))?$/.exec(text) ?? [];
  if (!found || (each !== undefined && !KEYS.has(each)))
    reject(
      field,
      `${quoted(text)} should look like "number from 1 to 9", perhaps with "for each" and one of ${[...KEYS.keys()].join(", ")}.`,
    );
  const build = (key: (builder: Builder) => Term, builder: Builder): Term => {
    const bounds = [from, ...(to ? [to] : [])].map((bound) => builder.expression(bound));
    return unknown(name, key(builder), bounds, builder);
  };
  const means = "a number that the solver has to find";
  if (!each) return [builtWord(name, means, (_, builder) => build(({ expression }) => expression("0"), builder))];
  return [
    builtWord(`${name}(cell)`, `${means}, one for each ${each}`, ([cell], builder) =>
      build(({ phrase }) => phrase(KEYS.get(each) ?? "", cell), builder),
    ),
    ...(each === "letter" || each === "number"
      ? [builtWord(`${name}(number)`, undefined, ([key], builder) => build(() => key, builder))]
      : []),
  ];
}

export const DISGUISES = phrasesOf({
  cipher: "Letters stand for numbers: the same letter for the same number, and different letters for different ones.",
  "off by 1": "Each number is 1 too large or too small.",
  "all lie": "Each number is wrong.",
  "one liar in each row and column": "So many numbers are wrong in each of these places, and the others are right.",
  "3 liars": "So many numbers are wrong in all.",
  "may lie": "Any number may be wrong. Rules of your own say which, with the word `lies`.",
});

export interface Disguise {
  readonly clues: Clues;
  readonly words: readonly Word[];
  /** The rule that says how the numbers are disguised. */
  readonly rule: Entry;
}

const COUNTS = ["no", "one", "two", "three", "four"];
const EVERY_PLACE = "grid and outside";

function ruleEntry(name: string, from: Field, rule: object): Entry {
  const relined = (field: Field): Field =>
    field.kind === "mapping"
      ? { ...field, entries: new Map([...field.entries].map(([key, value]) => [key, relined(value)])) }
      : { ...field, key: from.key, line: from.line };
  return { name, field: relined(fieldOf(rule)), line: from.line };
}

export function disguiseOf(whole: Field, clues: Clues): Disguise {
  const declaration = readDeclaration(asText(whole), []);
  const text = declaration.text
    .toLowerCase()
    .replace(/^off-by-/, "off by ")
    .replace(/\b(one|two|three|four)\b/, (word) => `${COUNTS.indexOf(word)}`);
  const parts = partNames(clues).filter(isNumberPart);
  if (parts.length === 0) reject(whole, "this genre has no clue with a number.");
  if (text === "cipher") return cipher(whole, clues);
  const [, gap] = /^off by ([1-9]\d{0,2})$/.exec(text) ?? [];
  const [, count, places] = /^(\d{1,4}) liars?(?: in each (.+))?$/.exec(text) ?? [];
  if (!gap && !count && text !== "all lie" && text !== "may lie") rejectPhrase(declaration, "disguise", DISGUISES);
  const printed = (part: string): string => (part === "number" ? "printed" : `printed-${part}`);
  const words = parts.flatMap((part) => [
    { ...partWord(part, printed(part)), means: "the number that the clue shows" },
    builtWord(`${part}(cell)`, "the number that the clue should show", ([cell], builder) => {
      const bounds = gap ? [`max(0, ${printed(part)} - ${gap})`, `${printed(part)} + ${gap}`] : ["0"];
      const key = builder.phrase(`if ${printed(part)} then here else nowhere`, cell);
      return unknown(
        part,
        key,
        bounds.map((bound) => builder.phrase(bound, cell)),
        builder,
      );
    }),
  ]);
  const lies = phraseWord(
    "lies(cell)",
    "whether the clue shows a wrong number",
    parts.map((part) => `${part} != ${printed(part)}`).join(" or "),
  );
  const each = `(${EVERY_PLACE}) where ${parts.map(printed).join(" or ")}`;
  const liars = `exactly ${COUNTS[Number(count)] ?? count} ${count === "1" ? "number is" : "numbers are"} wrong`;
  const rule = gap
    ? {
        says: `Every number is ${gap} too large or ${gap} too small. The other rules speak of the true numbers.`,
        each,
        hint: `The clue at {place} is off by ${gap}.`,
        holds: parts
          .map((part) => `(not ${printed(part)} or difference(${part}, ${printed(part)}) = ${gap})`)
          .join(" and "),
      }
    : text === "all lie"
      ? {
          says: "Every number is wrong. The other rules speak of the true numbers.",
          each,
          holds: "lies",
          hint: "The clue at {place} is wrong.",
        }
      : text === "may lie"
        ? { says: "A number may be wrong. The other rules speak of the true numbers.", holds: "true" }
        : places
          ? {
              says: `In each ${places}, ${liars}. The other rules speak of the true numbers.`,
              each: places.replaceAll(" and ", ", "),
              holds: `count(lies) = ${count}`,
            }
          : {
              says: `In all, ${liars}. The other rules speak of the true numbers.`,
              holds: `count(lies in ${EVERY_PLACE}) = ${count}`,
            };
  return { clues, words: [...words, lies], rule: ruleEntry(gap ? "off-by" : "liars", whole, rule) };
}

function cipher(field: Field, clues: Clues): Disguise {
  if (partNames(clues).includes("letter"))
    reject(field, "this genre has letters already, so none can stand for a number.");
  if (!partNames(clues).includes("number")) reject(field, 'a cipher needs a clue with a part called "number".');
  const withLetters = (kinds: readonly TokenKind[]): TokenKind[] => [
    ...kinds,
    ...kinds.filter(canBeEnciphered).map((kind) => enciphered(kind)),
  ];
  const keys = clues.keys.map((key) =>
    key.editing?.kind === "outside" ? outsideOf(withLetters(key.editing.tokens)) : key,
  );
  const words = [
    { ...partWord("number", "printed"), means: "the number that the clue shows, if it shows no letter" },
    builtWord("code(number)", "the number that a letter stands for", ([letter], builder) =>
      unknown("code", letter, [builder.expression("0")], builder),
    ),
    phraseWord(
      "number(cell)",
      "the number that the clue shows or stands for",
      "if letter then code(letter) else printed",
    ),
  ];
  const rule = {
    says: "Each letter stands for one number throughout, and different letters for different numbers.",
    each: `two (distinct(letter in ${EVERY_PLACE}))`,
    holds: "code(first) != code(second)",
    hint: "Different letters stand for different numbers.",
    fault: "Two letters stand for the same number.",
  };
  return { clues: { grid: withLetters(clues.grid), keys }, words, rule: ruleEntry("cipher", field, rule) };
}

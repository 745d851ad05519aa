// Turns keys into tokens, so that a place holds a valid clue after every key.

import { range } from "../../base/lists.ts";
import { ARROWS } from "../../clues/tokens.ts";
import type { TokenKind } from "../../puzzle/genre.ts";
import { DIGITS, ERASE, type Press } from "./tool.ts";

type Kinds = readonly TokenKind[];

const NUMBER = /\d+|\?/;

const samplesOf = (kinds: Kinds): string[] => kinds.flatMap(({ samples }) => samples);
const kindAmong = (kinds: Kinds, token: string): TokenKind | undefined =>
  kinds.find((kind) => kind.read(token) !== undefined);

/** Every character that the tokens are made of, but only the first few letters. */
export function keysFor(kinds: Kinds): string[] {
  const characters = new Set(samplesOf(kinds).join(""));
  const hasLetters = kinds.some(({ parts }) => parts?.names.includes("letter"));
  const letters = [..."ABCDEF"].filter((letter) => characters.has("A") && (hasLetters || kindAmong(kinds, letter)));
  return [...new Set([...(DIGITS.some((digit) => characters.has(digit)) ? DIGITS : []), ...letters, ...characters])];
}

/** The text with the end of a sample, and perhaps its fixed start. The sample's own numbers are left untold. */
function completions(kinds: Kinds, text: string): string[] {
  const forms = ["", "?"].flatMap((unknown) => samplesOf(kinds).map((sample) => sample.replace(/\d+|\?/g, unknown)));
  const ends = [...new Set(forms.flatMap((form) => range(form.length + 1).map((i) => form.slice(i))))];
  const starts = new Set(["", ...forms.map((form) => /^[^?A-Z^>v<]{0,3}/.exec(form)?.[0] ?? "")]);
  return [...starts].flatMap((start) => ends.sort((a, b) => a.length - b.length).map((end) => start + text + end));
}

/** The token that a text makes of a place's. One of several parts is completed from that, or from a sample. */
export function tokenTyped(kinds: Kinds, before: string, text: string): string | undefined {
  const patterns = [before, ...samplesOf(kinds)];
  const isNumber = /^(\d+|\?)$/.test(text);
  const keepsRest = isNumber && before.length > 1 && !kindAmong(kinds, before)?.parts?.names.includes("numbers");
  const spellings = [text, ...[text.toUpperCase(), text.toLowerCase()].map((all) => text.slice(0, -1) + all.slice(-1))];
  const guesses = [
    ...(keepsRest && NUMBER.test(before) ? [before.replace(NUMBER, text)] : []),
    ...spellings,
    `${text}?`,
    ...(ARROWS.includes(text) ? patterns.map((token) => token.slice(0, -1) + text) : []),
    ...spellings.flatMap((spelt) => completions(kinds, spelt)),
    ...(isNumber ? patterns.filter((token) => NUMBER.test(token)).map((token) => token.replace(NUMBER, text)) : []),
  ];
  return guesses.find((token) => kindAmong(kinds, token));
}

/** Gives the token after a key, with `.` for none, or undefined if the key is no part of any. */
export function typist(kinds: Kinds, mostDigits: number): (before: string, press: Press) => string | undefined {
  const tooLong = new RegExp(`\\d{${mostDigits + 1}}$|(^|\\D)0\\d`);
  let typed = "";
  const hasLists = kinds.some(({ parts }) => parts?.names.includes("numbers"));
  return (before, { key, staysPut, continues }) => {
    // These part the items of a list too, but make none by themselves.
    if (hasLists && (key === " " || key === ",")) {
      if (!staysPut) return undefined;
      typed = typed.replace(/\/?$/, "/");
      return before;
    }
    if (key === ERASE || key === ".") return ".";
    // A late digit starts its number afresh, and leaves the parts before that.
    const longer = (continues || !/\d/.test(key) ? typed : typed.replace(/\d+$/, "")) + key;
    for (const text of staysPut && !tooLong.test(longer) ? [longer, key] : [key]) {
      const token = tokenTyped(kinds, before, text);
      typed = token && !token.includes(text) ? text.slice(0, -1) + otherCase(key) : text;
      if (token) return token;
    }
    // Where numbers start at 2, a 1 may still be the start of 12.
    return /^[1-9]$/.test(key) && DIGITS.some((digit) => kindAmong(kinds, key + digit)) ? before : undefined;
  };
}

const otherCase = (key: string): string => (key === key.toUpperCase() ? key.toLowerCase() : key.toUpperCase());

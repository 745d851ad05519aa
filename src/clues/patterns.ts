import { InputError } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { listed, quoted } from "../base/words.ts";
import { DIRECTIONS, type Direction } from "../grid/lattice.ts";
import { wholeNumber } from "../notation/field.ts";
import type { Look } from "../puzzle/figure.ts";
import type { ClueParts, TokenKind } from "../puzzle/genre.ts";
import { fillsCell, lookFigure } from "./looks.ts";
import { fillings, hidings, sampleTexts, wholeOffers } from "./pattern-offers.ts";
import { parsePattern, type Slot, type SlotType } from "./pattern-syntax.ts";
import { ARROWS, LARGEST_SUM, numbersFor } from "./tokens.ts";

export interface PatternOptions {
  readonly name?: string;
  readonly meaning?: string;
  /** By default circled for `o{…}`, split for `{…}\{…}`, and otherwise plain. */
  readonly look?: Look;
  /** A number may be left out, as in `16\`. */
  readonly optional?: boolean;
}

/** What stands in each slot. */
type Texts = readonly string[];

const WORDS: Readonly<Record<SlotType, readonly [syntax: string, meaning: string]>> = {
  number: ["n", "a number"],
  letter: ["A", "a capital letter"],
  arrow: [">", "an arrow (^ > v <)"],
  arrows: ["^>", "one to four arrows (^ > v <)"],
  numbers: ["n/n/…", "a list of numbers"],
};

const directionsIn = (text: string): Direction[] => DIRECTIONS.filter((way) => text.includes(ARROWS[way]));
const isArrow = ({ type }: Slot): boolean => type.startsWith("arrow");

function partOf(type: SlotType, text: string): ClueParts[string] {
  if (type === "numbers") return text === "0" ? [] : text.split("/").map(wholeNumber);
  if (type === "arrows") return directionsIn(text);
  return type === "arrow" ? directionsIn(text)[0] : type === "letter" ? text : wholeNumber(text);
}

function textOf(type: SlotType, part: ClueParts[string], unknown: string): string {
  if (part === undefined) return type === "number" ? unknown : "";
  const items = [part].flat();
  if (type.startsWith("arrow")) return items.map((way) => ARROWS[Number(way)]).join("");
  return items.map((item) => item ?? "?").join("/") || "0";
}

/** Tokens such as `o3` or `2^>`, from a pattern such as `o{number}` or `{number}{arrows}`. Throws an InputError. */
export function patternToken(pattern: string, options: PatternOptions = {}): TokenKind<Texts> {
  const { name, optional = false } = options;
  const { prefix, slots, form } = parsePattern(pattern, optional);
  const isTwofold = slots.length === 2 && slots.every(({ type }) => type === "number" || type === "letter");
  const { look = prefix === "o" ? "circled" : isTwofold && slots[0].after === "\\" ? "split" : "plain" } = options;
  const isParted = look === "split" || look === "pair";
  if (isParted && !isTwofold)
    throw new InputError(`the look ${quoted(look)} needs a pattern with two numbers, such as {size}/{corners}.`);
  const unknown = optional ? "" : "?";
  const spelt = (texts: Texts): string => prefix + slots.map(({ after }, i) => texts[i] + after).join("");
  const samples = [
    ...new Set(sampleTexts(slots).map((texts) => spelt(texts.map((text) => text.replace(/^\?$/, unknown))))),
  ];
  const read = (token: string): Texts | undefined => {
    const texts = form.exec(token)?.slice(1);
    if (!texts || texts.some((text, i) => isArrow(slots[i]) && new Set(text).size < text.length)) return undefined;
    return texts.map((text) => text.replace(/\b0+(?=\d)/g, ""));
  };
  const shown = (texts: Texts): Texts => {
    if (isParted) return texts;
    // A look other than plain tells the kind apart, as the prefix does in a file.
    const whole =
      (look === "plain" ? prefix : "") + slots.map((slot, i) => (isArrow(slot) ? "" : texts[i]) + slot.after).join("");
    return whole === "" ? [] : slots.some(({ type }) => type === "numbers") ? whole.split("/") : [whole];
  };
  const meanings = slots.map((slot) => WORDS[slot.type][1] + (slot.name === slot.type ? "" : ` (${slot.name})`));
  const [example] = samples.filter((token) => !token.includes("?")).sort((a, b) => b.length - a.length);
  return {
    id: `pattern ${pattern}`,
    name,
    syntax: spelt(slots.map(({ type }) => WORDS[type][0])),
    meaning: options.meaning ?? `${listed(meanings)}, such as ${example}`,
    samples,
    takesNoAnswer: fillsCell(look),
    parts: {
      names: slots.map((slot) => slot.name),
      of: (texts) =>
        Object.fromEntries(
          slots.map((slot, i) => [slot.name, partOf(slot.type, texts[i])]).filter(([, part]) => part !== undefined),
        ),
      write(parts) {
        const token = spelt(slots.map((slot) => textOf(slot.type, parts[slot.name], unknown)));
        return read(token) && token;
      },
    },
    sharper(current, grid) {
      // Those looks are for sums.
      const numbers =
        look === "split" || look === "corner"
          ? range(LARGEST_SUM + 1).map(String)
          : numbersFor(grid).slice(0, LARGEST_SUM + 1);
      const texts = read(current);
      if (texts) return fillings(slots, texts, numbers).map(spelt);
      // Several numbers have too many combinations, so they can also be told one at a time.
      const blank = slots.length > 1 && slots.every(({ type }) => type === "number") ? slots.map(() => unknown) : [];
      return [...wholeOffers(slots, numbers), ...fillings(slots, blank, numbers)].map(spelt);
    },
    vaguer: (token) => hidings(slots, read(token) ?? [], unknown).map(spelt),
    read,
    figure: (cell, texts) =>
      lookFigure(cell, look, shown(texts), directionsIn(texts.filter((_, i) => isArrow(slots[i])).join(""))),
  };
}

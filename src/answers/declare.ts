// The phrases under `answer:` in a genre file. Files keep them for good, so none may change its meaning.

import { quoted } from "../base/words.ts";
import { type Field, reject } from "../notation/field.ts";
import { type Declaration, phrasesOf, readDeclaration, rejectPhrase, shortText } from "../notation/phrases.ts";
import { OBJECTS } from "../puzzle/figure.ts";
import type { AnswerLayer } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { bridges } from "./bridges.ts";
import { numberLayer, symbolLayer } from "./choices.ts";
import { lineLayer } from "./lines.ts";
import { objectLayer } from "./objects.ts";
import { regions, sizedRegions } from "./regions.ts";
import { shading, sparseShading, stones } from "./shading.ts";

export const LAYER_PHRASES = phrasesOf({
  shading: "Each cell is shaded (`#`) or not.",
  "sparse shading": "Shading whose answer key is the leftmost shaded cell of each row.",
  stones: "Shading that is drawn as stones: black (`#`) in the shaded cells, and white in the others.",
  ...Object.fromEntries(OBJECTS.map((object) => [object, `Some cells hold a ${object} (\`*\`).`])),
  numbers: "Each open cell holds a number from 1 to the grid's width.",
  "numbers from 1 to 9": "Numbers within these bounds, which may be worked out, as in `width - 2`.",
  "numbers from 1 to 9 or empty": "The same, but a cell may hold none (`#`).",
  "one of A B C": "Each open cell holds one of these. `nw ne se sw` are drawn as black triangles.",
  "one of A B C or empty": "The same, but a cell may hold none (`.`).",
  lines: "Lines from the middle of one cell to the next.",
  "lines on dots": "Lines along the sides of cells.",
  bridges: "Up to two bridges between each two clues that face each other in a row or column.",
  regions: "A division of the open cells into regions.",
  "sized regions": "Regions that a player may also mark by writing their sizes.",
  "lines on its own grid": "Any layer may end like this, to be drawn on a copy of the grid of its own.",
  "implied shading": "Any layer may begin like this, if the others settle it and a player may leave it out.",
});

/** Such as `9`, `max` or `width - 2`. */
export interface Amount {
  valueIn(puzzle: Puzzle): number;
  readonly readsClues: boolean;
}

type AmountReader = (text: string, field: Field) => Amount;

/** `word` is what rules call the layer's object, such as `star`. */
export type DeclaredLayer = AnswerLayer & { readonly word?: string };

const STOCK = new Map<string, AnswerLayer>([
  ["shading", shading],
  ["sparse shading", sparseShading],
  ["stones", stones],
  ["bridges", bridges],
  ["regions", regions],
  ["sized regions", sizedRegions],
]);

const MOST_SYMBOLS = 26;

export function declareLayer(name: string, field: Field, amount: AmountReader): DeclaredLayer {
  const whole = readDeclaration(field, ["means"]);
  const [, implied, text, ownGrid] = /^(implied )?(.*?)( on its own grid)?$/.exec(whole.text) ?? [];
  const declaration = { ...whole, text };
  const layer = layerOf(name, declaration, amount) ?? rejectPhrase(declaration, "answer", LAYER_PHRASES);
  const means = whole.detail("means");
  return {
    ...layer,
    ...(means && { syntax: `${shortText(means)}: ${layer.syntax}` }),
    ...(implied && { implied: true }),
    ...(ownGrid && { ownGrid: true }),
  };
}

function layerOf(name: string, { text, field }: Declaration, amount: AmountReader): DeclaredLayer | undefined {
  const stock = STOCK.get(text);
  if (stock) return { ...stock, name };
  if (text === "lines" || text === "lines on dots") return lineLayer(name, text === "lines" ? "cells" : "dots");
  const object = OBJECTS.find((each) => each === text);
  if (object) return { ...objectLayer(name, object), word: object };
  const values = text.replace(/ or empty$/, "");
  const mayBeEmpty = values !== text;
  if (values.startsWith("one of "))
    return symbolLayer(name, symbolsIn(values.slice("one of ".length), field), mayBeEmpty);
  const [found, from, to] = /^numbers(?: from (.+?) to (.+))?$/.exec(values) ?? [];
  if (!found) return undefined;
  const [least, most] = from ? [amount(from, field), amount(to, field)] : [];
  const valuesVary = least?.readsClues || most?.readsClues;
  return numberLayer({ name, mayBeEmpty, least: least?.valueIn, most: most?.valueIn, valuesVary });
}

function symbolsIn(text: string, field: Field): string[] {
  // People also write "A, B or C".
  const symbols = text.split(/,? or |, ?| /);
  for (const [i, symbol] of symbols.entries()) {
    if (!/^[\p{L}\p{N}+\-*/\\<>^]{1,5}$/u.test(symbol))
      reject(
        field,
        `${quoted(symbol)} cannot be a symbol. Use up to 5 letters, digits or signs out of + - * / \\ < > ^.`,
      );
    if (symbols.findIndex((other) => other.toLowerCase() === symbol.toLowerCase()) < i)
      reject(field, `${quoted(symbol)} stands twice.`);
  }
  return symbols.length > MOST_SYMBOLS ? reject(field, `there are more than ${MOST_SYMBOLS} symbols.`) : symbols;
}

// The phrases under `clues:` in a genre file. Files keep them for good, so none may change its meaning.

import { InputError } from "../base/errors.ts";
import { capitalised, quoted } from "../base/words.ts";
import { asChoice, type Field, LARGEST_NUMBER, reject, wholeNumber } from "../notation/field.ts";
import { type Declaration, phrasesOf, readDeclaration, rejectPhrase, shortText } from "../notation/phrases.ts";
import { ICONS, LINE_LOOKS, LOOKS, PAIR_MARKS } from "../puzzle/figure.ts";
import type { ClueKey, TokenKind } from "../puzzle/genre.ts";
import { areas, areasUnder, boxesUnder, markedPieces } from "./areas.ts";
import { givenSegments } from "./dot-lists.ts";
import { differences, walls } from "./edge-clues.ts";
import { withLook } from "./looks.ts";
import { outside, outsideOf } from "./outside.ts";
import { markedPairs } from "./pairs.ts";
import { patternToken } from "./patterns.ts";
import { bulbLines, inequalities, poset } from "./relations.ts";
import { numberSetting, optionalSetting } from "./settings.ts";
import {
  arrow,
  blackCircle,
  blocked,
  circleToken,
  emptyCircle,
  greyCell,
  letter,
  numberToken,
  symbolToken,
  unknownNumber,
  whiteCircle,
} from "./tokens.ts";

export const CLUE_PHRASES = phrasesOf({
  number: "A whole number in a cell.",
  "number from 0 to 4": "A number within these bounds.",
  "number from 2": "A number that is at least this.",
  "circled number": "A number in a circle. It takes bounds as `number` does.",
  letter: "A capital letter.",
  "any symbol": "A capital letter that only tells kinds apart, so that a drawing may show any symbol for it.",
  "number with arrow": "A number or `?` with one arrow, on grey, such as `2>`.",
  "number with arrows": "A number or `?` with one to four arrows, such as `2^>`.",
  arrows: "One to four of `^ > v <`.",
  arrow: "One of `^ > v <`.",
  "list of numbers": "Numbers or `?` joined by `/`, such as `1/2/?`. `0` is the empty list.",
  blocked: "`#`, a black cell.",
  grey: "`#`, a grey cell.",
  unknown: "`?`, a clue whose number is not told.",
  circle: "`o`, an empty circle.",
  "white circle": "`w`, a white circle.",
  "black circle": "`b`, a black circle.",
  "dashed circle": "`?`, a dashed circle.",
  "symbol S": "One fixed token. `shows` gives a text or an icon to draw for it.",
  "token o{number}": "Tokens of a pattern, made of fixed characters and parts in braces.",
  "token {down}\\{across} with optional numbers": "A pattern in which a number may be left out, as in `16\\`.",
  areas: "A layer of labels that divides the whole grid into areas.",
  boxes: "Areas that are Sudoku's usual boxes unless a puzzle draws others.",
  "pieces of 4": "Grey pieces of this many cells, marked on a layer of labels and dots.",
  cages: "Dashed cages of any size, marked on a layer of labels and dots.",
  setting: "A number for the whole puzzle.",
  "setting from 1": "A setting that is at least this.",
  "setting with default 2": "A setting that has this value where a puzzle leaves it out.",
  "optional setting": "A setting that a puzzle may do without.",
  "outside numbers": "Numbers round the grid, under `top`, `bottom`, `left` and `right`.",
  "outside lists": "Lists of numbers round the grid, such as `1/2`.",
  "outside letters": "Capital letters round the grid.",
  "outside token {number}{letter}": "Tokens of a pattern round the grid.",
  pairs: "Marks between adjacent cells, such as `r1c1 r1c2`.",
  "pairs inside or outside": "Marks between neighbouring places, also round the grid, such as `top:1 r1c1`.",
  "numbered pairs": "Marks between adjacent cells with a number, such as `r1c1 r1c2=5`.",
  lines: "Grey lines through cells, such as `r1c1 r1c2 r2c3`.",
  "lines with bulbs": "Lines with a bulb on their first cell.",
  "lines with arrows": "Arrows that start from a circle on their first cell.",
  signs: "Inequality signs between adjacent cells, under `less`.",
  differences: "Numbers between adjacent cells, under `differences`.",
  walls: "Borders that are drawn already, under `walls`.",
  order: "A diagram that orders the numbers, under `order`.",
  "given lines": "Lines between dots that are drawn already, under `given`.",
});

const STOCK_TOKENS = new Map<string, TokenKind>([
  ["letter", letter],
  ["any symbol", { ...letter, isAnySymbol: true }],
  ["number with arrow", arrow],
  ["blocked", blocked],
  ["grey", greyCell],
  ["unknown", unknownNumber],
  ["circle", emptyCircle],
  ["white circle", whiteCircle],
  ["black circle", blackCircle],
  ["dashed circle", circleToken("?", "a dashed circle", "dashed")],
]);

const PATTERNS = new Map([
  ["number with arrows", "{number}{arrows}"],
  ["arrows", "{arrows}"],
  ["arrow", "{arrow}"],
  ["list of numbers", "{numbers}"],
]);

const STOCK_KEYS = new Map<string, ClueKey>([
  ["signs", inequalities],
  ["differences", differences],
  ["walls", walls],
  ["order", poset],
  ["given lines", givenSegments],
]);

const OUTSIDE_TOKENS = new Map([
  ["numbers", "number"],
  ["lists", "list of numbers"],
  ["letters", "letter"],
]);

const LARGEST_PIECE = 100;
const LONGEST_SHOWN = 6;

export function declareClue(name: string, field: Field): { token: TokenKind } | { key: ClueKey } {
  const whole = readDeclaration(field, ["look", "means", "shows"]);
  const used = new Set<string>();
  const declaration: Declaration = { ...whole, detail: (key) => (used.add(key) ? whole.detail(key) : undefined) };
  const token = tokenOf(name, declaration);
  const result = token ? { token } : { key: keyOf(name, declaration) ?? rejectPhrase(whole, "clue", CLUE_PHRASES) };
  for (const key of ["look", "shows"]) {
    const spare = !used.has(key) && whole.detail(key);
    if (spare) reject(spare, `${quoted(whole.text)} takes no ${quoted(key)}.`);
  }
  return result;
}

function numberIn(field: Field, text: string | undefined, otherwise: number): number {
  if (text === undefined) return otherwise;
  return wholeNumber(text) ?? reject(field, `${quoted(text)} is not a whole number up to ${LARGEST_NUMBER}.`);
}

function tokenOf(name: string, declaration: Declaration): TokenKind | undefined {
  const { text, field, detail } = declaration;
  const [, written, optional] = /^token (.+?)( with optional numbers)?$/.exec(text) ?? [];
  const pattern = written ?? PATTERNS.get(text);
  const stock = STOCK_TOKENS.get(text) ?? numberOf(declaration) ?? symbolOf(name, declaration);
  if (!pattern && !stock) return undefined;
  const [lookField, means] = [detail("look"), detail("means")];
  const meaning = means && shortText(means);
  if (stock) {
    const look =
      lookField &&
      asChoice(
        lookField,
        LOOKS.filter((each) => each !== "split" && each !== "pair"),
      );
    const { shape } = stock.figure(0, stock.read(stock.samples[0]));
    if (look && (shape === "icon" || (["fill", "circle"].includes(shape) && ["plain", "corner"].includes(look))))
      reject(lookField, `${quoted(text)} has no text to draw in the look ${quoted(look)}.`);
    return { ...(look ? withLook(stock, look) : stock), name, meaning: meaning ?? stock.meaning };
  }
  const look = lookField && asChoice(lookField, LOOKS);
  try {
    return patternToken(pattern, { name, meaning, look, optional: optional !== undefined });
  } catch (error) {
    if (error instanceof InputError) reject(field, error.message);
    throw error;
  }
}

function numberOf({ text, field }: Declaration): TokenKind | undefined {
  const [found, circled, from, to] = /^(circled )?number(?: from (\S+)(?: to (\S+))?)?$/.exec(text) ?? [];
  if (!found) return undefined;
  const [least, most] = [numberIn(field, from, 0), numberIn(field, to, LARGEST_NUMBER)];
  if (least > most) reject(field, `there is no number from ${least} to ${most}.`);
  return numberToken({ least, most, circled: circled !== undefined });
}

function symbolOf(name: string, { text, field, detail }: Declaration): TokenKind | undefined {
  const [, token] = /^symbol (.+)$/.exec(text) ?? [];
  if (!token) return undefined;
  if (!/^[!-~]{1,3}$/.test(token) || /[\d.,;"]/.test(token))
    reject(field, `${quoted(token)} cannot be a symbol. Use up to 3 letters or signs, and "shows" for what is drawn.`);
  const shows = detail("shows");
  const shown = shows ? shortText(shows, LONGEST_SHOWN) : token;
  const icon = shows && ICONS.find((each) => each === shown);
  return symbolToken(token, `${/^[aeiou]/.test(name) ? "an" : "a"} ${name.replaceAll("-", " ")}`, (cell) =>
    icon ? { shape: "icon", cell, icon, given: true } : { shape: "clue", cell, text: shown },
  );
}

function keyOf(name: string, declaration: Declaration): ClueKey | undefined {
  const { text, detail } = declaration;
  const stock = STOCK_KEYS.get(text) ?? settingOf(name, declaration) ?? outsideKey(name, declaration);
  if (stock) return stock;
  const [key, means] = [drawnKey(name, declaration), detail("means")];
  return key && means ? { ...key, syntax: `${shortText(means)}: ${key.syntax}` } : key;
}

function outsideKey(name: string, declaration: Declaration): ClueKey | undefined {
  const [, what = ""] = /^outside (.+)$/.exec(declaration.text) ?? [];
  if (what === "numbers" && !declaration.detail("look")) return outside;
  const kind = tokenOf(name, { ...declaration, text: OUTSIDE_TOKENS.get(what) ?? what });
  return kind && outsideOf([kind]);
}

function settingOf(name: string, { text, field, detail }: Declaration): ClueKey | undefined {
  const [found, optional, from, usual] =
    /^(optional )?setting(?: from (\S+))?(?: with default (\S+))?$/.exec(text) ?? [];
  if (!found) return undefined;
  const [least, means] = [numberIn(field, from, 0), detail("means")];
  const caption = capitalised(means ? shortText(means) : name.replaceAll("-", " "));
  if (usual === undefined) return (optional ? optionalSetting : numberSetting)(name, caption, least);
  const fallback = numberIn(field, usual, least);
  if (fallback < least) reject(field, `the default ${fallback} is less than ${least}.`);
  return numberSetting(name, caption, least, () => [fallback], fallback);
}

/** The keys that are drawn on the grid and take their name from the genre. */
function drawnKey(name: string, { text, field, detail }: Declaration): ClueKey | undefined {
  const lookAmong = <Look extends string>(looks: readonly Look[]): Look | undefined => {
    const look = detail("look");
    return look && asChoice(look, looks);
  };
  if (text === "areas") {
    const isDashed = lookAmong(["plain", "dashed"]) === "dashed";
    return name === areas.keys[0] && !isDashed ? areas : areasUnder(name, isDashed);
  }
  if (text === "boxes") return boxesUnder(name);
  if (text === "cages") return markedPieces(name);
  if (text.startsWith("pieces of ")) {
    const size = numberIn(field, text.slice("pieces of ".length), 0);
    if (size < 1 || size > LARGEST_PIECE) reject(field, `a piece has 1 to ${LARGEST_PIECE} cells.`);
    return markedPieces(name, size);
  }
  const [lines, end] = /^lines(?: with (bulb|arrow)s)?$/.exec(text) ?? [];
  if (lines) return bulbLines(name, lookAmong(LINE_LOOKS) ?? LINE_LOOKS.find((look) => look === end) ?? "plain");
  const [pairs, numbered, beyond] = /^(numbered )?pairs( inside or outside)?$/.exec(text) ?? [];
  if (!pairs) return undefined;
  // A short text is a look too.
  const [shows, look] = [detail("shows"), detail("look")];
  const isText = look && !PAIR_MARKS.some((mark) => mark === shortText(look)) && shortText(look).length <= 2;
  const own = shows ? shortText(shows, 2) : isText ? shortText(look) : lookAmong(PAIR_MARKS);
  return markedPairs(name, own ?? (name.includes("black") ? "black dot" : "white dot"), {
    outside: beyond !== undefined,
    numbered: numbered !== undefined,
  });
}

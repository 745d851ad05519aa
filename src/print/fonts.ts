import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { create, type Font } from "fontkit";
import { InputError } from "../base/errors.ts";
import { someOf } from "../base/words.ts";

/** Text that one font prints. */
export interface Run {
  readonly font: Font;
  readonly text: string;
  /** For a size of 1. */
  readonly width: number;
}

/** Left on, Inter would turn "->" into an arrow, and the x of "4x4" into a cross. */
const FEATURES = { calt: false };

const OWN_FONTS = {
  upright: ["Inter-Regular.ttf", "Inter-SemiBold.ttf"],
  italic: ["Inter-Italic.ttf", "Inter-SemiBoldItalic.ttf"],
};
const STAND_IN = "□";
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const GRAPHEMES = new Intl.Segmenter("en", { granularity: "grapheme" });

/** What a reader takes for single characters: a letter stays with its accents. */
export const charactersOf = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? [...text] : Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);

/** Our own typeface, and the user's fonts for what it lacks. */
export class Fonts {
  private readonly fallbacks: readonly Font[];
  private readonly known = new Map<string, readonly Run[]>();
  private readonly lacking = new Set<string>();

  constructor(fallbackPaths: readonly string[]) {
    this.fallbacks = fallbackPaths.map(fallbackAt);
  }

  runs(text: string, bold = false, italic = false): readonly Run[] {
    const face = OWN_FONTS[italic ? "italic" : "upright"][Number(bold)];
    const key = face + text;
    const runs = this.known.get(key) ?? this.split(text, [once(face, ownFont), ...this.fallbacks]);
    this.known.set(key, runs);
    return runs;
  }

  /** For a size of 1. */
  width(text: string, bold = false, italic = false): number {
    return this.runs(text, bold, italic).reduce((sum, { width }) => sum + width, 0);
  }

  /** About all the text so far. */
  warnings(outcome = `${STAND_IN} is printed`): string[] {
    if (this.lacking.size === 0) return [];
    const named = [...this.lacking].map((character) => {
      const codes = codePointsOf(character).map((code) => `U+${code.toString(16).toUpperCase().padStart(4, "0")}`);
      return `${character} (${codes.join(" ")})`;
    });
    const them = named.length === 1 ? "it" : "them";
    return [`No font has ${someOf(named)}, so ${outcome}. Name a font that has ${them} with --font FILE.`];
  }

  private split(text: string, fonts: readonly Font[]): Run[] {
    const characters = charactersOf(text.replace(/[\p{Cc}\p{Cs}\s]/gu, " ").normalize()).flatMap((character) => {
      const visible = character.replace(INVISIBLE, "");
      const font = fonts.find((each) => codePointsOf(visible).every((code) => each.hasGlyphForCodePoint(code)));
      if (!font) this.lacking.add(visible);
      return visible ? { font: font ?? fonts[0], text: font ? visible : STAND_IN } : [];
    });
    const runs: { font: Font; text: string }[] = [];
    for (const [i, character] of characters.entries()) {
      const last = runs.at(-1);
      // Words that read from right to left only come out in order if they share a run.
      const isInnerSpace =
        character.text === " " && characters[i + 1]?.font === last?.font && last?.font.hasGlyphForCodePoint(32);
      if (last && (last.font === character.font || isInnerSpace)) last.text += character.text;
      else runs.push(character);
    }
    return runs.map((run) => ({ ...run, width: run.font.layout(run.text).advanceWidth / run.font.unitsPerEm }));
  }
}

const opened = new Map<string, Font>();

function once(name: string, open: (name: string) => Font): Font {
  const font = opened.get(name) ?? shapingOnce(open(name));
  opened.set(name, font);
  return font;
}

const fallbackAt = (path: string): Font => once(resolve(path), () => usersFont(path));

/** Throws for a file that is no usable font. */
export function checkFonts(paths: readonly string[]): void {
  for (const path of paths) fallbackAt(path);
}

/** Shaping is most of the work. pdfkit asks for each line three times, and a contest's six booklets share their words. */
function shapingOnce(font: Font): Font {
  const shape = font.layout.bind(font);
  const known = new Map<string, ReturnType<Font["layout"]>>();
  font.layout = (text) => {
    const run = known.get(text as string) ?? shape(text, { ...FEATURES });
    known.set(text as string, run);
    // pdfkit scales the positions in place.
    return Object.create(run, { positions: { value: run.positions.map((position) => ({ ...position })) } });
  };
  return font;
}

const codePointsOf = (text: string): number[] => Array.from(text, (point) => point.codePointAt(0) ?? 0);

/** Of a collection, the first. */
function fontIn(bytes: Uint8Array): Font {
  const found = create(bytes);
  return "fonts" in found ? found.fonts[0] : found;
}

export const ownFontPaths = (): string[] => OWN_FONTS.upright.map(ownFontPath);

const ownFont = (name: string): Font => fontIn(readFileSync(ownFontPath(name)));

function ownFontPath(name: string): string {
  // The build puts the fonts beside the program. Tests run this file from its source folder.
  const [built, fromSource] = ["./fonts/", "../../dist/fonts/"].map(
    (folder) => new URL(folder + name, import.meta.url),
  );
  return fileURLToPath(existsSync(built) ? built : fromSource);
}

function usersFont(path: string): Font {
  if (!existsSync(path)) throw new InputError(`${path}: There is no such font file.`);
  try {
    const font = fontIn(readFileSync(path));
    if (font.type !== "TTF") throw new Error(`It is ${font.type}`);
    // A font that cannot be embedded would otherwise fail only at the end, without its name.
    const subset = font.createSubset();
    subset.includeGlyph(font.getGlyph(1));
    subset.encode();
    return font;
  } catch (error) {
    const cause = (error as Error).message;
    throw new InputError(`${path}: This is no .ttf, .otf or .ttc font with outlines that a PDF can hold (${cause}).`);
  }
}

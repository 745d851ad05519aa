// Reads the clue of a cell by asking which of the genre's tokens would be drawn like that.
import { groupBy } from "../../../base/lists.ts";
import type { Figure } from "../../../puzzle/figure.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { kindOf } from "../../../puzzle/puzzle.ts";
import { isTapa, type Mark, type Point, SHADES, type TextMark, type Tone, toneOf } from "./drawing.ts";
import type { Panel } from "./panels.ts";
import { marksDrawnAs, tokensFrom } from "./read-declared.ts";
import { asToken, SIGNS } from "./read-marks.ts";
import { readSymbols } from "./read-symbols.ts";
import type { UnreadMarks } from "./unread-marks.ts";

/** Where a circle keeps the loop out of a cell, people also draw a black cell. */
const BLOCKING_CIRCLES: Readonly<Record<string, string>> = { "signal-loop": "b", "antisignal-loop": "w" };

const CROSS = /^[×xX✕✖╳]$/;

/** The variants of Penpa+'s symbol for Kakuro that are dark or split, and so no place for a number. */
const FILLED_KAKURO = [1, 2, 3, 4, 5];

/** Here a circle round every number is only the style of the house. */
const OFTEN_CIRCLED = ["shikaku", "cave"];

/** The marks in one cell, by what they look like. */
class Look {
  readonly texts: TextMark[];
  /** Texts of nothing but space, which is how Penpa+ imports a `?`. */
  readonly blanks: TextMark[];

  constructor(
    readonly marks: readonly Mark[],
    private readonly middle: Point,
  ) {
    const texts = marks
      .filter((mark) => mark.kind === "text")
      .filter((mark) => !isTapa(mark))
      .sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]);
    this.texts = texts.filter(({ text }) => text.trim() !== "");
    this.blanks = texts.filter(({ text }) => text.trim() === "");
  }

  text(wanted: string): TextMark | undefined {
    return this.texts.find(({ text }) => asToken(text) === wanted);
  }

  circles(tones: readonly Tone[]): Mark[] {
    return this.marks.filter((mark) =>
      tones.some((tone) => tone === (mark.kind === "text" && this.blanks.includes(mark) ? mark.ring : circleOf(mark))),
    );
  }

  get fills(): Mark[] {
    return this.marks.filter(
      (mark) =>
        mark.kind === "hole" ||
        (mark.kind === "symbol" && mark.shape === "kakuro" && FILLED_KAKURO.includes(mark.variant)) ||
        (mark.kind === "shade" && SHADES.includes(mark.colour)) ||
        ["black", "grey"].includes(toneOf(mark, "square") ?? ""),
    );
  }

  /** The small text below the falling diagonal (side 1), or above it (-1). */
  inHalf(side: 1 | -1): TextMark[] {
    return this.texts.filter(({ at }) => Math.sign(at[0] - this.middle[0] - at[1] + this.middle[1]) === side);
  }

  get crosses(): Mark[] {
    return this.marks.filter((mark) =>
      mark.kind === "symbol"
        ? mark.shape.startsWith("ox_") && (mark.variant === 4 || mark.variant === 7)
        : mark.kind === "text" && CROSS.test(mark.text.trim()),
    );
  }

  /** Texts that tell nothing, such as the `?` in an empty circle. */
  get unknowns(): TextMark[] {
    const unknown = this.text("?");
    return [...this.blanks, ...(unknown ? [unknown] : [])].filter(({ direction }) => direction === undefined);
  }
}

const circleOf = (mark: Mark): Tone | undefined =>
  mark.kind === "symbol" && mark.shape.startsWith("ox_") && mark.variant === 1 ? "white" : toneOf(mark, "circle");

const CIRCLE_TONES = {
  plain: ["white", "grey"],
  white: ["white"],
  black: ["black"],
  dashed: ["dashed"],
} as const satisfies Record<string, readonly Tone[]>;

/** The marks that show a figure. None if the cell does not show it. */
function marksOf(figure: Figure, look: Look, ringMatters: boolean): Mark[] {
  switch (figure.shape) {
    case "fill":
      return figure.tone === "grey" ? [...look.fills, ...look.unknowns] : onFill(look, look.blanks.filter(isOnBlack));
    case "token":
      return figure.arrows.length === 0 ? tokenMarksIn(figure, look) : [];
    case "circle": {
      const tones: readonly Tone[] = CIRCLE_TONES[figure.style];
      const rings = look.unknowns.filter(({ ring }) => figure.style === "plain" && ring && tones.includes(ring));
      const circles = [...look.circles(tones), ...rings];
      return circles.length > 0 ? [...circles, ...(figure.style === "plain" ? look.unknowns : look.blanks)] : [];
    }
    case "clue": {
      const text = look.text(figure.text);
      if (!text && CROSS.test(figure.text)) return look.crosses;
      if (!text) return figure.text === "?" && !figure.circled ? look.blanks.filter(({ ring }) => !ring) : [];
      const circles = look.circles(["white", "grey"]);
      if (ringMatters && (text.ring !== undefined || circles.length > 0) !== Boolean(figure.circled)) return [];
      return text.direction === undefined ? [text, ...(figure.circled ? circles : [])] : [];
    }
    case "arrow": {
      const pointer = look.marks.find((mark) => "direction" in mark && mark.direction === figure.direction);
      const count = look.text(figure.text) ?? (figure.text === "?" && look.texts.length === 0 ? pointer : undefined);
      const typed = look.text(figure.text + SIGNS[figure.direction]);
      return typed ? [typed, ...look.fills] : pointer && count ? [pointer, count, ...look.blanks, ...look.fills] : [];
    }
    case "clue-pair": {
      const isShown = pairIn(look)?.join() === [figure.circled, figure.plain].join();
      return isShown ? [...look.texts, ...look.circles(["white"])] : [];
    }
    default:
      return [];
  }
}

/** A black circle on a black cell only makes its number white. */
const isOnBlack = ({ ring, direction }: TextMark): boolean => (ring ?? "black") === "black" && direction === undefined;

const onFill = ({ fills }: Look, texts: readonly Mark[]): Mark[] => (fills.length > 0 ? [...fills, ...texts] : []);

/** The ways in which people draw a token, besides ours. */
function tokenMarksIn({ look: style, texts }: Extract<Figure, { shape: "token" }>, look: Look): Mark[] {
  const says = (marks: readonly TextMark[], wanted: readonly string[]): boolean =>
    marks.every(isOnBlack) && marks.flatMap(({ text }) => asToken(text).split(/[\s,]+/)).join() === wanted.join();
  if (style === "split") {
    const halves = [look.inHalf(1), look.inHalf(-1)];
    return halves.every((half, i) => says(half, [texts[i]])) ? onFill(look, halves.flat()) : [];
  }
  if (!says(look.texts, texts)) return [];
  if (style === "black") return onFill(look, look.texts);
  const fits = style === "corner" ? look.texts.every(({ size }) => size === "small") : style === "plain";
  return fits && !look.texts.some(({ ring }) => ring) ? look.texts : [];
}

/** Where numbers are written into cells, a large one is given and a small one is something else, such as a sum. */
function fitsSize(genre: Genre, figure: Figure, marks: readonly Mark[]): boolean {
  if (!genre.answer.some(({ kind }) => kind === "numbers")) return true;
  const sizes = marks.flatMap((mark) => (mark.kind === "text" ? mark.size : []));
  if (figure.shape === "token" && figure.look === "corner") return sizes.every((size) => size === "small");
  return figure.shape !== "clue" || !sizes.includes("small");
}

/** Two numbers in a cell: the circled one, or else the first, and the other. */
function pairIn({ texts }: Look): string[] | undefined {
  const inOrder = texts.toSorted((a, b) => Number(Boolean(b.ring)) - Number(Boolean(a.ring)));
  const parts = inOrder.flatMap(({ text }) => asToken(text).split(/[\s/,]+/));
  return parts.length === 2 ? parts : parts.length === 1 && inOrder[0].ring ? [parts[0], "?"] : undefined;
}

function tokensToTry(genre: Genre, look: Look): string[] {
  const texts = [...look.texts.slice(0, 2).map(({ text }) => asToken(text)), "?"];
  const spelled = texts.flatMap((text) => [text, `o${text}`, ...[...SIGNS].map((sign) => text + sign)]);
  const composed = tokensFrom(genre.grid, [
    ...look.texts,
    ...look.marks.filter((mark) => mark.kind === "text").filter(isTapa),
  ]);
  const pair = pairIn(look)?.join("/") ?? "?";
  return [...new Set([...spelled, pair, ...genre.grid.flatMap(({ samples }) => samples), ...composed])];
}

/** The token that accounts for most of a cell's marks. */
function bestToken(genre: Genre, look: Look, panel: Panel, cell: number): { token: string; marks: Mark[] } {
  const candidates = tokensToTry(genre, look).flatMap((token) => {
    const kind = kindOf(genre, token);
    return kind ? { token, figure: kind.figure(cell, kind.read(token)) } : [];
  });
  let best: { token: string; marks: Mark[] } = { token: ".", marks: [] };
  const consider = (token: string, marks: readonly Mark[], figure?: Figure): void => {
    if (new Set(marks).size > best.marks.length && (!figure || fitsSize(genre, figure, marks)))
      best = { token, marks: [...new Set(marks)] };
  };
  for (const { token, figure } of candidates)
    if (figure.shape === "token" || figure.shape === "icon") consider(token, marksDrawnAs(figure, look.marks, panel));
  for (const ringMatters of [true, false])
    for (const { token, figure } of candidates) consider(token, marksOf(figure, look, ringMatters), figure);
  // A token may also be typed as a file has it.
  for (const { token, figure } of candidates) consider(token, [look.text(token) ?? []].flat(), figure);
  // Where no token is an empty circle, that is how a circled ? is drawn.
  const unknown = candidates.find(({ figure }) => figure.shape === "clue" && figure.circled && figure.text === "?");
  if (unknown && look.texts.length === 0) consider(unknown.token, look.circles(["white"]));
  if (Object.hasOwn(BLOCKING_CIRCLES, genre.id)) consider(BLOCKING_CIRCLES[genre.id], look.fills);
  return best;
}

const IN_CELLS: readonly Mark["kind"][] = ["text", "symbol", "shade", "hole"];

/** Redraws what the authors of some genres draw in a way of their own. */
export function undoHabits(sheet: UnreadMarks, panel: Panel, { id }: Genre): void {
  const texts = sheet.find("text", ({ at }) => panel.cellAt(at) >= 0);
  if (OFTEN_CIRCLED.includes(id) && texts.every(({ ring }) => ring === texts[0].ring))
    for (const text of sheet.settle(texts)) sheet.add({ ...text, ring: undefined });
  if (id === "kakuro") {
    const clued = new Set(texts.map(({ at }) => panel.cellAt(at)));
    const blanks = sheet.take(
      "symbol",
      ({ at, shape, variant }) => shape === "kakuro" && variant === 1 && !clued.has(panel.cellAt(at)),
    );
    for (const blank of blanks) sheet.add({ ...blank, variant: 2 });
  }
  // No run round a cell is longer than 8.
  if (id === "tapa")
    for (const text of sheet.settle(texts.filter((mark) => /^[\d?]{2,4}$/.test(mark.text))))
      sheet.add({ ...text, size: "tapa" });
}

/** A token for each cell. */
export function readCells(sheet: UnreadMarks, panel: Panel, genre: Genre): string[] {
  const anySymbol = genre.grid.find(({ isAnySymbol }) => isAnySymbol);
  const symbols = anySymbol && readSymbols(sheet, panel, anySymbol);
  const byCell = groupBy(
    sheet.unread.filter(({ kind }) => IN_CELLS.includes(kind)),
    ({ at }) => panel.cellAt(at),
  );
  return panel.grid.points.map((cell) => {
    const marks = byCell.get(cell);
    if (!marks || symbols?.has(cell)) return symbols?.get(cell) ?? ".";
    const { token, marks: read } = bestToken(genre, new Look(marks, panel.ofCell(cell)), panel, cell);
    sheet.settle(read);
    const kind = kindOf(genre, token);
    const figure = kind?.figure(cell, kind.read(token));
    const hasRing = read.some((mark) => mark.kind === "text" && mark.ring);
    if (hasRing && (figure?.shape === "arrow" || (figure?.shape === "clue" && !figure.circled)))
      sheet.add({ kind: "other", at: panel.ofCell(cell), name: "a circle round a clue" });
    return token;
  });
}

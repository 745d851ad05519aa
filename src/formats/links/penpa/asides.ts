// What stands beside a grid and is no clue: captions, and the arrows and numbers of an answer key.

import { range } from "../../../base/lists.ts";
import { SIDES } from "../../../grid/grid.ts";
import { EAST, WEST } from "../../../grid/lattice.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { readTitle } from "../titles.ts";
import { isSudoku } from "../wording.ts";
import { keyOf, type Mark, type Point, pointsOf, type TextMark, THIN_STYLES } from "./drawing.ts";
import { outsidePoint, type Panel } from "./panels.ts";
import { asToken } from "./read-marks.ts";
import type { UnreadMarks } from "./unread-marks.ts";

const RANGE = /^[([]?\s*(\d+)\s*(?:\p{Pd}|[~−]|\.\.|to)\s*(\d+)\s*[)\]]?$/u;
const SET = /^[{([]\s*\d+(?:\s*,\s*\d+)+\s*[})\]]$/;
const SHORTEST_NUMBERING = 4;

/** Takes them off the sheet. Whatever else stands outside may be a clue. */
export function takeAsides(sheet: UnreadMarks, panels: readonly Panel[], puzzle: Puzzle): Mark[] {
  const isOutside = (point: Point): boolean => !panels.some((panel) => panel.covers(point));
  const outside = sheet.unread.filter((mark) => pointsOf(mark).every(isOutside));
  const texts = outside.filter((mark) => mark.kind === "text");
  const captions = texts.filter((mark) => isCaption(mark, puzzle));
  const underlined = new Set(captions.map(({ at }) => at[0] + 1));
  const underlines = outside.filter(
    (mark) =>
      mark.kind === "line" &&
      THIN_STYLES.includes(mark.style) &&
      mark.at[0] === mark.to[0] &&
      underlined.has(mark.at[0]),
  );
  const arrows = outside.filter((mark) => panels.some((panel) => marksLine(mark, panel)));
  const nearArrows = new Set(arrows.flatMap(pointsOf).flatMap(around));
  const labels = texts.filter(({ at, text }) => /^\d?\p{L}[:)]?$/u.test(text.trim()) && nearArrows.has(keyOf(at)));
  const numbers = panels.flatMap((panel) => lineNumbers(texts, panel));
  sheet.settle(underlines);
  return sheet.settle([...new Set([...captions, ...arrows, ...labels, ...numbers])]);
}

const around = ([y, x]: Point): string[] =>
  range(9).flatMap((step) => [keyOf([y, x + (step - 4) / 2]), keyOf([y + (step - 4) / 2, x])]);

function isCaption({ text, direction }: TextMark, puzzle: Puzzle): boolean {
  const { genre } = puzzle;
  if (direction !== undefined || (isSudoku(genre) && readTitle(text, [genre], [genre]).isVaried)) return false;
  const [, least, most] = RANGE.exec(text.normalize("NFKC").trim()) ?? [];
  // Any other range than the usual one changes the rules.
  if (least) return usualValues(puzzle).at(0) === Number(least) && usualValues(puzzle).at(-1) === Number(most);
  if (SET.test(text.trim())) return text.match(/\d+/g)?.join() === usualValues(puzzle).join();
  const headsDiagram = text.trim() === "<" && genre.keys?.some(({ editing }) => editing?.kind === "diagram");
  return headsDiagram || /\p{L}{3}|\p{Ll}\p{L}|\p{Lu}\p{Ll}|\p{Lo}{2}|\d\s*[x×]\s*\d|^[#©]\s*\d/u.test(text);
}

/** What a cell may hold. None if that is no number, or hangs on a setting. */
function usualValues(puzzle: Puzzle): readonly (string | number)[] {
  const { answer, keys = [] } = puzzle.genre;
  if (answer[0].kind !== "numbers" || keys.some(({ editing }) => editing?.kind === "number")) return [];
  return answer[0].values?.(puzzle) ?? range(puzzle.grid.width).map((i) => i + 1);
}

/** An arrow without a number that lies along a row or a column. */
function marksLine(mark: Mark, panel: Panel): boolean {
  const [y, x] = panel.local(mark.at);
  const isLevel = isLevelArrow(mark);
  if (isLevel === undefined) return false;
  return isLevel ? y >= 0 && y <= 2 * panel.grid.height : x >= 0 && x <= 2 * panel.grid.width;
}

/** Undefined for what is no arrow, or a slanted one. */
function isLevelArrow(mark: Mark): boolean | undefined {
  if (mark.kind === "path") {
    const axis = [0, 1].find((each) => mark.points.every((point) => point[each] === mark.at[each]));
    return (mark.layer === "arrows" || mark.layer === "direction") && axis !== undefined ? axis === 0 : undefined;
  }
  if (mark.kind !== "text" && mark.kind !== "symbol") return undefined;
  if (mark.kind === "text" && /\d/.test(mark.text)) return undefined;
  if (mark.direction !== undefined) return mark.direction === EAST || mark.direction === WEST;
  if (mark.kind === "symbol") return undefined;
  return /[→←⇒⇐➡⬅▶◀►◄]/.test(mark.text) ? true : /[↑↓⇑⇓⬆⬇▲▼]/.test(mark.text) ? false : undefined;
}

/** The numbers 1, 2, 3… along a whole side, perhaps by their last digits. */
function lineNumbers(texts: readonly TextMark[], panel: Panel): TextMark[] {
  const textAt = new Map(texts.map((mark) => [keyOf(mark.at), mark]));
  return SIDES.flatMap((side) => {
    const places = range(panel.grid.placesOn(side));
    const marks = places.flatMap((index) => {
      const mark = textAt.get(keyOf(outsidePoint(panel, side, index)));
      return mark && [`${index + 1}`, `${(index + 1) % 10}`].includes(asToken(mark.text)) ? mark : [];
    });
    return marks.length === places.length && marks.length >= SHORTEST_NUMBERING ? marks : [];
  });
}

// Reads the clues whose look a genre chooses, by drawing what could stand at a place and looking for that drawing.
// A drawing made in another way stays on the sheet, and is reported.

import { groupBy, range } from "../../../base/lists.ts";
import { holding, type OutsidePlace, outsidePlaces } from "../../../clues/outside.ts";
import { type MarkedPair, middleOfPair, neighbouringPlaces, type PairKey, pairText } from "../../../clues/pairs.ts";
import { DIRECTIONS } from "../../../grid/lattice.ts";
import { wholeNumber } from "../../../notation/field.ts";
import type { Figure } from "../../../puzzle/figure.ts";
import type { ClueKey, ClueParts, TokenKind } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { marksOf } from "./draw.ts";
import { keyOf, type Mark, type Point, type TextMark } from "./drawing.ts";
import { outsidePoint, type Panel } from "./panels.ts";
import type { UnreadMarks } from "./unread-marks.ts";

/** What is left of a mark once it has been through a link. */
function signatureOf(mark: Mark): string {
  if (mark.kind === "line") return [mark.layer, ...[mark.at, mark.to].map(keyOf).sort()].join(" ");
  if (mark.kind === "text") return [keyOf(mark.at), mark.text, mark.ring, mark.direction].join(" ");
  if (mark.kind === "symbol") return [keyOf(mark.at), mark.shape, mark.variant].join(" ");
  return [keyOf(mark.at), mark.kind, mark.kind === "shade" && mark.colour].join(" ");
}

/** Finds each of the wanted marks among some, or none if one is missing. */
export function finder(marks: readonly Mark[]): (wanted: readonly Mark[]) => Mark[] {
  const known = new Map(marks.map((mark) => [signatureOf(mark), mark]));
  return (wanted) => {
    const found = wanted.flatMap((mark) => known.get(signatureOf(mark)) ?? []);
    return found.length === wanted.length ? found : [];
  };
}

const drawn = (figures: Iterable<Figure>, panel: Panel): Mark[] =>
  [...figures].flatMap((figure) => marksOf(figure, panel) ?? []);

/** The tokens that could be made of the numbers, letters and arrows in some texts. */
export function tokensFrom(kinds: readonly TokenKind[], texts: readonly TextMark[]): string[] {
  const words = texts
    .map(({ text, size }) => (size === "tapa" ? [...text].join(" ") : text))
    .join(" ")
    .slice(0, 400);
  const found = [...words.matchAll(/\d+|\?/g)].map(([item]) => wholeNumber(item));
  const arrows = DIRECTIONS.filter(
    (way) => words.includes("↑→↓←"[way]) || texts.some(({ direction }) => direction === way),
  );
  const letters = [...new Set(words.match(/[A-Z]/g))].slice(0, 4);
  return kinds.flatMap(({ parts }) => {
    const names = parts?.names.filter((name) => !["letter", "arrow", "arrows", "numbers"].includes(name)) ?? [];
    // A split cell has its second number above its first, and may leave either out.
    return [found, found.toReversed(), [undefined, ...found]].flatMap((numbers) =>
      [undefined, ...letters].flatMap((letter) => {
        const list = numbers.slice(names.length);
        const own: ClueParts = { letter, arrow: arrows[0], arrows, numbers: list };
        return parts?.write({ ...own, ...Object.fromEntries(names.map((name, i) => [name, numbers[i]])) }) ?? [];
      }),
    );
  });
}

/** Those of a cell's marks that are just what we would draw for a figure. */
export const marksDrawnAs = (figure: Figure, marks: readonly Mark[], panel: Panel): Mark[] =>
  finder(marks)(drawn([figure], panel));

const textsByCell = (sheet: UnreadMarks): Map<string, TextMark[]> =>
  groupBy(
    sheet.find("text", () => true).sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]),
    ({ at }) => keyOf([2 * Math.floor(at[0] / 2) + 1, 2 * Math.floor(at[1] / 2) + 1]),
  );

export function readOutsideTokens(
  key: ClueKey<readonly OutsidePlace[]>,
  kinds: readonly TokenKind[],
  puzzle: Puzzle,
  sheet: UnreadMarks,
  panel: Panel,
): OutsidePlace[] {
  const [find, textsAt] = [finder(sheet.unread), textsByCell(sheet)];
  return outsidePlaces(panel.grid, () => undefined, kinds).map((place) => {
    const { side, index } = place;
    const stack = range(65).map((depth) => textsAt.get(keyOf(outsidePoint(panel, side, index, depth))) ?? []);
    const outward = stack.slice(
      0,
      Math.max(
        1,
        stack.findIndex(({ length }) => length === 0),
      ),
    );
    const lists = side === "top" || side === "left" ? outward.toReversed() : outward;
    const tokens = [
      ...[lists.flat(), stack[0]].flatMap((texts) => tokensFrom(kinds, texts)),
      ...kinds.flatMap(({ samples }) => samples),
    ];
    const [best] = tokens
      .map((token) => ({ token, marks: find(drawn(key.figures([holding(place, token)], puzzle), panel)) }))
      .sort((a, b) => b.marks.length - a.marks.length);
    return sheet.settle(best.marks).length > 0 ? holding(place, best.token) : place;
  });
}

export function readPairs(
  key: PairKey,
  { outside, numbered }: { outside: boolean; numbered: boolean },
  puzzle: Puzzle,
  sheet: UnreadMarks,
  panel: Panel,
): string[] {
  const { grid } = panel;
  const find = finder(sheet.unread);
  const textAt = new Map(sheet.find("text", () => numbered).map(({ at, text }) => [keyOf(panel.local(at)), text]));
  return neighbouringPlaces(grid, outside).flatMap((cells) => {
    const spot: Point = middleOfPair(grid, cells);
    const pair: MarkedPair = {
      cells,
      value: wholeNumber(/\d{1,7}$/.exec(textAt.get(keyOf(spot))?.slice(-9) ?? "")?.[0] ?? ""),
    };
    return sheet.settle(find(drawn(key.figures([pair], puzzle), panel))).length > 0 ? pairText(grid, pair) : [];
  });
}

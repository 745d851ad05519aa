// Where letters only tell kinds of thing apart, setters draw circles, emoji or small letters instead.
import { groupBy } from "../../../base/lists.ts";
import { visible } from "../../../notation/spelling.ts";
import type { TokenKind } from "../../../puzzle/genre.ts";
import { type Mark, toneOf } from "./drawing.ts";
import type { Panel } from "./panels.ts";
import { asToken } from "./read-marks.ts";
import type { UnreadMarks } from "./unread-marks.ts";

/** The cells that look the same, each with its marks. */
type Alike = [cell: number, marks: Mark[]][];

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Equal for marks that look the same. Undefined for one that may mean more, such as a number or a black cell. */
function lookOf(mark: Mark): string | undefined {
  if (mark.kind === "text") {
    const text = asToken(visible(mark.text));
    const isSymbol = /^(?:\p{L}|\p{S}+)$/u.test(text) && !/^[■█⬛<>^]$/.test(text) && mark.direction === undefined;
    return isSymbol ? `${text}${mark.ring ? ` in a ${mark.ring} circle` : ""}` : undefined;
  }
  if (mark.kind !== "symbol" || mark.direction !== undefined || mark.variant < 0) return undefined;
  const square = toneOf(mark, "square");
  if (square && square !== "white" && /_LL?$/.test(mark.shape)) return undefined;
  return `${square ?? toneOf(mark, "circle") ?? mark.variant} ${mark.shape}`;
}

/** A letter for each cell with a symbol: its own where it has one. Each look gets another. */
export function readSymbols(sheet: UnreadMarks, panel: Panel, kind: TokenKind): Map<number, string> {
  const inCells = sheet.unread.filter((mark) => panel.cellAt(mark.at) >= 0 && lookOf(mark) !== undefined);
  const cells = [...groupBy(inCells, ({ at }) => panel.cellAt(at))].sort(([a], [b]) => a - b);
  const kinds = [...groupBy(cells, ([, marks]) => marks.map(lookOf).sort().join()).values()].slice(0, LETTERS.length);
  const looks = kinds.map(([[, marks]]) => marks.map(lookOf));
  // A mark that only some of a symbol's cells have is more than that symbol.
  const clear = kinds.filter(
    (_, i) =>
      looks[i].length === 1 || !looks.some((other, j) => j !== i && other.some((look) => looks[i].includes(look))),
  );
  const free = new Set(LETTERS.filter((letter) => kind.read(letter) !== undefined));
  const letters = new Map<Alike, string>();
  const ownText = ([[, marks]]: Alike): string => asToken(marks.find((mark) => mark.kind === "text")?.text ?? "");
  const choices = [ownText, (alike: Alike) => ownText(alike).toUpperCase(), () => [...free][0]];
  for (const choose of choices) {
    for (const alike of clear.filter((each) => !letters.has(each))) {
      const letter = choose(alike);
      if (free.delete(letter)) letters.set(alike, letter);
    }
  }
  const tokens = new Map<number, string>();
  for (const [alike, letter] of letters) {
    for (const [cell, marks] of alike) {
      tokens.set(cell, letter);
      sheet.settle(marks);
    }
  }
  return tokens;
}

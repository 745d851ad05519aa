// One reader for each kind of key. The editor's kinds tell them apart, so a plug-in's keys are read too.

import { range, windows } from "../../../base/lists.ts";
import { areasFrom } from "../../../clues/area-layouts.ts";
import { pairName } from "../../../clues/edge-clues.ts";
import type { OutsidePlace } from "../../../clues/outside.ts";
import type { PairKey } from "../../../clues/pairs.ts";
import { number } from "../../../clues/tokens.ts";
import { SIDES, type Side } from "../../../grid/grid.ts";
import { type Direction, EAST, NORTH, SOUTH, WEST } from "../../../grid/lattice.ts";
import { nameSegment } from "../../../grid/place.ts";
import { followsCompass, vectorOf } from "../../../grid/plane.ts";
import type { LineLook } from "../../../puzzle/figure.ts";
import type { ClueKey } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { PuzzleFile } from "../../write.ts";
import type { Page } from "./decode.ts";
import { readDiagram } from "./diagram.ts";
import { LINE_LAYERS } from "./draw.ts";
import { keyOf, type LineMark, type Mark, middleOf, type Point, stepsOf, THIN_STYLES, toneOf } from "./drawing.ts";
import { outsidePoint, type Panel } from "./panels.ts";
import { readAreas, readPieces, readWalls } from "./read-areas.ts";
import { readCages, readOutsideTokens, readPairs } from "./read-declared.ts";
import { asToken } from "./read-marks.ts";
import type { UnreadMarks } from "./unread-marks.ts";

export interface Source {
  readonly sheet: UnreadMarks;
  readonly panel: Panel;
  readonly page: Page;
  /** The grid, with no keys yet. */
  readonly puzzle: Puzzle;
  /** Whether Gridwright wrote the link. */
  readonly isOurs: boolean;
}

export function readKey(key: ClueKey, { sheet, panel, page, puzzle, isOurs }: Source): PuzzleFile {
  const {
    keys: [name],
    editing,
  } = key;
  switch (editing?.kind) {
    case "areas": {
      const [figure] = key.figures(areasFrom(panel.grid, [panel.grid.points]), puzzle);
      return { [name]: figure?.shape === "piece" ? readCages(sheet, panel) : readAreas(sheet, panel) };
    }
    case "pieces":
      return { [name]: editing.size ? readPieces(sheet, panel, editing.size) : readCages(sheet, panel) };
    case "outside":
      if (editing.tokens.every((kind) => kind === number)) return readOutside(sheet, panel);
      return readOutsideTokens(key as ClueKey<readonly OutsidePlace[]>, editing.tokens, puzzle, sheet, panel);
    case "pairs":
      return { [name]: readPairs(key as PairKey, editing, puzzle, sheet, panel) };
    case "signs":
      return { [name]: readSigns(sheet, panel) };
    case "walls":
      return { [name]: readWalls(sheet, panel) };
    case "differences":
      // Elsewhere a number between cells may be their sum, or anything else.
      return { [name]: /differ(?!ent)|minarism/i.test(page.title + page.rules) ? readDifferences(sheet, panel) : [] };
    case "diagram":
      return { [name]: readDiagram(sheet, panel, isOurs) };
    case "bulb-lines":
      return { [name]: readBulbLines(sheet, panel, editing.look) };
    case "segments":
      return { [name]: readSegments(sheet, panel) };
    case "number":
    case "choice":
    case "text":
      return { [name]: readCaption(sheet, panel, [name, editing.caption], editing.kind === "number") };
    default:
      return {};
  }
}

function readOutside(sheet: UnreadMarks, panel: Panel): PuzzleFile {
  const numbers = sheet.find("text", ({ text, direction }) => /^\d+$/.test(asToken(text)) && direction === undefined);
  const numberAt = new Map(numbers.map((mark) => [keyOf(mark.at), mark]));
  const clueAt = (side: Side, index: number): string => {
    const mark = numberAt.get(keyOf(outsidePoint(panel, side, index)));
    return mark ? asToken(sheet.settle([mark])[0].text) : ".";
  };
  const clues = (side: Side): string[] => range(panel.grid.placesOn(side)).map((index) => clueAt(side, index));
  return Object.fromEntries(SIDES.map((side) => [side, clues(side).join(" ")]));
}

const TYPED_TIPS: readonly (readonly [RegExp, Direction])[] = [
  [/^[<‹〈]$/, WEST],
  [/^[>›〉]$/, EAST],
  [/^[\^∧Λ˄⋀]$/, NORTH],
  [/^[vV∨˅⋁]$/, SOUTH],
];

function tipOf(mark: Mark): Direction | undefined {
  if (mark.kind === "symbol") return mark.shape === "inequality" ? mark.direction : undefined;
  return mark.kind === "text" ? TYPED_TIPS.find(([form]) => form.test(asToken(mark.text)))?.[1] : undefined;
}

function readSigns(sheet: UnreadMarks, panel: Panel): string[] {
  const { grid } = panel;
  const signs = sheet.unread.flatMap((mark) => {
    const [tip, edge] = [tipOf(mark), panel.edgeAt(mark.at)];
    if (tip === undefined || edge < 0) return [];
    const [first, second] = grid.edges[edge];
    const [smaller, larger] = tip === WEST || tip === NORTH ? [first, second] : [second, first];
    if (grid.step(larger, tip) !== smaller) return [];
    sheet.settle([mark]);
    return { edge, name: `${grid.name(smaller)}<${grid.name(larger)}` };
  });
  return signs.sort((a, b) => a.edge - b.edge).map(({ name }) => name);
}

function readDifferences(sheet: UnreadMarks, panel: Panel): string[] {
  const { grid } = panel;
  const numbers = sheet.take(
    "text",
    ({ at, text, direction }) => panel.edgeAt(at) >= 0 && /^\d+$/.test(asToken(text)) && direction === undefined,
  );
  const numbered = new Set(numbers.map(({ at }) => keyOf(at)));
  sheet.take("symbol", (mark) => numbered.has(keyOf(mark.at)) && toneOf(mark, "circle") === "white");
  return numbers.map(({ at, text }) => `${pairName(grid, grid.edges[panel.edgeAt(at)])}=${asToken(text)}`);
}

function readBulbLines(sheet: UnreadMarks, panel: Panel, look: LineLook = "bulb"): string[] {
  const { grid } = panel;
  return sheet
    .find("path", ({ layer }) => layer === LINE_LAYERS[look])
    .flatMap((line) => {
      const onward = windows(line.points, 2).flatMap(([from, to]) => stepsOf(from, to).map(([, end]) => end));
      const cells = [line.at, ...onward].map((point) => panel.cellAt(point));
      if (cells.includes(-1) || windows(cells, 2).some(([from, to]) => !grid.touching(from).includes(to))) return [];
      sheet.settle([line]);
      if (look === "arrow")
        sheet.take("symbol", (mark) => keyOf(mark.at) === keyOf(line.at) && toneOf(mark, "circle") === "white");
      return cells.map((cell) => grid.name(cell)).join(" ");
    });
}

/** A step that lies in a longer line adds nothing, and nor does a frame round the whole grid. */
function readSegments(sheet: UnreadMarks, panel: Panel): string[] {
  const { grid } = panel;
  const lines = sheet.take("line", ({ at, to, layer, style }) => {
    const [from, end] = [panel.dotAt(at), panel.dotAt(to)];
    const isGridLine = THIN_STYLES.includes(style) && (at[0] === to[0] || at[1] === to[1]);
    if (layer !== "lineE" || isGridLine || Math.min(from, end) < 0 || from === end) return false;
    return followsCompass(vectorOf(grid.dots, from, end));
  });
  const nameOf = ([from, to]: readonly Point[]): string =>
    nameSegment(grid, { on: "dots", from: panel.dotAt(from), to: panel.dotAt(to) });
  const stepsIn = ({ at, to }: LineMark): Point[][] => stepsOf(at, to);
  const rim = lines.flatMap(stepsIn).filter(([from, to]) => panel.cellsBeside(middleOf(from, to))?.includes(-1));
  const isFramed = new Set(rim.map(nameOf)).size === 2 * (grid.height + grid.width);
  const inLonger = lines.map(stepsIn).filter((steps) => steps.length > 1);
  const needless = new Set([...inLonger.flat(), ...(isFramed ? rim : [])].map(nameOf));
  return lines.map(({ at, to }) => nameOf([at, to])).filter((name) => !needless.has(name));
}

/** A text beside the grid such as `Turns: 2`. For a number, one word of its name will do, as in `(size 3)`. A little square stands for cells. */
function readCaption(
  sheet: UnreadMarks,
  panel: Panel,
  names: readonly string[],
  isNumber: boolean,
): string | undefined {
  const wordsOf = (text: string): string[] =>
    text
      .toLowerCase()
      .replace(/[◻□◼■⬜⬛▢☐◽◾▫▪]/g, " cells ")
      .match(/\p{L}{4,}/gu) ?? [];
  const texts = sheet.find("text", ({ at }) => !panel.covers(at));
  for (const mark of texts) {
    const [label, ...value] = mark.text.split(":");
    if (value.length === 0 || !names.some((name) => name.toLowerCase() === label.trim().toLowerCase())) continue;
    sheet.settle([mark]);
    return value.join(":").trim();
  }
  const words = names.flatMap(wordsOf);
  const loose = texts.find(
    ({ text }) => isNumber && /^\D*\d+\D*$/.test(text) && wordsOf(text).some((word) => words.includes(word)),
  );
  return loose && sheet.settle([loose])[0].text.replace(/\D/g, "");
}

/** The text that starts above a grid's first column, or below it. */
export function takeLabel(sheet: UnreadMarks, panel: Panel, side: "top" | "bottom", form = /\S/): string | undefined {
  const place = keyOf(outsidePoint(panel, side, 0));
  return sheet.take("text", ({ at, text, size }) => size === "long" && keyOf(at) === place && form.test(text))[0]?.text;
}

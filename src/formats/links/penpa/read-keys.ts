// One reader for each kind of key. The editor's kinds tell them apart, so a plug-in's keys are read too.

import { range, windows } from "../../../base/lists.ts";
import { areasFrom } from "../../../clues/area-layouts.ts";
import { pairName } from "../../../clues/edge-clues.ts";
import type { OutsidePlace } from "../../../clues/outside.ts";
import type { PairKey } from "../../../clues/pairs.ts";
import { number } from "../../../clues/tokens.ts";
import { tiledWithBoxes } from "../../../grid/boxes.ts";
import { SIDES, type Side } from "../../../grid/grid.ts";
import { type Direction, EAST, NORTH, SOUTH, WEST } from "../../../grid/lattice.ts";
import { nameSegment } from "../../../grid/place.ts";
import { followsCompass, vectorOf } from "../../../grid/plane.ts";
import type { LineLook } from "../../../puzzle/figure.ts";
import type { ClueKey, TokenKind } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { PuzzleFile } from "../../write.ts";
import type { Reading } from "../reading.ts";
import type { Page } from "./decode.ts";
import { readDiagram } from "./diagram.ts";
import { LINE_LAYERS } from "./draw.ts";
import { keyOf, type LineMark, type Mark, middleOf, type Point, stepsOf, THIN_STYLES, toneOf } from "./drawing.ts";
import { dropGuides, hasGuides, withEmptyLines } from "./nonogram.ts";
import { outsidePoint, type Panel } from "./panels.ts";
import { readAreas, readBoxes, readPieces, readWalls } from "./read-areas.ts";
import { readCages } from "./read-cages.ts";
import { readOutsideTokens, readPairs } from "./read-declared.ts";
import { asToken } from "./read-marks.ts";
import { readAmount, readCaption } from "./read-settings.ts";
import type { UnreadMarks } from "./unread-marks.ts";

export interface Source {
  readonly sheet: UnreadMarks;
  readonly panel: Panel;
  readonly page: Page;
  /** The grid, with no keys yet. */
  readonly puzzle: Puzzle;
  /** Whether Gridwright wrote the link. */
  readonly isOurs: boolean;
  readonly reading: Reading;
}

export function readKey(key: ClueKey, source: Source): PuzzleFile {
  const { sheet, panel, page, puzzle, isOurs } = source;
  const {
    keys: [name],
    editing,
  } = key;
  switch (editing?.kind) {
    case "areas":
      return { [name]: editing.dashed ? readCages(sheet, panel, true) : readAreaKey(key, source) };
    case "pieces":
      return { [name]: editing.size ? readPieces(sheet, panel, editing.size) : readCages(sheet, panel, false) };
    case "outside":
      if (editing.tokens.every((kind) => kind === number)) return readOutside(sheet, panel);
      return readOutsideKey(key as ClueKey<readonly OutsidePlace[]>, editing.tokens, source);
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
      return {
        [name]:
          readCaption(sheet, panel, [name, editing.caption], true) ??
          readAmount(source, name, editing.optional === true),
      };
    case "choice":
    case "text":
      return { [name]: readCaption(sheet, panel, [name, editing.caption], false) };
    default:
      return {};
  }
}

/** Where an author drew no areas, or no true boxes, the puzzle is most likely a variant that does without them. */
function readAreaKey(key: ClueKey, { sheet, panel, puzzle, isOurs, reading }: Source): string | undefined {
  const { grid } = panel;
  const [name] = key.keys;
  const hasUsualBoxes = key.write?.(areasFrom(grid, tiledWithBoxes(grid)), puzzle)[name] === undefined;
  if (isOurs || reading.supplied.has(name)) return readAreas(sheet, panel);
  if (hasUsualBoxes) {
    const boxes = readBoxes(sheet, panel);
    if (!boxes)
      reading.unread(`The link draws no boxes of ${grid.width} cells each, and it would be read with the usual ones.`);
    return boxes;
  }
  const before = sheet.unread.length;
  const labels = readAreas(sheet, panel);
  if (sheet.unread.length === before && puzzle.genre.id === "star-battle")
    reading.unread("The link draws no areas, and its whole grid would be read as one.");
  return labels;
}

function readOutsideKey(
  key: ClueKey<readonly OutsidePlace[]>,
  kinds: readonly TokenKind[],
  source: Source,
): PuzzleFile {
  const { sheet, panel, puzzle, isOurs } = source;
  const places = readOutsideTokens(key, kinds, puzzle, sheet, panel);
  const isNonogram = puzzle.genre.id === "nonogram";
  if (hasGuides(puzzle.genre)) dropGuides(sheet, panel);
  return key.write?.(isNonogram && !isOurs ? withEmptyLines(places, source.reading) : places, puzzle) ?? {};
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

/** The text that starts above a grid's first column, or below it. */
export function takeLabel(sheet: UnreadMarks, panel: Panel, side: "top" | "bottom", form = /\S/): string | undefined {
  const place = keyOf(outsidePoint(panel, side, 0));
  return sheet.take("text", ({ at, text, size }) => size === "long" && keyOf(at) === place && form.test(text))[0]?.text;
}

import { InputError } from "../../../base/errors.ts";
import { Grid } from "../../../grid/grid.ts";
import type { Board } from "../../../puzzle/board.ts";
import type { Icon } from "../../../puzzle/figure.ts";
import type { AnswerKind } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { publicFile } from "../../link.ts";
import { pack } from "../packing.ts";
import { checkEdgeClues, omissions, type WrittenLink } from "../reading.ts";
import { type AnswerCheck, answerCheck } from "./answer-check.ts";
import { LONGEST_SHEET } from "./decode.ts";
import { draw, type PuzzleDrawing } from "./draw.ts";
import { boxOf, keyOf, type Mark, moved, type Point } from "./drawing.ts";
import { Numbering } from "./numbering.ts";
import { Panel } from "./panels.ts";
import { LINES, writeLabel, writeLines, writeProse } from "./payload.ts";
import { ARROW_SUFFIXES, PATH_LAYERS } from "./read-marks.ts";
import { ruleText } from "./rule-text.ts";
import { gridTypeOf, tagOf } from "./tags.ts";

const ADDRESS = "https://swaroopg92.github.io/penpa-edit/";
const VERSION = [3, 2, 3];
const CELL_PIXELS = 38;
/** How wide a character of long text is, in half cells. */
const CHARACTER_WIDTH = 0.55;
const LONGEST_CAPTION = 60;

/** The tools that put down an object, where there is one. */
const OBJECT_TOOLS: Readonly<Partial<Record<Icon, string>>> = {
  star: "star",
  lamp: "akari",
  mine: "mines",
  tent: "tents",
  dot: "blwh",
};

const TEXT_KINDS = { normal: "1", medium: "6", long: "8", tapa: "4" } as const;

type Points = Pick<Numbering, "numberOf" | "segmentKey">;

/** Lines (solid, dashed, none), dots (shown, not) and frame (thick, none); then the tool to start with, and its setting. */
const LOOKS: Readonly<Record<AnswerKind, readonly [grid: string, tool: string, setting: readonly [string, number]]>> = {
  cells: ["121", "surface", ["", 1]],
  numbers: ["121", "sudoku", ["1", 9]],
  options: ["121", "number", ["1", 2]],
  "cell-lines": ["221", "combi", ["linex", 3]],
  "dot-lines": ["312", "combi", ["edgex", 3]],
  regions: ["221", "combi", ["edgesub", 3]],
  "sized-regions": ["221", "combi", ["edgesub", 3]],
  bridges: ["222", "combi", ["hashi", 3]],
  hops: ["212", "combi", ["edgex", 3]],
  polygons: ["211", "lineE", ["3", 3]],
  loops: ["212", "lineE", ["3", 3]],
  reply: ["121", "number", ["1", 2]],
};

/** A link to solve in Penpa+. With `answer` it checks the player's marks, and anyone can decode that answer. */
export function writePenpa(puzzle: Puzzle, answer?: Board): WrittenLink {
  const { genre, attached } = puzzle;
  checkEdgeClues(puzzle);
  const warnings = omissionsOf(puzzle);
  const warn = (message: string): void => void warnings.push(message);
  const drawing = genre.gridless ? replyBox() : draw(puzzle, warn);
  const { rows, columns, margins, points } = sheetFor(drawing);
  const layer = genre.answer.find(({ implied }) => !implied) ?? genre.answer[0];
  const object = layer.hasStones ? "dot" : layer.object;
  const own = object ? OBJECT_TOOLS[object] : layer.values?.(puzzle).includes("nw") && "shaka";
  const [grid, tool, setting] = own ? [LOOKS.cells[0], "combi", [own, 3]] : LOOKS[layer.kind];
  const check = answer && answerCheck(puzzle, answer, { drawing, numbering: points, isFramed: grid[2] === "1" }, warn);
  const centre = new Numbering(rows, columns).numberOf([rows, columns]);
  const cells = drawing.cells.map(points.numberOf).sort((a, b) => a - b);

  const lines: string[] = [];
  lines[LINES.header] = [
    [gridTypeOf(genre), columns, rows, CELL_PIXELS, 0, 1, 1, (columns + 1) * CELL_PIXELS, (rows + 1) * CELL_PIXELS],
    [centre, centre, 0, 0, 0, 0],
    `Title: ${writeLabel(attached.title ?? "")}`,
    `Author: ${writeLabel(attached.author ?? "")}`,
    // Penpa+ makes this a hyperlink.
    /^https?:\/\/[^\s<>"]+$/.test(attached.source ?? "") ? `${attached.source}`.replaceAll(",", "%2C") : "",
    writeProse(genre.gridless ? `${publicFile(puzzle).question}` : [ruleText(genre), ...drawing.remarks].join("\n")),
    ["OFF", check?.isAnyOf ?? false],
  ]
    .flat()
    .join();
  lines[LINES.margins] = JSON.stringify(margins);
  lines[LINES.tools] = [[...grid], tool, setting].map((part) => JSON.stringify(part)).join("~");
  lines[LINES.puzzle] = JSON.stringify(layersOf(drawing.marks, points));
  lines[LINES.cells] = JSON.stringify(cells.map((cell, i) => cell - (cells[i - 1] ?? 0)));
  // The Tab key leads to the tool for the black cells among numbers.
  lines[LINES.tabs] = JSON.stringify(layer.kind === "numbers" && layer.mayBeEmpty ? ["Surface", "Sudoku Normal"] : []);
  lines[LINES.allChecks] = switchesOf(check, false);
  lines[LINES.version] = JSON.stringify(VERSION);
  lines[LINES.anyChecks] = switchesOf(check, true);
  lines[LINES.tags] = JSON.stringify([tagOf(puzzle)]);
  const checked = check ? `&a=${pack(JSON.stringify(check.lists))}` : "";
  return { link: `${ADDRESS}#m=solve&p=${writeLines(lines)}${checked}`, warnings };
}

const switchesOf = (check: AnswerCheck | undefined, isAnyOf: boolean): string =>
  JSON.stringify(
    Object.fromEntries(
      check?.isAnyOf === isAnyOf ? check.kinds.map((kind) => [`sol_${isAnyOf ? "or_" : ""}${kind}`, true]) : [],
    ),
  );

/** Keys that have a value and no figure. */
function omissionsOf(puzzle: Puzzle): string[] {
  const file = publicFile(puzzle);
  const undrawn = (puzzle.genre.keys ?? []).filter(
    (key) => key.keys.some((name) => name in file) && [...key.figures(puzzle.get(key), puzzle)].length === 0,
  );
  return omissions(puzzle, "Penpa+ link", undrawn);
}

/** A question has one cell to type the reply in. */
function replyBox(): PuzzleDrawing {
  const panel = Panel.at([0, 0], Grid.of(1, 1));
  return { panels: [panel], remarks: [], cells: [panel.ofCell(0)], marks: [] };
}

/** The smallest sheet that shows the whole drawing. */
function sheetFor({ cells, marks }: PuzzleDrawing): {
  rows: number;
  columns: number;
  margins: number[];
  points: Points;
} {
  const reaches = marks.flatMap((mark) => {
    if (mark.kind === "line" || mark.kind === "path") return [];
    // What lies on a line between cells needs no room of its own that way.
    const middle = (axis: 0 | 1): number =>
      mark.at[axis] % 2 === 0 ? cells[0][axis] : 2 * Math.floor(mark.at[axis] / 2) + 1;
    const at: Point = [middle(0), middle(1)];
    const isLong = mark.kind === "text" && mark.size === "long";
    const width = isLong ? CHARACTER_WIDTH * Math.min(mark.text.length, LONGEST_CAPTION) : 0;
    return [at, moved(at, 0, 2 * Math.floor(width / 2))];
  });
  const [board, all] = [boxOf(cells), boxOf([...cells, ...reaches])];
  const [rows, columns] = [all.bottom - all.top, all.right - all.left].map((span) => span / 2 + 1);
  if (Math.max(rows, columns) > LONGEST_SHEET) throw new InputError("The puzzle is too large for a Penpa+ link.");
  const numbering = new Numbering(rows, columns);
  const shifted = (point: Point): Point => moved(point, 1 - all.top, 1 - all.left);
  return {
    rows,
    columns,
    margins: (["top", "bottom", "left", "right"] as const).map((side) => Math.abs(all[side] - board[side]) / 2),
    points: {
      numberOf: (point) => numbering.numberOf(shifted(point)),
      segmentKey: (from, to) => numbering.segmentKey(shifted(from), shifted(to)),
    },
  };
}

function layersOf(marks: readonly Mark[], { numberOf, segmentKey }: Points): object {
  const names = ["surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE"];
  const maps = Object.fromEntries(names.map((name): [string, Record<string, unknown>] => [name, {}]));
  const paths = Object.fromEntries(PATH_LAYERS.map((name): [string, number[][]] => [name, []]));
  const symbolAt = new Map<string, string>();
  for (const mark of marks) {
    const point = numberOf(mark.at);
    if (mark.kind === "shade") maps.surface[point] = mark.colour;
    else if (mark.kind === "line") maps[mark.layer][segmentKey(mark.at, mark.to)] = mark.style;
    else if (mark.kind === "path") paths[mark.layer].push(mark.points.map(numberOf));
    else if (mark.kind === "symbol") {
      const entry = [mark.variant, mark.shape, mark.isBehind || mark.shape.startsWith("square") ? 1 : 2];
      if ((symbolAt.get(keyOf(mark.at)) ?? entry.join()) !== entry.join())
        throw new InputError("A Penpa+ link cannot hold two symbols in one place, such as two signs on one edge.");
      symbolAt.set(keyOf(mark.at), entry.join());
      maps.symbol[point] = entry;
    } else if (mark.kind === "text") {
      const { text, size, direction } = mark;
      const style = mark.ring ? (mark.ring === "black" ? 7 : 6) : mark.isLight ? 4 : 1;
      if (size === "small") maps.numberS[point] = [text, style];
      else if (direction !== undefined)
        maps.number[point] = [`${text}_${ARROW_SUFFIXES.indexOf(direction)}`, style, "2"];
      else maps.number[point] = [text, style, TEXT_KINDS[size]];
    }
  }
  const history = { __a: [] };
  return { ...maps, ...paths, command_undo: history, command_redo: history, command_replay: history };
}

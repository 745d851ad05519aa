import { InputError } from "../../../base/errors.ts";
import { quoted } from "../../../base/words.ts";
import { DIRECTIONS } from "../../../grid/lattice.ts";
import { damaged, unpack } from "../packing.ts";
import type { Reading } from "../reading.ts";
import { type Drawing, keyOf, type Point, sidesAround } from "./drawing.ts";
import { Numbering } from "./numbering.ts";
import {
  entriesOf,
  HEADER,
  LINES,
  optionalJson,
  parameterOf,
  readJson,
  readLabel,
  readLines,
  readProse,
} from "./payload.ts";
import { readMarks, type View } from "./read-marks.ts";

/** What a Penpa+ link holds. */
export interface Page extends Drawing {
  /** Whether Penpa+ draws lines or dots for the board, or the author has to. */
  readonly showsGrid: boolean;
  /** `square`, or `sudoku` or `kakuro` for a square one that starts with their lines or cells. */
  readonly gridType: string;
  readonly title: string;
  readonly author: string;
  readonly source: string;
  readonly rules: string;
  readonly tags: readonly string[];
}

/** In cells. A sheet has room for margins, diagrams and further grids beside the largest grid. */
export const LONGEST_SHEET = 1000;

const MOST_TAGS = 20;

export function decode(link: string, { warn, unread }: Pick<Reading, "warn" | "unread">): Page {
  const lines = readLines(parameterOf(link, "p") ?? "");
  if (/^\d/.test(lines[0]))
    throw new InputError(
      "This link has Penpa's first format, which cannot be read. Open it there, and share it again.",
    );
  if (lines.length <= LINES.cells) throw damaged();
  const header = lines[LINES.header].split(",");
  const view = viewOf(header);
  const steps = readJson(lines[LINES.cells]);
  if (!Array.isArray(steps) || typeof steps[0] !== "number") throw new InputError("The link's board has no cells.");
  let number = 0;
  const cells = steps.map((step: unknown) => {
    number += typeof step === "number" ? step : Number.NaN;
    return view.point(number);
  });
  if (cells.some((cell) => cell.some((half) => Math.abs(half % 2) !== 1))) throw damaged();

  if (hasContent(optionalJson(lines[LINES.answer]))) warn("Left out: the marks of the link's answer layer.");
  const colours = /1|true/.test(lines[LINES.coloursOn] ?? "") ? optionalJson(lines[LINES.colours]) : undefined;
  if (hasContent(colours))
    (tellMarksApart(colours) ? unread : warn)(
      "Left out: the link's custom colours. Its marks are read as if they had their usual ones.",
    );
  if (hasBackground(header[HEADER.background]))
    unread("Left out: the link's background picture, which may show clues.");
  const gridStyle = /\[(?:"\d",){2}"\d"\]/.exec(lines[LINES.tools])?.[0] ?? "";
  const label = (field: number, name: string): string =>
    readLabel((header[field] ?? "").replace(new RegExp(`^${name}: ?`), ""));
  return {
    cells: [...new Map(cells.map((cell) => [keyOf(cell), cell])).values()],
    marks: readMarks(readJson(lines[LINES.puzzle]), view),
    showsGrid: !gridStyle.startsWith('["3","2"'),
    gridType: header[0],
    title: label(HEADER.title, "Title"),
    author: label(HEADER.author, "Author"),
    source: (header[HEADER.source] ?? "").trim(),
    rules: readProse(header[HEADER.rules] ?? ""),
    tags: entriesOf(optionalJson(lines[LINES.tags]))
      .slice(0, MOST_TAGS)
      .flatMap(([, tag]) => (typeof tag === "string" ? tag : [])),
  };
}

/** The one number that a link's answer check waits for. */
export function checkedNumber(link: string): string | undefined {
  const check = parameterOf(link, "a");
  return check && /^\[(?:\[\],){4}\["\d+,([^"]+)"\],\[\]\]$/.exec(unpack(check))?.[1];
}

function viewOf(header: readonly string[]): View {
  if (!["square", "sudoku", "kakuro"].includes(header[0]))
    throw new InputError(`The link's grid is of the type ${quoted(header[0])}. Only square cells can be read.`);
  const [columns, rows] = header.slice(1, 3).map(Number);
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0)) throw damaged();
  if (Math.max(columns, rows) > LONGEST_SHEET)
    throw new InputError(
      `The link's sheet has ${rows} rows of ${columns} cells. The limit is ${LONGEST_SHEET} each way.`,
    );
  const [degrees = 0, mirrorX, mirrorY] = header.slice(HEADER.rotation, HEADER.rotation + 3).map(Number);
  if (degrees % 90 !== 0) throw new InputError("The link's grid is tilted. Only quarter turns can be read.");
  const turns = (((degrees / 90) % 4) + 4) % 4;
  const shown = ([y, x]: Point): Point => {
    const [down, across] = [
      [y, x],
      [x, -y],
      [-y, -x],
      [-x, y],
    ][turns];
    return [mirrorY === -1 ? -down : down, mirrorX === -1 ? -across : across];
  };
  const numbering = new Numbering(rows, columns);
  const ways = sidesAround([0, 0]);
  return {
    point(number) {
      const point = typeof number === "object" ? undefined : numbering.pointOf(Number(number));
      if (!point) throw new InputError("This link is damaged: it draws on a point that its sheet does not have.");
      return shown(point);
    },
    direction: (direction) => DIRECTIONS[ways.map(keyOf).indexOf(keyOf(shown(ways[direction])))],
  };
}

function hasContent(layers: unknown): boolean {
  const isUsed = ([, value]: [string, unknown]): boolean => !Array.isArray(value) || value.length > 0;
  return entriesOf(layers).some(([layer, content]) => !layer.startsWith("command_") && entriesOf(content).some(isUsed));
}

/** One colour for all the marks of a layer is a matter of taste. Several may be clues. */
const tellMarksApart = (colours: unknown): boolean =>
  entriesOf(colours).some(
    ([layer, content]) =>
      ["surface", "symbol"].includes(layer) &&
      new Set(entriesOf(content).map(([, colour]) => JSON.stringify(colour))).size > 1,
  );

function hasBackground(field: string | undefined): boolean {
  try {
    return field ? /"url":"[^"]/.test(unpack(field)) : false;
  } catch {
    return false;
  }
}

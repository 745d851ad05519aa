/** What a colour is for. A screen and a sheet of paper each have their own palette. */
export type Tone =
  | "paper"
  | "ink"
  | "black"
  | "white"
  | "grid"
  | "faint"
  | "grey"
  | "blocked"
  | "shade"
  | "light"
  | "spent"
  | "spent-on-dark"
  | "answer"
  | "second"
  | "third"
  | "note"
  | "trial"
  | "ghost"
  | "ghost-wash"
  | "focus"
  | "focus-wash"
  | "error"
  | "error-wash"
  | "doubt"
  | "doubt-wash";

export interface PathShape {
  /** As in SVG. */
  readonly d: string;
  readonly fill?: Tone;
  readonly stroke?: Tone;
  readonly width?: number;
  readonly dash?: readonly [number, number];
  /** Ends and corners are round unless this is set. */
  readonly sharp?: boolean;
}

export interface TextShape {
  readonly text: string;
  /** Of the middle of the text, or of its left end. */
  readonly x: number;
  readonly baseline: number;
  readonly size: number;
  readonly fill: Tone;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly left?: boolean;
}

export type Shape = PathShape | TextShape;

/** Shapes from the bottom up, moved and scaled as one. */
export interface Group {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly shapes: readonly Shape[];
  /** In a PDF, an area from the group's origin that leads to an address. */
  readonly link?: { readonly address: string; readonly width: number; readonly height: number };
  /** In a PDF, a PNG or a JPEG from the group's origin. */
  readonly image?: { readonly bytes: Uint8Array; readonly width: number; readonly height: number };
}

/** A picture as plain shapes, with no transparency. Screen and paper draw it alike. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly groups: readonly Group[];
}

/** The side of a cell. */
export const CELL = 40;

export type Point = readonly [x: number, y: number];

const short = (value: number): number => Math.round(100 * value) / 100;
export const at = ([x, y]: Point): string => `${short(x)} ${short(y)}`;

export const through = (points: readonly Point[]): string => `M${points.map(at).join("L")}`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${at([x, y])}h${short(width)}v${short(height)}h${short(-width)}z`;

export const square = ([x, y]: Point, side: number): string => box(x - side / 2, y - side / 2, side, side);

export function disc([x, y]: Point, radius: number): string {
  const arc = (to: number): string => `a${at([radius, radius])} 0 1 0 ${short(to)} 0`;
  return `M${at([x - radius, y])}${arc(2 * radius)}${arc(-2 * radius)}z`;
}

export const cross = ([x, y]: Point, arm: number): string =>
  through([
    [x - arm, y - arm],
    [x + arm, y + arm],
  ]) +
  through([
    [x + arm, y - arm],
    [x - arm, y + arm],
  ]);

/** The point that lies `along` a unit `heading` from `from`, and `aside` to the right of it. */
export const beyond = ([x, y]: Point, [dx, dy]: Point, along: number, aside = 0): Point => [
  x + along * dx - aside * dy,
  y + along * dy + aside * dx,
];

export const arrowhead = (tip: Point, heading: Point, length: number, halfWidth: number): string =>
  `${through([tip, beyond(tip, heading, -length, halfWidth), beyond(tip, heading, -length, -halfWidth)])}z`;

/** The typeface's capitals and digits are this tall, and about this wide, for a size of 1. */
const CAP_HEIGHT = 0.73;
export const LETTER_WIDTH = 0.62;

/** Text centred on a point, and made smaller if it would be wider than `room`. */
export function label(
  text: string,
  [x, y]: Point,
  size: number,
  fill: Tone,
  room = Number.POSITIVE_INFINITY,
): TextShape {
  const fitted = short(Math.min(size, room / (LETTER_WIDTH * text.length)));
  return { text, x: short(x), baseline: short(y + (CAP_HEIGHT * fitted) / 2), size: fitted, fill, bold: true };
}

export const moved = ({ groups }: Scene, x: number, y: number, scale = 1): Group[] =>
  groups.map((group) => ({ ...group, x: x + scale * group.x, y: y + scale * group.y, scale: scale * group.scale }));

/** Scenes in a row along their tops, or in a column along their middles. */
export function arranged(scenes: readonly Scene[], direction: "row" | "column", gap: number): Scene {
  const inRow = direction === "row";
  const breadth = Math.max(0, ...scenes.map(({ width, height }) => (inRow ? height : width)));
  const groups: Group[] = [];
  let length = -gap;
  for (const scene of scenes) {
    length += gap;
    groups.push(...(inRow ? moved(scene, length, 0) : moved(scene, (breadth - scene.width) / 2, length)));
    length += inRow ? scene.width : scene.height;
  }
  return inRow ? { width: length, height: breadth, groups } : { width: breadth, height: length, groups };
}

export const scaled = (scene: Scene, scale: number): Scene => ({
  width: scale * scene.width,
  height: scale * scene.height,
  groups: moved(scene, 0, 0, scale),
});

export const sceneOf = (width: number, height: number, shapes: readonly Shape[]): Scene => ({
  width,
  height,
  groups: [{ x: 0, y: 0, scale: 1, shapes }],
});

/** Text in centred lines of at most `room`. */
export function paragraph(text: string, size: number, room: number, bold = false): Scene {
  const letters = Math.max(8, Math.floor(room / (0.54 * size)));
  const lines = text
    .split("\n")
    .flatMap((line) => line.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{1,${letters}}`, "gu")) ?? []);
  const width = Math.max(0, ...lines.map(({ length }) => 0.58 * size * length));
  const shapes = lines.map(
    (line, i): Shape => ({ ...label(line, [width / 2, (i + 0.5) * 1.35 * size], size, "ink"), bold }),
  );
  return sceneOf(width, 1.35 * size * lines.length, shapes);
}

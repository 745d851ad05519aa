import { InputError } from "../../../base/errors.ts";
import { quoted } from "../../../base/words.ts";
import { type Direction, EAST, NORTH, SOUTH, WEST } from "../../../grid/lattice.ts";
import { damaged } from "../packing.ts";
import { type LineMark, type Mark, type PathMark, type Point, pointsOf, type TextMark, type Tone } from "./drawing.ts";
import { entriesOf } from "./payload.ts";

/** Where the link's points and directions end up once Penpa+ has turned and mirrored the sheet. */
export interface View {
  point(number: unknown): Point;
  direction(direction: Direction): Direction;
}

const LINE_LAYERS = new Map<string, LineMark["layer"]>([
  ["line", "line"],
  ["freeline", "line"],
  ["lineE", "lineE"],
  ["freelineE", "lineE"],
  ["wall", "wall"],
  ["cage", "cage"],
  ["deletelineE", "deletelineE"],
]);
export const PATH_LAYERS: readonly PathMark["layer"][] = [
  "thermo",
  "nobulbthermo",
  "arrows",
  "direction",
  "squareframe",
  "polygon",
  "killercages",
];

/** By the digit after the `_` of a number with an arrow. */
export const ARROW_SUFFIXES: readonly Direction[] = [NORTH, WEST, EAST, SOUTH];
/** By the variant of a sign less 1, and by that of most arrows. */
export const FROM_WEST: readonly Direction[] = [WEST, NORTH, EAST, SOUTH];
const ALONG_EDGES: readonly Direction[] = [EAST, SOUTH, WEST, NORTH, WEST, NORTH, EAST, SOUTH];
const RINGS: Readonly<Record<number, Tone>> = { 6: "white", 7: "black", 11: "grey" };
/** Signs in the order of the directions, and the quarter turns of rotated text. */
export const SIGNS = "^>v<";
const TEXT_TURNS = ["R", "D", "L", "U"];

/** As a token has it: in plain digits, without leading zeros, and with our signs for arrows. */
export const asToken = (text: string): string =>
  text
    .normalize("NFKC")
    .trim()
    .replace(/^0+(?=\d)/, "")
    .replace(/[↑→↓←]/, (arrow) => SIGNS["↑→↓←".indexOf(arrow)]);

/** In half cells. Lines are cut into steps, so their length bounds the work. */
const MOST_LINE_LENGTH = 1_000_000;

const isInvisible = (style: unknown): boolean => style === 0 || style === null;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Everything that is drawn in a set of layers. */
export function readMarks(layers: unknown, view: View): Mark[] {
  const marks = entriesOf(layers)
    .filter(([layer]) => !layer.startsWith("command_"))
    .flatMap(([layer, content]) => entriesOf(content).flatMap(([key, value]) => markOf(layer, key, value, view) ?? []));
  if (marks.reduce((sum, mark) => sum + lengthOf(mark), 0) > MOST_LINE_LENGTH)
    throw new InputError("The link holds more lines than any puzzle has.");
  return marks;
}

function lengthOf(mark: Mark): number {
  const points = pointsOf(mark);
  return points.slice(1).reduce((sum, [y, x], i) => sum + Math.hypot(y - points[i][0], x - points[i][1]), 0);
}

function markOf(layer: string, key: string, value: unknown, view: View): Mark | undefined {
  const pathLayer = PATH_LAYERS.find((known) => known === layer);
  if (pathLayer) {
    const points = listOf(value).map(view.point);
    return points.length > 0 ? { kind: "path", at: points[0], points, layer: pathLayer } : undefined;
  }
  const lineLayer = LINE_LAYERS.get(layer);
  if (!lineLayer && !["surface", "number", "numberS", "symbol"].includes(layer))
    throw new InputError(`The link draws on a layer ${quoted(layer)}, which Gridwright does not know.`);
  if (isInvisible(value)) return undefined;
  const [at, to] = key.replace("E", "").split(",").map(view.point);
  if (lineLayer) {
    const style = typeof value === "number" ? value : 1;
    return to ? { kind: "line", at, to, layer: lineLayer, style } : { kind: "other", at, name: "a cross on a line" };
  }
  if (layer === "surface") {
    const [colour, ...others] = [value].flat();
    if (typeof colour !== "number" || others.length > 0) return { kind: "other", at, name: "several colours" };
    return { kind: "shade", at, colour };
  }
  if (!Array.isArray(value)) throw damaged();
  return layer === "symbol" ? symbolOf(at, value, view) : textOf(at, value, layer === "numberS", view);
}

function textOf(at: Point, entry: readonly unknown[], isSmall: boolean, view: View): Mark | undefined {
  const [content, style, kind, rotation] = isSmall ? [entry[0], entry[1], undefined, entry[2]] : entry;
  if (typeof content !== "string" && typeof content !== "number")
    return listOf(content).includes(1) ? { kind: "other", at, name: "candidates" } : undefined;
  const ring = typeof style === "number" && kind !== "8" ? RINGS[style] : undefined;
  if (content === "" && !ring) return undefined;
  const mark: TextMark = {
    kind: "text",
    at,
    text: `${content}`,
    size: isSmall ? "small" : kind === "8" ? "long" : "normal",
    ring,
  };
  if (kind === "4" && mark.text.trim().length > 1) return { ...mark, size: "tapa" };
  const suffix = kind === "2" ? /_([0-3])$/.exec(mark.text)?.[1] : undefined;
  if (suffix)
    return { ...mark, text: mark.text.slice(0, -2), direction: view.direction(ARROW_SUFFIXES[Number(suffix)]) };
  const turns = typeof rotation === "string" ? TEXT_TURNS.indexOf(rotation) : -1;
  if (turns > 0 && /^[<>]$/.test(mark.text)) return { ...mark, text: SIGNS[(SIGNS.indexOf(mark.text) + turns) % 4] };
  return mark;
}

function symbolOf(at: Point, [variant, shape]: readonly unknown[], view: View): Mark | undefined {
  if (typeof shape !== "string") throw damaged();
  if (Array.isArray(variant) && !variant.includes(1)) return undefined;
  const own = pointingOf(shape, variant);
  const direction = own === undefined ? undefined : view.direction(own);
  return { kind: "symbol", at, shape, variant: typeof variant === "number" ? variant : -1, direction };
}

/** Some arrows come in variants, and others as a list of switches. */
function pointingOf(shape: string, variant: unknown): Direction | undefined {
  if (shape === "inequality") return typeof variant === "number" ? FROM_WEST[(variant - 1) % 4] : undefined;
  if (!shape.startsWith("arrow_") || shape.startsWith("arrow_GP")) return undefined;
  if (typeof variant === "number") return FROM_WEST[(variant - 1) / 2];
  const index = listOf(variant).indexOf(1);
  if (listOf(variant).lastIndexOf(1) !== index) return undefined;
  if (shape.startsWith("arrow_fouredge")) return ALONG_EDGES[index];
  return FROM_WEST[shape === "arrow_eight" ? index / 2 : index];
}

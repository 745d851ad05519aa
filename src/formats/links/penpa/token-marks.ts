// Penpa+'s marks for the clues whose look a genre chooses.

import { DIRECTIONS } from "../../../grid/lattice.ts";
import type { Figure, Icon, Look } from "../../../puzzle/figure.ts";
import { COLOURS, type Mark, moved, type Point, type TextMark, VARIANTS } from "./drawing.ts";
import type { Panel } from "./panels.ts";

type FigureOf<Name> = Extract<Figure, { shape: Name }>;

/** The switches of Penpa+'s answer check that take symbols. */
export type SymbolCheck = "circle" | "star" | "akari" | "mine" | "tent" | "tri";

/** For each icon its symbol, and the switch and the code with which the answer check lists that. */
export const ICON_SYMBOLS: Readonly<
  Record<Icon, readonly [shape: string, variant: number, check?: SymbolCheck, code?: string]>
> = {
  star: ["star", 2, "star", "1E"],
  lamp: ["sun_moon", 3, "akari", "3H"],
  mine: ["sun_moon", 4, "mine", "4I"],
  tent: ["tents", 2, "tent", "2F"],
  dot: ["circle_M", 2, "circle", "2A"],
  tree: ["tents", 1],
  nw: ["tri", 1, "tri", "1B"],
  sw: ["tri", 2, "tri", "2B"],
  se: ["tri", 3, "tri", "3B"],
  ne: ["tri", 4, "tri", "4B"],
};

const ARROWS = "↑→↓←";
const STEPS: readonly Point[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const CAGE_STYLE = 10;

const symbol = (at: Point, shape: string, variant: number): Mark => ({ kind: "symbol", at, shape, variant });

const GROUNDS: Readonly<Partial<Record<Look, (at: Point) => Mark>>> = {
  circled: (at) => symbol(at, "circle_L", VARIANTS.white),
  "white circle": (at) => symbol(at, "circle_L", VARIANTS.white),
  "black circle": (at) => symbol(at, "circle_L", VARIANTS.black),
  "dashed circle": (at) => symbol(at, "circle_L", VARIANTS.dashed),
  grey: (at) => ({ kind: "shade", at, colour: COLOURS.lightGrey }),
  black: (at) => ({ kind: "shade", at, colour: COLOURS.black }),
  split: (at) => symbol(at, "kakuro", 1),
};

export const iconMark = (icon: Icon, at: Point): Mark => symbol(at, ICON_SYMBOLS[icon][0], ICON_SYMBOLS[icon][1]);

/** A star of any colour will do, and either of the two mines. */
export function showsIcon(mark: Mark, icon: Icon): boolean {
  const [shape, variant] = ICON_SYMBOLS[icon];
  const variants = icon === "star" ? [1, 2, 3] : icon === "mine" ? [4, 5] : [variant];
  return mark.kind === "symbol" && mark.shape === shape && variants.includes(mark.variant);
}

export function tokenMarks({ look, texts, arrows }: FigureOf<"token">, at: Point): Mark[] {
  const isLight = look.startsWith("black") || look === "split";
  const text = (content: string, size: TextMark["size"], down = 0, across = 0): Mark[] =>
    content ? [{ kind: "text", at: moved(at, down / 2, across / 2), text: content, size, isLight }] : [];
  const ground = GROUNDS[look]?.(at);
  const under = ground ? [ground.kind === "symbol" ? { ...ground, isBehind: true } : ground] : [];
  if (look === "split") return [...under, ...text(texts[0], "small", 1, -1), ...text(texts[1], "small", -1, 1)];
  if (texts.length === 0) return [...under, ...text(arrows.map((way) => ARROWS[way]).join(""), "normal")];
  const isTapa = texts.length > 1 && texts.length <= 4 && texts.every(({ length }) => length === 1);
  const middle = isTapa
    ? text(texts.join(""), "tapa")
    : text(texts.join(" "), texts.length + arrows.length > 1 ? "medium" : "normal");
  return [
    ...under,
    ...(look === "corner" ? text(texts.join(" "), "small", -1, -1) : middle),
    ...arrows.flatMap((way) => text(ARROWS[way], "small", ...STEPS[way])),
  ];
}

export function pairMarks({ spot: [row, column], mark, text }: FigureOf<"pair">, panel: Panel): Mark[] {
  const at = panel.middle((row - 1) / 2, (column - 1) / 2);
  const tone = mark === "black dot" ? "black" : "white";
  const label: Mark[] = text ? [{ kind: "text", at, text, size: "medium", ring: tone }] : [];
  if (mark === "bar") return [symbol(at, "bars_B", row % 2 ? 1 : 2), ...label];
  if (mark === "cross") return [{ kind: "text", at, text: `×${text}`, size: "medium", ring: tone }];
  return text ? label : [symbol(at, "circle_SS", VARIANTS[tone])];
}

/** Penpa+ draws a cage from the lines between the quarters of its cells, and knows it by the list of those cells. */
export function cageMarks(cells: readonly number[], panel: Panel): Mark[] {
  const { grid } = panel;
  const inside = new Set(cells);
  const points = cells.map((cell) => panel.ofCell(cell));
  const lines = cells.flatMap((cell, i) =>
    DIRECTIONS.flatMap((way): Mark[] => {
      const turned = DIRECTIONS[(way + 1) % 4];
      const [[y, x], [down, across]] = [STEPS[way], STEPS[turned]];
      const corner = moved(points[i], (y + down) / 2, (x + across) / 2);
      const line = (to: Point): Mark[] => [{ kind: "line", at: corner, to, layer: "cage", style: CAGE_STYLE }];
      const next = grid.step(cell, way);
      if (!inside.has(next)) return line(moved(corner, -down, -across));
      const isWithin = inside.has(grid.step(cell, turned)) && inside.has(grid.step(next, turned));
      return isWithin ? [] : line(moved(corner, y, x));
    }),
  );
  return [{ kind: "path", at: points[0], points, layer: "killercages" }, ...lines];
}

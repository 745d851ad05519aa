import { range } from "../base/lists.ts";
import type { Icon } from "../puzzle/figure.ts";
import { beyond, CELL, disc, type Point, through } from "./scene.ts";

/** A path round a point, by default at the size for a cell. */
type Outline = (centre: Point, scale?: number) => string;

const polygon =
  (...offsets: number[]): Outline =>
  (centre, scale = 1) =>
    `${through(range(offsets.length / 2).map((i) => beyond(centre, [scale, 0], offsets[2 * i], offsets[2 * i + 1])))}z`;

const round =
  (across: number, down: number, radius: number): Outline =>
  (centre, scale = 1) =>
    disc(beyond(centre, [scale, 0], across, down), scale * radius);

const joined =
  (...parts: Outline[]): Outline =>
  (centre, scale) =>
    parts.map((part) => part(centre, scale)).join("");

/** Corners at even angles round a point `down` from the middle, as far from it as each of `radii` in turn. */
const spiked = (down: number, corners: number, ...radii: number[]): Outline =>
  polygon(
    ...range(corners).flatMap((i) => {
      const [angle, radius] = [(2 * Math.PI * i) / corners, radii[i % radii.length]];
      return [radius * Math.sin(angle), down - radius * Math.cos(angle)];
    }),
  );

const half = (x: number, y: number): Outline => polygon(...[x, y, -x, y, x, -y].map((way) => (way * CELL) / 2));

/** For each icon, its characters in a terminal and its outline. */
export const ICON_SHAPES: Readonly<Record<Icon, readonly [characters: string, outline: Outline]>> = {
  star: ["★", spiked(1.5, 10, 16, 6.5)],
  lamp: ["☼", joined(round(0, -5, 10), polygon(-7, 2, -4, 9, 4, 9, 7, 2), polygon(-4, 11, -3, 15, 3, 15, 4, 11))],
  mine: ["✱", spiked(0, 32, 15.5, 10, 10, 10)],
  tent: ["▲", polygon(0, -13, 15, 12, 5, 12, 0, 0, -5, 12, -15, 12)],
  dot: ["●", round(0, 0, 9)],
  // A round crown, so that even in grey no tree is taken for a tent.
  tree: [
    "♣",
    joined(round(0, -8, 8), round(-6.5, 0, 7.5), round(6.5, 0, 7.5), polygon(-2.2, 4, -3, 16, 3, 16, 2.2, 4)),
  ],
  nw: ["█◤ ", half(-1, -1)],
  ne: [" ◥█", half(1, -1)],
  se: [" ◢█", half(1, 1)],
  sw: ["█◣ ", half(-1, 1)],
};

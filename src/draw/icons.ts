import { range } from "../base/lists.ts";
import type { Icon } from "../puzzle/figure.ts";
import { beyond, CELL, disc, type Point, through } from "./scene.ts";

const polygon = (centre: Point, ...offsets: number[]): string =>
  `${through(range(offsets.length / 2).map((i) => beyond(centre, [1, 0], offsets[2 * i], offsets[2 * i + 1])))}z`;

/** Corners at even angles round a point, as far from it as each of `radii` in turn. */
const spiked = (centre: Point, corners: number, ...radii: number[]): string =>
  polygon(
    centre,
    ...range(corners).flatMap((i) => {
      const [angle, radius] = [(2 * Math.PI * i) / corners, radii[i % radii.length]];
      return [radius * Math.sin(angle), -radius * Math.cos(angle)];
    }),
  );

const half = (x: number, y: number) => (centre: Point) =>
  polygon(centre, ...[x, y, -x, y, x, -y].map((way) => (way * CELL) / 2));

/** For each icon, its character in a terminal and its outline. */
export const ICON_SHAPES: Readonly<Record<Icon, readonly [character: string, outline: (centre: Point) => string]>> = {
  star: ["★", (centre) => spiked(beyond(centre, [0, 1], 1.5), 10, 16, 6.5)],
  lamp: [
    "☼",
    (centre) =>
      disc(beyond(centre, [0, 1], -5), 10) +
      polygon(centre, -7, 2, -4, 9, 4, 9, 7, 2) +
      polygon(centre, -4, 11, -3, 15, 3, 15, 4, 11),
  ],
  mine: ["✱", (centre) => spiked(centre, 32, 15.5, 10, 10, 10)],
  tent: ["▲", (centre) => polygon(centre, 0, -13, 15, 12, 5, 12, 0, 0, -5, 12, -15, 12)],
  dot: ["●", (centre) => disc(centre, 9)],
  tree: [
    "♣",
    (centre) => polygon(centre, 0, -16, 8, -4, 4, -4, 12, 8, 2, 8, 2, 15, -2, 15, -2, 8, -12, 8, -4, -4, -8, -4),
  ],
  nw: ["◤", half(-1, -1)],
  ne: ["◥", half(1, -1)],
  se: ["◢", half(1, 1)],
  sw: ["◣", half(-1, 1)],
};

// What only a draft shows: its places for clues, and the order of its steps.
import type { Figure } from "../puzzle/figure.ts";
import { beyond, CELL, disc, label, type Point, type Shape, through } from "./scene.ts";

export function placeShapes(centre: Point): Shape[] {
  const arms = [0, 1, 2].map((i) => {
    const heading: Point = [Math.sin((i * Math.PI) / 3), Math.cos((i * Math.PI) / 3)];
    return through([beyond(centre, heading, -8), beyond(centre, heading, 8)]);
  });
  return [{ d: arms.join(""), stroke: "second", width: 2.6 }];
}

/** The start is a filled circle and the hardest step a filled diamond, so that they differ in more than colour. */
export function stepShapes({ spot: [row, column], step, role }: Figure & { shape: "step" }): Shape[] {
  const centre: Point = [(CELL * column) / 2, (CELL * row) / 2];
  const diamond = [0, 1, 0, -1].map((across, i) => beyond(centre, [1, 0], 12 * across, 12 * [-1, 0, 1, 0][i]));
  const badge: Shape =
    role === "hardest"
      ? { d: `${through(diamond)}z`, fill: "error", stroke: "paper", width: 1 }
      : role === "start"
        ? { d: disc(centre, 9.5), fill: "third", stroke: "paper", width: 1 }
        : { d: disc(centre, 7), fill: "paper", stroke: "grid", width: 0.7 };
  return [badge, label(`${step}`, centre, role ? 11 : 9, role ? "paper" : "ink", role ? 14 : 12)];
}

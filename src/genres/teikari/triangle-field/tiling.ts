import { type StepLines, type Tile, Tiling } from "../../../answers/step-lines.ts";
import { HEADINGS } from "../../../grid/steps.ts";
import type { Model } from "../../../model/model.ts";
import { type Lit, not } from "../../../sat/literal.ts";

/**
 * Every right triangle with sides along the eight headings that the lines still allow. No line leads into one that
 * is used, so used ones cannot overlap once every line is lined with them. Congruent ones are of one kind.
 */
export function rightTriangles(model: Model, lines: StepLines): Tiling {
  const { dots } = lines.steps;
  /** By dot and heading: a side can pass straight through, with no line leaving on its right. */
  const passes: Lit[] = [];
  for (const dot of dots.points) {
    for (let heading = 0; heading < 8; heading++) {
      const inward = [1, 2, 3].map((turn) => not(lines.toward(dot, heading + turn)));
      passes.push(model.and([lines.toward(dot, heading), lines.toward(dot, heading + 4), ...inward]));
    }
  }
  /** Adds what a side needs to `needs`. False if it cannot be. */
  const addSide = (needs: Lit[], from: number, to: number, heading: number): boolean => {
    const stride = HEADINGS[heading & 7][0] * dots.width + HEADINGS[heading & 7][1];
    for (let dot = from + stride; dot !== to; dot += stride) {
      const lit = passes[8 * dot + (heading & 7)];
      if (model.isFalse(lit)) return false;
      needs.push(lit);
    }
    return !model.isFalse(lines.toward(from, heading));
  };
  const tiles: Tile[] = [];
  for (const corner of dots.points) {
    for (const [heading, [rows, columns]] of HEADINGS.entries()) {
      const bisector = lines.toward(corner, heading + 1);
      for (let legs = 1; !model.isTrue(bisector); legs++) {
        model.tick();
        const first = dots.offset(corner, legs * rows, legs * columns);
        const second = dots.offset(corner, legs * columns, -legs * rows);
        const needs = [not(bisector)];
        if (first < 0 || second < 0) break;
        if (!addSide(needs, corner, first, heading) || !addSide(needs, second, corner, heading + 6)) break;
        if (!addSide(needs, first, second, heading + 3)) continue;
        const used = model.bool();
        for (const need of needs) model.implies(used, need);
        tiles.push({ corners: [corner, first, second], kind: 2 * legs + (heading & 1), used });
      }
    }
  }
  return new Tiling(model, lines, tiles);
}

/** Between one line at a dot and the next there are 45, 90 or 180 degrees. */
export function triangleAngles(model: Model, lines: StepLines, dot: number): void {
  for (let heading = 0; heading < 8; heading++) {
    const line = (turn: number): Lit => lines.toward(dot, heading + turn);
    if (lines.steps.toward(dot, heading + 1) < 0) continue;
    model.clause([not(line(0)), line(1), line(2), line(4)]);
    model.clause([not(line(0)), line(1), line(2), not(line(3))]);
  }
}

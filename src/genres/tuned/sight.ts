import { shading } from "../../answers/shading.ts";
import { numbersIn } from "../../clues/parts.ts";
import { DIRECTIONS } from "../../grid/lattice.ts";
import { exactly } from "../../model/counts.ts";
import type { Strategy } from "../../rules/tuning.ts";
import { type Lit, not, TRUE } from "../../sat/literal.ts";
import { ruleOf } from "../patterns.ts";

/** A number that sees as many other cells in one direction sees too many, so the rest of each ray is left out. */
export const shortSight: Strategy = {
  of: ruleOf("kurodoko", "sight"),
  givesNoReasons: true,
  encode(puzzle, model) {
    const shaded = model.get(shading);
    for (const [cell, number] of numbersIn(puzzle)) {
      const seen: Lit[] = [];
      for (const way of DIRECTIONS) {
        let isOpen = TRUE;
        for (const next of puzzle.grid.ray(cell, way).slice(0, number)) {
          isOpen = model.and([isOpen, not(shaded[next])]);
          seen.push(isOpen);
        }
      }
      exactly(model, seen, number - 1);
    }
  },
};

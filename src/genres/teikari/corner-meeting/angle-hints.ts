import { regions } from "../../../answers/regions.ts";
import { counted, listed } from "../../../base/words.ts";
import type { Unary } from "../../../model/unary.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import { type Lit, not } from "../../../sat/literal.ts";
import { type Holds, noteDetails } from "../../details.ts";

const DOT_NAMES = ["top left", "top right", "bottom right", "bottom left"];

/** One dot of a clue's cell. On the rim it has no arms and no angles. */
export interface Junction {
  /** The edges whose borders would meet at it, clockwise. */
  readonly arms: readonly number[];
  readonly angles: Unary;
}

/** As no border ends at a dot, its angles tell its shape: none is a straight border or nothing, 1 an L and 2 a T. */
export function shapeByAngles(model: Encoding, { arms, angles: [turn, fork] }: Junction): void {
  const borders = arms.map((edge) => not(model.get(regions).joined[edge]));
  for (const [i, border] of borders.entries()) {
    const [next, across] = [borders[(i + 1) % 4], borders[(i + 2) % 4]];
    model.clause([turn, not(border), across]);
    model.clause([turn, not(border), not(next)]);
    model.clause([not(turn), fork, not(border), not(across)]);
    model.clause([not(fork), border, next]);
    model.clause([fork, not(border), not(next), not(across)]);
  }
}

/** `junctions` go clockwise from the top left. `name` is the clue's. */
export function noteAngles(model: Encoding, name: string, wanted: number, junctions: readonly Junction[]): void {
  const lits = junctions.flatMap(({ angles }) => angles);
  const isOpen = (holds: Holds, lit: Lit): boolean => !holds(lit) && !holds(not(lit));
  const needs = `The ${name} needs ${counted(wanted, "right angle")}`;
  model.note(() => ({ kind: "count", lits, least: wanted, most: wanted }));
  noteDetails(model, {
    demand(holds) {
      const made = lits.filter(holds).length;
      if (wanted === 0) return `The ${name} allows no right angle at its dots.`;
      if (made >= wanted) return `${needs}, and has ${wanted === 1 ? "it" : "them"}.`;
      const open = DOT_NAMES.filter((_, i) => junctions[i].angles.some((lit) => isOpen(holds, lit)));
      const has = made > 0 ? ` and has ${made}` : "";
      if (open.length === 0 || open.length > 2) return `${needs}${has}.`;
      return `${needs}${has}, and only its ${listed(open)} ${open.length === 1 ? "dot" : "dots"} can take ${made > 0 ? "more" : "any"}.`;
    },
    breach(holds) {
      const [least, most] = [lits.filter(holds).length, lits.filter((lit) => !holds(not(lit))).length];
      if (least > wanted) return `The ${name} has ${counted(least, "right angle")}.`;
      if (most < wanted) return `${needs}, but can get ${most === 0 ? "none" : `only ${most}`}.`;
      return `The ${name} cannot get exactly ${counted(wanted, "right angle")}.`;
    },
  });
}

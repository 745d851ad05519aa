import { counted } from "../../base/words.ts";
import { sayPoint } from "../../puzzle/line-words.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Lead } from "../find/lead.ts";
import { formsOf } from "../roles.ts";
import type { Scene } from "./scene.ts";

/** Why the count of a loop's crossings settles the one open edge out of a part of the grid. */
export function sayCut(scene: Scene, use: Lit, lit: Lit): string {
  const [{ lattice, drawn }] = formsOf(scene.use(use), "sides");
  const neck = drawn.findIndex((own) => own === lit || own === not(lit));
  const general = "A loop leaves each part of the grid as often as it enters. So";
  return scene.holding([], (holds) => {
    const isOpen = (_: number, edge: number): boolean =>
      edge !== neck && !holds(drawn[edge]) && !holds(not(drawn[edge]));
    const [part, rest] = (lattice.edges[neck] ?? [])
      .map((end) => lattice.within(end, lattice.size, isOpen))
      .sort((a, b) => a.length - b.length);
    if (!part || part.includes(rest[0])) return general;
    const count = lattice.edges.filter(
      ([from, to], edge) => part.includes(from) !== part.includes(to) && holds(drawn[edge]),
    ).length;
    const name = `the ${counted(part.length, lattice.kind === "cells" ? "cell" : "dot")} from ${sayPoint(lattice, Math.min(...part))}`;
    const times = ["No line crosses", "One line crosses"][count] ?? `${count} lines cross`;
    return `A loop leaves ${name} as often as it enters. ${times} their outline so far, and one place is open. So`;
  });
}

export function sayInsideAndOutside(scene: Scene, { lits }: Lead): string[] {
  const { grid } = scene.puzzle;
  const cells = scene.roles.marks.cellsOf(lits[0]).map((cell) => grid.name(cell));
  const [one, other = "the outside"] = cells;
  const sides = scene.roles.marks.isMade(lits[0]) ? "on different sides" : "on the same side";
  return [
    `Each line parts inside from outside. Counting lines from the rim, ${one} and ${other} lie ${sides} of the loop. So`,
  ];
}

export function sayNeck(scene: Scene, { uses, part = [] }: Lead): string[] {
  const [{ size }] = formsOf(scene.use(uses[0]), "tile");
  const room = `The highlighted room at ${scene.puzzle.grid.name(Math.min(...part))} has ${counted(part.length, "cell")} and one way out.`;
  const rest = part.length % size;
  return [
    `${room} Regions of ${size} ${rest === 0 ? "fill it exactly, with none to spare" : `leave ${rest} over, which must reach outside`}. So`,
  ];
}

// Where a part of the grid hangs on one open edge, counting that part settles the edge.
import type { Lattice } from "../../grid/lattice.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Position } from "../position.ts";
import { formsOf } from "../roles.ts";
import { type Lead, leadOf } from "./lead.ts";

/** Confirming the count of a larger room would take the solver too long. */
const LARGEST_ROOM = 32;

/** For each open edge that alone joins two parts: the smaller of them. */
function necksIn(
  lattice: Lattice,
  isOpen: (edge: number) => boolean,
  isWay: (edge: number) => boolean,
): [number, number[]][] {
  return lattice.edges.flatMap((ends, neck): [number, number[]][] => {
    const crosses = (_: number, edge: number): boolean => edge !== neck && isWay(edge);
    if (!isOpen(neck) || lattice.path(ends[0], ends[1], crosses)) return [];
    const [part] = ends.map((end) => lattice.within(end, lattice.size, crosses)).sort((a, b) => a.length - b.length);
    return [[neck, part]];
  });
}

/** A loop crosses the outline of any part an even number of times. */
export function crossingLeads(position: Position): Lead[] {
  const { premises, roles, targets, stateOf } = position;
  return roles.switches.flatMap((use) =>
    formsOf(premises.useOf(use), "sides").flatMap(({ lattice, drawn }) => {
      const isOpen = (edge: number): boolean => stateOf(drawn[edge]) === 0;
      // These lie between two places whose sides follow from the rim.
      const plain = position.look((ahead) => position.following(ahead, [use]));
      return necksIn(lattice, isOpen, isOpen).flatMap(([edge, part]) => {
        const lit = [drawn[edge], not(drawn[edge])].find((own) => targets.has(own));
        if (lit === undefined) return [];
        const technique =
          roles.marks.kindOf(lit) === "dot-lines" && plain.includes(lit) ? "inside-outside" : "crossings";
        return { ...leadOf(technique, [use], [lit]), part };
      });
    }),
  );
}

/** Where all regions have one size, the cells of a room tell whether one reaches through its neck. */
export function neckLeads({ premises, roles, targets, stateOf }: Position): Lead[] {
  const tiles = new Map(
    roles.switches.flatMap((use) => formsOf(premises.useOf(use), "tile").map((tile) => [tile.cell, { ...tile, use }])),
  );
  const [first] = tiles.values();
  if (!first) return [];
  const { lattice, joined, size } = first;
  const necks = necksIn(
    lattice,
    (edge) => stateOf(joined[edge]) === 0,
    (edge) => stateOf(joined[edge]) >= 0,
  );
  return necks.flatMap(([edge, part]) => {
    const own = [...new Set([...part, ...lattice.edges[edge]])].map((cell) => tiles.get(cell));
    const lit: Lit = part.length % size === 0 ? not(joined[edge]) : joined[edge];
    if (part.length > LARGEST_ROOM || own.some((tile) => tile?.size !== size) || !targets.has(lit)) return [];
    const uses = own.flatMap((tile) => tile?.use ?? []);
    return { ...leadOf("neck", uses, [lit]), part };
  });
}

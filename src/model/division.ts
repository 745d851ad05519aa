import { groupIndex } from "../grid/graph.ts";
import type { Lattice } from "../grid/lattice.ts";
import { type Lit, not } from "../sat/literal.ts";
import { waysOut } from "./connectivity.ts";
import type { Model } from "./model.ts";

/** A lattice cut into regions. `joined` has a literal for each edge: its two cells lie in one region. */
export interface Division {
  readonly lattice: Lattice;
  readonly isOpen: (cell: number) => boolean;
  readonly joined: readonly Lit[];
}

/** The regions of a full candidate. */
export function regionsOf({ lattice, isOpen, joined }: Division, holds: (lit: Lit) => boolean): number[][] {
  return lattice.groups(isOpen, (edge) => holds(joined[edge]));
}

/** Literals, all true in a candidate that has this region, which together say that it is exactly this region. */
export function outlineOf(
  { lattice, joined }: Division,
  region: readonly number[],
  holds: (lit: Lit) => boolean,
): Lit[] {
  const inner = region.flatMap((cell) => lattice.edgesAt(cell).map((edge) => joined[edge])).filter(holds);
  return [...new Set(inner), ...waysOut(lattice, region, (_, edge) => not(joined[edge]))];
}

/** The four edges inside a 2x2 block, clockwise from the top one. */
export function edgesIn(lattice: Lattice, block: readonly number[]): number[] {
  return block.map((cell, i) => lattice.edgeBetween(cell, block[(i + 1) % 4]));
}

/** No border ends at the dot in the middle of a 2x2 block. */
export function noLooseEnd(model: Model, { lattice, joined }: Division, block: readonly number[]): void {
  const lits = edgesIn(lattice, block).map((edge) => joined[edge]);
  model.note(() => ({ kind: "seam" }));
  for (let i = 0; i < 4; i++)
    model.clause([lits[i], not(lits[(i + 1) % 4]), not(lits[(i + 2) % 4]), not(lits[(i + 3) % 4])]);
}

/** Every border parts two different regions. */
export function bordersPart(model: Model, division: Division): void {
  const { lattice, joined } = division;
  model.lazily((holds) => {
    const regionAt = groupIndex(lattice.size, regionsOf(division, holds));
    for (const [edge, [from, to]] of lattice.edges.entries()) {
      if (holds(joined[edge]) || regionAt[from] < 0 || regionAt[from] !== regionAt[to]) continue;
      model.clause([joined[edge], ...wayBetween(division, from, to, holds).map(not)]);
    }
  });
}

/** The joins of a shortest way between two cells that a candidate has in one region. */
export function wayBetween(
  { lattice, joined }: Division,
  from: number,
  to: number,
  holds: (lit: Lit) => boolean,
): Lit[] {
  const path = lattice.path(from, to, (_, edge) => holds(joined[edge]));
  if (!path) throw new Error("the two cells lie in different regions");
  return path.slice(1).map((cell, i) => joined[lattice.edgeBetween(path[i], cell)]);
}

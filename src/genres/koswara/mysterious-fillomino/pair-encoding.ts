// How a demand on all pairs of regions in contact is encoded.

import { regions } from "../../../answers/regions.ts";
import { range } from "../../../base/lists.ts";
import { counted } from "../../../base/words.ts";
import type { Grid } from "../../../grid/grid.ts";
import { cellsWith } from "../../../language/shapes/property.ts";
import { SMALLEST_RING } from "../../../language/shapes/shapes.ts";
import { whenFinished } from "../../../model/finished-regions.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { type Lit, not } from "../../../sat/literal.ts";
import { labels } from "../../classics/fillomino/region-sizes.ts";
import { noteDetails } from "../../details.ts";
import { type Contact, contactsOf } from "./contacts.ts";
import { odd } from "./contents.ts";
import type { Relation } from "./relations.ts";
import { fillominoPieces } from "./restriction.ts";

export interface Demand {
  readonly contact: Contact;
  readonly wanted: boolean;
  readonly relation: Relation;
  readonly sentence: string;
}

/** A label, and all the sizes that it can stand for. */
export interface SizeClass {
  readonly label: readonly Lit[];
  readonly sizes: readonly number[];
}

export const sizeClasses: Definition<SizeClass[]> = ({ grid }, model) => {
  const { bySize, unlisted, listedUpTo } = model.shared(labels);
  const classes = [...bySize].map(([size, label]) => ({ label, sizes: [size] }));
  const large = range(grid.size + 1).slice(listedUpTo + 1);
  return large.length > 0 ? [...classes, { label: unlisted, sizes: large }] : classes;
};

/** Whether a relation has one answer for all the sizes of two classes. It is not worked out for two wide classes. */
export function isSettled(
  relation: Relation,
  first: readonly number[],
  second: readonly number[],
  answer: boolean,
): boolean {
  if (first.length > 1 && second.length > 1) return false;
  return first.every((a) => second.every((b) => relation.bySizes(a, b) === answer));
}

/** This alone is exact. The others let the solver see a clash before the regions are finished. */
export function judgeFinishedPairs({ grid }: Puzzle, model: Encoding, { contact, wanted, relation }: Demand): void {
  const division = model.get(regions);
  const { joined } = division;
  const classes = model.shared(sizeClasses);
  whenFinished(model, division, (search, region, regionAt) => {
    const { values } = search.trail;
    const clashing = classes.filter(({ sizes }) => isSettled(relation, [region.cells.length], sizes, !wanted));
    const judged = new Set([region]);
    for (const [partner, edges] of contactsOf(contact, grid, region.cells)) {
      search.charge(16);
      if (edges.some((edge) => values[joined[edge]] >= 0)) continue;
      const other = regionAt(partner);
      if (!other) {
        for (const { label } of clashing) {
          if (values[label[partner]] < 0) continue;
          search.imply(not(label[partner]), [...region.outline, ...edges.map((edge) => not(joined[edge]))]);
        }
      } else if (!judged.has(other)) {
        judged.add(other);
        if (relation.holds(grid, region.cells, other.cells) !== wanted)
          search.fail([...region.outline, ...other.outline]);
      }
      if (search.failed) return;
    }
  });
}

/** The fewest cells of a region that holds both cells in spite of the borders between them. */
function fewestToJoin(grid: Grid, cell: number, partner: number, borders: readonly number[]): number {
  if (borders.length > 0) return borders.length === 1 ? Number.POSITIVE_INFINITY : SMALLEST_RING;
  return Math.abs(grid.row(cell) - grid.row(partner)) + Math.abs(grid.column(cell) - grid.column(partner)) + 1;
}

/** Parity reaches the regions that are too large to have a label of their own. */
export function forbidParities(puzzle: Puzzle, model: Encoding, { contact, wanted, relation }: Demand): void {
  const { grid } = puzzle;
  const { joined } = model.get(regions);
  const clashing = [0, 1, 2].filter((count) => relation.byOddSizes?.(count) === !wanted);
  if (clashing.length === 0) return;
  const isOdd = cellsWith(odd, model.shared(fillominoPieces));
  for (const cell of grid.points) {
    for (const partner of contact.partners(grid, cell)) {
      const edges = contact.borders(grid, cell, partner);
      for (const count of clashing) {
        // Two cells of one parity may be of one region, unless a single border parts them.
        if (count !== 1 && (edges.length !== 1 || partner < cell)) continue;
        const parities = [isOdd[cell], isOdd[partner]].map((lit, i) => (i < count ? lit : not(lit)));
        model.forbid([...parities, ...edges.map((edge) => not(joined[edge]))]);
      }
    }
  }
}

export function forbidSizes({ grid }: Puzzle, model: Encoding, { contact, wanted, relation, sentence }: Demand): void {
  const { joined } = model.get(regions);
  const classes = model.shared(sizeClasses);
  for (const [i, { label, sizes }] of classes.entries()) {
    const clashing = classes.slice(i).filter((other) => isSettled(relation, sizes, other.sizes, !wanted));
    for (const cell of clashing.length > 0 ? grid.points : []) {
      if (model.isFalse(label[cell])) continue;
      model.because(() => ({ at: { cells: [cell] }, message: sentence }));
      const has = (): string => `The region at ${grid.name(cell)} has ${counted(sizes[0], "cell")}`;
      noteDetails(model, {
        demand: (holds) => (sizes.length === 1 && holds(label[cell]) ? `${has()}. ${sentence}` : undefined),
        breach: () => `The region at ${grid.name(cell)} and another have sizes that the restriction forbids.`,
      });
      for (const partner of contact.partners(grid, cell)) {
        const edges = contact.borders(grid, cell, partner);
        const excuses = edges.map((edge) => joined[edge]);
        for (const { label: other } of clashing) {
          if (other === label && (partner <= cell || sizes[0] >= fewestToJoin(grid, cell, partner, edges))) continue;
          model.clause([not(label[cell]), not(other[partner]), ...excuses]);
        }
      }
    }
  }
}

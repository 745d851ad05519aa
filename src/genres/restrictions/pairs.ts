// Restrictions on regions in contact.
import type { Grid } from "../../grid/grid.ts";
import { type Borders, type Region, regions } from "../../layers/regions.ts";
import { whenFinished } from "../../model/finished-regions.ts";
import { atLeastPerRegion } from "../../model/region-counts.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import { NO, YES } from "../../puzzle/marks.ts";
import { counted } from "../../puzzle/words.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import { anywhere, type Contact } from "./contacts.ts";
import { judgeSurroundings } from "./neighbours.ts";
import type { Relation } from "./relations.ts";
import { labels, type Restriction } from "./restriction.ts";

/** Distant pairs of cells outgrow the grid. Beyond this many cells, they wait until one region is finished. */
const MOST_CELLS_PAIRED = 200;

/** A cell in contact with a region, and the borders that this takes. */
function* contactsOf(contact: Contact, grid: Grid, cells: readonly number[]): Generator<[number, number[]]> {
  const inside = new Set(cells);
  for (const cell of contact === anywhere ? cells.slice(0, 1) : cells) {
    for (const partner of contact.partners(grid, cell)) {
      if (!inside.has(partner)) yield [partner, contact.borders(grid, cell, partner)];
    }
  }
}

function regionsInContact(contact: Contact, borders: Borders, { cells }: Region, mayBeOpen = false): Region[] {
  const found = new Set<Region | undefined>();
  const isDrawn = (edge: number): boolean => (mayBeOpen ? borders.marks[edge] !== NO : borders.marks[edge] === YES);
  for (const [partner, edges] of contactsOf(contact, borders.grid, cells)) {
    if (edges.every(isDrawn)) found.add(borders.at(partner));
  }
  return [...found].filter((region) => region !== undefined);
}

/** The fewest cells of a region that holds both cells in spite of the borders between them. */
function fewestToJoin(grid: Grid, cell: number, partner: number, borders: readonly number[]): number {
  if (borders.length > 0) return borders.length === 1 ? Number.POSITIVE_INFINITY : 7;
  return Math.abs(grid.row(cell) - grid.row(partner)) + Math.abs(grid.column(cell) - grid.column(partner)) + 1;
}

/** Every two regions in contact have the relation, or if not `wanted`, no two do. */
export function allPairs(contact: Contact, wanted: boolean, relation: Relation): Restriction {
  const which = contact.phrase && `that ${contact.phrase} `;
  const sentence = `${wanted ? "Any" : "No"} two regions ${which}${relation.phrase}.`;
  const fault = `${contact.phrase && `${contact.phrase} and `}${wanted ? "do not " : ""}${relation.phrase}`;
  return {
    name: `${contact.name} ${wanted ? "always" : "never"} ${relation.name}`,
    sentence,
    *check({ grid }, borders) {
      for (const first of borders.finished) {
        for (const { cells, finished } of regionsInContact(contact, borders, first)) {
          if (!finished || cells[0] < first.cells[0] || relation.holds(grid, first.cells, cells) === wanted) continue;
          const message = `The regions at ${grid.name(first.cells[0])} and ${grid.name(cells[0])} ${fault}.`;
          yield { at: { cells: [...first.cells, ...cells] }, message };
        }
      }
    },
    encode({ grid }, model) {
      const division = model.get(regions);
      const { joined } = division;
      const sizes = [...model.shared(labels).bySize];
      const clashingWith = (size: number) => sizes.filter(([other]) => relation.bySizes(size, other) === !wanted);
      whenFinished(model, division, (search, region, regionAt) => {
        const { values } = search.trail;
        const clashing = clashingWith(region.cells.length);
        const judged = new Set([region]);
        for (const [partner, edges] of contactsOf(contact, grid, region.cells)) {
          search.charge(16);
          if (edges.some((edge) => values[joined[edge]] >= 0)) continue;
          const other = regionAt(partner);
          if (!other) {
            for (const [, label] of clashing) {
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
      if (!contact.local && grid.size > MOST_CELLS_PAIRED) return;
      for (const [size, label] of sizes) {
        const clashing = clashingWith(size).filter(([other]) => other >= size);
        for (const cell of clashing.length > 0 ? grid.points : []) {
          if (model.isFalse(label[cell])) continue;
          model.because(() => ({
            at: { cells: [cell] },
            message: `${sentence} That limits the others if the region at ${grid.name(cell)} has ${counted(size, "cell")}.`,
          }));
          for (const partner of contact.partners(grid, cell)) {
            const edges = contact.borders(grid, cell, partner);
            const excuses = edges.map((edge) => joined[edge]);
            for (const [other, otherLabel] of clashing) {
              if (other === size && (partner <= cell || size >= fewestToJoin(grid, cell, partner, edges))) continue;
              model.clause([not(label[cell]), not(otherLabel[partner]), ...excuses]);
            }
          }
        }
      }
    },
  };
}

/** Every region has the relation with at least one region in contact. */
export function somePair(contact: Contact, relation: Relation): Restriction {
  const both = `the two ${contact.phrase && `${contact.phrase} and `}${relation.phrase}`;
  return {
    name: `${contact.name} sometimes ${relation.name}`,
    sentence: `Every region has a partner such that ${both}.`,
    *check({ grid }, borders) {
      for (const region of borders.finished) {
        const others = regionsInContact(contact, borders, region, true);
        if (others.some(({ cells, finished }) => !finished || relation.holds(grid, region.cells, cells))) continue;
        const message = `The region at ${grid.name(region.cells[0])} has no partner such that ${both}.`;
        yield { at: { cells: region.cells }, message };
      }
    },
    encode({ grid }, model) {
      const division = model.get(regions);
      if (contact.local || grid.size <= MOST_CELLS_PAIRED) {
        const marked = grid.points.map((cell) =>
          model.or(
            contact.partners(grid, cell).map((partner) => mayPair(model, grid, contact, relation, cell, partner)),
          ),
        );
        atLeastPerRegion(model, division, { bound: grid.points.map(() => TRUE), marked }, 1);
      }
      judgeSurroundings(
        model,
        (cells) => contactsOf(contact, grid, cells),
        (cells, others) => others.some((other) => relation.holds(grid, cells, other)),
      );
    },
  };
}

/** A literal that can be true only if two cells are in contact, with sizes that leave room for the relation. */
function mayPair(
  model: Encoding,
  grid: Grid,
  contact: Contact,
  relation: Relation,
  cell: number,
  partner: number,
): Lit {
  if (cell === partner) return FALSE;
  const { joined } = model.get(regions);
  const { bySize, unlisted } = model.shared(labels);
  const paired = model.bool();
  model.solver.prefer(paired);
  for (const edge of contact.borders(grid, cell, partner)) model.forbid([paired, joined[edge]]);
  for (const [size, label] of bySize) {
    if (model.isFalse(label[cell])) continue;
    const fitting = [...bySize].filter(([other]) => relation.bySizes(size, other) !== false);
    model.clause([not(paired), not(label[cell]), unlisted[partner], ...fitting.map(([, lits]) => lits[partner])]);
  }
  return paired;
}

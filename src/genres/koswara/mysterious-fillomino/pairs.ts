// Restrictions on regions in contact.

import { type Borders, type Region, regions } from "../../../answers/regions.ts";
import type { Grid } from "../../../grid/grid.ts";
import { atLeastPerRegion } from "../../../model/region-counts.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import { NO, YES } from "../../../puzzle/marks.ts";
import { FALSE, type Lit, not, TRUE } from "../../../sat/literal.ts";
import { type Contact, contactsOf } from "./contacts.ts";
import { judgeSurroundings } from "./neighbours.ts";
import {
  forbidParities,
  forbidSizes,
  isSettled,
  judgeFinishedPairs,
  type SizeClass,
  sizeClasses,
} from "./pair-encoding.ts";
import type { Relation } from "./relations.ts";
import type { Restriction } from "./restriction.ts";

/** Distant pairs of cells outgrow the grid. Beyond this many cells, they wait until one region is finished. */
const MOST_CELLS_PAIRED = 200;

function regionsInContact(contact: Contact, borders: Borders, { cells }: Region, mayBeOpen = false): Region[] {
  const found = new Set<Region | undefined>();
  const isDrawn = (edge: number): boolean => (mayBeOpen ? borders.marks[edge] !== NO : borders.marks[edge] === YES);
  for (const [partner, edges] of contactsOf(contact, borders.grid, cells)) {
    if (edges.every(isDrawn)) found.add(borders.at(partner));
  }
  return [...found].filter((region) => region !== undefined);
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
    encode(puzzle, model) {
      const demand = { contact, wanted, relation, sentence };
      judgeFinishedPairs(puzzle, model, demand);
      if (!contact.local && puzzle.grid.size > MOST_CELLS_PAIRED) return;
      forbidParities(puzzle, model, demand);
      forbidSizes(puzzle, model, demand);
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
        const classes = model.shared(sizeClasses);
        const fitting = classes.map(({ sizes }) =>
          classes.filter((other) => !isSettled(relation, sizes, other.sizes, false)),
        );
        const marked = grid.points.map((cell) =>
          model.or(
            contact.partners(grid, cell).map((partner) => mayPair(model, grid, contact, fitting, cell, partner)),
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

/** A literal that can be true only if two cells are in contact, with sizes that are `fitting` (by size class). */
function mayPair(
  model: Encoding,
  grid: Grid,
  contact: Contact,
  fitting: readonly SizeClass[][],
  cell: number,
  partner: number,
): Lit {
  if (cell === partner) return FALSE;
  const { joined } = model.get(regions);
  const classes = model.shared(sizeClasses);
  const paired = model.bool();
  model.solver.prefer(paired);
  for (const edge of contact.borders(grid, cell, partner)) model.forbid([paired, joined[edge]]);
  for (const [i, { label }] of classes.entries()) {
    if (!model.isFalse(label[cell]))
      model.clause([not(paired), not(label[cell]), ...fitting[i].map((other) => other.label[partner])]);
  }
  return paired;
}

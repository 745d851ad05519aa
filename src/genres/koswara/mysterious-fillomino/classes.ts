// Restrictions on the regions that have a property.

import type { Borders } from "../../../answers/regions.ts";
import { regions } from "../../../answers/regions.ts";
import { counted } from "../../../base/words.ts";
import { bindProperty, cellsWith, judged, negated, non, type Property } from "../../../language/shapes/property.ts";
import { rectangle } from "../../../language/shapes/shapes.ts";
import { connected } from "../../../model/connectivity.ts";
import { between } from "../../../model/counts.ts";
import { atLeastPerRegion } from "../../../model/region-counts.ts";
import { NO, OPEN, Tally, YES } from "../../../puzzle/marks.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { not, TRUE } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { encodeRectangles } from "../../tuned/rectangles.ts";
import type { Restriction } from "./restriction.ts";
import { fillominoPieces } from "./restriction.ts";

/** Every region has a property, or with a `subject`, every region that has that one. */
export function every(property: Property, subject?: Property): Restriction {
  const fault = `${subject ? `${subject.phrase} and ` : ""}${negated(property.phrase)}`;
  const faulty = (puzzle: Puzzle, borders: Borders): Borders["all"] =>
    borders.all.filter(
      (region) => (!subject || judged(subject, puzzle, region)) && judged(property, puzzle, region) === false,
    );
  return {
    name: `every ${subject ? `${subject.name} is ` : ""}${property.name}`,
    sentence: `Every region ${subject ? `that ${subject.phrase} ` : ""}${property.phrase}.`,
    *check(puzzle, borders) {
      for (const region of faulty(puzzle, borders)) {
        yield { at: { cells: region.cells }, message: `The region at ${puzzle.grid.name(region.cells[0])} ${fault}.` };
      }
    },
    encode(puzzle, model) {
      const { points } = puzzle.grid;
      noteDetails(model, {
        breach(holds) {
          const marks = Int8Array.from(model.litsOf(regions), (lit) =>
            holds(lit) ? YES : holds(not(lit)) ? NO : OPEN,
          );
          const isSeen = faulty(puzzle, regions.view(puzzle, marks)).length > 0;
          return isSeen ? undefined : `There is bound to be a region that ${fault}.`;
        },
      });
      // A hint can then name the corner.
      if (model.explaining && !subject && property === rectangle) encodeRectangles(puzzle, model);
      else if (subject) {
        const [bound, has] = [subject, property].map((each) => cellsWith(each, model.shared(fillominoPieces)));
        for (const cell of points) model.implies(bound[cell], has[cell]);
      } else {
        const always = points.map(() => TRUE);
        bindProperty(property, model.shared(fillominoPieces), always);
      }
    },
  };
}

export function no(property: Property, subject?: Property): Restriction {
  return {
    ...every(non(property), subject),
    name: `no ${subject ? `${subject.name} is ` : ""}${property.name}`,
    sentence: `No region ${subject ? `that ${subject.phrase} ` : ""}${property.phrase}.`,
  };
}

/** For each cell: YES, NO or OPEN, as its region has the property. */
function membership(property: Property, puzzle: Puzzle, borders: Borders): Int8Array {
  const marks = new Int8Array(puzzle.grid.size);
  for (const region of borders.all) {
    const answer = judged(property, puzzle, region);
    for (const cell of region.cells) marks[cell] = answer === undefined ? OPEN : answer ? YES : NO;
  }
  return marks;
}

const cellsOf = ({ phrase }: Property): string => `cells whose region ${phrase}`;

export function allConnected(property: Property): Restriction {
  return {
    name: `${property.name} connected`,
    sentence: `The ${cellsOf(property)} are connected.`,
    *check(puzzle, borders) {
      const { grid } = puzzle;
      const marks = membership(property, puzzle, borders);
      const [largest, ...others] = grid
        .groups((cell) => marks[cell] !== NO)
        .map((group) => group.filter((cell) => marks[cell] === YES))
        .filter((group) => group.length > 0)
        .sort((a, b) => b.length - a.length);
      for (const cells of others) {
        const message = `Of the ${cellsOf(property)}, ${grid.name(cells[0])} is cut off from ${grid.name(largest[0])}.`;
        yield { at: { cells }, message };
      }
    },
    encode: (puzzle, model) => connected(model, puzzle.grid, cellsWith(property, model.shared(fillominoPieces))),
  };
}

export function noPool(property: Property): Restriction {
  return {
    name: `${property.name} no-pool`,
    sentence: `The ${cellsOf(property)} fill no 2x2 block.`,
    *check(puzzle, borders) {
      const marks = membership(property, puzzle, borders);
      for (const cells of puzzle.grid.blocks()) {
        if (cells.some((cell) => marks[cell] !== YES)) continue;
        yield { at: { cells }, message: `The 2x2 block at ${puzzle.grid.name(cells[0])} is all ${cellsOf(property)}.` };
      }
    },
    encode(puzzle, model) {
      const has = cellsWith(property, model.shared(fillominoPieces));
      for (const cells of puzzle.grid.blocks()) model.forbid(cells.map((cell) => has[cell]));
    },
  };
}

export function apart(property: Property): Restriction {
  return {
    name: `${property.name} apart`,
    sentence: `A region that ${property.phrase} never shares a side with another such region.`,
    *check(puzzle, borders) {
      const marks = membership(property, puzzle, borders);
      for (const [{ cells: first }, { cells: second }] of borders.adjacentPairs()) {
        if (marks[first[0]] !== YES || marks[second[0]] !== YES) continue;
        const names = `${puzzle.grid.name(first[0])} and ${puzzle.grid.name(second[0])}`;
        const message = `The regions at ${names} share a side, and each ${property.phrase}.`;
        yield { at: { cells: [...first, ...second] }, message };
      }
    },
    encode(puzzle, model) {
      const has = cellsWith(property, model.shared(fillominoPieces));
      const { joined } = model.get(regions);
      for (const [edge, [from, to]] of puzzle.grid.edges.entries()) {
        model.forbid([has[from], has[to], not(joined[edge])]);
      }
    },
  };
}

export function besideAll(property: Property): Restriction {
  return {
    name: `${property.name} beside-all`,
    sentence: `Every region ${property.phrase}, or shares a side with such a region.`,
    *check(puzzle, borders) {
      const { grid } = puzzle;
      const marks = membership(property, puzzle, borders);
      for (const { cells } of borders.finished) {
        if (cells.some((cell) => [cell, ...grid.neighbours(cell)].some((near) => marks[near] !== NO))) continue;
        const message = `Neither the region at ${grid.name(cells[0])} nor any beside it ${property.phrase}.`;
        yield { at: { cells }, message };
      }
    },
    encode(puzzle, model) {
      const { grid } = puzzle;
      const has = cellsWith(property, model.shared(fillominoPieces));
      const marked = grid.points.map((cell) => model.or([cell, ...grid.neighbours(cell)].map((near) => has[near])));
      atLeastPerRegion(model, model.get(regions), { bound: grid.points.map(() => TRUE), marked }, 1);
    },
  };
}

/** Each row and column has `count` cells of regions with the property, or without a count, at least one. */
export function inLines(property: Property, count?: number): Restriction {
  const [least, most] = [count ?? 1, count ?? Number.POSITIVE_INFINITY];
  const amount = count === undefined ? "a cell" : `exactly ${counted(count, "cell")}`;
  const demand = `${amount} whose region ${property.phrase}`;
  return {
    name: `${property.name} ${count === undefined ? "in-every-line" : `per-line-${count}`}`,
    sentence: `Every row and column has ${demand}.`,
    *check(puzzle, borders) {
      const { rows, columns } = puzzle.grid;
      const marks = membership(property, puzzle, borders);
      for (const [i, cells] of [...rows, ...columns].entries()) {
        const tally = new Tally(cells.map((cell) => marks[cell]));
        if (tally.most >= least && tally.least <= most) continue;
        const line = i < rows.length ? `Row ${i + 1}` : `Column ${i - rows.length + 1}`;
        yield { at: { cells }, message: `${line} does not have ${demand}.` };
      }
    },
    encode(puzzle, model) {
      const has = cellsWith(property, model.shared(fillominoPieces));
      for (const cells of [...puzzle.grid.rows, ...puzzle.grid.columns]) {
        const lits = cells.map((cell) => has[cell]);
        between(model, lits, least, most);
      }
    },
  };
}

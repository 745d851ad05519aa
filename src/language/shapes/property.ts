import type { Region } from "../../answers/regions.ts";
import { range } from "../../base/lists.ts";
import { Lattice } from "../../grid/lattice.ts";
import { boundsOf, polyominoes } from "../../grid/shapes.ts";
import { whenFinished } from "../../model/finished-regions.ts";
import { atLeastPerRegion, atMostPerRegion } from "../../model/region-counts.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Feature, Pieces } from "./pieces.ts";

/** Constraints on the regions of those cells whose `bound` literal is true. */
export type Consequence = (pieces: Pieces, bound: readonly Lit[]) => void;

/** Something that a region has or lacks. `holds` defines it, and the optional parts only let it be seen sooner. */
export interface Property {
  readonly name: string;
  /** Completes "The region ...", and begins with "is" or "has". */
  readonly phrase: string;
  holds(puzzle: Puzzle, cells: readonly number[], tick?: () => void): boolean;
  /** The answer that a part of a region passes on to the whole, if there is one. */
  readonly lasting?: boolean;
  /** The answer, where the size alone gives it. */
  bySize?(size: number): boolean | undefined;
  readonly ifSo?: readonly Consequence[];
  readonly ifNot?: readonly Consequence[];
}

export function negated(phrase: string): string {
  if (/^(is|does) not /.test(phrase)) return phrase.replace(/^is not/, "is").replace(/^does not have/, "has");
  return phrase.replace(/^is/, "is not").replace(/^has/, "does not have");
}

export function non(property: Property): Property {
  const flipped = (answer: boolean | undefined): boolean | undefined => (answer === undefined ? undefined : !answer);
  return {
    name: `non-${property.name}`,
    phrase: negated(property.phrase),
    holds: (puzzle, cells, tick) => !property.holds(puzzle, cells, tick),
    lasting: flipped(property.lasting),
    bySize: (size) => flipped(property.bySize?.(size)),
    ifSo: property.ifNot,
    ifNot: property.ifSo,
  };
}

/** Whether a region of a board has a property, or undefined while that is open. */
export function judged(property: Property, puzzle: Puzzle, { cells, finished }: Region): boolean | undefined {
  if (finished) return property.holds(puzzle, cells);
  const { lasting } = property;
  return lasting !== undefined && property.holds(puzzle, cells) === lasting ? lasting : undefined;
}

/** A region has from `least` to `most` cells with a feature. */
export function counting(feature: Feature, least: number, most = Number.POSITIVE_INFINITY): Consequence {
  return (pieces, bound) => {
    const { model, division } = pieces;
    const marking = { bound, marked: pieces.having(feature) };
    if (least > 0) atLeastPerRegion(model, division, marking, least);
    if (most < division.lattice.size) atMostPerRegion(model, division, marking, most);
  };
}

export const some = (feature: Feature): Consequence => counting(feature, 1);
export const none = (feature: Feature): Consequence => counting(feature, 0, 0);

const LARGEST_SURVEYED = 5;
const SURVEY = new Lattice(LARGEST_SURVEYED, LARGEST_SURVEYED, "cells");
let smallShapes: number[][][] | undefined;

/** A `bySize` for a test of shape alone: small sizes at which all shapes agree. */
export function surveyed(test: (lattice: Lattice, cells: readonly number[]) => boolean): Property["bySize"] {
  let answers: (boolean | undefined)[] | undefined;
  return (size) => {
    smallShapes ??= range(LARGEST_SURVEYED + 1).map((cells) =>
      (polyominoes(SURVEY, cells, () => true) ?? []).filter((shape) => {
        const { top, left } = boundsOf(SURVEY, shape);
        return top === 0 && left === 0;
      }),
    );
    answers ??= smallShapes.map((shapes) => {
      const found = new Set(shapes.map((shape) => test(SURVEY, shape)));
      return found.size === 1 ? found.has(true) : undefined;
    });
    return answers[size];
  };
}

/** Makes each cell's literal in `has`, which must be the same all over a region, tell whether it has the property. */
export function bindProperty(property: Property, pieces: Pieces, has: readonly Lit[]): void {
  const { puzzle, model, division, sizes } = pieces;
  for (const [size, label] of sizes.bySize) {
    const answer = property.bySize?.(size);
    if (answer === undefined) continue;
    for (const [cell, lit] of has.entries()) model.implies(label[cell], answer ? lit : not(lit));
  }
  const apply = (consequences: readonly Consequence[] = [], bound: readonly Lit[]): void => {
    if (bound.every((lit) => model.isFalse(lit))) return;
    for (const consequence of consequences) consequence(pieces, bound);
  };
  apply(property.ifSo, has);
  apply(property.ifNot, has.map(not));
  whenFinished(model, division, (search, { cells, outline }) => {
    const answer = property.bySize?.(cells.length) ?? property.holds(puzzle, cells, () => model.tick());
    search.imply(answer ? has[cells[0]] : not(has[cells[0]]), outline);
  });
}

/** A new literal for each cell, the same all over a region. */
export function regionFlags({ model, division: { lattice: grid, joined } }: Pieces): Lit[] {
  const flags = model.bools(grid.size);
  for (const [edge, [from, to]] of grid.edges.entries()) {
    model.forbid([joined[edge], flags[from], not(flags[to])]);
    model.forbid([joined[edge], flags[to], not(flags[from])]);
  }
  return flags;
}

/** For each cell, whether its region has the property. */
export function cellsWith(property: Property, pieces: Pieces): Lit[] {
  const has = regionFlags(pieces);
  bindProperty(property, pieces, has);
  return has;
}

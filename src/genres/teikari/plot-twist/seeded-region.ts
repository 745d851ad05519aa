import { connected } from "../../../model/connectivity.ts";
import type { Division } from "../../../model/division.ts";
import type { Model } from "../../../model/model.ts";
import { rootedGroup } from "../../../model/rooted-group.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";

/**
 * The cells that one region could take, each with whether it does.
 * Its constraints take for granted that each border parts two different regions.
 */
export type Extent = ReadonlyMap<number, Lit>;

/** The region of `cells[0]` stays within `cells`, and has `size` of them if that is given. */
export function regionAround(model: Model, division: Division, cells: readonly number[], size?: number): Extent {
  const { lattice } = division;
  const extent = wholeRegions(model, division, cells);
  const lits = [...extent.values()];
  if (size !== undefined) rootedGroup(model, lattice.restrictedTo(cells), lits, 0, size);
  else {
    const member = lattice.points.map((cell) => extent.get(cell) ?? FALSE);
    model.require(lits[0]);
    connected(model, lattice, member);
  }
  return extent;
}

/** One of `shapes` is a region. Each is a connected set of cells, and they have a cell in common. */
export function regionAmong(model: Model, division: Division, shapes: readonly (readonly number[])[]): Extent {
  const extent = wholeRegions(model, division, [...new Set(shapes.flat())]);
  chooseShape(model, division, extent, shapes);
  return extent;
}

/** An extent over the cells of `shapes` is one of them. Returns a literal for each. */
export function chooseShape(
  model: Model,
  division: Division,
  extent: Extent,
  shapes: readonly (readonly number[])[],
): Lit[] {
  const { firstArc, arcTarget, size } = division.lattice;
  const chosen = model.bools(shapes.length);
  const covering = new Map([...extent.keys()].map((cell): [number, Lit[]] => [cell, []]));
  const settledBy = new Int32Array(size);
  model.clause(chosen);
  for (const [i, shape] of shapes.entries()) {
    for (const cell of shape) {
      settledBy[cell] = chosen[i];
      covering.get(cell)?.push(chosen[i]);
      model.implies(chosen[i], extent.get(cell) ?? FALSE);
    }
    for (const cell of shape) {
      for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
        const beside = arcTarget[arc];
        if (settledBy[beside] === chosen[i]) continue;
        settledBy[beside] = chosen[i];
        model.implies(chosen[i], not(extent.get(beside) ?? FALSE));
      }
    }
  }
  for (const [cell, belongs] of extent) {
    const lits = covering.get(cell) ?? [];
    model.clause(lits.length === shapes.length ? [belongs] : [not(belongs), ...lits]);
  }
  return chosen;
}

function wholeRegions(model: Model, division: Division, cells: readonly number[]): Extent {
  const extent = new Map(cells.map((cell) => [cell, model.bool()]));
  followBorders(model, division, extent);
  return extent;
}

/** Neighbours that belong to an extent are joined, and borders part them from everything else. */
export function followBorders(model: Model, { lattice, joined }: Division, extent: Extent): void {
  for (const [cell, belongs] of extent) {
    for (let arc = lattice.firstArc[cell]; arc < lattice.firstArc[cell + 1]; arc++) {
      const next = extent.get(lattice.arcTarget[arc]) ?? FALSE;
      const join = joined[lattice.arcEdge[arc]];
      model.clause([not(belongs), not(join), next]);
      if (cell < lattice.arcTarget[arc]) model.clause([not(belongs), not(next), join]);
    }
  }
}

/** Defines, for each dot at which the region could have a concave corner, whether it has. */
export function concaveCorners(model: Model, { lattice }: Division, extent: Extent): Lit[] {
  // A block with three cells in the extent has one of its top two there.
  const starts = new Set([...extent.keys()].flatMap((cell) => [cell, lattice.offset(cell, 0, -1)]));
  return [...starts]
    .filter((start) => start >= 0 && lattice.offset(start, 1, 1) >= 0)
    .sort((a, b) => a - b)
    .map((start) => [0, 1, lattice.width, lattice.width + 1].map((step) => extent.get(start + step) ?? FALSE))
    .filter((lits) => lits.indexOf(FALSE) === lits.lastIndexOf(FALSE))
    .map((lits) => threeOfFour(model, lits));
}

function threeOfFour({ solver }: Model, lits: readonly Lit[]): Lit {
  const result = solver.newVariable();
  solver.addClause(lits.map(not), result);
  for (let odd = 0; odd < 4; odd++) {
    for (let other = 0; other < odd; other++) solver.addClause([lits[odd], lits[other]], result);
    solver.addClause([result, ...lits.map((lit, i) => (i === odd ? lit : not(lit)))]);
  }
  return result;
}

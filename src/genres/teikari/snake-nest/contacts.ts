import { groupBy } from "../../../base/lists.ts";
import { DIRECTIONS, type Direction, NORTH, SOUTH, WEST } from "../../../grid/lattice.ts";
import type { Division } from "../../../model/division.ts";
import type { Model } from "../../../model/model.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";
import type { Propagator, Search } from "../../../sat/propagators.ts";

/** A side of a cell at which, going clockwise round its region, a stretch of border with another region may begin. */
export interface Contact {
  readonly cell: number;
  readonly across: number;
  /** The other two cells at the dot where it would begin, or none on the rim. */
  readonly behind: readonly number[];
  readonly begins: Lit;
  /**
   * It begins in a pocket that the two regions close off between them. Of the stretches that two regions share,
   * that goes for all but one.
   */
  readonly repeats: Lit;
  /** Allowed where one region may lie right round the other, so that their border has no beginning. */
  readonly encircles: Lit;
  /** In every division these can be set so that a region has one for each of its neighbours. */
  readonly counts: Lit;
}

/**
 * Lets a region's neighbours be counted along its border, with no need to tell which region is which. By cell.
 * The count can be off where one region lies within another, so this goes with a check of the full candidate.
 */
export function contactsOf(model: Model, division: Division): Contact[][] {
  const { lattice, isOpen, joined } = division;
  const joins = (cell: number, direction: Direction): Lit => joined[lattice.edgeFrom(cell, direction)];

  /** By cell: it may be the top left one of a region that the region above it encircles. */
  const encircled = lattice.points.map((cell) => {
    const diagonal = lattice.offset(cell, -1, -1);
    if (diagonal < 0 || lattice.onRim(cell) || !isOpen(cell)) return FALSE;
    const lit = model.bool();
    const corner = [not(joins(cell, NORTH)), joins(lattice.step(cell, NORTH), WEST), joins(diagonal, SOUTH)];
    for (const condition of corner) model.implies(lit, condition);
    return lit;
  });

  const contactAt = (cell: number, direction: Direction): Contact[] => {
    const across = lattice.step(cell, direction);
    if (across < 0 || !isOpen(cell) || !isOpen(across)) return [];
    const left = DIRECTIONS[(direction + 3) % 4];
    const border = not(joins(cell, direction));
    const behind = [lattice.step(cell, left), lattice.step(across, left)];
    if (behind[0] < 0)
      return [{ cell, across, behind: [], begins: border, repeats: FALSE, encircles: FALSE, counts: border }];
    // A stretch begins where at least two more borders meet it.
    const [begins, repeats] = model.bools(2);
    const others = [joins(cell, left), joins(across, left), joins(behind[0], direction)];
    for (const [i, first] of others.entries()) {
      model.forbid([begins, first, others[(i + 1) % 3]]);
      model.clause([begins, not(border), first, others[(i + 1) % 3]]);
    }
    model.implies(begins, border);
    model.implies(repeats, begins);
    const encircles = direction === NORTH ? encircled[cell] : direction === SOUTH ? encircled[across] : FALSE;
    const counts = model.or([model.and([begins, not(repeats)]), encircles]);
    return [{ cell, across, behind, begins, repeats, encircles, counts }];
  };

  const contacts = lattice.points.map((cell) => DIRECTIONS.flatMap((direction) => contactAt(cell, direction)));
  const watch = model.propagator(new RepeatFinder(division, contacts));
  for (const [edge, lit] of joined.entries()) {
    watch(lit, edge);
    watch(not(lit), edge);
  }
  return contacts;
}

/** The cells of a region with borders all round. */
type Finished = readonly number[];

/** Settles `repeats` between regions as soon as both are finished. */
class RepeatFinder implements Propagator {
  readonly costly = true;
  /** By cell: the run in which it was last looked at, and what was found. */
  private readonly runs: Float64Array;
  private readonly regions: (Finished | undefined)[];
  private run = 0;

  constructor(
    private readonly division: Division,
    private readonly contacts: readonly (readonly Contact[])[],
  ) {
    this.runs = new Float64Array(division.lattice.size);
    this.regions = contacts.map(() => undefined);
  }

  propagate(search: Search, tags: readonly number[]): void {
    const { values } = search.trail;
    const { edges } = this.division.lattice;
    this.run++;
    const due = new Set<Finished>();
    for (const edge of tags) {
      for (const end of edges[edge]) {
        const region = this.finishedAt(values, end);
        if (region) due.add(region);
      }
    }
    const fresh = new Set(due);
    // The loop also takes in the neighbours that are added to the set meanwhile.
    for (const region of due) {
      const begun: Contact[] = [];
      for (const cell of region) {
        for (const contact of this.contacts[cell]) if (values[contact.begins] > 0) begun.push(contact);
      }
      search.charge(16 * region.length);
      for (const [other, shared] of groupBy(begun, ({ across }) => this.finishedAt(values, across))) {
        if (!other || other === region) continue;
        if (fresh.has(region)) due.add(other);
        this.settle(search, region, other, shared);
      }
    }
  }

  private settle(search: Search, region: Finished, other: Finished, shared: readonly Contact[]): void {
    const { values } = search.trail;
    const outer =
      shared.length === 1 ? shared[0] : shared.find(({ behind }) => this.reachesRim(values, behind, region, other));
    for (const contact of outer ? shared : []) {
      const lit = contact === outer ? not(contact.repeats) : contact.repeats;
      if (values[lit] <= 0) search.imply(lit, this.outline(values, [...region, ...other]));
    }
  }

  private finishedAt(values: Int8Array, start: number): Finished | undefined {
    const { runs, regions, run } = this;
    if (runs[start] === run) return regions[start];
    const { lattice, joined } = this.division;
    const { firstArc, arcTarget, arcEdge } = lattice;
    const cells = [start];
    let finished = true;
    runs[start] = run;
    for (let i = 0; i < cells.length; i++) {
      for (let arc = firstArc[cells[i]]; arc < firstArc[cells[i] + 1]; arc++) {
        const value = values[joined[arcEdge[arc]]];
        if (value === 0) finished = false;
        if (value <= 0 || runs[arcTarget[arc]] === run) continue;
        runs[arcTarget[arc]] = run;
        cells.push(arcTarget[arc]);
      }
    }
    for (const cell of cells) regions[cell] = finished ? cells : undefined;
    return regions[start];
  }

  /** Whether steps across sides and corners lead from `starts` to the rim without entering the two regions. */
  private reachesRim(values: Int8Array, starts: readonly number[], first: Finished, second: Finished): boolean {
    const { lattice } = this.division;
    const isFree = (cell: number): boolean => {
      const region = this.finishedAt(values, cell);
      return region !== first && region !== second;
    };
    const reached = new Set(starts.filter(isFree));
    for (const cell of reached) {
      if (lattice.onRim(cell)) return true;
      for (const next of lattice.touching(cell)) if (isFree(next)) reached.add(next);
    }
    return starts.length === 0;
  }

  private outline(values: Int8Array, cells: readonly number[]): Lit[] {
    const { lattice, joined } = this.division;
    const edges = new Set(cells.flatMap((cell) => lattice.edgesAt(cell)));
    return Array.from(edges, (edge) => (values[joined[edge]] > 0 ? joined[edge] : not(joined[edge])));
  }
}

import { type Lit, not } from "../../sat/literal.ts";
import type { Position } from "../position.ts";
import { countsOf } from "../roles.ts";

interface Strike {
  readonly use: Lit;
  readonly lit: Lit;
}

/** What a number would strike from its rows and the like, in one position. */
export class Strikes {
  private readonly byMark = new Map<Lit, { all: readonly Strike[]; lits: ReadonlySet<Lit> }>();

  constructor(private readonly position: Position) {}

  /** What some mark of each list strikes. */
  commonTo([first, ...others]: readonly (readonly Lit[])[]): Lit[] {
    const struck = new Set(first.flatMap((mark) => [...this.of(mark).lits]));
    return [...struck].filter((lit) => others.every((marks) => marks.some((mark) => this.of(mark).lits.has(lit))));
  }

  /** The uses by which some marks strike any of `lits`. */
  usesFor(marks: readonly Lit[], lits: readonly Lit[]): Lit[] {
    return marks.flatMap((mark) => this.of(mark).all.flatMap(({ use, lit }) => (lits.includes(lit) ? use : [])));
  }

  private of(mark: Lit): { all: readonly Strike[]; lits: ReadonlySet<Lit> } {
    const known = this.byMark.get(mark);
    if (known) return known;
    const { premises, roles, stateOf } = this.position;
    const all = roles.usesAt(mark).flatMap((use) => {
      const counts = roles.isMain(use) || roles.isFilling(use) ? [] : countsOf(premises.useOf(use));
      const rivals = counts.flatMap(({ lits, most }) => (most === 1 && lits.includes(mark) ? lits : []));
      return rivals
        .filter((rival) => rival !== mark && stateOf(rival) === 0)
        .map((rival) => ({ use, lit: not(rival) }));
    });
    const found = { all, lits: new Set(all.map(({ lit }) => lit)) };
    this.byMark.set(mark, found);
    return found;
  }
}

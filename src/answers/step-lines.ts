import type { Polygon } from "../grid/plane.ts";
import type { Steps } from "../grid/steps.ts";
import type { Model } from "../model/model.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";

/** Lines from dot to dot: a literal for each step. */
export class StepLines {
  constructor(
    readonly steps: Steps,
    readonly drawn: readonly Lit[],
  ) {}

  /** The step that leaves a dot in one of the eight headings; FALSE at the rim. */
  toward(dot: number, heading: number): Lit {
    const step = this.steps.toward(dot, heading);
    return step < 0 ? FALSE : this.drawn[step];
  }
}

/** A convex polygon that may be one of the pieces into which lines cut the grid. */
export interface Tile {
  /** Clockwise. */
  readonly corners: Polygon;
  readonly kind: number;
  readonly used: Lit;
}

const NO_KINDS = new Map<number, Lit>();

/** Tiles whose outlines are drawn if they are used. Keeping them from overlapping is left to the caller. */
export class Tiling {
  /** By bank and then by kind: whether a tile of that kind lies along it. */
  private readonly banks: Map<number, Lit>[] = [];

  constructor(
    protected readonly model: Model,
    private readonly lines: StepLines,
    readonly tiles: readonly Tile[],
  ) {
    const { steps, drawn } = lines;
    const along = new Array<Map<number, Lit[]> | undefined>(2 * drawn.length);
    for (const { corners, kind, used } of tiles) {
      model.tick();
      for (const bank of steps.banksInside(corners)) {
        along[bank] ??= new Map();
        const alike = along[bank].get(kind);
        if (alike) alike.push(used);
        else along[bank].set(kind, [used]);
      }
    }
    for (let bank = 0; bank < along.length; bank++) {
      const kinds = along[bank];
      this.banks.push(kinds ? new Map() : NO_KINDS);
      kinds?.forEach((alike, kind) => {
        const some = model.or(alike);
        model.implies(some, drawn[bank >> 1]);
        this.banks[bank].set(kind, some);
      });
    }
  }

  /** A drawn step has a tile on each of its banks that lies in the grid. */
  linedWithTiles(step: number): void {
    const { steps, drawn } = this.lines;
    for (let bank = 2 * step; bank <= 2 * step + 1; bank++) {
      if (steps.liesOutside(bank)) continue;
      const lits = [...this.banks[bank].values()];
      // Hints would take a lone option for a given.
      if (lits.length === 1 && this.model.isTrue(drawn[step])) this.model.note(() => ({ kind: "choice", lits }));
      this.model.clause([not(drawn[step]), ...lits]);
    }
  }

  /** Whether just one tile is left for a bank of a step. */
  hasLastTile(step: number, holds: (lit: Lit) => boolean): boolean {
    const left = this.tiles
      .filter(({ used }) => !holds(not(used)))
      .flatMap(({ corners }) => this.lines.steps.banksInside(corners));
    return [2 * step, 2 * step + 1].some((bank) => left.filter((other) => other === bank).length === 1);
  }

  /** The tiles on the two banks of a step are of different kinds. */
  kindsDiffer(step: number): void {
    const opposite = this.banks[2 * step + 1];
    this.banks[2 * step].forEach((one, kind) => {
      this.model.clause([not(one), not(opposite.get(kind) ?? FALSE)]);
    });
  }
}

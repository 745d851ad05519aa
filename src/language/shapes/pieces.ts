import type { Division } from "../../model/division.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Lit } from "../../sat/literal.ts";

/** A label on each cell that tells its region's size. Regions of other sizes are `unlisted`. */
export interface KnownSizes {
  /** By size, then by cell. */
  readonly bySize: ReadonlyMap<number, readonly Lit[]>;
  readonly unlisted: readonly Lit[];
}

/** Something that shows at a cell from the borders near it, with a literal for each cell. It only defines. */
export type Feature = (pieces: Pieces) => readonly Lit[];

/** The regions, or the groups of one colour, whose shapes are spoken of. */
export class Pieces {
  private readonly features = new Map<Feature, readonly Lit[]>();

  constructor(
    readonly puzzle: Puzzle,
    readonly model: Encoding,
    readonly division: Division,
    readonly sizes: KnownSizes,
  ) {}

  having(feature: Feature): readonly Lit[] {
    const lits = this.features.get(feature) ?? feature(this);
    this.features.set(feature, lits);
    return lits;
  }
}

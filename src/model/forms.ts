import type { Lattice } from "../grid/lattice.ts";
import type { Lit } from "../sat/literal.ts";

/** Between `least` and `most` of the literals are true, if all of `when` are. */
export interface CountForm {
  readonly kind: "count";
  readonly lits: readonly Lit[];
  readonly least: number;
  readonly most: number;
  readonly when?: readonly Lit[];
  /** For the links at one point of a lattice: that point's colour on a chessboard. */
  readonly colour?: number;
}

/** What kind of demand some constraints make. The techniques of a hint match on these, and never on a genre. */
export type Form =
  | CountForm
  /** Exactly one of these is true. `say` gives a clause for one of them. */
  | { readonly kind: "choice"; readonly lits: readonly Lit[]; say?(index: number): string }
  /** Several clues may vie for the place. Each list has the options of a choice that one of them offers. */
  | { readonly kind: "rivals"; readonly offers: readonly (readonly Lit[])[] }
  /** The cell lies in a region of just this size. */
  | {
      readonly kind: "tile";
      readonly lattice: Lattice;
      readonly joined: readonly Lit[];
      readonly cell: number;
      readonly size: number;
    }
  /** A measure of a group. In a layer of cells, `member` says by cell what joins one. `root` is where it grows from. */
  | { readonly kind: "group"; readonly member?: readonly Lit[]; readonly root?: number }
  | { readonly kind: "connected"; readonly member: readonly Lit[]; readonly link?: readonly Lit[] }
  /** Closed lines part inside from outside. */
  | { readonly kind: "sides"; readonly lattice: Lattice; readonly drawn: readonly Lit[] }
  /** A line does not stop at a point; a border does not; lines do not close early. */
  | { readonly kind: "passes" | "seam" | "closes" }
  /** The true ones of a line form so many runs, of given lengths. */
  | { readonly kind: "runs"; readonly lits: readonly Lit[]; readonly count: number }
  /** The count of the grid points that islands may waste. */
  | { readonly kind: "points" }
  /** What is left of one total once others are taken off. `parts` counts the lines and the cells that it takes. */
  | { readonly kind: "rest"; readonly parts: number }
  /** It takes the rules with these ids for granted, beyond those that its own rule does. */
  | { readonly kind: "leaning"; readonly on: readonly string[] }
  /** A better sentence for the demand, or for its breach, if the literals that are known to hold settle one. */
  | { readonly kind: "detail"; say(holds: (lit: Lit) => boolean, isBroken: boolean): string | undefined };

export const colourOf = (lattice: Lattice, point: number): number => (lattice.row(point) + lattice.column(point)) % 2;

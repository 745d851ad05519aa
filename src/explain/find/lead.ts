import type { CountForm } from "../../model/forms.ts";
import type { RuleUse } from "../../puzzle/encoding.ts";
import type { Lit } from "../../sat/literal.ts";
import type { Lookahead } from "../../sat/lookahead.ts";
import type { Position } from "../position.ts";
import { formsOf } from "../roles.ts";
import { TECHNIQUES, type TechniqueId } from "../techniques.ts";

/** One way to fill a place. */
export interface Way {
  /** What is supposed, and the marks that come with it. */
  readonly choices: readonly Lit[];
  readonly marks: readonly Lit[];
  /** The uses that rule it out, if any do. It breaks the first. */
  readonly barredBy?: readonly Lit[];
  /** It breaks nothing at once, but the place of the first of those then has no way, as this shows. */
  readonly leavesNoWay?: Branch;
}

/** The next alternatives, of which exactly one holds, or undefined if there is nothing more to decide. */
export type Branch = (ahead: Lookahead) => readonly Lit[] | undefined;

export interface Ways {
  /** The uses whose ways they are. */
  readonly about: readonly Lit[];
  /** Where they are too many to list, the two extremes. */
  readonly all: readonly Way[];
  readonly isWhole: boolean;
  /** A use of a second rule, all of whose uses there the ways keep too. */
  readonly under?: Lit;
  /** What they agree on lies beyond the place, in the rows and the like that it meets. */
  readonly isPointing?: boolean;
  /** How to go through them again. */
  readonly branch: Branch;
}

/** A count with what it still needs, and what it can still take, of its open literals. */
export interface OpenCount {
  readonly uses: readonly Lit[];
  readonly form: CountForm;
  readonly family: unknown;
  readonly open: readonly Lit[];
  readonly needs: number;
  readonly takes: number;
}

export interface Cover {
  readonly needy: readonly OpenCount[];
  readonly limiting: readonly OpenCount[];
}

/** A step that a technique proposes: marks, and the uses of rules that should force them. */
export interface Lead {
  readonly technique: TechniqueId;
  /** The one that it is about comes first. */
  readonly uses: readonly Lit[];
  readonly lits: readonly Lit[];
  readonly weight: number;
  /** What follows besides and is no mark, such as which of two clues counts a room. */
  readonly notes?: readonly Lit[];
  /** How much it is worth beyond its marks, in choosing among steps of one difficulty. */
  readonly promise?: number;
  /** Of a what-if that needs no search: how many links its chain has. */
  readonly links?: number;
  readonly ways?: Ways;
  readonly cover?: Cover;
  /** The cells or dots of the part of the grid that is counted. */
  readonly part?: readonly number[];
  /** It is not seen at once, but by trying the opposite. */
  readonly isTried?: boolean;
}

export const leadOf = (technique: TechniqueId, uses: readonly Lit[], lits: readonly Lit[], extra = 0): Lead => ({
  technique,
  uses,
  lits,
  weight: TECHNIQUES[technique].weight + extra,
});

/** What so many more things to look at add to a weight. */
export const weightOfMany = (count: number): number => Math.round(1.4 * Math.log2(1 + count));

const FOR_RIVALS = 3;

/** What it adds if the ways to fill a place come from several clues, which have to be looked at together. */
export function forRivals({ stateOf }: Position, use: RuleUse): number {
  const [{ offers = [] } = {}] = formsOf(use, "rivals");
  return offers.filter((lits) => lits.some((lit) => stateOf(lit) >= 0)).length > 1 ? FOR_RIVALS : 0;
}

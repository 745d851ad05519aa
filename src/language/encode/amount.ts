import { range } from "../../base/lists.ts";
import type { GroupTotals } from "../../model/group-totals.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import type { Gates } from "./gates.ts";

/** A function of other numbers, which a demand can be put to directly. */
export interface Table {
  readonly inputs: readonly Amount[];
  apply(values: readonly number[]): number | undefined;
}

interface Source {
  /** Asked once for each value above the least. */
  atLeast(value: number): Lit;
  /** For a number that has a literal for each value, which is false if it is missing. */
  is?(value: number): Lit;
  /** In order, if there are gaps. */
  readonly values?: readonly number[];
  /** It is its least value and one more for each of these that is true. */
  readonly bits?: readonly Lit[];
  readonly table?: Table;
  /** It is the total of this point's group. */
  readonly ofGroup?: { readonly totals: GroupTotals; readonly point: number };
  /** Nothing defines it. */
  readonly isFree?: boolean;
}

/** A number in the model. Its literals are made when they are first asked for. */
export class Amount {
  private ladder: Map<number, Lit> | undefined;

  constructor(
    private readonly gates: Gates,
    readonly least: number,
    readonly most: number,
    /** False if it is missing. What `atLeast` then says means nothing. */
    readonly present: Lit,
    readonly source: Source,
  ) {}

  get values(): readonly number[] {
    return this.source.values ?? range(this.most - this.least + 1).map((i) => this.least + i);
  }

  atLeast(value: number): Lit {
    if (value <= this.least || value > this.most) return value <= this.least ? TRUE : FALSE;
    this.ladder ??= new Map();
    const lit = this.ladder.get(value) ?? this.source.atLeast(value);
    this.ladder.set(value, lit);
    return lit;
  }

  /** It is there, and has this value. */
  is(value: number): Lit {
    if (value < this.least || value > this.most) return FALSE;
    return this.source.is?.(value) ?? this.gates.and([this.present, this.atLeast(value), not(this.atLeast(value + 1))]);
  }
}

/** Undefined is a missing number. */
export type Num = number | undefined | Amount;

export const presenceOf = (value: Num): Lit =>
  value instanceof Amount ? value.present : value === undefined ? FALSE : TRUE;

/** Any number as an amount. */
export function amountOf(gates: Gates, value: Num): Amount {
  return value instanceof Amount
    ? value
    : new Amount(gates, value ?? 0, value ?? 0, presenceOf(value), { atLeast: () => FALSE, bits: [] });
}

/** A plain number where the model leaves no choice. */
export function numberOf(gates: Gates, least: number, most: number, present: Lit, source: Source): Num {
  if (least > most || gates.model.isFalse(present)) return undefined;
  if (!gates.model.isTrue(present)) return new Amount(gates, least, most, present, source);
  return least === most ? least : new Amount(gates, least, most, TRUE, source);
}

/** A number of which at most one value's literal is true, and one is just if it is `present`. `is` takes any value. */
export function oneOf(
  gates: Gates,
  values: readonly number[],
  is: (value: number) => Lit,
  present: Lit,
  table?: Table,
): Num {
  let ladder: Lit[] | undefined;
  const climb = (): Lit[] => {
    const lits = values.map(is);
    const above = [FALSE];
    for (let i = lits.length - 1; i > 0; i--) {
      above.push(gates.either(lits[i], above[above.length - 1]));
      gates.define([not(lits[i - 1]), not(above[above.length - 1])]);
    }
    gates.define([not(present), lits[0], above[above.length - 1]]);
    return [TRUE, ...above.reverse()];
  };
  return numberOf(gates, values[0] ?? 1, values.at(-1) ?? 0, present, {
    atLeast(least) {
      ladder ??= climb();
      return ladder[values.findIndex((value) => value >= least)];
    },
    is,
    values,
    table,
  });
}

/** A number that nothing defines. `valueIn` reads it off the solver's values. */
export class FreeNumber {
  readonly number: Num;
  private readonly steps: { least: number; lit: Lit }[] = [];

  constructor(
    gates: Gates,
    private readonly least: number,
    most: number,
  ) {
    const atLeast = (value: number): Lit => {
      const [lit, below] = [gates.model.bool(), this.steps.findLastIndex((step) => step.least < value)];
      gates.define([not(lit), this.steps[below]?.lit ?? TRUE]);
      gates.define([lit, not(this.steps[below + 1]?.lit ?? FALSE)]);
      this.steps.splice(below + 1, 0, { least: value, lit });
      return lit;
    };
    this.number = numberOf(gates, least, most, TRUE, { atLeast, isFree: true });
  }

  valueIn(values: Int8Array): number {
    return this.steps.findLast(({ lit }) => values[lit] > 0)?.least ?? this.least;
  }
}

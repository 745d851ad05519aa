import type { Graph } from "../../grid/graph.ts";
import { Lattice } from "../../grid/lattice.ts";
import { GroupTotals } from "../../model/group-totals.ts";
import { reachOf } from "../../model/reach.ts";
import type { Term as Weight } from "../../model/sums.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import type { Grouping, Term } from "../term.ts";
import { amountOf, type Num, numberOf, presenceOf } from "./amount.ts";
import type { Gates } from "./gates.ts";
import { type List, listWith, type Value } from "./lists.ts";

/** With more clues than this, a literal for each clue and cell costs more than it tells. */
const MOST_OWNERS = 80;
/** For one anchor. */
const MOST_RELATING_CLAUSES = 4000;

/** An item for each point, and whether a group that takes the point has it. All groups share it. */
export class Column {
  /** What has been worked out from it, by the term that asks. */
  readonly derived = new Map<Term, Column>();
  readonly weights = new Map<string, readonly (readonly Weight[])[] | undefined>();

  constructor(
    readonly items: readonly Value[],
    readonly present: readonly Lit[],
  ) {}
}

/** The groups of one grouping in the model. */
export class GroupModel {
  readonly whole: Column;
  private readonly reaches = new Map<string, readonly Lit[]>();
  private readonly totals = new Map<string, GroupTotals>();
  private readonly totalsByWeights = new Map<unknown, GroupTotals>();
  private readonly anchors: number[] = [];
  private sizes: GroupTotals | undefined;

  constructor(
    readonly gates: Gates,
    readonly grouping: Grouping,
    readonly graph: Graph,
    readonly member: readonly Lit[],
    readonly link: readonly Lit[],
  ) {
    this.whole = new Column([...member.keys()], member);
  }

  /** For each point: whether it lies in the group of one of the anchors. */
  reach(anchors: readonly number[]): readonly Lit[] {
    const key = anchors.join();
    const known = this.reaches.get(key);
    if (known) return known;
    const lits = this.settledReach(anchors) ?? reachOf(this.gates.model, this.graph, this.member, this.link, anchors);
    this.reaches.set(key, lits);
    if (anchors.length === 1) {
      this.limitBySize(anchors[0]);
      this.relate(anchors[0]);
    }
    return lits;
  }

  together(a: number, b: number): Lit {
    if (a >= this.graph.size || b >= this.graph.size) return FALSE;
    if (a === b) return this.member[a];
    const edge = this.grouping.isDivision ? this.graph.edgeBetween(a, b) : -1;
    return edge >= 0 ? this.link[edge] : this.reach([a])[b];
  }

  /** Whether the point is the first of its group. */
  leads(point: number): Lit {
    return this.gates.both(this.member[point], not(this.gates.or(this.reach([point]).slice(0, point))));
  }

  totalAt(point: number, weights: readonly (readonly Weight[])[]): Num {
    const totals = this.totalsByWeights.get(weights) ?? this.totalsOf(weights);
    this.totalsByWeights.set(weights, totals);
    return numberOf(this.gates, 0, totals.most, TRUE, {
      atLeast: (least) => totals.atLeast(point, least),
      ofGroup: { totals, point },
    });
  }

  /** Whether the model leaves the groups no choice. */
  get isSettled(): boolean {
    const { solver } = this.gates.model;
    return (
      this.link.every((lit) => solver.fixedValue(lit) !== 0) && this.member.every((lit) => solver.fixedValue(lit) !== 0)
    );
  }

  private settledReach(anchors: readonly number[]): Lit[] | undefined {
    if (!this.isSettled) return undefined;
    const { model } = this.gates;
    const starts = anchors.filter((anchor) => model.isTrue(this.member[anchor]));
    const inside = new Set(
      starts.flatMap((anchor) =>
        this.graph.within(anchor, this.graph.size, (_, edge) => model.isTrue(this.link[edge])),
      ),
    );
    return this.member.map((_, point) => (inside.has(point) ? TRUE : FALSE));
  }

  private totalsOf(weights: readonly (readonly Weight[])[]): GroupTotals {
    const key = weights.map((own) => own.map(({ lit, weight }) => `${lit}*${weight}`).join("+")).join();
    const totals = this.totals.get(key) ?? new GroupTotals(this.gates.model, this.graph, this.link, weights);
    this.totals.set(key, totals);
    const isOne = (own: readonly Weight[], point: number): boolean =>
      own.length === 1
        ? own[0].lit === this.member[point] && own[0].weight === 1
        : this.gates.model.isFalse(this.member[point]);
    if (!this.sizes && weights.every(isOne)) {
      this.sizes = totals;
      for (const anchors of this.reaches.keys()) if (/^\d+$/.test(anchors)) this.limitBySize(Number(anchors));
    }
    return totals;
  }

  /** Two anchors reach each other alike, and do so if they reach one point. */
  private relate(anchor: number): void {
    if (this.anchors.length * this.graph.size > MOST_RELATING_CLAUSES) return;
    const own = this.reach([anchor]);
    for (const other of this.anchors) {
      const theirs = this.reach([other]);
      this.gates.define([not(own[other]), theirs[anchor]]);
      this.gates.define([own[other], not(theirs[anchor])]);
      for (const [point, lit] of own.entries()) this.gates.define([not(lit), not(theirs[point]), own[other]]);
    }
    this.anchors.push(anchor);
  }

  /** A group that gets far is large. The search would find that out only one way at a time. */
  private limitBySize(anchor: number): void {
    const { graph, sizes } = this;
    if (!sizes || !(graph instanceof Lattice)) return;
    for (const [point, lit] of this.reach([anchor]).entries()) {
      const steps =
        Math.abs(graph.row(point) - graph.row(anchor)) + Math.abs(graph.column(point) - graph.column(anchor));
      if (lit !== FALSE) this.gates.define([not(lit), sizes.atLeast(anchor, steps + 1)]);
    }
  }
}

/** What is known of the clues in a group: it is asked about only if it has none, or its anchor is one. */
export interface Clued {
  readonly hasNone: boolean;
  isClue(point: number): boolean;
}

/** The items of a column that lie in the group of some anchors. Totals need no literal for each of them. */
export class GroupList {
  private spelt: List | undefined;

  constructor(
    readonly groups: GroupModel,
    readonly anchors: readonly number[],
    readonly column = groups.whole,
    readonly clued?: Clued,
  ) {}

  /** Its one anchor, if it is a whole group. */
  get anchor(): number | undefined {
    return this.anchors.length === 1 && this.column === this.groups.whole ? this.anchors[0] : undefined;
  }

  with(column: Column): GroupList {
    return new GroupList(this.groups, this.anchors, column, this.clued);
  }

  /** With a literal for each item. */
  get list(): List {
    const { gates, member } = this.groups;
    const { items, present } = this.column;
    const belongs = (lit: Lit, point: number): Lit =>
      present[point] === member[point] ? lit : gates.both(lit, present[point]);
    this.spelt ??= listWith(gates, items, this.groups.reach(this.anchors).map(belongs));
    return this.spelt;
  }

  /** The count of its truths or the sum of its numbers. Undefined if that had better be worked out from `list`. */
  total(of: "truths" | "numbers"): { value: Num } | undefined {
    const { column, clued, anchors, groups } = this;
    if (!column.weights.has(of)) column.weights.set(of, weightsOf(groups.gates, column, of));
    const weights = column.weights.get(of);
    if (!weights || anchors.length !== 1) return undefined;
    if (clued) {
      const holders = [...weights.keys()].filter((point) => weights[point].length > 0);
      if (holders.every(clued.isClue) && (clued.hasNone || holders.length <= MOST_OWNERS))
        return clued.hasNone ? { value: 0 } : undefined;
    }
    return { value: groups.totalAt(anchors[0], weights) };
  }
}

function weightsOf(gates: Gates, { items, present }: Column, of: "truths" | "numbers"): Weight[][] | undefined {
  const possible = (all: Weight[]): Weight[] =>
    all.filter(({ lit, weight }) => weight > 0 && !gates.model.isFalse(lit));
  if (of === "truths")
    return items.map((item, point) => possible([{ lit: gates.both(present[point], item as Lit), weight: 1 }]));
  const amounts = items.map((item) => amountOf(gates, item as Num));
  if (amounts.some(({ least }) => least < 0)) return undefined;
  return amounts.map((amount, point) => {
    const counts = gates.both(present[point], presenceOf(items[point] as Num));
    return possible(
      amount.values.map((value, i, all) => ({
        lit: gates.both(counts, amount.atLeast(value)),
        weight: value - (all[i - 1] ?? 0),
      })),
    );
  });
}

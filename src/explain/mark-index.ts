import { secondBridge } from "../answers/bridges.ts";
import { groupBy } from "../base/lists.ts";
import type { Place, Segment } from "../grid/place.ts";
import type { AnswerKind } from "../puzzle/genre.ts";
import { type MarkSet, placeName, YES } from "../puzzle/marks.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";
import type { Premises } from "./premises.ts";

/** Players note what is ruled out here as candidates. */
const PENCILLED: readonly AnswerKind[] = ["numbers", "options", "hops"];
/** Here hundreds of lines are ruled out, and nobody notes them. Nor does anybody note "no second bridge". */
const CROWDED: readonly AnswerKind[] = ["polygons", "loops", "bridges"];

const [IS_MADE, RULES_OUT, IS_PENCILLED, IS_NEVER_DRAWN] = [1, 2, 4, 8];

const nameOf = ({ on, from, to }: Segment): string => `${on} ${Math.min(from, to)} ${Math.max(from, to)}`;

/** What the marks of a model are to a player, and where they lie. */
export class MarkIndex {
  private readonly sets: readonly MarkSet[];
  private byPlace: Map<string, Lit[]> | undefined;
  private byCell: Map<Lit, readonly Lit[]> | undefined;

  /** By literal. They are asked for in every trial. */
  private readonly traits: Uint8Array;
  private readonly cells = new Map<Lit, readonly number[]>();

  constructor(private readonly premises: Premises) {
    this.sets = premises.puzzle.genre.answer.map((layer) => layer.marks(premises.puzzle));
    this.traits = new Uint8Array(2 * premises.model.solver.statistics.variables);
    for (const lit of premises.markLits) this.traits[lit] = this.traitsOf(lit);
  }

  private traitsOf(lit: Lit): number {
    const [fact, kind] = [this.premises.factOf(lit), this.kindOf(lit)];
    if (!fact || !kind) return 0;
    const pencilled = PENCILLED.includes(kind) ? IS_PENCILLED : 0;
    if (fact.value === YES) return pencilled | IS_MADE;
    if (kind.endsWith("regions")) return pencilled;
    const isNeverDrawn = kind === "bridges" ? fact.mark === secondBridge(fact.mark >> 1) : CROWDED.includes(kind);
    return pencilled | RULES_OUT | (isNeverDrawn ? IS_NEVER_DRAWN : 0);
  }

  kindOf(lit: Lit): AnswerKind | undefined {
    const fact = this.premises.factOf(lit);
    return fact && this.premises.puzzle.genre.answer[fact.layer].kind;
  }

  readonly isMade = (lit: Lit): boolean => (this.traits[lit] & IS_MADE) > 0;
  /** A cross, a dot or a candidate that is struck out. A link between two cells of a region is none. */
  readonly rulesOut = (lit: Lit): boolean => (this.traits[lit] & RULES_OUT) > 0;
  readonly isPencilled = (lit: Lit): boolean => (this.traits[lit] & IS_PENCILLED) > 0;
  readonly isNeverDrawn = (lit: Lit): boolean => (this.traits[lit] & IS_NEVER_DRAWN) > 0;

  placeOf(lit: Lit): Place {
    const fact = this.premises.factOf(lit);
    return fact ? this.sets[fact.layer].place(fact.mark) : {};
  }

  /** What some marks put into cells, whatever the order. */
  valuesOf(lits: readonly Lit[]): string[] {
    const facts = this.premises.factsOf(lits.filter((lit) => this.isMade(lit) && this.isPencilled(lit)));
    return facts.map(({ layer, mark }) => this.sets[layer].name(mark).split("=")[1]).sort();
  }

  /** The marks that could be made in a pencilled mark's cell, itself among them. */
  rivalsOf(lit: Lit): readonly Lit[] {
    this.byCell ??= new Map(
      this.premises.model.marks.flatMap((lits, layer) => {
        const own = [...lits.keys()].filter((mark) => lits[mark] > FALSE && this.isPencilled(lits[mark]));
        return [...groupBy(own, (mark) => placeName(this.sets[layer], mark)).values()].flatMap((marks) => {
          const rivals = marks.map((mark) => lits[mark]);
          return rivals.map((rival): [Lit, Lit[]] => [rival, rivals]);
        });
      }),
    );
    return this.byCell.get(this.isMade(lit) ? lit : not(lit)) ?? [];
  }

  /** That a cell with a 3 has no 4 goes without saying. */
  worthSaying(lits: readonly Lit[]): Lit[] {
    const filled = new Set(lits.filter((lit) => this.isMade(lit)).flatMap((lit) => this.rivalsOf(lit)));
    return lits.filter((lit) => !filled.has(not(lit)));
  }

  /** The marks that could be made in or round the cells of a place, or else at its dots and edges. */
  at({ cells = [], dots = [], edges = [] }: Place): Lit[] {
    this.byPlace ??= this.indexed();
    const index = this.byPlace;
    const keys = [...cells.map((cell) => `cell ${cell}`), ...dots.map((dot) => `dot ${dot}`), ...edges.map(nameOf)];
    return keys.flatMap((key) => index.get(key) ?? []);
  }

  /** The cells that a mark lies in or along. */
  cellsOf(lit: Lit): readonly number[] {
    const known = this.cells.get(lit);
    if (known) return known;
    const { grid } = this.premises.puzzle;
    const { cells = [], edges = [] } = this.placeOf(lit);
    const along = edges.flatMap(({ on, from, to }) => {
      if (on === "cells") return [from, to];
      const [near, far] = [from, to].map((dot) => this.cellsAt(dot));
      const shared = near.filter((cell) => far.includes(cell));
      return shared.length > 0 ? shared : [...near, ...far];
    });
    const all = [...cells, ...along].filter((cell) => cell < grid.size);
    this.cells.set(lit, all);
    return all;
  }

  private cellsAt(dot: number): number[] {
    const { grid } = this.premises.puzzle;
    const [row, column] = [grid.dots.row(dot), grid.dots.column(dot)];
    return [-1, 0]
      .flatMap((down) => [-1, 0].map((right) => grid.at(row + down, column + right)))
      .filter((cell) => cell >= 0);
  }

  private indexed(): Map<string, Lit[]> {
    const { grid } = this.premises.puzzle;
    const entries = this.premises.markLits.filter(this.isMade).flatMap((lit) => {
      const { cells = [], edges = [] } = this.placeOf(lit);
      const dots = [
        ...cells.flatMap((cell) => grid.corners(cell)),
        ...edges.flatMap(({ on, from, to }) => (on === "dots" ? [from, to] : [])),
      ];
      const keys = [...this.cellsOf(lit).map((cell) => `cell ${cell}`), ...dots.map((dot) => `dot ${dot}`)];
      return [...keys, ...edges.map(nameOf)].map((key) => ({ key, lit }));
    });
    return new Map([...groupBy(entries, ({ key }) => key)].map(([key, own]) => [key, own.map(({ lit }) => lit)]));
  }
}

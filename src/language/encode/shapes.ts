import { Lattice } from "../../grid/lattice.ts";
import type { Division } from "../../model/division.ts";
import { whenFinished } from "../../model/finished-regions.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import { Pieces } from "../shapes/pieces.ts";
import { cellsWith, type Property } from "../shapes/property.ts";
import type { ShapeTest } from "../term.ts";
import type { Gates } from "./gates.ts";
import { GroupList, type GroupModel } from "./groups.ts";
import { itemsOf, type List, presenceAt } from "./lists.ts";
import type { SmallPieces } from "./small-pieces.ts";

/** A test of the groups of some anchors, with the literal for its result. */
interface Trial {
  readonly test: ShapeTest;
  readonly anchors: readonly number[];
  readonly passes: Lit;
}

/** The shapes of the groups of one grouping. A cell that is no member counts as a group of its own here. */
class GroupShapes {
  private readonly division: Division;
  private readonly pieces: Pieces;
  private readonly flags = new Map<Property, readonly Lit[]>();
  private readonly known = new Map<string, Lit>();
  private trialsAt: Trial[][] | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly model: Encoding,
    private readonly groups: GroupModel,
  ) {
    this.division = { lattice: puzzle.grid, isOpen: () => true, joined: groups.link };
    this.pieces = new Pieces(puzzle, model, this.division, {
      bySize: new Map(),
      unlisted: puzzle.grid.points.map(() => TRUE),
    });
  }

  passes(test: ShapeTest, anchors: readonly number[]): Lit {
    const { property } = test;
    if (property && this.groups.grouping.isDivision) {
      const flags = this.flags.get(property) ?? this.model.evidently(() => cellsWith(property, this.pieces));
      this.flags.set(property, flags);
      return flags[anchors[0]];
    }
    // Tests of two sets are the same either way round.
    const key = `${test.id} ${anchors.toSorted((a, b) => a - b)}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const trial = { test, anchors, passes: this.model.bool() };
    this.trialsAt ??= this.judgeFinished();
    for (const anchor of anchors) this.trialsAt[anchor].push(trial);
    this.known.set(key, trial.passes);
    return trial.passes;
  }

  private judgeFinished(): Trial[][] {
    const trialsAt = this.puzzle.grid.points.map((): Trial[] => []);
    this.model.evidently(() =>
      whenFinished(this.model, this.division, (search, { cells }, regionAt) => {
        for (const { test, anchors, passes } of cells.flatMap((cell) => trialsAt[cell])) {
          const regions = anchors.flatMap((anchor) => regionAt(anchor) ?? []);
          if (regions.length < anchors.length) continue;
          const lit = test.holds(this.puzzle, ...regions.map((region) => region.cells)) ? passes : not(passes);
          search.charge(64 * cells.length);
          if (search.trail.values[lit] <= 0)
            search.imply(
              lit,
              regions.flatMap(({ outline }) => outline),
            );
        }
      }),
    );
    return trialsAt;
  }
}

/** Gives a test of shapes a literal, which is set as soon as the search has settled the sets. */
export class Shapes {
  private readonly ofGroups = new Map<GroupModel, GroupShapes>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly model: Encoding,
    private readonly gates: Gates,
    private readonly pieces: SmallPieces,
  ) {}

  passes(test: ShapeTest, sets: readonly (List | GroupList)[]): Lit {
    const groups = sets[0] instanceof GroupList ? sets[0].groups : undefined;
    const anchors = sets.flatMap((set) =>
      set instanceof GroupList && set.groups === groups ? (set.anchor ?? []) : [],
    );
    if (!groups || !(groups.graph instanceof Lattice) || anchors.length < sets.length)
      return this.ofLists(
        test,
        sets.map((set) => (set instanceof GroupList ? set.list : set)),
      );
    const shapes = this.ofGroups.get(groups) ?? new GroupShapes(this.puzzle, this.model, groups);
    this.ofGroups.set(groups, shapes);
    const members = anchors.map((anchor) => groups.member[anchor]);
    const allEmpty = test.holds(this.puzzle, ...anchors.map(() => [])) ? this.gates.and(members.map(not)) : FALSE;
    return this.gates.either(this.gates.and([...members, shapes.passes(test, anchors)]), allEmpty);
  }

  private ofLists(test: ShapeTest, lists: readonly List[]): Lit {
    const lits = lists.flatMap((list) => itemsOf(list).map((_, i) => presenceAt(list, i)));
    const holdsFor = (isTrue: (lit: Lit) => boolean): boolean =>
      test.holds(
        this.puzzle,
        ...lists.map((list) => [...new Set(itemsOf(list).filter((_, i) => isTrue(presenceAt(list, i))) as number[])]),
      );
    if (lits.every((lit) => lit === TRUE)) return holdsFor(() => true) ? TRUE : FALSE;
    const passes = this.model.bool();
    const [first, second] = test.id === "same-shape" ? lists.map((list) => this.pieces.shapesOf(list)) : [];
    for (const [shape, lit] of second ? (first ?? []) : [])
      this.gates.define([not(lit), not(second?.get(shape) ?? FALSE), passes]);
    const watch = this.model.solver.addPropagator({
      propagate(search) {
        const { values } = search.trail;
        search.charge(lits.length);
        if (lits.some((lit) => values[lit] === 0)) return;
        search.imply(
          holdsFor((lit) => values[lit] > 0) ? passes : not(passes),
          lits.map((lit) => (values[lit] > 0 ? lit : not(lit))),
        );
      },
    });
    for (const lit of lits.flatMap((each) => [each, not(each)])) watch(lit, 0);
    return passes;
  }
}

// Regions that hold two numbers, and have a size between them. The smaller number leads its region.

import { regions } from "../../answers/regions.ts";
import { windows } from "../../base/lists.ts";
import { counted } from "../../base/words.ts";
import { numbersIn } from "../../clues/parts.ts";
import { closedCells } from "../../clues/tokens.ts";
import type { Grid } from "../../grid/grid.ts";
import { atMost, Count, countOf } from "../../model/counts.ts";
import { GroupTotals } from "../../model/group-totals.ts";
import { reachOf } from "../../model/reach.ts";
import { rootedGroup } from "../../model/rooted-group.ts";
import { sumBetween } from "../../model/sums.ts";
import type { Definition, Encoding } from "../../puzzle/encoding.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Strategy } from "../../rules/tuning.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import { type Holds, noteDetails } from "../details.ts";
import { ruleOf } from "../patterns.ts";

const [PARTITION, TWO_CLUES, BETWEEN] = ["partition", "two-clues", "size-between"].map((id) => ruleOf("araf", id));

interface Partner {
  readonly cell: number;
  /** The size of the largest region that it allows. */
  readonly most: number;
  /** Whether such a region can take in a cell. */
  reaches(cell: number): boolean;
}

interface Leader {
  readonly cell: number;
  readonly number: number;
  readonly partners: readonly Partner[];
  /** By cell: whether it lies in a region that this number leads. */
  readonly owns: readonly Lit[];
}

/** By cell: the fewest steps from `start`, on a way that passes through no number and no blocked cell. */
function stepsFrom(
  grid: Grid,
  numbers: ReadonlyMap<number, number>,
  start: number,
  isOpen: (cell: number) => boolean,
): number[] {
  const steps = grid.points.map((cell) => (cell === start ? 0 : Number.POSITIVE_INFINITY));
  const queue = [start];
  for (const from of queue) {
    for (const to of grid.neighbours(from)) {
      if (!isOpen(to) || steps[to] <= steps[from] + 1) continue;
      steps[to] = steps[from] + 1;
      if (!numbers.has(to)) queue.push(to);
    }
  }
  return steps;
}

const leadersOf: Definition<Leader[]> = (puzzle, model) => {
  const { grid } = puzzle;
  const { isOpen, joined } = model.get(regions);
  const numbers = numbersIn(puzzle);
  const clues = [...numbers].map(([cell, number]) => ({ cell, number, steps: stepsFrom(grid, numbers, cell, isOpen) }));
  return clues.flatMap(({ cell, number, steps }): Leader[] => {
    model.solver.budget.check();
    const partners = clues.flatMap((other): Partner[] => {
      const [gap, most] = [steps[other.cell], Math.min(other.number - 1, grid.size)];
      // A tree through three cells has at least half the steps of a tour of them.
      const tour = (to: number): number =>
        gap + Math.min(steps[to], gap + other.steps[to]) + Math.min(other.steps[to], gap + steps[to]);
      const reaches = (to: number): boolean =>
        numbers.has(to) ? to === cell || to === other.cell : tour(to) / 2 < most;
      return number < most && gap < most ? [{ cell: other.cell, most, reaches }] : [];
    });
    if (partners.length === 0) return [];
    const owns = grid.points.map((to) => (partners.some(({ reaches }) => reaches(to)) ? model.bool() : FALSE));
    for (const lit of owns) model.implies(lit, owns[cell]);
    for (const [edge, [from, to]] of grid.edges.entries()) {
      model.clause([not(joined[edge]), not(owns[from]), owns[to]]);
      model.clause([not(joined[edge]), not(owns[to]), owns[from]]);
      model.clause([joined[edge], not(owns[from]), not(owns[to])]);
    }
    return [{ cell, number, partners, owns }];
  });
};

/** The tables and counters of all numbers together may have about this many entries. */
const MOST_ENTRIES = 3_000_000;

function suits(puzzle: Puzzle): boolean {
  const { size } = puzzle.grid;
  const numbers = numbersIn(puzzle);
  const largest = Math.min(size, Math.max(0, ...numbers.values()));
  const entries = numbers.size * (size + largest * Math.min(size, largest ** 2));
  return entries <= MOST_ENTRIES && ![...numbers.keys()].some(closedCells(puzzle));
}

const nameOf = ({ grid, tokens }: Puzzle, cell: number): string => `the ${tokens[cell]} at ${grid.name(cell)}`;

/** For a number, who its partner is. For another cell, whose region it lies in. */
function optionsAt(puzzle: Puzzle, leaders: readonly Leader[], cell: number): { lit: Lit; words(): string }[] {
  const pairing = (other: number, lit: Lit) => ({
    lit,
    words: () => `${nameOf(puzzle, cell)} pairs with ${nameOf(puzzle, other)}`,
  });
  return leaders
    .filter(({ owns }) => owns[cell] !== FALSE)
    .flatMap(({ cell: leader, partners, owns }) => {
      if (leader === cell) return partners.map((partner) => pairing(partner.cell, owns[partner.cell]));
      if (puzzle.hasClue(cell)) return pairing(leader, owns[cell]);
      return { lit: owns[cell], words: () => `${puzzle.grid.name(cell)} goes with ${nameOf(puzzle, leader)}` };
    });
}

/** What size a region needs, once its larger number is known. */
function saySize(puzzle: Puzzle, { cell, number, partners, owns }: Leader, holds: Holds): string | undefined {
  const partner = partners.find((other) => holds(owns[other.cell]));
  if (!partner) return undefined;
  const size = `${partner.most > number + 1 ? `${number + 1} to ` : ""}${counted(partner.most, "cell")}`;
  return `The region of ${nameOf(puzzle, cell)} and ${nameOf(puzzle, partner.cell)} needs ${size}`;
}

/** What is left while a number that is still to come could be anyone's partner. */
function sizeKnownPairs(puzzle: Puzzle, model: Encoding): void {
  const { grid } = puzzle;
  const { joined } = model.get(regions);
  const numbers = [...numbersIn(puzzle)];
  const everywhere = grid.points.map(() => TRUE);
  const ones = everywhere.map((lit) => [{ lit, weight: 1 }]);
  const sizes = new GroupTotals(model, grid, joined, ones);
  for (const [i, [cell, number]] of numbers.entries()) {
    const atLeast = (size: number): Lit => (size <= 1 ? TRUE : size > grid.size ? FALSE : sizes.atLeast(cell, size));
    model.because(() => ({
      at: { cells: [cell] },
      message: `The region of ${nameOf(puzzle, cell)} holds a second number, and has a size between the two.`,
    }));
    model.note(() => ({ kind: "group", root: cell }));
    model.require(atLeast(2));
    model.clause([not(atLeast(number)), atLeast(number + 1)]);
    const reached = reachOf(model, grid, everywhere, joined, [cell]);
    for (const [other, own] of numbers.slice(i + 1)) {
      const [least, most] = [Math.min(number, own) + 1, Math.max(number, own) - 1];
      const steps = Math.abs(grid.row(cell) - grid.row(other)) + Math.abs(grid.column(cell) - grid.column(other));
      const isHopeless = most < Math.max(least, steps + 1);
      for (const lit of isHopeless ? [FALSE] : [atLeast(least), not(atLeast(most + 1))])
        model.implies(reached[other], lit);
    }
  }
}

// Both leave their demands out while a clue is in doubt, since it could be anyone's partner.

const pairedOff: Strategy = {
  of: TWO_CLUES,
  needs: [PARTITION, BETWEEN],
  suits,
  encode(puzzle, model) {
    if (model.doubtful.size > 0) return;
    const { grid } = puzzle;
    const [leaders, numbers] = [model.shared(leadersOf), numbersIn(puzzle)];
    model.evidently(() => {
      for (const { cell, partners, owns } of leaders) {
        const taken = partners.map((partner) => owns[partner.cell]);
        atMost(model, taken, 1);
        for (const [to, lit] of owns.entries())
          if (lit !== FALSE) model.clause([not(lit), ...taken.filter((_, i) => partners[i].reaches(to))]);
        const most = Math.max(...partners.map((partner) => partner.most));
        model.when(owns[cell], () => rootedGroup(model, grid, owns, cell, undefined, most));
      }
    });
    for (const cell of grid.points.filter(model.get(regions).isOpen)) {
      const owners = leaders.map(({ owns }) => owns[cell]);
      model.evidently(() => atMost(model, owners, 1));
      model.because(() => ({
        at: { cells: [cell] },
        message: numbers.has(cell)
          ? `The ${numbers.get(cell)} at ${grid.name(cell)} needs a partner within reach.`
          : `${grid.name(cell)} needs a pair of numbers that can reach it.`,
      }));
      model.note(() => {
        const options = optionsAt(puzzle, leaders, cell);
        return { kind: "choice", lits: options.map(({ lit }) => lit), say: (i) => options[i].words() };
      });
      noteDetails(model, {
        breach: () =>
          numbers.has(cell)
            ? `No partner is left for ${nameOf(puzzle, cell)}.`
            : `No pair of numbers can take ${grid.name(cell)} into its region.`,
      });
      model.clause(owners);
    }
  },
};

/** A count that cannot exceed `most`. Without partial sums, which every step of a search would have to update. */
function sizeUpTo(model: Encoding, owns: readonly Lit[], most: number): Count {
  const reached = model.bools(most);
  for (const [shorter, longer] of windows(reached, 2)) model.implies(longer, shorter);
  const terms = [...owns.filter((lit) => lit !== FALSE), ...reached.map(not)].map((lit) => ({ lit, weight: 1 }));
  sumBetween(model, terms, most, most);
  return new Count(model, reached, most + 1);
}

const sizeBetween: Strategy = {
  of: BETWEEN,
  needs: [PARTITION, TWO_CLUES],
  heedsPending: true,
  suits,
  encode(puzzle, model) {
    if (puzzle.pending) sizeKnownPairs(puzzle, model);
    if (puzzle.pending || model.doubtful.size > 0) return;
    const { grid } = puzzle;
    const sizes = model.shared(leadersOf).map((leader) => {
      const { cell, number, partners, owns } = leader;
      const largest = Math.max(...partners.map(({ most }) => most));
      const size = model.explaining ? countOf(model, owns, largest + 1) : sizeUpTo(model, owns, largest);
      model.because(() => ({
        at: { cells: [cell] },
        message: `If ${nameOf(puzzle, cell)} is the smaller of a pair, its region has a size between the two.`,
      }));
      model.note(() => ({ kind: "group", root: cell }));
      noteDetails(model, {
        demand: (holds) => saySize(puzzle, leader, holds)?.concat("."),
        breach: (holds) =>
          saySize(puzzle, leader, holds)?.concat(", and cannot have that size.") ??
          `The region of ${nameOf(puzzle, cell)} cannot get a size between its numbers.`,
      });
      model.implies(owns[cell], size.atLeast(number + 1));
      for (const partner of partners) model.forbid([owns[partner.cell], size.atLeast(partner.most + 1)]);
      return Array.from({ length: largest }, (_, i) => ({ lit: size.atLeast(i + 1), weight: 1 }));
    });
    const open = grid.points.filter(model.get(regions).isOpen).length;
    model.shortcut(() => sumBetween(model, sizes.flat(), open, open));
  },
};

export const NUMBER_PAIR_STRATEGIES: readonly Strategy[] = [pairedOff, sizeBetween];

import { regions } from "../../answers/regions.ts";
import { listed } from "../../base/words.ts";
import { waysOut } from "../../model/connectivity.ts";
import type { Division } from "../../model/division.ts";
import { seedInEach, seedsApart } from "../../model/seeds.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Pattern, Strategy } from "../../rules/tuning.ts";
import { type Lit, not } from "../../sat/literal.ts";
import { type Holds, noteDetails } from "../details.ts";
import { ruleOf } from "../patterns.ts";

const MOST_REGIONS_NAMED = 3;

export const cluedCells = (puzzle: Puzzle): number[] => puzzle.grid.points.filter((cell) => puzzle.hasClue(cell));

/** Cells that are joined and hold no seed. */
interface Stray {
  readonly cell: number;
  readonly exits: readonly Lit[];
}

/** Those with just one way out. */
function corneredStrays({ lattice, isOpen, joined }: Division, isSeed: ReadonlySet<number>, holds: Holds): Stray[] {
  return lattice
    .groups(isOpen, (edge) => holds(joined[edge]))
    .filter((cells) => !cells.some((cell) => isSeed.has(cell)))
    .map((cells) => ({ cell: cells[0], exits: waysOut(lattice, cells, (_, edge) => joined[edge]) }))
    .filter(({ exits }) => exits.filter((exit) => !holds(not(exit))).length === 1);
}

/** A search would find this by failing, but a person sees it at once. */
function takeLastExits(model: Encoding, division: Division, isSeed: ReadonlySet<number>): void {
  const watch = model.propagator({
    costly: true,
    propagate(search) {
      const holds: Holds = (lit) => search.trail.values[lit] > 0;
      search.charge(division.lattice.size);
      for (const { exits } of corneredStrays(division, isSeed, holds)) {
        const [walls, open] = [exits.map(not).filter(holds), exits.filter((exit) => !holds(not(exit)))];
        if (!holds(open[0])) search.imply(open[0], walls);
      }
    },
  });
  for (const lit of division.joined) for (const own of [lit, not(lit)]) watch(own, 0);
}

function encodeSeedsApart({ grid }: Puzzle, model: Encoding, noun: string, seeds: readonly number[]): void {
  const [division, isSeed] = [model.get(regions), new Set(seeds)];
  model.because(() => ({ at: {}, message: `No two ${noun}s share a region.` }));
  model.note(() => ({ kind: "group" }));
  noteDetails(model, {
    breach(holds) {
      const shared = grid
        .groups(division.isOpen, (edge) => holds(division.joined[edge]))
        .map((cells) => cells.filter((cell) => isSeed.has(cell)))
        .find(({ length }) => length > 1);
      return shared && `The ${noun}s at ${grid.name(shared[0])} and ${grid.name(shared[1])} share a region.`;
    },
  });
  for (const [edge, [from, to]] of grid.edges.entries())
    if (isSeed.has(from) && isSeed.has(to)) model.forbid([division.joined[edge]]);
  seedsApart(model, division, seeds);
}

function encodeSeedInEach({ grid }: Puzzle, model: Encoding, noun: string, seeds: readonly number[]): void {
  const [division, isSeed] = [model.get(regions), new Set(seeds)];
  model.because(() => ({ at: {}, message: `Every region needs a ${noun}.` }));
  model.note(() => ({ kind: "group" }));
  noteDetails(model, {
    demand(holds) {
      const names = corneredStrays(division, isSeed, holds).map(({ cell }) => grid.name(cell));
      if (names.length === 0 || names.length > MOST_REGIONS_NAMED) return undefined;
      return names.length === 1
        ? `The region at ${names[0]} still needs a ${noun}.`
        : `The regions at ${listed(names)} each still need a ${noun}.`;
    },
    breach(holds) {
      const room = grid
        .groups(division.isOpen, (edge) => !holds(not(division.joined[edge])))
        .find((cells) => !cells.some((cell) => isSeed.has(cell)));
      return room
        ? `${grid.name(room[0])} is walled off from every ${noun}.`
        : `The two sides of a border have only one ${noun} between them.`;
    },
  });
  seedInEach(model, division, seeds);
  if (model.explaining) takeLastExits(model, division, isSeed);
}

/** `noun` names a seed. */
export function encodeOneSeed(puzzle: Puzzle, model: Encoding, noun: string, seeds: readonly number[]): void {
  encodeSeedsApart(puzzle, model, noun, seeds);
  if (!model.lacksClues) encodeSeedInEach(puzzle, model, noun, seeds);
}

/** For a rule that each region holds exactly one seed. */
export const oneSeedEach = (of: Pattern, noun: string, seedsOf: (puzzle: Puzzle) => number[]): Strategy => ({
  of,
  needs: [ruleOf("plot-twist", "partition")],
  encode: (puzzle, model) => encodeOneSeed(puzzle, model, noun, seedsOf(puzzle)),
});

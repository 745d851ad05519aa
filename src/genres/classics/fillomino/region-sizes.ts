import { regions } from "../../../answers/regions.ts";
import { range } from "../../../base/lists.ts";
import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { groupIndex } from "../../../grid/graph.ts";
import { exactly } from "../../../model/counts.ts";
import type { Division } from "../../../model/division.ts";
import { outlineOf, regionsOf } from "../../../model/division.ts";
import { groupSizes } from "../../../model/group-sizes.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import type { Lit } from "../../../sat/literal.ts";
import { FALSE, not, TRUE } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import { saySizeMissed } from "./size-words.ts";

export const [SIZE, EQUAL_APART] = ["size", "equal-apart"].map((id) => ruleOf("fillomino", id));
const MOST_LISTED = 12;

/**
 * A label on each cell that tells its region's size. Every size up to `listedUpTo` has a label wherever it fits,
 * and a larger one within reach of a number that names it. Any other region is labelled `unlisted`, so that no
 * size is ruled out while the model stays small.
 */
export interface SizeLabels {
  readonly listedUpTo: number;
  /** By size, then by cell. */
  readonly bySize: ReadonlyMap<number, readonly Lit[]>;
  readonly unlisted: readonly Lit[];
}

export const labels: Definition<SizeLabels> = (puzzle, model) => {
  const { grid } = puzzle;
  const { joined } = model.get(regions);
  const clues = numbersIn(puzzle);
  // Only the speed depends on how many sizes are listed.
  const hasRestriction = puzzle.genre.keys?.some(({ keys }) => keys[0] === "variant");
  const listedUpTo = Math.min(grid.size, MOST_LISTED, Math.max(hasRestriction ? 8 : 4, ...clues.values()));
  const sizes = new Set([...range(listedUpTo).map((i) => i + 1), ...clues.values()]);
  // A reason must name the numbers that it rests on, so only a plain solve builds them into the labels.
  const settled = model.explaining ? new Map<number, number>() : clues;
  const label = (cells: Iterable<number>): Lit[] => {
    const lits = grid.points.map(() => FALSE);
    for (const cell of cells) if (lits[cell] === FALSE) lits[cell] = settled.has(cell) ? TRUE : model.bool();
    return lits;
  };
  const roomsFor = (size: number, fits: (cell: number) => boolean): number[] =>
    grid.groups(fits).flatMap((room) => (room.length >= size ? room : []));
  const bySize = new Map<number, Lit[]>();
  for (const size of sizes) {
    const fits = (cell: number): boolean => (settled.get(cell) ?? size) === size;
    const named = [...clues.keys()].filter((cell) => clues.get(cell) === size && size > 0);
    const cells =
      size > 0 && size <= listedUpTo
        ? roomsFor(size, fits)
        : named.flatMap((cell) => grid.within(cell, size - 1, fits));
    bySize.set(size, label(cells));
  }
  const unlisted = label(roomsFor(listedUpTo + 1, (cell) => !settled.has(cell)));
  const all = [...bySize.values(), unlisted];
  for (const cell of grid.points) {
    const lits = all.map((labels) => labels[cell]);
    exactly(model, lits, 1);
  }
  for (const labels of all) {
    for (const [edge, [from, to]] of grid.edges.entries()) {
      if (labels[from] !== FALSE) model.clause([not(joined[edge]), not(labels[from]), labels[to]]);
      if (labels[to] !== FALSE) model.clause([not(joined[edge]), not(labels[to]), labels[from]]);
    }
  }
  return { listedUpTo, bySize, unlisted };
};

export const numberIsSize: Strategy = {
  of: SIZE,
  alongside: [EQUAL_APART],
  encode(puzzle, model) {
    const { bySize } = model.shared(labels);
    for (const [cell, size] of numbersIn(puzzle)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The region at ${puzzle.grid.name(cell)} has ${counted(size, "cell")}.`,
      }));
      model.note(() => ({ kind: "group", root: cell }));
      model.require(bySize.get(size)?.[cell] ?? FALSE);
    }
  },
};

/** This also gives the labels their meaning: with it, touching cells of one size are one region. */
export const equalSizesApart: Strategy = {
  of: EQUAL_APART,
  needs: [ruleOf("fillomino", "partition")],
  alongside: [SIZE],
  encode({ grid }, model) {
    const { listedUpTo, bySize, unlisted } = model.shared(labels);
    const division = model.get(regions);
    for (const [size, member] of bySize) {
      model.because(() => ({
        at: {},
        message:
          size === 1
            ? "A 1 has borders all round, and no other 1 beside it."
            : `Each ${size} lies in a region of just ${size} cells, with any ${size} that it touches.`,
        fault:
          size === 1 ? "A 1 gets a neighbour of its own size." : `A region of ${size} ends up too large or too small.`,
      }));
      noteDetails(model, { breach: (holds) => saySizeMissed(division, size, member, holds) });
      for (const [edge, [from, to]] of grid.edges.entries()) {
        if (member[from] === FALSE || member[to] === FALSE) continue;
        model.clause([not(member[from]), not(member[to]), size === 1 ? FALSE : division.joined[edge]]);
      }
      for (const cell of size > 1 ? grid.points : []) {
        if (member[cell] !== FALSE)
          model.clause([not(member[cell]), ...grid.neighbours(cell).map((next) => member[next])]);
      }
      if (size > 1) groupSizes(model, { graph: grid, member, least: size, most: size });
    }
    for (const cell of model.explaining ? grid.points : []) {
      const name = grid.name(cell);
      const options = [
        ...[...bySize].map(([size, member]) => ({ lit: member[cell], say: `${name} is in a region of ${size}` })),
        { lit: unlisted[cell], say: `${name} is in a larger region` },
      ];
      model.because(() => ({ at: { cells: [cell] }, subject: name, message: `The region of ${name} has some size.` }));
      model.note(() => ({ kind: "choice", lits: options.map(({ lit }) => lit), say: (i) => options[i].say }));
    }
    if (unlisted.every((lit) => lit === FALSE)) return;
    model.because(() => ({
      at: {},
      message: "Even a large region has a size, which no region beside it shares.",
      fault: `No region of more than ${listedUpTo} cells fits there.`,
    }));
    groupSizes(model, {
      graph: grid,
      member: unlisted,
      link: division.joined,
      least: listedUpTo + 1,
      most: grid.size,
    });
    model.lazily((holds) => {
      if (unlisted.some(holds)) partEqualRegions(model, division, holds);
    });
  },
};

function partEqualRegions(model: Encoding, division: Division, holds: (lit: Lit) => boolean): void {
  const found = regionsOf(division, holds);
  const indexAt = groupIndex(division.lattice.size, found);
  for (const [from, to] of division.lattice.edges) {
    const [first, second] = [found[indexAt[from]], found[indexAt[to]]];
    if (first === second || first.length !== second.length) continue;
    model.forbid([...outlineOf(division, first, holds), ...outlineOf(division, second, holds)]);
    return;
  }
}

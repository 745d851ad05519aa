// For hints, the rules share one table of which clue has which cell, and each says its own part about it.

import { regions } from "../../../answers/regions.ts";
import { capitalised, counted, listed } from "../../../base/words.ts";
import { exactly } from "../../../model/counts.ts";
import type { Division } from "../../../model/division.ts";
import { rootedGroup } from "../../../model/rooted-group.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";
import { type Holds, noteDetails } from "../../details.ts";
import { type PlotClue, plotClues, plotsAround } from "./plots.ts";
import { chooseShape, concaveCorners, type Extent, followBorders } from "./seeded-region.ts";

const MOST_SHAPES_LISTED = 600;
const MOST_OWNERS_NAMED = 3;

/** By clue. Nothing binds them but the demands below. */
const holdings: Definition<Map<number, Extent>> = (puzzle, model) => {
  const clues = model.shared(plotClues);
  const allowed = (cell: number): boolean => !clues.has(cell);
  const reachOf = (root: number): number[] => puzzle.grid.within(root, puzzle.grid.size, allowed);
  return new Map([...clues.keys()].map((root) => [root, new Map(reachOf(root).map((cell) => [cell, model.bool()]))]));
};

const extentOf = (model: Encoding, root: number): Extent => model.shared(holdings).get(root) ?? new Map();
const nameOf = ({ grid, tokens }: Puzzle, root: number): string => `the ${tokens[root]} at ${grid.name(root)}`;

/** A clue's region is in one piece, and takes in no other clue. */
function growFrom({ grid }: Puzzle, model: Encoding, root: number, size?: number): void {
  const extent = extentOf(model, root);
  const near = grid.within(root, (size ?? grid.size) - 1, (cell) => extent.has(cell));
  const own = new Map(near.map((cell) => [cell, extent.get(cell) ?? FALSE]));
  for (const [cell, lit] of extent) if (!own.has(cell)) model.forbid([lit]);
  followBorders(model, model.get(regions), own);
  rootedGroup(model, grid.restrictedTo(near), [...own.values()], 0, size);
}

/** Each cell goes to one clue. A clue with a size has its region from `explainSize`. */
export function explainOwners(puzzle: Puzzle, model: Encoding): void {
  const { grid } = puzzle;
  const all = [...model.shared(holdings)];
  for (const [root, { size }] of model.shared(plotClues)) {
    if (size !== "?") continue;
    const region = `The region of ${nameOf(puzzle, root)}`;
    model.because(() => ({ at: { cells: [root] }, message: `${region} is in one piece, and has no other clue.` }));
    noteDetails(model, { breach: () => `${region} falls apart, or takes in another clue.` });
    growFrom(puzzle, model, root);
  }
  // A clue that is in doubt could have any cell.
  for (const cell of model.lacksClues ? [] : grid.points.filter((each) => !puzzle.hasClue(each))) {
    const owners = all.flatMap(([root, extent]) => (extent.has(cell) ? { root, lit: extent.get(cell) ?? FALSE } : []));
    model.because(() => ({ at: { cells: [cell] }, message: `${grid.name(cell)} lies in the region of some clue.` }));
    noteDetails(model, {
      demand(holds) {
        const names = owners.filter(({ lit }) => !holds(not(lit))).map(({ root }) => nameOf(puzzle, root));
        const isFew = names.length > 0 && names.length <= MOST_OWNERS_NAMED;
        return isFew ? `Only ${listed(names, "or")} can take ${grid.name(cell)}.` : undefined;
      },
      breach: () => `No clue's region can take ${grid.name(cell)}.`,
    });
    model.clause(owners.map(({ lit }) => lit));
  }
}

const shapeLists: Definition<Map<number, number[][] | undefined>> = ({ grid }, model) => {
  const clues = model.shared(plotClues);
  const known = (value: number | "?"): number | undefined => (value === "?" ? undefined : value);
  const allowed = (cell: number): boolean => !clues.has(cell);
  return new Map(
    [...clues].map(([root, { size, corners }]) => [
      root,
      plotsAround(grid, { root, size: known(size), corners: known(corners), allowed }, MOST_SHAPES_LISTED),
    ]),
  );
};

function sayShape({ size, corners }: PlotClue): string {
  if (corners === 0) return size === "?" ? "a rectangle" : `a rectangle of ${counted(size, "cell")}`;
  return `a region of ${size === "?" ? "any size" : counted(size, "cell")}${corners === "?" ? "" : ` with ${counted(corners, "concave corner")}`}`;
}

/** What the edges of some cells are if they make a region. */
function bordersOf({ lattice, joined }: Division, cells: readonly number[]): Set<Lit> {
  const isInner = (edge: number): boolean => lattice.edges[edge].every((end) => cells.includes(end));
  const edges = cells.flatMap((cell) => lattice.edgesAt(cell));
  return new Set(edges.map((edge) => (isInner(edge) ? joined[edge] : not(joined[edge]))));
}

/** A person goes through the shapes that fit both numbers. */
function chooseAmong(puzzle: Puzzle, model: Encoding, root: number, clue: PlotClue, shapes: readonly number[][]): void {
  const [name, extent] = [nameOf(puzzle, root), extentOf(model, root)];
  const needs = `${capitalised(name)} needs ${sayShape(clue)}`;
  model.because(() => ({ at: { cells: [root] }, message: `${needs}.` }));
  // Without this demand, only the lack of another owner can have given it a cell.
  const owed = (holds: Holds): string => {
    const names = [...extent].flatMap(([cell, lit]) => (holds(lit) ? puzzle.grid.name(cell) : []));
    return names.length > MOST_OWNERS_NAMED ? "the cells" : listed(names);
  };
  noteDetails(model, {
    demand: (holds) => (owed(holds) ? `${needs}, with ${owed(holds)} that no other clue can take.` : undefined),
    breach: (holds) =>
      owed(holds)
        ? `${capitalised(name)} misses ${owed(holds)} that no other clue can take.`
        : `No shape is left for ${name}.`,
  });
  const taken = new Set(shapes.flat());
  const own = new Map([...extent].filter(([cell]) => taken.has(cell)));
  for (const [cell, lit] of extent) if (!own.has(cell)) model.forbid([lit]);
  followBorders(model, model.get(regions), own);
  const lits = chooseShape(model, model.get(regions), own, shapes);
  model.note(() => ({ kind: "choice", lits }));
  for (const [i, shape] of shapes.entries())
    for (const lit of bordersOf(model.get(regions), shape)) model.implies(lits[i], lit);
  for (const [cell, belongs] of own) model.clause([belongs, ...lits.filter((_, i) => !shapes[i].includes(cell))]);
}

/** Where it lists shapes, it takes the rule on corners for granted. */
export function explainSize(puzzle: Puzzle, model: Encoding, root: number, clue: PlotClue): void {
  const { size } = clue;
  const shapes = model.shared(shapeLists).get(root);
  if (size === "?") return;
  if (shapes) {
    chooseAmong(puzzle, model, root, clue, shapes);
    return;
  }
  const region = `The region of ${nameOf(puzzle, root)}`;
  model.because(() => ({ at: { cells: [root] }, message: `${region} needs ${counted(size, "cell")}.` }));
  model.note(() => ({ kind: "group", root }));
  noteDetails(model, { breach: (holds) => `${region} ${sizeFault(puzzle, model, root, size, holds)}.` });
  growFrom(puzzle, model, root, size);
}

function sizeFault({ grid }: Puzzle, model: Encoding, root: number, size: number, holds: Holds): string {
  const [{ joined }, extent] = [model.get(regions), extentOf(model, root)];
  const own = grid.within(root, grid.size, (_, edge) => holds(joined[edge]));
  if (own.some((cell) => !extent.has(cell))) return "takes in another clue";
  return own.length > size
    ? `has more than ${counted(size, "cell")}`
    : `has no way to get just ${counted(size, "cell")}`;
}

export function explainCorners(puzzle: Puzzle, model: Encoding, root: number, clue: PlotClue): void {
  const { size, corners } = clue;
  const shapes = model.shared(shapeLists).get(root);
  if (corners === "?" || (shapes && size !== "?")) return;
  if (shapes) {
    chooseAmong(puzzle, model, root, clue, shapes);
    return;
  }
  const needs = `The region of ${nameOf(puzzle, root)} needs ${counted(corners, "concave corner")}`;
  model.because(() => ({ at: { cells: [root] }, message: `${needs}.` }));
  const lits = concaveCorners(model, model.get(regions), extentOf(model, root));
  noteDetails(model, {
    breach(holds) {
      const made = lits.filter(holds).length;
      return made > corners ? `${needs}, but has ${made}.` : `${needs}, and has no way to get just that many.`;
    },
  });
  exactly(model, lits, corners);
}

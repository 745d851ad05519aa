// Areas that follow the branches of a shaded tree. They are ragged, and so leave far fewer ways than round ones.
import { groupBy } from "../../base/lists.ts";
import { areas } from "../../clues/areas.ts";
import { groupIndex } from "../../grid/graph.ts";
import type { Grid } from "../../grid/grid.ts";
import { YES } from "../../puzzle/marks.ts";
import type { Draft, Setter } from "../setter.ts";
import { oddAreas, withAreas } from "./areas.ts";
import { type Design, done, draftWith, marksOf } from "./design.ts";
import { carved, leastBy, type Parts, pickedNear } from "./parts.ts";

const CHANCE_OF_REGROWING = 0.3;
const MOST_SPARE_CELLS = 4;
const CHANCE_OF_RECUTTING = 0.35;
const TRIES_FOR_A_CELL = 100;
const TRIES_AT_A_CHANGE = 12;

const isTree = (grid: Grid, cells: ReadonlySet<number>): boolean =>
  grid.edges.filter(([from, to]) => cells.has(from) && cells.has(to)).length === cells.size - 1 &&
  grid.groups((cell) => cells.has(cell)).length === 1;

/** A tree that leaves few cells out. It grows wherever it can, and shifts a cell at a time to make more room. */
function denseTree({ grid, random, budget }: Setter): number[] {
  const tree = new Set([random.pick(grid.points)]);
  for (let left = TRIES_FOR_A_CELL * grid.size; left > 0; left--) {
    budget.check();
    const cell = random.pick(grid.points);
    const beside = grid.neighbours(cell).filter((next) => tree.has(next));
    if (tree.has(cell) || beside.length === 0) continue;
    tree.add(cell);
    if (beside.length === 1) continue;
    const other = random.pick(beside);
    tree.delete(other);
    if (isTree(grid, tree)) continue;
    tree.add(other).delete(cell);
  }
  return [...tree];
}

/** Cuts the shaded ones of some cells into branches. Each other cell goes to the adjacent one that has the fewest. */
function cutUp(setter: Setter, cells: readonly number[], shaded: readonly number[]): Parts {
  const { grid, random } = setter;
  const usual = 1 + Math.round(Math.sqrt(grid.size) / 3);
  const branches = carved(setter, shaded, () => random.int(usual - 1, usual + 2));
  if (branches.length === 0) return [cells];
  const parts = branches.map((branch) => [...branch]);
  const owners = groupIndex(grid.size, parts);
  const takersOf = (cell: number): number[] =>
    grid
      .neighbours(cell)
      .map((next) => owners[next])
      .filter((owner) => owner >= 0);
  const waiting = random.shuffled(cells.filter((cell) => owners[cell] < 0));
  for (const cell of waiting) {
    const taker = leastBy(takersOf(cell), random, (owner) => parts[owner].length - branches[owner].length);
    if (taker === undefined) waiting.push(cell);
    else {
      owners[cell] = taker;
      parts[taker].push(cell);
    }
  }
  return parts;
}

/** An area with many unshaded cells has too many ways for any small change to settle it. */
function roomyAreas(draft: Draft): number {
  const spare = draft.puzzle.get(areas).all.map((cells) => cells.filter((cell) => marksOf(draft)[cell] !== YES).length);
  return spare.reduce((sum, count) => sum + Math.max(0, count - MOST_SPARE_CELLS), 0) / draft.puzzle.grid.size;
}

/** Whether each area holds one piece of one tree. It spares the checkers most of the changes that they would refuse. */
function isCutWell({ grid }: Setter, shaded: ReadonlySet<number>, owners: Int32Array, count: number): boolean {
  const isInner = (edge: number): boolean => owners[grid.edges[edge][0]] === owners[grid.edges[edge][1]];
  const isShaded = (cell: number): boolean => shaded.has(cell);
  const pieces = grid.groups(isShaded, isInner);
  return (
    pieces.length === count &&
    new Set(pieces.map(([cell]) => owners[cell])).size === count &&
    grid.groups(() => true, isInner).length === count &&
    isTree(grid, shaded)
  );
}

/** Hands a cell to the next area, or shades or clears it, perhaps in exchange for one nearby. */
function changedNear(setter: Setter, draft: Draft, near: number): Draft | undefined {
  const { grid, random } = setter;
  const { all, indexAt } = draft.puzzle.get(areas);
  const step = (cell: number): number => random.shuffled(grid.neighbours(cell)).at(0) ?? cell;
  const regrows = random.chance(CHANCE_OF_REGROWING);
  for (let left = TRIES_AT_A_CHANGE; left > 0; left--) {
    const cell = left === TRIES_AT_A_CHANGE ? near : step(near);
    const shaded = new Set(grid.points.filter((each) => marksOf(draft)[each] === YES));
    const owners = regrows ? indexAt : indexAt.with(cell, indexAt[step(cell)]);
    const flipped = regrows ? [cell, random.pick([step(cell), step(step(cell))])] : [];
    for (const each of new Set(flipped)) if (!shaded.delete(each)) shaded.add(each);
    if (!(regrows || owners[cell] !== indexAt[cell]) || !isCutWell(setter, shaded, owners, all.length)) continue;
    const parts = [...groupBy(grid.points, (point) => owners[point]).values()];
    return withAreas(
      draftWith(draft.puzzle, (each) => shaded.has(each)),
      parts,
    );
  }
  return undefined;
}

/** Cuts two or three areas anew. */
function recut(setter: Setter, draft: Draft, cell: number): Draft {
  const [near, rest] = pickedNear(setter, draft.puzzle.get(areas).all, cell, setter.random.int(1, 2));
  const shaded = near.flat().filter((each) => marksOf(draft)[each] === YES);
  return withAreas(draft, [...rest, ...cutUp(setter, near.flat(), shaded)]);
}

export const areasRoundBranches: Design = {
  home: "limited-alike",
  needs: ["connected", "no-2x2", "no-cycle", "area-filled", "area-connected"],
  taste: { repairsBySteps: true },
  patience: 4,
  start(setter, blank) {
    const tree = denseTree(setter);
    const sketch = draftWith(blank, (cell) => tree.includes(cell));
    return done(withAreas(sketch, cutUp(setter, setter.grid.points, tree)));
  },
  vary: (setter, draft, cell) =>
    done((setter.random.chance(CHANCE_OF_RECUTTING) ? recut : changedNear)(setter, draft, cell)),
  dullness: (draft) => oddAreas(draft) + roomyAreas(draft),
};

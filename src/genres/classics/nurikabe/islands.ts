import { shading } from "../../../answers/shading.ts";
import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import type { Grid } from "../../../grid/grid.ts";
import { atMost } from "../../../model/counts.ts";
import { rootedGroup } from "../../../model/rooted-group.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import { type Lemma, ruleLike, type Strategy } from "../../../rules/tuning.ts";
import type { Lit } from "../../../sat/literal.ts";
import { FALSE, not } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";
import { countGridPoints } from "./grid-points.ts";
import type { Island } from "./inland-islands.ts";
import { boundInlandIslands } from "./inland-islands.ts";
import { boundSmallSea } from "./small-sea.ts";

const [ONE_CLUE, SIZE, CONNECTED, NO_POOL] = ["one-clue", "size", "connected", "no-2x2"].map((id) =>
  ruleOf("nurikabe", id),
);

const islands: Definition<Island[]> = (puzzle, model) => {
  const { grid } = puzzle;
  const shaded = model.get(shading);
  const clues = grid.points.filter((cell) => puzzle.hasClue(cell));
  const sizes = numbersIn(puzzle);
  const crowding = new Uint8Array(grid.size);
  for (const clue of clues) for (const cell of [clue, ...grid.neighbours(clue)]) crowding[cell]++;
  const [claims, { lacksClues }] = [new Int32Array(grid.size), model];
  const reaches = clues.map((clue) => {
    const size = sizes.get(clue);
    const isFree = (cell: number): boolean => crowding[cell] === (grid.edgeBetween(clue, cell) < 0 ? 0 : 1);
    const cells = grid.within(clue, (size ?? grid.size) - 1, isFree);
    for (const cell of cells) claims[cell]++;
    model.solver.budget.check();
    return { size, cells };
  });
  // An unshaded cell that only one island can reach is that island's. A reason has to name the rule that says so.
  const isUncontested = (cell: number): boolean => claims[cell] === 1 && !model.explaining && !lacksClues;
  const claim = (cell: number): Lit => (isUncontested(cell) ? not(shaded[cell]) : model.bool());
  return reaches.map(({ size, cells }) => ({ size, cells, member: cells.map(claim) }));
};

/** An island's cells are unshaded, and it takes in each unshaded cell that they meet. */
function takesIn(model: Encoding, { cells, member }: Island, met: (cell: number) => readonly number[]): void {
  const shaded = model.get(shading);
  const taken = new Map(cells.map((cell, i) => [cell, member[i]]));
  for (const [cell, lit] of taken) {
    model.implies(lit, not(shaded[cell]));
    for (const next of met(cell)) model.clause([not(lit), shaded[next], taken.get(next) ?? FALSE]);
  }
}

export const oneClueAnIsland: Strategy = {
  of: ONE_CLUE,
  needs: [SIZE],
  heedsPending: true,
  encode({ grid }, model) {
    const shaded = model.get(shading);
    const owners: Lit[][] = grid.points.map(() => []);
    for (const island of model.shared(islands)) {
      const { cells, member, size } = island;
      model.because(() => ({
        at: { cells: [cells[0]] },
        message: `The island at ${grid.name(cells[0])} stays within its reach, and joins no other.`,
      }));
      model.note(() => ({ kind: "group", member: shaded.map(not) }));
      for (const [i, cell] of cells.entries()) owners[cell].push(member[i]);
      takesIn(model, island, (cell) => grid.neighbours(cell));
      if (size === undefined || model.explaining) rootedGroup(model, grid.restrictedTo(cells), member, 0);
    }
    // An island that is not known yet could reach any cell.
    for (const cell of model.lacksClues ? [] : grid.points) {
      model.because(() => ({
        at: { cells: [cell] },
        message: "Each unshaded cell lies on the island of one clue.",
      }));
      model.note(() => ({ kind: "group", member: shaded.map(not) }));
      model.clause([shaded[cell], ...owners[cell]]);
      atMost(model, owners[cell], 1);
    }
  },
};

export const islandSize: Strategy = {
  of: SIZE,
  needs: [ONE_CLUE],
  heedsPending: true,
  encode(puzzle, model) {
    const { grid } = puzzle;
    for (const island of model.shared(islands)) {
      const { cells, member, size } = island;
      if (size === undefined) continue;
      model.because(() => ({
        at: { cells: [cells[0]] },
        message: `The island at ${grid.name(cells[0])} has ${counted(size, "cell")}.`,
      }));
      model.note(() => ({ kind: "group", member: model.get(shading).map(not), root: cells[0] }));
      rootedGroup(model, grid.restrictedTo(cells), member, 0, size);
      // So the size alone tells a hint to shade round an island that is whole.
      if (model.explaining) takesIn(model, island, (cell) => grid.neighbours(cell));
    }
  },
  besides(puzzle, model) {
    const noPool = ruleLike(puzzle.genre, NO_POOL);
    if (noPool && model.explaining) countGridPoints(puzzle, model, noPool.id);
  },
};

export const noCornerTouch: Strategy = {
  of: ruleOf("no-touch-nurikabe", "no-touch"),
  needs: [CONNECTED],
  heedsPending: true,
  encode({ grid }, model) {
    const shaded = model.get(shading);
    for (const [a, b, c, d] of diagonals(grid)) {
      model.because(() => ({
        at: { cells: [a, b, c, d] },
        message: `Unshaded cells cannot meet only at a corner, as ${grid.name(a)} and ${grid.name(b)} might.`,
      }));
      model.clause([shaded[a], shaded[b], not(shaded[c]), not(shaded[d])]);
    }
  },
  besides({ grid, genre }, model) {
    const leansOn = [ONE_CLUE, SIZE].flatMap((pattern) => ruleLike(genre, pattern)?.id ?? []);
    for (const island of model.explaining && leansOn.length === 2 ? model.shared(islands) : []) {
      const [clue] = island.cells;
      model.because(() => ({
        at: { cells: [clue] },
        message: `No other island touches the one at ${grid.name(clue)}, even at a corner.`,
      }));
      model.note(() => ({ kind: "group", member: model.get(shading).map(not) }));
      model.note(() => ({ kind: "leaning", on: leansOn }));
      takesIn(model, island, (cell) => grid.touching(cell));
    }
  },
};

/** Every two cells that touch at a corner, followed by the other two cells at that corner. */
const diagonals = (grid: Grid): number[][] =>
  grid.blocks().flatMap(([a, b, c, d]) => [
    [a, c, b, d],
    [b, d, a, c],
  ]);

/** With every island's size given, the sea's is known too. */
export const seaOfKnownSize: Lemma = {
  needs: [ONE_CLUE, SIZE, CONNECTED, NO_POOL],
  encode(puzzle, model) {
    const [{ grid }, sizes] = [puzzle, numbersIn(puzzle)];
    if (grid.points.some((cell) => puzzle.hasClue(cell) && !sizes.has(cell))) return;
    const sea = [...sizes.values()].reduce((left, taken) => left - taken, grid.size);
    boundSmallSea(model, grid, model.get(shading), sizes, sea);
    if (sea > 0) boundInlandIslands(model, grid, model.shared(islands), sea);
  },
};

import { shading } from "../answers/shading.ts";
import { counted, listed } from "../base/words.ts";
import { number, unknownNumber } from "../clues/tokens.ts";
import { groupIndex } from "../grid/graph.ts";
import { atMost } from "../model/counts.ts";
import { rootedGroup } from "../model/rooted-group.ts";
import type { Definition } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { Tally } from "../puzzle/marks.ts";
import { oddGroups } from "../rules/appeal.ts";
import { no2x2, shadedConnected } from "../rules/shading.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";
import { boundInlandIslands, type Island } from "./classics/nurikabe/inland-islands.ts";
import { boundSmallSea } from "./classics/nurikabe/small-sea.ts";

const islands: Definition<Island[]> = (puzzle, model) => {
  const { grid } = puzzle;
  const shaded = model.get(shading);
  const clues = grid.points.filter((cell) => puzzle.hasClue(cell));
  const crowding = new Uint8Array(grid.size);
  for (const clue of clues) for (const cell of [clue, ...grid.neighbours(clue)]) crowding[cell]++;
  const claims = new Int32Array(grid.size);
  const reaches = clues.map((clue) => {
    const size = puzzle.clues(number).get(clue);
    const isFree = (cell: number): boolean => crowding[cell] === (grid.edgeBetween(clue, cell) < 0 ? 0 : 1);
    const cells = grid.within(clue, (size ?? grid.size) - 1, isFree);
    for (const cell of cells) claims[cell]++;
    model.solver.budget.check();
    return { size, cells };
  });
  const claim = (cell: number): Lit => (claims[cell] === 1 && !model.explaining ? not(shaded[cell]) : model.bool());
  return reaches.map(({ size, cells }) => ({ size, cells, member: cells.map(claim) }));
};

const oneClue: Rule = {
  id: "one-clue",
  leansOn: ["size"],
  sentence: "Clues stay unshaded. Each island, a connected group of unshaded cells, holds exactly one clue.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const shaded = board.get(shading);
    const isClue = (cell: number): boolean => puzzle.hasClue(cell);
    for (const cell of grid.points.filter(isClue).filter(shaded.yes)) {
      yield { at: { cells: [cell] }, message: `The clue at ${grid.name(cell)} is shaded.` };
    }
    for (const cells of grid.groups(shaded.no)) {
      const clues = cells.filter(isClue).map((cell) => grid.name(cell));
      if (clues.length > 1) yield { at: { cells }, message: `The clues at ${listed(clues)} share an island.` };
    }
    for (const room of grid.groups((cell) => !shaded.yes(cell))) {
      const cells = room.some(isClue) ? [] : room.filter(shaded.no);
      if (cells.length > 0) yield { at: { cells }, message: `The island at ${grid.name(cells[0])} has no clue.` };
    }
  },
  encode({ grid }, model) {
    const shaded = model.get(shading);
    const owners: Lit[][] = grid.points.map(() => []);
    const taken = grid.points.map(() => FALSE);
    for (const { cells, member, size } of model.shared(islands)) {
      model.because(() => ({
        at: { cells: [cells[0]] },
        message: `The clue at ${grid.name(cells[0])} is unshaded, and has an island to itself.`,
      }));
      for (const [i, cell] of cells.entries()) taken[cell] = member[i];
      for (const cell of cells) {
        owners[cell].push(taken[cell]);
        model.implies(taken[cell], not(shaded[cell]));
        for (const next of grid.neighbours(cell)) model.clause([not(taken[cell]), shaded[next], taken[next]]);
      }
      for (const cell of cells) taken[cell] = FALSE;
      if (size === undefined || model.explaining) rootedGroup(model, grid.restrictedTo(cells), member, 0);
    }
    // An island that is not known yet could reach any cell.
    for (const cell of model.doubtful.size > 0 ? [] : grid.points) {
      model.because(() => ({
        at: { cells: [cell] },
        message:
          owners[cell].length > 0
            ? `${grid.name(cell)} is shaded, or lies on the island of exactly one clue.`
            : `No island can take in ${grid.name(cell)}: it would grow too large, or touch another clue.`,
      }));
      model.clause([shaded[cell], ...owners[cell]]);
      atMost(model, owners[cell], 1);
    }
  },
};

const size: Rule = {
  id: "size",
  leansOn: ["one-clue"],
  sentence: "A number tells how many cells its island has. An island with a ? may have any size.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const shaded = board.get(shading);
    const [sure, possible] = [grid.groups(shaded.no), grid.groups((cell) => !shaded.yes(cell))];
    const [sureAt, possibleAt] = [groupIndex(grid.size, sure), groupIndex(grid.size, possible)];
    for (const [clue, wanted] of puzzle.clues(number)) {
      if (!shaded.no(clue)) continue;
      const cells = sure[sureAt[clue]];
      const found = Tally.between(cells.length, possible[possibleAt[clue]].length);
      if (found.allows(wanted)) continue;
      yield {
        at: { cells },
        message: `The island of the ${wanted} at ${grid.name(clue)} has the size ${found.against(wanted)}.`,
      };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    for (const { cells, member, size } of model.shared(islands)) {
      if (size === undefined) continue;
      model.because(() => ({
        at: { cells: [cells[0]] },
        message: `The island at ${grid.name(cells[0])} has ${counted(size, "cell")}.`,
      }));
      rootedGroup(model, grid.restrictedTo(cells), member, 0, size);
    }
    model.shortcut(() => {
      if (puzzle.clues(unknownNumber).size > 0) return;
      const sizes = puzzle.clues(number);
      const sea = [...sizes.values()].reduce((left, taken) => left - taken, grid.size);
      boundSmallSea(model, grid, model.get(shading), sizes, sea);
      if (sea > 0) boundInlandIslands(model, grid, model.shared(islands), sea);
    });
  },
};

export const nurikabe: Genre = {
  id: "nurikabe",
  name: "Nurikabe",
  inventor: "Nikoli",
  grid: [number, unknownNumber],
  answer: [shading],
  rules: [oneClue, size, shadedConnected, no2x2],
  recipe: {
    seeds: [{ tokens: ["?"], share: 0.14, becomes: [number], alwaysReplaced: true }],
    fullness: 0.52,
    flaws: oddGroups(false, 7),
  },
  example: `
    grid: |
      . 2 . . 3
      . . . . .
      4 . . 1 .
      . . . . .
      . . 1 . 1`,
};

// Regions of one size, each with letters that set it apart from its neighbours.
import { range } from "../../base/lists.ts";
import { areLettersUnlike, regionSize } from "../../genres/koswara/greener-grasses/envy.ts";
import { groupIndex } from "../../grid/graph.ts";
import { YES } from "../../puzzle/marks.ts";
import { solvedAtRandom } from "../layout.ts";
import type { Draft, Setter } from "../setter.ts";
import { type Design, marksOf, redrawn, withTokens } from "./design.ts";

const LETTERS = ["A", "B", "C", "D"];
const SHARE_OF_WALLS = 0.1;
/** Of the cells of a region beyond the one that must have a letter. */
const SHARE_OF_LETTERS = 0.15;
const WORDS_TRIED = 40;
const CHANCE_OF_REDRAWING = 0.25;

const regionsOf = (draft: Draft): number[][] =>
  draft.puzzle.grid.groups(
    (cell) => draft.puzzle.tokens[cell] !== "#",
    (edge) => marksOf(draft)[edge] !== YES,
  );

/** Gives new letters to the region at a cell, and to any that envies a neighbour or is envied. */
function lettered({ grid, random }: Setter, draft: Draft, near?: number): Draft | undefined {
  const [regions, tokens] = [regionsOf(draft), [...draft.puzzle.tokens]];
  const indexAt = groupIndex(grid.size, regions);
  const wordOf = (cells: readonly number[]): string => cells.map((cell) => tokens[cell].replace(".", "")).join("");
  const isApart = (cells: readonly number[]): boolean =>
    wordOf(cells) !== "" &&
    cells
      .flatMap((cell) => grid.neighbours(cell))
      .filter((next) => indexAt[next] >= 0 && !cells.includes(next))
      .map((next) => wordOf(regions[indexAt[next]]))
      .every((word) => word === "" || areLettersUnlike(wordOf(cells), word));
  const spells = (cells: readonly number[]): boolean =>
    range(WORDS_TRIED).some(() => {
      for (const [i, cell] of random.shuffled(cells).entries())
        tokens[cell] = i === 0 || random.chance(SHARE_OF_LETTERS) ? random.pick(LETTERS) : ".";
      return isApart(cells);
    });
  const isDone = regions.every((cells) => (!cells.includes(near ?? -1) && isApart(cells)) || spells(cells));
  return isDone ? withTokens(draft, (cell) => tokens[cell]) : undefined;
}

export const letteredRegions: Design = {
  home: "greener-grasses",
  needs: ["size", "envy"],
  late: ["envy"],
  lays: ["letter", "blocked"],
  isLopsided: true,
  taste: { repairsBySteps: true },
  *start(setter, blank) {
    const { grid, random } = setter;
    const size = blank.get(regionSize);
    const open = size * Math.floor(((1 - SHARE_OF_WALLS) * grid.size) / size + random.fraction());
    const walls = random.shuffled(grid.points).slice(open);
    const draft = yield* solvedAtRandom(
      setter,
      walls.reduce((puzzle, cell) => puzzle.withToken(cell, "#"), blank),
    );
    return draft && lettered(setter, draft);
  },
  *vary(setter, draft, cell) {
    if (!setter.random.chance(CHANCE_OF_REDRAWING)) return lettered(setter, draft, cell);
    const other = yield* redrawn(setter, draft, draft.puzzle, cell);
    return other && lettered(setter, other, cell);
  },
};

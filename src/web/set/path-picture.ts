// A solving path on one grid: where it gets to, with the number of the step that settles each place.
import { type Picture, pictureOf } from "../../draw/picture.ts";
import type { Fact } from "../../explain/premises.ts";
import { Board } from "../../puzzle/board.ts";
import { spotOf } from "../../puzzle/clues.ts";
import type { Figure } from "../../puzzle/figure.ts";
import { YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Spot } from "../../puzzle/recipe.ts";
import { withFacts } from "../play/moves.ts";
import type { ReplayPath } from "../play/replay-path.ts";
import { blankSheet } from "../play/sheet.ts";
import { sheetPicture } from "../play/sheet-picture.ts";

/** In half cells from a cell's middle: its top left corner, clear of what stands in it. */
const TO_THE_CORNER = 0.55;

/** The first of the heaviest steps. */
export const hardestOf = ({ steps }: ReplayPath): number =>
  steps.reduce((hardest, { weight }, i) => (weight > steps[hardest].weight ? i : hardest), 0);

type Badge = Figure & { readonly shape: "step"; readonly layer: string };

function badgesOf(puzzle: Puzzle, path: ReplayPath): Badge[] {
  const { grid, genre } = puzzle;
  const sets = genre.answer.map((layer) => layer.marks(puzzle));
  const [hardest, badges] = [hardestOf(path), new Map<string, Badge>()];
  const isInCell = ({ layer, mark }: Fact): boolean => sets[layer].place(mark).cells !== undefined;
  const put = (fact: Fact, i: number, role?: Badge["role"]): void => {
    const [row, column] = spotOf(grid, sets[fact.layer].place(fact.mark));
    const { name, ownGrid } = genre.answer[fact.layer];
    const spotAt = (aside: number): Spot => (isInCell(fact) ? [row - TO_THE_CORNER, column + aside] : [row, column]);
    const keyOf = (spot: Spot): string => `${ownGrid && name} ${spot}`;
    const isTaken = role !== undefined && badges.get(keyOf(spotAt(-TO_THE_CORNER)))?.role !== undefined;
    const spot = spotAt(isTaken ? TO_THE_CORNER : -TO_THE_CORNER);
    badges.set(keyOf(spot), { shape: "step", spot, step: i + 1, role, layer: name });
  };
  const ownMarks = (i: number): readonly Fact[] => path.steps[i].frames[0].marks;
  const mainMark = (i: number): Fact[] =>
    [...ownMarks(i).filter(({ value }) => value === YES), ...ownMarks(i)].slice(0, 1);
  // A cell shows the last step that bears on it. A number on every line would hide the lines, so a step gets one there.
  for (const i of path.steps.keys()) for (const fact of [...mainMark(i), ...ownMarks(i).filter(isInCell)]) put(fact, i);
  for (const i of path.steps.length > 0 ? new Set([0, hardest]) : [])
    for (const fact of mainMark(i)) put(fact, i, i === 0 ? "start" : "hardest");
  return [...badges.values()].sort((a, b) => Number(a.role !== undefined) - Number(b.role !== undefined));
}

export function pathPicture(puzzle: Puzzle, path: ReplayPath): Picture {
  const { steps, solution } = path;
  const made = steps.flatMap(({ move }) => move);
  const picture = solution
    ? pictureOf(puzzle, Board.of(puzzle, solution))
    : sheetPicture(puzzle, withFacts(blankSheet(puzzle), made));
  const badges = badgesOf(puzzle, path);
  const titles = picture.panels.map(({ title }) => title);
  const panels = picture.panels.map((panel) => ({
    ...panel,
    figures: [...panel.figures, ...badges.filter(({ layer }) => layer === panel.title || !titles.includes(layer))],
  }));
  return { ...picture, panels };
}

import { regions } from "../answers/regions.ts";
import { counted } from "../base/words.ts";
import { clueInCircle, type NumberOrUnknown } from "../clues/region-clues.ts";
import { emptyCircle, number, unknownNumber } from "../clues/tokens.ts";
import type { Grid } from "../grid/grid.ts";
import { atMost } from "../model/counts.ts";
import { edgesIn } from "../model/division.ts";
import { addUpTo, type Unary, unarySum } from "../model/unary.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { Tally } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { oddRegions } from "../rules/appeal.ts";
import { partition } from "../rules/partition.ts";
import { oneSeedEach } from "../rules/seeds.ts";
import { not } from "../sat/literal.ts";

function cluesOf(puzzle: Puzzle): Map<number, NumberOrUnknown> {
  const clues = new Map([...puzzle.clues(number), ...puzzle.clues(clueInCircle)]);
  for (const cell of puzzle.clues(unknownNumber).keys()) clues.set(cell, "?");
  return clues;
}

/** The four edges whose borders would meet at a dot, clockwise. A dot on the rim has none that count. */
function armsAt(grid: Grid, dot: number): number[] {
  if (grid.dots.onRim(dot)) return [];
  const last = dot - grid.dots.row(dot);
  return edgesIn(grid, [last - grid.width - 1, last - grid.width, last, last - 1]);
}

/** With more circles than this, the limit on forks costs more than it prunes. */
const MOST_CIRCLES_LIMITED = 8;

/** By Euler's formula k regions have at most 2k - 2 forks. A T is one, a + two, and a border that meets the rim one. */
function limitForks(puzzle: Puzzle, model: Encoding, anglesAt: (dot: number) => Unary): void {
  const { grid } = puzzle;
  const circles = puzzle.clues(emptyCircle).size + puzzle.clues(clueInCircle).size;
  if (circles > MOST_CIRCLES_LIMITED) return;
  const meetsRim = (edge: number): boolean =>
    grid.dots.edges[grid.sideAcross(edge)].some((dot) => grid.dots.onRim(dot));
  const rimBorders = model.get(regions).joined.flatMap((join, edge) => (meetsRim(edge) ? [not(join)] : []));
  const innerForks = grid.dots.points.flatMap((dot) => anglesAt(dot).slice(1, 3));
  atMost(model, [...innerForks, ...rimBorders], 2 * circles - 2);
}

const cornerCount: Rule = {
  id: "corner-count",
  sentence:
    "A number counts the right angles that borders make at the four dots of its cell: 1 at an L, 2 at a T, 4 at a + and none on the rim. A ? is any number but 0.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const { marks } = board.get(regions);
    const anglesAt = (dot: number): number[] =>
      armsAt(grid, dot).map((edge, i, arms) => Math.min(marks[edge], marks[arms[(i + 1) % 4]]));
    for (const [cell, clue] of cluesOf(puzzle)) {
      const found = new Tally(grid.corners(cell).flatMap(anglesAt));
      if (clue === "?" ? found.most > 0 : found.allows(clue)) continue;
      const fault =
        clue === "?"
          ? "a right angle, but has none"
          : `${counted(clue, "right angle")}, but has ${found.against(clue)}`;
      yield { at: { cells: [cell] }, message: `The ${clue} at ${grid.name(cell)} needs ${fault}.` };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { joined } = model.get(regions);
    const countAngles = (dot: number): Unary => {
      if (grid.dots.onRim(dot)) return [];
      const [north, east, south, west] = armsAt(grid, dot).map((edge) => not(joined[edge]));
      const turn = model.and([model.or([north, south]), model.or([east, west])]);
      const straight = [model.and([north, south]), model.and([east, west])];
      const cross = model.and(straight);
      return [turn, model.and([turn, model.or(straight)]), cross, cross];
    };
    const [byDot, bySide]: Unary[][] = [[], []];
    const anglesAt = (dot: number): Unary => (byDot[dot] ??= countAngles(dot));
    const withNextDot = (dot: number): Unary => (bySide[dot] ??= unarySum(model, anglesAt(dot), anglesAt(dot + 1)));
    for (const [cell, clue] of cluesOf(puzzle)) {
      const dots = grid.corners(cell);
      model.because(() => ({
        at: { cells: [cell], dots },
        message: `Borders make ${clue === "?" ? "at least one right angle" : counted(clue, "right angle")} at the dots of ${grid.name(cell)}.`,
      }));
      if (clue === "?") model.clause(dots.flatMap((dot) => anglesAt(dot).slice(0, 1)));
      else addUpTo(model, withNextDot(dots[0]), withNextDot(dots[3]), clue);
    }
    model.shortcut(() => limitForks(puzzle, model, anglesAt));
  },
};

export const cornerMeeting: Genre = {
  id: "corner-meeting",
  name: "Corner meeting",
  inventor: "Arvi Teikari",
  grid: [emptyCircle, number, unknownNumber, clueInCircle],
  answer: [regions],
  rules: [partition, oneSeedEach("one-circle", "circle", [emptyCircle, clueInCircle]), cornerCount],
  recipe: {
    seeds: [{ tokens: ["o"], share: 0.17, becomes: [clueInCircle] }],
    readOff: [number],
    flaws: oddRegions(10),
  },
  example: `
    grid: |
      . . 1 o .
      . o1 . 1 .
      . o3 . . o0
      . . . . .
      . 3 . 3 .`,
};

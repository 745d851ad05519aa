import { regions } from "../../../answers/regions.ts";
import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import type { Grid } from "../../../grid/grid.ts";
import { atMost } from "../../../model/counts.ts";
import { edgesIn } from "../../../model/division.ts";
import type { Unary } from "../../../model/unary.ts";
import { addUpTo, unarySum } from "../../../model/unary.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { cellsWithKinds, ruleOf } from "../../patterns.ts";
import { oneSeedEach } from "../one-seed.ts";
import { noteAngles, shapeByAngles } from "./angle-hints.ts";

const [PARTITION, ONE_CIRCLE] = ["partition", "one-circle"].map((id) => ruleOf("corner-meeting", id));
const circlesOf = (puzzle: Puzzle): number[] => cellsWithKinds(puzzle, "corner-meeting", ["circle", "circled"]);
export const oneCircle = oneSeedEach(ONE_CIRCLE, "circle", circlesOf);

function cluesOf(puzzle: Puzzle): Map<number, number | "?"> {
  const clues = new Map<number, number | "?">(numbersIn(puzzle));
  for (const cell of cellsWithKinds(puzzle, "corner-meeting", ["unknown", "circled"]))
    if (!clues.has(cell)) clues.set(cell, "?");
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
  const circles = circlesOf(puzzle).length;
  if (circles > MOST_CIRCLES_LIMITED || !ruleLike(puzzle.genre, ONE_CIRCLE)) return;
  const meetsRim = (edge: number): boolean =>
    grid.dots.edges[grid.sideAcross(edge)].some((dot) => grid.dots.onRim(dot));
  const rimBorders = model.get(regions).joined.flatMap((join, edge) => (meetsRim(edge) ? [not(join)] : []));
  const innerForks = grid.dots.points.flatMap((dot) => anglesAt(dot).slice(1, 3));
  atMost(model, [...innerForks, ...rimBorders], 2 * circles - 2);
}

export const cornerCount: Strategy = {
  of: ruleOf("corner-meeting", "corner-count"),
  needs: [PARTITION],
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { joined } = model.get(regions);
    const countAngles = (dot: number): Unary => {
      if (grid.dots.onRim(dot)) return [];
      const [north, east, south, west] = armsAt(grid, dot).map((edge) => not(joined[edge]));
      const turn = model.and([model.or([north, south]), model.or([east, west])]);
      const straight = [model.and([north, south]), model.and([east, west])];
      const cross = model.and(straight);
      // A count in a hint takes each literal once.
      return [turn, model.and([turn, model.or(straight)]), cross, model.explaining ? model.and(straight) : cross];
    };
    const [byDot, bySide]: Unary[][] = [[], []];
    const anglesAt = (dot: number): Unary => (byDot[dot] ??= countAngles(dot));
    const withNextDot = (dot: number): Unary => (bySide[dot] ??= unarySum(model, anglesAt(dot), anglesAt(dot + 1)));
    for (const [cell, clue] of cluesOf(puzzle)) {
      const [dots, name] = [grid.corners(cell), `${clue} at ${grid.name(cell)}`];
      model.because(() => ({
        at: { cells: [cell], dots },
        subject: `the ${name}`,
        message: `The ${name} needs ${clue === "?" ? "a right angle" : counted(clue, "right angle")} at its dots.`,
      }));
      if (model.explaining) {
        const junctions = dots.map((dot) => ({ arms: armsAt(grid, dot), angles: anglesAt(dot) }));
        for (const junction of junctions) shapeByAngles(model, junction);
        if (clue === "?") noteDetails(model, { breach: () => `The ${name} has no right angle.` });
        else noteAngles(model, name, clue, junctions);
      }
      if (clue === "?") model.clause(dots.flatMap((dot) => anglesAt(dot).slice(0, 1)));
      else addUpTo(model, withNextDot(dots[0]), withNextDot(dots[3]), clue);
    }
    model.shortcut(() => limitForks(puzzle, model, anglesAt));
  },
};

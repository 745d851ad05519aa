import { polygonLayer } from "../../../answers/polygons.ts";
import { groupBy } from "../../../base/lists.ts";
import { counted, listed } from "../../../base/words.ts";
import { atOutline } from "../../../clues/dot-lists.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { cellsOf, isConvex, isSlanted, sideVectors, vectorOf } from "../../../grid/plane.ts";
import { type Steps, stepsAtAnySlant } from "../../../grid/steps.ts";
import type { Reading } from "../../../language/term.ts";
import { term } from "../../../language/term.ts";
import type { WordedLayer } from "../../../language/words/layers.ts";
import { builtWord } from "../../../language/words/word.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Rule } from "../../../puzzle/genre.ts";
import { sayMiddle, whereabouts } from "../../../puzzle/line-words.ts";
import { OPEN } from "../../../puzzle/marks.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import { encodeSeams, tilingFaults } from "../tiling.ts";
import { candidatesFor, TrapezoidTiling, withNeighbours } from "./tiling.ts";

const CELL_COUNT = ruleOf("unrectangles", "cell-count");

/** A line through a clue is no mark: on a large grid there would be millions of them. */
const polygons = polygonLayer((puzzle) => stepsAtAnySlant(puzzle.grid, (cell) => puzzle.hasClue(cell)));

/** Only trapezoids with one clue are made. Unless reasons are wanted, only those that suit it and their neighbours. */
const tiling: Definition<TrapezoidTiling> = (puzzle, model) => {
  const lines = model.get(polygons);
  const sizes = !model.explaining && ruleLike(puzzle.genre, CELL_COUNT) ? numbersIn(puzzle) : undefined;
  const homes = new Map(
    puzzle.grid.points.filter((cell) => puzzle.hasClue(cell)).map((cell) => [cell, sizes?.get(cell)]),
  );
  const candidates = candidatesFor(model, lines.steps, homes);
  return new TrapezoidTiling(
    model,
    lines,
    model.explaining || model.lacksClues ? candidates : withNeighbours(model, lines.steps, candidates),
  );
};

/** The slanted steps are thousands, and nobody rules them out one by one, so in hints they share their demands. */
function bySlant({ explaining }: Encoding, { dots, edges }: Steps): Record<"plain" | "slanted", Iterable<number>> {
  if (!explaining) return { plain: edges.keys(), slanted: [] };
  const kinds = groupBy(edges.keys(), (step) => isSlanted(vectorOf(dots, ...edges[step])));
  return { plain: kinds.get(false) ?? [], slanted: kinds.get(true) ?? [] };
}

export const trapezoids: Rule = {
  id: "trapezoids",
  heedsPending: true,
  sentence: "Cut the whole grid into areas with four corners, all on dots, and exactly one slanted side, at any angle.",
  leansOn: ["one-clue"],
  check: ({ grid: { dots } }, board) =>
    tilingFaults(
      board.get(polygons),
      "four-cornered area with exactly one slanted side",
      (polygon) =>
        polygon.length === 4 && isConvex(dots, polygon) && sideVectors(dots, polygon).filter(isSlanted).length === 1,
    ),
  encode(puzzle, model) {
    const { grid } = puzzle;
    const tiles = model.shared(tiling);
    model.because(() => ({ at: {}, message: "Areas do not overlap." }));
    noteDetails(model, { breach: () => "Two areas overlap." });
    tiles.noOverlap();
    // The tiling has no area for a clue that is not known yet.
    const { lacksClues } = model;
    for (const cell of grid.points.filter((each) => !lacksClues || puzzle.hasClue(each))) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `All of ${grid.name(cell)} must be covered by areas with one slanted side and one clue.`,
      }));
      noteDetails(model, {
        demand: () =>
          puzzle.hasClue(cell)
            ? `The clue at ${grid.name(cell)} needs an area with one slanted side and no other clue.`
            : undefined,
        breach: () => `No area can cover all of ${grid.name(cell)}.`,
      });
      tiles.covered(cell, puzzle.hasClue(cell));
    }
    if (lacksClues) return;
    const { steps } = model.get(polygons);
    const { plain, slanted } = bySlant(model, steps);
    encodeSeams(model, steps, tiles, "trapezoid with one clue", plain);
    model.because(() => ({ at: {}, message: "A slanted line needs a trapezoid with one clue on each side." }));
    noteDetails(model, { breach: () => "No trapezoid with one clue fits on one side of a slanted line." });
    for (const step of slanted) tiles.linedWithTiles(step);
  },
};

export const oneClueATrapezoid: Rule = {
  id: "one-clue",
  heedsPending: true,
  sentence: "Each area holds exactly one clue, and no slanted side cuts a cell with a clue.",
  leansOn: ["trapezoids"],
  *check(puzzle, board) {
    const { grid } = puzzle;
    const cutClues = new Set<number>();
    for (const polygon of board.get(polygons).polygons) {
      const { whole, cut } = cellsOf(grid, polygon);
      for (const cell of cut) if (puzzle.hasClue(cell)) cutClues.add(cell);
      const held = whole.filter((cell) => puzzle.hasClue(cell));
      if (held.length === 1) continue;
      const clues = held.length === 0 ? "no whole clue" : `the clues at ${listed(held.map((cell) => grid.name(cell)))}`;
      yield {
        at: { ...atOutline(polygon), cells: held },
        message: `The area at ${sayMiddle(grid, polygon)} holds ${clues}.`,
      };
    }
    for (const cell of cutClues)
      yield { at: { cells: [cell] }, message: `A slanted side cuts the clue at ${grid.name(cell)}.` };
  },
  encode(_, model) {
    if (model.lacksClues) return;
    const { steps } = model.get(polygons);
    const { plain, slanted } = bySlant(model, steps);
    model.because(() => ({
      at: {},
      message: "The areas on the two sides of a slanted line cannot hold the same clue.",
    }));
    for (const step of slanted) model.shared(tiling).kindsDiffer(step);
    for (const step of plain) {
      model.because(() => ({
        at: steps.place([step]),
        message: `The areas on the two sides of a line ${whereabouts(steps.grid, steps.segment(step))} cannot hold the same clue.`,
      }));
      model.shared(tiling).kindsDiffer(step);
    }
  },
};

export const cellCount: Strategy = {
  of: CELL_COUNT,
  needs: [ruleOf("unrectangles", "trapezoids"), ruleOf("unrectangles", "one-clue")],
  heedsPending: true,
  encode(puzzle, model) {
    const around = groupBy(model.shared(tiling).tiles, ({ kind }) => kind);
    for (const [cell, wanted] of numbersIn(puzzle)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The ${wanted} at ${puzzle.grid.name(cell)} needs an area with one slanted side that reaches into ${counted(wanted, "cell")}.`,
      }));
      const own = around.get(cell) ?? [];
      for (const { size, used } of own) if (size !== wanted) model.require(not(used));
      if (!model.explaining) continue;
      const lits = own.filter(({ size }) => size === wanted).map(({ used }) => used);
      model.note(() => ({ kind: "choice", lits }));
      noteDetails(model, {
        breach: () => `No area of ${counted(wanted, "cell")} is left for the ${wanted} at ${puzzle.grid.name(cell)}.`,
      });
      model.clause(lits);
    }
  },
};

/** The size of a clue's area. */
const covered: Reading = {
  id: "covered",
  on({ grid, tokens }, board, cell) {
    const view = board.get(polygons);
    const areas = tokens[cell] === "." ? [] : view.polygons.map((polygon) => cellsOf(grid, polygon));
    const own = areas.find(({ whole }) => whole.includes(cell));
    return own
      ? own.whole.length + own.cut.length
      : tokens[cell] !== "." && view.marks.includes(OPEN)
        ? "open"
        : undefined;
  },
  options: (_, model, cell) =>
    model.shared(tiling).tiles.flatMap(({ kind, size, used }) => (kind === cell ? { value: size, lit: used } : [])),
};

export const trapezoidLayer: WordedLayer = {
  ...polygons,
  // A line through a clue is no mark, so the rule on clues shapes the layer too.
  shapedBy: [
    ["trapezoids", "trapezoids"],
    ["one-clue", "one-clue-a-trapezoid"],
  ],
  words: (layer) => [
    builtWord("covered(cell)", "for a clue: how many cells its area covers, wholly or in part", (args) =>
      term("reading", "number", args, { layer, reading: covered }),
    ),
  ],
};

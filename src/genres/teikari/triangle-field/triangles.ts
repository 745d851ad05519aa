import { polygonLayer } from "../../../answers/polygons.ts";
import type { Tiling } from "../../../answers/step-lines.ts";
import { groupBy, pairs } from "../../../base/lists.ts";
import { givenSegments } from "../../../clues/dot-lists.ts";
import type { Polygon } from "../../../grid/plane.ts";
import { followsCompass, inner, sideVectors } from "../../../grid/plane.ts";
import { compassSteps } from "../../../grid/steps.ts";
import type { WordedLayer } from "../../../language/words/layers.ts";
import { markWord } from "../../../language/words/layers.ts";
import type { Definition } from "../../../puzzle/encoding.ts";
import type { Rule } from "../../../puzzle/genre.ts";
import { sayPoint, whereabouts } from "../../../puzzle/line-words.ts";
import { NO } from "../../../puzzle/marks.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import { encodeSeams, tilingFaults } from "../tiling.ts";
import { rightTriangles, triangleAngles } from "./tiling.ts";

const CIRCLES = ruleOf("triangle-field", "circles");

const polygons = polygonLayer(
  ({ grid }) => compassSteps(grid),
  (puzzle) => (puzzle.genre.rules.some(({ check }) => check === givenLines.check) ? puzzle.get(givenSegments) : []),
);

export const triangleLayer: WordedLayer = {
  ...polygons,
  shapedBy: [["triangles", "triangles"]],
  words: (layer) => [
    markWord(layer, "cut(cell)", "whether a diagonal crosses the cell", ({ grid }, cell: number) =>
      compassSteps(grid).diagonals(cell),
    ),
  ],
};

const tiling: Definition<Tiling> = (_, model) => rightTriangles(model, model.get(polygons));

export const triangles: Rule = {
  id: "triangles",
  lasts: true,
  sentence:
    "Cut the whole grid into right triangles, with corners on dots and sides that are level, upright or at 45 degrees.",
  check: ({ grid }, board) =>
    tilingFaults(board.get(polygons), "right triangle with level, upright and 45-degree sides", (polygon) => {
      const sides = sideVectors(grid.dots, polygon);
      return sides.length === 3 && sides.every(followsCompass) && [...pairs(sides)].some(([a, b]) => inner(a, b) === 0);
    }),
  encode(puzzle, model) {
    const { grid } = puzzle;
    const lines = model.get(polygons);
    // Said first, so that triangles which cut a circle are never made.
    model.shortcut(() => ruleLike(puzzle.genre, CIRCLES)?.encode(puzzle, model));
    for (const cell of grid.points) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `Two diagonals cannot cross in ${grid.name(cell)}, where there is no dot.`,
      }));
      model.forbid(lines.steps.diagonals(cell).map((step) => lines.drawn[step]));
    }
    for (const dot of grid.dots.points) {
      model.because(() => ({
        at: { dots: [dot] },
        message: `The angles at ${sayPoint(grid.dots, dot)} can only be of 45, 90 or 180 degrees.`,
      }));
      noteDetails(model, { breach: () => `An angle at ${sayPoint(grid.dots, dot)} fits no right triangle.` });
      triangleAngles(model, lines, dot);
    }
    encodeSeams(model, lines.steps, model.shared(tiling), "right triangle");
  },
};

export const givenLines: Rule = {
  id: "given-lines",
  lasts: true,
  sentence: "The lines that are drawn already lie on sides of triangles.",
  *check(puzzle, board) {
    const { steps, marks } = board.get(polygons);
    for (const segment of puzzle.get(givenSegments)) {
      if (steps.around([segment.from, segment.to]).every((step) => marks[step] !== NO)) continue;
      const message = `The given line ${whereabouts(puzzle.grid, segment)} does not lie wholly on sides of triangles.`;
      yield { at: { edges: [segment] }, message };
    }
  },
  encode() {
    // The layer starts with these lines drawn, so the model holds them as facts.
  },
};

export const congruentApart: Rule = {
  id: "congruent-apart",
  lasts: true,
  sentence: "Two triangles of the same shape and size may touch at a point, but not along a line.",
  leansOn: ["triangles"],
  *check({ grid: { dots } }, board) {
    const view = board.get(polygons);
    const shapeOf = (polygon: Polygon): string =>
      sideVectors(dots, polygon)
        .map((side) => inner(side, side))
        .sort()
        .join();
    const threeSided = view.polygons.filter(({ length }) => length === 3);
    for (const alike of groupBy(threeSided, shapeOf).values()) {
      const owners = new Map<number, Polygon>();
      for (const triangle of alike) {
        const outline = view.steps.around(triangle).filter((step) => step >= 0);
        for (const [other, shared] of groupBy(outline, (step) => owners.get(step))) {
          if (!other) continue;
          const line = whereabouts(view.steps.grid, view.steps.segment(shared[0]));
          yield { at: view.steps.place(shared), message: `Two congruent triangles share the line ${line}.` };
        }
        for (const step of outline) owners.set(step, triangle);
      }
    }
  },
  encode(_, model) {
    const { steps } = model.get(polygons);
    for (const step of steps.edges.keys()) {
      model.because(() => ({
        at: steps.place([step]),
        message: `The triangles on the two sides of a line ${whereabouts(steps.grid, steps.segment(step))} cannot be congruent.`,
      }));
      noteDetails(model, {
        breach: () =>
          `Only two congruent triangles fit along the line ${whereabouts(steps.grid, steps.segment(step))}.`,
      });
      model.shared(tiling).kindsDiffer(step);
    }
  },
};

import { dotLines, type LineVariables } from "../../../answers/lines.ts";
import { blocked } from "../../../clues/tokens.ts";
import type { Grid } from "../../../grid/grid.ts";
import { COMPASS } from "../../../grid/lattice.ts";
import { cellsAtSides } from "../../../language/grid-tables.ts";
import { encodeLoop, loopFaults } from "../../../language/structures/loop.ts";
import type { Structure } from "../../../language/term.ts";
import type { WordedLayer } from "../../../language/words/layers.ts";
import { drawnWords, markWord, structureWord } from "../../../language/words/layers.ts";
import type { Definition } from "../../../puzzle/encoding.ts";
import type { Lemma } from "../../../rules/tuning.ts";
import type { Lit } from "../../../sat/literal.ts";
import { FALSE } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";
import { hops, sidesTaken } from "./hops.ts";

const bentSides: Definition<LineVariables> = (puzzle, model) => {
  const { grid } = puzzle;
  const { is } = model.get(hops);
  const takers: Lit[][] = grid.dots.edges.map(() => []);
  for (const cell of grid.points) {
    for (const [direction, side] of grid.sides(cell).entries()) takers[side].push(is(cell, COMPASS[direction]));
  }
  const drawn = takers.map((lits) => model.or(lits));
  return dotLines.declare(puzzle, model, drawn);
};

const loopOfSides: Structure = {
  id: "loop of sides",
  check: (_, board) => loopFaults(sidesTaken(board.get(hops))),
  encode: (_, model) => encodeLoop(model, model.shared(bentSides)),
};

/** The marks by which a side bends into one of its cells. */
const marksOn = (grid: Grid, side: number): number[] =>
  cellsAtSides(grid)[side].map((cell) => 4 * cell + grid.sides(cell).indexOf(side));

export const hopLayer: WordedLayer = {
  ...hops,
  shapedBy: [["hops", "hops"]],
  words: (layer) => [
    markWord(
      layer,
      "bends(cell, direction)",
      "whether that side bends into the cell",
      (_, cell: number, way: number) => 4 * cell + way,
    ),
    markWord(layer, "bends(cell, edge)", undefined, ({ grid }, cell: number, side: number) =>
      marksOn(grid, side).filter((mark) => mark >> 2 === cell),
    ),
    markWord(layer, "drawn(edge)", "whether the edge bends into one of its cells", ({ grid }, side: number) =>
      marksOn(grid, side),
    ),
    ...drawnWords(true),
    structureWord(layer, "one-loop", "the sides that bend are one closed loop", loopOfSides),
  ],
};

/** The loop has a side for each open cell, and no loop on the dots has an odd length. */
export const evenHops: Lemma = {
  needs: [ruleOf("bunnyhop", "hops"), ruleOf("bunnyhop", "loop")],
  encode(puzzle, model) {
    if ((puzzle.grid.size - puzzle.clues(blocked).size) % 2 === 1) model.require(FALSE);
  },
};

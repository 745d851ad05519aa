// Ivan Koswara's argument for small islands: they must touch every inner grid point, and can touch only so many.
import { shading } from "../../../answers/shading.ts";
import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { atMost } from "../../../model/counts.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { not } from "../../../sat/literal.ts";

/**
 * An island of n cells touches at most 2n + 2 points, less one for each 2x2 block in it. A point on the rim is wasted,
 * and so is the second touch where islands meet at a corner. `noPool` is the id of the rule against shaded 2x2 blocks.
 */
export function countGridPoints(puzzle: Puzzle, model: Encoding, noPool: string): void {
  const [{ grid }, sizes] = [puzzle, numbersIn(puzzle)];
  if (model.doubtful.size > 0 || grid.points.some((cell) => puzzle.hasClue(cell) && !sizes.has(cell))) return;
  const inner = (grid.width - 1) * (grid.height - 1);
  const touches = [...sizes.values()].reduce((sum, size) => sum + 2 * size + 2, 0);
  const spare = touches - inner;
  // With more to spare, nobody would count.
  if (spare < 0 || spare > grid.width + grid.height || inner === 0) return;
  const white = model.get(shading).map(not);
  model.because(() => ({
    at: {},
    message: `The islands must touch all ${inner} inner grid points, and can touch at most ${touches}. So they may waste ${counted(spare, "point")}: on the rim, in a white 2x2 block, or by meeting at a corner.`,
  }));
  model.note(() => ({ kind: "points" }));
  model.note(() => ({ kind: "leaning", on: [noPool] }));
  const around = grid.dots.points.map((): number[] => []);
  for (const cell of grid.points) for (const dot of grid.corners(cell)) around[dot].push(white[cell]);
  const onRim = around.filter(({ length }) => length < 4).map((lits) => model.or(lits));
  const inBlocks = grid.blocks().map((block) => {
    const [a, b, c, d] = block.map((cell) => white[cell]);
    return model.or([model.and([a, b, c, d]), model.and([a, not(b), c, not(d)]), model.and([not(a), b, not(c), d])]);
  });
  atMost(model, [...onRim, ...inBlocks], spare);
}

import type { Task } from "../base/budget.ts";
import { seedCount } from "./layout.ts";
import type { Leaning, Mover } from "./moves.ts";
import { doubts, markSpots } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";

/** In cells' worth of doubt: what each seed more or fewer than usual costs, and how much worse a change may be and still be taken. */
const PRICE_OF_A_SEED = 0.4;
const TOLERANCE = 1.5;

/** Changes a draft where it is in doubt until it has one solution, or `tries` changes in a row have not helped. */
export function* repaired(
  setter: Setter,
  mover: Mover,
  start: Draft,
  tries: number,
  leaning: Leaning = 0,
): Task<Draft | undefined> {
  const { random, grid } = setter;
  const marksInACell = start.solution.views.reduce((sum, { marks }) => sum + marks.length, 0) / grid.size;
  const scale = Math.min(marksInACell, 4);
  const priceOf = ({ puzzle }: Draft): number =>
    PRICE_OF_A_SEED *
    setter.seeds.reduce(
      (sum, seeding) => sum + Math.abs(seedCount(setter, puzzle, seeding) - seeding.share * grid.size),
      0,
    );
  let draft = start;
  let open = yield* doubts(setter, draft, Number.POSITIVE_INFINITY);
  let fewest = Number.POSITIVE_INFINITY;
  for (let left = tries; open && open.length > 0 && left > 0; left--) {
    if (open.length < fewest) [fewest, left] = [open.length, tries];
    const changed: Draft | undefined = yield* mover.moved(draft, markSpots(draft.puzzle)(random.pick(open)), leaning);
    if (!changed) continue;
    const most: number = open.length + scale * (priceOf(draft) - priceOf(changed) + TOLERANCE * random.fraction());
    const after: number[] | undefined = yield* doubts(setter, changed, Math.max(0, most));
    if (after) [draft, open] = [changed, after];
  }
  return open?.length === 0 ? draft : undefined;
}

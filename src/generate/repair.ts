import type { Task } from "../base/budget.ts";
import type { Board } from "../puzzle/board.ts";
import { barring } from "./corner.ts";
import { nearestFit, PATIENCE_OF_FITTING } from "./fit.ts";
import { seedCount } from "./layout.ts";
import type { Leaning, Mover } from "./moves.ts";
import { doubts, spotToChange, unswept } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";

/** In cells' worth of doubt: what each seed more or fewer than usual costs, and how much worse a change may be and still be taken. */
const PRICE_OF_A_SEED = 0.4;
const TOLERANCE = 1.5;
/** Where a plan allows it: how often the clues are changed against another solution, and not along with the draft's. */
const SHARE_OF_EDITS = 0.7;
const RIVALS_HEEDED = 5;

/** Changes a draft where it is in doubt until it has one solution, or `tries` changes in a row have not helped. */
export function* repaired(
  setter: Setter,
  mover: Mover,
  start: Draft,
  tries: number,
  leaning: Leaning = 0,
): Task<Draft | undefined> {
  const { random, grid, recipe } = setter;
  const marksInACell = start.solution.views.reduce((sum, { marks }) => sum + marks.length, 0) / grid.size;
  const scale = Math.min(marksInACell, 4);
  const priceOf = ({ puzzle }: Draft): number =>
    PRICE_OF_A_SEED *
    setter.seeds.reduce(
      (sum, seeding) => sum + Math.abs(seedCount(setter, puzzle, seeding) - seeding.share * grid.size),
      0,
    );
  let draft = start;
  let rivals: Board[] = [];
  function* openIn(own: Draft, most: number, seen: Board[]): Task<number[] | undefined> {
    if (!recipe.repairsBySteps) return yield* doubts(setter, own, most, 1, seen);
    const left = yield* unswept(setter, own);
    return left.length <= most ? left : undefined;
  }
  let open = yield* openIn(draft, Number.POSITIVE_INFINITY, rivals);
  const edits = recipe.corners || recipe.looseRules !== undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (let left = tries; open && open.length > 0 && left > 0; left--) {
    if (open.length < fewest) [fewest, left] = [open.length, tries];
    const { puzzle } = draft;
    const [rival, ...others] =
      edits && random.chance(SHARE_OF_EDITS) ? random.shuffled(rivals).map((solution) => ({ puzzle, solution })) : [];
    const changed: Draft | undefined = rival
      ? yield* barring(setter, draft, rival, others.slice(0, RIVALS_HEEDED))
      : yield* mover.moved(draft, spotToChange(setter, draft, open), leaning);
    if (!changed) continue;
    const most: number = open.length + scale * (priceOf(draft) - priceOf(changed) + TOLERANCE * random.fraction());
    const seen: Board[] = [];
    const after: number[] | undefined = yield* openIn(changed, Math.max(0, most), seen);
    if (after) [draft, open, rivals] = [changed, after, seen];
  }
  return open?.length === 0 ? draft : undefined;
}

const REDRAWINGS = 10;

/** Fits the clues to a solution of the loose rules, and changes that solution where no clue suits it. */
export function* mended(setter: Setter, mover: Mover, start: Draft): Task<Draft | undefined> {
  let best = yield* nearestFit(setter, start, PATIENCE_OF_FITTING);
  for (let left = REDRAWINGS; left > 0 && best.distance > 0; left--) {
    const changed = yield* mover.redrawn(best.draft, setter.random.pick(best.spots));
    const next = changed && (yield* nearestFit(setter, changed, PATIENCE_OF_FITTING / 4));
    if (next && next.distance < best.distance) left = REDRAWINGS;
    if (next && next.distance <= best.distance) best = next;
  }
  return best.distance === 0 ? setter.keeping(best.draft, best.draft.puzzle) : undefined;
}

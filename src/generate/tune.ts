import type { Task } from "../base/budget.ts";
import { type Path, ratingOf, stepsOf } from "../explain/path.ts";
import { marksWith } from "../explain/premises.ts";
import { DIFFICULTIES, type Difficulty, HEAVIEST, LONGEST_CHAIN, type Rating, weightOfAll } from "../explain/rating.ts";
import { placeOfFacts } from "../explain/tell/mark-words.ts";
import { imagesOf, startingMarks } from "../puzzle/board.ts";
import { gapBetween, spotOf } from "../puzzle/clues.ts";
import { OPEN } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Spot } from "../puzzle/recipe.ts";
import { hardened } from "./harden.ts";
import { isUnique, markSpots } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";
import { type ClueGroup, lacking, swapped, thinned, withClues, without } from "./thin.ts";

/** Beyond this a step is no longer hard, but hopeless. */
const HEAVIEST_FOR_PEOPLE = 40;
const CONFLICTS_FOR_PEOPLE = 90;
/** A step that weighs more, or takes more conflicts to prove, is hardly ever so short, and it takes long to find that out. */
const HEAVIEST_IN_PRINT = 20;
const CONFLICTS_IN_PRINT = 10;

/** The weights between which a puzzle's hardest step should lie. */
export interface Band {
  readonly above: number;
  readonly upTo: number;
  /** The most that a what-if may have. By default any number. */
  readonly links?: number;
}

export function bandOf(difficulty: Difficulty | undefined): Band {
  const easier = difficulty && DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  return {
    above: easier ? HEAVIEST[easier] : -1,
    upTo: Math.min(HEAVIEST_FOR_PEOPLE, HEAVIEST[difficulty ?? "expert"]),
  };
}

/** The band of a puzzle that is fit to print. No what-if is lighter than a hard step, so only their length needs a limit. */
export const printBandOf = (difficulty: Difficulty | undefined): Band => ({
  above: bandOf(difficulty).above,
  upTo: Math.min(bandOf(difficulty).upTo, HEAVIEST_IN_PRINT),
  links: LONGEST_CHAIN,
});

/** How a draft measures up. `miss` is 0 if it fits, and otherwise up to 1, the less the nearer. */
export type Judged = { readonly draft: Draft; readonly miss: number } & (
  | { readonly fit: "right"; readonly rating: Rating; readonly path: Path }
  | { readonly fit: "too easy" }
  | Stuck
);

interface Stuck {
  readonly fit: "too hard";
  readonly stuckAt: Spot;
  /** By layer: the marks that a hasty solver got to before that. */
  readonly reached?: readonly Int8Array[];
}

function walked(
  { budget }: Setter,
  { puzzle, solution }: Draft,
  { upTo, links }: Band,
  isHasty: boolean,
  marks?: readonly Int8Array[],
): Task<Path> {
  const ceiling = { weight: upTo, conflicts: links ? CONFLICTS_IN_PRINT : CONFLICTS_FOR_PEOPLE, links, isHasty };
  return stepsOf({ puzzle, solutions: imagesOf(puzzle, solution) }, budget, ceiling, marks);
}

function stuckOn({ random }: Setter, draft: Draft, { steps, isCut, reasoner }: Path): Judged & Stuck {
  const { puzzle } = draft;
  const all = reasoner.position.marks.flatMap((layer) => [...layer]);
  const open = [...all.keys()].filter((index) => all[index] === OPEN);
  const last = steps.at(-1);
  const stuckAt =
    last && (isCut || open.length === 0)
      ? spotOf(puzzle.grid, placeOfFacts(puzzle, [last.target]))
      : markSpots(puzzle)(random.pick(open));
  return { draft, miss: (open.length + 1) / (all.length + 1), fit: "too hard", stuckAt };
}

/** Without what-ifs, the steps are found quickly enough one by one. */
const suitsHaste = ({ upTo }: Band): boolean => upTo > HEAVIEST.medium;

/** The verdict on a draft in which even a hasty solver gets stuck, who starts from some marks or none. */
function* stuckInHaste(
  setter: Setter,
  draft: Draft,
  band: Band,
  marks?: readonly Int8Array[],
): Task<Judged | undefined> {
  const path = yield* walked(setter, draft, band, suitsHaste(band), marks);
  if (path.finished) return undefined;
  const { position } = path.reasoner;
  const time = path.isCut ? path.steps[path.steps.length - 1].entries[0].time : undefined;
  const reached = marksWith(startingMarks(draft.puzzle), position.premises.factsOf(position.known.slice(0, time)));
  return { ...stuckOn(setter, draft, path), reached };
}

/** By the path that `rate` finds. */
function* judgedStepByStep(setter: Setter, draft: Draft, band: Band): Task<Judged> {
  const path = yield* walked(setter, draft, band, false);
  if (!path.finished) return stuckOn(setter, draft, path);
  const heaviest = weightOfAll(path.steps);
  return heaviest > band.above
    ? { draft, miss: 0, fit: "right", rating: yield* ratingOf(path, setter.budget), path }
    : { draft, miss: 1 - heaviest / (band.above + 1), fit: "too easy" };
}

/** Most drafts are too hard, and haste shows that far sooner. It goes on from `before`, the verdict with fewer clues. */
export function* judged(setter: Setter, draft: Draft, band: Band, before?: Judged): Task<Judged> {
  const goesOn = before?.fit === "too hard" && hasSameMarks(before.draft.puzzle, draft.puzzle);
  const stuck = suitsHaste(band)
    ? yield* stuckInHaste(setter, draft, band, goesOn ? before.reached : undefined)
    : undefined;
  return stuck ?? (yield* judgedStepByStep(setter, draft, band));
}

const hasSameMarks = (a: Puzzle, b: Puzzle): boolean =>
  a.genre.answer.every((layer) => layer.marks(a).layout?.() === layer.marks(b).layout?.());

const MOST_SECOND_THOUGHTS = 25;
/** Each of them rates the puzzle again, which takes the longer the more effort it is. */
const EFFORT_FOR_SECOND_THOUGHTS = 30_000;

/** Thins a draft as far as the band allows. `wary` says that even all its clues may be too few. */
export function* tuned(setter: Setter, full: Draft, band: Band, wary: boolean): Task<Judged> {
  const hopeless = (): Task<Judged | undefined> => stuckInHaste(setter, full, band);
  const early = wary ? yield* hopeless() : undefined;
  if (early) return early;
  const { draft, removed } = yield* thinned(setter, full);
  const verdict = yield* judged(setter, draft, band);
  if (verdict.fit === "too easy" && setter.recipe.swapsClues && removed.length > 0)
    return yield* stiffened(setter, verdict, full, band);
  if (verdict.fit !== "too hard" || removed.length === 0) return verdict;
  return (
    (wary || setter.recipe.isSlowToRate ? undefined : yield* hopeless()) ??
    (yield* eased(setter, verdict, removed, band))
  );
}

const ROUNDS_OF_SWAPPING = 8;

/** Swaps clues for others of the full draft, until the puzzle is hard enough. */
function* stiffened(setter: Setter, start: Judged, full: Draft, band: Band): Task<Judged> {
  let [best, { draft }] = [start, start];
  for (let left = ROUNDS_OF_SWAPPING; left > 0 && best.fit === "too easy"; left--) {
    const harder = yield* hardened(setter, draft, band, (each) => swapped(setter, each, full));
    if (harder === draft) break;
    draft = harder;
    const next = yield* judged(setter, draft, band);
    if (next.fit === "too hard") return yield* eased(setter, next, lacking(setter, draft, full), band);
    if (next.miss <= best.miss) best = next;
  }
  return best;
}

/** Puts clues back where a solver gets stuck, until the puzzle is easy enough or none is left. */
function* eased(setter: Setter, start: Judged, removed: readonly ClueGroup[], band: Band): Task<Judged> {
  let verdict = start;
  const spare = [...removed];
  const fewest = setter.recipe.isSlowToRate ? Math.ceil(spare.length / 4) : 1;
  const added: ClueGroup[] = [];
  for (let setbacks = 0; verdict.fit === "too hard" && spare.length > 0; ) {
    const { stuckAt } = verdict;
    const gap = (group: ClueGroup): number => Math.min(...group.map(({ spot }) => gapBetween(spot, stuckAt)));
    // One clue at a time keeps them few. Where that does not help, it takes several.
    const nearest = spare.sort((a, b) => gap(a) - gap(b)).slice(0, fewest * (1 + setbacks));
    const fuller = yield* uniqueWith(setter, verdict.draft, withClues(verdict.draft.puzzle, nearest.flat()));
    const next: Judged | undefined = fuller && (yield* judged(setter, fuller, band, verdict));
    const isStuck = next?.fit === "too hard" && next.miss >= verdict.miss;
    setbacks = isStuck ? 2 * setbacks + 1 : 0;
    if (isStuck && nearest.length < spare.length) continue;
    spare.splice(0, nearest.length);
    // A clue that helps too much is left out.
    if (!next || next.fit === "too easy") continue;
    verdict = next;
    added.push(...nearest);
  }
  // Later clues often make earlier ones needless.
  if (verdict.fit !== "right" || added.length < 2 || setter.recipe.isSlowToRate) return verdict;
  const thoughts = Math.min(MOST_SECOND_THOUGHTS, EFFORT_FOR_SECOND_THOUGHTS / verdict.rating.effort);
  return (yield* withoutNeedless(setter, verdict.draft, added.slice(0, Math.floor(thoughts)), band)) ?? verdict;
}

function* uniqueWith(setter: Setter, start: Draft, puzzle: Puzzle): Task<Draft | undefined> {
  const draft = setter.keeping(start, puzzle);
  return draft && (yield* isUnique(setter, draft)) ? draft : undefined;
}

/** A draft that still fits without some of the groups, if there is one. */
function* withoutNeedless(
  setter: Setter,
  start: Draft,
  groups: readonly ClueGroup[],
  band: Band,
): Task<Judged | undefined> {
  const leaner: Draft[] = [];
  for (const group of groups) {
    const last = leaner.at(-1) ?? start;
    const draft = yield* uniqueWith(setter, last, without(last.puzzle, [group]));
    if (draft && !(yield* stuckInHaste(setter, draft, band))) leaner.push(draft);
  }
  for (const draft of leaner.toReversed()) {
    const verdict = yield* judgedStepByStep(setter, draft, band);
    if (verdict.fit === "right") return verdict;
  }
  return undefined;
}

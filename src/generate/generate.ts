import type { Budget, Task } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import { blocked } from "../clues/tokens.ts";
import type { Difficulty, Rating } from "../explain/rating.ts";
import { Grid } from "../grid/grid.ts";
import { needsSquare, type Symmetry, type SymmetryChoice, symmetriesFor } from "../grid/symmetry.ts";
import { imagesOf } from "../puzzle/board.ts";
import { cluesOf, spotOfCell } from "../puzzle/clues.ts";
import type { Genre } from "../puzzle/genre.ts";
import { YES } from "../puzzle/marks.ts";
import { Puzzle } from "../puzzle/puzzle.ts";
import { LONGEST_SIDE } from "../puzzle/read.ts";
import { type FinishingContext, usualSymmetry } from "../puzzle/recipe.ts";
import { findSolutions } from "../solve/session.ts";
import { Chooser, type Option } from "./chooser.ts";
import { Designer } from "./designer.ts";
import { designFor } from "./designs/index.ts";
import { seedMisfit } from "./layout.ts";
import { type Maker, Sower } from "./maker.ts";
import { isCrowded, isFairSample, shortcomings } from "./merit.ts";
import { Meter } from "./meter.ts";
import { inheritedRecipe, planFor } from "./plan.ts";
import { isPresentable } from "./read-off.ts";
import { type Draft, Setter } from "./setter.ts";
import { type Candidate, Shortlist } from "./shortlist.ts";
import { type Band, type Judged, printBandOf, tuned } from "./tune.ts";
import { Logbook, type Stage } from "./unmet.ts";

export interface Request {
  readonly height: number;
  readonly width: number;
  readonly seed: string;
  readonly difficulty?: Difficulty;
  /** By default that of the genre's custom, which gives way if it keeps failing. One that is named here never does. */
  readonly symmetry?: SymmetryChoice;
  /** The most puzzles to choose among. Fewer are made where they take many steps. */
  readonly candidates?: number;
}

export interface Made extends Draft {
  readonly rating: Rating;
}

const USUAL_LAYOUTS = 12;
const MOST_LAYOUTS = 400;
export const USUAL_CANDIDATES = 3;
/** How long the symmetry of a genre's custom may fail. The steps come to about ten seconds at 10x10. */
const MOST_CUSTOMARY_LAYOUTS = 60;
const MOST_CUSTOMARY_LESSER_PUZZLES = 4;
const CUSTOMARY_STEPS_FOR_A_CELL = 150;
/** How much it speaks for a plan that a try ended at a stage. */
const WORTH_OF_STAGE: Readonly<Record<Stage, number>> = {
  solution: 0,
  clues: 0.1,
  uniqueness: 0.2,
  difficulty: 0.4,
  sample: 0.3,
};
/** A twist's own rules may defeat the design of its base. */
const DESIGN_OR_NOT: readonly Option<boolean>[] = [
  [4, true],
  [1, false],
];
/** More seeds make a puzzle easier, as a rule. */
const PLENTY: Readonly<Record<Difficulty, number>> = { easy: 1.2, medium: 1, hard: 0.85, expert: 0.7 };

/** Throws an InputError for a request that no effort could meet. A `draft` has its own settings. */
export function checkRequest(genre: Genre, { height, width, symmetry }: Omit<Request, "seed">, draft?: Puzzle): void {
  const refuse = (cause: string): never => {
    throw new InputError(`${genre.name} cannot be generated ${cause}.`);
  };
  if (genre.gridless) refuse("as it has no grid: its questions are written by people");
  const unset = genre.keys?.find(({ setting, write }) => !setting || !write);
  if (unset) refuse(`as its key "${unset.keys[0]}" lacks "setting" or "write"`);
  const size = `at ${width}x${height}`;
  if ([height, width].some((side) => !Number.isInteger(side) || side < 1 || side > LONGEST_SIDE))
    refuse(`${size}: each side must be from 1 to ${LONGEST_SIDE}`);
  if (genre.square && height !== width) refuse(`${size}: its grid is square`);
  if (symmetry && symmetry !== "none" && needsSquare(symmetry) && height !== width)
    refuse(`${size} with ${symmetry} symmetry, which needs a square`);
  if (draft) return;
  const grid = Grid.of(height, width);
  const cause = (genre.recipe ?? inheritedRecipe(genre)).refuses?.(grid);
  if (cause) refuse(`${size}: ${cause}`);
  genre.vet?.(blankPuzzle(genre, grid, new Random(size)));
}

/** A new puzzle, or undefined if many layouts have all failed. Running out of budget throws. `log` tells how far it got. */
export function* generate(genre: Genre, request: Request, budget: Budget, log = new Logbook()): Task<Made | undefined> {
  checkRequest(genre, request);
  const { height, width, seed, candidates = USUAL_CANDIDATES } = request;
  const grid = Grid.of(height, width);
  const random = new Random(`${genre.id} ${width}x${height} ${seed}`);
  const search = { genre, request, grid, random, budget, log, chooser: new Chooser(random) };
  const [meter, shortlist] = [new Meter(), new Shortlist(candidates, budget)];
  let custom = request.symmetry ? undefined : usualSymmetry(genre);
  if (custom && !symmetriesFor(grid).includes(custom)) custom = undefined;
  let failures = 0;
  for (let layout = 0; layout < MOST_LAYOUTS && !log.isHopeless && !shortlist.isComplete(meter.steps); layout++) {
    // On a small or symmetric grid, parity may leave no puzzle with the usual number of seeds.
    const candidate = yield* meter.run(tried(search, custom, failures >= USUAL_LAYOUTS), () => shortlist.allowance);
    if (candidate) yield* meter.run(shortlist.add(candidate));
    failures = candidate?.lacks === 0 ? 0 : failures + 1;
    const isFutile =
      failures >= MOST_CUSTOMARY_LAYOUTS ||
      shortlist.lesser >= MOST_CUSTOMARY_LESSER_PUZZLES ||
      meter.steps > CUSTOMARY_STEPS_FOR_A_CELL * grid.size;
    // A symmetry that nobody asked for gives way.
    if (custom && isFutile && !shortlist.isMet) [custom, failures, shortlist.lesser] = [undefined, 0, 0];
    yield;
  }
  // Some twists cannot show, such as a rule that follows from the others, so this may be a lesser puzzle.
  return shortlist.best;
}

/** What all the layouts for one request share. */
interface Search {
  readonly genre: Genre;
  readonly request: Request;
  readonly grid: Grid;
  readonly random: Random;
  readonly budget: Budget;
  readonly log: Logbook;
  readonly chooser: Chooser;
}

/** The puzzle that one layout leads to, if any. */
function* tried(search: Search, custom: Symmetry | undefined, lenient: boolean): Task<Candidate | undefined> {
  const { genre, request, grid, random, budget, log, chooser } = search;
  const { difficulty } = request;
  const asked = request.symmetry === "none" ? undefined : request.symmetry;
  // A recipe that a plug-in brings is followed as it is.
  const designed =
    genre.recipe && !genre.source?.isShipped ? undefined : designFor(genre, { ...request, symmetry: asked ?? custom });
  const guess = genre.recipe ? undefined : planFor(genre, grid, chooser, random, difficulty);
  const isDesigned = designed && (!guess || chooser.pick("design", DESIGN_OR_NOT));
  const recipe = { ...(guess?.plan ?? genre.recipe), ...(isDesigned && designed) };
  // The base's custom is no reason to move a twist's numbers from the corners of their areas.
  const usual = guess && !isDesigned && recipe.isPlaceForClue ? undefined : custom;
  const symmetry = asked ?? usual ?? (recipe.withSymmetry && random.pick(symmetriesFor(grid)));
  const setter = new Setter(genre, grid, random, budget, symmetry, lenient, recipe);
  const plenty = PLENTY[difficulty ?? "medium"] * (lenient ? random.pick([0.7, 1, 1.5, 2]) : 1);
  const plain = guess?.blank ?? blankPuzzle(genre, grid, random);
  const blank = symmetry && recipe.withSymmetry ? recipe.withSymmetry(plain, symmetry) : plain;
  // A design has no use for the empty grid, which may be slow to settle, unless it keeps failing.
  if (!isDesigned || lenient) yield* log.lookAt(blank, budget);
  if (log.isHopeless) return undefined;
  log.begin();
  const found = yield* attempt(setter, blank, printBandOf(difficulty), plenty, log);
  const puzzle =
    found &&
    (recipe.finish ? yield* recipe.finish(found.draft.puzzle, finishingContextOf(setter)) : found.draft.puzzle);
  const lacks = found && puzzle && guess ? yield* shortcomings(setter, found.draft) : 0;
  // Most random areas leave no solution, and that is soon found out.
  const isQuick = log.stage === "solution" && genre.keys?.some(({ editing }) => editing?.kind === "areas");
  chooser.learn(puzzle && lacks === 0 ? 1 : WORTH_OF_STAGE[log.stage], isQuick ? 0.1 : 1);
  if (!found || !puzzle) return undefined;
  const { draft, rating, path } = found;
  const made = { ...draft, puzzle, rating };
  return {
    made,
    path,
    lacks,
    isCrowded: isCrowded(setter, puzzle),
    isThinnedLightly: recipe.thinning !== undefined,
    isSymmetric: symmetry !== undefined,
  };
}

export function blankPuzzle(genre: Genre, grid: Grid, random: Random): Puzzle {
  return (genre.keys ?? []).reduce(
    (puzzle, key) => puzzle.with(key, key.setting?.start(puzzle, random)),
    Puzzle.of(genre, grid),
  );
}

type Fitting = Judged & { readonly fit: "right" };

function* attempt(setter: Setter, blank: Puzzle, band: Band, plenty: number, log: Logbook): Task<Fitting | undefined> {
  const { grid, random, recipe } = setter;
  const maker: Maker = recipe.design ? new Designer(setter, recipe.design) : new Sower(setter);
  let full = yield* maker.first(blank, plenty, log);
  if (full) log.reach("difficulty");
  let best: { full: Draft; verdict: Judged } | undefined;
  for (let left = maker.patience; left > 0 && (full || best); left--) {
    if (full) {
      const lean = maker.pruned && !best ? yield* maker.pruned(full) : full;
      const verdict = yield* tuned(setter, lean, band, best?.verdict.fit === "too hard");
      if (verdict.fit === "right") log.reach("sample");
      if (verdict.fit === "right" && (yield* showsGenre(setter, verdict.draft))) return verdict;
      if (best && verdict.miss < best.verdict.miss && verdict.miss > 0) left = maker.patience;
      if (!best || verdict.miss <= best.verdict.miss) best = { full, verdict };
    }
    if (!best) break;
    const { verdict } = best;
    full = yield* verdict.fit === "too hard"
      ? maker.changed(best.full, verdict.stuckAt, 1, band)
      : maker.changed(best.full, spotOfCell(grid, random.pick(grid.points)), -1, band);
  }
  return undefined;
}

/** Whether the puzzle needs the genre's own rule, and is a fair sample in the recipe's eyes. */
function* showsGenre(setter: Setter, { puzzle, solution }: Draft): Task<boolean> {
  const { recipe } = setter;
  // Without islands or trees there is nothing to draw, and that is the one solution.
  if (solution.views.every(({ marks }) => !marks.includes(YES)) && cluesOf(puzzle).every(({ at }) => !at.cells))
    return false;
  if (recipe.isGuess) return isPresentable(setter, puzzle) && !puzzle.genre.caveat?.(imagesOf(puzzle, solution));
  if (seedMisfit(setter, puzzle) > 0 || puzzle.clues(blocked).size > puzzle.grid.size / 3) return false;
  return yield* isFairSample(setter, { puzzle, solution });
}

function finishingContextOf({ genre, random, budget, recipe }: Setter): FinishingContext {
  return {
    random,
    findSolutions: (puzzle, limit) => findSolutions(puzzle, limit, budget),
    *make(like, height, width) {
      const grid = Grid.of(height, width);
      const blank = (genre.keys ?? []).reduce((puzzle, key) => puzzle.with(key, like.get(key)), Puzzle.of(genre, grid));
      const setter = new Setter(genre, grid, random, budget, undefined, false, recipe);
      return (yield* attempt(setter, blank, printBandOf(undefined), 1, new Logbook()))?.draft;
    },
  };
}

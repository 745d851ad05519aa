import type { Budget, Task } from "../../base/budget.ts";
import { Random } from "../../base/random.ts";
import { type Path, ratingOf, stepsOf } from "../../explain/path.ts";
import { type Difficulty, difficultyOf, HEAVIEST, weightOfAll } from "../../explain/rating.ts";
import { symmetriesFor } from "../../grid/symmetry.ts";
import { imagesOf } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { usualSymmetry } from "../../puzzle/recipe.ts";
import { Chooser } from "../chooser.ts";
import { hasSameClues } from "../designer.ts";
import { type Made, USUAL_CANDIDATES } from "../generate.ts";
import { isCrowded, isFairSample } from "../merit.ts";
import { Meter } from "../meter.ts";
import type { Draft } from "../setter.ts";
import { Shortlist } from "../shortlist.ts";
import { cluesSpeakOfAreas } from "../survey.ts";
import { type Judged, judged, printBandOf } from "../tune.ts";
import { attempt, type Tries } from "./attempt.ts";
import { Brief, hasFixedPlaces, type Wishes } from "./brief.ts";
import { exhausted, isExhaustible } from "./exhaust.ts";
import { Finisher } from "./finisher.ts";
import { clashIn, type Proof } from "./proof.ts";
import { largestListed } from "./tokens.ts";
import type { Misses } from "./unfinished.ts";

/** How often the symmetry of a genre's custom may fail. */
const CUSTOMARY_TRIES = 2;
/** Once there is a puzzle that would do, so many more steps go to finding one that is fit to print. */
const STEPS_FOR_A_BETTER_ONE = 2500;
/** The fewest that the trial of every choice gets after each try. */
const STEPS_OF_EXHAUSTING = 200;
/** After so many puzzles that were given already, no new one is expected. It grows with their number. */
const MOST_REPEATS = 20;

/** The brief with the symmetry of the genre's custom, where the draft leaves room for one. */
function customary(brief: Brief, wishes: Wishes): Brief | undefined {
  const { draft } = brief;
  const { genre, grid } = draft;
  const symmetry = usualSymmetry(genre) ?? (genre.recipe?.withSymmetry && "half-turn");
  const isLeft = !wishes.symmetry && !brief.symmetry && !brief.hasPlaces && !hasFixedPlaces(draft);
  const suits = symmetry && !cluesSpeakOfAreas(genre) && symmetriesFor(grid).includes(symmetry);
  return isLeft && suits ? new Brief(draft, { ...wishes, symmetry }) : undefined;
}

/** The search for one finished puzzle: tries at it, in turn with the trial of every choice. */
export class Finishing implements Tries {
  readonly random: Random;
  readonly chooser: Chooser;
  private readonly meter = new Meter();
  private readonly shortlist: Shortlist;
  /** A puzzle that meets the wishes, fit to print or not, and the count of steps at which it has to do. */
  private makeshift: { readonly draft: Draft; readonly miss: number; readonly until: number } | undefined;
  private hasSeenUnique = false;
  private repeats = 0;

  constructor(
    private readonly brief: Brief,
    readonly wishes: Wishes,
    readonly budget: Budget,
    readonly misses: Misses,
    /** Puzzles that the result must differ from. */
    private readonly earlier: readonly Puzzle[],
  ) {
    this.random = new Random(`${brief.draft.genre.id} ${wishes.seed}`);
    this.chooser = new Chooser(this.random);
    this.shortlist = new Shortlist(wishes.candidates ?? USUAL_CANDIDATES, budget);
  }

  /** Undefined if nothing turns up but the earlier puzzles. */
  *run(): Task<Made | Proof | undefined> {
    const { brief, wishes, budget, meter, shortlist } = this;
    const clash = yield* clashIn(brief, budget);
    if (clash) return clash;
    const custom = customary(brief, wishes);
    const everyChoice = isExhaustible(brief) ? exhausted(brief, budget, (draft) => this.take(draft)) : undefined;
    for (
      let round = 0;
      !this.makeshift || (meter.steps <= this.allowance && !shortlist.isComplete(meter.steps));
      round++
    ) {
      budget.check();
      const before = meter.steps++;
      const own = (round < CUSTOMARY_TRIES || shortlist.isMet ? custom : undefined) ?? brief;
      const proof = yield* meter.run(attempt(this, own), () => this.allowance);
      if (proof && own === brief) return proof;
      if (!this.makeshift && this.repeats >= MOST_REPEATS * (1 + this.earlier.length / 4)) return undefined;
      const share = Math.max(STEPS_OF_EXHAUSTING, (meter.steps - before) / 2);
      if (everyChoice && !this.makeshift && (yield* new Meter().run(everyChoice, () => share)) === false)
        return this.earlier.length > 0
          ? undefined
          : { reason: sayExhausted(brief, this.hasSeenUnique ? wishes.difficulty : undefined), at: {} };
      yield;
    }
    if (shortlist.best) return shortlist.best;
    const { puzzle, solution } = this.makeshift.draft;
    return { puzzle, solution, rating: yield* ratingOf(yield* pathOf(this.makeshift.draft, "expert", budget), budget) };
  }

  *onUnique(finisher: Finisher, verdict: Judged): Task<void> {
    const { draft, miss } = verdict;
    if (this.earlier.some((other) => hasSameClues(other, draft.puzzle))) return void this.repeats++;
    this.hasSeenUnique = true;
    this.misses.noteUnique(verdict);
    if (miss < (this.makeshift?.miss ?? Number.POSITIVE_INFINITY) && (yield* this.meetsWishes(verdict)))
      this.makeshift = { draft, miss, until: this.makeshift?.until ?? this.meter.steps + STEPS_FOR_A_BETTER_ONE };
    if (verdict.fit !== "right") return;
    yield* this.shortlist.add({
      made: { ...draft, rating: verdict.rating },
      path: verdict.path,
      lacks: Number(!(yield* isFairSample(finisher, draft))),
      isCrowded: !finisher.brief.hasPlaces && isCrowded(finisher, draft.puzzle),
      isThinnedLightly: finisher.recipe.thinning !== undefined,
      isSymmetric: finisher.symmetry !== undefined,
    });
  }

  /** The count of steps at which the search ends. */
  private get allowance(): number {
    const { shortlist, makeshift, budget } = this;
    return shortlist.isMet || !makeshift ? shortlist.allowance : budget.isLate ? 0 : makeshift.until;
  }

  /** One that is too hard to print may still have the difficulty, and the setter's idea comes first. */
  private *meetsWishes({ draft, fit }: Judged): Task<boolean> {
    const { difficulty } = this.wishes;
    if (!difficulty || fit !== "too hard") return !difficulty || fit === "right";
    if (difficulty !== "hard" && difficulty !== "expert") return false;
    const { steps, finished } = yield* pathOf(draft, difficulty, this.budget);
    return finished && difficultyOf(weightOfAll(steps)) === difficulty;
  }

  private *take(draft: Draft): Task<boolean> {
    const { brief, random, budget, wishes } = this;
    const finisher = new Finisher(brief, random, budget, brief.draft.genre.recipe ?? {});
    yield* this.onUnique(finisher, yield* judged(finisher, draft, printBandOf(wishes.difficulty)));
    return this.makeshift !== undefined;
  }
}

/** The path as `rate` finds it, as far as the difficulty allows. */
function pathOf({ puzzle, solution }: Draft, difficulty: Difficulty, budget: Budget): Task<Path> {
  const solutions = imagesOf(puzzle, solution);
  const ceiling = { weight: HEAVIEST[difficulty], conflicts: Number.POSITIVE_INFINITY };
  return stepsOf({ puzzle, solutions }, budget, difficulty === "expert" ? undefined : ceiling);
}

/** `difficulty` is given if some choices did leave one solution. */
function sayExhausted(brief: Brief, difficulty: Difficulty | undefined): string {
  if (brief.free.size === 0)
    return `It has no room for another clue, and ${difficulty ? `is not ${difficulty}` : "has more than one solution"}.`;
  const hasNumbers = !brief.values && brief.draft.genre.grid.some(({ parts }) => parts?.names.includes("number"));
  const limit = hasNumbers ? `, with numbers up to ${largestListed(brief)}` : "";
  return `Every choice of clues was tried${limit}, and none ${difficulty ? `is ${difficulty}` : "leaves exactly one solution"}.`;
}

import { stepsOf } from "../explain/path.ts";
import { DIFFICULTIES, type Difficulty, HEAVIEST, heaviestOf, type Rating, ratingOf } from "../explain/rating.ts";
import { placeOfFacts } from "../explain/wording.ts";
import { startingMarks } from "../puzzle/board.ts";
import { gapBetween, spotOf } from "../puzzle/clues.ts";
import { OPEN } from "../puzzle/marks.ts";
import type { Spot } from "../puzzle/recipe.ts";
import type { Task } from "../sat/budget.ts";
import { isUnique, markSpots } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";
import { type ClueGroup, type Thinned, withClues } from "./thin.ts";

/** Beyond this a step is no longer hard, but hopeless. */
const HEAVIEST_FOR_PEOPLE = 40;
const CONFLICTS_FOR_PEOPLE = 90;

/** The weights between which a puzzle's hardest step should lie. */
export interface Band {
  readonly above: number;
  readonly upTo: number;
}

export function bandOf(difficulty: Difficulty | undefined): Band {
  const easier = difficulty && DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
  return {
    above: easier ? HEAVIEST[easier] : -1,
    upTo: Math.min(HEAVIEST_FOR_PEOPLE, HEAVIEST[difficulty ?? "expert"]),
  };
}

/** How a draft measures up. `miss` is 0 if it fits, and otherwise up to 1, the less the nearer. */
export type Judged = { readonly draft: Draft; readonly miss: number } & (
  | { readonly fit: "right"; readonly rating: Rating }
  | { readonly fit: "too easy" }
  | { readonly fit: "too hard"; readonly stuckAt: Spot }
);

export function* judged(setter: Setter, draft: Draft, { above, upTo }: Band): Task<Judged> {
  const { puzzle, solution } = draft;
  const solutions = puzzle.genre.images?.(puzzle, solution) ?? [solution];
  const ceiling = { weight: upTo, conflicts: CONFLICTS_FOR_PEOPLE };
  const { steps, finished } = yield* stepsOf({ puzzle, solutions }, setter.budget, ceiling);
  const heaviest = heaviestOf(steps);
  if (finished && heaviest > above) return { draft, miss: 0, fit: "right", rating: ratingOf(steps) };
  if (finished) return { draft, miss: 1 - heaviest / (above + 1), fit: "too easy" };
  const marks = startingMarks(puzzle);
  for (const { conclusions } of steps) for (const { layer, mark, value } of conclusions) marks[layer][mark] = value;
  const all = marks.flatMap((layer) => [...layer]);
  const open = [...all.keys()].filter((index) => all[index] === OPEN);
  const last = steps.at(-1);
  const stuckAt =
    last && (heaviest > upTo || open.length === 0)
      ? spotOf(puzzle.grid, placeOfFacts(puzzle, [last.target]))
      : markSpots(puzzle)(setter.random.pick(open));
  return { draft, miss: (open.length + 1) / (all.length + 1), fit: "too hard", stuckAt };
}

/** Puts clues back where a solver gets stuck, until the puzzle is easy enough or none is left. */
export function* eased(setter: Setter, { draft, removed }: Thinned, band: Band): Task<Judged> {
  let verdict = yield* judged(setter, draft, band);
  let spare = [...removed];
  for (let setbacks = 0; verdict.fit === "too hard" && spare.length > 0; ) {
    const { stuckAt } = verdict;
    const gap = (group: ClueGroup): number => Math.min(...group.map(({ spot }) => gapBetween(spot, stuckAt)));
    const [nearest, ...rest] = spare.sort((a, b) => gap(a) - gap(b));
    spare = rest;
    const fuller = setter.keeping(verdict.draft, withClues(verdict.draft.puzzle, nearest));
    if (!fuller || !(yield* isUnique(setter, fuller))) continue;
    const next = yield* judged(setter, fuller, band);
    // A clue that does not help, or helps too much, is left out, unless that keeps happening.
    const helps = next.fit === "right" || (next.fit === "too hard" && next.miss < verdict.miss);
    if (helps || ++setbacks % 3 === 0) verdict = next;
  }
  return verdict;
}

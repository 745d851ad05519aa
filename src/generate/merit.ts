// Whether a puzzle is a fair sample of its genre, where no recipe says so.
import type { Task } from "../base/budget.ts";
import { placesOf } from "../language/evaluate/judge.ts";
import { evaluatorOf, isStated } from "../language/rule.ts";
import { firstViolation, imagesOf } from "../puzzle/board.ts";
import { keyClues } from "../puzzle/clues.ts";
import type { ClueKey, Genre, Rule, TokenKind } from "../puzzle/genre.ts";
import { YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { shapeRuleIds } from "../rules/compile/compile.ts";
import { Session } from "../solve/session.ts";
import { ask, isUnique, patienceFor } from "./questions.ts";
import { clueDensity } from "./score.ts";
import type { Draft, Setter } from "./setter.ts";
import { clausesOf, isVague } from "./survey.ts";

/** The kinds of clue that a genre does not take from its base. */
export const ownKinds = ({ grid, source }: Genre): TokenKind[] =>
  grid.filter((kind) => !isVague(kind) && !source?.base?.grid.includes(kind));

const ownKeys = ({ keys = [], source }: Genre): ClueKey[] =>
  keys.filter((key) => key.setting?.offers && !source?.base?.keys?.includes(key));

const CROWDED = 0.6;
const CROWDED_FOR_A_SEED = 1.5;

/** Whether most cells have a clue, though neither a design nor the seeds call for so many. */
export function isCrowded({ recipe, seeds }: Setter, puzzle: Puzzle): boolean {
  const sown = seeds.reduce((sum, { share }) => sum + share, 0);
  return !recipe.laid?.length && clueDensity(puzzle) > Math.max(CROWDED, CROWDED_FOR_A_SEED * sown);
}

/** In how many ways the puzzle fails to show what is new in its genre, or has a dull solution. */
export function* shortcomings(setter: Setter, draft: Draft): Task<number> {
  const { puzzle, solution } = draft;
  const { genre, grid } = puzzle;
  const base = genre.source?.base;
  const keys = ownKeys(genre);
  // Given numbers are only a makeshift where a genre has clues of another sort.
  const kinds = ownKinds(genre).filter(({ id }) => id !== "number" || base || keys.length === 0);
  const made = solution.views[0].marks.filter((mark) => mark === YES).length;
  const lacks = [
    ...kinds.map((kind) => puzzle.clues(kind).size === 0),
    ...keys.map((key) => key.setting?.clues?.(puzzle.get(key), puzzle).length === 0),
    keyClues(puzzle).length === 0 && genre.grid.length > 0 && puzzle.tokens.every((token) => token === "."),
    made < Math.min(grid.height, grid.width) || made === solution.views[0].marks.length,
    (setter.recipe.flaws?.(solution) ?? 0) > grid.size / 3,
  ];
  if (base) {
    const evaluator = evaluatorOf(puzzle, solution);
    const isIdle = (rule: Rule): boolean =>
      isStated(rule) && clausesOf(genre, rule).every((clause) => placesOf(evaluator, clause).next().done);
    lacks.push(...genre.rules.filter((rule) => !base.rules.includes(rule)).map(isIdle));
    lacks.push(yield* needsNoTwist(setter, draft, base));
  }
  return lacks.filter(Boolean).length;
}

/** A rule that is added should be needed, and one that is only dropped should be broken. */
function* needsNoTwist(setter: Setter, { puzzle, solution }: Draft, base: Genre): Task<boolean> {
  const { genre } = puzzle;
  const isOld = (id: string): boolean => base.rules.some((rule) => rule.id === id) || shapeRuleIds(genre).includes(id);
  const old = genre.rules.filter(({ id }) => isOld(id));
  const dropped = base.rules.filter(({ id }) => !old.some((rule) => rule.id === id));
  // Letters show a cipher well enough.
  if (old.length < genre.rules.length)
    return (
      !genre.rules.some(({ id }) => id === "cipher") &&
      (yield* isUnique(setter, { puzzle: puzzle.under(old), solution }))
    );
  const hasSameParts = genre.grid === base.grid && genre.keys === base.keys && genre.source?.file.answer === undefined;
  return (
    hasSameParts && dropped.length > 0 && !setter.budget.covering(() => firstViolation(puzzle.under(dropped), solution))
  );
}

/** Whether the recipe accepts the puzzle, and its plain rules alone do not make it unique. */
export function* isFairSample({ recipe, budget }: Setter, { puzzle, solution }: Draft): Task<boolean> {
  if (recipe.accepts?.(puzzle, solution) === false) return false;
  if (puzzle.genre.caveat?.(imagesOf(puzzle, solution))) return false;
  if (!recipe.plainRules) return true;
  const session = yield* Session.open(puzzle.under(recipe.plainRules), budget);
  const first = yield* ask(session, [], patienceFor(puzzle));
  if (typeof first === "string") return first === "none";
  for (const image of puzzle.genre.images?.(puzzle, solution) ?? [first]) session.exclude(image);
  return typeof (yield* ask(session, [], patienceFor(puzzle))) !== "string";
}

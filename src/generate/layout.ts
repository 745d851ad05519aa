import type { Task } from "../base/budget.ts";
import type { Board } from "../puzzle/board.ts";
import { YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Seeding } from "../puzzle/recipe.ts";
import { not } from "../sat/literal.ts";
import { Session } from "../solve/session.ts";
import { ask, askUnchecked, litsOf, patienceFor } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";

/** Seeds sown all at once may well leave no solution, so later tries sow fewer and add the rest one by one. */
const SHARES_TRIED = [
  1, 1, 1, 1, 1.2, 1.2, 1.2, 1.2, 1, 1, 1, 1, 1, 1, 0.6, 0.6, 0.6, 0.6, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.1, 0.1, 0.1,
  0.1, 0, 0,
];
/** A guessed plan that fails is better changed than tried again. */
const SHARES_TRIED_ON_A_GUESS = [1, 1, 1.2, 1, 1, 0.6, 0.6, 0.3, 0.1];
const [QUICK_EFFORT, USUAL_EFFORT] = [0.5, 2];
const CONFLICTS_FOR_A_STIR = 30;
/** In a row. Solutions that lie so far apart are not worth walking between. */
const MOST_STIRS_GIVEN_UP = 8;
const WORK_OF_STIRRING_A_CELL = 20_000;

export const seedCount = (setter: Setter, { tokens }: Puzzle, seeding: Seeding): number =>
  tokens.filter((token) => seeding.tokens.includes(token) || setter.seedingOf(token) === seeding).length;

/** How few and how many seeds a puzzle may have, for each one that the recipe asks for. */
const SEED_RANGE = [0.5, 1.9];
const LENIENT_SEED_RANGE = [0.3, 2.6];

/** By how many seeds a puzzle is too bare or too crowded. */
export function seedMisfit(setter: Setter, puzzle: Puzzle): number {
  return setter.seeds.reduce((sum, seeding) => {
    const [least, most] = (setter.lenient ? LENIENT_SEED_RANGE : SEED_RANGE).map(
      (factor) => factor * seeding.share * setter.grid.size,
    );
    const count = seedCount(setter, puzzle, seeding);
    return sum + Math.max(0, Math.round(least) - count, count - Math.max(3, most));
  }, 0);
}

/** A token in a cell, and in the cells that the symmetry sends it to. */
export const sown = (setter: Setter, puzzle: Puzzle, cell: number, token: () => string): Puzzle =>
  setter.orbit(cell).reduce((rest, twin) => rest.withToken(twin, token()), puzzle);

/** Random seeds in an empty puzzle, with a random solution. `plenty` scales their shares. */
export function* laidOut(setter: Setter, blank: Puzzle, plenty: number): Task<Draft | undefined> {
  const shares = setter.recipe.isGuess ? SHARES_TRIED_ON_A_GUESS : SHARES_TRIED;
  const hasChoice = setter.sowings.length > 0;
  // Where a recipe's seeds leave a solution it is soon found, so another scattering is the better bet.
  const effort = hasChoice && !setter.recipe.isGuess && !setter.lenient ? QUICK_EFFORT : USUAL_EFFORT;
  for (const part of hasChoice ? shares : [1]) {
    const draft = yield* solvedAtRandom(setter, scattered(setter, blank, part * plenty), effort);
    if (draft) return part < 1 ? yield* grown(setter, draft, plenty) : draft;
  }
  return undefined;
}

function scattered(setter: Setter, blank: Puzzle, plenty: number): Puzzle {
  const { grid, random } = setter;
  let puzzle = blank;
  for (const seeding of setter.sowings) {
    for (const cell of seeding.alwaysAt?.(grid) ?? []) puzzle = sown(setter, puzzle, cell, () => seeding.tokens[0]);
    // The count varies, since some genres need it to fit a parity.
    const usual = seeding.share * plenty * grid.size;
    const wanted = seeding.onlyToStart ? Math.round(seeding.share * grid.size) : Math.floor(usual) + random.int(-1, 2);
    for (let tries = 0; tries < 4 * grid.size && seedCount(setter, puzzle, seeding) < wanted; tries++) {
      setter.budget.check();
      const cell = random.pick(grid.points);
      const near = seeding.staysApart ? grid.touching(cell) : grid.neighbours(cell);
      const isCrowded = near.some((next) => puzzle.hasClue(next));
      if (puzzle.hasClue(cell) || (isCrowded && (seeding.staysApart || tries < 2 * grid.size))) continue;
      puzzle = sown(setter, puzzle, cell, () => random.pick(seeding.tokens));
    }
  }
  return puzzle;
}

function* grown(setter: Setter, start: Draft, plenty: number): Task<Draft> {
  const { grid, random } = setter;
  let { puzzle } = start;
  for (const seeding of setter.seeds) {
    for (
      let tries = 0;
      tries < grid.size && seedCount(setter, puzzle, seeding) < seeding.share * plenty * grid.size;
      tries++
    ) {
      const cells = random.shuffled(grid.points.filter((cell) => !puzzle.hasClue(cell))).slice(0, random.int(1, 3));
      const fuller = cells.reduce((rest, cell) => sown(setter, rest, cell, () => random.pick(seeding.tokens)), puzzle);
      const session = yield* Session.open(setter.recipe.looseRules ? setter.unclued(fuller) : fuller, setter.budget);
      if (typeof (yield* ask(session, [], patienceFor(puzzle) / 2)) !== "string") puzzle = fuller;
    }
  }
  return (yield* solvedAtRandom(setter, puzzle)) ?? start;
}

export function* solvedAtRandom(setter: Setter, puzzle: Puzzle, effort = USUAL_EFFORT): Task<Draft | undefined> {
  const session = yield* Session.open(setter.unclued(puzzle), setter.budget);
  const share = setter.recipe.fullness ?? 0.5;
  for (const lit of session.model.marks[0]) session.model.solver.prefer(setter.random.chance(share) ? lit : not(lit));
  const first = yield* ask(session, [], effort * patienceFor(puzzle));
  return typeof first === "string" ? undefined : setter.draftOf(puzzle, yield* stirred(setter, session, first));
}

/** A solver's first solution is always much the same. This walks away from it, one forced mark at a time. */
function* stirred({ random, recipe, grid }: Setter, session: Session, first: Board): Task<Board> {
  const { fullness } = recipe;
  const excess = ({ views: [{ marks }] }: Board): number =>
    fullness === undefined ? 0 : marks.filter((mark) => mark === YES).length - fullness * marks.length;
  const dullness = (board: Board): number => Math.abs(excess(board)) + (recipe.flaws?.(board) ?? 0);
  const { solver } = session.model;
  const workLimit = solver.statistics.work + WORK_OF_STIRRING_A_CELL * grid.size;
  let board = first;
  for (let [stir, givenUp] = [0, 0]; stir < (fullness === undefined && !recipe.flaws ? 1 : 2) * grid.size; stir++) {
    const lits = litsOf(session, board);
    const { marks } = board.views[0];
    const loose = [...lits.keys()].filter((index) => !session.model.isTrue(lits[index]));
    const surplus = excess(board);
    const helpful = Math.abs(surplus) < 2 ? [] : loose.filter((index) => marks[index] * surplus > 0);
    if (loose.length === 0 || solver.statistics.work > workLimit || givenUp >= MOST_STIRS_GIVEN_UP) break;
    for (const lit of lits) session.model.solver.prefer(lit);
    const next = yield* askUnchecked(
      session,
      [not(lits[random.pick(helpful.length > 0 ? helpful : loose)])],
      CONFLICTS_FOR_A_STIR,
    );
    givenUp = next === "unknown" ? givenUp + 1 : 0;
    if (typeof next !== "string" && dullness(next) <= dullness(board) + random.int(0, 1)) board = next;
  }
  return session.checked(board);
}

import type { Budget, Task } from "../base/budget.ts";
import { Random } from "../base/random.ts";
import { type Clash, solveWithClash } from "../explain/clash.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import { cluesOf, withoutClues } from "../puzzle/clues.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { orElse, resolved } from "../solve/session.ts";
import { solve, type Verdict } from "../solve/solve.ts";
import { Chooser } from "./chooser.ts";
import { cornered } from "./corner.ts";
import { Designer } from "./designer.ts";
import { designFor } from "./designs/index.ts";
import { solvedAtRandom } from "./layout.ts";
import { Mover } from "./moves.ts";
import { planFor } from "./plan.ts";
import { isUnique } from "./questions.ts";
import { filled } from "./read-off.ts";
import { repaired } from "./repair.ts";
import { type Draft, Setter } from "./setter.ts";
import { softenings, thinned } from "./thin.ts";

/** A clue that a unique puzzle can do without. */
export interface Spare {
  readonly clue: Clue;
  /** The token that has to stay in its place, if one has. */
  readonly becomes?: string;
  /** It can go along with all the others that are marked so. Spare clues may stand in for each other. */
  readonly together: boolean;
}

/** Changes that leave a puzzle one solution. */
export interface Suggestion extends Draft {
  readonly add: readonly Clue[];
  readonly remove: readonly Clue[];
  /** Keys that were redrawn, such as `regions`. */
  readonly redraw: readonly string[];
}

export interface Tidied {
  readonly verdict: Verdict;
  /** False if time ran out after the verdict was known. */
  readonly complete: boolean;
  readonly spare?: readonly Spare[];
  readonly suggestion?: Suggestion;
  readonly clash?: Clash;
}

const SUGGESTIONS_COMPARED = 3;
const MOST_REPAIRS = 12;

export function* tidy(puzzle: Puzzle, budget: Budget): Task<Tidied> {
  const { verdict, solutions, candidates, clash } = yield* solveWithClash(puzzle, budget);
  const { genre, grid } = puzzle;
  const random = new Random("tidy");
  const recipe = genre.recipe ?? planFor(genre, grid, new Chooser(random), random).plan;
  const setter = new Setter(genre, grid, random, budget, undefined, false, {
    ...recipe,
    looseRules: undefined,
    drawnAs: undefined,
    repairsBySteps: false,
    // Unless a rule calls for them, they are a matter of taste, and the puzzle is not ours.
    withDueClues: recipe.plainRules && recipe.withDueClues,
  });
  const spare: Spare[] = [];
  let suggestion: Suggestion | undefined;
  function* work(): Task<boolean> {
    if (verdict === "unique") {
      const known = candidates?.find((candidate) => candidate.verdict === "unique")?.puzzle ?? puzzle;
      yield* findSpare(setter, puzzle, { puzzle: known, solution: solutions[0] }, spare);
    } else if (verdict === "multiple") {
      const known = yield* resolved(puzzle, budget);
      const meant = puzzle.attached.solution;
      suggestion = yield* suggest(
        setter,
        puzzle,
        known,
        meant && !firstViolation(known, meant) ? [meant] : yield* livelySolutions(setter, known, solutions[0]),
      );
    }
    return verdict !== "timeout";
  }
  const complete = yield* orElse(work(), () => false);
  return { verdict, complete, spare: verdict === "unique" ? spare : undefined, suggestion, clash };
}

/** A solver's own first solutions are the dullest, such as no shaded cell at all. */
function* livelySolutions(setter: Setter, puzzle: Puzzle, fallback: Board): Task<Board[]> {
  const boards: Board[] = [];
  while (boards.length < SUGGESTIONS_COMPARED)
    boards.push((yield* solvedAtRandom(setter, puzzle))?.solution ?? fallback);
  return boards;
}

function* findSpare(setter: Setter, puzzle: Puzzle, known: Draft, found: Spare[]): Task<void> {
  function* staysUnique(gone: readonly Clue[]): Task<boolean> {
    if (!setter.keeping(known, withoutClues(known.puzzle, gone))) return false;
    const { verdict } = yield* solve(withoutClues(puzzle, gone), setter.budget);
    setter.budget.check();
    return verdict === "unique";
  }
  for (const whole of cluesOf(puzzle)) {
    const [cell] = whole.at.cells?.length === 1 ? whole.at.cells : [];
    for (const clue of [whole, ...(cell === undefined ? [] : softenings(setter, puzzle, cell, true))]) {
      if (!(yield* staysUnique([clue]))) continue;
      const gone = found.filter(({ together }) => together).map((spare) => spare.clue);
      const together = gone.length === 0 || (yield* staysUnique([...gone, clue]));
      found.push({ clue, together, becomes: clue === whole ? undefined : clue.removeFrom(puzzle).tokens[cell] });
      break;
    }
  }
}

/** Adds clues that are true of one of `solutions`. Only if that cannot do does it change those that are there. */
function* suggest(
  setter: Setter,
  puzzle: Puzzle,
  known: Puzzle,
  solutions: readonly Board[],
): Task<Suggestion | undefined> {
  const present = new Set(cluesOf(puzzle).map(({ name }) => name));
  const isNew = ({ name }: Clue): boolean => !present.has(name);
  const found: Suggestion[] = [];
  const unsettled: Draft[] = [];
  function* consider(full: Draft, thinner = setter): Task<void> {
    const suggestion = changesTo(puzzle, known, (yield* thinned(thinner, full, isNew)).draft);
    if ((yield* solve(suggestion.puzzle, setter.budget)).verdict === "unique") found.push(suggestion);
  }
  for (let round = 0; round < SUGGESTIONS_COMPARED; round++) {
    const full = yield* filled(setter, { puzzle: known, solution: solutions[round % solutions.length] });
    if (yield* isUnique(setter, full)) yield* consider(full);
    else unsettled.push(full);
  }
  const { genre, grid, random, budget } = setter;
  const designed = designFor(genre, grid);
  const mover = new Mover(setter);
  const chooser = new Chooser(random);
  const wanted = found.length > 0 ? 0 : SUGGESTIONS_COMPARED;
  for (let round = 0; round < MOST_REPAIRS && found.length < wanted && unsettled.length > 0; round++) {
    const start = unsettled[round % unsettled.length];
    // A design that also makes a puzzle easier changes more than a setter would want.
    if (designed?.design && !designed.repairsBySteps) {
      const own = new Setter(genre, grid, random, budget, undefined, false, { ...setter.recipe, ...designed });
      const full = yield* new Designer(own, designed.design).settled(start, 40 + grid.size);
      if (full) yield* consider(full, own);
      if (full || !setter.recipe.isGuess) continue;
    }
    const full = yield* setter.recipe.isGuess
      ? repairedByGuess(setter, chooser, start)
      : repaired(setter, mover, start, 40 + grid.size);
    if (full) yield* consider(full);
  }
  const size = ({ add, remove, redraw }: Suggestion): number => add.length + 2 * (remove.length + redraw.length);
  return found.sort((a, b) => size(a) - size(b))[0];
}

/** Without a recipe, each repair tries another plan. */
function* repairedByGuess(
  { genre, grid, random, budget }: Setter,
  chooser: Chooser,
  start: Draft,
): Task<Draft | undefined> {
  const setter = new Setter(genre, grid, random, budget, undefined, true, planFor(genre, grid, chooser, random).plan);
  const draft = setter.recipe.corners ? yield* cornered(setter, start) : start;
  const full = yield* repaired(setter, new Mover(setter), draft, 20 + grid.size / 2);
  chooser.learn(full ? 1 : 0);
  return full;
}

/** `known` is `puzzle` with its hidden rule worked out, which the suggestion must not give away. */
function changesTo(puzzle: Puzzle, known: Puzzle, draft: Draft): Suggestion {
  const keys = puzzle.genre.keys ?? [];
  const changed = keys
    .filter((key) => known.get(key) !== puzzle.get(key))
    .reduce((rest, key) => rest.with(key, puzzle.get(key)), draft.puzzle);
  const [before, after] = [cluesOf(puzzle), cluesOf(changed)];
  const lacking = (clues: readonly Clue[], others: readonly Clue[]): Clue[] =>
    clues.filter(({ name }) => !others.some((other) => other.name === name));
  return {
    puzzle: changed.attach({ solution: draft.solution, progress: undefined }),
    solution: draft.solution,
    add: lacking(after, before),
    remove: lacking(before, after),
    redraw: keys.filter((key) => key.setting?.vary && changed.get(key) !== puzzle.get(key)).map((key) => key.keys[0]),
  };
}

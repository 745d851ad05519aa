import type { Task } from "../base/budget.ts";
import { range } from "../base/lists.ts";
import { sweptMarks } from "../explain/find/trials.ts";
import { Position } from "../explain/position.ts";
import { LONGEST_CHAIN } from "../explain/rating.ts";
import { type Board, imagesOf } from "../puzzle/board.ts";
import { gapBetween, spotOf } from "../puzzle/clues.ts";
import { YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Spot } from "../puzzle/recipe.ts";
import { type Lit, not } from "../sat/literal.ts";
import { Session } from "../solve/session.ts";
import type { Draft, Setter } from "./setter.ts";

// What the generator asks the solver. Its patience is counted in conflicts, so that a seed means the same everywhere.

/** A puzzle whose proof takes more is too hard for people anyway. */
export const patienceFor = ({ grid }: Puzzle): number => 300 + 6 * grid.size;

/** What the solver takes for a solution. The checkers, which often cost more than the search, have not seen it. */
export function* askUnchecked(
  session: Session,
  assumptions: readonly Lit[],
  conflicts: number,
): Task<Board | "none" | "unknown"> {
  const { model } = session;
  const outcome = yield* model.solver.solving({ assumptions, conflicts });
  if (outcome.status === "sat") return model.boardOf(outcome.values);
  if (model.solver.exhausted) throw model.solver.exhaustion();
  return outcome.status === "unsat" ? "none" : "unknown";
}

/** A solution, or why there is none to show. */
export function* ask(
  session: Session,
  assumptions: readonly Lit[],
  conflicts: number,
): Task<Board | "none" | "unknown"> {
  const found = yield* askUnchecked(session, assumptions, conflicts);
  return typeof found === "string" ? found : session.checked(found);
}

/** A literal for each mark, all layers in a row, as a full board has it. */
export function litsOf({ model }: Session, board: Board): Lit[] {
  const lits: Lit[] = [];
  for (const [layer, own] of model.marks.entries()) {
    const { marks } = board.views[layer];
    for (let mark = 0; mark < own.length; mark++) lits.push(marks[mark] === YES ? own[mark] : not(own[mark]));
  }
  return lits;
}

/** Where the mark lies that has this index among all the layers' marks. */
export function markSpots(puzzle: Puzzle): (index: number) => Spot {
  const sets = puzzle.genre.answer.map((layer) => layer.marks(puzzle));
  return (index) => {
    let [layer, mark] = [0, index];
    while (mark >= sets[layer].count) mark -= sets[layer++].count;
    return spotOf(puzzle.grid, sets[layer].place(mark));
  };
}

const SPOTS_COMPARED = 4;
const REACH_OF_A_MARK = 1.5;

/** Where to change a draft whose marks with these indices are open. Steps only get further at the edge of what they settle. */
export function spotToChange({ random, recipe }: Setter, { puzzle, solution }: Draft, open: readonly number[]): Spot {
  const spotAt = markSpots(puzzle);
  if (!recipe.repairsBySteps) return spotAt(random.pick(open));
  const [count, isOpen] = [solution.views.reduce((sum, { marks }) => sum + marks.length, 0), new Set(open)];
  const settled = range(count)
    .filter((index) => !isOpen.has(index))
    .map(spotAt);
  const spots = range(SPOTS_COMPARED).map(() => spotAt(random.pick(open)));
  const company = spots.map((spot) => settled.filter((other) => gapBetween(spot, other) <= REACH_OF_A_MARK).length);
  return spots[company.indexOf(Math.max(...company))];
}

/**
 * The indices of the marks on which other solutions differ from the draft's. Undefined as soon as they are more than
 * `most`, or too hard to find. The solutions that were seen are added to `rivals`.
 */
export function* doubts(
  { budget }: Setter,
  { puzzle, solution }: Draft,
  most: number,
  effort = 1,
  rivals: Board[] = [],
): Task<number[] | undefined> {
  const session = yield* Session.open(puzzle, budget);
  const images = imagesOf(puzzle, solution).map((image) => ({
    lits: litsOf(session, image),
    open: new Set<number>(),
  }));
  const found = new Set<number>();
  for (;;) {
    for (const { lits, open } of images) session.model.forbid(lits.filter((_, index) => !open.has(index)));
    // A rival near the solution is the quickest to find, and one far from it tells most.
    for (const lit of images[0].lits) session.model.solver.prefer(most === 0 ? lit : not(lit));
    // A false rival could only cost a draft, and never make one pass for unique.
    const rival = yield* askUnchecked(session, [], effort * patienceFor(puzzle));
    if (rival === "none") return [...found];
    if (rival === "unknown") return undefined;
    rivals.push(rival);
    const rivalLits = litsOf(session, rival);
    const [nearest] = images
      .map(({ lits, open }) => ({
        open,
        differing: [...lits.keys()].filter((index) => lits[index] !== rivalLits[index]),
      }))
      .sort((a, b) => a.differing.length - b.differing.length);
    for (const index of nearest.differing) {
      nearest.open.add(index);
      found.add(index);
    }
    if (found.size > most) return undefined;
  }
}

/** Another solution than the draft's, or why there is none to show. */
export function* rivalOf({ budget }: Setter, { puzzle, solution }: Draft): Task<Board | "none" | "unknown"> {
  const session = yield* Session.open(puzzle, budget);
  for (const image of imagesOf(puzzle, solution)) session.exclude(image);
  for (const lit of litsOf(session, solution)) session.model.solver.prefer(lit);
  return yield* ask(session, [], patienceFor(puzzle));
}

export function* isUnique(setter: Setter, draft: Draft, effort = 1): Task<boolean> {
  return (yield* doubts(setter, draft, 0, effort)) !== undefined;
}

/** The indices of the marks that stay open for a solver who only makes trials that are fit to print. */
export function* unswept({ budget }: Setter, { puzzle, solution }: Draft): Task<number[]> {
  const position = yield* Position.atStart(puzzle, solution, budget);
  position.add([], sweptMarks(position, Number.POSITIVE_INFINITY, LONGEST_CHAIN));
  const lits = position.premises.model.marks.flat();
  return [...lits.keys()].filter((i) => position.stateOf(lits[i]) === 0);
}

/** The indices of the marks that stay open for a solver who tries each in turn, and sees only what follows at once. */
export function* undeduced({ budget }: Setter, { puzzle, solution }: Draft): Task<number[]> {
  const session = yield* Session.open(puzzle, budget);
  const { model } = session;
  const lits = litsOf(session, solution);
  let open = [...lits.keys()];
  while (open.length > 0) {
    const proved = model.solver.lookAhead([], (ahead) => open.filter((index) => ahead.support(lits[index]))) ?? [];
    if (proved.length === 0) break;
    for (const index of proved) model.require(lits[index]);
    open = open.filter((index) => !model.isTrue(lits[index]));
    yield;
  }
  return open;
}

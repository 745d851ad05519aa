import type { Task } from "../base/budget.ts";
import type { Random } from "../base/random.ts";
import { type Board, carried } from "../puzzle/board.ts";
import { cellClue, cellsNear, cluesOf, gapBetween, spotOfCell } from "../puzzle/clues.ts";
import { YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue, Seeding, Spot } from "../puzzle/recipe.ts";
import { type Lit, not } from "../sat/literal.ts";
import { Session } from "../solve/session.ts";
import { fitted, PATIENCE_OF_FITTING } from "./fit.ts";
import { seedMisfit, sown } from "./layout.ts";
import { ask, markSpots, patienceFor } from "./questions.ts";
import { filled, isPresentable, skeletonOf } from "./read-off.ts";
import type { Draft, Setter } from "./setter.ts";
import { withClues } from "./thin.ts";

/** How well a way to change a draft has done. */
export interface Tally {
  tried: number;
  worked: number;
}

/** A random one, the likelier the more often it has worked. `benefit` keeps a chance for those that never have. */
export function promising<Item extends Tally>(items: readonly Item[], random: Random, benefit: number): Item {
  const appeal = ({ worked, tried }: Tally): number => (random.fraction() * (worked + benefit * tried)) / tried;
  return items.map((item) => ({ item, rank: appeal(item) })).sort((a, b) => b.rank - a.rank)[0].item;
}

/** Those of some cells that are roughly the nearest to a spot. */
export function nearestOf({ grid, random }: Setter, cells: Iterable<number>, spot: Spot, count: number): number[] {
  return [...cells]
    .map((cell) => ({ cell, gap: gapBetween(spot, spotOfCell(grid, cell)) + 2 * random.fraction() }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, count)
    .map(({ cell }) => cell);
}

/** A change to what shapes the solution, near a cell. */
interface Move extends Tally {
  /** How many seeds it adds, or takes away if negative. */
  readonly growth: number;
  change(puzzle: Puzzle, cell: number): Puzzle | undefined;
}

/** Which way the number of seeds may go: up, down or either. */
export type Leaning = 1 | -1 | 0;

/** The solution is kept, as far as it can be, beyond this many cells from a change. */
const REACH = 2.5;

/** Changes a draft near a spot. It learns which changes tend to leave a solution, as parity forbids some outright. */
export class Mover {
  private readonly moves: Move[];

  constructor(private readonly setter: Setter) {
    const { genre, random, seeds, readOff } = setter;
    const changes: Pick<Move, "growth" | "change">[] = seeds.flatMap((seeding) => [
      ...[1, 2, 3, -1, -2, -3].map((growth) => ({
        growth,
        change: this.reseeding(seeding, Math.max(0, -growth), Math.max(0, growth)),
      })),
      ...[1, 1, 1, 2].map((count) => ({ growth: 0, change: this.reseeding(seeding, count, count) })),
    ]);
    for (const key of genre.keys ?? []) {
      const change = (puzzle: Puzzle, cell: number): Puzzle | undefined => {
        const value = setter.settingOf(key)?.vary?.(puzzle.get(key), puzzle, cell, random);
        return value === undefined ? undefined : puzzle.with(key, value);
      };
      if (key.setting?.vary) changes.push({ growth: 0, change }, { growth: 0, change }, { growth: 0, change });
    }
    const readsOff =
      readOff.length > 0 || seeds.some(({ becomes }) => becomes) || genre.keys?.some((key) => key.setting?.offers);
    if (readsOff) changes.push({ growth: 0, change: (puzzle) => puzzle });
    this.moves = changes.map((move) => ({ ...move, tried: 2, worked: 1 }));
  }

  /** A changed draft with all its true clues, or undefined if this try came to nothing. */
  *moved(draft: Draft, spot: Spot, leaning: Leaning): Task<Draft | undefined> {
    const { setter } = this;
    const { grid, random } = setter;
    const moves = this.moves.filter(({ growth }) => growth * leaning >= 0);
    if (moves.length === 0) return undefined;
    const move = promising(moves, random, 0.03);
    const cell = random.pick(cellsNear(grid, spot, 1.5));
    const before = skeletonOf(setter, draft.puzzle);
    const skeleton = move.change(before, cell);
    if (!skeleton) return undefined;
    move.tried++;
    const centres = setter.orbit(cell).map((twin) => spotOfCell(grid, twin));
    const isNear = (other: Spot): boolean => centres.some((centre) => gapBetween(centre, other) <= REACH);
    const solution = yield* solutionNear(setter, draft, skeleton, isNear, skeleton === before);
    if (!solution) return undefined;
    move.worked++;
    const result = yield* this.refilled(setter.draftOf(skeleton, solution), draft.puzzle, isNear);
    return result && isPresentable(setter, result.puzzle) ? result : undefined;
  }

  /** The same clues with a solution of the loose rules that differs near the spot. It may break the others. */
  *redrawn(draft: Draft, spot: Spot): Task<Draft | undefined> {
    const skeleton = skeletonOf(this.setter, draft.puzzle);
    const found = yield* solutionNear(
      this.setter,
      draft,
      skeleton,
      (other) => gapBetween(spot, other) <= REACH / 2,
      true,
    );
    const solution = found && carried(found, skeleton, draft.puzzle);
    return solution && { puzzle: draft.puzzle, solution };
  }

  private reseeding(seeding: Seeding, removed: number, added: number): Move["change"] {
    const { setter } = this;
    const { grid, random } = setter;
    const fixed = new Set(seeding.alwaysAt?.(grid));
    return (start, cell) => {
      const spot = spotOfCell(grid, cell);
      const sownCells = grid.points.filter(
        (other) => seeding.tokens.includes(start.tokens[other]) && !fixed.has(other),
      );
      const gone = nearestOf(setter, sownCells, spot, removed);
      if (gone.length < removed) return undefined;
      const cleared = gone.reduce((puzzle, other) => sown(setter, puzzle, other, () => "."), start);
      const free = grid.points.filter(
        (other) => !cleared.hasClue(other) && (seeding.tokens.length > 1 || !gone.includes(other)),
      );
      const result = nearestOf(setter, free, spot, added).reduce(
        (puzzle, other) => sown(setter, puzzle, other, () => random.pick(seeding.tokens)),
        cleared,
      );
      return seedMisfit(setter, result) > seedMisfit(setter, start) ? undefined : result;
    };
  }

  /** Puts back the earlier clues that are still true, and reads off new ones nearby and in place of the rest. */
  private *refilled(start: Draft, earlier: Puzzle, isNear: (spot: Spot) => boolean): Task<Draft | undefined> {
    const { setter } = this;
    const lost = new Set<string>();
    const bare = skeletonOf(setter, earlier);
    const isReadOff = ({ at, name }: Clue): boolean => {
      const [cell] = at.cells ?? [];
      if (at.cells?.length !== 1 || name !== cellClue(setter.grid, cell, earlier.tokens[cell]).name) return true;
      return (
        setter.mayHoldClue(start.puzzle, cell) &&
        earlier.tokens[cell] !== bare.tokens[cell] &&
        start.puzzle.tokens[cell] === bare.tokens[cell]
      );
    };
    const clues = cluesOf(earlier).filter(isReadOff);
    if (setter.recipe.looseRules) {
      const puzzle = withClues(start.puzzle, clues);
      const solution = carried(start.solution, start.puzzle, puzzle);
      const draft = solution && (yield* fitted(setter, { puzzle, solution }, PATIENCE_OF_FITTING / 2));
      return draft && (yield* filled(setter, draft));
    }
    const restore = (draft: Draft, some: readonly Clue[]): Draft => {
      const whole =
        some.length > 0
          ? setter.keeping(
              draft,
              some.reduce((puzzle, clue) => clue.addTo(puzzle) ?? puzzle, draft.puzzle),
            )
          : draft;
      if (whole) return whole;
      if (some.length > 1)
        return restore(restore(draft, some.slice(0, some.length >> 1)), some.slice(some.length >> 1));
      lost.add(some[0].spot.join());
      return draft;
    };
    const restored = restore(start, clues);
    const isNew = ({ at }: Clue): boolean =>
      at.cells?.length === 1 && start.puzzle.tokens[at.cells[0]] !== bare.tokens[at.cells[0]];
    return yield* filled(setter, restored, (clue) => isNear(clue.spot) || lost.has(clue.spot.join()) || isNew(clue));
  }
}

/** For each mark of another puzzle, all layers in a row: whether the draft's solution makes it. */
function oldMarks({ puzzle, solution }: Draft, other: Puzzle): boolean[] {
  return solution.layers.flatMap((layer, i) => {
    const made = Array.from(solution.views[i].marks, (mark) => mark === YES);
    const [before, after] = [layer.marks(puzzle), layer.marks(other)];
    if (before.layout?.() === after.layout?.()) return made;
    const names = new Set(made.flatMap((isMade, mark) => (isMade ? before.name(mark) : [])));
    return Array.from({ length: after.count }, (_, mark) => names.has(after.name(mark)));
  });
}

/** A solution of the skeleton that is like the draft's. If it must differ, it does so nearby. */
export function* solutionNear(
  setter: Setter,
  draft: Draft,
  skeleton: Puzzle,
  isNear: (spot: Spot) => boolean,
  mustDiffer: boolean,
): Task<Board | undefined> {
  const kept = mustDiffer ? undefined : setter.keeping(draft, skeleton);
  if (kept) return kept.solution;
  const session = yield* Session.open(setter.unclued(skeleton), setter.budget);
  const spotAt = markSpots(skeleton);
  const old = oldMarks(draft, skeleton);
  const lits = session.model.marks.flat().map((lit, index) => (old[index] ? lit : not(lit)));
  const [near, far]: Lit[][] = [[], []];
  for (const [index, lit] of lits.entries()) (isNear(spotAt(index)) ? near : far).push(lit);
  if (mustDiffer)
    session.model.forbid(setter.random.shuffled(near.filter((lit) => !session.model.isTrue(lit))).slice(0, 4));
  for (const assumptions of [far, []]) {
    for (const lit of lits) session.model.solver.prefer(lit);
    const board = yield* ask(session, assumptions, patienceFor(skeleton) / 4);
    if (typeof board !== "string") return board;
  }
  return undefined;
}

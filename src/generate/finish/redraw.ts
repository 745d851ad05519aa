// Finds solutions for a draft: a first one, and then others that differ near a spot.
import type { Task } from "../../base/budget.ts";
import { keyClues, spotOfCell, withoutClues } from "../../puzzle/clues.ts";
import { PLACE, type Puzzle } from "../../puzzle/puzzle.ts";
import type { Spot } from "../../puzzle/recipe.ts";
import { seedCount, solvedAtRandom, sown } from "../layout.ts";
import { nearestOf, solutionNear } from "../moves.ts";
import type { Draft } from "../setter.ts";
import type { Change } from "./changes.ts";
import { freeNear, type Sketch } from "./dress.ts";
import type { Finisher } from "./finisher.ts";
import { someToken } from "./tokens.ts";

/** What stands in the cells that must get a clue while a solution is drawn. */
export type StandIn = "blank" | "nothing" | "any";

function standIn(finisher: Finisher, kind: StandIn): string {
  const { blanks, seeds, random } = finisher;
  if (kind === "nothing" || finisher.plan.awaitsClues) return ".";
  const sowable = seeds.flatMap(({ tokens }) => tokens);
  return (kind === "any" ? someToken(finisher) : sowable.length > 0 ? random.pick(sowable) : blanks.at(0)) ?? ".";
}

/** Adds seeds to spare cells, away from other clues, until they have `plenty` times their usual share. */
function scattered(finisher: Finisher, start: Puzzle, plenty: number): Puzzle {
  const { grid, random, brief } = finisher;
  let puzzle = start;
  for (const seeding of finisher.sowings) {
    const spare = random.shuffled([...brief.free].filter((cell) => finisher.isSpare(cell)));
    const wanted = Math.floor(seeding.share * plenty * grid.size) + random.int(-1, 2);
    const isCrowded = (cell: number): boolean => grid.neighbours(cell).some((next) => puzzle.hasClue(next));
    for (const [i, cell] of [...spare, ...spare].entries()) {
      if (seedCount(finisher, puzzle, seeding) >= wanted) break;
      if (puzzle.hasClue(cell) || (i < spare.length && isCrowded(cell))) continue;
      puzzle = sown(finisher, puzzle, cell, () => random.pick(seeding.tokens));
    }
  }
  return puzzle;
}

/** The puzzle with the clues without which the draft's solution has no marks. They may be changed and moved later. */
export function withNeededClues(finisher: Finisher, puzzle: Puzzle): Puzzle {
  const { brief } = finisher;
  if (brief.solutionOn(puzzle)) return puzzle;
  // A cell without a clue may have its marks settled, as one without a circle has no colour.
  const denied = (brief.draft.attached.solution?.views ?? []).flatMap(({ marks }, i) => {
    const set = puzzle.genre.answer[i].marks(brief.marked);
    return [...marks.keys()].flatMap((mark) => (set.given?.(mark) === -marks[mark] && set.place(mark).cells) || []);
  });
  return [...brief.free].reduce((rest, cell) => {
    const token = denied.includes(cell) ? PLACE : brief.marked.tokens[cell];
    return rest.withToken(cell, token === PLACE ? standIn(finisher, "blank") : token);
  }, puzzle);
}

/** A random solution, with what stood in for the clues to come. */
export function* drawn(finisher: Finisher, start: Puzzle, kind: StandIn, plenty: number): Task<Draft | undefined> {
  const placed = [...finisher.brief.due].reduce((rest, cell) => rest.withToken(cell, standIn(finisher, kind)), start);
  return yield* solvedAtRandom(finisher, finisher.plan.awaitsClues ? placed : scattered(finisher, placed, plenty));
}

/** The puzzle with as little as holds the solution in some cells: nothing, a blank, or else the clue that is there. */
function loosened(finisher: Finisher, sketch: Sketch, cells: readonly number[]): Puzzle {
  const { blanks, brief } = finisher;
  let draft: Draft = sketch;
  for (const cell of cells.filter((each) => sketch.puzzle.hasClue(each))) {
    const token = draft.puzzle.tokens[cell];
    const seeds = finisher.seedingOf(token)?.tokens;
    if (finisher.plan.awaitsClues) {
      draft = { ...draft, puzzle: draft.puzzle.withToken(cell, ".") };
      continue;
    }
    // Without its clue, a solution that is already wrong tells nothing.
    if (seeds || !sketch.keepsRules) {
      const blank = seeds?.includes(token) ? token : (seeds?.[0] ?? (brief.due.has(cell) ? blanks.at(0) : "."));
      draft = { ...draft, puzzle: draft.puzzle.withToken(cell, blank ?? token) };
      continue;
    }
    for (const other of brief.due.has(cell) ? [...blanks, "."] : [".", ...blanks]) {
      const looser = finisher.suiting(draft, draft.puzzle.withToken(cell, other));
      if (!looser) continue;
      draft = looser;
      break;
    }
  }
  return draft.puzzle;
}

/** A change to what shapes the solution near a spot. Undefined if it cannot be made there. */
type Push = (finisher: Finisher, puzzle: Puzzle, spot: Spot) => Puzzle | undefined;

/** Puts in a clue of its own choice, for the solution to follow. */
const insisting: Push = (finisher, puzzle, spot) => {
  const own = freeNear(finisher, spot, 0);
  const [cell] =
    own.length > 0 && finisher.random.chance(0.7) ? own : nearestOf(finisher, finisher.brief.free, spot, 1);
  const token = someToken(finisher);
  return cell === undefined || !token ? undefined : puzzle.withToken(cell, token);
};

const reseeding =
  (removed: number, added: number): Push =>
  (finisher, start, spot) => {
    const { seeds, brief } = finisher;
    const spare = [...brief.free].filter((cell) => finisher.isSpare(cell));
    const taken = spare.filter(
      (cell) => start.hasClue(cell) && (finisher.seedingOf(start.tokens[cell]) || seeds.length === 0),
    );
    const gone = nearestOf(finisher, taken, spot, removed);
    const cleared = gone.reduce((puzzle, cell) => sown(finisher, puzzle, cell, () => "."), start);
    const empty = spare.filter((cell) => !cleared.hasClue(cell) && !gone.includes(cell));
    const fresh = nearestOf(finisher, empty, spot, added);
    if (gone.length < removed || fresh.length < added) return undefined;
    return fresh.reduce((puzzle, cell) => sown(finisher, puzzle, cell, () => standIn(finisher, "blank")), cleared);
  };

const shiftingAreas: Push = (finisher, puzzle, spot) => {
  const { brief, random, grid } = finisher;
  const key = random.pick(brief.undrawn);
  const [cell] = nearestOf(finisher, grid.points, spot, 1);
  const value = finisher.settingOf(key)?.vary?.(puzzle.get(key), puzzle, cell, random);
  return value === undefined ? undefined : puzzle.with(key, value);
};

/** Leaves it to the solver to find another solution. */
const leaving: Push = (_, puzzle) => puzzle;

/** Gives up a share of the clues that are near, pushes, and looks for a solution that is the same further off. */
const redrawing = (push: Push, share: number): Change =>
  function* (finisher, { sketch, spot, isNear }) {
    const { grid, random, brief } = finisher;
    const near = [...brief.free].filter((cell) => isNear(spotOfCell(grid, cell)));
    const going = near.filter((cell) => random.chance(share) || !finisher.mayStay(sketch.puzzle.tokens[cell]));
    const added = keyClues(sketch.puzzle).filter(({ name }) => !brief.keptNames.has(name));
    const loose = withoutClues(loosened(finisher, sketch, going), added);
    const puzzle = push(finisher, loose, spot);
    const solution = puzzle && (yield* solutionNear(finisher, sketch, puzzle, isNear, push === leaving));
    return puzzle && solution && finisher.draftOf(puzzle, solution);
  };

/** Those that the brief leaves room for. */
export function redrawingsFor({ brief, seeds }: Finisher): Change[] {
  const reseedings = [1, 2, 3].flatMap((count) => [reseeding(count, 0), reseeding(0, count)]);
  const pushes = [
    leaving,
    ...(brief.free.size > 0 ? [insisting] : []),
    ...(seeds.length > 0 && brief.free.size > brief.due.size
      ? [...reseedings, reseeding(1, 1), reseeding(1, 1), reseeding(2, 2)]
      : []),
    ...(brief.undrawn.length > 0 ? [shiftingAreas, shiftingAreas] : []),
  ];
  // Where few values or places will do, the clues that work are not all given up at once.
  const shares = brief.hasPlaces ? [1, 0.4, 0.1] : brief.values ? [1, 0.4] : [1];
  return shares.flatMap((share) => pushes.map((push) => redrawing(push, share)));
}

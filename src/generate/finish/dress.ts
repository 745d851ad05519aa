// Lays clues round a solution, until it keeps the rules and the puzzle keeps to its brief.
import type { Task } from "../../base/budget.ts";
import { carried, firstViolation } from "../../puzzle/board.ts";
import { cellsNear, gapBetween, keyClues, spotOfCell } from "../../puzzle/clues.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Spot } from "../../puzzle/recipe.ts";
import { faultsOf } from "../distance.ts";
import { spotsOf } from "../fit.ts";
import { keyOffers } from "../offers.ts";
import { filled } from "../read-off.ts";
import type { Draft } from "../setter.ts";
import type { Finisher } from "./finisher.ts";
import { likelyTokens } from "./tokens.ts";

/** A draft that may break the rules, or lack what the brief asks for. */
export interface Sketch extends Draft {
  readonly keepsRules: boolean;
  /** How far it is from having no trouble. */
  readonly distance: number;
  /** For each trouble, where it lies. */
  readonly troubles: readonly (readonly Spot[])[];
}

/** A lack is better than a broken rule, since the solver can go on from it. */
const PRICE_OF_A_LACK = 0.7;
const WARMTH = 0.2;
const TOKENS_COMPARED = 10;
const CLUES_PULLED = 3;

export function sketchOf(finisher: Finisher, draft: Draft): Sketch {
  const { puzzle, solution } = draft;
  const { grid, budget } = finisher;
  const keepsRules = finisher.suiting(draft, puzzle) !== undefined;
  const faults = keepsRules ? [] : budget.covering(() => faultsOf(draft, []));
  for (const [i, layer] of keepsRules ? [] : solution.layers.entries())
    for (const { at } of layer.flaws?.(solution.views[i]) ?? []) faults.push({ at, distance: 1 });
  if (!keepsRules && faults.length === 0)
    faults.push({ at: budget.covering(() => firstViolation(puzzle, solution))?.at ?? {}, distance: 1 });
  const lacks = finisher.lacks(puzzle);
  return {
    puzzle,
    solution,
    keepsRules,
    distance: faults.reduce((sum, { distance }) => sum + distance, PRICE_OF_A_LACK * lacks.length),
    troubles: [...faults.map(({ at }) => spotsOf(grid, at)), ...lacks.map((spot) => [spot])],
  };
}

/** The free cells within reach of a spot. */
export const freeNear = ({ brief, grid }: Finisher, spot: Spot, reach: number): number[] =>
  cellsNear(grid, spot, reach, [...brief.free]);

/** Other tokens for a cell. Under a symmetry its twins follow suit, or are left to a later change. */
function* rewritings(finisher: Finisher, draft: Draft, cell: number): Generator<Puzzle> {
  const { puzzle } = draft;
  const { random } = finisher;
  const twins = finisher.orbit(cell);
  const cleared = twins.reduce((rest, twin) => rest.withToken(twin, "."), puzzle);
  const mayGo = puzzle.hasClue(cell) && finisher.isSpare(cell);
  if (mayGo && random.chance(0.5)) yield random.chance(0.5) ? cleared : puzzle.withToken(cell, ".");
  const likely = likelyTokens(finisher, draft, cell);
  // A blank can stand until the other clues are right, and its value can be read off.
  const blanks = likely.filter((token) => finisher.blanks.includes(token));
  for (const token of new Set([...likely.slice(0, 1), ...blanks, ...likely.slice(1, TOKENS_COMPARED)]))
    yield puzzle.withToken(cell, token);
  if (mayGo) yield cleared;
}

/** Moves the clue at one of some cells to another. */
function* shifts(finisher: Finisher, draft: Draft, from: number): Generator<Puzzle> {
  const { grid, random } = finisher;
  const { puzzle, solution } = draft;
  const targets = freeNear(finisher, spotOfCell(grid, from), random.int(1, 3)).filter((cell) => !puzzle.hasClue(cell));
  const cleared = puzzle.withToken(from, ".");
  const board = carried(solution, puzzle, cleared);
  if (!board) return;
  for (const to of random.shuffled(targets).slice(0, TOKENS_COMPARED)) {
    const [token] = likelyTokens(finisher, { puzzle: cleared, solution: board }, to);
    if (token) yield cleared.withToken(to, random.chance(0.5) ? token : puzzle.tokens[from]);
  }
}

/** Moves one of the clues round an empty cell there. */
function* pulls(finisher: Finisher, draft: Draft, to: number): Generator<Puzzle> {
  const { puzzle } = draft;
  const [token] = likelyTokens(finisher, draft, to);
  const clued = [...finisher.brief.free].filter((cell) => puzzle.hasClue(cell) && finisher.isSpare(cell));
  const gapTo = (cell: number): number => gapBetween(spotOfCell(puzzle.grid, cell), spotOfCell(puzzle.grid, to));
  // The clue that says the same is likeliest to be the one that this replaces.
  const rank = (cell: number): number => gapTo(cell) - (puzzle.tokens[cell] === token ? 4 : 0);
  for (const from of token ? clued.sort((a, b) => rank(a) - rank(b)).slice(0, CLUES_PULLED) : [])
    yield puzzle.withToken(from, ".").withToken(to, token);
}

/** Other clues under keys, at the place nearest to a spot. */
function* rekeyings(finisher: Finisher, draft: Draft, spot: Spot): Generator<Puzzle> {
  const { genre, random, brief } = finisher;
  const isNear = (other: Spot): boolean => gapBetween(other, spot) <= 0.5;
  const old = keyClues(draft.puzzle).find((clue) => isNear(clue.spot) && !brief.keptNames.has(clue.name));
  const puzzle = old ? old.removeFrom(draft.puzzle) : draft.puzzle;
  const offers = (genre.keys ?? []).flatMap((key) => keyOffers(finisher, { ...draft, puzzle }, key));
  const clues = offers.flatMap((rivals) => rivals()).filter((clue) => isNear(clue.spot));
  const allowed = clues.filter(({ token }) => token === undefined || brief.allows(token));
  for (const clue of [...allowed.slice(0, 1), ...random.shuffled(allowed).slice(0, TOKENS_COMPARED)])
    yield clue.addTo(puzzle) ?? puzzle;
  if (old) yield puzzle;
}

/** Small changes to the clues and areas at a spot, after which the solution may break the rules. */
export function* changesAt(finisher: Finisher, draft: Draft, spot: Spot): Generator<Puzzle> {
  const { random, brief, grid, genre } = finisher;
  const { puzzle } = draft;
  const cells = [0.5, 1, 2].map((reach) => freeNear(finisher, spot, reach)).filter(({ length }) => length > 0);
  const cell = cells.length > 0 ? random.pick(random.chance(0.8) ? cells[0] : random.pick(cells)) : undefined;
  const isOnCell = spot[0] % 2 === 1 && spot[1] % 2 === 1 && spot[0] < 2 * grid.height && spot[1] < 2 * grid.width;
  const hasOffers = genre.keys?.some(({ setting }) => setting?.offers) === true;
  if (brief.undrawn.length > 0 && (cell === undefined || random.chance(0.6))) {
    const key = random.pick(brief.undrawn);
    for (const each of random.shuffled(cellsNear(grid, spot, 1))) {
      const value = finisher.settingOf(key)?.vary?.(puzzle.get(key), puzzle, each, random);
      if (value !== undefined) yield puzzle.with(key, value);
    }
  } else if (hasOffers && (cell === undefined || random.chance(isOnCell ? 0.1 : 0.8)))
    yield* rekeyings(finisher, draft, spot);
  else if (cell !== undefined && finisher.isSpare(cell) && random.chance(0.5))
    yield* (puzzle.hasClue(cell) ? shifts : pulls)(finisher, draft, cell);
  else if (cell !== undefined) yield* rewritings(finisher, draft, cell);
}

/** The same solution under other clues, if their marks can express it. */
function sketchWith(finisher: Finisher, { puzzle, solution }: Draft, changed: Puzzle): Sketch | undefined {
  finisher.budget.check();
  const board = carried(solution, puzzle, changed);
  return board && sketchOf(finisher, { puzzle: changed, solution: board });
}

/** Changes clues where there is trouble, until `patience` changes in a row have not lessened it. */
function* mended(finisher: Finisher, start: Sketch, patience: number): Task<Sketch> {
  const { random } = finisher;
  let [sketch, best] = [start, start];
  for (let left = patience; left > 0 && sketch.distance > 0; left--) {
    let nearest: Sketch | undefined;
    for (const puzzle of changesAt(finisher, sketch, random.pick(random.pick(sketch.troubles)))) {
      const next = sketchWith(finisher, sketch, puzzle);
      if (next && next.distance < (nearest?.distance ?? Number.POSITIVE_INFINITY)) nearest = next;
      if (next && next.distance < sketch.distance) break;
    }
    if (nearest && nearest.distance <= sketch.distance - WARMTH * Math.log(1 - random.fraction())) sketch = nearest;
    if (sketch.distance < best.distance - 1e-9) [best, left] = [sketch, patience + 1];
    yield;
  }
  return best;
}

/** The draft with all the true clues that it can take where `isNear`, and as little trouble as `patience` finds. */
export function* dressed(
  finisher: Finisher,
  draft: Draft,
  isNear: (spot: Spot) => boolean,
  patience: number,
): Task<Sketch> {
  function* sharpened(sketch: Sketch): Task<Sketch> {
    if (!sketch.keepsRules) return sketch;
    return sketchOf(finisher, yield* filled(finisher, sketch, ({ spot }) => isNear(spot)));
  }
  const first = yield* sharpened(sketchOf(finisher, draft));
  const second = yield* mended(finisher, first, patience);
  return second === first || first.keepsRules ? second : yield* sharpened(second);
}

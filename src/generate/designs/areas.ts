// Areas that each hold their share of the marks, where areas are the only clues.
import type { Task } from "../../base/budget.ts";
import { groupBy, range } from "../../base/lists.ts";
import type { Random } from "../../base/random.ts";
import { areasFrom } from "../../clues/area-layouts.ts";
import { areas } from "../../clues/areas.ts";
import { freeShapeKey, polyominoes } from "../../grid/shapes.ts";
import { violations } from "../../puzzle/board.ts";
import { YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { not } from "../../sat/literal.ts";
import { Session } from "../../solve/session.ts";
import { solvedAtRandom } from "../layout.ts";
import { ask, litsOf, patienceFor } from "../questions.ts";
import type { Draft, Setter } from "../setter.ts";
import { heedsClues } from "../survey.ts";
import { approved, type Design, draftWith, dressedIn, marksOf } from "./design.ts";
import { grownFrom, joinedBy, leastBy, type Parts } from "./parts.ts";

const TRIES_AT_JOINING = 30;
const TRIES_AT_HANDING = 12;

export const withAreas = (draft: Draft, parts: Parts): Draft =>
  dressedIn(draft, draft.puzzle.with(areas, areasFrom(draft.puzzle.grid, parts)));

/** Small areas give a solver somewhere to begin. */
const unevenly = (random: Random) => (): number => random.pick([0.08, 0.25, 0.6, 1]);

/** Areas with so many of the marks in each. */
function areasRound(setter: Setter, draft: Draft, share: number): Draft | undefined {
  const { grid, random } = setter;
  const isMade = (cell: number): boolean => marksOf(draft)[cell] === YES;
  const singles = grid.points.filter(isMade).map((cell) => [cell]);
  if (singles.length === 0 || singles.length % share > 0) return undefined;
  for (const _ of range(TRIES_AT_JOINING)) {
    const joined = joinedBy(
      setter,
      grownFrom(setter, singles, () => 0.7),
      share,
    );
    if (!joined) continue;
    const cores = joined.map((cells) => {
      const [first, ...others] = cells.filter(isMade);
      const ways = others.flatMap((other) => grid.path(first, other, (cell) => cells.includes(cell)) ?? []);
      return [...new Set([first, ...others, ...ways])];
    });
    return withAreas(draft, grownFrom(setter, cores, unevenly(random)));
  }
  return undefined;
}

/** Hands a cell without a mark to the next area, along with any such cells that it cuts off. */
function handedOver({ grid, random }: Setter, draft: Draft, near: number): Draft | undefined {
  const { all, indexAt } = draft.puzzle.get(areas);
  const isMade = (cell: number): boolean => marksOf(draft)[cell] === YES;
  for (let [cell, left] = [near, TRIES_AT_HANDING]; left > 0; left--, cell = random.pick(grid.neighbours(cell))) {
    const own = indexAt[cell];
    const takers = grid.neighbours(cell).filter((next) => indexAt[next] !== own);
    if (isMade(cell) || takers.length === 0) continue;
    const marked = grid.groups((other) => indexAt[other] === own && other !== cell).filter((part) => part.some(isMade));
    if (marked.length !== 1) continue;
    const owners = indexAt.slice();
    const taker = indexAt[random.pick(takers)];
    for (const other of all[own]) if (!marked[0].includes(other)) owners[other] = taker;
    return withAreas(draft, [...groupBy(grid.points, (point) => owners[point]).values()]);
  }
  return undefined;
}

const CHANCE_OF_A_RIVAL = 0.25;

/** Marked cells cannot change hands. So now and then another solution takes over, which frees some of them. */
export function* redivided(setter: Setter, draft: Draft, cell: number): Task<Draft | undefined> {
  if (!setter.random.chance(CHANCE_OF_A_RIVAL)) return handedOver(setter, draft, cell);
  const session = yield* Session.open(draft.puzzle, setter.budget);
  const lits = litsOf(session, draft.solution);
  for (const lit of lits) session.model.solver.prefer(lit);
  const solution = yield* ask(session, [not(lits[cell])], patienceFor(draft.puzzle) / 4);
  return handedOver(setter, typeof solution === "string" ? draft : { ...draft, solution }, cell);
}

/** An area that its marks fill leaves nothing to find, and a vast one looks like a leftover. */
export function oddAreas(draft: Draft): number {
  const { grid } = draft.puzzle;
  const { all } = draft.puzzle.get(areas);
  const filled = all.filter((cells) => cells.every((cell) => marksOf(draft)[cell] === YES));
  const excess = all.reduce((sum, { length }) => sum + Math.max(0, length - (2.6 * grid.size) / all.length), 0);
  return (2 * filled.length + excess / 2) / grid.size;
}

const asManyAsRows = (setter: Setter, draft: Draft): Draft | undefined =>
  areasRound(setter, draft, marksOf(draft).filter((mark) => mark === YES).length / setter.grid.height);

export const areasRoundObjects: Design = {
  home: "star-battle",
  needs: ["quota"],
  *start(setter, blank) {
    // With its rows for areas, a puzzle has every solution that any areas could allow.
    const draft = yield* solvedAtRandom(setter, blank.with(areas, areasFrom(blank.grid, blank.grid.rows)));
    return draft && asManyAsRows(setter, draft);
  },
  round: asManyAsRows,
  vary: redivided,
  dullness: oddAreas,
};

export const areasRoundPairs: Design = {
  home: "norinori",
  needs: ["per-area"],
  late: ["per-area"],
  taste: { fullness: 0.42 },
  *start(setter, blank) {
    const draft = yield* solvedAtRandom(setter, blank);
    return draft && areasRound(setter, draft, 2);
  },
  round: (setter, draft) => areasRound(setter, draft, 2),
  vary: redivided,
  dullness: oddAreas,
};

/** As many tetrominoes as fit in one wall without a 2x2 block, no two of one shape side by side. */
function wallOfTetrominoes({ grid, random, genre, budget, recipe }: Setter, blank: Puzzle): number[][] {
  // A twist may ask more of the wall, so no piece is added that makes matters worse.
  const plain = blank.under(genre.rules.filter((rule) => !heedsClues(genre, rule)));
  const breachesWith = (cells: readonly number[]): number => {
    const { solution } = draftWith(plain, (cell) => shapeAt.has(cell) || cells.includes(cell));
    return budget.covering(() => [...violations(plain, solution)].length);
  };
  const shapeAt = new Map<number, string>();
  const beside = (cells: readonly number[]): number[] => cells.flatMap((cell) => grid.neighbours(cell));
  const blocksAt = groupBy(
    grid.blocks().flatMap((block) => block.map((cell) => ({ cell, block }))),
    ({ cell }) => cell,
  );
  const fillsBlock = (cells: readonly number[]): boolean =>
    cells.some((own) =>
      blocksAt.get(own)?.some(({ block }) => block.every((cell) => shapeAt.has(cell) || cells.includes(cell))),
    );
  let offers = (polyominoes(grid, 4, () => true, Number.POSITIVE_INFINITY) ?? [])
    .filter((cells) => !fillsBlock(cells))
    .map((cells) => {
      budget.check();
      return { cells, shape: freeShapeKey(grid, cells), rim: beside(cells) };
    });
  // A snug wall has small areas, which leave little to think about.
  const snugness = recipe.difficulty === "hard" || recipe.difficulty === "expert" ? -0.25 : 0.25;
  const wall: number[][] = [];
  for (;;) {
    budget.check();
    const adjoining = offers.filter(({ rim }) => wall.length === 0 || rim.some((cell) => shapeAt.has(cell)));
    const next = leastBy(adjoining, random, ({ rim }) => rim.filter((cell) => !shapeAt.has(cell)).length * snugness);
    if (!next) return wall;
    if (wall.length > 0 && breachesWith(next.cells) > breachesWith([])) {
      offers = offers.filter((offer) => offer !== next);
      continue;
    }
    wall.push(next.cells);
    for (const cell of next.cells) shapeAt.set(cell, next.shape);
    offers = offers.filter(
      ({ cells, shape, rim }) =>
        !cells.some((cell) => shapeAt.has(cell)) &&
        !rim.some((cell) => shapeAt.get(cell) === shape) &&
        !fillsBlock(cells),
    );
  }
}

const MOST_CUTS_TRIED = 2000;

/** Some cells cut into tetrominoes, no two of one shape side by side. */
function cutIntoTetrominoes({ grid, random, budget }: Setter, cells: readonly number[]): number[][] | undefined {
  const all = polyominoes(grid, 4, (cell) => cells.includes(cell), Number.POSITIVE_INFINITY) ?? [];
  let left = MOST_CUTS_TRIED;
  const cut = (rest: readonly number[], offers: readonly number[][]): number[][] | undefined => {
    budget.check();
    const covers = rest.map((cell) => offers.filter((piece) => piece.includes(cell)));
    const fewest = leastBy(covers, random, ({ length }) => length);
    if (!fewest) return [];
    for (const piece of left-- > 0 ? fewest : []) {
      const [rim, shape] = [piece.flatMap((cell) => grid.neighbours(cell)), freeShapeKey(grid, piece)];
      const suits = (other: number[]): boolean =>
        !other.some((cell) => piece.includes(cell)) &&
        !(other.some((cell) => rim.includes(cell)) && freeShapeKey(grid, other) === shape);
      const others = cut(
        rest.filter((cell) => !piece.includes(cell)),
        offers.filter(suits),
      );
      if (others) return [piece, ...others];
    }
    return undefined;
  };
  return cut(cells, random.shuffled(all));
}

export const areasRoundTetrominoes: Design = {
  home: "lits",
  needs: ["tetrominoes"],
  *start(setter, blank) {
    const wall = wallOfTetrominoes(setter, blank);
    if (wall.length === 0) return undefined;
    const shaded = new Set(wall.flat());
    const sketch = draftWith(blank, (cell) => shaded.has(cell));
    return yield* approved(setter, withAreas(sketch, grownFrom(setter, wall, unevenly(setter.random))));
  },
  round(setter, draft) {
    const wall = cutIntoTetrominoes(
      setter,
      setter.grid.points.filter((cell) => marksOf(draft)[cell] === YES),
    );
    return wall?.length ? withAreas(draft, grownFrom(setter, wall, unevenly(setter.random))) : undefined;
  },
  vary: redivided,
  dullness: oddAreas,
};

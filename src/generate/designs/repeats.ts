// A number in every cell, of which only those that are shaded repeat another in their row or column.
import { range } from "../../base/lists.ts";
import type { Grid } from "../../grid/grid.ts";
import { YES } from "../../puzzle/marks.ts";
import { solvedAtRandom } from "../layout.ts";
import type { Draft, Setter } from "../setter.ts";
import { type Design, done, draftWith, marksOf, withTokens } from "./design.ts";
import { Matching } from "./matching.ts";
import { leastBy } from "./parts.ts";

const inLineWith = (grid: Grid, cell: number): number[] =>
  [...grid.rows[grid.row(cell)], ...grid.columns[grid.column(cell)]].filter((other) => other !== cell);

/** No number can forbid a shaded cell, so the solution must leave no room for one more. */
function saturated(setter: Setter, start: Draft, cells = setter.grid.points): Draft {
  return setter.random.shuffled(cells).reduce((draft, cell) => {
    setter.budget.check();
    const fuller = draftWith(draft.puzzle, (other) => other === cell || marksOf(draft)[other] === YES);
    return setter.keeping(fuller, fuller.puzzle) ?? draft;
  }, start);
}

/** A random Latin rectangle. Each of its long lines is a matching of its cells with the numbers. */
function latinNumbers({ grid, random, budget }: Setter): number[] {
  const numbers = grid.points.map(() => 0);
  const isNew = (number: number, cell: number): boolean =>
    inLineWith(grid, cell).every((other) => numbers[other] !== number);
  for (const line of grid.width >= grid.height ? grid.rows : grid.columns) {
    budget.check();
    const matching = new Matching(random, () => range(line.length).map((i) => i + 1));
    for (const cell of line) matching.place(cell, isNew);
    for (const [number, cell] of matching.holders) numbers[cell] = number;
  }
  return numbers;
}

/** A shaded cell takes a number that stays in its row or column, and an unshaded one a number that does not. */
function numberFor(
  { grid, random }: Setter,
  draft: Draft,
  numbers: readonly number[],
  cell: number,
): number | undefined {
  const isShaded = (each: number): boolean => marksOf(draft)[each] === YES;
  const staying = inLineWith(grid, cell).filter((other) => !isShaded(other) && numbers[other] > 0);
  // Repeats that lie close together are where a solver begins.
  const gapTo = (other: number): number =>
    Math.abs(grid.row(other) - grid.row(cell) + grid.column(other) - grid.column(cell));
  if (isShaded(cell)) return numbers[leastBy(staying, random, (other) => gapTo(other) / 8) ?? cell];
  const free = range(Math.max(grid.height, grid.width)).filter((i) =>
    staying.every((other) => numbers[other] !== i + 1),
  );
  return free.length > 0 ? random.pick(free) + 1 : undefined;
}

export const repeatedNumbers: Design = {
  home: "hitori",
  needs: ["no-repeats"],
  lays: ["number"],
  taste: { fullness: 0.3 },
  *start(setter, blank) {
    const sparse = yield* solvedAtRandom(setter, blank);
    if (!sparse) return undefined;
    const [draft, numbers] = [saturated(setter, sparse), latinNumbers(setter)];
    return withTokens(
      draft,
      (cell) => (marksOf(draft)[cell] === YES && numberFor(setter, draft, numbers, cell)) || numbers[cell],
    );
  },
  vary(setter, start, near) {
    const draft = saturated(setter, start, [near]);
    const { grid, random } = setter;
    const { tokens } = draft.puzzle;
    const shaded = [near, ...random.shuffled(grid.neighbours(near))].find((each) => marksOf(draft)[each] === YES);
    const cell = (random.chance(0.7) ? shaded : undefined) ?? near;
    const number = numberFor(setter, draft, tokens.map(Number), cell);
    return done(number ? withTokens(draft, (other) => (other === cell ? number : tokens[other])) : undefined);
  },
};

// A search that sees only cells refutes a mass one shape at a time. With a variable for the size of each cell's mass it
// can do the sums that a person does.
import { shading } from "../../../answers/shading.ts";
import { numbersIn } from "../../../clues/parts.ts";
import type { Grid } from "../../../grid/grid.ts";
import { Amount, amountOf } from "../../../language/encode/amount.ts";
import { sum } from "../../../language/encode/arithmetic.ts";
import { Gates } from "../../../language/encode/gates.ts";
import { GroupTotals } from "../../../model/group-totals.ts";
import type { Model } from "../../../model/model.ts";
import type { Lemma } from "../../../rules/tuning.ts";
import { type Lit, not, TRUE } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";

/** Each size takes a variable for every cell. */
const MOST_VARIABLES = 30_000;
const LARGEST_SUM = 60;

interface Masses {
  readonly grid: Grid;
  readonly shaded: readonly Lit[];
  readonly sizes: GroupTotals;
}

/** Every clause on it is true if it means that two cells beside a circle lie in one mass, of `most` cells at most. */
function sameMass(model: Model, { grid, shaded, sizes }: Masses, cells: readonly [number, number], most: number): Lit {
  const same = model.bool();
  for (let size = 1; size <= most; size++)
    for (const [one, other] of [cells, cells.toReversed()])
      model.clause([not(same), not(sizes.atLeast(one, size)), sizes.atLeast(other, size)]);
  for (const between of grid.neighbours(cells[0]).filter((cell) => grid.edgeBetween(cell, cells[1]) >= 0))
    model.clause([same, ...[between, ...cells].map((cell) => not(shaded[cell]))]);
  return same;
}

function addUp(gates: Gates, masses: Masses, circle: number, total: number): void {
  const { model } = gates;
  const { grid, shaded, sizes } = masses;
  const beside = grid.neighbours(circle).filter((cell) => !model.isFalse(shaded[cell]));
  const parts = beside.map((cell, i) => {
    model.equal(shaded[cell], sizes.atLeast(cell, 1));
    model.forbid([sizes.atLeast(cell, total + 1)]);
    const isCounted = model.or(beside.slice(0, i).map((earlier) => sameMass(model, masses, [earlier, cell], total)));
    const atLeast = (size: number): Lit => gates.both(not(isCounted), sizes.atLeast(cell, size));
    return new Amount(gates, 0, total, TRUE, { atLeast });
  });
  const found = amountOf(gates, sum(gates, parts));
  model.require(found.atLeast(total));
  model.forbid([found.atLeast(total + 1)]);
}

export const massSizes: Lemma = {
  needs: ["circles", "mass-sum"].map((id) => ruleOf("kurotto", id)),
  encode(puzzle, model) {
    const { grid } = puzzle;
    model.onceHard(() => {
      const largest = Math.min(LARGEST_SUM, MOST_VARIABLES / grid.size);
      const clues = [...numbersIn(puzzle)].filter(([, total]) => total > 0 && total <= largest);
      if (clues.length === 0) return;
      const [shaded, gates] = [model.get(shading), new Gates(model)];
      const link = grid.edges.map(([from, to]) => gates.both(shaded[from], shaded[to]));
      const weights = shaded.map((lit) => [{ lit, weight: 1 }]);
      const masses = { grid, shaded, sizes: new GroupTotals(model, grid, link, weights) };
      for (const [circle, total] of clues) addUp(gates, masses, circle, total);
    });
  },
};

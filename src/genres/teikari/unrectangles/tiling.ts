import { type StepLines, type Tile, Tiling } from "../../../answers/step-lines.ts";
import { OutOfBudget } from "../../../base/budget.ts";
import { range } from "../../../base/lists.ts";
import { rimOf } from "../../../grid/plane.ts";
import type { Steps } from "../../../grid/steps.ts";
import { type Claim, claimantsOf, noSpotShared } from "../../../model/exclusions.ts";
import type { Model } from "../../../model/model.ts";
import type { Lit } from "../../../sat/literal.ts";
import { type Trapezoid, trapezoidsAround } from "./trapezoids.ts";

/** Limits on the number of candidates and on the sum of the tiles' sizes, which keep memory under a gigabyte. */
const MOST_CANDIDATES = 1_000_000;
const MOST_CELLS = 6_000_000;

/** Hints go through the tiles of a clue, and of another cell only if they are few. */
const MOST_TILES_TRIED = 24;

/** `kind` is the cell that it is built around. */
export type Candidate = Trapezoid & { readonly kind: number };

/** The trapezoids that hold one of the `homes` and touch no other, of the size that it maps to if there is one. */
export function candidatesFor(
  model: Model,
  { grid }: Steps,
  homes: ReadonlyMap<number, number | undefined>,
): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [home, wanted] of homes) {
    const search = { home, size: wanted, avoids: (cell: number) => homes.has(cell), tick: () => model.tick() };
    trapezoidsAround(grid, search, ({ corners, size, cells }) => {
      if (candidates.length === MOST_CANDIDATES) throw new OutOfBudget("memory");
      candidates.push({ corners, size, cells, kind: home });
    });
  }
  return candidates;
}

const NOBODY = -1;
const SEVERAL = -2;

/** Leaves out each candidate with a stretch of side along which no other could lie. */
export function withNeighbours(model: Model, steps: Steps, candidates: readonly Candidate[]): readonly Candidate[] {
  // The slanted sides alone rule out most, at a fraction of the cost.
  const slantsMatched = matched(model, steps, candidates, ({ corners }) => steps.banksAlong(corners[0], corners[1]));
  return matched(model, steps, slantsMatched, ({ corners }) => steps.banksInside(corners));
}

/** Those left after dropping, again and again, each with a bank across from which lies none of another kind. */
function matched(
  model: Model,
  steps: Steps,
  candidates: readonly Candidate[],
  banksOf: (candidate: Candidate) => number[],
): readonly Candidate[] {
  const banks = candidates.map((candidate) => {
    model.tick();
    return banksOf(candidate);
  });
  const rim = steps.banksInside(rimOf(steps.dots));
  const kinds = new Int32Array(2 * steps.edges.length);
  let kept = range(candidates.length);
  for (let before = -1; kept.length !== before; ) {
    before = kept.length;
    kinds.fill(NOBODY);
    for (const bank of rim) kinds[bank ^ 1] = SEVERAL;
    for (const i of kept) {
      model.tick();
      const { kind } = candidates[i];
      for (const bank of banks[i]) kinds[bank] = kinds[bank] === NOBODY || kinds[bank] === kind ? kind : SEVERAL;
    }
    kept = kept.filter((i) =>
      banks[i].every((bank) => kinds[bank ^ 1] !== NOBODY && kinds[bank ^ 1] !== candidates[i].kind),
    );
  }
  return kept.map((i) => candidates[i]);
}

/**
 * Trapezoids as tiles. A sliver between two slanted lines would have two slanted sides, so a cell is cut at most
 * once. It therefore has two spots: a tile takes both, or the one for the bank on which its slanted side lies.
 */
export class TrapezoidTiling extends Tiling {
  override readonly tiles: readonly (Tile & { readonly size: number })[];
  private readonly claims: Claim[];
  private readonly claimants: Lit[][];

  constructor(model: Model, lines: StepLines, candidates: readonly Candidate[]) {
    if (candidates.reduce((sum, { size }) => sum + size, 0) > MOST_CELLS) throw new OutOfBudget("memory");
    const tiles = candidates.map(({ corners, kind, size }) => ({ corners, kind, size, used: model.bool() }));
    super(model, lines, tiles);
    this.tiles = tiles;
    this.claims = candidates.map(({ corners, cells }, i) => {
      model.tick();
      const { whole, cut } = cells();
      const spots = cut.map((cell) => 2 * cell + (corners[0] < corners[1] ? 0 : 1));
      for (const cell of whole) spots.push(2 * cell, 2 * cell + 1);
      return { lit: tiles[i].used, spots };
    });
    this.claimants = claimantsOf(model, this.claims, 2 * lines.steps.grid.size);
  }

  noOverlap(): void {
    noSpotShared(this.model, this.claims, this.claimants);
  }

  covered(cell: number, isClue: boolean): void {
    const isListed = isClue || [0, 1].some((spot) => this.claimants[2 * cell + spot].length <= MOST_TILES_TRIED);
    if (isListed) this.model.note(() => ({ kind: "choice", lits: this.claimants[2 * cell] }));
    this.model.clause(this.claimants[2 * cell]);
    this.model.clause(this.claimants[2 * cell + 1]);
  }
}

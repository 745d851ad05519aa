import type { Grid } from "../../../grid/grid.ts";
import { DIRECTIONS } from "../../../grid/lattice.ts";
import type { Model } from "../../../model/model.ts";
import { sumBetween } from "../../../model/sums.ts";
import type { Lit } from "../../../sat/literal.ts";
import { spannedWithin } from "./spanning.ts";

const LARGEST_SHARE = 1 / 3;

/**
 * Follows from Nurikabe's rules, given the size of every island by its clue's cell. Where the islands leave few
 * cells, the sea's size says more than theirs. Elsewhere it only costs time.
 */
export function boundSmallSea(
  model: Model,
  grid: Grid,
  shaded: readonly Lit[],
  sizes: ReadonlyMap<number, number>,
  sea: number,
): void {
  if (sea > LARGEST_SHARE * grid.size) return;
  const terms = shaded.map((lit) => ({ lit, weight: 1 }));
  sumBetween(model, terms, sea, sea);
  if (sea <= 0) return;
  const tooLarge = [...sizes].map(([clue, size]) => grid.within(clue, size, () => true).slice(0, size + 1));
  // No island can hold the whole of one of these, so the sea has to get to each.
  const stops = [...tooLarge, ...waysAlongRim(grid, [...sizes.keys()])].sort((a, b) => a.length - b.length);
  for (const stop of stops) model.clause(stop.map((cell) => shaded[cell]));
  spannedWithin(model, grid, shaded, sea, stops);
}

/** From each clue to the nearest side, along the rim, and in again to the next clue. */
function waysAlongRim(grid: Grid, clues: readonly number[]): number[][] {
  if (clues.length < 2) return [];
  const { rows, columns, width, height } = grid;
  const rim = [rows[0], columns[width - 1], rows[height - 1].toReversed(), columns[0].toReversed()].flat();
  const exits = clues
    .map((clue) => {
      const [ray] = DIRECTIONS.map((direction) => grid.ray(clue, direction)).sort((a, b) => a.length - b.length);
      return { cells: [clue, ...ray], at: rim.indexOf(ray.at(-1) ?? clue) };
    })
    .sort((a, b) => a.at - b.at);
  return exits.map(({ cells, at }, i) => {
    const next = exits[(i + 1) % exits.length];
    const along = i + 1 < exits.length ? rim.slice(at, next.at) : [...rim.slice(at), ...rim.slice(0, next.at)];
    return [...new Set([...cells, ...along, ...next.cells])];
  });
}

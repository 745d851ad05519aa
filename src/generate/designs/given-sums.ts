// What the sums of a half-drawn crossword settle, once each is given a run of some length.
import { range } from "../../base/lists.ts";
import type { Random } from "../../base/random.ts";
import { partsAt } from "../../clues/parts.ts";
import { EAST, SOUTH } from "../../grid/lattice.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";

export interface Outline {
  readonly black: ReadonlySet<number>;
  /** The cells of those runs. */
  readonly white: ReadonlySet<number>;
}

const WAYS = [
  ["down", SOUTH],
  ["across", EAST],
] as const;

const canAddUpTo = (sum: number, length: number): boolean =>
  length * (length + 1) <= 2 * sum && 2 * sum <= length * (19 - length);

/** With `isWhole`, every run goes on to the next clue. Undefined if the lengths that were drawn do not go together. */
export function outlineOf(draft: Puzzle, isWhole: boolean, random: Random): Outline | undefined {
  const { grid, attached } = draft;
  const black = new Set([...grid.points.filter((cell) => draft.hasClue(cell)), ...(attached.places ?? [])]);
  const white = new Set<number>();
  const clues = [...black].flatMap((cell) =>
    WAYS.map(([part, way]) => ({ sum: partsAt(draft, cell)[part], ray: grid.ray(cell, way) })),
  );
  // A clue without a sum has no run beside it.
  for (const { sum, ray } of isWhole ? [] : clues) if (sum === undefined && ray.length > 0) black.add(ray[0]);
  for (const { sum, ray } of random.shuffled(clues)) {
    if (typeof sum !== "number") continue;
    const end = ray.findIndex((cell) => black.has(cell));
    const room = end < 0 ? ray.length : end;
    const lengths = range(room + 1).filter(
      (length) => canAddUpTo(sum, length) && (length === room || (!isWhole && length > 1 && !white.has(ray[length]))),
    );
    if (lengths.length === 0) return undefined;
    const length =
      lengths.includes(end) && random.chance(0.9) ? end : Math.min(random.pick(lengths), random.pick(lengths));
    for (const cell of ray.slice(0, length)) white.add(cell);
    if (length < ray.length) black.add(ray[length]);
  }
  return { black, white };
}

import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Pattern } from "../rules/tuning.ts";

/** Filled as the shipped genres are compiled. Strategies are made before that, and look here only when they are used. */
export const SHIPPED = new Map<string, Genre>();

export function shipped(id: string): Genre {
  const genre = SHIPPED.get(id);
  if (!genre) throw new Error(`no genre ${id} is shipped`);
  return genre;
}

/** Any rule that demands what this one of a shipped genre does. */
export const ruleOf =
  (genreId: string, ruleId: string): Pattern =>
  () => {
    const genre = shipped(genreId);
    const rule = genre.rules.find(({ id }) => id === ruleId);
    if (!rule) throw new Error(`${genreId} has no rule ${ruleId}`);
    return { genre, rule };
  };

/** The cells that hold the kinds of token that a shipped genre has under these names. */
export const cellsWithKinds = (puzzle: Puzzle, genreId: string, names: readonly string[]): number[] =>
  shipped(genreId).grid.flatMap((kind) => (names.includes(kind.name ?? "") ? [...puzzle.clues(kind).keys()] : []));

// Small puzzles of any genre, made from what its clues say of themselves. They need not have a solution.
import { InputError } from "../base/errors.ts";
import type { Random } from "../base/random.ts";
import { fileOf } from "../formats/write.ts";
import type { Grid } from "../grid/grid.ts";
import { fieldOf } from "../notation/data.ts";
import type { MappingField } from "../notation/field.ts";
import { cluesOf, keyClue } from "../puzzle/clues.ts";
import type { ClueKey, Genre } from "../puzzle/genre.ts";
import { Puzzle } from "../puzzle/puzzle.ts";
import { readClues } from "../puzzle/read.ts";

/** Undefined for what no file could hold. */
export function unlessRefused<Result>(make: () => Result): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const isWritable = ({ keys = [] }: Genre): boolean => keys.every(({ write }) => write);

/** The rules may count on whatever the reader of files refuses. */
export const ifLegal = (puzzle: Puzzle): Puzzle | undefined =>
  unlessRefused(() => {
    const { genre } = puzzle;
    const read = isWritable(genre) ? readClues(genre, fieldOf(fileOf(puzzle)) as MappingField) : puzzle;
    genre.vet?.(read);
    for (const layer of genre.answer) layer.values?.(read);
    return read;
  });

function startOf(key: ClueKey, puzzle: Puzzle, random: Random): unknown {
  const read = (file: object): unknown => key.read(fieldOf(file) as MappingField, puzzle);
  // The usual settings are too large for these grids.
  if (key.editing?.kind === "number" && random.chance(0.8))
    return read({ [key.keys[0]]: key.editing.least + random.pick([0, 0, 1, 1, 2, 3]) });
  return key.setting ? key.setting.start(puzzle, random) : read({});
}

/** Its cells are empty, and its keys hold what a new puzzle starts with. */
export const blankPuzzle = (genre: Genre, grid: Grid, random: Random): Puzzle | undefined =>
  unlessRefused(() =>
    ifLegal(
      (genre.keys ?? []).reduce(
        (puzzle, key) => puzzle.with(key, startOf(key, puzzle, random)),
        Puzzle.of(genre, grid),
      ),
    ),
  );

/** With one clue more or fewer, or a key that is a little different. */
export function varied(puzzle: Puzzle, random: Random): Puzzle | undefined {
  const { genre, grid } = puzzle;
  const [clues, cell] = [cluesOf(puzzle), random.pick(grid.points)];
  if (random.chance(clues.length / grid.size)) return ifLegal(random.pick(clues).removeFrom(puzzle));
  const kinds = genre.grid.filter(({ samples }) => samples?.length > 0);
  const addToken = (): Puzzle => puzzle.withToken(cell, random.pick(random.pick(kinds).samples));
  const changes = (genre.keys ?? []).map((key) => (): Puzzle | undefined => {
    const value = puzzle.get(key);
    const offers = key.setting?.offers?.(value, puzzle, random).flat() ?? [];
    if (offers.length > 0) return keyClue(key, random.pick(offers)).addTo(puzzle);
    return puzzle.with(key, key.setting?.vary?.(value, puzzle, cell, random) ?? startOf(key, puzzle, random));
  });
  const all = [...(kinds.length > 0 ? [addToken, addToken] : []), ...changes];
  const changed = all.length > 0 ? unlessRefused(random.pick(all)) : undefined;
  return changed && ifLegal(changed);
}

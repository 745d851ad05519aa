// Properties of a region other than its shape: its size, its numbers and its place in the grid.

import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { number } from "../../../clues/tokens.ts";
import type { Grid } from "../../../grid/grid.ts";
import { degreesOf } from "../../../grid/shape-tests.ts";
import { both, clue, given, tip, without } from "../../../language/shapes/features.ts";
import { type Consequence, counting, none, type Property, some } from "../../../language/shapes/property.ts";

function sized(name: string, phrase: string, test: (size: number) => boolean, hints: Partial<Property> = {}): Property {
  return { name, phrase, holds: (_, cells) => test(cells.length), bySize: test, ...hints };
}

function isPrime(size: number): boolean {
  for (let factor = 2; factor * factor <= size; factor++) if (size % factor === 0) return false;
  return size > 1;
}

const anyCell = given(() => true);

export const odd = sized("odd", "has an odd size", (size) => size % 2 === 1);
export const even = sized("even", "has an even size", (size) => size % 2 === 0);
export const prime = sized("prime", "has a prime size", isPrime);

export const multipleOf = (factor: number): Property =>
  sized(`multiple-of-${factor}`, `has a size that ${factor} divides`, (size) => size % factor === 0);

export const ofSize = (wanted: number): Property =>
  sized(`size-${wanted}`, `has exactly ${counted(wanted, "cell")}`, (size) => size === wanted, {
    ifSo: [counting(anyCell, 0, wanted)],
  });

export const minSize = (least: number): Property =>
  sized(`min-size-${least}`, `has at least ${counted(least, "cell")}`, (size) => size >= least, {
    lasting: true,
    ifNot: [counting(anyCell, 0, least - 1)],
  });

export const maxSize = (most: number): Property =>
  sized(`max-size-${most}`, `has at most ${counted(most, "cell")}`, (size) => size <= most, {
    lasting: false,
    ifSo: [counting(anyCell, 0, most)],
  });

/** A region with a number lies within that number's reach. */
const nearNumber: Consequence = ({ puzzle, model, sizes }, bound) =>
  model.shortcut(() => {
    const { grid } = puzzle;
    if (grid.points.some((cell) => puzzle.hasClue(cell) !== puzzle.clues(number).has(cell))) return;
    const { bySize, unlisted } = sizes;
    const clues = [...numbersIn(puzzle)];
    for (const cell of grid.points) model.forbid([bound[cell], unlisted[cell]]);
    for (const [size, label] of bySize) {
      const sources = clues.filter(([, value]) => value === size).map(([cell]) => cell);
      const reached = new Set(
        sources.flatMap((cell) => {
          model.tick();
          return grid.within(cell, size - 1, (next) => !model.isFalse(label[next]));
        }),
      );
      for (const cell of grid.points) if (!reached.has(cell)) model.forbid([bound[cell], label[cell]]);
    }
  });

function numbers(name: string, phrase: string, least: number, most: number): Property {
  const unbounded = most === Number.POSITIVE_INFINITY;
  return {
    name,
    phrase,
    holds(puzzle, cells) {
      const count = cells.filter((cell) => puzzle.hasClue(cell)).length;
      return least <= count && count <= most;
    },
    lasting: unbounded ? true : least === 0 ? false : undefined,
    ifSo: [counting(clue, least, most), ...(least > 0 ? [nearNumber] : [])],
    ifNot: unbounded ? [counting(clue, 0, least - 1)] : least === 0 ? [counting(clue, most + 1), nearNumber] : [],
  };
}

export const numbered = numbers("numbered", "has a number", 1, Number.POSITIVE_INFINITY);
export const clues = (count: number): Property =>
  numbers(`clues-${count}`, `has exactly ${counted(count, "number")}`, count, count);
export const minClues = (least: number): Property =>
  numbers(`min-clues-${least}`, `has at least ${counted(least, "number")}`, least, Number.POSITIVE_INFINITY);
export const maxClues = (most: number): Property =>
  numbers(`max-clues-${most}`, `has at most ${counted(most, "number")}`, 0, most);

function clueAt(name: string, phrase: string, atEnd: boolean): Property {
  const feature = both(clue, atEnd ? tip : without(tip));
  return {
    name,
    phrase,
    holds: (puzzle, cells) =>
      degreesOf(puzzle.grid, cells).some((degree, i) => puzzle.hasClue(cells[i]) && degree < 2 === atEnd),
    lasting: atEnd ? undefined : true,
    ifSo: [some(feature), nearNumber],
    ifNot: [none(feature)],
  };
}

export const endClue = clueAt("end-clue", "has a number in a cell beside at most one of its others", true);
export const innerClue = clueAt("inner-clue", "has a number in a cell beside two or more of its others", false);

function reaching(name: string, phrase: string, test: (grid: Grid, cell: number) => boolean): Property {
  const feature = given(({ grid }, cell) => test(grid, cell));
  return {
    name,
    phrase,
    holds: ({ grid }, cells) => cells.some((cell) => test(grid, cell)),
    lasting: true,
    ifSo: [some(feature)],
    ifNot: [none(feature)],
  };
}

export const onRim = reaching("on-rim", "has a cell on the rim", (grid, cell) => grid.onRim(cell));
export const offRim = reaching("off-rim", "has a cell away from the rim", (grid, cell) => !grid.onRim(cell));

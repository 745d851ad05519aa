// Marks between two neighbouring places. A place is a cell, or `grid.size` plus the index of a place outside the grid.

import { range } from "../base/lists.ts";
import { quoted } from "../base/words.ts";
import { type Grid, SIDES, type Side } from "../grid/grid.ts";
import { asText, type Field, reject, wholeNumber } from "../notation/field.ts";
import { plainText } from "../notation/spelling.ts";
import { spotOfCell } from "../puzzle/clues.ts";
import { type Figure, PAIR_MARKS } from "../puzzle/figure.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue, Spot } from "../puzzle/recipe.ts";
import type { Pair } from "./edge-clues.ts";
import { outsideSpot } from "./outside.ts";
import { listAt, readPoint } from "./read-lists.ts";
import { listUnder } from "./relations.ts";

export interface MarkedPair {
  readonly cells: Pair;
  readonly value?: number;
}

export type PairKey = ClueKey<readonly MarkedPair[]>;

/** The number of a place outside the grid, or -1 if its side is shorter. */
export function placeOutside(grid: Grid, side: Side, index: number): number {
  if (index < 0 || index >= grid.placesOn(side)) return -1;
  return SIDES.slice(0, SIDES.indexOf(side)).reduce((sum, before) => sum + grid.placesOn(before), grid.size + index);
}

export function sideAndIndex(grid: Grid, place: number): [Side, number] {
  const side = SIDES.findLast((each) => placeOutside(grid, each, 0) <= place) ?? "top";
  return [side, place - placeOutside(grid, side, 0)];
}

function nameOf(grid: Grid, place: number): string {
  const [side, index] = sideAndIndex(grid, place);
  return place < grid.size ? grid.name(place) : `${side}:${index + 1}`;
}

const spotAt = (grid: Grid, place: number): Spot =>
  place < grid.size ? spotOfCell(grid, place) : outsideSpot(grid, ...sideAndIndex(grid, place));

export function middleOfPair(grid: Grid, cells: Pair): Spot {
  const [from, to] = cells.map((place) => spotAt(grid, place));
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

export const pairId = (cells: Pair): string => `${Math.min(...cells)} ${Math.max(...cells)}`;

export function neighbouringPlaces(grid: Grid, outside: boolean): Pair[] {
  const around = SIDES.flatMap((side) =>
    range(outside ? grid.placesOn(side) : 0).flatMap((index): Pair[] => {
      const place = placeOutside(grid, side, index);
      const [cell] = grid.lineFrom(side, index);
      const inward: Pair = side === "top" || side === "left" ? [place, cell] : [cell, place];
      return index > 0 ? [[place - 1, place], inward] : [inward];
    }),
  );
  return [...grid.edges, ...around];
}

export const pairText = (grid: Grid, { cells, value }: MarkedPair): string =>
  cells.map((place) => nameOf(grid, place)).join(" ") + (value === undefined ? "" : `=${value}`);

/** All of a genre's keys of pairs. They share the room between two places. */
export const pairKeys = ({ genre }: Puzzle): PairKey[] =>
  (genre.keys ?? []).filter(({ editing }) => editing?.kind === "pairs") as PairKey[];

function readPlace(item: Field, grid: Grid, name: string, outside: boolean): number {
  const [word, count] = name.toLowerCase().split(":");
  if (count === undefined) return readPoint(item, grid, name);
  if (!outside) reject(item, `${quoted(name)} lies outside the grid, and these pairs are of cells.`);
  const side = SIDES.find((each) => each === word);
  if (!side) reject(item, `${quoted(name)} should begin with top, bottom, left or right.`);
  const place = placeOutside(grid, side, Number(count) - 1);
  return place >= 0
    ? place
    : reject(item, `${quoted(name)} is not one of ${side}:1 to ${side}:${grid.placesOn(side)}.`);
}

/** `look` is one of `PAIR_MARKS`, or else a short text. */
export function markedPairs(key: string, look: string, { outside = false, numbered = false } = {}): PairKey {
  const example = `r1c1 r1c2${numbered ? "=5" : ""}`;
  const mark = PAIR_MARKS.find((each) => each === look);
  const clueOf = (grid: Grid, pair: MarkedPair): Clue<readonly MarkedPair[]> => {
    const isHere = ({ cells }: MarkedPair): boolean => pairId(cells) === pairId(pair.cells);
    const beyond = pair.cells.filter((place) => place >= grid.size).map((place) => nameOf(grid, place));
    return {
      name: `the ${look} at ${pairText(grid, pair)}`,
      at: { cells: pair.cells.filter((place) => place < grid.size), clues: beyond },
      spot: middleOfPair(grid, pair.cells),
      addTo: (pairs) => (pairs.some(isHere) ? undefined : [...pairs, pair]),
      removeFrom: (pairs) => pairs.filter((other) => !isHere(other)),
    };
  };
  return {
    keys: [key],
    syntax: `optional: a list of neighbouring ${outside ? "places" : "cells"}, such as [${example}${outside ? ", top:1 r1c1" : ""}]`,
    read(file, { grid }) {
      const free = new Map(neighbouringPlaces(grid, outside).map((cells) => [pairId(cells), true]));
      return listAt(file, key, `[${example}]`).map((item) => {
        const { text } = asText(item);
        const [, first, second, told] =
          /^(\w+(?::\d+)?)(?:\s*[|-]\s*|\s+)(\w+(?::\d+)?)(?:\s*=\s*(\S+))?$/.exec(plainText(text).trim()) ?? [];
        if (!first || (told && !numbered)) reject(item, `${quoted(text)} should look like ${example}.`);
        const cells: Pair = [readPlace(item, grid, first, outside), readPlace(item, grid, second, outside)];
        const isFree = free.get(pairId(cells));
        if (!isFree) reject(item, `${first} and ${second} ${isFree === false ? "stand twice" : "are not adjacent"}.`);
        free.set(pairId(cells), false);
        if (!told) return { cells };
        return { cells, value: wholeNumber(told) ?? reject(item, `${quoted(told)} is not a whole number.`) };
      });
    },
    write: (pairs, { grid }) =>
      listUnder(
        key,
        pairs.map((pair) => pairText(grid, pair)),
      ),
    figures: (pairs, { grid }) =>
      pairs.map(
        ({ cells, value }): Figure => ({
          shape: "pair",
          spot: middleOfPair(grid, cells),
          mark,
          text: `${mark ? "" : look}${value ?? ""}`,
        }),
      ),
    editing: { kind: "pairs", outside, numbered },
    setting: {
      start: () => [],
      clues: (pairs, { grid }) => pairs.map((pair) => clueOf(grid, pair)),
      offers(_, puzzle) {
        const { grid } = puzzle;
        const taken = new Set(pairKeys(puzzle).flatMap((each) => puzzle.get(each).map(({ cells }) => pairId(cells))));
        // Enough for the sum of two of a grid's numbers.
        const values = range(2 * Math.min(20, Math.max(9, grid.width)) + 1);
        return neighbouringPlaces(grid, outside)
          .filter((cells) => !taken.has(pairId(cells)))
          .map((cells) =>
            (numbered ? values.map((value) => ({ cells, value })) : [{ cells }]).map((pair) => clueOf(grid, pair)),
          );
      },
    },
  };
}

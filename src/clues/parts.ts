// What stands at a place: in a cell, or outside the grid, whose places are numbered on from the cells.
import type { ClueKey, ClueParts } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type OutsidePlace, tokenAt as outsideToken } from "./outside.ts";

const NOTHING: ClueParts = {};
const inCells = new WeakMap<Puzzle, ReadonlyMap<number, ClueParts>>();

function partsInCells(puzzle: Puzzle): ReadonlyMap<number, ClueParts> {
  const known = inCells.get(puzzle);
  if (known) return known;
  const all = new Map<number, ClueParts>();
  for (const kind of puzzle.genre.grid) {
    for (const [cell, value] of kind.parts ? puzzle.clues(kind) : []) all.set(cell, kind.parts?.of(value) ?? NOTHING);
  }
  inCells.set(puzzle, all);
  return all;
}

export function outsideAt(puzzle: Puzzle, place: number): OutsidePlace | undefined {
  const key = puzzle.genre.keys?.find(({ editing }) => editing?.kind === "outside");
  return key && puzzle.get(key as ClueKey<readonly OutsidePlace[]>)[place - puzzle.grid.size];
}

export function tokenAt(puzzle: Puzzle, place: number): string | undefined {
  if (place < puzzle.grid.size) return puzzle.hasClue(place) ? puzzle.tokens[place] : undefined;
  const outside = outsideAt(puzzle, place);
  return outside && outsideToken(outside);
}

export function partsAt(puzzle: Puzzle, place: number): ClueParts {
  if (place < puzzle.grid.size) return (puzzle.hasClue(place) && partsInCells(puzzle).get(place)) || NOTHING;
  const outside = outsideAt(puzzle, place);
  return outside?.clue === undefined ? (outside?.parts ?? NOTHING) : { ...outside.parts, number: outside.clue };
}

/** The cells whose tokens have a number under this name, of whatever kind they are, in reading order. */
export function numbersIn(puzzle: Puzzle, part = "number"): Map<number, number> {
  const found = [...partsInCells(puzzle)].flatMap(([cell, { [part]: value }]) =>
    typeof value === "number" ? [[cell, value] as const] : [],
  );
  return new Map(found.sort(([a], [b]) => a - b));
}

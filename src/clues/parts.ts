// What stands at a place: in a cell, or outside the grid, whose places are numbered on from the cells.
import type { ClueKey, ClueParts } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type OutsidePlace, tokenAt as outsideToken } from "./outside.ts";

const NOTHING: ClueParts = {};
const inCells = new WeakMap<Puzzle, readonly ClueParts[]>();
let latest: { puzzle: Puzzle; parts: readonly ClueParts[] } | undefined;

function readParts(puzzle: Puzzle): ClueParts[] {
  const all = puzzle.tokens.map(() => NOTHING);
  for (const kind of puzzle.genre.grid)
    if (kind.parts)
      puzzle.clues(kind).forEach((value, cell) => {
        all[cell] = kind.parts?.of(value) ?? NOTHING;
      });
  inCells.set(puzzle, all);
  return all;
}

/** By cell. */
function partsInCells(puzzle: Puzzle): readonly ClueParts[] {
  if (latest?.puzzle !== puzzle) latest = { puzzle, parts: inCells.get(puzzle) ?? readParts(puzzle) };
  return latest.parts;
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
  if (place < puzzle.grid.size) return partsInCells(puzzle)[place] ?? NOTHING;
  const outside = outsideAt(puzzle, place);
  return outside?.clue === undefined ? (outside?.parts ?? NOTHING) : { ...outside.parts, number: outside.clue };
}

/** The cells whose tokens have a number under this name, of whatever kind they are, in reading order. */
export function numbersIn(puzzle: Puzzle, part = "number"): Map<number, number> {
  const [parts, found] = [partsInCells(puzzle), new Map<number, number>()];
  for (let cell = 0; cell < parts.length; cell++) {
    const value = parts[cell][part];
    if (typeof value === "number") found.set(cell, value);
  }
  return found;
}

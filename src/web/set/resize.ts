import { runsOf } from "../../answers/key-parts.ts";
import { type Areas, areasFrom } from "../../clues/area-layouts.ts";
import type { Difference } from "../../clues/edge-clues.ts";
import { type OutsidePlace, outsidePlaces, tokenAt } from "../../clues/outside.ts";
import { type MarkedPair, neighbouringPlaces, pairId, placeOutside, sideAndIndex } from "../../clues/pairs.ts";
import { type Poset, posetOf } from "../../clues/relations.ts";
import { hasListsOutside } from "../../draw/picture.ts";
import { examplePuzzle } from "../../formats/puzzle-file.ts";
import { Grid } from "../../grid/grid.ts";
import type { Lattice } from "../../grid/lattice.ts";
import type { Segment } from "../../grid/place.ts";
import { dotsAlong } from "../../grid/plane.ts";
import { fieldOf } from "../../notation/data.ts";
import { asMapping } from "../../notation/field.ts";
import type { ClueKey, Genre } from "../../puzzle/genre.ts";
import { markableLines } from "../../puzzle/key-lines.ts";
import { kindOf, Puzzle } from "../../puzzle/puzzle.ts";
import { startsWithMoreClues } from "../../setting/more-clues.ts";
import { splitKind } from "../input/sum-tools.ts";
import {
  answerFault,
  bordersOn,
  type Draft,
  draftOf,
  isCaged,
  orElse,
  settingText,
  withBorders,
  withPlaces,
  withSetting,
} from "./draft.ts";

const USUAL_SIDE = 7;
const SIDE_WITH_BOXES = 9;
const SIDE_WITH_LISTS = 10;

/** What a key holds where a file leaves it out, if it may. */
const defaultOf = (key: ClueKey, puzzle: Puzzle): unknown =>
  orElse(
    () => key.read(asMapping(fieldOf({}), []), puzzle),
    () => undefined,
  );

/** Sudoku's boxes, as long as nobody has redrawn them. */
const hasUsualAreas = (puzzle: Puzzle, key: ClueKey): boolean =>
  key.editing?.kind === "areas" && Object.keys(key.write?.(puzzle.get(key), puzzle) ?? { key }).length === 0;

export const movedTo = (from: Lattice, to: Lattice, point: number): number =>
  to.at(from.row(point), from.column(point));

/** The stretches of a line that are left when some of its points are gone, as -1. A lone point is no line. */
function stretchesOf(points: readonly number[]): number[][] {
  if (!points.includes(-1)) return [[...points]];
  return runsOf(points, (one, next) => one >= 0 && next >= 0).filter(({ length }) => length > 1);
}

/** A key's value on another grid, with the clues that still lie on it. */
function carriedOver(key: ClueKey, puzzle: Puzzle, bare: Puzzle): unknown {
  const [value, from, to] = [puzzle.get(key), puzzle.grid, bare.grid];
  if (hasUsualAreas(puzzle, key)) return defaultOf(key, bare);
  const cellLists = (lists: readonly (readonly number[])[]): number[][] =>
    lists.map((cells) => cells.map((cell) => movedTo(from, to, cell))).filter((cells) => !cells.includes(-1));
  switch (key.editing?.kind) {
    case "areas": {
      // Areas at the rim grow into the new cells, but cages do not.
      const areaAt = (cell: number): number =>
        isCaged(puzzle.genre, key) && movedTo(to, from, cell) < 0
          ? -1 - cell
          : (value as Areas).indexAt[
              from.at(Math.min(to.row(cell), from.height - 1), Math.min(to.column(cell), from.width - 1))
            ];
      return areasFrom(
        to,
        to.groups(
          () => true,
          (edge) => areaAt(to.edges[edge][0]) === areaAt(to.edges[edge][1]),
        ),
      );
    }
    case "pieces":
      return areasFrom(to, cellLists((value as Areas).all));
    case "signs":
    case "walls":
      return cellLists(value as number[][]);
    case "bulb-lines":
      return (value as number[][]).flatMap((cells) => stretchesOf(cells.map((cell) => movedTo(from, to, cell))));
    case "differences":
      return (value as Difference[]).flatMap((own) => cellLists([own.cells]).map((cells) => ({ ...own, cells })));
    case "pairs": {
      const fitting = new Set(neighbouringPlaces(to, true).map(pairId));
      const moved = (place: number): number =>
        place < from.size ? movedTo(from, to, place) : placeOutside(to, ...sideAndIndex(from, place));
      return (value as MarkedPair[])
        .map((pair): MarkedPair => ({ ...pair, cells: [moved(pair.cells[0]), moved(pair.cells[1])] }))
        .filter(({ cells }) => fitting.has(pairId(cells)));
    }
    case "segments":
      return (value as Segment[])
        .map((segment) => [...dotsAlong(from.dots, segment.from, segment.to), segment.to])
        .flatMap((dots) => stretchesOf(dots.map((dot) => movedTo(from.dots, to.dots, dot))))
        .map((dots): Segment => ({ on: "dots", from: dots[0], to: dots[dots.length - 1] }));
    case "outside":
      return outsidePlaces(
        to,
        (side, index) => (value as OutsidePlace[]).filter((old) => old.side === side).map(tokenAt)[index],
        key.editing.tokens,
      );
    case "diagram":
      return posetOf(
        to.width,
        (value as Poset).edges.filter((edge) => Math.max(...edge) <= to.width),
      );
    default:
      return value;
  }
}

/** A key's value with no clue on the grid. What stands beside the grid stays. */
function emptied(key: ClueKey, value: unknown, puzzle: Puzzle): unknown {
  const { genre, grid } = puzzle;
  switch (key.editing?.kind) {
    case "areas":
      return (
        defaultOf(key, puzzle) ??
        areasFrom(grid, isCaged(genre, key) ? grid.points.map((cell) => [cell]) : [grid.points])
      );
    case "pieces":
      return areasFrom(grid, []);
    case "signs":
    case "walls":
    case "differences":
    case "pairs":
    case "bulb-lines":
    case "segments":
      return [];
    case "outside":
      return outsidePlaces(grid, () => undefined, key.editing.tokens);
    default:
      return value;
  }
}

/** Rows and columns come and go at the bottom and on the right. */
export function resized(puzzle: Puzzle, height: number, width: number): Puzzle {
  const { genre, grid: from, tokens, attached } = puzzle;
  const to = Grid.of(height, width);
  const bare = Puzzle.of(
    genre,
    to,
    to.points.map((cell) => tokens[movedTo(to, from, cell)] ?? "."),
  );
  const result = (genre.keys ?? []).reduce((rest, key) => rest.with(key, carriedOver(key, puzzle, rest)), bare);
  const lines = markableLines(result);
  const key = attached.key?.flatMap(({ name }) => lines.filter((line) => line.name === name));
  const places = attached.places?.map((cell) => movedTo(from, to, cell));
  return withPlaces(result.attach({ ...attached, key, solution: undefined, progress: undefined }), places);
}

/** At a size that leaves the answer no numbers the draft stays as it is, since it could not be opened again. */
export function resizedDraft(draft: Draft, height: number, width: number): Draft {
  const puzzle = resized(draft.puzzle, height, width);
  if (answerFault(puzzle)) return draft;
  const [from, to] = [draft.puzzle.grid, puzzle.grid];
  const moved = (cells: readonly number[]): number[] =>
    cells.map((cell) => movedTo(from, to, cell)).filter((cell) => cell >= 0);
  const pairs = [...draft.loose].map((edge) => moved(from.edges[edge])).filter(({ length }) => length === 2);
  const loose = new Set(pairs.map(([one, other]) => to.edgeBetween(one, other)));
  const carried = { ...draft, puzzle, loose, growing: moved(draft.growing ?? []) };
  // A border that now reaches the rim may close an area off, and a key that is typed names its cells in its own way.
  return (puzzle.genre.keys ?? [])
    .filter(({ editing }) => !editing)
    .reduce(
      (rest, key) => withSetting(rest, key, settingText(draft, key)),
      withBorders(carried, new Set(bordersOn(carried))),
    );
}

export function cleared({ puzzle, typed, rulesText, moreClues, meant }: Draft): Draft {
  const { genre, grid, attached } = puzzle;
  const empty = (genre.keys ?? []).reduce(
    (rest, key) => rest.with(key, emptied(key, puzzle.get(key), rest)),
    Puzzle.of(genre, grid),
  );
  const bare = empty.attach({ ...attached, solution: undefined, progress: undefined, places: undefined });
  return { ...draftOf(bare), typed, rulesText, moreClues, meant };
}

/** What a key holds before the setter has touched it. `amount` is for a setting that must be given. */
export function blankValue(key: ClueKey, puzzle: Puzzle, amount = 1): unknown {
  const { editing } = key;
  const { genre, grid } = puzzle;
  const ofBase = (): unknown => genre.source?.base && examplePuzzle(genre.source.base)?.get(key);
  const otherwise = (): unknown => {
    if (editing?.kind === "diagram") return posetOf(grid.width, []);
    const value = emptied(key, undefined, puzzle) ?? orElse(ofBase, () => undefined);
    return value ?? (editing?.kind === "number" ? Math.max(editing.least, amount) : undefined);
  };
  return orElse(() => key.read(asMapping(fieldOf({}), []), puzzle), otherwise);
}

/** A puzzle with all its keys: those that `known` has a value for, and the others blank. */
export function withKeys(
  bare: Puzzle,
  known: (key: ClueKey, puzzle: Puzzle) => { value: unknown } | undefined,
): Puzzle {
  const filled = (amount: number): Puzzle =>
    (bare.genre.keys ?? []).reduce(
      (rest, key) => rest.with(key, (known(key, rest) ?? { value: blankValue(key, rest, amount) }).value),
      bare,
    );
  // A setting may be the largest number of the answer.
  const least = filled(1);
  return answerFault(least) ? filled(bare.grid.width) : least;
}

function startingSide(genre: Genre): number {
  if (genre.gridless) return 0;
  const bare = Puzzle.of(genre, Grid.of(SIDE_WITH_BOXES, SIDE_WITH_BOXES));
  if (genre.keys?.some((key) => key.editing?.kind === "areas" && defaultOf(key, bare))) return SIDE_WITH_BOXES;
  return hasListsOutside(genre) ? SIDE_WITH_LISTS : USUAL_SIDE;
}

/** Sums in split cells need the top row and the left column. */
function withMargin(puzzle: Puzzle): Puzzle {
  const { genre, grid } = puzzle;
  if (!splitKind(genre) || !kindOf(genre, "#")) return puzzle;
  return [...grid.rows[0], ...grid.columns[0]].reduce((rest, cell) => rest.withToken(cell, "#"), puzzle);
}

function blankPuzzle(genre: Genre): Puzzle {
  const example = examplePuzzle(genre);
  const side = startingSide(genre);
  if (!example) return withKeys(Puzzle.of(genre, Grid.of(side, side)), () => undefined);
  if (genre.gridless) return example;
  const { puzzle } = cleared(draftOf(resized(example, side, side)));
  const unset = (rest: Puzzle, key: ClueKey): Puzzle => {
    const kind = key.editing?.kind;
    if (kind === "diagram") return rest.with(key, posetOf(side, []));
    return kind === "choice" || kind === "example" ? rest.with(key, undefined) : rest;
  };
  return (genre.keys ?? []).reduce(unset, withMargin(puzzle));
}

export const blankDraft = (genre: Genre): Draft => ({
  ...draftOf(blankPuzzle(genre)),
  moreClues: startsWithMoreClues(genre) || undefined,
});

import { exampleFile, readPuzzles } from "../../formats/puzzle-file.ts";
import { Grid } from "../../grid/grid.ts";
import type { Lattice } from "../../grid/lattice.ts";
import type { Segment } from "../../grid/place.ts";
import { type Areas, areasFrom } from "../../layers/area-layouts.ts";
import { areas } from "../../layers/areas.ts";
import { areasAsDrawn, type Difference, wallsCutAnArea } from "../../layers/edge-clues.ts";
import { type Lookout, lookoutsFor } from "../../layers/outside.ts";
import { type Poset, posetOf } from "../../layers/relations.ts";
import type { ClueKey, Genre } from "../../puzzle/genre.ts";
import { markableLines } from "../../puzzle/key-lines.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";

const USUAL_SIDE = 7;

const movedTo = (from: Lattice, to: Lattice, point: number): number => to.at(from.row(point), from.column(point));

/** A key's value on another grid, with the clues that still lie on it. */
function carriedOver(key: ClueKey, value: unknown, from: Grid, to: Grid): unknown {
  const cellLists = (lists: readonly (readonly number[])[]): number[][] =>
    lists.map((cells) => cells.map((cell) => movedTo(from, to, cell))).filter((cells) => !cells.includes(-1));
  switch (key.editing?.kind) {
    case "areas": {
      const areaAt = (cell: number): number =>
        (value as Areas).indexAt[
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
    case "bulb-lines":
      return cellLists(value as number[][]);
    case "differences":
      return (value as Difference[]).flatMap((own) => cellLists([own.cells]).map((cells) => ({ ...own, cells })));
    case "segments":
      return (value as Segment[])
        .map((segment) => ({
          ...segment,
          from: movedTo(from.dots, to.dots, segment.from),
          to: movedTo(from.dots, to.dots, segment.to),
        }))
        .filter((segment) => segment.from >= 0 && segment.to >= 0);
    case "outside":
      return lookoutsFor(
        to,
        (side, index) => (value as Lookout[]).find((old) => old.side === side && old.index === index)?.clue,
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

/** A key's value with no clue in it. Settings stay. */
function emptied(key: ClueKey, value: unknown, grid: Grid): unknown {
  switch (key.editing?.kind) {
    case "areas":
      return areasFrom(grid, [grid.points]);
    case "pieces":
      return areasFrom(grid, []);
    case "signs":
    case "walls":
    case "differences":
    case "bulb-lines":
    case "segments":
      return [];
    case "outside":
      return lookoutsFor(grid, () => undefined);
    case "diagram":
      return posetOf(grid.width, []);
    case "choice":
    case "example":
      return undefined;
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
  const carried = (genre.keys ?? []).reduce(
    (rest, key) => rest.with(key, carriedOver(key, puzzle.get(key), from, to)),
    bare,
  );
  // A wall that now reaches the rim may close a room off.
  const result = wallsCutAnArea(carried) ? carried.with(areas, areasAsDrawn(carried)) : carried;
  const lines = markableLines(result);
  const key = attached.key?.flatMap(({ name }) => lines.filter((line) => line.name === name));
  return result.attach({ ...attached, key, solution: undefined, progress: undefined });
}

export function cleared(puzzle: Puzzle): Puzzle {
  const { genre, grid, attached } = puzzle;
  const empty = (genre.keys ?? []).reduce(
    (rest, key) => rest.with(key, emptied(key, puzzle.get(key), grid)),
    Puzzle.of(genre, grid),
  );
  return empty.attach({ ...attached, solution: undefined, progress: undefined });
}

export function blankPuzzle(genre: Genre): Puzzle {
  const [example] = readPuzzles(exampleFile(genre), [genre]);
  return genre.gridless ? example : cleared(resized(example, USUAL_SIDE, USUAL_SIDE));
}

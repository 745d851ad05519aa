import { range } from "../src/base/lists.ts";
import { SIDES } from "../src/grid/grid.ts";
import { type PuzzleFile, rowsOf } from "./cases.ts";

const PLACE_LISTS = ["less", "abacus", "given"];

const layerOf = (side: number, tokenAt: (row: number, column: number) => string): string =>
  range(side)
    .map(
      (row) =>
        `${range(side)
          .map((column) => tokenAt(row, column))
          .join(" ")}\n`,
    )
    .join("");

/**
 * A puzzle's clues drawn on a square grid: as many whole copies as fit, from the top left, and of their clues those
 * that `keeps` accepts. Areas always stay, and stretch over what is left. `dropped` gives what the other tokens leave.
 */
export function redraw(
  file: PuzzleFile,
  side: number,
  keeps: () => boolean,
  dropped = (_token: string) => ".",
): PuzzleFile {
  const grid = rowsOf(file.grid);
  const [height, width] = [grid.length, grid[0].length];
  const [down, across] = [Math.floor(side / height), Math.floor(side / width)];
  const isInside = (row: number, column: number): boolean => row < down * height && column < across * width;
  const labelAt = (layer: string[][], row: number, column: number): string =>
    `${layer[row % height][column % width]}-${Math.floor(row / height)}-${Math.floor(column / width)}`;
  const { symmetry: _symmetry, ...redrawn }: Record<string, unknown> = file;

  if (typeof file.regions === "string") {
    const areas = rowsOf(file.regions);
    redrawn.regions = layerOf(side, (row, column) =>
      labelAt(areas, Math.min(row, down * height - 1), Math.min(column, across * width - 1)),
    );
  }
  if (typeof file.pieces === "string") {
    const pieces = rowsOf(file.pieces);
    const kept = new Map([...new Set(pieces.flat())].map((label) => [label, label !== "." && keeps()]));
    redrawn.pieces = layerOf(side, (row, column) =>
      isInside(row, column) && kept.get(pieces[row % height][column % width]) ? labelAt(pieces, row, column) : ".",
    );
  }
  for (const key of SIDES.filter((name) => name in file)) {
    const [clues] = rowsOf(`${file[key]}`);
    redrawn[key] = range(side)
      .map((i) => (i < side - (side % clues.length) && keeps() ? clues[i % clues.length] : "."))
      .join(" ");
  }
  for (const key of PLACE_LISTS.filter((name) => name in file)) {
    const shifted = (item: string, copy: number): string =>
      item.replace(/(\d+)([c,])(\d+)/g, (_, row: string, mark: string, column: string) => {
        return `${Number(row) + height * Math.floor(copy / across)}${mark}${Number(column) + width * (copy % across)}`;
      });
    redrawn[key] = range(down * across).flatMap((copy) =>
      (file[key] as string[]).filter(keeps).map((item) => shifted(item, copy)),
    );
  }
  const clueAt = (row: number, column: number): string =>
    !isInside(row, column)
      ? "."
      : keeps()
        ? grid[row % height][column % width]
        : dropped(grid[row % height][column % width]);
  return { ...redrawn, genre: file.genre, grid: layerOf(side, clueAt) };
}

/** Up to `count` of the largest puzzles that fit a square grid. */
export function largestFitting(files: readonly PuzzleFile[], side: number, count: number): PuzzleFile[] {
  const sized = files.map((file) => ({ file, height: rowsOf(file.grid).length, width: rowsOf(file.grid)[0].length }));
  const fitting = sized.filter(({ height, width }) => height <= side && width <= side);
  const most = Math.max(...fitting.map(({ height, width }) => height * width));
  return fitting
    .filter(({ height, width }) => height * width === most)
    .slice(0, count)
    .map(({ file }) => file);
}

// What a solver expects of a genre's puzzles, beyond its rules. Each entry takes a puzzle file with its solution.
import { expect } from "vitest";
import { areas } from "../../src/clues/areas.ts";
import { Grid } from "../../src/grid/grid.ts";
import { moveOf, needsSquare, pointImages, SYMMETRIES } from "../../src/grid/symmetry.ts";
import { cluesOf } from "../../src/puzzle/clues.ts";

const rowsOf = (layer) =>
  layer
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
const columnsOf = (layer) => rowsOf(layer)[0].map((_, i) => rowsOf(layer).map((row) => row[i]));
const tokensOf = (layer) => rowsOf(layer).flat();

function hasMargins({ top, left, bottom, right }) {
  expect(`${top} ${left}`).toMatch(/^[\d/ ]+$/);
  expect([bottom, right]).toEqual([undefined, undefined]);
}

const hasOnlyNumbers = ({ grid }) => expect(grid).toMatch(/^[\d/.\s]+$/);

/** For each cell, whether it is the first of its area. */
const firstCells = (regions) => tokensOf(regions).map((label, cell, all) => all.indexOf(label) === cell);

function hasNumbersFirst({ grid, regions }) {
  const isFirst = firstCells(regions);
  expect(tokensOf(grid).filter((token, cell) => token !== "." && !isFirst[cell])).toEqual([]);
}

function hasFewTinyRegions(file) {
  const labels = tokensOf(file.solution.regions);
  const tiny = labels.filter((label) => labels.filter((other) => other === label).length < 3);
  hasOnlyNumbers(file);
  expect(tiny.length).toBeLessThan(labels.length / 4);
}

export const LOOKS = {
  aqre: hasNumbersFirst,
  "country-road": hasNumbersFirst,
  "killer-sudoku": ({ grid, regions }) =>
    expect(tokensOf(grid).map((token) => token !== ".")).toEqual(firstCells(regions)),
  hitori: ({ grid }) => expect(grid).toMatch(/^[\d\s]+$/),
  nonogram: hasMargins,
  doppelblock: hasMargins,
  tents(file) {
    hasMargins(file);
    expect(tokensOf(file.grid).filter((token) => token === "t").length).toBeGreaterThan(tokensOf(file.grid).length / 8);
  },
  kurodoko: hasOnlyNumbers,
  cave: hasOnlyNumbers,
  tapa: hasOnlyNumbers,
  minesweeper(file) {
    hasOnlyNumbers(file);
    expect(Number(file.mines)).toBe(tokensOf(file.solution.objects).filter((token) => token === "*").length);
  },
  shikaku: hasFewTinyRegions,
  araf: hasFewTinyRegions,
  masyu: ({ grid }) => expect(grid).toMatch(/w.*b|b.*w/s),
  hashi(file) {
    const lines = [...rowsOf(file.grid), ...columnsOf(file.grid)].map((line) => line.join(""));
    hasOnlyNumbers(file);
    expect(lines.filter((line) => /\d\d|0/.test(line))).toEqual([]);
    expect(file.grid.match(/\d/g).length).toBeGreaterThan(tokensOf(file.grid).length / 5);
  },
  kakuro({ grid }) {
    // A line is black cells, of which those with a sum for it are followed by a run.
    const spelt = (line, sum) => line.map((token) => (token === "." ? "." : sum.test(token) ? "s" : "#")).join("");
    const lines = [
      ...rowsOf(grid).map((row) => spelt(row, /\\\d/)),
      ...columnsOf(grid).map((column) => spelt(column, /\d\\/)),
    ];
    expect(lines.filter((line) => !/^(#|s\.{2,9})+$/.test(line))).toEqual([]);
  },
};

function hasCagesAlike(puzzle, symmetry) {
  const [{ indexAt }, images] = [puzzle.get(areas), pointImages(puzzle.grid, symmetry)];
  return puzzle.grid.edges.every(
    ([a, b]) => (indexAt[a] === indexAt[b]) === (indexAt[images[a]] === indexAt[images[b]]),
  );
}

function hasBlacksAlike({ grid, tokens }, symmetry) {
  const inner = Grid.of(grid.height - 1, grid.width - 1);
  const isWhite = (cell) => tokens[grid.at(inner.row(cell) + 1, inner.column(cell) + 1)] === ".";
  return pointImages(inner, symmetry).every((image, cell) => isWhite(image) === isWhite(cell));
}

/** Pieces and long lines have no twins. */
function hasCluesAlike(puzzle, symmetry) {
  const { height, width } = puzzle.grid;
  const isPlaced = ({ name, at }) => (at.cells?.length ?? 0) <= 2 && !/piece|abacus/.test(name);
  const spots = cluesOf(puzzle).flatMap((clue) => (isPlaced(clue) ? [clue.spot] : []));
  const taken = new Set(spots.map(String));
  return spots.length > 0 && spots.every((spot) => taken.has(`${moveOf(symmetry)(...spot, 2 * height, 2 * width)}`));
}

/** The symmetries of a puzzle's layout. */
export function symmetriesOf(puzzle) {
  const has = { "killer-sudoku": hasCagesAlike, kakuro: hasBlacksAlike }[puzzle.genre.id] ?? hasCluesAlike;
  const isSquare = puzzle.grid.height === puzzle.grid.width;
  return SYMMETRIES.filter((symmetry) => (isSquare || !needsSquare(symmetry)) && has(puzzle, symmetry));
}

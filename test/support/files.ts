import { stringify } from "yaml";
import { findGenre } from "../../src/formats/genre-file.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { Grid } from "../../src/grid/grid.ts";

// A "file" here is a puzzle file as a plain object.

export const rowsOf = (layer) =>
  layer
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
export const layerOf = (rows) => rows.map((row) => `${row.join(" ")}\n`).join("");
export const fill = (grid, tokenAt) => layerOf(grid.rows.map((row) => row.map((cell) => tokenAt(cell))));
export const gridOf = (file) => Grid.of(rowsOf(file.grid).length, rowsOf(file.grid)[0].length);
export const show = (file) => stringify(file);
export const puzzleOf = (genre, file) => readPuzzles(JSON.stringify({ genre: genre.id, ...file }), [genre])[0];

/** A mirroring of puzzle files. The two below make every turn and mirroring between them. */
function mirror(name, point, sides, arrows, split) {
  const cell = (grid, text) =>
    text.replace(/r(\d+)c(\d+)/g, (_, row, column) => {
      const [r, c] = point(row - 1, column - 1, grid.width - 1);
      return `r${r + 1}c${c + 1}`;
    });
  const dot = (grid, text) => text.replace(/(\d+),(\d+)/g, (_, row, column) => point(+row, +column, grid.width).join());
  const layer = (text) => {
    const moved = [];
    for (const [row, tokens] of rowsOf(text).entries()) {
      for (const [column, token] of tokens.entries()) {
        const [r, c] = point(row, column, tokens.length - 1);
        moved[r] ??= [];
        moved[r][c] = token
          .replace(/(?<=[\d?])[<>^v]$/, (arrow) => arrows["<>^v".indexOf(arrow)])
          .replace(/(.*)\\(.*)/, split);
      }
    }
    return layerOf(moved);
  };
  return { name, cell, dot, layer, sides };
}

export const LEFT_RIGHT = mirror(
  "left-right",
  (row, column, lastColumn) => [row, lastColumn - column],
  { top: "top", bottom: "bottom", left: "right", right: "left" },
  "><^v",
  "$&",
);
export const DIAGONAL = mirror(
  "diagonal",
  (row, column) => [column, row],
  { top: "left", bottom: "right", left: "top", right: "bottom" },
  "^v<>",
  "$2\\$1",
);

export const shippedGenre = (id) => findGenre(id, GENRES);

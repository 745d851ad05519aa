import { Lattice } from "../../grid/lattice.ts";
import { freeShapeKey } from "../../grid/shapes.ts";
import type { Property } from "../shapes/property.ts";
import { constant, type ShapeTest, term } from "../term.ts";
import { builtWord, type Word } from "./word.ts";

/** Each letter's pentomino, and its tetromino if it has one. */
const DRAWINGS: Readonly<Record<string, readonly string[]>> = {
  F: [".## ##. .#."],
  I: ["#####", "####"],
  L: ["#### #...", "### #.."],
  N: ["###. ..##"],
  O: ["## ##"],
  P: ["### ##."],
  S: [".## ##."],
  T: ["### .#. .#.", "### .#."],
  U: ["### #.#"],
  V: ["### #.. #.."],
  W: ["##. .## ..#"],
  X: [".#. ### .#."],
  Y: ["#### .#.."],
  Z: ["##. .#. .##"],
};

const PAPER = new Lattice(3, 5, "cells");

const cellsIn = (drawing: string): number[] =>
  drawing
    .split(" ")
    .flatMap((text, row) => [...text].flatMap((mark, column) => (mark === "#" ? PAPER.at(row, column) : [])));

function testOf(letter: string): ShapeTest {
  const shapes = DRAWINGS[letter].map(cellsIn);
  const keys = shapes.map((cells) => freeShapeKey(PAPER, cells));
  const bySize = (size: number): false | undefined =>
    shapes.some(({ length }) => length === size) ? undefined : false;
  const property: Property = {
    name: `letter ${letter}`,
    phrase: `is shaped like ${letter}`,
    holds: ({ grid }, cells) => bySize(cells.length) ?? keys.includes(freeShapeKey(grid, cells)),
    bySize,
  };
  return { id: property.name, property, holds: (puzzle, cells) => property.holds(puzzle, cells) };
}

let tests: ReadonlyMap<string, ShapeTest> | undefined;

export const shapeLetter: Word = builtWord(
  "shape-letter(cell[])",
  "the letter of a tetromino (I L O S T) or a pentomino (F I L N P T U V W X Y Z). For other sets it is missing",
  ([cells], { phrase }) => {
    tests ??= new Map(Object.keys(DRAWINGS).map((letter) => [letter, testOf(letter)]));
    const missing = constant("number", Number.NaN);
    const found = [...tests].reduce(
      (rest, [letter, test]) =>
        term("choose", "number", [term("shape", "truth", [cells], { test }), phrase(letter, cells), rest]),
      missing,
    );
    // The size follows from the shape, but tells the search much sooner.
    return term("choose", "number", [phrase("4 <= size <= 5", cells), found, missing]);
  },
);

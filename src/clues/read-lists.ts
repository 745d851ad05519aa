import { windows } from "../base/lists.ts";
import { quoted } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import type { Lattice } from "../grid/lattice.ts";
import {
  asItems,
  asText,
  type Field,
  type MappingField,
  MOST_ITEMS,
  optional,
  reject,
  splitText,
} from "../notation/field.ts";
import { plainText } from "../notation/spelling.ts";

export function listAt(file: MappingField, key: string, example: string, separator?: RegExp): readonly Field[] {
  const field = optional(file, key);
  return field ? asItems(field, example, separator) : [];
}

export function readPoint(field: Field, lattice: Lattice, name: string): number {
  const point = lattice.named(name);
  const noun = lattice.kind === "cells" ? "cell" : "dot";
  if (point === undefined) reject(field, `${quoted(name)} is not the name of a ${noun}, such as ${lattice.name(0)}.`);
  if (point < 0)
    reject(field, `${name} lies outside the grid, whose last ${noun} is ${lattice.name(lattice.size - 1)}.`);
  return point;
}

/** Each `a<b` or `b>a` of a list, with its smaller side first. A chain such as `a<b<c` gives several. */
export function comparisonsAt(file: MappingField, key: string, example: string): { item: Field; sides: string[] }[] {
  let count = 0;
  return listAt(file, key, `[${example}]`, /[,;]|(?<=\d)\s+(?=\w)/).flatMap((item) => {
    const { text } = asText(item);
    const parts = splitText(item, plainText(text), /([<>])/).map((part) => part.trim());
    if (parts.length < 3) reject(item, `${quoted(text)} should look like ${example}.`);
    count += parts.length >> 1;
    if (count > MOST_ITEMS) reject(item, `it has more than ${MOST_ITEMS} signs, which is the limit.`);
    return windows(parts, 3)
      .filter((_, i) => i % 2 === 0)
      .map(([left, sign, right]) => ({ item, sides: sign === "<" ? [left, right] : [right, left] }));
  });
}

/** The cells of a list or a line of them. */
export function readCells(field: Field, grid: Grid): number[] {
  return (field.kind === "list" ? field.items : [field]).flatMap((item) =>
    splitText(item, plainText(asText(item).text), /[\s,]+/)
      .filter(Boolean)
      .map((name) => readPoint(item, grid, name)),
  );
}

/** Lines through cells, each step to one of the eight neighbours. */
export function cellPathsAt(file: MappingField, key: string, grid: Grid): number[][] {
  const items = listAt(file, key, "[r1c1 r1c2]", /;/);
  const paths = items.map((item) => {
    const cells = readCells(item, grid);
    if (cells.length === 0) reject(item, "an item is empty. It should list cells, such as r1c1 r1c2.");
    for (const [from, to] of windows(cells, 2)) {
      if (!grid.touching(from).includes(to)) reject(item, `${grid.name(to)} does not touch ${grid.name(from)}.`);
    }
    return cells;
  });
  const isSplit = ([before, after]: readonly number[][], i: number): boolean => {
    const item = items[i + 1];
    const isBare = item.kind === "text" && item.bare === true && item.line === items[i].line;
    return isBare && before.length === 1 && after.length === 1 && grid.touching(before[0]).includes(after[0]);
  };
  const split = windows(paths, 2).findIndex(isSplit);
  if (split >= 0) {
    const advice = "Write the cells of one line with spaces between them, or put a line of one cell in quotes.";
    reject(items[split], `in brackets, each comma starts another line. ${advice}`);
  }
  return paths;
}

import type { Lattice } from "../grid/lattice.ts";
import { range, windows } from "../grid/lists.ts";
import { asItems, asText, type Field, type MappingField, optional, reject, wholeNumber } from "../puzzle/field.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import { quoted } from "../puzzle/words.ts";

type Pair = readonly [number, number];

/** Pairs of adjacent cells, the smaller first. */
export const inequalities: ClueKey<readonly Pair[]> = {
  keys: ["less"],
  syntax: "a list such as [r1c1<r1c2], of adjacent cells",
  read: (file, { grid }) =>
    listAt(file, "less", "[r1c1<r1c2]").map((item) => {
      const [smaller, larger] = readComparison(item, "r1c1<r1c2").map((name) => readPoint(item, grid, name));
      if (grid.edgeBetween(smaller, larger) < 0)
        reject(item, `${grid.name(smaller)} and ${grid.name(larger)} are not adjacent.`);
      return [smaller, larger];
    }),
  figures: (pairs) => pairs.map(([smaller, larger]) => ({ shape: "less", smaller, larger })),
};

/** A partial order of the numbers 1 to N. */
export interface Poset {
  readonly edges: readonly Pair[];
  /** By number: those to which a path leads rightward from it. */
  readonly above: readonly ReadonlySet<number>[];
}

export const poset: ClueKey<Poset> = {
  keys: ["order"],
  syntax: "the edges of the diagram, left end first, such as [1<3, 3<2]",
  read(file, { grid }) {
    const above = range(grid.width + 1).map(() => new Set<number>());
    const edges = listAt(file, "order", "[1<3, 3<2]").map((item): Pair => {
      const [left, right] = readComparison(item, "1<3").map((text) => {
        const value = wholeNumber(text) ?? 0;
        return value >= 1 && value <= grid.width
          ? value
          : reject(item, `${quoted(text)} is not a number from 1 to ${grid.width}.`);
      });
      if (left === right || above[right].has(left)) {
        reject(
          item,
          `${left}<${right} closes a cycle${left === right ? "" : `: a path already leads from ${right} to ${left}`}.`,
        );
      }
      for (const [value, reached] of above.entries()) {
        if (value === left || reached.has(left)) for (const later of [right, ...above[right]]) reached.add(later);
      }
      return [left, right];
    });
    return { edges, above };
  },
  figures: ({ edges }) => [{ shape: "diagram", edges }],
};

/** Lines through cells, each from its bulb on. A step goes to any of the eight neighbours. */
export function bulbLines(key: string): ClueKey<readonly (readonly number[])[]> {
  return {
    keys: [key],
    syntax: "a list of lines, each the cells that it passes from the bulb on, such as r1c1 r1c2 r2c3",
    read: (file, { grid }) =>
      listAt(file, key, "[r1c1 r1c2]").map((item) => {
        const names = asText(item).text.trim().split(/\s+/);
        const cells = names.map((name) => readPoint(item, grid, name));
        for (const [from, to] of windows(cells, 2)) {
          if (!grid.touching(from).includes(to)) reject(item, `${grid.name(to)} does not touch ${grid.name(from)}.`);
        }
        return cells;
      }),
    figures: (lines) => lines.map((cells) => ({ shape: "bulb-line", cells })),
  };
}

export function listAt(file: MappingField, key: string, example: string): readonly Field[] {
  const field = optional(file, key);
  return field ? asItems(field, example) : [];
}

export function readPoint(field: Field, lattice: Lattice, name: string): number {
  const point = lattice.named(name);
  const noun = lattice.kind === "cells" ? "cell" : "dot";
  if (point === undefined) reject(field, `${quoted(name)} is not the name of a ${noun}, such as ${lattice.name(0)}.`);
  if (point < 0)
    reject(field, `${name} lies outside the grid, whose last ${noun} is ${lattice.name(lattice.size - 1)}.`);
  return point;
}

/** The two sides of `a<b` or `b>a`, the smaller first. */
function readComparison(item: Field, example: string): string[] {
  const { text } = asText(item);
  const sides = text.split(/[<>]/).map((side) => side.trim());
  if (sides.length !== 2) reject(item, `${quoted(text)} should look like ${example}.`);
  return text.includes("<") ? sides : sides.reverse();
}

import { regions } from "../../../answers/regions.ts";
import { counted } from "../../../base/words.ts";
import { groupIndex } from "../../../grid/graph.ts";
import { outlineOf, regionsOf } from "../../../model/division.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Restriction } from "./restriction.ts";

type Cells = readonly number[];

/**
 * Rejects a candidate unless each region `accepts` the others around it: those of the cells that `around` gives,
 * each with the borders that must be drawn for it to count.
 */
export function judgeSurroundings(
  model: Encoding,
  around: (cells: Cells) => Iterable<readonly [number, readonly number[]]>,
  accepts: (cells: Cells, others: readonly Cells[]) => boolean,
): void {
  const division = model.get(regions);
  model.lazily((holds) => {
    const found = regionsOf(division, holds);
    const indexAt = groupIndex(division.lattice.size, found);
    for (const cells of found) {
      model.tick();
      const others = new Set<Cells>();
      const causes = outlineOf(division, cells, holds);
      for (const [cell, edges] of around(cells)) {
        const join = edges.map((edge) => division.joined[edge]).find(holds);
        if (join === undefined) others.add(found[indexAt[cell]]);
        else causes.push(join);
      }
      if (accepts(cells, [...others])) continue;
      model.forbid([...causes, ...[...others].flatMap((other) => outlineOf(division, other, holds))]);
    }
  });
}

function neighbourCount(name: string, amount: string, least: number, most: number): Restriction {
  return {
    name,
    sentence: `Every region shares a side with ${amount}.`,
    *check({ grid }, borders) {
      for (const region of borders.finished) {
        const { cells } = region;
        const others = new Set(cells.flatMap((cell) => grid.neighbours(cell).map((next) => borders.at(next))));
        others.delete(region);
        // Unfinished neighbours may yet turn out to be one.
        const certain = [...others].filter((other) => other?.finished).length;
        if (others.size >= least && certain <= most) continue;
        const message = `The region at ${grid.name(cells[0])} does not share a side with ${amount}.`;
        yield { at: { cells }, message };
      }
    },
    encode({ grid }, model) {
      judgeSurroundings(
        model,
        (cells) => {
          const inside = new Set(cells);
          return cells.flatMap((cell) => grid.neighbours(cell)).flatMap((to) => (inside.has(to) ? [] : [[to, []]]));
        },
        (_, others) => least <= others.length && others.length <= most,
      );
    },
  };
}

const others = (count: number): string => counted(count, "other");

export const neighbours = (count: number): Restriction =>
  neighbourCount(`neighbours-${count}`, `exactly ${others(count)}`, count, count);
export const minNeighbours = (least: number): Restriction =>
  neighbourCount(`min-neighbours-${least}`, `at least ${others(least)}`, least, Number.POSITIVE_INFINITY);
export const maxNeighbours = (most: number): Restriction =>
  neighbourCount(`max-neighbours-${most}`, `at most ${others(most)}`, 0, most);

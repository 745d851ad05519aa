// Ways to cut a grid into parts, for the designs that lay areas, cages or regions.
import { range } from "../../base/lists.ts";
import type { Random } from "../../base/random.ts";
import { groupIndex } from "../../grid/graph.ts";
import type { Setter } from "../setter.ts";

export type Parts = readonly (readonly number[])[];

/** Grows the cores until they cover the grid. In each round one gains a cell with the chance that is its pace. */
export function grownFrom({ grid, random, budget }: Setter, cores: Parts, paceOf: () => number): number[][] {
  const parts = cores.map((cells) => [...cells]);
  const taken = new Set(parts.flat());
  for (let growing = parts.map((cells) => ({ cells, pace: paceOf() })); growing.length > 0; ) {
    budget.check();
    growing = growing.filter(({ cells, pace }) => {
      if (!random.chance(pace)) return true;
      const free = cells.flatMap((cell) => grid.neighbours(cell)).filter((cell) => !taken.has(cell));
      if (free.length === 0) return false;
      const cell = random.pick(free);
      cells.push(cell);
      taken.add(cell);
      return true;
    });
  }
  return parts;
}

/** The first of the items with the lowest rank, in a random order. */
export const leastBy = <Item>(items: readonly Item[], random: Random, rank: (item: Item) => number): Item | undefined =>
  items
    .map((item) => ({ item, rank: rank(item) + 0.99 * random.fraction() }))
    .sort((a, b) => a.rank - b.rank)
    .at(0)?.item;

/** Joins adjacent parts, so many at a time, if that comes out even. */
export function joinedBy({ grid, random, budget }: Setter, parts: Parts, count: number): number[][] | undefined {
  const indexAt = groupIndex(grid.size, parts);
  const beside = parts.map((cells) => [
    ...new Set(cells.flatMap((cell) => grid.neighbours(cell).map((next) => indexAt[next]))),
  ]);
  const free = new Set(parts.keys());
  const freeBeside = (part: number): number[] => beside[part].filter((other) => free.has(other));
  const joined: number[][] = [];
  while (free.size > 0) {
    budget.check();
    const group: number[] = [];
    for (const i of range(count)) {
      // The most hemmed in goes first, so that none is left alone.
      const next = leastBy(i === 0 ? [...free] : group.flatMap(freeBeside), random, (part) => freeBeside(part).length);
      if (next === undefined) return undefined;
      group.push(next);
      free.delete(next);
    }
    joined.push(group.flatMap((part) => parts[part]));
  }
  return joined;
}

/** Cuts some cells into connected parts of about the sizes asked for. `suits` says whether a part may take a cell. */
export function carved(
  { grid, random, budget }: Setter,
  cells: readonly number[],
  sizeOf: () => number,
  suits: (part: readonly number[], cell: number) => boolean = () => true,
): number[][] {
  const free = new Set(cells);
  const freeBeside = (cell: number): number[] => grid.neighbours(cell).filter((next) => free.has(next));
  const hemming = (cell: number): number => freeBeside(cell).length;
  const parts: number[][] = [];
  while (free.size > 0) {
    budget.check();
    const part: number[] = [];
    for (let size = sizeOf(); part.length < size; ) {
      const offered = part.length === 0 ? [...free] : part.flatMap(freeBeside).filter((cell) => suits(part, cell));
      const cell = leastBy(offered, random, (each) => hemming(each) / 1.5);
      if (cell === undefined) break;
      part.push(cell);
      free.delete(cell);
    }
    const hosts = parts.filter(
      (other) =>
        part.length === 1 && grid.neighbours(part[0]).some((next) => other.includes(next)) && suits(other, part[0]),
    );
    const host = leastBy(hosts, random, ({ length }) => length);
    if (host) host.push(part[0]);
    else parts.push(part);
  }
  return parts;
}

/** The same for cells that the symmetry maps onto themselves, with parts that it maps onto each other. */
export function carvedAlike(
  setter: Setter,
  cells: readonly number[],
  sizeOf: () => number,
  suits: (part: readonly number[], cell: number) => boolean,
): (readonly number[])[] {
  const { grid, random, budget } = setter;
  type PartAt = ReadonlyMap<number, readonly number[]>;
  let partAt: PartAt = new Map(cells.map((cell) => [cell, [cell]]));
  const sizeAt = (cell: number): number => partAt.get(cell)?.length ?? 0;
  const aloneBeside = (cell: number): number[] => grid.neighbours(cell).filter((next) => sizeAt(next) === 1);
  /** With the parts of two cells made one, and so those of their images, if that suits them all. */
  const joined = (a: number, b: number): PartAt | undefined => {
    const [ones, others, result] = [setter.orbit(a), setter.orbit(b), new Map(partAt)];
    for (const i of range(Math.max(ones.length, others.length))) {
      const part = [...new Set([ones, others].flatMap((orbit) => result.get(orbit[i % orbit.length]) ?? []))];
      if (!part.every((cell, count) => suits(part.slice(0, count), cell))) return undefined;
      for (const cell of part) result.set(cell, part);
    }
    return result;
  };
  const joins = (cell: number, offered: readonly number[], rank: (next: number) => number): boolean => {
    const offers = offered.flatMap((next) => ({ next, result: joined(next, cell) })).filter(({ result }) => result);
    const result = leastBy(offers, random, ({ next }) => rank(next))?.result;
    partAt = result ?? partAt;
    return result !== undefined;
  };
  const hemming = (cell: number): number => aloneBeside(cell).length / 1.5;
  for (let waiting = cells; ; ) {
    budget.check();
    const cell = leastBy(waiting, random, hemming);
    if (cell === undefined) return [...new Set(partAt.values())];
    for (const size = sizeOf(); sizeAt(cell) < size; )
      if (!joins(cell, partAt.get(cell)?.flatMap(aloneBeside) ?? [], hemming)) break;
    if (sizeAt(cell) === 1) joins(cell, grid.neighbours(cell).filter(sizeAt), sizeAt);
    waiting = waiting.filter((each) => each !== cell && sizeAt(each) === 1);
  }
}

/** The part at a cell and up to `more` that adjoin it, and all the others. */
export function pickedNear(
  { grid, random }: Setter,
  parts: Parts,
  cell: number,
  more: number,
): [near: Parts, rest: Parts] {
  const indexAt = groupIndex(grid.size, parts);
  const beside = [
    cell,
    ...random.shuffled(grid.neighbours(cell)),
    ...random.shuffled(parts[indexAt[cell]].flatMap((own) => grid.neighbours(own))),
  ];
  const picked = [...new Set(beside.map((each) => indexAt[each]))].slice(0, 1 + more);
  return [picked.map((index) => parts[index]), parts.filter((_, index) => !picked.includes(index))];
}

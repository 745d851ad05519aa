import type { Grid } from "../grid/grid.ts";

/** A function of the grid that is worked out once for each. */
export function perGrid<Value>(compute: (grid: Grid) => Value): (grid: Grid) => Value {
  const known = new WeakMap<Grid, Value>();
  let latest: { grid: Grid; value: Value } | undefined;
  return (grid) => {
    if (latest?.grid === grid) return latest.value;
    latest = { grid, value: known.get(grid) ?? compute(grid) };
    known.set(grid, latest.value);
    return latest.value;
  };
}

/** The same for windows, of which only those of the latest length are kept. */
export function perGridAndLength<Value>(compute: (grid: Grid, length: number) => Value): typeof compute {
  const latest = perGrid((): { length?: number; value?: Value } => ({}));
  return (grid, length) => {
    if (latest(grid).length !== length) Object.assign(latest(grid), { length, value: compute(grid, length) });
    return latest(grid).value as Value;
  };
}

export const sidesOf = perGrid((grid) => grid.points.map((cell) => grid.sides(cell)));

/** By side: the one or two cells that it lies at. */
export const cellsAtSides = perGrid((grid) => {
  const cells = grid.dots.edges.map((): number[] => []);
  for (const cell of grid.points) for (const side of sidesOf(grid)[cell]) cells[side].push(cell);
  return cells;
});

/** By side: the edge of the grid that crosses it, or -1 on the rim. */
export const edgesAcross = perGrid((grid) =>
  cellsAtSides(grid).map(([from, to]) => (to === undefined ? -1 : grid.edgeBetween(from, to))),
);

/** By edge of the grid: the side that it crosses. */
export const sidesAcross = perGrid((grid) => grid.edges.map((_, edge) => grid.sideAcross(edge)));

/** Every two cells of which one is `nearby` the other, once. */
export const pairsOf = (grid: Grid, nearby: (cell: number) => readonly number[]): [number, number][] =>
  grid.points.flatMap((cell) =>
    nearby(cell)
      .filter((other) => other > cell)
      .map((other): [number, number] => [cell, other]),
  );

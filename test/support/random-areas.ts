import { range } from "../../src/base/lists.ts";
import { tiledWithBoxes } from "../../src/grid/boxes.ts";
import { fieldOf } from "../../src/notation/data.ts";
import { unlessRefused } from "../../src/verify/random-puzzles.ts";
import { fill } from "./files.ts";

const labelled = (grid, areas) => fill(grid, (cell) => areas.findIndex((area) => area.includes(cell)) + 1);

/** Of very uneven sizes. */
function joinedAreas(random, grid) {
  const joining = 0.35 + 0.3 * random.fraction();
  const joined = grid.edges.map(() => random.chance(joining));
  return labelled(
    grid,
    grid.groups(
      () => true,
      (edge) => joined[edge],
    ),
  );
}

export function grownAreas(random, grid, count) {
  const areaAt = new Map(
    random
      .shuffled(grid.points)
      .slice(0, count)
      .map((cell, area) => [cell, area + 1]),
  );
  while (areaAt.size < grid.size) {
    const [cell, area] = random.pick([...areaAt]);
    const next = random.pick(grid.neighbours(cell));
    if (!areaAt.has(next)) areaAt.set(next, area);
  }
  return fill(grid, (cell) => areaAt.get(cell));
}

/** The usual boxes after some cells have changed places, each box still in one piece. */
function jigsaw(random, grid) {
  let labels = labelled(grid, tiledWithBoxes(grid)).trim().split(/\s+/);
  for (const _ of range(10 * grid.size)) {
    const [a, b] = [random.pick(grid.points), random.pick(grid.points)];
    const swapped = labels.with(a, labels[b]).with(b, labels[a]);
    const isInside = (edge) => swapped[grid.edges[edge][0]] === swapped[grid.edges[edge][1]];
    if (grid.groups(() => true, isInside).length === new Set(labels).size) labels = swapped;
  }
  return fill(grid, (cell) => labels[cell]);
}

function layoutFor(random, grid, key) {
  const isBoxes = key && unlessRefused(() => key.read(fieldOf({}), { grid }));
  if (isBoxes && random.chance(0.9)) return random.chance(0.5) ? jigsaw(random, grid) : undefined;
  if (random.chance(0.4)) return joinedAreas(random, grid);
  return grownAreas(random, grid, random.pick([grid.height, Math.ceil(grid.size / 8), Math.ceil(grid.size / 2)]));
}

/** The maker of a key of areas, for the folder `keys`. */
export const areasUnder = (name) => ({
  make(random, grid, _file, key) {
    const layout = layoutFor(random, grid, key);
    return layout ? { [name]: layout } : {};
  },
  // The usual boxes are wider than tall, so they have to be written out to be turned.
  move: (file, mirror, grid) => ({ [name]: mirror.layer(file[name] ?? labelled(grid, tiledWithBoxes(grid))) }),
});

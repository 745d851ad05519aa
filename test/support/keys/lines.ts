import { fill } from "../files.ts";

const turns = {
  make(random, grid) {
    if (random.chance(0.3)) return { turns: random.int(0, 4) };
    // A solution needs as many areas as rows, so those are grown from that many cells.
    const areaAt = new Map(
      random
        .shuffled(grid.points)
        .slice(0, grid.height)
        .map((cell, area) => [cell, area + 1]),
    );
    while (areaAt.size < grid.size) {
      const [cell, area] = random.pick([...areaAt]);
      const next = random.pick(grid.neighbours(cell));
      if (!areaAt.has(next)) areaAt.set(next, area);
    }
    return { turns: 2, regions: fill(grid, (cell) => areaAt.get(cell)) };
  },
};

const crossings = {
  make(random, grid) {
    const reading = { crossings: random.pick(["over-under", "mutual"]) };
    if (random.chance(0.5)) return reading;
    // Few small grids have room for a loop that crosses itself, and nearly all of those lack just some corners.
    const isCorner = (cell) => grid.neighbours(cell).length === 2;
    return { ...reading, grid: fill(grid, (cell) => (isCorner(cell) && random.chance(0.5) ? "#" : ".")) };
  },
};

export default { turns, crossings };

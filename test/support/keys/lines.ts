import { fill } from "../files.ts";
import { grownAreas } from "../random-areas.ts";

const turns = {
  make(random, grid) {
    if (random.chance(0.3)) return { turns: random.int(0, 4) };
    // A solution needs as many areas as rows.
    return { turns: 2, regions: grownAreas(random, grid, grid.height) };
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

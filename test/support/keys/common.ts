// Every file in this folder tells the suite over all genres about some keys, each under its first name:
//   make(random, grid, file, key)   entries for a random puzzle file, whose `grid` layer is filled in already
//   move(file, mirror, grid)        those entries for the mirrored puzzle; left out if they stay the same

import { range } from "../../../src/base/lists.ts";
import { SIDES } from "../../../src/grid/grid.ts";
import { polyominoes } from "../../../src/grid/shapes.ts";
import { fill } from "../files.ts";
import { areasUnder } from "../random-areas.ts";

const pieces = {
  make(random, grid) {
    const labels = new Map();
    for (const label of ["a", "b"].slice(0, random.int(0, 2))) {
      for (const cell of random.pick(polyominoes(grid, 4, (cell) => !labels.has(cell))) ?? []) labels.set(cell, label);
    }
    return { pieces: fill(grid, (cell) => labels.get(cell) ?? ".") };
  },
  move: (file, mirror) => ({ pieces: mirror.layer(file.pieces) }),
};

const top = {
  make(random, grid, _file, { editing }) {
    const density = 0.35 * random.fraction();
    const isList = editing.tokens.some(({ parts }) => parts?.names.includes("numbers"));
    const clue = () => (isList ? random.pick(random.pick(editing.tokens).samples) : random.int(0, 4));
    const line = (side) => range(grid.placesOn(side)).map(() => (random.chance(density) ? clue() : "."));
    return Object.fromEntries(SIDES.map((side) => [side, line(side).join(" ")]));
  },
  move(file, mirror) {
    // A list reads from left to right or downward on every side.
    const backwards = (list) => list.split("/").reverse().join("/");
    const line = (side) => {
      const clues = file[side]?.split(" ");
      if (mirror.name === "diagonal") return clues;
      return mirror.sides[side] === side ? clues?.reverse() : clues?.map(backwards);
    };
    return Object.fromEntries(SIDES.map((side) => [mirror.sides[side], line(side)?.join(" ")]));
  },
};

const less = {
  make: (random, grid) => ({
    less: grid.edges
      .filter(() => random.chance(0.15))
      .map((cells) =>
        random
          .shuffled(cells)
          .map((cell) => grid.name(cell))
          .join("<"),
      ),
  }),
  move: (file, mirror, grid) => ({ less: file.less.map((sign) => mirror.cell(grid, sign)) }),
};

/** A list of clues between adjacent cells, on edges that `suiting` gives. Most puzzles have none. */
const onEdges = (key, suiting, ending) => ({
  make(random, grid, file) {
    const share = random.pick([0, 0, 0.15]);
    const edges = suiting(
      grid,
      file,
      [...grid.edges.keys()].filter(() => random.chance(share)),
    );
    return { [key]: edges.map((edge) => namesAt(grid, edge).join("|") + ending(random)) };
  },
  move: (file, mirror, grid) => ({ [key]: file[key]?.map((clue) => mirror.cell(grid, clue)) }),
});
const namesAt = (grid, edge) => grid.edges[edge].map((cell) => grid.name(cell));

/** Where there are rooms: walls that lie inside one, and leave it in one piece. */
function insideRooms(grid, { regions }, edges) {
  const labels = regions?.trim().split(/\s+/);
  if (!labels) return edges;
  const isInside = (edge) => labels[grid.edges[edge][0]] === labels[grid.edges[edge][1]];
  const pieces = (walled) =>
    grid.groups(
      () => true,
      (edge) => isInside(edge) && !walled.includes(edge),
    ).length;
  const kept = [];
  for (const edge of edges.filter(isInside)) if (pieces([...kept, edge]) === pieces([])) kept.push(edge);
  return kept;
}

const withoutSigns = (grid, { less }, edges) =>
  edges.filter((edge) => !less.some((sign) => namesAt(grid, edge).every((name) => sign.split("<").includes(name))));

const walls = onEdges("walls", insideRooms, () => "");
const differences = onEdges("differences", withoutSigns, (random) => `=${random.int(1, 2)}`);

const order = {
  make(random, grid) {
    const values = random.shuffled(range(grid.width).map((i) => i + 1));
    return {
      order: values
        .flatMap((left, i) => values.slice(i + 1).map((right) => `${left}<${right}`))
        .filter(() => random.chance(0.55)),
    };
  },
};

const abacus = {
  make(random, grid) {
    const walk = () => {
      const cells = [random.pick(grid.points)];
      for (let steps = random.int(1, 4); steps > 0; steps--) {
        const fresh = grid.touching(cells.at(-1)).filter((cell) => !cells.includes(cell));
        if (fresh.length > 0) cells.push(random.pick(fresh));
      }
      return cells.map((cell) => grid.name(cell)).join(" ");
    };
    return { abacus: range(random.int(1, 3)).map(walk) };
  },
  move: (file, mirror, grid) => ({ abacus: file.abacus.map((line) => mirror.cell(grid, line)) }),
};

const symmetry = {
  make: () => ({}),
  move: () => ({ symmetry: undefined }),
};

const regionSize = {
  make(random, grid, file) {
    const open = grid.size - (file.grid.match(/#/g)?.length ?? 0);
    return { "region-size": random.pick([1, 2, 3, 4, 5, 6].filter((size) => open % size === 0)) };
  },
};

const stars = { make: (random) => ({ stars: random.chance(0.9) ? 1 : 2 }) };
const mines = { make: (random, grid) => (random.chance(0.5) ? { mines: random.int(0, grid.size >> 1) } : {}) };

export default {
  regions: areasUnder("regions"),
  boxes: areasUnder("boxes"),
  pieces,
  top,
  less,
  walls,
  differences,
  order,
  abacus,
  symmetry,
  "region-size": regionSize,
  stars,
  mines,
};

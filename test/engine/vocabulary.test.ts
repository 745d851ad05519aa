import { expect, test } from "vitest";
import { pairs, range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { spannedWithin } from "../../src/genres/classics/nurikabe/spanning.ts";
import { Graph } from "../../src/grid/graph.ts";
import { Grid } from "../../src/grid/grid.ts";
import { freeShapeKey, polyominoes } from "../../src/grid/shapes.ts";
import { connected } from "../../src/model/connectivity.ts";
import { between, countOf } from "../../src/model/counts.ts";
import { groupSizes } from "../../src/model/group-sizes.ts";
import { linesOn, singleLoop } from "../../src/model/loops.ts";
import { Model } from "../../src/model/model.ts";
import { rootedGroup } from "../../src/model/rooted-group.ts";
import { runsAre } from "../../src/model/runs.ts";
import { sumBetween } from "../../src/model/sums.ts";
import { not } from "../../src/sat/literal.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 1);

/**
 * Holds a constraint on `size` variables against a plain test of it. All but `free` variables are assumed, one after
 * another on the same solver, so that a wrong learnt clause shows as a missing solution later.
 */
function agrees(
  random,
  size,
  build,
  accepts,
  { free = 10, near = () => range(size).map(() => random.chance(0.5)) } = {},
) {
  const model = new Model();
  const lits = model.bools(size);
  const guard = model.bool();
  if (random.chance(0.5)) model.require(guard);
  model.when(guard, () => build(model, lits));
  const seen = new Set();
  for (let question = 0; question < 3; question++) {
    const [base, order] = [near(), random.shuffled(range(size))];
    const [open, fixed] = [order.slice(0, free), order.slice(free)];
    const expected = range(2 ** open.length)
      .map((bits) => base.map((value, i) => (open.includes(i) ? ((bits >> open.indexOf(i)) & 1) === 1 : value)))
      .filter((values) => !seen.has(`${values}`) && accepts(values));
    const assumptions = random.shuffled([guard, ...fixed.map((i) => (base[i] ? lits[i] : not(lits[i])))]);
    const found = [];
    for (;;) {
      for (const lit of lits) model.solver.prefer(random.chance(0.5) ? lit : not(lit));
      const outcome = model.solver.solve({ assumptions });
      if (outcome.status !== "sat") break;
      const values = lits.map((lit) => outcome.values[lit] > 0);
      found.push(`${values}`);
      seen.add(`${values}`);
      model.forbid(lits.map((lit, i) => (values[i] ? lit : not(lit))));
    }
    expect(found.sort()).toEqual(expected.map(String).sort());
  }
  return seen.size;
}

function property(name, rounds, round) {
  test(name, () => {
    const solutions = range(rounds * ROUNDS).map((seed) => round(new Random(`${name} ${seed}`)));
    expect(solutions.filter((count) => count > 0).length).toBeGreaterThan(solutions.length / 5);
  });
}

const trueCount = (values) => values.filter(Boolean).length;
const randomGrid = (random) => Grid.of(random.int(1, 6), random.int(3, 6));
const randomGraph = (random, size) =>
  new Graph(
    size,
    [...pairs(range(size))].filter(() => random.chance(3.2 / size)),
  );

/** A random connected set, since random values are seldom close to one. */
function blob(random, graph, start, size) {
  const cells = [start];
  for (let step = 0; step < 20 * size && cells.length < size; step++) {
    const next = random.pick(graph.neighbours(random.pick(cells)));
    if (
      next !== undefined &&
      !cells.includes(next) &&
      graph.neighbours(next).filter((cell) => cells.includes(cell)).length <= random.int(1, 2)
    )
      cells.push(next);
  }
  return range(graph.size).map((cell) => cells.includes(cell));
}

property("counts, in each of their encodings", 90, (random) => {
  const size = random.pick([3, 6, 9, 14, 130]);
  const least = Math.max(0, (size >> 1) + random.int(-4, 2));
  const most = random.pick([least, least + 1, least + 3, size]);
  const accepts = (values) => trueCount(values) >= least && trueCount(values) <= most;
  const build = (model, lits) => {
    if (random.chance(0.4)) Object.defineProperty(model, "takesLimits", { value: false });
    // This brings the counters that wait for a hard search forward.
    model.solver.postpone(random.pick([1, 5, 1000]), () => undefined);
    between(model, lits, least, most);
  };
  return agrees(random, size, build, accepts, { free: 7 });
});

property("counts in which a literal comes twice, or with its negation", 40, (random) => {
  const picks = range(12).map(() => [random.int(0, 6), random.chance(0.7)]);
  const least = random.int(3, 7);
  const most = least + random.int(0, 1);
  const count = (values) => picks.filter(([i, sign]) => values[i] === sign).length;
  const build = (model, lits) =>
    between(
      model,
      picks.map(([i, sign]) => (sign ? lits[i] : not(lits[i]))),
      least,
      most,
    );
  return agrees(random, 7, build, (values) => count(values) >= least && count(values) <= most);
});

property("unary counts", 20, (random) => {
  const wanted = random.int(0, 4);
  const build = (model, lits) => model.require(countOf(model, lits, 5).is(wanted));
  return agrees(random, 7, build, (values) => trueCount(values) === wanted);
});

property("sums with weights of both signs", 40, (random) => {
  const weights = range(8).map(() => random.int(-5, 9));
  const least = random.int(-3, 15);
  const most = least + random.int(0, 4);
  const sum = (values) => weights.reduce((total, weight, i) => total + (values[i] ? weight : 0), 0);
  const build = (model, lits) =>
    sumBetween(
      model,
      lits.map((lit, i) => ({ lit, weight: weights[i] })),
      least,
      most,
    );
  return agrees(random, 8, build, (values) => sum(values) >= least && sum(values) <= most);
});

property("connectivity, on grids and other graphs", 60, (random) => {
  const graph = random.chance(0.8) ? randomGrid(random) : randomGraph(random, 12);
  const near = () => blob(random, graph, random.int(0, graph.size - 1), graph.size * 0.6);
  const accepts = (values) => graph.groups((cell) => values[cell]).length <= 1;
  return agrees(random, graph.size, (model, lits) => connected(model, graph, lits), accepts, { near, free: 9 });
});

property("connectivity through links", 20, (random) => {
  const graph = randomGraph(random, 5);
  const accepts = (values) =>
    graph.groups(
      (cell) => values[cell],
      (edge) => values[5 + edge],
    ).length <= 1;
  const build = (model, lits) => connected(model, graph, lits.slice(0, 5), lits.slice(5));
  return agrees(random, 5 + graph.edges.length, build, accepts, { free: 8 });
});

property("single loops", 30, (random) => {
  const graph = random.chance(0.3) ? Grid.of(3, 3) : randomGraph(random, 7);
  const accepts = (values) => {
    const degree = (vertex) => trueCount(graph.edgesAt(vertex).map((edge) => values[edge]));
    const loops = graph.groups(
      (vertex) => degree(vertex) > 0,
      (edge) => values[edge],
    );
    return loops.length === 1 && loops[0].every((vertex) => degree(vertex) === 2);
  };
  return agrees(random, graph.edges.length, (model, lits) => singleLoop(model, linesOn(model, graph, lits)), accepts, {
    free: 11,
  });
});

property("sizes of groups", 40, (random) => {
  const graph = Grid.of(random.int(2, 4), 4);
  const least = random.int(1, 5);
  const [most, root] = [least + random.pick([0, 0, 2]), random.pick([undefined, 5])];
  const fits = (group) =>
    (root !== undefined && !group.includes(root)) || (group.length >= least && group.length <= most);
  const build = (model, member) => groupSizes(model, { graph, member, least, most, root });
  return agrees(random, graph.size, build, (values) => graph.groups((cell) => values[cell]).every(fits), { free: 9 });
});

property("sizes of linked groups", 20, (random) => {
  const graph = Grid.of(3, random.int(2, 4));
  const least = random.int(2, 4);
  const most = least + random.int(0, 2);
  const accepts = (values) =>
    graph
      .groups(
        () => true,
        (edge) => values[edge],
      )
      .every(({ length }) => length >= least && length <= most);
  const build = (model, link) =>
    groupSizes(model, { graph, member: graph.points.map(() => model.and([])), link, least, most });
  return agrees(random, graph.edges.length, build, accepts);
});

property("a group around a root", 60, (random) => {
  const graph = randomGrid(random);
  const [root, size] = [random.int(0, graph.size - 1), random.pick([undefined, 2, 4, 6, 9, 12])];
  const accepts = (values) =>
    values[root] &&
    graph.groups((cell) => values[cell]).length === 1 &&
    trueCount(values) === (size ?? trueCount(values));
  const near = () => blob(random, graph, root, size ?? 10);
  return agrees(random, graph.size, (model, member) => rootedGroup(model, graph, member, root, size), accepts, {
    near,
  });
});

property("a small group with stops to make", 120, (random) => {
  const graph = random.chance(0.8) ? randomGrid(random) : randomGraph(random, 12);
  const base = blob(random, graph, random.int(0, graph.size - 1), random.int(2, 12));
  const size = trueCount(base) + random.int(-1, 1);
  const inside = range(graph.size).filter((cell) => base[cell]);
  const stops = range(random.int(1, 4)).map(() => [
    ...new Set([random.pick(inside), ...random.shuffled(range(graph.size)).slice(0, random.int(0, 2))]),
  ]);
  const accepts = (values) =>
    trueCount(values) <= size &&
    graph.groups((cell) => values[cell]).length === 1 &&
    stops.every((stop) => stop.some((cell) => values[cell]));
  const build = (model, member) => {
    // The bound is exact only about what it rules out.
    connected(model, graph, member);
    spannedWithin(model, graph, member, size, stops);
  };
  return agrees(random, graph.size, build, accepts, { near: () => base });
});

test("polyominoes come in the known numbers of shapes", () => {
  const grid = Grid.of(6, 6);
  const shapes = (size) => new Set(polyominoes(grid, size, () => true).map((cells) => freeShapeKey(grid, cells))).size;
  expect([1, 2, 3, 4, 5, 6].map(shapes)).toEqual([1, 1, 2, 5, 12, 35]);
  expect(polyominoes(grid, 6, () => true, 100)).toBeUndefined();
});

property("runs of given lengths", 40, (random) => {
  const lengths = range(random.int(0, 3)).map(() => random.pick([1, 1, 2, 3, undefined]));
  const pattern = new RegExp(`^0*${lengths.map((length) => (length ? `1{${length}}` : "1+")).join("0+")}0*$`);
  return agrees(
    random,
    random.int(1, 9),
    (model, lits) => runsAre(model, lits, lengths),
    (values) => pattern.test(values.map(Number).join("")),
  );
});

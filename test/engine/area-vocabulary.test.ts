import { expect, test } from "vitest";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { treesBySize } from "../../src/genres/teikari/limited-alike/trees.ts";
import { TREE_SHAPES } from "../../src/genres/teikari/litsalike/shapes.ts";
import { plotsAround } from "../../src/genres/teikari/plot-twist/plots.ts";
import { Grid } from "../../src/grid/grid.ts";
import { freeShapeKey, polyominoes } from "../../src/grid/shapes.ts";
import { bordersPart } from "../../src/model/division.ts";
import { forest } from "../../src/model/forest.ts";
import { Model } from "../../src/model/model.ts";
import { seedInEach, seedsApart } from "../../src/model/seeds.ts";
import { addUpTo, unarySum } from "../../src/model/unary.ts";
import { FALSE, not, TRUE } from "../../src/sat/literal.ts";

const keysOf = (sets) => sets.map((set) => set.toSorted((a, b) => a - b).join()).sort();
const subsets = (size) => range(2 ** size).map((bits) => range(size).filter((i) => (bits >> i) & 1));
const edgesWithin = (graph, set) => graph.edges.filter((ends) => ends.every((end) => set.includes(end))).length;

/** For each solution, the indexes of the true literals. */
function solutionsOf(model, lits) {
  const found = [];
  for (let outcome = model.solver.solve(); outcome.status === "sat"; outcome = model.solver.solve()) {
    const { values } = outcome;
    found.push(range(lits.length).filter((i) => values[lits[i]] > 0));
    model.clause(lits.map((lit) => (values[lit] > 0 ? not(lit) : lit)));
  }
  return found;
}

test("forest allows just the sets without a cycle", () => {
  const grid = Grid.of(3, 4);
  const model = new Model();
  const member = model.bools(grid.size);
  forest(model, grid, member);
  const isForest = (set) => edgesWithin(grid, set) === set.length - grid.groups((cell) => set.includes(cell)).length;
  expect(keysOf(solutionsOf(model, member))).toEqual(keysOf(subsets(grid.size).filter(isForest)));
});

test("seeded regions are just the divisions with one seed in each, blocked cells aside", () => {
  const random = new Random("seeds");
  const lattice = Grid.of(3, 3);
  for (let round = 0; round < 12; round++) {
    const [wall, ...seeds] = random.shuffled(lattice.points).slice(0, random.int(1, 5));
    const isOpen = (cell) => cell !== wall;
    const model = new Model();
    const joined = lattice.edges.map((ends) => (ends.every(isOpen) ? model.bool() : FALSE));
    for (const constrain of [bordersPart, seedsApart, seedInEach]) constrain(model, { lattice, isOpen, joined }, seeds);
    const expected = subsets(joined.length).filter((joins) => {
      const regions = lattice.groups(isOpen, (edge) => joins.includes(edge));
      return (
        joins.every((edge) => joined[edge] !== FALSE) &&
        regions.every((region) => region.filter((cell) => seeds.includes(cell)).length === 1) &&
        regions.reduce((sum, region) => sum + edgesWithin(lattice, region), 0) === joins.length
      );
    });
    expect(keysOf(solutionsOf(model, joined))).toEqual(keysOf(expected));
  }
});

test("unary numbers add up", () => {
  const unary = (value, most) => range(most).map((i) => (i < value ? TRUE : FALSE));
  for (const code of range(4 * 3 * 2 * 8)) {
    const [a, b, c, total] = [code % 4, (code >> 2) % 3, Math.floor(code / 12) % 2, Math.floor(code / 24)];
    const model = new Model();
    addUpTo(model, unarySum(model, unary(a, 3), unary(b, 2)), unary(c, 1), total);
    expect(model.solver.solve().status).toBe(a + b + c === total ? "sat" : "unsat");
  }
});

test("treesBySize lists each tree once, and stops before it has too many", () => {
  const grid = Grid.of(4, 4);
  const trees = treesBySize(grid, 9, Number.POSITIVE_INFINITY);
  for (const size of range(9).map((i) => i + 1)) {
    const expected = polyominoes(grid, size, () => true).filter((cells) => edgesWithin(grid, cells) === size - 1);
    expect(keysOf(trees[size - 1])).toEqual(keysOf(expected));
  }
  expect(treesBySize(grid, 9, 50).map((alike) => alike.length)).toEqual([16, 24]);
});

test("the table of tree shapes is right", () => {
  const largest = TREE_SHAPES.length - 1;
  const grid = Grid.of(Math.ceil(largest / 2), largest);
  const shapes = treesBySize(grid, largest, Number.POSITIVE_INFINITY).map(
    (trees) => new Set(trees.map((tree) => freeShapeKey(grid, tree))).size,
  );
  expect([0, ...shapes]).toEqual(TREE_SHAPES);
});

test("plotsAround lists just the shapes that fit, or gives up", () => {
  const random = new Random("plots");
  const grid = Grid.of(4, 4);
  const cornersOf = (cells) =>
    grid.blocks().filter((block) => block.filter((c) => cells.includes(c)).length === 3).length;
  for (let round = 0; round < 60; round++) {
    const [root, ...walls] = random.shuffled(grid.points).slice(0, random.int(2, 5));
    const corners = random.pick([undefined, 0, 0, 1, 2, 4]);
    const size = corners === 0 && random.chance(0.5) ? undefined : random.int(0, 9);
    const expected = (size === undefined ? range(17) : [size])
      .flatMap((each) => polyominoes(grid, each, (cell) => !walls.includes(cell)))
      .filter((cells) => cells.includes(root) && cornersOf(cells) === (corners ?? cornersOf(cells)));
    const outline = { root, size, corners, allowed: (cell) => cell !== root && !walls.includes(cell) };
    expect(keysOf(plotsAround(grid, outline, 5000))).toEqual(keysOf(expected));
    if (expected.length > 0) expect(plotsAround(grid, outline, expected.length - 1)).toBeUndefined();
  }
});

import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { unmeetable } from "../../src/genres/teikari/nodeloop/quotas.ts";
import { annealedSnakes } from "../../src/genres/teikari/snake-nest/annealing.ts";
import { contactsOf } from "../../src/genres/teikari/snake-nest/contacts.ts";
import { groupIndex } from "../../src/grid/graph.ts";
import { Grid } from "../../src/grid/grid.ts";
import { exactly } from "../../src/model/counts.ts";
import { Model } from "../../src/model/model.ts";
import { Board, firstViolation, violations } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { NO, YES } from "../../src/puzzle/marks.ts";
import { FALSE, not } from "../../src/sat/literal.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { fill, puzzleOf, rowsOf, shippedGenre, show } from "../support/files.ts";

const bunnyhop = shippedGenre("bunnyhop");
const nodeloop = shippedGenre("nodeloop");
const snakeNest = shippedGenre("snake-nest");

const assumptionsFor = (model, board) =>
  model.marks.flatMap((lits, layer) =>
    lits.map((lit, mark) => (board.views[layer].marks[mark] === YES ? lit : not(lit))),
  );

describe("contacts", () => {
  /** Whether the contacts can count each region's neighbours, with `excess` too many for the first region. */
  function canCount(grid, labels, excess) {
    const model = new Model();
    const isOpen = (cell) => labels[cell] !== "#";
    const joined = grid.edges.map((ends) => (ends.every(isOpen) ? model.bool() : FALSE));
    const contacts = contactsOf(model, { lattice: grid, isOpen, joined });
    const joins = (edge) => joined[edge] !== FALSE && labels[grid.edges[edge][0]] === labels[grid.edges[edge][1]];
    const regions = grid.groups(isOpen, joins);
    const indexAt = groupIndex(grid.size, regions);
    for (const [index, cells] of regions.entries()) {
      const around = cells.flatMap((cell) => grid.neighbours(cell).map((next) => indexAt[next]));
      const neighbours = new Set(around.filter((other) => other >= 0 && other !== index)).size;
      const counts = cells.flatMap((cell) => contacts[cell].map((contact) => contact.counts));
      exactly(model, counts, neighbours + (index === 0 ? excess : 0));
    }
    return (
      model.solver.solve({ assumptions: joined.map((lit, edge) => (joins(edge) ? lit : not(lit))) }).status === "sat"
    );
  }

  test("count the neighbours of any region", () => {
    const random = new Random("contacts");
    for (let round = 0; round < 400; round++) {
      const grid = Grid.of(random.int(1, 7), random.int(1, 7));
      const labels = grid.points.map(() => random.pick([..."aaaaabbbc#"]));
      const picture = fill(grid, (cell) => labels[cell]);
      expect(canCount(grid, labels, 0), picture).toBe(true);
    }
  });

  test("count a neighbour once that is met on both sides of a pocket", () => {
    const labels = rowsOf("a a a a \n a c c a \n b b b b").flat();
    expect([-1, 0, 1].map((excess) => canCount(Grid.of(3, 4), labels, excess))).toEqual([false, true, false]);
  });
});

describe("snake-nest", () => {
  test("the model admits what annealing finds, long lines and pockets included", () => {
    const grid = Grid.of(8, 8);
    const puzzle = puzzleOf(snakeNest, { grid: fill(grid, () => ".") });
    const model = finish(Encoding.of(puzzle, new Budget()));
    const [drawn] = model.marks;
    const guide = annealedSnakes(grid, drawn, new Int32Array(grid.size));
    const guesses = range(80).flatMap(() => [guide(() => 0)].filter(Boolean));
    expect(guesses.length).toBeGreaterThan(10);
    for (const guess of guesses) {
      const marks = Int8Array.from(guess, (lit, edge) => (lit === drawn[edge] ? YES : NO));
      expect(firstViolation(puzzle, Board.of(puzzle, [marks]))).toBeUndefined();
      expect(model.solver.solve({ assumptions: guess }).status).toBe("sat");
    }
  });

  test("a large empty grid is solved within few conflicts", () => {
    const puzzle = puzzleOf(snakeNest, { grid: fill(Grid.of(8, 8), () => ".") });
    expect(finish(Encoding.of(puzzle, new Budget())).solver.solve({ conflicts: 3000 }).status).toBe("sat");
  });
});

describe("nodeloop", () => {
  test.each(["over-under", "mutual"])("checker and model agree on where nodes may go: %s", (crossings) => {
    const random = new Random(crossings);
    const file = { grid: fill(Grid.of(6, 6), () => "."), crossings };
    const puzzle = puzzleOf(nodeloop, file);
    const model = finish(Encoding.of(puzzle, new Budget()));
    const verdicts = new Set();
    for (const solution of finish(findSolutions(puzzle, 600, new Budget()))) {
      const [lines, nodes] = solution.views.map(({ marks }) => marks.slice());
      for (let flips = random.int(1, 2); flips > 0; flips--) nodes[random.int(0, nodes.length - 1)] *= -1;
      const board = Board.of(puzzle, [lines, nodes]);
      const valid = !firstViolation(puzzle, board);
      const { status } = model.solver.solve({ assumptions: assumptionsFor(model, board) });
      expect(status, show({ ...file, solution: board.write() })).toBe(valid ? "sat" : "unsat");
      verdicts.add(valid);
    }
    expect(verdicts.size).toBe(2);
  });

  test("quotas can be met just when some picking meets them", () => {
    const random = new Random("quotas");
    for (let round = 0; round < 500; round++) {
      const quotas = range(random.int(1, 9)).map(() => {
        const least = random.int(0, 2);
        return { items: range(random.int(2, 4)).map(() => random.int(0, 7)), least, most: least + random.int(0, 1) };
      });
      const meets = (picking) =>
        quotas.every(({ items, least, most }) => {
          const { length } = items.filter((item) => (picking >> item) & 1);
          return least <= length && length <= most;
        });
      expect(unmeetable(8, quotas) === undefined, JSON.stringify(quotas)).toBe(range(256).some(meets));
    }
  });
});

describe("bunnyhop", () => {
  const answered = (hops) => puzzleOf(bunnyhop, { grid: ". . #\n. . .\n", solution: { hops } });

  test.each([
    ["ns n #\nw s s\n", "r1c1 needs exactly 1 side that bends into it, but has 2."],
    ["# n #\nw s s\n", "r1c1 needs exactly 1 side that bends into it, but has 0."],
    ["n n n\nw s s\n", "A side bends into the blocked cell r1c3."],
  ])("%j breaks a rule", (hops, message) => {
    const puzzle = answered(hops);
    expect([...violations(puzzle, puzzle.attached.solution)]).toContainEqual(
      expect.objectContaining({ rule: "hops", message }),
    );
  });

  test("a token that names no side is bad input", () => {
    expect(() => answered("n x #\nw s s\n")).toThrow(/"x" at r1c2/);
  });
});

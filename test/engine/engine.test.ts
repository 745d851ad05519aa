import { Cadical } from "cadical-wasm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget, checkBudget, OutOfBudget } from "../../src/base/budget.ts";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { not } from "../../src/sat/literal.ts";
import { Solver } from "../../src/sat/solver.ts";

// Formulas are written as the oracle takes them: variable n is n, and its negation -n.
const toLit = (n) => 2 * Math.abs(n) + (n < 0 ? 1 : 0);

function solverWith(variables, budget = undefined) {
  const solver = new Solver(budget);
  for (let i = 0; i < variables; i++) solver.newVariable();
  return solver;
}

function random3Sat(random, variables, clauses) {
  return range(clauses).map(() => range(3).map(() => random.int(1, variables) * random.pick([1, -1])));
}

function pigeonholes(holes, budget = undefined) {
  const solver = new Solver(budget);
  const sits = range(holes + 1).map(() => range(holes).map(() => solver.newVariable()));
  for (const [i, pigeon] of sits.entries()) {
    solver.addClause(pigeon);
    for (const other of sits.slice(i + 1))
      for (const hole of range(holes)) solver.addClause([not(pigeon[hole]), not(other[hole])]);
  }
  return solver;
}

/** The ways to give the engine a clause. All must mean the same. */
const WAYS = {
  clause: (solver, lits) => solver.addClause(lits),
  cut: (solver, lits) =>
    solver.addCheck((holds) => {
      if (!lits.some(holds)) solver.addClause(lits);
    }),
  "cut, and later a clause": (solver, lits) => {
    WAYS.cut(solver, lits);
    solver.postpone(lits.length, () => {
      const alias = solver.newVariable();
      solver.addClause([alias, ...lits.slice(1)]);
      addAsPropagator(solver, [not(alias), ...lits.slice(0, 1)], true);
    });
  },
  "eager propagator": (solver, lits) => addAsPropagator(solver, lits, false),
  "lazy propagator": (solver, lits) => addAsPropagator(solver, lits, true),
  "guarded propagator": (solver, lits) => addAsPropagator(solver, lits.slice(1), true, not(lits[0])),
};

function addAsPropagator(solver, clause, lazily, guard = undefined) {
  const lits = [...new Set(clause)];
  const others = (lit) => lits.filter((other) => other !== lit).map(not);
  const propagator = {
    propagate(search) {
      const left = lits.filter((lit) => search.trail.values[lit] >= 0);
      if (left.length === 0) search.fail(lits.map(not));
      if (left.length !== 1 || search.trail.values[left[0]] > 0) return;
      if (lazily) search.implyLazily(left[0], left[0]);
      else search.imply(left[0], others(left[0]));
    },
    explain: (_, lit) => others(lit),
  };
  const watch = solver.addPropagator(propagator, guard);
  for (const lit of lits) watch(not(lit), 0);
}

/** Adds batches of clauses to both solvers, asking a question after each. Returns the statuses. */
async function compare(variables, rounds) {
  const [solver, oracle, added, statuses] = [solverWith(variables), await Cadical.create(), [], []];
  for (const { clauses, assumptions } of rounds) {
    for (const { lits, way } of clauses) {
      WAYS[way](solver, lits.map(toLit));
      oracle.addClause(lits);
      added.push(lits);
    }
    const outcome = solver.solve({ assumptions: assumptions.map(toLit) });
    expect(outcome.status).toBe(oracle.solve({ assumptions }) === "satisfiable" ? "sat" : "unsat");
    if (outcome.status === "sat") {
      const holds = (n) => outcome.values[toLit(n)] === 1;
      expect(assumptions.every(holds) && added.every((lits) => lits.some(holds))).toBe(true);
    } else {
      const core = assumptions.filter((n) => outcome.core.includes(toLit(n)));
      expect(new Set(core.map(toLit))).toEqual(new Set(outcome.core));
      expect(oracle.solve({ assumptions: core })).toBe("unsatisfiable");
    }
    statuses.push(outcome.status);
  }
  oracle.dispose();
  return { statuses, conflicts: solver.statistics.conflicts };
}

describe("against CaDiCaL", () => {
  test("small incremental formulas, with assumptions and cores, in every way to state a clause", async () => {
    const literal = fc.integer({ min: -12, max: 12 }).filter((n) => n !== 0);
    const clause = fc.record({
      lits: fc.array(literal, { minLength: 1, maxLength: 5, size: "max" }),
      way: fc.constantFrom(...Object.keys(WAYS)),
    });
    const round = fc.record({
      clauses: fc.array(clause, { maxLength: 14, size: "max" }),
      assumptions: fc.array(literal, { maxLength: 5 }),
    });
    const seen = new Set();
    const property = fc.asyncProperty(fc.array(round, { minLength: 1, maxLength: 6 }), async (rounds) => {
      for (const status of (await compare(12, rounds)).statuses) seen.add(status);
    });
    await fc.assert(property, { seed: 2525, numRuns: 400 });
    expect(seen).toEqual(new Set(["sat", "unsat"]));
  });

  test("formulas hard enough for restarts, probing and forgetting", async () => {
    const results = [];
    for (const seed of range(8)) {
      const random = new Random(seed);
      const way = () => (random.chance(0.9) ? "clause" : random.pick(Object.keys(WAYS)));
      const rounds = [640, 50, 40, 40].map((clauses) => ({
        clauses: random3Sat(random, 175, clauses).map((lits) => ({ lits, way: way() })),
        assumptions: random3Sat(random, 175, 1)[0].slice(random.int(0, 3)),
      }));
      results.push(await compare(175, rounds));
    }
    expect(new Set(results.flatMap(({ statuses }) => statuses))).toEqual(new Set(["sat", "unsat"]));
    expect(Math.max(...results.map(({ conflicts }) => conflicts))).toBeGreaterThan(5000);
  });
});

describe("budgets", () => {
  test("running out of conflicts gives unknown, and the search can go on afterwards", () => {
    const solver = pigeonholes(6);
    expect(solver.solve({ conflicts: 10 })).toEqual({ status: "unknown" });
    expect(solver.solve()).toEqual({ status: "unsat", core: [] });
  });

  test("running out of time gives unknown", () => {
    expect(pigeonholes(14, new Budget(50)).solve()).toEqual({ status: "unknown" });
  });

  test("a search pauses, and can be cancelled in a pause", () => {
    const controller = new AbortController();
    const search = pigeonholes(14, new Budget(undefined, controller.signal)).solving();
    expect(search.next().done).toBe(false);
    controller.abort();
    expect(search.next()).toEqual({ done: true, value: { status: "unknown" } });
  });

  test("a spent budget stops the building of a model too", () => {
    expect(() => solverWith(100_000, new Budget(0))).toThrow(OutOfBudget);
  });
});

describe("slips in an encoding are refused, where they could pass for a proof", () => {
  test("a clause with something that is no literal", () => {
    expect(() => solverWith(2).addClause([2, undefined])).toThrow(/no literal/);
  });

  test("a reason that does not hold", () => {
    const solver = solverWith(2);
    solver.addPropagator({ propagate: (search) => search.fail([toLit(1)]) });
    expect(() => solver.solve()).toThrow(/not true/);
  });

  test("a lazy check that rejects a candidate without ruling it out", () => {
    const solver = solverWith(1);
    solver.addCheck(() => solver.addClause([toLit(1), toLit(-1)]));
    expect(() => solver.solve()).toThrow(/no clause that the candidate breaks/);
  });
});

test("a budget covers a checker only while it is lent", () => {
  expect(() => new Budget(0).covering(checkBudget)).toThrow(OutOfBudget);
  expect(checkBudget).not.toThrow();
});

test("a search near an earlier solution finds that one again", () => {
  const solver = solverWith(60);
  for (const lits of random3Sat(new Random("near"), 60, 180)) solver.addClause(lits.map(toLit));
  const { values } = solver.solve();
  for (const variable of range(60)) solver.prefer(toLit(values[toLit(variable + 1)] * -(variable + 1)));
  expect(solver.solve().values).not.toEqual(values);
  expect(solver.solve({ near: values }).values).toEqual(values);
});

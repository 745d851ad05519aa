import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Premises } from "../../src/explain/premises.ts";
import { numberedPieces } from "../../src/genres/teikari/limited-alike/numbered-pieces.ts";
import { parse } from "../../src/index.ts";
import { not } from "../../src/sat/literal.ts";

test.each(["limited-alike", "litsalike"])("the pieces listed for %s follow from the rules that they need", (id) => {
  let proved = 0;
  for (const puzzle of parse(readFileSync(`puzzles/${id}.yaml`, "utf8"))) {
    const { model } = finish(Premises.of(puzzle, new Budget()));
    const needed = ["no-2x2", "no-cycle", "area-connected", "area-count"];
    const plain = model.uses.filter(({ rule, family }) => family !== numberedPieces && needed.includes(rule.id));
    for (const { forms } of model.uses.filter(({ family }) => family === numberedPieces)) {
      const assumptions = [...plain.map(({ enabled }) => enabled), ...forms[0].lits.map(not)];
      expect(model.solver.solve({ assumptions }).status).toBe("unsat");
      proved++;
    }
  }
  expect(proved).toBeGreaterThan(20);
});

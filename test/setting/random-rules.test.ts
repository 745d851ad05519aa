import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { Grid } from "../../src/grid/grid.ts";
import { carried, firstViolation } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { cluesMayMend, withCluesToCome } from "../../src/setting/more-clues.ts";
import { unlessRefused } from "../../src/verify/random-puzzles.ts";
import { fill, show } from "../support/files.ts";
import KEYS from "../support/keys/common.ts";
import { randomRule, SETTINGS } from "../support/random-rules.ts";
import { litsOf, ROUNDS, SEED, solutionsOf } from "../support/solving.ts";

const RULES = 50 * ROUNDS;
const SOLUTIONS = 12;

/** Words by which a rule may rest on a clue, or on there being none. */
const OF_CLUES = {
  cell: ["clue", "open", "blocked", "number = 1"],
  number: ["count(clue in row)", "size(sight(blocked))", "(if blocked then 1 else number)"],
  set: ["sight(clue)", "(row where open)"],
  each: ["clue", "run of open", "cell where not number", "group of open"],
};

function randomFile(random, setting) {
  const grid = Grid.of(...random.pick(setting.sizes));
  const wider = Object.entries(OF_CLUES).map(([part, words]) => [part, [...(setting[part] ?? []), ...words]]);
  return {
    genre: "random",
    clues: { number: "number", blocked: "blocked", regions: "areas" },
    ...setting.keys,
    ...(random.chance(0.15) && { numbers: random.pick(["1 liar", "off by 1", "cipher"]) }),
    rules: { random: randomRule(random, { ...setting, ...Object.fromEntries(wider) }) },
    grid: fill(grid, () => (random.chance(0.4) ? random.pick([0, 1, 1, 2, 3, "#"]) : ".")),
    ...KEYS.regions.make(random, grid),
  };
}

test.each(Object.keys(SETTINGS))(
  "random rules on %s: a draft allows the solutions that more clues would give",
  (name) => {
    const random = new Random(`${name} pending ${SEED}`);
    let compared = 0;
    for (let round = 0; round < RULES; round++) {
      const file = randomFile(random, SETTINGS[name]);
      const puzzle = unlessRefused(() => readPuzzles(JSON.stringify(file), [])[0]);
      const places = puzzle?.grid.points.filter((cell) => puzzle.hasClue(cell) && random.chance(0.6)) ?? [];
      if (places.length === 0) continue;
      const rest = places.reduce((own, cell) => own.withToken(cell, "."), puzzle);
      const awaiting = withCluesToCome(random.chance(0.5) ? rest.attach({ places }) : rest);
      const model = finish(Encoding.of(awaiting, new Budget(), random.chance(0.5)));
      const context = `${show(file)}without ${places}`;
      for (const { remark } of model.uses) expect(remark().message, context).not.toMatch(/undefined|NaN|\[object/);
      for (const solution of solutionsOf(puzzle, SOLUTIONS)) {
        const assumptions = [...model.uses.map(({ enabled }) => enabled), ...litsOf(model, solution)];
        expect(model.solver.solve({ assumptions }).status, context).toBe("sat");
        if (!cluesMayMend(puzzle.genre))
          expect(firstViolation(rest, carried(solution, puzzle, rest)), context).toBeUndefined();
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(RULES);
  },
);

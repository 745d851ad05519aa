// Both interpreters leave what the puzzle settles to `direct.ts`, so a fault there would fool them alike.
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { Grid } from "../../src/grid/grid.ts";
import { placesOf } from "../../src/language/evaluate/judge.ts";
import { evaluatorOf, statementIn } from "../../src/language/rule.ts";
import { Board, startingMarks } from "../../src/puzzle/board.ts";
import { unlessRefused } from "../../src/verify/random-puzzles.ts";
import { fill, show } from "../support/files.ts";
import KEYS from "../support/keys/common.ts";
import { randomRule } from "../support/random-rules.ts";
import { ROUNDS, SEED } from "../support/solving.ts";

const SETTLED = { cell: ["clue", "number > 1", "not rim"], number: ["row-number", "number"] };

const stepwise = (term) => ({ ...term, args: term.args.map(stepwise), direct: undefined });
const withinTerm = (term) => [term, ...term.args.flatMap(withinTerm)];

/** Each term of a clause that speaks of its place at most, at each place. */
function valuesIn(puzzle, clause, change) {
  const evaluator = evaluatorOf(puzzle, Board.of(puzzle, startingMarks(puzzle)));
  const terms = withinTerm(clause.holds).filter(
    ({ direct, free }) => direct && free.every((n) => n === clause.place.n),
  );
  const places = placesOf(evaluator, { ...clause, places: change(clause.places) });
  return Array.from(places, () => terms.map((term) => [term.op, JSON.stringify(evaluator.value(change(term)))])).flat();
}

test("what is worked out directly is what the evaluator finds step by step", () => {
  const ops = new Set();
  for (let seed = 0; seed < 1000 * ROUNDS; seed++) {
    const [random, grid] = [new Random(`direct ${SEED} ${seed}`), Grid.of(3, 4)];
    const file = {
      ...{ genre: "random", clues: { number: "number", regions: "areas" }, answer: "shading" },
      rules: { random: randomRule(random, SETTLED) },
      grid: fill(grid, () => (random.chance(0.4) ? random.int(0, 4) : ".")),
      ...KEYS.regions.make(random, grid),
    };
    const puzzle = unlessRefused(() => readPuzzles(JSON.stringify(file), [])[0]);
    for (const clause of puzzle ? statementIn(puzzle.genre, puzzle.genre.rules[0].text).clauses : []) {
      const found = valuesIn(puzzle, clause, (term) => term);
      expect(found, show(file)).toEqual(valuesIn(puzzle, clause, stepwise));
      for (const [op] of found) ops.add(op);
    }
  }
  const expected = "add and any count distinct equal item join less list map not or stretches unique until where";
  expect([...ops]).toEqual(expect.arrayContaining(expected.split(" ")));
});
